"""`nl2fol prepare`, then the Hugging Face calls as a user types them, in other processes."""

import json
import os
import subprocess
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from threading import Thread
from types import SimpleNamespace

import pytest

from nl2fol.corpora.configs import CONFIGS
from nl2fol.hub import cards, preparation

ROOT = Path(__file__).parents[2]
OFFICIAL = """event,oReact,xAttr,xWant,prefix,split
PersonX {verb},"[""none""]","[""lazy""]","[""to rest""]",[],dev
PersonX mends ___,[],"[""handy""]",[],[],dev
"""
LOAD = """
import json, evaluate
from datasets import load_dataset
data = load_dataset("nl2fol", "atomic_noquant")
pairs = {"predictions": ["P(a) ∧ Q(a)", "R(a)"], "references": ["Q(a) ∧ P(a)", "R(a)"]}
names = ("nl2fol_fa", "nl2fol_ed", "nl2fol_ta", "nl2fol_le")
scores = [evaluate.load(name).compute(**pairs) for name in names]
print(json.dumps({"rows": {split: rows.to_list() for split, rows in data.items()}, "scores": scores}))
"""
SCORES = [
    {"fa": 0.5},
    {"ed": 1},
    {"ta": 0.5},
    {"le": 1, "le_aligned": 1, "le_renamed": 1, "timeouts": 0, "unparsable": 0},
]


def python(home, *arguments, **settings):
    """Run offline in an empty folder, with the cache and the data under `home`."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith("HF_")}
    environment |= {"HF_HUB_OFFLINE": "1", "HF_EVALUATE_OFFLINE": "1", "HF_HOME": str(home / "cache")}
    environment |= {"NL2FOL_DATA": str(home / "data"), **settings}
    (home / "elsewhere").mkdir(exist_ok=True)
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, env=environment, cwd=home / "elsewhere", capture_output=True, text=True)


def printed(result):
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout.splitlines()[-1])


def write_data(home):
    folder = home / "data/atomic"
    folder.mkdir(parents=True)
    (folder / "train_sample.tsv").write_text("PersonX sleeps\txAttr\tlazy\nPersonX sleeps\txWish\tquiet\n")
    (folder / "v4_atomic_dev.csv").write_text(OFFICIAL.format(verb="naps"))
    (folder / "v4_atomic_tst.csv").write_text(OFFICIAL.format(verb="yawns"))


@pytest.fixture(scope="module")
def prepared(tmp_path_factory, tagger_data):
    home = tmp_path_factory.mktemp("home")
    write_data(home)
    (home / "data/atomic2020").mkdir()
    (home / "data/atomic2020/test.tsv").write_text("café\tAtLocation\ttown\n", "cp1252")
    configs = ("dket", "atomic2020", "atomic_mental", "atomic_noquant", "atomic_persona")
    result = python(home, "-m", "nl2fol", "prepare", *configs)
    return SimpleNamespace(home=home, result=result, folder=home / "cache/nl2fol/prepared/nl2fol")


def test_an_unavailable_corpus_does_not_stop_the_others(prepared):
    result = prepared.result
    assert result.returncode == 1
    assert result.stdout.splitlines()[1:] == [
        "atomic_noquant: train 1, validation 2, test 2",
        "atomic_persona: train 1, validation 1, test 1",
    ]
    for message in (
        "dket: NL2FOL_DATA is",
        "test.tsv is not UTF-8",
        "atomic_mental: the train file gives no rows",
    ):
        assert message in result.stderr
    assert "left out 1 unreadable, first at line 2: unknown relation 'xWish'" in result.stderr
    assert "Traceback" not in result.stderr


def test_the_bare_names_load_offline(prepared):
    loaded = printed(python(prepared.home, "-c", LOAD))
    assert loaded["scores"] == SCORES
    assert list(loaded["rows"]) == ["train", "validation", "test"]
    assert loaded["rows"]["validation"][1] == {
        "text": "personx naps xwant to rest",
        "formula": "person (x) & naps (x,z) -> to rest (x)",
        "event": "PersonX naps",
        "relation": "xWant",
        "inference": "to rest",
    }


def test_the_bare_names_load_where_the_hub_has_no_such_name(prepared):
    class EmptyHub(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(404)
            self.send_header("X-Error-Code", "RepoNotFound")
            self.end_headers()

        do_HEAD = do_GET

    with HTTPServer(("127.0.0.1", 0), EmptyHub) as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        online = {"HF_ENDPOINT": f"http://127.0.0.1:{server.server_port}", "no_proxy": "127.0.0.1"}
        online |= {"HF_HUB_OFFLINE": "0", "HF_EVALUATE_OFFLINE": "0"}
        online |= {"HF_HUB_DISABLE_TELEMETRY": "1", "HF_UPDATE_DOWNLOAD_COUNTS": "0"}  # these go elsewhere
        result = python(prepared.home, "-c", LOAD, **online)
        server.shutdown()
    loaded = printed(result)
    assert (len(loaded["rows"]["test"]), loaded["scores"]) == (2, SCORES)


def test_the_card_and_the_manifest(prepared):
    card = (prepared.folder / "README.md").read_text("utf-8")
    for text in (
        "license:\n- cc-by-4.0",
        "Licence: `cc-by-4.0`.",
        "train_sample.tsv stands in for the official",
    ):
        assert text in card
    manifest = preparation.read_manifest(prepared.folder)
    assert manifest["atomic_persona"]["rows"] == {"train": 1, "validation": 1, "test": 1}


def test_every_config_states_a_licence():
    assert [name for name in CONFIGS if cards.licence(name) == "unknown"] == []


def test_preparing_again_serves_the_new_rows(tmp_path):
    """There and back, since the first rows are then in the cache already."""
    write_data(tmp_path)
    script = """
import json, os, pathlib, datasets
from nl2fol.cli import main
folder, seen = pathlib.Path(os.environ["NL2FOL_DATA"], "atomic"), []
for trait in ("calm", "bold", "calm", None):
    if trait:
        (folder / "train_sample.tsv").write_text(f"PersonX sleeps\\txAttr\\t{trait}")
    else:
        (folder / "train_sample.tsv").unlink()
    assert main(["prepare", "atomic_sound", "-o", "../out"]) == 0
    seen.append([rows["inference"][0] for rows in datasets.load_dataset("nl2fol", "atomic_sound").values()])
print(json.dumps(seen))
"""
    seen = printed(python(tmp_path, "-c", script))
    assert seen == [[trait, "lazy", "lazy"] for trait in ("calm", "bold", "calm")] + [["lazy", "lazy"]]
    assert not (tmp_path / "out/nl2fol/atomic_sound/train.parquet").exists()


def test_the_scripts_in_the_repository_run(tmp_path):
    write_data(tmp_path)
    script = f"""
import json, evaluate
from nl2fol_dataset import Nl2fol
builder = Nl2fol(config_name="atomic_sound")
builder.download_and_prepare()
metric = evaluate.load({str(ROOT / "metrics/nl2fol_ed")!r})
formulas = list(builder.as_dataset("train")["formula"])
print(json.dumps([formulas, metric.compute(predictions=["a"], references=["b c"])]))
"""
    result = python(tmp_path, "-c", script, PYTHONPATH=str(ROOT / "hub_scripts"))
    assert printed(result) == [["∀x (Person(x) ∧ Sleep(x) → Lazy(x))"], {"ed": 2}]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("notes.txt", "mine", "holds other files"),
        ("manifest.json", '{"format": 2}', "needs a newer nl2fol"),
        ("manifest.json", "[]", "not a manifest"),
    ],
)
def test_a_folder_that_is_not_ours_is_left_alone(tmp_path, name, content, cause):
    (tmp_path / "nl2fol").mkdir()
    (tmp_path / "nl2fol" / name).write_text(content)
    with pytest.raises(ValueError, match=cause):
        preparation.data_folder(tmp_path)


def test_an_unknown_config(cli):
    result = cli("prepare", "atomc")
    assert result.status == 2
    assert "there is no config 'atomc'; choose from english, atomic," in result.err
