"""English word classes, lemmas and inflections, from the tables that LemmInflect ships.

The tables are read directly: importing LemmInflect imports spaCy, which takes seconds.
"""

import gzip
import re
from bisect import bisect_left
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Literal

WordClass = Literal["noun", "verb", "adj", "adv", "aux"]


class _Table:
    """Lines of `word,class,forms...`. Each is split only when asked for, so that commands start soon."""

    def __init__(self, name: str) -> None:
        package = find_spec("lemminflect")
        assert package and package.origin, "lemminflect is a dependency"
        path = Path(package.origin).with_name("resources") / f"{name}_lu.csv.gz"
        self._lines = gzip.decompress(path.read_bytes()).decode().splitlines()
        self._sorted = sorted(self._lines)

    def __iter__(self) -> Iterator[list[str]]:
        return (line.split(",") for line in self._lines)

    def rows_of(self, word: str) -> list[list[str]]:
        first, end = bisect_left(self._sorted, f"{word},"), bisect_left(self._sorted, f"{word}-")  # , then -
        return [row for line in self._sorted[first:end] if (row := line.split(","))[0] == word]


_table = cache(_Table)


@lru_cache(maxsize=1 << 16)
def _forms(word: str) -> dict[str, list[str]]:
    """The inflections of a dictionary form, for each of its classes."""
    return {word_class: forms for _, word_class, *forms in _table("infl").rows_of(word)}


def words() -> list[str]:
    """Every lower-case word form in the lexicon."""
    return [*dict.fromkeys(row[0] for row in _table("lemma") if row[0].islower())]


@lru_cache(maxsize=1 << 16)
def readings(word: str) -> dict[str, str]:
    """A word's classes, each with its possible lemmas joined by `/`. Empty for an unknown word."""
    return {word_class: spellings for _, word_class, spellings in _table("lemma").rows_of(word)}


def lemma(word: str, word_class: WordClass) -> str:
    """The dictionary form of a lower-case word, or the word itself if it has no such reading."""
    return readings(word).get(word_class, word).partition("/")[0]


def third_person(verb: str) -> str | None:
    """`hang` gives `hangs`; None for anything but a verb's base form."""
    if verb == "be":
        return "is"
    forms = _forms(verb).get("verb")
    return (forms[-1].partition("/")[0] or None) if forms else None


def lemmas(word_class: WordClass) -> list[str]:
    """Every lower-case dictionary form of a word class."""
    return [*dict.fromkeys(row[0] for row in _table("infl") if row[1] == word_class and row[0].islower())]


def _inflections(word: str, word_class: WordClass, column: int) -> list[str]:
    forms = _forms(word).get(word_class, [])
    return forms[column].split("/") if column < len(forms) and forms[column] else []


def past_tense(verb: str) -> str | None:
    """`eat` gives `ate`; None for anything but a verb's base form."""
    return next(iter(_inflections(verb, "verb", 0)), None)


def past_participle(verb: str) -> str | None:
    """`eat` gives `eaten`; None for anything but a verb's base form."""
    return next(iter(_inflections(verb, "verb", 1)), past_tense(verb))


def present_participle(verb: str) -> str | None:
    """`cut` gives `cutting`; None for anything but a verb's base form."""
    return next(iter(_inflections(verb, "verb", 2)), None)


def with_s(word: str) -> str:
    """The regular plural or third person: `cells`, `boxes`, `bodies`."""
    if word.endswith(("s", "x", "z", "ch", "sh")):
        return word + "es"
    return word[:-1] + "ies" if re.search("[^aeiou]y$", word) else word + "s"


def _without_s(word: str) -> str:
    if len(word) < 4 or not re.search("[^isu'’]s$", word) or word.endswith("ics"):
        return word
    if re.search("..[^aeiou]ies$", word):
        return word[:-3] + "y"
    return word[:-2] if word.endswith(("sses", "xes", "ches", "shes", "zzes")) else word[:-1]


def plural(noun: str) -> str:
    """`leaf` gives `leaves`. A noun that the lexicon lacks gets the regular ending."""
    return next(iter(_inflections(noun, "noun", 0)), None) or with_s(noun)


# Where the lexicon's first lemma is not the usual one.
_SINGULARS = {"people": "person", "leaves": "leaf", "axes": "axis", "data": "data", "dice": "dice"}


@lru_cache(maxsize=1 << 16)
def singular(word: str) -> str:
    """The singular of a lower-case noun. Unlike `lemma`, it reads unknown plurals and keeps the spelling."""
    if word in _SINGULARS:
        return _SINGULARS[word]
    if nouns := readings(word).get("noun"):
        candidates = filter(str.islower, nouns.split("/"))
        return next((noun for noun in candidates if word in _inflections(noun, "noun", 0)), word)
    front, hyphen, last = word.rpartition("-")
    if hyphen and last:
        return front + hyphen + singular(last)
    if word.capitalize() in readings(word.capitalize()).get("noun", "").split("/"):
        return word  # a proper name, such as Wales
    return word[:-1] if word.endswith("ae") else _without_s(word)


@lru_cache(maxsize=1 << 16)
def base_verb(word: str) -> str:
    """The base form of a lower-case verb. Unlike `lemma`, it reads unknown `-s` forms and keeps `lay`."""
    if verbs := readings(word).get("verb"):
        return word if "verb" in _forms(word) else verbs.partition("/")[0]
    return _without_s(word)


@cache
def number_words() -> dict[str, int]:
    """The numbers that English writes as one word, `twenty-four` included."""
    small = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
    names = f"{small} sixteen seventeen eighteen nineteen".split()
    for tens in ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"):
        names += [tens, *(f"{tens}-{unit}" for unit in names[1:10])]
    return {name: value for value, name in enumerate(names)} | {"hundred": 100, "thousand": 1000}


def number_of(token: str) -> int | None:
    """The whole number that a lower-case token stands for: `8`, `eight`, `twenty-four`."""
    return int(token) if re.fullmatch("[0-9]{1,18}", token) else number_words().get(token)
