"""Reading WordNet's own database files. Only training and the building of the lexicon need them."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from nl2fol.machine import Unavailable

CLASSES = ("noun", "verb", "adj", "adv")


class Synset(NamedTuple):
    key: str
    """The class's letter and the offset, as pointers name it."""
    topic: int
    """The lexicographer's file, such as 18 for people."""
    words: list[str]
    pointers: list[tuple[str, str, int, int]]
    """Each has a symbol, a synset's key, and the numbers of the words here and there; 0 for all."""
    gloss: str


def folder() -> Path:
    found = Path(os.environ.get("WNSEARCHDIR") or "/usr/share/wordnet")
    if not (found / "data.noun").is_file():
        raise Unavailable("this needs WordNet 3.0: install wordnet-base, or name its folder in WNSEARCHDIR")
    return found


def lines(name: str) -> Iterator[str]:
    return (line for line in (folder() / name).read_text("utf-8").splitlines() if line[0] != " ")


def synsets(word_class: str) -> Iterator[Synset]:
    for line in lines(f"data.{word_class}"):
        fields, _, gloss = line.partition("| ")
        offset, topic, letter, count, *rest = fields.split()
        words, rest = rest[: 2 * int(count, 16) : 2], rest[2 * int(count, 16) :]
        pointers = [
            (symbol, kind.replace("s", "a") + target, int(ends[:2], 16), int(ends[2:], 16))
            for symbol, target, kind, ends in (rest[at : at + 4] for at in range(1, 4 * int(rest[0]), 4))
        ]
        words = [word.partition("(")[0].replace("_", " ") for word in words]
        yield Synset(letter.replace("s", "a") + offset, int(topic), words, pointers, gloss.strip())
