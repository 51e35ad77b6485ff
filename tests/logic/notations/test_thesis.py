import random

import pytest

from nl2fol import parse, render
from nl2fol.logic.errors import Inexpressible, ParseError
from nl2fol.logic.formula import Atom, Implies, Variable, conjunction, exists, for_all
from nl2fol.logic.names import name_from_words, words_of_name
from tests.logic.random_formulas import ODD_NAMES

WORDS = ["to", "hang", "a", "e", "A", "E", "&", "->", "2", "'s", "x", "PersonX", "___", "é", "ß", "猫", ","]


@pytest.mark.parametrize(
    ("text", "formula"),
    [
        (
            "A x z ( ( person (x) & hums (x,z) & tune (z) ) -> E a ( to sing (x,a) & song (a) ) )",
            "∀x ∀z (Person(x) ∧ Hums(x, z) ∧ Tune(z) → ∃a (ToSing(x, a) ∧ Song(a)))",
        ),
        ("A x ( ( person (x) ) -> sleepy (x) )", "∀x (Person(x) → Sleepy(x))"),
        ("person (x) -> wait 2 hours (x)", "Person(x) → Wait_2Hours(x)"),
        ("E a ( kite (a) )", "∃a Kite(a)"),
    ],
)
def test_both_ways(text, formula):
    assert parse(text, "thesis") == parse(formula)
    assert render(parse(formula), "thesis") == text


@pytest.mark.parametrize(
    ("marked", "wanted"),
    [
        ("‸", "a predicate"),
        ("person (x) & ‸& tall (x)", "a predicate"),
        ("person (‸)", "a variable"),
        ("person (x‸", r"'\)'"),
        ("A x ( ( person (x) ) ‸tall (x) )", "'->'"),
        ("person (x) ‸)", "the end of the rule"),
    ],
)
def test_faults(marked, wanted):
    with pytest.raises(ParseError, match=f"expected {wanted}") as caught:
        parse(marked.replace("‸", ""), "thesis")
    assert caught.value.position == marked.index("‸")


@pytest.mark.parametrize(
    ("formula", "reason"),
    [
        ("∀x (Cat(x) → ¬Dog(x))", "only rules made of atoms"),
        ("∀x (Cat(x) ∨ Dog(x))", "only rules made of atoms"),
        ("Cat(tom)", "no constants"),
        ("Rain", "no atoms without arguments"),
        ("cat(x)", "cannot spell 'cat'"),
        ("Cat(?é)", "cannot spell the variable"),
    ],
)
def test_inexpressible(formula, reason):
    with pytest.raises(Inexpressible, match=reason):
        render(parse(formula), "thesis")


def test_words_and_names_map_one_to_one():
    rng = random.Random(0)
    for _ in range(2000):
        words = tuple(rng.choices(WORDS, k=rng.randint(1, 4)))
        assert words_of_name(name_from_words(words)) == words


def test_printing_then_parsing_is_the_identity():
    rng = random.Random(1)

    def variables(least):
        return [Variable(name) for name in rng.sample(["x", "y", "a", "A", "E", "x2"], rng.randint(least, 2))]

    def name():
        if rng.random() < 0.1:
            return rng.choice(ODD_NAMES)
        return name_from_words(rng.choices(WORDS, k=rng.randint(1, 3)))

    def atoms():
        return conjunction([Atom(name(), tuple(variables(1))) for _ in range(rng.randint(1, 2))])

    written = 0
    for _ in range(3000):
        head = exists(variables(0), atoms())
        rule = rng.choice([head, for_all(variables(0), Implies(atoms(), head))])
        try:
            text = render(rule, "thesis")
        except Inexpressible as error:
            assert "cannot spell" in str(error)
        else:
            assert parse(text, "thesis") == rule, text
            written += 1
    assert written > 1000
