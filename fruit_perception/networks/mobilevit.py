"""The MobileViTv3 block, in operators that quantize and fuse."""

import torch
from torch import Tensor, nn
from ultralytics.nn.modules import Conv, DWConv


class SeparableAttention(nn.Module):
    """Attention at linear cost: every token is scaled by one context vector, a weighted mean of all keys."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.query = nn.Conv2d(channels, 1, 1, bias=False)
        self.key = nn.Conv2d(channels, channels, 1)
        self.value = Conv(channels, channels)
        self.output = Conv(channels, channels, act=False)

    def forward(self, tokens: Tensor) -> Tensor:
        weights = self.query(tokens).flatten(2).softmax(-1)
        # The key projection is linear and the weights sum to 1, so it is applied once, after pooling.
        pooled = tokens.flatten(2) @ weights.transpose(1, 2)
        return self.output(self.value(tokens) * self.key(pooled[..., None]))


class MobileViTv3(nn.Module):
    """Local convolutions and a transformer over 2x2 patches, fused by a 1x1 and added to the input.

    A patch's token is its mean, because pooling needs no memory reordering, unlike unfolding.
    """

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.local = nn.Sequential(DWConv(channels, channels, 3), Conv(channels, channels))
        self.attention = SeparableAttention(channels)
        self.feed_forward = nn.Sequential(Conv(channels, 2 * channels), Conv(2 * channels, channels, act=False))
        self.fuse = Conv(2 * channels, channels)

    def forward(self, x: Tensor) -> Tensor:
        local = self.local(x)
        tokens = nn.functional.avg_pool2d(local, 2, ceil_mode=True)
        tokens = tokens + self.attention(tokens)
        tokens = tokens + self.feed_forward(tokens)
        upsampled = nn.functional.interpolate(tokens, size=local.shape[2:], mode="nearest")
        return x + self.fuse(torch.cat([local, upsampled], 1))
