import random

import pytest

from nl2fol import parse
from nl2fol.reasoning import check
from nl2fol.reasoning.purity import bearing_on

OWNS_DOG, OWNS_CAT, OWNS_PUG, PUG, TEAM, CAT = MEANINGS = [
    parse("∀x (OwnsDog(x) ↔ ∃y (Dog(y) ∧ Owns(x, y)))"),
    parse("∀x (OwnsCat(x) ↔ ∃y (Cat(y) ∧ Owns(x, y)))"),
    parse("∀x (OwnsPugDog(x) ↔ ∃y (PugDog(y) ∧ Owns(x, y)))"),
    parse("∀x (PugDog(x) → Dog(x))"),
    parse("∀x (SoccerTeam(x) → Team(x))"),
    parse("Cat(cat)"),
]


@pytest.mark.parametrize(
    ("formulas", "kept"),
    [
        (["SoccerTeam(ajax)", "¬Team(ajax)"], [TEAM]),
        (["SoccerTeam(ajax)", "Team(psv)"], []),
        (["OwnsDog(tom)", "Owns(tom, car)"], []),
        (["OwnsDog(tom)", "∀x (Dog(x) → Barks(x))", "¬∃x Barks(x)"], [OWNS_DOG]),
        (["OwnsPugDog(tom)", "¬OwnsDog(tom)"], [OWNS_DOG, OWNS_PUG, PUG]),
        (["Owns(tom, cat)", "¬OwnsCat(tom)"], [OWNS_CAT, CAT]),
    ],
)
def test_what_is_kept(formulas, kept):
    assert bearing_on(list(map(parse, formulas)), MEANINGS * 2) == kept


def test_pruning_loses_no_clash():
    atoms = [
        "OwnsDog(a)",
        "OwnsCat(a)",
        "OwnsPugDog(a)",
        "Dog(b)",
        "PugDog(b)",
        "Owns(a,b)",
        "Owns(a,cat)",
        "Cat(cat)",
    ]
    draw, clashes = random.Random(0), 0
    for _ in range(80):
        formulas = [parse(draw.choice(["", "¬"]) + atom) for atom in draw.sample(atoms, 4)]
        label = check(formulas + MEANINGS).label
        assert check(formulas + bearing_on(formulas, MEANINGS)).label == label
        clashes += label == "inconsistent"
    assert clashes > 10
