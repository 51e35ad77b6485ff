"""glossary.dl has the axiom of each line of glossary.txt. The last line contradicts the fifth on purpose."""

from pathlib import Path

import pytest

from nl2fol.logic.notations import dl, owl
from nl2fol.reasoning import prove
from tests.logic.notations.konclude import classify

LINES = Path(__file__).with_name("glossary.txt").read_text(encoding="utf-8").splitlines()
AXIOMS = [*map(dl.parse, Path(__file__).with_name("glossary.dl").read_text(encoding="utf-8").splitlines())]


def test_each_line_has_an_axiom():
    assert len(LINES) == len(AXIOMS) == 30


def test_an_owl_reasoner_finds_what_no_line_states(tmp_path):
    path = tmp_path / "glossary.ofn"
    theory = owl.open_theory("owl", None)
    path.write_text("".join(map(theory.add, AXIOMS, LINES)) + theory.close(), encoding="utf-8")
    found = classify(path)
    assert {("Owl", "Predator"), ("Bee", "Animal")} <= found.subclasses
    assert ("Penguin", "Predator") not in found.subclasses
    assert found.unsatisfiable == {"SeaSquirt"}


@pytest.mark.parametrize("conclusion", ["Owl ⊑ Predator", "SeaSquirt ⊑ ⊥"])
def test_the_prover_agrees(conclusion):
    assert prove(AXIOMS, dl.parse(conclusion)).label == "true"
