"""Whatever could reach a Hub runs in a process of its own, which knows only the loopback one."""

import json
import shlex
import shutil
import site
import sysconfig
import venv
from importlib.util import find_spec
from pathlib import Path

import pytest
from huggingface_hub import DatasetCard, ModelCard, SpaceCard

import nl2fol
from nl2fol.hub import publishing
from nl2fol.models import bundled
from tests.hub.loopback import TOKEN, Hub, Repository

MODEL_FILES = {
    "README.md",
    "config.json",
    "generation_config.json",
    "model.safetensors",
    "run.json",
    "tokenizer.json",
    "tokenizer_config.json",
}
STATEMENTS = ["PersonX mends a kite, xAttr, handy", "PersonX bakes a cake, xReact, proud"]
# The command line, with three small configs in place of those that need public data.
SMALL_DATA = f"""
import sys
from dataclasses import replace
from nl2fol.cli import main
from nl2fol.corpora.configs import CONFIGS, Split

formulas = [
    "∀x ∀a (Person(x) ∧ Mend(x, a) ∧ Kite(a) → Handy(x))",
    "∀x ∀a (Person(x) ∧ Bake(x, a) ∧ Cake(a) → FeelProud(x))",
]
rows = Split(lambda: [dict(text=text, formula=formula) for text, formula in zip({STATEMENTS}, formulas)] * 4)
splits = dict(train=rows, validation=rows)
for name in ("atomic_sound", "definitions", "dket"):
    CONFIGS[name] = replace(CONFIGS[name], columns=("text", "formula"), splits=splits)
sys.exit(main())
"""
TRAIN = shlex.split(
    "train small --config atomic_sound --device cpu --variation none --width 32 --heads 2 --feed-forward 32 "
    "--encoder-layers 1 --decoder-layers 1 --batch-size 4 --steps 80 --warmup-steps 5 --learning-rate 0.02 "
    "--evaluations 1 --max-tokens 32"
)
# As in a base install. Otherwise datasets and evaluate spend seconds on importing these.
NO_TORCH = """
import sys
sys.modules.update(torch=None, transformers=None)
import datasets, evaluate
del sys.modules["torch"], sys.modules["transformers"]
"""
MAIN = "from nl2fol.cli import main; sys.exit(main())"
needs_torch = pytest.mark.skipif(not find_spec("accelerate"), reason="needs the extra `train`")


@pytest.fixture
def hub(tmp_path):
    with Hub(tmp_path / "home") as hub:
        yield hub


@pytest.fixture(scope="module")
def training(tmp_path_factory):
    """A tiny model's folder, and the Hub that its training pushed it to."""
    if not find_spec("accelerate"):
        pytest.skip("needs the extra `train`")
    root = tmp_path_factory.mktemp("training")
    with Hub(root / "home") as hub:
        done = hub.python("-c", SMALL_DATA, *TRAIN, "-o", root / "model", "--push-to-hub", "ada/trained")
        assert done.returncode == 0, done.stderr
    return root / "model", hub


@pytest.fixture
def model(training, tmp_path):
    folder = shutil.copytree(training[0], tmp_path / "model")
    (folder / "checkpoints" / "checkpoint-1").mkdir(parents=True)
    for stray in ("checkpoints/checkpoint-1/optimizer.pt", ".env", "notes.json", "README.md"):
        (folder / stray).write_text("stray")
    return folder


def relabel(folder, config):
    record = json.loads((folder / "run.json").read_text())
    record["settings"]["config"] = config
    (folder / "run.json").write_text(json.dumps(record))


def refused(done, message):
    assert (done.returncode, done.stdout) == (2, ""), done.stderr
    assert message in done.stderr
    assert "Traceback" not in done.stderr and TOKEN not in done.stderr


def test_a_pushed_model_translates_by_its_id_as_it_did_from_its_folder(hub, model):
    pushed = hub.nl2fol("push", "model", model, "ada/rules")
    assert (pushed.returncode, pushed.stdout) == (0, f"{hub.url}/ada/rules\n"), pushed.stderr
    repository = hub.repositories["model", "ada/rules"]
    assert repository.private and repository.files.keys() == MODEL_FILES
    assert b"translate -m ada/rules " in repository.files["README.md"]

    local = hub.nl2fol("translate", "--json", "-m", model, *STATEMENTS)
    shutil.rmtree(model)
    shutil.rmtree(hub.home)
    remote = hub.nl2fol("translate", "--json", "-m", "ada/rules", *STATEMENTS)
    assert (remote.returncode, remote.stdout) == (0, local.stdout), remote.stderr
    assert "Kite(a) → Handy(x)" in json.loads(remote.stdout.splitlines()[0])["formula"]

    saved = [path.read_bytes() for path in hub.home.rglob("*") if path.is_file()]
    assert not any(TOKEN.encode() in data for data in (*saved, *repository.files.values()))


def test_training_pushes_its_finished_model_once(training):
    folder, hub = training
    repository = hub.repositories["model", "ada/trained"]
    assert (repository.private, repository.commits, repository.files.keys()) == (True, 1, MODEL_FILES)
    assert repository.files["model.safetensors"] == (folder / "model.safetensors").read_bytes()
    assert b"| 80 | 100.00% | 0.000 | 100.00% |" in repository.files["README.md"]


def test_only_the_first_process_pushes_or_needs_a_token(hub, model):
    untrained = "import sys, unittest.mock as mock; sys.modules['nl2fol.training.run'] = mock.MagicMock(); "
    arguments = (*TRAIN, "-o", model, "--push-to-hub", "ada/rules")
    done = hub.python("-c", untrained + MAIN, *arguments, RANK=1, HF_TOKEN="")
    assert (done.returncode, hub.requests) == (0, []), done.stderr


@needs_torch
@pytest.mark.parametrize(("token", "message"), [("", "set HF_TOKEN"), (f"{TOKEN}x", "token is not valid")])
def test_training_does_not_start_without_a_good_token(hub, tmp_path, token, message):
    refused(hub.nl2fol(*TRAIN, "-o", tmp_path / "run", "--push-to-hub", "ada/rules", HF_TOKEN=token), message)
    assert not (tmp_path / "run").exists()


def test_a_dry_run_lists_the_files_with_no_token_and_no_request(hub, model):
    heading, *lines = hub.nl2fol(
        "push", "model", model, "ada/rules", "--dry-run", HF_TOKEN=""
    ).stdout.splitlines()
    assert (heading, hub.requests) == ("private model ada/rules", [])
    assert {line.split()[1] for line in lines} == MODEL_FILES
    assert f"{(model / 'model.safetensors').stat().st_size:,}  model.safetensors" in "\n".join(lines)


@pytest.mark.parametrize("private", [False, True])
def test_an_existing_repository_must_have_the_visibility_asked_for(hub, model, private):
    repository = hub.repositories["model", "ada/rules"] = Repository(private)
    right, wrong = ([], ["--public"]) if private else (["--public"], [])
    done = hub.nl2fol("push", "model", model, "ada/rules", *wrong)
    refused(done, f"exists and is {'private' if private else 'public'}")
    assert hub.requests == ["GET /api/models/ada/rules"]
    assert hub.nl2fol("push", "model", model, "ada/rules", *right).returncode == 0
    assert (repository.private, repository.commits) == (private, 1)


@pytest.mark.parametrize(
    ("route", "status", "message"),
    [
        ("create", 403, "needs write access"),
        ("store", 413, "refused with 413"),
        ("commit", 400, "Not for ***"),
    ],
)
def test_a_refused_upload_is_explained_without_the_token(hub, model, route, status, message):
    hub.refusals[route] = status, f"Not for {TOKEN}"
    refused(hub.nl2fol("push", "model", model, "ada/rules"), message)
    assert not any(each.files for each in hub.repositories.values())


def test_a_badly_pasted_token_is_neither_sent_nor_shown(hub, model):
    refused(hub.nl2fol("push", "model", model, "ada/rules", HF_TOKEN=f"“{TOKEN}”"), "copy it again")
    assert hub.requests == []


def test_a_model_of_dket_goes_only_if_dket_is_named(model):
    relabel(model, "dket")
    with pytest.raises(ValueError, match=r"dket \(licence gpl-3.0\); to publish it, add --include dket"):
        publishing.model_upload(model, "ada/dket", include=["dket_open"])
    card = publishing.model_upload(model, "ada/dket", include=["dket"]).files["README.md"]
    assert ModelCard(card.decode()).data.license == "gpl-3.0"


def test_a_wrong_model_or_name_is_refused(model):
    with pytest.raises(ValueError, match="OWNER/NAME"):
        publishing.model_upload(model, "rules")
    with pytest.raises(ValueError, match="is not a folder or a bundled model"):
        publishing.model_upload("ada/rules", "ada/copy")
    (model / "generation_config.json").unlink()
    with pytest.raises(ValueError, match=r"has no generation_config\.json"):
        publishing.model_upload(model, "ada/rules")


@pytest.mark.parametrize("name", bundled())
def test_every_bundled_model_can_be_pushed(name):
    unused = {"generation_config.json"} if name == "english" else set()  # a parser generates no text
    assert publishing.model_upload(name, "ada/model").files.keys() == MODEL_FILES - unused


def test_the_data_set_goes_without_dket_unless_it_is_named(hub, tmp_path):
    prepared = hub.python(
        "-c", NO_TORCH + SMALL_DATA, "prepare", "atomic_sound", "definitions", "dket", "-o", tmp_path
    )
    assert prepared.returncode == 0, prepared.stderr
    folder = tmp_path / "nl2fol"
    (folder / "atomic_sound" / "mine.parquet").write_text("stray")
    pushed = hub.nl2fol("push", "dataset", "ada/data", "--folder", folder, "--public")
    assert pushed.stdout == f"{hub.url}/datasets/ada/data\n", pushed.stderr
    assert "left out: dket (licence gpl-3.0)" in pushed.stderr
    repository = hub.repositories["dataset", "ada/data"]
    tables = {
        f"{name}/{split}.parquet"
        for name in ("atomic_sound", "definitions")
        for split in ("train", "validation")
    }
    assert not repository.private and repository.files.keys() == {"README.md", "manifest.json", *tables}
    assert b"dket" not in (repository.files["README.md"] + repository.files["manifest.json"]).lower()
    assert DatasetCard(repository.files["README.md"].decode()).data.license == ["apache-2.0", "cc-by-4.0"]

    load = (
        "import datasets, huggingface_hub; "
        "folder = huggingface_hub.snapshot_download('ada/data', repo_type='dataset'); "
        "print(datasets.load_dataset(folder, 'atomic_sound')['train'][1]['text'])"
    )
    assert hub.python("-c", NO_TORCH + load).stdout == f"{STATEMENTS[1]}\n"

    named = publishing.dataset_upload(folder, "ada/data", include=["dket"])
    assert "dket/train.parquet" in named.files and b"gpl-3.0" in named.files["README.md"]
    with pytest.raises(ValueError, match="run `nl2fol prepare dket_open` first"):
        publishing.dataset_upload(folder, "ada/data", include=["dket_open"])
    with pytest.raises(ValueError, match=r"holds no data set; give .*nl2fol"):
        publishing.dataset_upload(tmp_path, "ada/data")


def test_pushed_metrics_load_by_their_ids(hub):
    assert hub.python("-c", NO_TORCH + MAIN, "push", "metrics", "ada").returncode == 0
    assert hub.repositories.keys() == {("space", f"ada/nl2fol_{key}") for key in ("fa", "ed", "ta", "le")}
    space = hub.repositories["space", "ada/nl2fol_fa"]
    assert space.private and space.files.keys() == {"README.md", "index.html", "nl2fol_fa.py"}
    assert SpaceCard(space.files["README.md"].decode()).data.sdk == "static"
    compute = "compute(predictions=['a b', 'a c'], references=['a b', 'a b'])"
    done = hub.python("-c", f"{NO_TORCH}import evaluate; print(evaluate.load('ada/nl2fol_fa').{compute})")
    assert done.stdout == "{'fa': 0.5}\n", done.stderr


def test_all_goes_in_one_command_or_nothing_does(hub):
    push = ("-c", NO_TORCH + MAIN, "push", "all", "ada")
    refused(hub.python(*push), "run `nl2fol prepare` first")
    assert hub.requests == []
    hub.python("-c", NO_TORCH + SMALL_DATA, "prepare", "definitions", "dket")
    pushed = hub.python(*push)
    assert pushed.returncode == 0 and "left out: dket" in pushed.stderr, pushed.stderr
    assert hub.repositories.keys() == {
        ("dataset", "ada/nl2fol"),
        *(("model", f"ada/nl2fol-{name}") for name in bundled()),
        *(("space", f"ada/nl2fol_{key}") for key in ("fa", "ed", "ta", "le")),
    }
    assert len(pushed.stdout.splitlines()) == len(hub.repositories)
    assert all(each.private and each.commits == 1 for each in hub.repositories.values())
    assert "definitions/train.parquet" in hub.repositories["dataset", "ada/nl2fol"].files


def test_a_free_account_is_told_why_it_gets_no_demo(hub):
    refused(hub.nl2fol("push", "demo", "ada/demo"), "needs a paid plan")


@pytest.fixture
def demo(hub, model, tmp_path):
    """The demo's Space, pushed over an older one from a copy of the package that is in no clone."""
    package = tmp_path / "installed" / "nl2fol"
    shutil.copytree(Path(nl2fol.__file__).parent, package)
    for name in bundled():
        shutil.rmtree(package / "models" / name)
    shutil.copytree(model, package / "models" / "tiny")
    relabel(shutil.copytree(model, package / "models" / "copyleft"), "dket")
    (package / ".env").write_text("stray")
    space = hub.repositories["space", "ada/demo"] = Repository(True, {"nl2fol/old.py": b"", "logo.png": b""})
    done = hub.nl2fol("push", "demo", "ada/demo", cwd=package.parent)
    assert done.returncode == 0 and "left out: copyleft, trained on dket" in done.stderr, done.stderr
    return space.files


def test_the_demo_holds_the_package_and_its_open_models_and_nothing_else(demo):
    assert {path for path in demo if "/models/" in path and not path.endswith(".py")} == {
        f"nl2fol/models/tiny/{name}" for name in MODEL_FILES
    }
    assert b"stray" not in demo.values() and not any("__pycache__" in path for path in demo)
    assert {"nl2fol/english/wordnet.tsv.gz", "nl2fol/english/wordnet_licence.txt"} <= demo.keys()
    assert "nl2fol/old.py" not in demo and "logo.png" in demo
    assert demo["app.py"] == (Path(__file__).parents[2] / "hub_scripts/space/app.py").read_bytes()
    assert b"Apache License" in demo["LICENSE"]
    requirements = demo["requirements.txt"].decode()
    assert "ctranslate2" in requirements and "nl2fol" not in requirements and "torch" not in requirements


@pytest.mark.skipif(not find_spec("gradio"), reason="needs gradio")
def test_the_demo_translates_where_nl2fol_is_not_installed(hub, demo, tmp_path):
    for path, data in demo.items():
        (tmp_path / "space" / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "space" / path).write_bytes(data)
    # It gets the dependencies, but not the .pth file through which a clone is installed.
    venv.create(bare := tmp_path / "bare", symlinks=True)
    places = [*site.getsitepackages(), str(Path(find_spec("gradio").origin).parents[1])]
    Path(sysconfig.get_path("purelib", "venv", {"base": bare}), "outer.pth").write_text("\n".join(places))
    ask = f"import app; print(*app.demo.fns[0].fn('{STATEMENTS[0]}\\n\\nkite', 'tiny', 'unicode', False))"
    done = hub.python("-c", ask, cwd=tmp_path / "space", executable=bare / "bin" / "python", PYTHONPATH="")
    assert done.returncode == 0, done.stderr
    table, export = done.stdout.split("</table>")
    assert "Kite(a) → Handy(x)" in export and "<td>kite</td><td><em>No formula: " in table
