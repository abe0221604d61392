"""The cashew network's neck modules, which mix feature maps of three scales."""

import torch
from torch import Tensor, nn
from torch.nn import functional
from ultralytics.nn.modules import Conv


class ZoomCat(nn.Module):
    """A fine, a middle and a coarse map, concatenated at the middle one's size."""

    def forward(self, feature_maps: list[Tensor]) -> Tensor:
        fine, middle, coarse = feature_maps
        pooled = functional.max_pool2d(fine, 2) + functional.avg_pool2d(fine, 2)
        return torch.cat([pooled, middle, functional.interpolate(coarse, scale_factor=2.0, mode="nearest")], 1)


class DySample(nn.Module):
    """Upsampling that learns where to sample (Liu et al., 2023). Without offsets it is bilinear."""

    SCOPE = 0.25  # the offsets' unit, in input pixels

    def __init__(self, channels: int, scale: int, groups: int = 4) -> None:
        super().__init__()
        self.scale = scale
        self.groups = groups
        self.offset = nn.Conv2d(channels, groups * 2 * scale**2, 1)
        nn.init.normal_(self.offset.weight, std=0.001)
        nn.init.zeros_(self.offset.bias)  # type: ignore[arg-type]

    def forward(self, x: Tensor) -> Tensor:
        batch_size, channels, height, width = x.shape
        offsets = functional.pixel_shuffle(self.offset(x).float(), self.scale) * self.SCOPE
        dx, dy = offsets.reshape(batch_size * self.groups, 2, height * self.scale, width * self.scale).unbind(1)
        columns = (torch.arange(width * self.scale, device=x.device) + 0.5) / self.scale
        rows = (torch.arange(height * self.scale, device=x.device) + 0.5) / self.scale
        grid = torch.stack([(columns + dx) / width, (rows[:, None] + dy) / height], -1) * 2 - 1
        grouped = x.reshape(batch_size * self.groups, channels // self.groups, height, width)
        sampled = functional.grid_sample(grouped.float(), grid, padding_mode="border", align_corners=False)
        return sampled.reshape(batch_size, channels, height * self.scale, width * self.scale).to(x.dtype)


class DynamicScalSeq(nn.Module):
    """The backbone's P3, P4 and P5 at P3's size, reduced over scale and added to the neck's P3."""

    def __init__(self, input_channels: list[int], channels: int) -> None:
        super().__init__()
        self.levels = nn.ModuleList(
            nn.Sequential(Conv(width, channels), DySample(channels, 2**level) if level else nn.Identity())
            for level, width in enumerate(input_channels)
        )
        self.mix = Conv(channels, channels)

    def forward(self, feature_maps: list[Tensor]) -> Tensor:
        *backbone, neck = feature_maps
        # A 1x1x1 convolution over stacked scales equals a 1x1 over vertically concatenated ones, which exports better.
        stack = torch.cat([level(x) for level, x in zip(self.levels, backbone, strict=True)], 2)
        fine, middle, coarse = self.mix(stack).chunk(3, 2)
        return neck + torch.maximum(fine, torch.maximum(middle, coarse))
