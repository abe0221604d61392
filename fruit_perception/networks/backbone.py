"""The pretrained backbone that labels images and supervises training. It never runs on the robot."""

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import Dinov2Model

DINOV2 = "facebook/dinov2-small"
IMAGENET_MEAN = (0.485, 0.456, 0.406)
IMAGENET_STD = (0.229, 0.224, 0.225)
TOKEN_STRIDE = 8  # input pixels per token


class Backbone(nn.Module):
    """DINOv2 on an enlarged image, so that each patch is one cell of a YOLO network's finest level."""

    mean: Tensor
    std: Tensor

    def __init__(self, name_or_path: str = DINOV2) -> None:
        super().__init__()
        self.transformer = Dinov2Model.from_pretrained(name_or_path, dtype=torch.float32)
        self.channel_count = self.transformer.config.hidden_size
        self.register_buffer("mean", torch.tensor(IMAGENET_MEAN).view(1, 3, 1, 1))
        self.register_buffer("std", torch.tensor(IMAGENET_STD).view(1, 3, 1, 1))

    def forward(self, images: Tensor) -> Tensor:
        """Map RGB in 0..1, (N, 3, H, W), to (N, 2 * channel_count, H / 8, W / 8): a middle layer, then the last."""
        config = self.transformer.config
        height = images.shape[2] // TOKEN_STRIDE
        width = images.shape[3] // TOKEN_STRIDE
        size = (config.patch_size * height, config.patch_size * width)
        pixels = functional.interpolate((images - self.mean) / self.std, size, mode="bilinear")
        hidden_states = self.transformer(pixels, output_hidden_states=True).hidden_states
        layers = (hidden_states[2 * config.num_hidden_layers // 3], hidden_states[-1])
        tokens = torch.cat([self.transformer.layernorm(layer[:, 1:]) for layer in layers], -1)
        return tokens.reshape(len(images), height, width, -1).permute(0, 3, 1, 2)
