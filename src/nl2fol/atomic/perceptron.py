"""NLTK's averaged perceptron, run on many sentences at once.

NLTK adds up each word's weights in a Python loop. Here the n-th words of all the sentences are scored
together, with the same weights added in the same order, so the tags are the same to the last tie.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np

_SENTENCES_AT_ONCE = 4096


class Perceptron:
    def __init__(self, tagger: Any) -> None:
        """`tagger` is a loaded `nltk.PerceptronTagger`."""
        self._nltk = tagger
        self._rows = _Rows(tagger.model.weights, sorted(tagger.model.classes, reverse=True))

    def __call__(self, sentences: Sequence[tuple[str, ...]]) -> list[tuple[str, ...]]:
        starts = range(0, len(sentences), _SENTENCES_AT_ONCE)
        return [tags for at in starts for tags in self._tag(sentences[at : at + _SENTENCES_AT_ONCE])]

    def _tag(self, sentences: Sequence[tuple[str, ...]]) -> list[tuple[str, ...]]:
        nltk, rows = self._nltk, self._rows
        contexts = [[*nltk.START, *map(nltk.normalize, words), *nltk.END] for words in sentences]
        # Two start marks, then each word's tag: None until scored, unless the word has only one.
        tags = [[*reversed(nltk.START), *map(nltk.tagdict.get, words)] for words in sentences]
        for at in range(max(map(len, sentences))):
            open_ = [n for n, words in enumerate(sentences) if at < len(words) and not tags[n][at + 2]]
            if not open_:
                continue
            features = (
                _features(sentences[n][at], contexts[n][at : at + 5], tags[n][at + 1], tags[n][at])
                for n in open_
            )
            found = np.array([list(map(rows.__getitem__, each)) for each in features])
            scores = np.zeros((len(open_), len(rows.tags)))
            for column in found.T:
                scores += rows.table[column]
            for n, best in zip(open_, scores.argmax(axis=1).tolist(), strict=True):
                tags[n][at + 2] = rows.tags[best]
        return [tuple(each[2:]) for each in tags]


class _Rows(dict[str, int]):
    """Each feature's row in a table of weights, filled on first use. Row 0, for unknown ones, is zeros."""

    def __init__(self, weights: dict[str, dict[str, float]], tags: list[str]) -> None:
        self._weights = weights
        self.tags = tags
        """In falling order, because NLTK gives a tie to the last tag and `argmax` to the first."""
        self.table = np.zeros((len(weights) + 1, len(tags)))

    def __missing__(self, feature: str) -> int:
        if (weights := self._weights.get(feature)) is None:
            return 0
        row = self[feature] = len(self) + 1
        self.table[row] = [weights.get(tag, 0.0) for tag in self.tags]
        return row


def _features(word: str, window: list[str], last: str, second_last: str) -> tuple[str, ...]:
    """The names under which the model keeps its weights, for a word amid four others and after two tags."""
    second_before, before, here, after, second_after = window
    return (
        "bias",
        f"i suffix {word[-3:]}",
        f"i pref1 {word[:1]}",
        f"i-1 tag {last}",
        f"i-2 tag {second_last}",
        f"i tag+i-2 tag {last} {second_last}",
        f"i word {here}",
        f"i-1 tag+i word {last} {here}",
        f"i-1 word {before}",
        f"i-1 suffix {before[-3:]}",
        f"i-2 word {second_before}",
        f"i+1 word {after}",
        f"i+1 suffix {after[-3:]}",
        f"i+2 word {second_after}",
    )
