"""Muon, an optimiser for hidden layers that steps equally far in every direction of the gradient.

PyTorch has one, but it works in bfloat16, which is ten times slower on a processor without it.
"""

from collections.abc import Iterable

import torch
from torch import Tensor

_MOMENTUM = 0.9
_QUINTIC = 3.4445, -4.775, 2.0315  # five passes of it bring every singular value near 1


class Muon(torch.optim.Optimizer):
    def __init__(self, matrices: Iterable[Tensor]) -> None:
        super().__init__(matrices, {"lr": 0.0})

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override]
        (group,) = self.param_groups
        for matrix in group["params"]:
            momentum = self.state[matrix].setdefault("momentum", torch.zeros_like(matrix))
            momentum.lerp_(matrix.grad, 1 - _MOMENTUM)
            direction = _orthogonal(matrix.grad.lerp(momentum, _MOMENTUM))
            # Scaled so that the rate means about what it does to Adam.
            matrix.sub_(direction, alpha=group["lr"] * 0.4 * max(matrix.shape) ** 0.5)


def _orthogonal(matrix: Tensor) -> Tensor:
    if len(matrix) > len(matrix.T):
        return _orthogonal(matrix.T).T
    a, b, c = _QUINTIC
    matrix = matrix / matrix.square().sum().sqrt().clamp(min=1e-7)
    for _ in range(5):
        gram = matrix @ matrix.T
        matrix = matrix.addmm(gram.addmm(gram, gram, beta=b, alpha=c), matrix, beta=a)
    return matrix
