"""Muon (Jordan et al. 2024) for the layers' matrices, and AdamW for the rest, as one optimizer.

`torch.optim.Muon` takes matrices only, one at a time. Ours are small, so they go in stacks of one shape.
"""

from collections import defaultdict
from typing import Any

import torch

from nl2fol.training.recipes import Recipe

_MOMENTUM = 0.95
_NEWTON_SCHULZ = (3.4445, -4.7750, 2.0315)


def new_optimizer(model: torch.nn.Module, recipe: Recipe, bf16: bool) -> torch.optim.Optimizer:
    stacks: dict[object, list[torch.Tensor]] = defaultdict(list)
    for name, parameter in model.named_parameters():
        if not parameter.requires_grad:
            continue
        is_matrix = recipe.optimizer == "muon" and parameter.ndim == 2 and ".layers." in name
        stacks[parameter.shape if is_matrix else parameter.ndim].append(parameter)
    groups = [
        {"params": stack, "muon": not isinstance(key, int), "weight_decay": recipe.weight_decay * (key != 1)}
        for key, stack in stacks.items()
    ]
    return _MuonAndAdam(groups, recipe.learning_rate, torch.bfloat16 if bf16 else torch.float32)


class _MuonAndAdam(torch.optim.AdamW):
    def __init__(self, groups: list[dict[str, Any]], rate: float, dtype: torch.dtype) -> None:
        super().__init__(groups, lr=rate, betas=(0.9, 0.98), eps=1e-9, fused=True)
        self._dtype = dtype

    @torch.no_grad()
    def step(self, closure: None = None) -> None:
        for group in self.param_groups:
            if group["muon"]:
                self._muon_step(group["params"], group["lr"], group["weight_decay"])
        super().step()

    def _muon_step(self, matrices: list[torch.Tensor], rate: float, decay: float) -> None:
        gradients = torch.stack([matrix.grad for matrix in matrices])  # (matrices, rows, columns)
        # AdamW's loader wants a step count in every state.
        state = self.state[matrices[0]]
        state.setdefault("step", torch.zeros(()))
        momentum = state.setdefault("momentum", torch.zeros_like(gradients)).lerp_(gradients, 1 - _MOMENTUM)
        updates = _orthogonalised(gradients.lerp_(momentum, _MOMENTUM).to(self._dtype))
        size = 0.2 * max(gradients.shape[1:]) ** 0.5  # as large as AdamW's updates, so one rate serves both
        for matrix, update in zip(matrices, updates, strict=True):
            matrix.mul_(1 - rate * decay).add_(update, alpha=-rate * size)
            matrix.grad = None  # AdamW passes over it


def _orthogonalised(stack: torch.Tensor) -> torch.Tensor:
    if stack.shape[1] > stack.shape[2]:
        return _orthogonalised(stack.mT.contiguous()).mT
    a, b, c = _NEWTON_SCHULZ
    stack = stack / stack.norm(dim=(1, 2), keepdim=True).clamp(min=1e-7)
    for _ in range(5):
        gram = stack @ stack.mT
        stack = torch.baddbmm(stack, torch.baddbmm(gram, gram, gram, beta=b, alpha=c), stack, beta=a)
    return stack
