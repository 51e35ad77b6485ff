import random

import pytest

from nl2fol.logic.description import NUM, SubClass
from nl2fol.logic.errors import Inexpressible, ParseError
from nl2fol.logic.names import name_from_words
from nl2fol.logic.notations import dket, dl, parse
from tests.logic.random_axioms import random_axiom

WORDS = [
    "bee",
    "long neck",
    "a",
    "t",
    "<UNK> of <UNK>",
    "DNA strand",
    "T-bone",
    "NUM",
    "2 d",
    "st. kitts",
    "r&d",
]


@pytest.mark.parametrize(
    ("text", "axiom"),
    [
        ("otter := mammal ^ E swim in . ( cold river )", "Otter ⊑ Mammal ⊓ ∃swimIn.ColdRiver"),
        ("panda := A chew . ( bamboo U root )", "Panda ⊑ ∀chew.(Bamboo ⊔ Root)"),
        ("hermit := ! E ( call ^ visit ) . ( T )", "Hermit ⊑ ¬∃(call ⊓ visit).⊤"),
        ("clerk := A ( file U shred ) . ( memo )", "Clerk ⊑ ∀(file ⊔ shred).Memo"),
        ("raft := >= 0 carry . ( goat ) ^ = NUM have . ( oar )", "Raft ⊑ ≥0 carry.Goat ⊓ =NUM have.Oar"),
        ("choir := ( <= NUM && > NUM ) hire . ( alto )", "Choir ⊑ (≤NUM ⊓ >NUM) hire.Alto"),
        ("choir := ( < 2 || >= 9 ) hire . ( alto )", "Choir ⊑ (<2 ⊔ ≥9) hire.Alto"),
        ("inn U pub := ( house U barn ) ^ ! home", "Inn ⊔ Pub ⊑ (House ⊔ Barn) ⊓ ¬Home"),
        ("round square := ! T", "RoundSquare ⊑ ⊥"),
    ],
)
def test_both_ways(text, axiom):
    assert dket.parse(text) == dl.parse(axiom)
    assert dket.render(dl.parse(axiom)) == text


def test_symbols_need_no_spaces():
    axiom = dket.parse("wolf:=!pet^>=2 hunt.(elk U deer)")
    assert dket.render(axiom) == "wolf := ! pet ^ >= 2 hunt . ( elk U deer )"


def test_a_first_order_class_axiom():
    assert dket.render(parse("∀x (HoneyBee(x) → Insect(x))")) == "honey bee := insect"


@pytest.mark.parametrize(
    ("text", "reason", "position"),
    [
        ("stool = NUM have leg . ( T )", "expected ':='", 6),
        ("stool := seat = NUM have leg . ( T )", "expected the end", 14),
        ("stool := seat ^ have leg . ( T )", "expected the end", 25),
        ("stool := E have . leg", "expected '('", 18),
        ("stool := E have . ( leg", "expected ')'", 23),
        ("stool := > have . ( leg )", "whole number", 9),
        ("stool := seat & thing", "unexpected '&'", 14),
        ("stool := seat ⊓ thing", "unexpected '⊓'", 14),
        ("stool := seat .", "expected the end", 14),
    ],
)
def test_faults(text, reason, position):
    with pytest.raises(ParseError) as caught:
        dket.parse(text)
    assert reason in caught.value.reason
    assert caught.value.position == position


def test_deep_nesting_is_refused():
    with pytest.raises(ParseError, match="deep"):
        dket.parse("a := " + "E r . ( " * 500)


@pytest.mark.parametrize("axiom", ["A ≡ B", "bee ⊑ Insect", 'A ⊑ "Vitamin A "', 'A ⊑ "B^c"', 'A ⊑ "B:=c"'])
def test_inexpressible(axiom):
    with pytest.raises(Inexpressible):
        dket.render(dl.parse(axiom))


def test_printing_then_parsing_is_the_identity():
    rng = random.Random(5)
    names = [name_from_words(words.split()) for words in WORDS]
    for _ in range(1000):
        axiom = random_axiom(rng, names, kinds=[SubClass], numbers=(0, 8, 120, NUM))
        assert dket.parse(dket.render(axiom)) == axiom
