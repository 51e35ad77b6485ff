"""What each bundled model does with sentences that it was not trained on."""

import json
from pathlib import Path

import pytest

from nl2fol import Translator, checkpoint, parse, render
from nl2fol.checkpoints import bundled
from nl2fol.hub.cards import model_card
from tests.logic.notations.konclude import classify

GLOSSARY = Path(__file__).parent / "corpora" / "definitions" / "glossary.txt"


@pytest.fixture(scope="module")
def definitions():
    return Translator.from_pretrained("definitions")


@pytest.mark.parametrize("name", bundled())
def test_a_card_says_what_the_record_says(name):
    folder = checkpoint(name)
    assert json.loads((folder / "run.json").read_text())["test"]
    assert (folder / "README.md").read_text(encoding="utf-8") == model_card(folder)


def test_the_weights_stay_small():
    assert 0 < sum(path.stat().st_size for name in bundled() for path in checkpoint(name).iterdir()) < 40e6
