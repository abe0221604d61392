"""Inference with the teacher network, which labels training images."""

import numpy as np
import torch

from fruit_perception.detection.backends.outputs import Proposals, decode_dense_outputs
from fruit_perception.networks.precision import create_autocast_context
from fruit_perception.networks.teacher import Teacher


class TeacherBackend:
    """Adapts a `Teacher` to the `Backend` protocol."""

    name = "the teacher"
    fixed_shape: tuple[int, int] | None = None

    def __init__(self, teacher: Teacher) -> None:
        self._teacher = teacher.eval()
        self._device = teacher.backbone.mean.device

    @torch.no_grad()
    def __call__(self, rgb: np.ndarray, min_confidence: float) -> Proposals:
        images = torch.from_numpy(rgb).to(self._device).permute(2, 0, 1)[None] / 255
        with create_autocast_context(self._device):
            tokens = self._teacher.backbone(images)
        outputs, _ = self._teacher.head(images, tokens.float())  # bf16 would round box coordinates
        return decode_dense_outputs(
            [output.cpu().numpy() for output in outputs], self._teacher.class_count, min_confidence
        )
