"""A tree network evaluated in possible worlds. It runs on NumPy arrays, and on torch's for training.

A world gives each symbol one of two learnt vectors. Each connective is one learnt layer over its operands'
vectors, and a last layer scores premise and hypothesis. A pair is an entailment if no world scores below 0.
Nothing here says which vector is "true" or what a connective does.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from nl2fol.machine import replacing
from nl2fol.studies.connectives.data.prefix import NOT, Prefix, canonical

FORMAT_VERSION = 1
BUNDLED = Path(__file__).with_name("network.safetensors")
WORLDS = 65_536
_PAIR = -5  # joins premise and hypothesis, as a fifth connective
_ROUND = 1024  # worlds tried at a time
_STATES = 1 << 19  # nodes times worlds held at a time

Array = Any


def shapes(width: int) -> dict[str, tuple[int, ...]]:
    layers = -_PAIR
    return {
        "symbol": (2, width),
        "left": (layers, width, width),
        "right": (layers, width, width),
        "bias": (layers, width, 1),
        "score": (1, width),
    }


@dataclass(frozen=True)
class Plan:
    """The nodes of several pairs, by height. The first nodes are the symbols, which all pairs share."""

    size: int
    levels: list[Array]
    """Each has four rows: node, layer, left operand, right operand."""
    roots: list[int]


def joined(premise: Prefix, hypothesis: Prefix) -> Prefix:
    """Symbols lose their names here, so renaming them cannot change an answer."""
    return canonical((_PAIR, *premise, *hypothesis))


def plan(trees: Sequence[Prefix], variables: int) -> Plan:
    heights, roots = [0] * variables, []
    levels: dict[int, list[tuple[int, ...]]] = {}
    for tree in trees:
        stack: list[int] = []
        for node in reversed(tree):
            if node < 0:
                left = stack.pop()
                right = left if node == NOT else stack.pop()
                heights.append(1 + max(heights[left], heights[right]))
                levels.setdefault(heights[-1], []).append((len(heights) - 1, -1 - node, left, right))
            stack.append(node if node >= 0 else len(heights) - 1)
        roots.append(stack[0])
    return Plan(len(heights), [np.array(levels[height]).T for height in sorted(levels)], roots)


def scores(
    weights: Mapping[str, Array], nodes: Plan, worlds: Array, xp: ModuleType, noise: float = 0
) -> Array:
    """(variables, worlds) of 0 and 1 -> (pairs, worlds). `xp` is numpy or torch; `noise` needs torch."""
    symbols = xp.tanh(weights["symbol"])[worlds].swapaxes(1, 2)
    states = xp.empty((nodes.size, *symbols.shape[1:]), dtype=symbols.dtype, device=symbols.device)
    states[: len(symbols)] = symbols  # (nodes, width, worlds)
    for node, layer, left, right in nodes.levels:
        inputs = weights["left"][layer] @ states[left] + weights["right"][layer] @ states[right]
        if noise:
            inputs = inputs + noise * xp.randn_like(inputs[..., :1])
        states[node] = xp.tanh(inputs + weights["bias"][layer])
    return (weights["score"] @ states[nodes.roots])[:, 0]


def world_rounds(variables: int, most: int) -> Iterator[Array]:
    """Arrays of (variables, worlds): all worlds if there are at most `most`, else a fixed random sample."""
    random, count = np.random.default_rng(0), min(most, 2**variables)
    for start in range(0, count, _ROUND):
        numbers = np.arange(start, min(count, start + _ROUND))
        if count == 2**variables:
            yield numbers >> np.arange(variables)[:, None] & 1
        else:
            yield random.integers(2, size=(len(numbers), variables)).T


def is_sampled(pair: Sequence[Any], worlds: int) -> bool:
    """Whether the pair has more worlds than are tried."""
    return bool(2 ** (max(joined(*pair[:2])) + 1) > worlds)


@dataclass(frozen=True)
class Network:
    weights: Mapping[str, Array]

    @classmethod
    def load(cls, path: Path = BUNDLED) -> "Network":
        if not path.is_file():
            raise ValueError(f"there is no file {path}")
        try:
            with safe_open(path, "numpy") as file:
                version = int((file.metadata() or {})["nl2fol_connectives_format"])
                weights = {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118
            found = {name: each.shape for name, each in weights.items()}
            if version <= FORMAT_VERSION and found != shapes(found["score"][-1]):
                raise KeyError
        except (SafetensorError, LookupError, ValueError, TypeError):
            raise ValueError(f"{path} is not a network of nl2fol connectives") from None
        if version > FORMAT_VERSION:
            raise ValueError(f"{path} has format version {version}, which needs a newer nl2fol")
        return cls(weights)

    def save(self, path: Path) -> None:
        with replacing(path) as scratch:
            scratch.write_bytes(save(dict(self.weights), {"nl2fol_connectives_format": str(FORMAT_VERSION)}))

    def predict(self, pairs: Sequence[Sequence[Any]], worlds: int = WORLDS) -> list[bool]:
        """Each pair starts with its premise and hypothesis. Its answer does not depend on the others."""
        trees = [joined(*pair[:2]) for pair in pairs]
        by_variables: dict[int, list[Prefix]] = {}
        for tree in dict.fromkeys(trees):
            by_variables.setdefault(max(tree) + 1, []).append(tree)
        entailments = set()
        for variables, standing in by_variables.items():
            for drawn in world_rounds(variables, worlds):
                if not (standing := list(self._unrefuted(standing, drawn))):
                    break
            entailments.update(standing)
        return [tree in entailments for tree in trees]

    def _unrefuted(self, trees: Sequence[Prefix], worlds: Array) -> Iterator[Prefix]:
        step = max(1, _STATES // (worlds.shape[1] * max(map(len, trees))))
        for at in range(0, len(trees), step):
            some = trees[at : at + step]
            lowest = scores(self.weights, plan(some, len(worlds)), worlds, np).min(1)
            yield from (tree for tree, score in zip(some, lowest, strict=True) if score > 0)
