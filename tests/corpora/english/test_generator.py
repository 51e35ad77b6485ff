import os
import re
import subprocess
import sys
from itertools import islice
from random import Random
from statistics import mean

import pytest

from nl2fol.corpora.english.generator import sentences
from nl2fol.corpora.english.generator.spelling import finished
from nl2fol.corpora.english.generator.vocabulary import vocabulary
from nl2fol.english.interpretation import interpret
from nl2fol.english.markup import TAGS, plain_text, read_markup

SEEN = (
    "Every [n cartographer] who [v squints] at a [n sextant] is [a wary] of [n fog].",
    "The [m Grand Zebra Hotel] [v polishes] [a gleaming] [n doorknobs].",
    "[n Otters] [v gnaw] [n kelp] [r greedily].",
)


@pytest.fixture(scope="module")
def lines():
    return list(islice(sentences(Random(0), SEEN), 10_000))


def test_the_stream_does_not_depend_on_the_hash_seed(lines):
    program = (
        "from nl2fol.corpora.english.generator import sentences; import itertools, random;"
        f"print(ascii(list(itertools.islice(sentences(random.Random(0), {SEEN!r}), 500))))"
    )
    for seed in "12":
        environment = os.environ | {"PYTHONHASHSEED": seed}
        printed = subprocess.check_output([sys.executable, "-c", program], env=environment, text=True)
        assert printed.strip() == ascii(lines[:500])


def test_every_line_is_markup_and_the_tags_are_covered(lines):
    used = {tag for line in lines for tag in read_markup(line)[1]}
    assert used >= {tag for tag in TAGS if "|" not in tag} - {"[!language]"}
    assert not [line for line in lines if re.search(r"[<>{}@|_?]|None\]", line)]


def test_lengths_and_the_share_of_non_statements(lines):
    lengths = [len(plain_text(line).split()) for line in lines]
    assert 12 < mean(lengths) < 14
    assert 0.3 < mean(length <= 7 for length in lengths) < 0.38
    assert 55 <= max(lengths) <= 60
    assert 0.03 < mean(line.startswith("!") for line in lines) < 0.05


def test_the_grammar_accepts_the_statements(lines):
    def accepted(line):
        try:
            return bool(interpret(*read_markup(line)))
        except ValueError:
            return False

    assert mean(accepted(line) for line in lines[:1500] if not line.startswith("!")) >= 0.97


def test_verbs_agree_with_simple_subjects(lines):
    wrong = re.compile(
        r"^(Every \[n [^\]]+\] (are|do|have)|All \[n [^\]]+\] (is|does|has))\b|\b[Tt]hey (is|does)\b"
    )
    assert not [line for line in lines if wrong.search(line) and not line.startswith("!")]


@pytest.mark.parametrize(
    ("kind", "entry"),
    [
        ("person", "cartographer"),
        ("noun", "doorknob"),
        ("noun", "otter"),
        ("mass", "kelp"),
        ("prepositional", "squint at"),
        ("transitive", "polish"),
        ("deed", "gnaw: [n kelp] [r greedily]"),
        ("relational", "wary of"),
        ("adjective", "gleaming"),
        ("adverb", "greedily"),
        ("name", "the Grand Zebra Hotel"),
    ],
)
def test_words_are_harvested_with_their_use(kind, entry):
    assert entry in vocabulary(SEEN)[kind][-1]


def test_harvested_words_are_drawn(lines):
    assert any("the [m Grand Zebra Hotel]" in line for line in lines)


@pytest.mark.parametrize(
    ("drawn", "expected"),
    [
        ("[e @]  [n owl] , @ [n unit]", "[e An] [n owl], a [n unit]"),
        ("@ [a honest] [n man]", "An [a honest] [n man]"),
        ("@ [a unimportant] [n day]", "An [a unimportant] [n day]"),
        ("@ [a European] [n city]", "A [a European] [n city]"),
        ("[m iPod] is @ [n MRI scanner]", "[m iPod] is an [n MRI scanner]"),
    ],
)
def test_articles_and_capitals(drawn, expected):
    assert finished(drawn) == expected
