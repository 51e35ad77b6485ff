"""The slides' models: three encoders, a language model and an entailment classifier."""

import math
from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from nl2fol.studies.connectives.data.entailments import Pair
from nl2fol.studies.connectives.sequence_tokens import FIRST_SYMBOL, PAD, START, STOP, tokens

WIDTH = 32
MAX_TOKENS = 80
_HEADS = 4
_GROUP = 32  # sentences of like length that are encoded together
_SAMPLED = 128  # symbols that stand for all those outside a batch


class Bag(nn.Module):
    width = WIDTH

    def forward(self, vectors: Tensor) -> Tensor:
        return vectors.cumsum(1) / torch.arange(1, vectors.shape[1] + 1, device=vectors.device)[:, None]


class Lstm(nn.Module):
    width = 64

    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.LSTM(WIDTH, self.width, num_layers=2, batch_first=True)

    def forward(self, vectors: Tensor) -> Tensor:
        return self.layers(vectors)[0]


class Block(nn.Module):
    """Written out because, with heads this narrow, torch's own layer is slower on a CPU."""

    def __init__(self) -> None:
        super().__init__()
        self.project = nn.Sequential(nn.LayerNorm(WIDTH), nn.Linear(WIDTH, 3 * WIDTH))
        self.mix = nn.Linear(WIDTH, WIDTH)
        self.feed = nn.Sequential(
            nn.LayerNorm(WIDTH), nn.Linear(WIDTH, 2 * WIDTH), nn.ReLU(), nn.Linear(2 * WIDTH, WIDTH)
        )

    def forward(self, states: Tensor, mask: Tensor) -> Tensor:
        count, length, _ = states.shape
        parts = self.project(states).view(count, length, 3, _HEADS, -1).permute(2, 0, 3, 1, 4)
        queries, keys, values = parts.flatten(1, 2)  # (sentences * heads, length, width of a head)
        attention = torch.baddbmm(mask, queries, keys.mT, alpha=keys.shape[2] ** -0.5).softmax(2)
        heard = (attention @ values).view(count, _HEADS, length, -1).transpose(1, 2).flatten(2)
        states = states + self.mix(heard)
        return states + self.feed(states)


class Transformer(nn.Module):
    width = WIDTH

    def __init__(self) -> None:
        super().__init__()
        self.positions = nn.Parameter(torch.randn(MAX_TOKENS, WIDTH) / 2)
        self.layers = nn.ModuleList(Block() for _ in range(4))
        self.norm = nn.LayerNorm(WIDTH)

    def forward(self, vectors: Tensor) -> Tensor:
        length = vectors.shape[1]
        mask = nn.Transformer.generate_square_subsequent_mask(length, vectors.device)
        states = vectors + self.positions[:length]
        for layer in self.layers:
            states = layer(states, mask)
        return self.norm(states)


BODIES: dict[str, type[nn.Module]] = {"cbow": Bag, "lstm": Lstm, "transformer": Transformer}


class Encoder(nn.Module):
    """A token's state depends only on the tokens up to it."""

    def __init__(self, body: str, symbols: int) -> None:
        super().__init__()
        self.embedding = nn.Embedding(FIRST_SYMBOL + symbols, WIDTH)
        nn.init.normal_(self.embedding.weight[FIRST_SYMBOL:], std=0.5)
        self.body = BODIES[body]()

    def forward(self, ids: Tensor) -> Tensor:
        """(sentences, length) -> (tokens that are not padding, width). Sort by length to waste less."""
        states = []
        for vectors, real in zip(self.embedding(ids).split(_GROUP), (ids != PAD).split(_GROUP), strict=True):
            longest = int(real.sum(1).max())
            states.append(self.body(vectors[:, :longest])[real[:, :longest]])
        return torch.cat(states)


def _padded(rows: Sequence[Sequence[int]]) -> Tensor:
    ids = np.full((len(rows), max(map(len, rows))), PAD)
    for into, row in zip(ids, rows, strict=True):
        into[: len(row)] = row
    return torch.from_numpy(ids)


class LanguageModel(nn.Module):
    """Output embeddings are the input ones, so that repeating a symbol need not be learnt for each."""

    def __init__(self, body: str, symbols: int) -> None:
        super().__init__()
        self.encoder = Encoder(body, symbols)
        self.output = nn.Linear(self.encoder.body.width, WIDTH)
        nn.init.normal_(self.output.weight, std=0.02)
        self.bias = nn.Parameter(torch.zeros(FIRST_SYMBOL + symbols))
        nn.init.constant_(self.bias[FIRST_SYMBOL:], -math.log(symbols))

    @staticmethod
    def batch(rows: Sequence[Sequence[int]]) -> dict[str, Tensor]:
        rows = sorted(rows, key=len)
        return {
            "ids": _padded([row[:-1] for row in rows]),
            "following": torch.tensor([token for row in rows for token in row[1:]]),
        }

    def forward(self, ids: Tensor, following: Tensor) -> dict[str, Tensor]:
        """A sampled softmax: the batch's own tokens count exactly, and a weighted sample for the rest."""
        present, targets = following.unique(return_inverse=True)
        vocabulary = len(self.bias)
        others = torch.randint(FIRST_SYMBOL, vocabulary, (_SAMPLED,), device=ids.device)
        marks = torch.arange(FIRST_SYMBOL, device=ids.device)
        candidates = torch.cat([present, marks, others])
        weights = torch.zeros(len(candidates), device=ids.device)
        weights[-_SAMPLED:] = math.log((vocabulary - FIRST_SYMBOL) / _SAMPLED)
        weights[len(present) :][torch.isin(candidates[len(present) :], present)] = -1e4
        logits = functional.linear(
            self.output(self.encoder(ids)),
            self.encoder.embedding(candidates),
            self.bias[candidates] + weights,
        )
        return {"loss": functional.cross_entropy(logits, targets)}

    def logits(self, states: Tensor) -> Tensor:
        """Over the whole vocabulary."""
        return functional.linear(self.output(states), self.encoder.embedding.weight, self.bias)

    @torch.no_grad()
    def sample(self, count: int, length: int) -> list[list[int]]:
        """What follows START, up to and with STOP, or `length` tokens."""
        ids, finished = torch.full((count, 1), START, device=self.bias.device), []
        while len(ids) and ids.shape[1] <= length:
            states = self.encoder.body(self.encoder.embedding(ids))[:, -1]
            shares = self.logits(states).softmax(1).cumsum(1)  # much quicker than `multinomial`
            drawn = torch.searchsorted(shares, torch.rand_like(shares[:, :1]) * shares[:, -1:])
            ids, done = torch.cat([ids, drawn], 1), drawn[:, 0] == STOP
            finished += ids[done, 1:].tolist()
            ids = ids[~done]
        return finished + ids[:, 1:].tolist()


class Classifier(nn.Module):
    """One encoder for premise and hypothesis, and three layers over the two last states."""

    def __init__(self, encoder: Encoder) -> None:
        super().__init__()
        self.encoder = encoder
        # Neither side says anything alone, so without this the LSTM's states start too alike and stay so.
        self.norm = nn.BatchNorm1d(encoder.body.width)
        self.head = nn.Sequential(
            nn.Linear(2 * encoder.body.width, 128),
            nn.ReLU(),
            nn.Linear(128, 128),
            nn.ReLU(),
            nn.Linear(128, 1),
        )

    @staticmethod
    def batch(groups: Sequence[Sequence[Pair]]) -> dict[str, Tensor]:
        """A formula is encoded once, though it is in two pairs of its four."""
        pairs = [pair for group in groups for pair in group]
        rows = {each: tokens(each) for each in dict.fromkeys(each for pair in pairs for each in pair[:2])}
        places = {each: at for at, each in enumerate(sorted(rows, key=lambda each: len(rows[each])))}
        return {
            "ids": _padded([rows[each] for each in places]),
            "sides": torch.tensor([(places[pair.premise], places[pair.hypothesis]) for pair in pairs]),
            "labels": torch.tensor([float(pair.entails) for pair in pairs]),
        }

    def forward(self, ids: Tensor, sides: Tensor, labels: Tensor) -> dict[str, Tensor]:
        last = self.encoder(ids)[(ids != PAD).sum(1).cumsum(0) - 1]
        logits = self.head(self.norm(last)[sides].flatten(1))[:, 0]
        return {"loss": functional.binary_cross_entropy_with_logits(logits, labels), "logits": logits}

    @torch.no_grad()
    def predict(self, pairs: Sequence[Pair]) -> list[bool]:
        batches = (self.batch([pairs[at : at + 1000]]) for at in range(0, len(pairs), 1000))
        return [each for batch in batches for each in (self(**batch)["logits"] > 0).tolist()]
