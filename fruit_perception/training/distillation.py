"""Feature distillation: the network also learns to predict a pretrained backbone's tokens."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from fruit_perception.networks.precision import create_autocast_context

LOSS_GAIN = 4.0
BATCH_FRACTION = 1 / 3  # of each batch goes through the backbone, which costs 30 times as much as the network
HIDDEN_CHANNEL_COUNT = 256


class TokenTargets:
    """Computes the target tokens with a frozen backbone, which is not stored in checkpoints."""

    def __init__(self, name_or_path: str, device: torch.device) -> None:
        from fruit_perception.networks.backbone import Backbone

        self._backbone = Backbone(name_or_path).to(device).eval()
        self.channel_count = self._backbone.channel_count

    @torch.no_grad()
    def compute_tokens(self, images: Tensor) -> Tensor:
        """Return the last layer's tokens for the first BATCH_FRACTION of a (B, 3, H, W) uint8 batch."""
        image_count = max(1, round(BATCH_FRACTION * len(images)))
        with create_autocast_context(images.device):
            return self._backbone(images[:image_count] / 255)[:, -self.channel_count :]


class DistillationLoss(nn.Module):
    """Cosine distance between the tokens and a learned projection of the neck's outputs."""

    def __init__(self, neck_channel_counts: Sequence[int], token_channel_count: int) -> None:
        super().__init__()
        self.lateral = nn.ModuleList(nn.Conv2d(count, HIDDEN_CHANNEL_COUNT, 1) for count in neck_channel_counts)
        self.output = nn.Sequential(
            nn.BatchNorm2d(HIDDEN_CHANNEL_COUNT), nn.GELU(), nn.Conv2d(HIDDEN_CHANNEL_COUNT, token_channel_count, 1)
        )

    def forward(self, features: Sequence[Tensor], tokens: Tensor) -> Tensor:
        with create_autocast_context(tokens.device):
            merged = sum(
                functional.interpolate(layer(feature[: len(tokens)]), tokens.shape[2:])
                for layer, feature in zip(self.lateral, features, strict=True)
            )
            predicted = self.output(merged)
        return LOSS_GAIN * (1 - functional.cosine_similarity(predicted.float(), tokens.float(), dim=1).mean())
