"""The formula that each kind of sentence gets, and the kinds that are refused."""

from pathlib import Path
from random import Random

import pytest

from nl2fol import parse, prove
from nl2fol.logic.formula import free_variables

TABLE = [
    line.split("\t") for line in Path(__file__).with_name("convention.tsv").read_text("utf-8").splitlines()
]


@pytest.mark.parametrize(("sentence", "formula"), TABLE)
def test_formula(translate, sentence, formula):
    found = translate(sentence)
    assert (found.error or str(found.formula)) == formula


@pytest.mark.parametrize(
    ("sentence", "reason"),
    [
        ("Do cats purr?", "question"),
        ("Sit down.", "command"),
        ("Most birds fly.", '"most"'),
        ("Almost all birds fly.", '"almost all"'),
        ("Birds usually fly.", '"usually"'),
        ("Birds often sing.", '"often"'),
        ("Birds are not always loud.", '"not always"'),
        ("Ada is ¬tall.", "'¬' is not a word"),
        ("The heat is > 5.", "'>' is not a word"),
        ("Ada has two or three dogs.", "two or three"),
        ("At most one of Ada and Bo sings.", "at most one"),
        ("Ada sends tea to Bo and milk to Cy.", "who gets what"),
        ("She sings.", '"she"'),
        ("If all birds sing, they are happy.", '"they"'),
        ("If Ada and Bo sing, they dance.", '"they"'),
        ("The old dog", "whole English sentence"),
    ],
)
def test_refusal(translate, sentence, reason):
    found = translate(sentence)
    assert (found.formula, found.confidence) == (None, 0)
    assert reason in found.error


@pytest.mark.parametrize(
    ("premises", "conclusion", "label"),
    [
        (["Al owns Rex.", "Rex is a dog."], "Al owns a dog.", "true"),
        (["Al owns a dog.", "Dogs are pets."], "Al owns pets.", "true"),
        (["Al owns a pet.", "Dogs are pets."], "Al owns a dog.", "unknown"),
        (["Al wrote a book."], "A book was written by Al.", "true"),
        (["Al built Rome."], "Rome was built.", "true"),
        (["Al owns a red car."], "Al owns a car.", "true"),
        (["Al owns a fake gun."], "Al owns a gun.", "unknown"),
        (["Al is a former judge."], "Al is a judge.", "unknown"),
        (["Al is a good singer and a cook."], "Al is a good cook.", "unknown"),
        (["Al met Bo in Rome."], "Al met Bo.", "true"),
        (["Al sings loudly."], "Al sings.", "true"),
        (["Al nearly won."], "Al won.", "unknown"),
        (["Al wants to own a dog."], "There is a dog.", "unknown"),
        (["Al has four cats."], "Al has at most two cats.", "false"),
        (["Al must not smoke."], "Al may smoke.", "false"),
        (["Al may smoke."], "Al smokes.", "unknown"),
        (["Al wants a unicorn."], "There is a unicorn.", "unknown"),
        (["Al is a sea lion."], "Al is a lion.", "unknown"),
        (["Al is a chess player."], "Al is a player.", "true"),
        (["Al drives a car."], "Al drives his car.", "unknown"),
        (["Al drives his car."], "Al has a car.", "true"),
        (["Al swims."], "Al can swim.", "true"),
        (["Al can steal."], "Al steals.", "unknown"),
        (["Voters must be 18 or older.", "Al is a voter."], "Al must be at least 16.", "true"),
        (["Al is a non-smoker."], "Al is a smoker.", "false"),
    ],
)
def test_meanings_connect_names_and_add_nothing_else(premises, conclusion, label):
    assert prove(premises, conclusion).label == label


@pytest.mark.parametrize(
    "typed",
    [
        "Ada’s cat can’t swim",
        " Ada's  cat cannot swim. ",
        "Ada's cat can not swim!",
        "\ufeffAda's cat can't swim .",
    ],
)
def test_the_formula_does_not_depend_on_typing(translate, typed):
    assert translate(typed).formula == translate("Ada's cat cannot swim.").formula is not None


def test_a_damaged_sentence_gives_a_closed_formula_or_a_reason(translate):
    random, damaged = Random(0), []
    for sentence, _ in TABLE:
        words = sentence.split()
        words[random.randrange(len(words))] = random.choice(random.choice(TABLE)[0].split())
        damaged.append(" ".join(words))
    found = translate(damaged)
    assert all(each.formula or each.error for each in found)
    accepted = [each for each in found if each.formula]
    assert len(accepted) > 30
    for each in accepted:
        assert not any(map(free_variables, (each.formula, *each.meanings))), each.text
        assert str(parse(str(each.formula))) == str(each.formula)
