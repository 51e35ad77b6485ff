import random
import re
from fractions import Fraction

import pytest

from nl2fol import parse, render
from nl2fol.logic.errors import Inexpressible, ParseError
from nl2fol.logic.formula import (
    Arithmetic,
    Atom,
    Compare,
    Constant,
    Equal,
    Function,
    Not,
    Number,
    Variable,
    for_all,
    substitute,
)
from nl2fol.logic.limits import MAX_TERM_DEPTH
from tests.logic.random_formulas import ODD_NAMES

ann, x, y = Constant("ann"), Variable("x"), Variable("y")
age = Function("age", (ann,))


def number(value):
    return Number(Fraction(value))


@pytest.mark.parametrize(
    ("text", "tree"),
    [
        ("age(ann) >= 18", Compare("≥", age, number(18))),
        ("age(ann) = 0.05", Equal(age, number("1/20"))),
        ("-5 < age(ann)", Compare("<", number(-5), age)),
        ("age(ann) ≠ 1/3", Not(Equal(age, number("1/3")))),
        ("x < y / 2/3", Compare("<", x, Arithmetic("/", Arithmetic("/", y, number(2)), number(3)))),
        ("(x + 1) * 2 > y", Compare(">", Arithmetic("×", Arithmetic("+", x, number(1)), number(2)), y)),
        ("x - 1 - y < 0", Compare("<", Arithmetic("-", Arithmetic("-", x, number(1)), y), number(0))),
        ("Old(father(ann))", Atom("Old", (Function("father", (ann,)),))),
        ("DivisibleBy(x, 2)", Atom("DivisibleBy", (x, Constant("2")))),
        ("17(ann)", Atom("17", (ann,))),
        ("-1 = 2", Not(Equal(Constant("1"), Constant("2")))),
    ],
)
def test_the_tree(text, tree):
    assert parse(text) == tree


@pytest.mark.parametrize(
    "text",
    [
        "∀x (age(x) ≥ 18 → Adult(x))",
        "∃x (Paid(ann, x) ∧ dollars(x) > 30000)",
        "height(ann) = height(bob) + 0.05",
        "¬(age(w, x) < 2 × (1 - 1/3))",
    ],
)
def test_printing(text):
    assert render(parse(text)) == text


@pytest.mark.parametrize(
    ("marked", "reason"),
    [
        ("‸x-1 > 3", "put spaces around"),
        ("‸x+1 > 3", "put spaces around"),
        ("f(‸x-1) > 3", "put spaces around"),
        ("1 < x ‸< 3", "do not chain"),
        ("mass(a) > ‸2kg", "no unit"),
        ("y > ‸2(x + 1)", "write × to multiply"),
        ("‸-age(ann) > 3", "may be 'not' or a minus"),
        ("age(ann) >‸", "found the end"),
        ("x + 1 ‸∧ a = b", "expected a comparison"),
        ("‸0 < " + "1 + " * 3000 + "1", "nested deeper"),
    ],
    ids=lambda text: text[:20],
)
def test_faults(marked, reason):
    with pytest.raises(ParseError, match=re.escape(reason)) as caught:
        parse(marked.replace("‸", ""))
    assert caught.value.position == marked.index("‸")


def test_the_depth_of_terms_is_bounded():
    deepest = parse(f"P({'f(' * MAX_TERM_DEPTH}a{')' * MAX_TERM_DEPTH})")
    assert parse(render(deepest)) == deepest
    with pytest.raises(Inexpressible, match="nested deeper"):
        render(Atom("P", (Function("f", (Function("f", deepest.terms),)),)))
    with pytest.raises(ParseError, match="nested deeper"):
        parse(f"P({'f(' * 3000}a{')' * 3001}")


def random_term(rng, names, depth):
    kind = rng.randrange(5 if depth else 3)
    if kind < 2:
        return (Variable, Constant)[kind](rng.choice(names))
    if kind == 2:
        return Number(Fraction(rng.randint(-20, 20), rng.choice([1, 1, 3, 8])))
    terms = [random_term(rng, names, depth - 1) for _ in range(2)]
    return Arithmetic(rng.choice("+-×/"), *terms) if kind == 3 else Function(rng.choice(names), tuple(terms))


def test_printing_then_parsing_is_the_identity_and_damage_is_read_or_refused():
    rng = random.Random(0)
    for _ in range(2000):
        names = ["x", *rng.sample(ODD_NAMES, 3)]
        terms = [random_term(rng, names, rng.randrange(3)) for _ in range(2)]
        formula = rng.choice([Atom("P", tuple(terms)), Equal(*terms), Compare(rng.choice("<≤>≥"), *terms)])
        formula = for_all([x] * rng.randrange(2), rng.choice([formula, Not(formula)]))
        text = render(formula)
        assert parse(text) == formula, text
        at = rng.randrange(len(text))
        text = text[:at] + rng.choice(["", *"()+-/=<,2 "]) + text[at + rng.choice([0, 1, 99]) :]
        try:
            damaged = parse(text)
        except ParseError:
            continue
        assert parse(render(damaged)) == damaged, text


def test_substitution_respects_quantifiers():
    formula = parse("age(x) > 1 ∧ ∃y R(x, y) ∧ ∀x P(x)")
    assert str(substitute(formula, {x: y})) == "age(y) > 1 ∧ ∃y1 R(y, y1) ∧ ∀x P(x)"
