import json

import pytest

from nl2fol import check, equivalent, parse, prove, render
from nl2fol.logic.formula import Atom, ForAll, Variable


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("∀x (Fx → ∃y Lxy)", "∀x (F(x) → ∃y L(x, y))"),
        ("∀x∃yLxy", "∀x ∃y L(x, y)"),
        ("∃xFx ∧ Ga", "∃x F(x) ∧ G(a)"),
        ("∃x Lxa → Rain", "∃x L(x, a) → Rain"),
        ("Fa ∧ Lab", "Fa ∧ Lab"),
        ("∀a (Person(a) → Rain)", '∀a (Person(a) → "Rain")'),
        ("∀xPos P(xPos)", "∀xPos P(xPos)"),
    ],
)
def test_reading(typed, printed):
    assert render(parse(typed)) == printed


def test_a_proposition_of_that_shape_reads_back():
    formula = ForAll((Variable("x"),), Atom("Fx"))
    assert parse(render(formula)) == formula


@pytest.mark.parametrize(
    ("premises", "conclusion", "label"),
    [
        (["∃x Fx"], "∀x Fx", "unknown"),
        (["Fa", "∀x (Fx → Gx)"], "Ga", "true"),
        (["Lab"], "∃x ∃y Lxy", "true"),
        (["∀x ∀y (Lxy → ¬Lyx)", "Lmn"], "Lnm", "false"),
        (["Wet", "∀x ∀y ¬W(x, y)"], "Wet", "true"),
        (["Snow", "∀x Fx"], "Snow ∧ Fb", "true"),
        (["Tom is a cat.", "Fa", "∀x (Fx → Gx)"], "Ga", "true"),
    ],
)
def test_across_a_problem(premises, conclusion, label):
    assert prove(premises, conclusion).label == label


def test_the_other_ways_in(cli):
    assert check(["Fa", "∀x ¬Fx"]).label == "inconsistent"
    assert equivalent("Fa", "∃x (x = a ∧ Fx)").label == "true"
    assert cli("prove", "Ga", stdin="Fa\n∀x (Fx → Gx)\n").out.startswith("true")
    problem = json.dumps({"premises": ["Fa", "∀x (Fx → Gx)"], "conclusion": "Ga"})
    assert cli("prove", "--batch", "-", stdin=f"{problem}\n").out == "true\n"
    lines = ["Cat(tom)"] * 1500 + ["Fa", "∀x Fx", "Cat(tom)"]
    assert cli("convert", "--to", "unicode", *lines).out.splitlines() == [
        *lines[:1500],
        "F(a)",
        "∀x F(x)",
        "Cat(tom)",
    ]
