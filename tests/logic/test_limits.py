"""At a limit a formula works everywhere. Past it there is a reason, never a RecursionError."""

from contextlib import suppress

import pytest

from nl2fol import parse, render
from nl2fol.logic.description import Bound, Cardinality, CardinalityPair, Named, SubClass, Top
from nl2fol.logic.errors import Inexpressible, ParseError
from nl2fol.logic.formula import And, Atom, Not
from nl2fol.logic.limits import MAX_ARITY, MAX_COUNT, MAX_DEPTH, MAX_LENGTH, MAX_SIZE
from nl2fol.logic.notations import FORMATS, NOTATIONS

NESTINGS = {
    "¬": lambda n: "¬" * n + "A",
    "→": lambda n: "A→" * n + "A",
    "⊕": lambda n: "A⊕" * n + "A",
    "↔": lambda n: "A↔" * n + "A",
    "brackets": lambda n: "(" * n + "A" + ")" * n,
    "∧ and ∨": lambda n: "".join(f"A{'∧∨'[i % 2]}(" for i in range(n)) + "A" + ")" * n,
    "prefix": lambda n: "".join(f"{'∀∃'[i % 2]}x " for i in range(n)) + "P(x)",
    "scopes": lambda n: "".join(f"{'∀∃'[i % 2]}x(" for i in range(n)) + "P(x)" + ")" * n,
    "∃ and ∧": lambda n: "∃x(P(x)∧" * (n // 2) + "¬" * (n % 2) + "A" + ")" * (n // 2),
}
each_nesting = pytest.mark.parametrize("nested", NESTINGS.values(), ids=NESTINGS)


@each_nesting
def test_the_deepest_formula_is_read_and_written(nested):
    formula = parse(nested(MAX_DEPTH))
    assert parse(render(formula)) == formula
    assert all(render(formula, to) for to in ("tptp", "smtlib", "clingo", "latex"))
    for to in FORMATS:
        with suppress(Inexpressible):
            render(formula, to)


@each_nesting
@pytest.mark.parametrize("levels", [MAX_DEPTH + 1, 3000])
def test_a_deeper_one_is_refused(nested, levels):
    with pytest.raises(ParseError, match=f"deeper than the limit of {MAX_DEPTH}"):
        parse(nested(levels))


@pytest.mark.parametrize("to", FORMATS)
def test_a_deep_tree_built_in_python_is_refused(to):
    formula = Atom("A")
    for _ in range(5000):
        formula = Not(formula)
    with pytest.raises(Inexpressible):
        render(formula, to)


@pytest.mark.parametrize("notation", NOTATIONS)
def test_long_text_is_refused(notation):
    with pytest.raises(ParseError, match="longer than the limit of 20,000") as caught:
        parse("(" * 10_000_000, notation)
    assert len(str(caught.value)) < 300


def test_the_longest_text_is_read_and_written():
    assert render(parse("A" * MAX_LENGTH)) == "A" * MAX_LENGTH
    with pytest.raises(Inexpressible, match="longer than the limit"):
        render(Atom("A" * (MAX_LENGTH + 1)))


def test_a_long_number_is_refused():
    assert parse("∃≥999999999 x P(x)").number == 999_999_999
    with pytest.raises(ParseError, match="limit of 9 digits"):
        parse(f"∃≥{'9' * 5000} x P(x)")


@pytest.mark.parametrize("to", NOTATIONS)
def test_no_notation_writes_a_line_too_long_to_read(to):
    with pytest.raises(Inexpressible, match="longer than the limit of 20,000"):
        render(SubClass(Named("Bee"), Named("Bee" * (MAX_LENGTH // 3))), to)


@pytest.mark.parametrize("to", ["unicode", "dl", "dket"])
@pytest.mark.parametrize(
    "counting",
    [
        lambda number: Cardinality("≥", number, "Have", Top()),
        lambda number: CardinalityPair(Bound("≥", 1), "and", Bound("≤", number), "Have", Top()),
    ],
    ids=["one bound", "two bounds"],
)
def test_no_notation_writes_a_number_too_long_to_read(counting, to):
    text = render(SubClass(Named("Brain"), counting(999_999_999)), to)
    assert "999999999" in render(parse(text, to))
    with pytest.raises(Inexpressible, match="limit of 9 digits"):
        render(SubClass(Named("Brain"), counting(10**9)), to)


@pytest.mark.parametrize("to", ["tptp", "smtlib"])
def test_counting(to):
    assert render(parse(f"∃={MAX_COUNT} x P(x)"), to)
    with pytest.raises(Inexpressible, match="limit of 100 for counting"):
        render(parse(f"∃={MAX_COUNT + 1} x P(x)"), to)
    with pytest.raises(Inexpressible, match="larger than the limit"):
        render(parse(" ∧ ".join(["∃=100 x P(x)"] * 11)), to)


def test_a_wide_tree_is_refused():
    with pytest.raises(Inexpressible, match="larger than the limit"):
        render(And((Atom("A"),) * MAX_SIZE), "tptp")


def test_clauses_do_not_multiply_out():
    choices = " ∨ ".join(f"(A{n} ∧ B{n})" for n in range(50))
    chain = " ↔ ".join(f"A{n}" for n in range(50))
    assert all(render(parse(text), "clingo").count("\n") < 1000 for text in (choices, chain))


@pytest.mark.parametrize("to", ["prolog", "clingo"])
def test_arity(to):
    assert render(parse(f"P({'a,' * (MAX_ARITY - 1)}a)"), to)
    with pytest.raises(Inexpressible, match="limit of 1,000 arguments"):
        render(parse(f"P({'a,' * MAX_ARITY}a)"), to)
