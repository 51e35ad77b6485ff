"""Entailment pairs in fours, in which each premise and each hypothesis has each label once."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from nl2fol.studies.connectives.data.language import Language, drawn
from nl2fol.studies.connectives.data.prefix import Prefix, renamed

PAIRS = {"train": 100_000, "validation": 5000}
_POOL = 4000  # formulas drawn at a time
_TRIES = 10_000
_FOURS_A_POOL = 250


class Pair(NamedTuple):
    premise: Prefix
    hypothesis: Prefix
    entails: bool


Predict = Callable[[Sequence[Pair]], list[bool]]
Four = tuple[Prefix, Prefix, Prefix, Prefix]
"""Premise, hypothesis, premise, hypothesis. Each premise entails its own hypothesis and not the other."""


def accuracy(predict: Predict, labelled: Sequence[Pair]) -> float:
    right = sum(answer == pair.entails for answer, pair in zip(predict(labelled), labelled, strict=True))
    return right / len(labelled)


def crossed(four: Four) -> list[Pair]:
    a, b, c, d = four
    return [Pair(a, b, True), Pair(c, d, True), Pair(a, d, False), Pair(c, b, False)]


def pairs(count: int, seed: str, language: Language) -> list[Pair]:
    """`count` is a multiple of four."""
    random = Random(f"pairs {seed}")
    source = fours(language, random)
    return [pair for _ in range(count // 4) for pair in named(next(source), language, random)]


def named(four: Four, language: Language, random: Random) -> list[Pair]:
    names = language.vocabulary(language.variables, random)
    a, b, c, d = (renamed(each, names) for each in four)
    return crossed((a, b, c, d))


def fours(language: Language, random: Random) -> Iterator[Four]:
    """Endless, over the symbols from 0. As for sentences, each number of variables is as likely."""
    sources = [_fours(language, count, random) for count in range(1, language.variables + 1)]
    while True:
        yield next(random.choice(sources))


def _fours(language: Language, variables: int, random: Random) -> Iterator[Four]:
    """Few random fours fit, so thousands are tried at once on the truth tables of a pool."""
    while True:
        shapes, tables = zip(*(drawn(language, variables, random) for _ in range(_POOL)), strict=True)
        bits = np.array(tables, np.uint64)
        found: list[list[int]] = []
        while len(found) < _FOURS_A_POOL:
            tries = np.frombuffer(random.randbytes(16 * _TRIES), "<u4").reshape(-1, 4) % _POOL
            a, b, c, d = bits[tries].T
            found += tries[(a & ~b == 0) & (c & ~d == 0) & (a & ~d != 0) & (c & ~b != 0)].tolist()
        for i, j, k, m in found[:_FOURS_A_POOL]:
            yield shapes[i], shapes[j], shapes[k], shapes[m]
