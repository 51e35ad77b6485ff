import json
import pickle
import shutil
import subprocess
import sys

import pytest

from nl2fol import Translator, checkpoint, render
from nl2fol.machine import Unavailable
from nl2fol.models import read_codec
from nl2fol.models.decoding import Decoder

PORTRAIT = "PersonX paints PersonX's portrait, xWant, to hang the painting"
PORTRAIT_RULE = (
    "A x z ( ( person (x) & paints (x,z) & portrait (z) ) -> E a ( to hang (x,a) & painting (a) ) )"
)


@pytest.fixture(scope="module")
def translator():
    return Translator.from_pretrained("atomic-thesis")


@pytest.mark.parametrize(
    "text",
    [
        PORTRAIT,
        PORTRAIT.replace(", ", "\t"),
        "personx paints personx's portrait xwant to hang the painting",
        "PersonX paints PersonX’s portrait., xwant, To hang the painting.",
    ],
)
def test_the_thesiss_portrait(translator, text):
    found = translator.translate(text)
    assert (found.text, render(found.formula, "thesis"), found.error) == (text, PORTRAIT_RULE, None)
    assert 0.5 < found.confidence <= 1


def test_a_bad_sentence_gets_its_reason_and_keeps_its_place(translator):
    long = f"PersonX sings{' and sings' * 40}, xAttr, loud"
    found = translator.translate(
        ["PersonX sings, xFoo, loud", PORTRAIT, "PersonX sings", long, None, PORTRAIT]
    )
    assert [each.formula is not None for each in found] == [False, True, False, False, False, True]
    causes = ["unknown relation 'xFoo'", "a column is missing", "too long: 83 words", "expected text"]
    assert all(map(str.startswith, [each.error for each in found if each.error], causes))


def test_it_can_go_to_another_process(translator):
    assert pickle.loads(pickle.dumps(translator)).translate(PORTRAIT) == translator.translate(PORTRAIT)


def test_datasets_can_spread_it_whether_the_workers_inherit_it_or_unpickle_it():
    program = f"""
import datasets, nl2fol
translator = nl2fol.Translator.from_pretrained("atomic-thesis")
def add(row, given=None):
    return {{"rule": nl2fol.render((given or translator).translate(row["text"]).formula, "thesis")}}
rows = datasets.Dataset.from_dict({{"text": [{PORTRAIT!r}] * 2}})
for options in ({{}}, {{"given": translator}}):
    print(*rows.map(add, num_proc=2, fn_kwargs=options)["rule"], sep="\\n")
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, timeout=120)
    assert done.stdout.splitlines() == [PORTRAIT_RULE] * 4, done.stderr


def test_it_needs_no_torch_tagger_or_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("HF_HOME", str(tmp_path))
    program = f"""
import sys, nl2fol
found = nl2fol.Translator.from_pretrained("atomic-thesis").translate({PORTRAIT!r})
print(nl2fol.render(found.formula, "thesis"), {{"torch", "transformers", "nltk"}} & set(sys.modules))
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.stdout == f"{PORTRAIT_RULE} set()\n", done.stderr


GOOD, BAD = ["#1", "[xz]", "[→]", "#3", "[x]", "</s>"], ["#1", "[xz]", "[→]", "#9", "[x]", "</s>"]


@pytest.mark.parametrize(
    ("greedy", "beam", "confidence", "reason"),
    [
        ((GOOD, 0.9), [], 0.9, None),
        ((BAD, 0.6), [(BAD, 0.6), (GOOD, 0.35)], 0.35, None),
        ((BAD, 0.6), [(BAD, 0.6), (GOOD[:-1], 0.35)], 0, "it points past the end"),
        ((GOOD, 0.01), [(GOOD, 0.01)], 0, "a probability of only 0.01"),
    ],
)
def test_the_beam_is_tried_only_where_greedy_output_fails(greedy, beam, confidence, reason):
    def search(sources, beams):
        return [[greedy] if beams == 1 else beam]

    folder = checkpoint("atomic-thesis")
    found = Translator(folder, model=Decoder(read_codec(folder), search)).translate(
        "PersonX sings, xAttr, loud"
    )
    assert (found.confidence, found.formula is None) == (confidence, reason is not None)
    assert reason is None or reason in found.error


def _from_the_future(path):
    config = json.loads(path.read_text())
    path.write_text(json.dumps({**config, "nl2fol": {**config["nl2fol"], "format": 99}}))


@pytest.mark.parametrize(
    ("name", "damage", "message"),
    [
        ("model.safetensors", lambda path: path.unlink(), "has no model.safetensors"),
        ("model.safetensors", lambda path: path.write_bytes(path.read_bytes()[:9999]), "read .*safetensors"),
        ("tokenizer.json", lambda path: path.write_text("{"), "cannot read .*tokenizer.json"),
        ("config.json", lambda path: path.write_text("{}"), "nl2fol did not train this model"),
        ("config.json", _from_the_future, "format version 99"),
    ],
)
def test_a_broken_checkpoint_is_named(tmp_path, name, damage, message):
    folder = shutil.copytree(checkpoint("atomic-thesis"), tmp_path / "model")
    damage(folder / name)
    with pytest.raises(Unavailable, match=message):
        Translator.from_pretrained(folder)
