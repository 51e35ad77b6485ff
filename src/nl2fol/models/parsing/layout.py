"""What the parser reads and writes. Training and inference share it.

A word is its first word piece, and its letter case is that piece's token type. The classifier gives each
word one row of numbers, cut into the slices below. The first row, that of `[CLS]`, stands for the root.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np
from tokenizers import Tokenizer

from nl2fol.english.closed_words import SHOUTED
from nl2fol.english.parse import KINDS, LABELS, NAME_MARKS, TAGS
from nl2fol.english.words import MAX_TOKENS

CASES = UNTOLD, LOWER, CAPITAL, UPPER, MIXED = range(5)
_STEPS = np.array([1, 2, 3, 4, 6, 9, 14])
_OFFSETS = np.arange(MAX_TOKENS + 1)[None, :] - np.arange(MAX_TOKENS + 1)[:, None]
DISTANCES = np.searchsorted(_STEPS, abs(_OFFSETS), "right") + len(_STEPS) * (_OFFSETS > 0)
"""(dependent, head): how far apart they are and on which side, as a column of `DISTANCE`."""
DISTANCES[:, 0] = 0

_WIDTHS = (128, 128, 2 * len(_STEPS) + 1, len(LABELS), len(LABELS), len(TAGS), len(NAME_MARKS), len(KINDS))
QUERY, KEY, DISTANCE, AS_DEPENDENT, AS_HEAD, TAG, NAME, KIND = (
    slice(*ends) for ends in pairwise([0, *accumulate(_WIDTHS)])
)
OUTPUTS = sum(_WIDTHS)
SCALE = 128**-0.5

_MOST_PIECES = 4
_SHOUTED = frozenset(map(str.upper, SHOUTED))


class Encoded(NamedTuple):
    ids: list[int]
    cases: list[int]
    firsts: list[int]
    """Where `[CLS]` and each word are among the pieces."""


class Pieces:
    def __init__(self, tokenizer: Tokenizer) -> None:
        tokenizer.no_padding()
        self._tokenizer = tokenizer
        ids = map(tokenizer.token_to_id, ("[CLS]", "[SEP]", "[UNK]"))
        self._opening, self._closing, self._unknown = (each for each in ids if each is not None)
        self._of_word = lru_cache(maxsize=1 << 16)(self._split)

    def encode(self, words: Sequence[str]) -> Encoded:
        ids, types, firsts = [self._opening], [UNTOLD], [0]
        for word, case in zip(words, cases(words), strict=True):
            pieces = self._of_word(word)
            firsts.append(len(ids))
            ids += pieces
            types += [case] * len(pieces)
        return Encoded([*ids, self._closing], [*types, UNTOLD], firsts)

    def _split(self, word: str) -> list[int]:
        ids: list[int] = self._tokenizer.encode(word, add_special_tokens=False).ids or [self._unknown]
        return ids if len(ids) <= _MOST_PIECES else ids[:2] + ids[-2:]


def cases(words: Sequence[str]) -> list[int]:
    """A first capital tells nothing, and nor does the case of a sentence that is all in one."""
    found = [UNTOLD, *map(_case, words[1:])]
    is_told = LOWER in found and (not words[0].islower() or max(found) > LOWER)
    return found if is_told else [UNTOLD] * len(words)


@lru_cache(maxsize=1 << 16)
def _case(word: str) -> int:
    if word.islower() or word in _SHOUTED or word == "I":
        return LOWER
    if word.istitle():
        return CAPITAL
    return UPPER if word.isupper() else UNTOLD if word.lower() == word else MIXED
