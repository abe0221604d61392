"""Muon (Jordan et al., 2024), which learns several times faster than Adam in a short run."""

from collections import defaultdict
from typing import Any

import torch
from torch import Tensor, nn

from fruit_perception.networks.precision import has_bfloat16

NEWTON_SCHULZ_COEFFICIENTS = (3.4445, -4.7750, 2.0315)  # from the paper
NEWTON_SCHULZ_STEP_COUNT = 5


class Muon(torch.optim.AdamW):
    """Orthogonalized momentum for the hidden convolutions, scaled to AdamW's step size, and AdamW for the rest."""

    def __init__(self, network: nn.Module, learning_rate: float, momentum: float, weight_decay: float) -> None:
        trainable = [(name, weight) for name, weight in network.named_parameters() if weight.requires_grad]
        hidden_kernels = {
            name: weight for name, weight in trainable if name.endswith("conv.weight") and weight.shape[1] > 3
        }
        groups: list[dict[str, Any]] = [
            {"params": list(hidden_kernels.values()), "weight_decay": weight_decay},
            {"params": [weight for name, weight in trainable if name not in hidden_kernels], "weight_decay": 0},
        ]
        super().__init__(groups, learning_rate, (momentum, 0.999), foreach=True)

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override]
        group = self.param_groups[0]
        momentum, _ = group["betas"]
        kernels_by_shape = defaultdict(list)
        for kernel in group["params"]:
            if kernel.grad is None:
                continue
            if not self.state[kernel]:  # Adam's key names, which load_state_dict requires
                self.state[kernel] = {"step": torch.zeros(()), "exp_avg": torch.zeros_like(kernel)}
            kernels_by_shape[kernel.shape].append(kernel)
        for shape, kernels in kernels_by_shape.items():  # batched, because each GPU call has a launch overhead
            gradients = [kernel.grad for kernel in kernels]
            momentum_buffers = [self.state[kernel]["exp_avg"] for kernel in kernels]
            torch._foreach_lerp_(momentum_buffers, gradients, 1 - momentum)
            torch._foreach_lerp_(gradients, momentum_buffers, momentum)  # Nesterov momentum
            matrices = _orthogonalize_matrices(torch.stack(gradients).flatten(2))
            updates = matrices.float().reshape(-1, *shape).unbind()
            torch._foreach_mul_(kernels, 1 - group["lr"] * group["weight_decay"])
            torch._foreach_add_(kernels, updates, alpha=-group["lr"] * 0.2 * max(matrices.shape[1:]) ** 0.5)
        for kernel in group["params"]:
            kernel.grad = None  # so that AdamW skips it
        super().step()


def _orthogonalize_matrices(matrices: Tensor) -> Tensor:
    """Return the (B, M, N) matrices with all singular values near 1. Ultralytics' version requires bfloat16."""
    if matrices.shape[1] > matrices.shape[2]:
        return _orthogonalize_matrices(matrices.mT).mT
    a, b, c = NEWTON_SCHULZ_COEFFICIENTS
    matrices = matrices.bfloat16() if has_bfloat16(matrices.device) else matrices.float()
    matrices = matrices / (matrices.norm(dim=(1, 2), keepdim=True) + 1e-7)
    for _ in range(NEWTON_SCHULZ_STEP_COUNT):
        # X = a X + (b G + c G G) X, where G = X X^T
        gram = matrices.bmm(matrices.mT)
        polynomial = gram.baddbmm(gram, gram, beta=b, alpha=c)
        matrices = matrices.baddbmm(polynomial, matrices, beta=a)
    return matrices
