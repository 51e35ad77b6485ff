"""Training of the tree network, from labelled pairs alone."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn

from nl2fol.machine import batched
from nl2fol.studies.connectives.data.entailments import Pair, accuracy
from nl2fol.studies.connectives.fitting import fit
from nl2fol.studies.connectives.network import Network, Plan, joined, plan, scores, shapes, world_rounds

_WIDTH = 8
_NOISE = 0.2
_STARTS = 4


class Learner(nn.Module):
    """Noise in every layer drives the vectors to the ends of `tanh`, where they do not drift with depth."""

    def __init__(self) -> None:
        super().__init__()
        spreads = {"symbol": 1, "bias": 0.1}
        self.weights = nn.ParameterDict(
            {
                name: torch.randn(size) * spreads.get(name, _WIDTH**-0.5)
                for name, size in shapes(_WIDTH).items()
            }
        )

    @staticmethod
    def batch(groups: Sequence[Sequence[Pair]]) -> dict[str, Any]:
        pairs = [pair for group in groups for pair in group]
        trees = [joined(pair.premise, pair.hypothesis) for pair in pairs]
        variables = max(map(max, trees)) + 1
        return {
            "nodes": plan(trees, variables),
            "worlds": torch.from_numpy(next(world_rounds(variables, 2**variables))),
            "labels": torch.tensor([float(pair.entails) for pair in pairs]),
        }

    def forward(self, nodes: Plan, worlds: Tensor, labels: Tensor) -> dict[str, Tensor]:
        # A soft minimum, so that every world has a gradient.
        logits = -torch.logsumexp(-scores(self.weights, nodes, worlds, torch, _NOISE), 1)
        return {"loss": nn.functional.binary_cross_entropy_with_logits(logits, labels)}

    def network(self) -> Network:
        return Network({name: each.detach().numpy() for name, each in self.weights.items()})


def train_network(pairs: Sequence[Pair], seed: int) -> tuple[Network, int]:
    """The network, and how many starts it took. Some starts stall, which shows on the training pairs."""
    checked, tried = pairs[:5000], []
    for start in range(seed * _STARTS, (seed + 1) * _STARTS):
        torch.manual_seed(start)
        learner = Learner()
        fit(learner, list(batched(pairs, 4)), epochs=1, batch=16, rate=2e-2, seed=start)
        network = learner.network()
        tried.append((accuracy(network.predict, checked), network))
        if tried[-1][0] == 1:
            break
    return max(tried, key=lambda each: each[0])[1], len(tried)
