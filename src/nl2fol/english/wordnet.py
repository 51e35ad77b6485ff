"""What WordNet knows of a word: its topic, a few traits, and its opposite.

`scripts/wordnet_table.py` builds the table. WordNet's licence is in wordnet_licence.txt.
"""

import gzip
from bisect import bisect_left
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

WordClass = Literal["n", "v", "a", "r", "g"]
"""Noun, verb, adjective, adverb; and `g` for the rows that give a name's gender."""
TABLE = Path(__file__).with_name("wordnet.tsv.gz")

PERSON, MAY_BE_PERSON, ANIMAL, PROPER = "p", "q", "a", "n"
IDIOM = "i"
"""Of a compound that is no kind of its last word: a sea cucumber."""
RELATIONAL, UNREAL = "r", "u"
"""Of an adjective that names a kind (electric); of one that takes its noun back (bogus)."""
INTRANSITIVE = "t"

# Topics, by WordNet's own numbers.
ACT, ATTRIBUTE, GROUP, PLACE, POSSESSION, QUANTITY, RELATION, TIME = 4, 7, 14, 15, 21, 23, 24, 28
KNOWLEDGE, EVENT, PEOPLE, PROCESS, STATE = 9, 11, 18, 22, 26
BODY, THINKING, CONTACT, CREATION = 29, 31, 35, 36
MOTION, PERCEPTION, GETTING, WEATHER = 38, 39, 40, 43


class Entry(NamedTuple):
    topic: int = -1
    """Of the first sense; -1 for a word that WordNet lacks."""
    traits: str = ""
    opposite: str = ""


@cache
def _table(path: Path) -> bytes:
    return gzip.decompress(path.read_bytes())


def row(path: Path, *first: str) -> list[str]:
    """The other cells of the row that starts so. The sorted rows are searched without being split."""
    table, key = _table(path), "".join(f"{cell}\t" for cell in first).encode(errors="replace")

    def row_at(offset: int) -> bytes:
        start = table.rfind(b"\n", 0, offset) + 1
        return table[start : table.index(b"\n", start)]

    found = row_at(bisect_left(range(len(table) - 1), key, key=row_at))
    return found[len(key) :].decode().split("\t") if found.startswith(key) else []


@lru_cache(maxsize=1 << 16)
def entry(word: str, word_class: WordClass) -> Entry:
    """The word is a lower-case dictionary form."""
    cells = row(TABLE, word, word_class)
    return Entry(int(cells[0]), *cells[1:]) if cells else Entry()


def gender(name: str) -> str:
    """`he`, `she` or nothing: which way a first name leans."""
    return entry(name, "g").traits


def knows(word: str, word_class: WordClass) -> bool:
    return entry(word, word_class).topic >= 0


def has(word: str, word_class: WordClass, trait: str) -> bool:
    return trait in entry(word, word_class).traits
