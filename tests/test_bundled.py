"""What each bundled model does with sentences that it was not trained on."""

import json
from pathlib import Path

import pytest

from nl2fol import Translator, checkpoint, render
from nl2fol.hub.cards import model_card
from nl2fol.models import bundled
from tests.logic.notations.konclude import classify

GLOSSARY = Path(__file__).parent / "corpora" / "definitions" / "glossary.txt"


@pytest.fixture(scope="module")
def definitions():
    return Translator.from_pretrained("definitions")


@pytest.mark.parametrize("name", bundled())
def test_a_card_says_what_the_record_says(name):
    folder = checkpoint(name)
    assert json.loads((folder / "run.json").read_text())["validation" if name == "english" else "test"]
    assert (folder / "README.md").read_text(encoding="utf-8") == model_card(folder)


def test_the_weights_stay_small():
    models = [path for name in bundled() for path in checkpoint(name).iterdir()]
    package = checkpoint("atomic").parents[1]
    tables = [*package.rglob("*.gz"), *(package / "studies").rglob("*.safetensors")]
    assert tables and sum(path.stat().st_size for path in models + tables) < 64e6


@pytest.mark.parametrize(
    ("sentence", "axiom"),
    [
        ("Spiders are arthropods that have exactly eight legs.", "Spider ⊑ Arthropod ⊓ =8 have.Leg"),
        ("Bees are insects that produce honey", "Bee ⊑ Insect ⊓ ∃produce.Honey"),
        ("A bee is an insect that produces honey.", "Bee ⊑ Insect ⊓ ∃produce.Honey"),
        ("a bee is a insect that have at least NUM wing .", "Bee ⊑ Insect ⊓ ≥NUM have.Wing"),
        ("An arena is a hall with at least 2,500 seats.", "Arena ⊑ Hall ⊓ ≥2500 have.Seat"),
        ("Zorbles are quaxes that have two hundred and six flims.", "Zorble ⊑ Quax ⊓ ≥206 have.Flim"),
    ],
)
def test_definitions(definitions, sentence, axiom):
    assert render(definitions.translate(sentence).formula, "dl") == axiom


@pytest.mark.parametrize("sentence", ["What is a bee?", "Please close the door.", "Some birds sing.", "42"])
def test_what_is_no_definition_is_refused(definitions, sentence):
    assert definitions.translate(sentence).error.startswith("this is no definition")


@pytest.mark.parametrize("command", [("rules", "-"), ("translate", "-m", "atomic")])
def test_neither_is_refused_and_not_asserted(cli, command):
    result = cli(*command, stdin="PersonX rows, xReact, neither happy nor sad")
    assert (result.out, "'neither' is not read" in result.err) == ("", True)


def test_a_glossary_becomes_an_ontology_with_consequences(cli, tmp_path):
    translate, axioms = ("translate", "-m", "definitions", "-i", GLOSSARY), tmp_path / "axioms.txt"
    assert cli(*translate, "-o", axioms).status == 0
    for conclusion, label in (("Owl ⊑ Predator", "true"), ("SeaSquirt ⊑ ⊥", "true"), ("Bee ⊑ ⊥", "unknown")):
        assert (
            json.loads(cli("prove", conclusion, "-i", axioms, "--from", "dl", "--json").out)["label"] == label
        )
    assert cli(*translate, "--to", "owl", "-o", tmp_path / "glossary.ofn").status == 0
    found = classify(tmp_path / "glossary.ofn")
    assert ("Owl", "Predator") in found.subclasses
    assert found.unsatisfiable == {"SeaSquirt"}


@pytest.mark.parametrize(
    ("statement", "rule"),
    [
        (
            "If PersonX paints a portrait, then PersonX wants to hang it",
            "∀x ∀a (Person(x) ∧ Paint(x, a) ∧ Portrait(a) → WantToHang(x, a))",
        ),
        ("PersonX rows, xEffect, has no energy", "∀x (Person(x) ∧ Row(x) → ¬∃a (Have(x, a) ∧ Energy(a)))"),
        ("otter, CapableOf, crack shells", "∀a (Otter(a) → ∃b (CanCrack(a, b) ∧ Shell(b)))"),
    ],
)
def test_atomic(statement, rule):
    assert str(Translator.from_pretrained("atomic").translate(statement).formula) == rule
