"""Selective-kernel (SK) attention."""

from torch import Tensor, nn
from ultralytics.nn.modules import DWConv


class SelectiveKernel(nn.Module):
    """Blends a 3x3 and a 5x5 convolution per channel, with weights predicted from globally pooled features."""

    def __init__(self, channels: int, reduction: int = 16, min_hidden_channels: int = 32) -> None:
        super().__init__()
        hidden_channels = max(channels // reduction, min_hidden_channels)
        self.narrow = DWConv(channels, channels, 3)
        self.wide = DWConv(channels, channels, 5)
        # A softmax over two branches is the sigmoid of their difference, so one logit per channel is enough.
        self.select = nn.Sequential(
            nn.Conv2d(channels, hidden_channels, 1), nn.ReLU(), nn.Conv2d(hidden_channels, channels, 1), nn.Sigmoid()
        )

    def forward(self, x: Tensor) -> Tensor:
        narrow = self.narrow(x)
        wide = self.wide(x)
        pool = nn.functional.adaptive_avg_pool2d
        narrow_weight = self.select(pool(narrow, 1) + pool(wide, 1))
        return narrow * narrow_weight + wide * (1 - narrow_weight)
