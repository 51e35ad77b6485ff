"""The grammar and the semantics, from tags that are given. No model runs here."""

from pathlib import Path
from random import Random

import pytest

from nl2fol import parse
from nl2fol.corpora.english import labelled
from nl2fol.english.interpretation import interpret
from nl2fol.english.markup import TAGS, plain_text, read_markup
from nl2fol.english.refusals import checked_words
from nl2fol.english.words import sentence_words
from nl2fol.logic.formula import free_variables
from nl2fol.reasoning import prove

TABLE = [
    line.split("\t") for line in Path(__file__).with_name("convention.tsv").read_text("utf-8").splitlines()
]


def reading(markup):
    checked_words(plain_text(markup))
    return interpret(*read_markup(markup))


@pytest.mark.parametrize(("markup", "formula"), TABLE)
def test_formula(markup, formula):
    assert str(reading(markup).formula) == formula


@pytest.mark.parametrize(
    ("markup", "reason"),
    [
        ("Do [n cats] [v purr]?", "question"),
        ("!command Sit down.", "command"),
        ("[a Most] [n birds] [v fly].", "'most'"),
        ("Almost all [n birds] [v fly].", "'almost all'"),
        ("[n Birds] [r usually] [v fly].", "'usually'"),
        ("[a Many] [n birds] [v sing].", "'many'"),
        ("[n Birds] [r often] [v sing].", "'often'"),
        ("A [n lot] of [n birds] [v sing].", "'lot'"),
        ("[n Birds] are not always [a loud].", "'not always'"),
        ("[m Ada] and [m Bo] [v like] each other.", "'each other'"),
        ("[m Ada] is [a ¬tall].", "'¬' is not a word"),
        ("The [n heat] is [n > 5].", "'>' is not a word"),
        ("[m Ada] [v walks] [r even] if it [v rains].", "'even if'"),
        ("[m Ada] [v has] two or three [n dogs].", "'two'"),
        ("At most one of [m Ada] and [m Bo] [v sings].", "cannot follow"),
        ("Only some [n birds] [v fly].", "cannot follow"),
        ("[n Guests] must not [v drink] and [v drive].", "only together"),
        ("[n Mammals] [v include] [n whales].", "'include'"),
        ("These [n apples] are [a red].", "which apples"),
        ("Two [n thirds] of [n students] [v passed].", "'third'"),
        ("[m Ada] does not [v like] some [n dogs].", "two ways"),
        ("[m Tom] and [m Ada] cannot both [v win].", "only together"),
        ("Nobody can be both a [n juror] and a [n witness].", "only together"),
        ("[m Ada] may not be both a [n juror] and a [n witness].", "only together"),
        ("She [v sings].", "'she'"),
        ("If all [n birds] [v sing], they are [a happy].", "pronoun"),
        ("If [m Ada] and [m Bo] [v sing], they [v dance].", "pronoun"),
        ("[m Ada] [v likes] [n tea if hot].", "hide 'if'"),
        ("[m Ada] is [a not tall].", "hide 'not'"),
        ("[m Ada] [v sings] because [m Bo] [v dances].", "'because'"),
        ("[m Ada] likes [n tea].", "'likes'|whole statement|'ada'"),
        ("The [a old] [n dog]", "whole statement"),
    ],
)
def test_refusal(markup, reason):
    with pytest.raises(ValueError, match=reason):
        reading(markup)


@pytest.mark.parametrize(
    ("premises", "conclusion", "label"),
    [
        (["[m Al] [v owns] [m Rex].", "[m Rex] is a [n dog]."], "[m Al] [v owns] a [n dog].", "true"),
        (["[m Al] [v owns] a [n dog].", "[n Dogs] are [n pets]."], "[m Al] [v owns] [n pets].", "true"),
        (["[m Al] [v owns] a [n pet].", "[n Dogs] are [n pets]."], "[m Al] [v owns] a [n dog].", "unknown"),
        (["[m Al] [v wrote] a [n book]."], "A [n book] was [a written] by [m Al].", "true"),
        (["[m Al] [v built] [m Rome]."], "[m Rome] was [a built].", "true"),
        (["[m Al] [v owns] a [a red] [n car]."], "[m Al] [v owns] a [n car].", "true"),
        (["[m Al] [v owns] a [a fake] [n gun]."], "[m Al] [v owns] a [n gun].", "unknown"),
        (["[m Al] is a [a former] [n judge]."], "[m Al] is a [n judge].", "unknown"),
        (["[m Al] is a [a good] [n singer] and a [n cook]."], "[m Al] is a [a good] [n cook].", "unknown"),
        (["[m Al] [v met] [m Bo] in [m Rome]."], "[m Al] [v met] [m Bo].", "true"),
        (["[m Al] [v sings] [r loudly]."], "[m Al] [v sings].", "true"),
        (["[m Al] [r nearly] [v won]."], "[m Al] [v won].", "unknown"),
        (["[m Al] [v wants] to [v own] a [n dog]."], "There is a [n dog].", "unknown"),
        (["[m Al] [v plays] [n chess].", "[n Chess] is a [n game]."], "[m Al] [v plays] a [n game].", "true"),
        (["[m Al] [v has] four [n cats]."], "[m Al] [v has] at most two [n cats].", "false"),
        (["[m Al] must not [v smoke]."], "[m Al] may [v smoke].", "false"),
        (["[m Al] may [v smoke]."], "[m Al] [v smokes].", "unknown"),
        (["[m Al] [v wants] a [n unicorn]."], "There is a [n unicorn].", "unknown"),
        (["[m Al] is a [n sea lion]."], "[m Al] is a [n lion].", "unknown"),
        (["[m Al] is a [n chess player]."], "[m Al] is a [n player].", "true"),
        (["[m Al] [v drives] a [n car]."], "[m Al] [v drives] his [n car].", "unknown"),
        (["[m Al] [v drives] his [n car]."], "[m Al] [v has] a [n car].", "true"),
        (["[m Al] [v swims]."], "[m Al] can [v swim].", "true"),
        (["[m Al] can [v steal]."], "[m Al] [v steals].", "unknown"),
        (["[m Al] is [m Bo]'s [n father].", "[m Bo]'s [n father] [v sings]."], "[m Al] [v sings].", "true"),
        (
            ["Nobody [v enters] without a [n pass].", "[m Al] [v enters]."],
            "[m Al] [v has] a [n pass].",
            "true",
        ),
        (["[m Al] is a [n non-smoker]."], "[m Al] is a [n smoker].", "false"),
    ],
)
def test_meanings_connect_names_and_add_nothing_else(premises, conclusion, label):
    *given, asked = map(reading, [*premises, conclusion])
    meanings = [meaning for each in (*given, asked) for meaning in each.meanings]
    assert prove([*(each.formula for each in given), *meanings], asked.formula).label == label


@pytest.mark.parametrize(
    "typed",
    [
        "Ada’s cat can’t swim",
        " Ada's  cat cannot swim. ",
        "Ada's cat can not swim!",
        "\ufeffAda's cat can't swim .",
    ],
)
def test_words_do_not_depend_on_typing(typed):
    assert sentence_words(typed) == ("Ada", "'s", "cat", "can", "not", "swim")


def test_too_long():
    assert len(sentence_words("word " * 80)) == 80
    with pytest.raises(ValueError, match="81 words; the limit is 80"):
        sentence_words("word " * 81)


@pytest.mark.parametrize("markup", ["[n dog barks.", "[q Dogs] bark.", "[n Dog]s bark."])
def test_malformed_markup(markup):
    with pytest.raises(ValueError, match=r"bracket|no tag"):
        read_markup(markup)


def test_any_tags_give_a_closed_formula_or_a_reason():
    random, formulas = Random(0), 0
    statements = [line for line in labelled("train") if not line.startswith("!")]
    for markup in random.sample(statements, 1500):
        words, tags = map(list, read_markup(markup))
        tags[random.randrange(len(tags))] = random.choice(TAGS)
        try:
            found = interpret(tuple(words), tuple(tags))
        except ValueError:
            continue
        formulas += 1
        assert not any(map(free_variables, (found.formula, *found.meanings)))
        assert str(parse(str(found.formula))) == str(found.formula)
    assert formulas > 100
