import random

import pytest

from nl2fol import render
from nl2fol.documents import bare_formula, bare_sentence
from tests.logic.random_formulas import ODD_NAMES, random_formula

MARKS = ["• ", "•", "\uf0b7\t", "* ", "– ", "1. ", "12)\t", "(3) ", "[4] ", "1.2. "]


@pytest.mark.parametrize("mark", [*MARKS, "- ", "+ ", "a) ", "(B) ", "b. ", "iv. ", "\u200b"])
def test_a_sentence_in_a_list(mark):
    assert bare_sentence(f" {mark}Bees fly. ") == bare_sentence(f"{mark}“Bees fly.”") == "Bees fly."
    assert bare_sentence(f'"{mark}Bees fly."') == "Bees fly."


@pytest.mark.parametrize(
    "sentence",
    [
        "1.5 litres is a lot.",
        "3 bees fly.",
        "-1 is odd.",
        "E. Coli is a germ.",
        "e. coli is a germ.",
        '"A" is "B"',
    ],
)
def test_a_sentence_keeps_what_is_its_own(sentence):
    assert bare_sentence(sentence) == sentence


@pytest.mark.parametrize("mark", MARKS)
@pytest.mark.parametrize("formula", ["¬Likes(ann, bo)", "Bee ⊑ Insect"])
def test_a_formula_in_a_list(mark, formula):
    assert bare_formula(mark + formula) == bare_formula(f'{mark}"{formula}"') == formula


@pytest.mark.parametrize("formula", ["- Rain", "(1) ∧ Rain", "(1) xor Rain", '"heavy rain"', '"a"("b")'])
def test_a_formula_keeps_what_is_its_own(formula):
    assert bare_formula(formula) == formula


def test_a_printed_formula_is_left_alone():
    rng = random.Random(0)
    for _ in range(1000):
        text = render(
            random_formula(rng, [name for name in ODD_NAMES if "halt(" not in name], rng.randrange(3))
        )
        assert bare_formula(text) == text
