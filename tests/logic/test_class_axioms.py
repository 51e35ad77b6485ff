import random
from itertools import pairwise

import pytest

from nl2fol.logic import formula as f
from nl2fol.logic.class_axioms import class_axiom
from nl2fol.logic.description import first_order
from nl2fol.logic.errors import Inexpressible
from nl2fol.logic.notations import dl, parse
from tests.logic.random_axioms import holds, random_axiom, random_world

VARIABLES = [f.Variable(name) for name in "xyz"]


@pytest.mark.parametrize(
    ("formula", "axiom"),
    [
        ("∀x (Bee(x) → Insect(x))", "Bee ⊑ Insect"),
        ("∀x (Hen(x) ↔ Chicken(x) ∧ ¬Male(x))", "Hen ≡ Chicken ⊓ ¬Male"),
        ("∀x (Odd(x) ∨ Even(x))", "⊤ ⊑ Odd ⊔ Even"),
        ("¬∃x (Odd(x) ∧ Even(x))", "Odd ⊓ Even ⊑ ⊥"),
        ("∀x (Coin(x) → Up(x) ⊕ Down(x))", "Coin ⊑ (Up ⊓ ¬Down) ⊔ (¬Up ⊓ Down)"),
        ("∀x (Bee(x) → ∃y (Honey(y) ∧ Produce(x, y)))", "Bee ⊑ ∃produce.Honey"),
        ("∀x (Bee(x) → ∃y (Small(x) ∧ Visit(x, y)))", "Bee ⊑ Small ⊓ ∃visit.⊤"),
        ("∀x ∀y (Cow(x) ∧ Eat(x, y) → Plant(y))", "Cow ⊑ ∀eat.Plant"),
        ("∀y ∀x (Cow(x) → (Eat(x, y) → Plant(y)))", "Cow ⊑ ∀eat.Plant"),
        ("∀x ∀y (Own(x, y) ∧ Shop(y) → Trader(x))", "∃own.Shop ⊑ Trader"),
        ("∀x (A(x) → ∃y ∃z (R(x, y) ∧ S(y, z) ∧ B(z)))", "A ⊑ ∃r.∃s.B"),
        ("∀x (A(x) → ∃y (R(x, y) ∧ ∃x (S(y, x) ∧ B(x))))", "A ⊑ ∃r.∃s.B"),
        ("∀x (A(x) → ∀y (R(x, y) ∧ B(y) → C(y)))", "A ⊑ ∀r.(¬B ⊔ C)"),
        ("∀x (A(x) → ∀y ¬(R(x, y) ∧ B(y)))", "A ⊑ ¬∃r.B"),
        ("∀x (Spider(x) → ∃=8 y (Leg(y) ∧ Have(x, y)))", "Spider ⊑ =8 have.Leg"),
    ],
)
def test_recognised(formula, axiom):
    assert dl.render(parse(formula)) == axiom


@pytest.mark.parametrize(
    ("formula", "reason"),
    [
        ("Bee(maya)", "all things"),
        ("∃x Bee(x)", "all things"),
        ("∀x (Bee(x) → Like(x, maya))", "individual maya"),
        ("∀x ∀y ∀z (Between(x, y, z) → A(x))", "3 arguments"),
        ("∀x ∀y (R(x, y) → x = y)", "equality"),
        ("∀x (A(x) → R(x, x))", "tree"),
        ("∀x ∀y (R(x, y) → S(x, y))", "tree"),
        ("∀x ∀y (A(x) ∧ B(y) → R(x, y))", "tree"),
        ("∀x (A(x) → ∃y (R(y, x) ∧ B(y)))", "tree"),
        ("∀x (A(x) → ∃x B(x))", "tree"),
        ("∀x (A(x) → ∃≤1 y (B(x) ∧ R(x, y)))", "tree"),
        ("∀x (A(x) ⊕ (B(x) ⊕ (C(x) ⊕ (D(x) ⊕ (E(x) ⊕ F(x))))))", "more than 4 deep"),
    ],
)
def test_refused(formula, reason):
    with pytest.raises(Inexpressible, match=reason):
        class_axiom(parse(formula))


def test_a_long_chain_of_variables_is_refused():
    variables = [f.Variable(f"x{number}") for number in range(2000)]
    links = [f.Atom("R", pair) for pair in pairwise(variables)]
    with pytest.raises(Inexpressible, match="variables"):
        class_axiom(f.Not(f.exists(variables, f.conjunction(links))))


def test_every_translated_axiom_is_recognised():
    rng = random.Random(2)
    for _ in range(400):
        axiom = random_axiom(rng, "AB")
        recognised = class_axiom(first_order(axiom))
        for world in [random_world(rng, "AB") for _ in range(4)]:
            assert holds(recognised, world) == holds(axiom, world), axiom


def random_formula(rng, depth):
    """Mostly near misses: few variables, freely rebound."""
    x, y = rng.choice([VARIABLES[:2], VARIABLES[:2], VARIABLES[1:], rng.choices(VARIABLES, k=2)])
    if depth == 0 or rng.random() < 0.25:
        return f.Atom(rng.choice("AB"), rng.choice([(x,), (y,), (x, y)]))
    a, b = random_formula(rng, depth - 1), random_formula(rng, depth - 1)
    link = f.Atom("A", (x, y))
    linked = f.And((rng.choice([link, link, f.Or((link, f.Atom("B", rng.choice([(x, y), (y, x)]))))]), a))
    return rng.choice(
        [
            *(f.Not(a), f.And((a, b)), f.Or((a, b)), f.Implies(a, b), f.Iff(a, b), f.Xor(a, b)),
            *(f.exists([y], a), f.for_all([y], a), f.Count(rng.choice("≥≤="), 1, y, linked)),
            *(linked, f.exists([y], linked), f.Implies(linked, b), f.for_all([y], f.Implies(linked, b))),
        ]
    )


def test_whatever_is_recognised_means_the_same():
    rng = random.Random(3)
    with_roles = 0
    for _ in range(4000):
        body = random_formula(rng, 3)
        variables = sorted(f.free_variables(body), key=str) or VARIABLES[:1]
        formula = rng.choice([f.for_all(variables, body), f.Not(f.exists(variables, body))])
        try:
            axiom = class_axiom(formula)
        except Inexpressible:
            continue
        with_roles += "." in dl.render(axiom)
        for world in [random_world(rng, "AB") for _ in range(8)]:
            assert holds(axiom, world) == holds(formula, world), formula
    assert with_roles > 300
