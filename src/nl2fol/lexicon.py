"""English word classes, lemmas and inflections, from the tables that LemmInflect ships.

The tables are read directly: importing LemmInflect imports spaCy, which takes seconds.
"""

import gzip
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Literal

WordClass = Literal["noun", "verb", "adj", "adv", "aux"]


def _rows(table: str) -> list[list[str]]:
    package = find_spec("lemminflect")
    assert package and package.origin, "lemminflect is a dependency"
    path = Path(package.origin).with_name("resources") / table
    return [line.split(",") for line in gzip.decompress(path.read_bytes()).decode().splitlines()]


@cache
def _lemma_table() -> dict[str, dict[str, str]]:
    table: dict[str, dict[str, str]] = {}
    for word, word_class, spellings in _rows("lemma_lu.csv.gz"):
        table.setdefault(word, {})[word_class] = spellings
    return table


@cache
def _inflection_table() -> dict[tuple[str, str], list[str]]:
    return {(word, word_class): forms for word, word_class, *forms in _rows("infl_lu.csv.gz")}


def words() -> list[str]:
    """Every lower-case word form in the lexicon."""
    return [word for word in _lemma_table() if word.islower()]


def readings(word: str) -> dict[str, str]:
    """A word's classes, each with its possible lemmas joined by `/`. Empty for an unknown word."""
    return _lemma_table().get(word, {})


def lemma(word: str, word_class: WordClass) -> str:
    """The dictionary form of a lower-case word, or the word itself if it has no such reading."""
    return readings(word).get(word_class, word).partition("/")[0]


def third_person(verb: str) -> str | None:
    """`hang` gives `hangs`; None for anything but a verb's base form."""
    if verb == "be":
        return "is"
    forms = _inflection_table().get((verb, "verb"))
    return (forms[-1].partition("/")[0] or None) if forms else None
