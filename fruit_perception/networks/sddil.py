"""SDDil: SimAM attention, depthwise separable convolutions, and dilated ones for context."""

import torch
from torch import Tensor, nn
from ultralytics.nn.modules import Conv, DWConv

SIMAM_LAMBDA = 1e-4


def apply_simam(x: Tensor) -> Tensor:
    """Apply parameter-free attention: weight each activation by its squared deviation from the channel mean."""
    squared_deviation = (x - x.mean((2, 3), keepdim=True)).square()
    return x * torch.sigmoid(
        squared_deviation / (4 * (squared_deviation.mean((2, 3), keepdim=True) + SIMAM_LAMBDA)) + 0.5
    )


class SimAmSeparable(nn.Module):
    """The paper's SD: SimAM's output, concatenated with two separable convolutions of it. Doubles the channels."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.separable = nn.Sequential(
            *(nn.Sequential(DWConv(channels, channels, 3, act=False), Conv(channels, channels)) for _ in range(2))
        )

    def forward(self, x: Tensor) -> Tensor:
        attended = apply_simam(x)
        return torch.cat([attended, self.separable(attended)], 1)


class SDDil(nn.Module):
    """A shallow and a dilated branch, summed. The dilated convolutions are grouped, or they would add 7 M weights."""

    GROUP_WIDTH = 16

    def __init__(self, channels: int) -> None:
        super().__init__()
        branch_channels = 2 * channels
        group_count = branch_channels // self.GROUP_WIDTH
        dilated = (Conv(branch_channels, branch_channels, 3, g=group_count, d=dilation) for dilation in (1, 2, 3))
        self.shallow = SimAmSeparable(channels)
        self.deep = nn.Sequential(SimAmSeparable(channels), *dilated)
        self.fuse = Conv(branch_channels, channels)

    def forward(self, x: Tensor) -> Tensor:
        return self.fuse(self.shallow(x) + self.deep(x))
