"""The parser: an encoder on CTranslate2, or on torch under `pipeline`, and the layer that scores trees."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import chain
from pathlib import Path

import numpy as np
from safetensors import safe_open
from tokenizers import Tokenizer

from nl2fol.models import WEIGHTS, read_tokenizer
from nl2fol.models.parsing.layout import Encoded, Pieces
from nl2fol.models.parsing.trees import Parse, parses

Classify = Callable[[list[Encoded]], np.ndarray]
"""For sentences of about one length, the classifier's outputs: (sentences, 1 + most words, outputs)."""

_BATCH_PIECES = 1024


class Parser:
    def __init__(self, tokenizer: Tokenizer, classify: Classify, workers: int = 1) -> None:
        self._pieces, self._classify, self._workers = Pieces(tokenizer), classify, workers

    @classmethod
    def on_ctranslate2(cls, folder: Path, device: str) -> "Parser":
        from nl2fol.models.engine import EncoderEngine

        engine = EncoderEngine(folder, device)
        with safe_open(folder / WEIGHTS, "numpy") as file:
            weight, bias = (
                file.get_tensor(f"classifier.{name}").astype(np.float32) for name in ("weight", "bias")
            )

        def classify(batch: list[Encoded]) -> np.ndarray:
            states = engine.states([each.ids for each in batch], [each.cases for each in batch])
            return first_pieces(states, batch) @ weight.T + bias

        return cls(read_tokenizer(folder), classify, engine.workers)

    def parse(self, sentences: Sequence[list[str]]) -> list[Parse]:
        encoded = [self._pieces.encode(words) for words in sentences]

        def parsed(batch: list[int]) -> Iterator[tuple[int, Parse]]:
            outputs = self._classify([encoded[at] for at in batch])
            return zip(batch, parses([sentences[at] for at in batch], outputs), strict=True)

        with ThreadPoolExecutor(self._workers) as pool:
            found = dict(chain.from_iterable(pool.map(parsed, _batches(encoded))))
        return [found[at] for at in range(len(sentences))]


def first_pieces(rows: np.ndarray, batch: list[Encoded]) -> np.ndarray:
    """From a row for each piece to a row for each word."""
    most = max(len(each.firsts) for each in batch)
    firsts = [each.firsts + [0] * (most - len(each.firsts)) for each in batch]
    return rows[np.arange(len(batch))[:, None], firsts]


def _batches(encoded: list[Encoded]) -> Iterator[list[int]]:
    order = sorted(range(len(encoded)), key=lambda at: -len(encoded[at].ids))
    while order:
        size = max(_BATCH_PIECES // len(encoded[order[0]].ids), 1)
        yield order[:size]
        order = order[size:]
