"""Pairs for the slides' question of how many symbols a model needs before it ignores their names."""

from collections.abc import Iterator
from itertools import islice
from random import Random
from zlib import crc32

from nl2fol.studies.connectives.data.entailments import Four, Pair, fours, named
from nl2fol.studies.connectives.data.language import Language
from nl2fol.studies.connectives.data.prefix import Prefix, canonical, renamed

NOVEL_SYMBOLS = 1000
_PATTERNS = 25_000  # fours drawn; more rows than that repeat them with other symbols


def held_out(premise: Prefix) -> bool:
    """True of a fifth of all premises, whatever their symbols."""
    return crc32(repr(canonical(premise)).encode()) % 5 == 0


def splits(train_rows: int, test_rows: int, symbols: int) -> dict[str, list[Pair]]:
    """Short pairs. `known` and `novel` have the same held-out patterns, `novel` with untrained symbols."""
    language, random = Language(symbols, connectives=3, variables=3), Random("held out")

    def patterns(testing: bool) -> Iterator[Four]:
        return (each for each in fours(language, random) if held_out(each[0]) == held_out(each[2]) == testing)

    tested = list(islice(patterns(True), test_rows // 4))
    trained = list(islice(patterns(False), min(train_rows // 4, _PATTERNS)))
    train = [p for at in range(train_rows // 4) for p in named(trained[at % len(trained)], language, random)]
    unused, novel = range(symbols, symbols + NOVEL_SYMBOLS), Language(NOVEL_SYMBOLS, variables=3)
    return {
        "train": train,
        "known": [pair for four in tested for pair in named(four, language, random)],
        "novel": [
            Pair(renamed(premise, unused), renamed(hypothesis, unused), entails)
            for four in tested
            for premise, hypothesis, entails in named(four, novel, random)
        ],
    }
