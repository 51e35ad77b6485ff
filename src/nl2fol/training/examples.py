"""The examples of a run, in a seeded order, so that a resumed run sees what an unbroken one would."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice
from random import Random

import numpy as np
import torch

from nl2fol.logic.formula import Formula
from nl2fol.models.codings.codec import Codec
from nl2fol.models.codings.word_tokens import PAD, START

Pair = tuple[str, Formula | None]
"""A sentence and its formula, or None for a sentence to refuse."""
Variation = Callable[[Random], Iterable[Pair]]
"""An endless supply of new pairs."""
Example = dict[str, list[int]]

IGNORED = -100
_BATCHES_SORTED_TOGETHER = 24


def encode(pairs: Iterable[Pair], codec: Codec) -> Iterator[Example]:
    """The pairs that the model's tokens can write."""
    for sentence, formula in pairs:
        try:
            yield encode_pair(sentence, formula, codec)
        except ValueError:
            continue


def encode_pair(sentence: str, formula: Formula | None, codec: Codec) -> Example:
    """Raises ValueError, with the reason."""
    source = codec.source(sentence)
    return {
        "input_ids": [codec.ids[token] for token in source.tokens],
        "labels": [codec.ids[token] for token in codec.target(formula, source)],
    }


class ExampleStream:
    """Example `n` depends only on `n` and the seed. With `sort`, a batch holds about one length."""

    def __init__(
        self,
        rows: Sequence[Example],
        fresh: Callable[[Random], Iterable[Example]] | None,
        batch: int,
        steps: int,
        seed: int,
        alter: Callable[[Example, Random], Example] | None = None,
        sort: bool = True,
    ) -> None:
        self._alter, self._sort = alter, sort
        self._rows, self._fresh = rows, fresh
        self._batch, self._steps, self._seed = batch, steps, seed
        self._block_size = batch * _BATCHES_SORTED_TOGETHER
        self._block = lru_cache(maxsize=1)(self._make_block)
        self._epoch = lru_cache(maxsize=2)(self._shuffle_rows)

    def __len__(self) -> int:
        return self._batch * self._steps

    def __getitem__(self, index: int) -> Example:
        block, offset = divmod(index, self._block_size)
        return self._block(block)[offset]

    def _make_block(self, number: int) -> list[Example]:
        random = Random(f"{self._seed} block {number}")
        if self._fresh:
            examples = list(islice(self._fresh(random), self._block_size))
        else:
            places = range(number * self._block_size, (number + 1) * self._block_size)
            examples = [self._epoch(at // len(self._rows))[at % len(self._rows)] for at in places]
        if self._alter:
            examples = [self._alter(example, random) for example in examples]
        if not self._sort:
            return examples
        examples.sort(key=lambda example: len(example["input_ids"]) + len(example.get("labels", ())))
        batches = [examples[at : at + self._batch] for at in range(0, len(examples), self._batch)]
        random.shuffle(batches)
        return [example for batch in batches for example in batch]

    def _shuffle_rows(self, epoch: int) -> list[Example]:
        return Random(f"{self._seed} epoch {epoch}").sample(self._rows, len(self._rows))


def collate(examples: Sequence[Example], codec: Codec) -> dict[str, torch.Tensor]:
    """Padded tensors, each (batch, tokens). Examples for evaluation have no labels, only the sentence."""
    pad = codec.ids[PAD]
    input_ids = padded([example["input_ids"] for example in examples], pad)
    batch = {"input_ids": input_ids, "attention_mask": (input_ids != pad).long()}
    if "labels" in examples[0]:
        batch["labels"] = padded([example["labels"] for example in examples], IGNORED)
        shifted = [[codec.ids[START], *example["labels"][:-1]] for example in examples]
        batch["decoder_input_ids"] = padded(shifted, pad)
    return batch


def padded(rows: list[list[int]], pad: int) -> torch.Tensor:
    width = max(map(len, rows))
    return torch.from_numpy(np.array([row + [pad] * (width - len(row)) for row in rows]))
