import random

import pytest

from nl2fol.logic.description import first_order
from nl2fol.logic.errors import Inexpressible
from nl2fol.logic.notations import dl, parse
from tests.logic.random_axioms import holds, random_axiom, random_world


@pytest.mark.parametrize(
    ("axiom", "formula"),
    [
        ("Bee ⊑ Insect ⊓ ∃produce.Honey", "∀x (Bee(x) → Insect(x) ∧ ∃y (Produce(x, y) ∧ Honey(y)))"),
        ("Koala ⊑ ∀liveIn.Tree", "∀x (Koala(x) → ∀y (LiveIn(x, y) → Tree(y)))"),
        ("Parent ≡ ∃raise.⊤", "∀x (Parent(x) ↔ ∃y Raise(x, y))"),
        ("⊤ ⊑ Living ⊔ ¬Hungry", "∀x (Living(x) ∨ ¬Hungry(x))"),
        ("Cook ⊑ ∃(buy ⊓ peel).Leek", "∀x (Cook(x) → ∃y (Buy(x, y) ∧ Peel(x, y) ∧ Leek(y)))"),
        ("Cook ⊑ ∀(buy ⊔ peel).Leek", "∀x (Cook(x) → ∀y (Buy(x, y) ∨ Peel(x, y) → Leek(y)))"),
        ("Spider ⊑ =8 have.Leg", "∀x (Spider(x) → ∃=8 y (Have(x, y) ∧ Leg(y)))"),
        ("Cart ⊑ <5 have.Wheel", "∀x (Cart(x) → ∃≤4 y (Have(x, y) ∧ Wheel(y)))"),
        ("Cart ⊑ (>1 ⊓ ≤4) have.⊤", "∀x (Cart(x) → ∃≥2 y Have(x, y) ∧ ∃≤4 y Have(x, y))"),
    ],
)
def test_first_order(axiom, formula):
    assert first_order(dl.parse(axiom)) == parse(formula)


def test_first_order_keeps_the_meaning():
    rng = random.Random(1)
    for _ in range(400):
        axiom = random_axiom(rng, "AB")
        for world in [random_world(rng, "AB") for _ in range(4)]:
            assert holds(first_order(axiom), world) == holds(axiom, world), axiom


def test_nested_pairs_of_bounds_are_not_written_out():
    with pytest.raises(Inexpressible, match="larger than the limit"):
        first_order(dl.parse(f"A ⊑ {'(≥1 ⊓ ≤2) r.' * 30}B"))


@pytest.mark.parametrize("axiom", ["A ⊑ ≥NUM r.B", "A ⊑ ∃r.(≥1 ⊔ <NUM) r.B"])
def test_a_placeholder_has_no_meaning(axiom):
    with pytest.raises(Inexpressible, match="NUM"):
        first_order(dl.parse(axiom))
