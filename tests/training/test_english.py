"""The recipe `english` on a tiny random BERT, and a user's pairs on top of what it trains."""

import pytest
import torch
from safetensors.torch import load_file

from nl2fol import Translator
from nl2fol.english import lexicon
from nl2fol.english.markup import plain_text
from nl2fol.models import read_codec
from nl2fol.training.recipes import recipe_with
from nl2fol.training.run import Rows, train
from tests.training.patterns import write_csv
from tests.training.tiny import write_bert

pytestmark = pytest.mark.usefixtures("toy_data")
FORMULAS = {
    "All [n humans] are [a mortal].": "∀x (Human(x) → Mortal(x))",
    "[m Socrates] is a [n human].": "Human(socrates)",
    "Some [n birds] are [a red].": "∃x (Bird(x) ∧ Red(x))",
}
ROWS = [{"text": plain_text(line), "markup": line, "formula": formula} for line, formula in FORMULAS.items()]
WORDS = ["all", "some", "is", "are", "a", "humans", "human", "mortal", "birds", "sing", "walrus"]


def test_it_learns_to_tag_and_a_users_pairs_keep_its_encoder_and_words(cli, tmp_path):
    write_bert(tmp_path / "bert", [*WORDS, *lexicon.lemmas("noun")[:400]])
    sizes = {"width": 64, "heads": 2, "encoder_layers": 1, "feed_forward": 64, "max_tokens": 24}
    length = {"steps": 50, "warmup_steps": 5, "batch_size": 6, "learning_rate": 0.005, "evaluations": 1}
    recipe = recipe_with("english", encoder=str(tmp_path / "bert"), variation="none", **sizes, **length)
    tagger, own = tmp_path / "tagger", tmp_path / "own"
    assert train("english", recipe, tagger, "cpu", Rows(ROWS, ROWS))["validation"][-1]["fa"] == 1
    assert str(Translator(tagger).translate("All humans are mortal.").formula) == "∀x (Human(x) → Mortal(x))"

    pairs = [("All humans are mortal.", "∀y (person(y) → mortal(y))"), ("Birds sing.", "sings(birds)")]
    command = ("train", "--data", write_csv(tmp_path / "pairs.csv", pairs), "--init", tagger, "--held-out=0")
    done = cli(
        *command, "--steps=60", "--warmup-steps=5", "--learning-rate=0.005", "--batch-size=4", "-o", own
    )
    assert done.status == 0, done.err
    assert cli("translate", "-m", own, *dict(pairs)).out.splitlines() == [*dict(pairs).values()]
    assert "walrus" in read_codec(own).ids

    assert cli(*command, "--steps=1", "--learning-rate=0", "-o", tmp_path / "unmoved").status == 0
    before, after = (load_file(tmp_path / name / "model.safetensors") for name in ("tagger", "unmoved"))
    assert all(torch.equal(before[name], after[name]) for name in before if ".encoder.layers." in name)
