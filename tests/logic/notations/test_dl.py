import random

import pytest

from nl2fol.logic.description import NUM, Cardinality, Intersection, Named, Some, SubClass, first_order
from nl2fol.logic.errors import ParseError
from nl2fol.logic.limits import MAX_DEPTH, MAX_LENGTH, too_deep
from nl2fol.logic.notations import dl, render
from tests.logic.random_axioms import random_axiom

NAMES = [
    *[
        "Bee",
        "bee",
        "LiveIn",
        "Top",
        "top",
        "And",
        "SubClassOf",
        "NUM",
        "2D",
        "8",
        "_x",
        "X-ray",
        "Cow'sMilk",
    ],
    *[
        "Cow’sMilk",
        "Café",
        "Cafe\u0301",
        "ßa",
        "İz",
        "蜂",
        " DNA ",
        "St.Bernard",
        'a"b\\',
        "a\nb",
        "⊓",
        "“a”",
    ],
]


def test_the_tree():
    legs = Cardinality("=", 8, "Have", Named("Leg"))
    expected = SubClass(Named("Spider"), Intersection((Named("Arthropod"), legs)))
    assert dl.parse("Spider ⊑ Arthropod ⊓ =8 have.Leg") == expected
    assert dl.parse("Eel ⊑ ∃liveIn.Sea").right == Some("LiveIn", Named("Sea"))


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("Bee [= Insect & exists produce.Honey", "Bee ⊑ Insect ⊓ ∃produce.Honey"),
        ("Cow SubClassOf not Pet and forall eat.(Hay or Oat)", "Cow ⊑ ¬Pet ⊓ ∀eat.(Hay ⊔ Oat)"),
        ("A == >=2 r.top | <= 1 r.bottom", "A ≡ ≥2 r.⊤ ⊔ ≤1 r.⊥"),
        ("A⊑≥2r.B⊓C", "A ⊑ ≥2 r.B ⊓ C"),
        ("A ⊑ B ⊔ C ⊓ D", "A ⊑ B ⊔ (C ⊓ D)"),
        ("(A) ⊑ ((B ⊓ C) ⊓ D)", "A ⊑ (B ⊓ C) ⊓ D"),
        ("A ⊑ (>1 & <NUM) (r & s).B", "A ⊑ (>1 ⊓ <NUM) (r ⊓ s).B"),
        ("A ⊑ (>1 r.B ⊓ <3 r.B)", "A ⊑ >1 r.B ⊓ <3 r.B"),
        ("Cafe\u0301\xa0⊑ “St. Kitts” ⊓ Cow’sMilk \r", 'Café ⊑ "St. Kitts" ⊓ Cow\'sMilk'),
        ('"Bee" ⊑ ∃"Top".Top ⊓ ∃"LiveIn".Hive', 'Bee ⊑ ∃"Top".Top ⊓ ∃liveIn.Hive'),
    ],
)
def test_spellings(typed, printed):
    assert dl.render(dl.parse(typed)) == printed


def test_roles_that_differ_in_case_stay_apart():
    axiom = dl.parse("∃r.A ⊑ ∃R.A")
    assert (axiom.left.role, axiom.right.role) == ("R", "r")


@pytest.mark.parametrize(
    ("text", "reason", "position"),
    [
        ("", "expected a class", 0),
        ("Bee Insect", "expected '⊑'", 4),
        ("Bee ⊑ ", "expected a class", 5),
        ("Bee ⊑ (Insect", "expected ')'", 13),
        ("Bee ⊑ Insect ⊑ Animal", "expected the end", 13),
        ("Bee ⊑ ∃produce Honey", "expected '.'", 15),
        ("Bee ⊑ ∃.Honey", "expected a role", 7),
        ("Bee ⊑ ∃(a ⊔ b ⊓ c).C", "expected ')'", 14),
        ("Bee ⊑ ≥ have.Leg", "whole number", 6),
        ("Bee ⊑ ≥2.5 have.Leg", "expected a role", 8),
        ("Bee ⊑ ≥" + "9" * 5000 + " have.Leg", "digits", 6),
        ("Bee ⊑ {maya}", "unexpected '{'", 6),
        ('Bee ⊑ "Insect', "not closed", 6),
        ('Bee ⊑ ""', "empty", 6),
        ('Bee ⊑ "a\\q"', "escape", 6),
    ],
)
def test_faults(text, reason, position):
    with pytest.raises(ParseError) as caught:
        dl.parse(text)
    assert reason in caught.value.reason
    assert caught.value.position == position


@pytest.mark.parametrize("text", ["(" * 3000, "¬" * 3000 + "A", "∃r." * 33 + "A", "A ⊓ " * MAX_LENGTH + "A"])
def test_limits(text):
    with pytest.raises(ParseError, match=r"deep|long"):
        dl.parse(f"A ⊑ {text}")


@pytest.mark.parametrize("to", ["unicode", "dl", "dket", "owl", "turtle"])
@pytest.mark.parametrize("level", ["∃r.(B ⊓ ", "∀r.(B ⊔ ", "(A ⊔ B ⊓ ", "≥1 r.("])
def test_the_deepest_axiom_can_be_written(level, to):
    for depth in range(MAX_DEPTH, 0, -1):
        try:
            axiom = dl.parse(f"A ⊑ {level * depth}A{')' * depth}")
            break
        except ParseError:
            continue
    assert dl.parse(dl.render(axiom)) == axiom
    assert not too_deep(first_order(axiom))
    assert render(axiom, to)


def test_printing_then_parsing_is_the_identity():
    rng = random.Random(4)
    for _ in range(1000):
        axiom = random_axiom(rng, NAMES, numbers=(0, 8, 120, NUM))
        text = dl.render(axiom)
        assert dl.parse(text) == axiom
        assert text.isprintable()
