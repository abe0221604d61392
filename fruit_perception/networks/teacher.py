"""The teacher: a YOLO segmentation head on a pretrained backbone."""

from typing import Any

import torch
from torch import Tensor, nn
from ultralytics.nn.modules import C2f, Conv, Segment
from ultralytics.utils.torch_utils import initialize_weights

from fruit_perception.networks.backbone import Backbone


class TeacherHead(nn.Module):
    """Predicts from the backbone's tokens, and from a convolutional stem that resolves edges within a patch."""

    def __init__(self, token_channel_count: int, class_count: int) -> None:
        super().__init__()
        self.stem = nn.Sequential(Conv(3, 16, 3, 2), Conv(16, 32, 3, 2), C2f(32, 32, 1, True), Conv(32, 64, 3, 2))
        self.projection = Conv(token_channel_count, 192)
        self.p3 = C2f(256, 128, 2, True)
        self.p4 = nn.Sequential(Conv(128, 192, 3, 2), C2f(192, 192, 2, True))
        self.p5 = nn.Sequential(Conv(192, 256, 3, 2), C2f(256, 256, 1, True))
        segment = Segment(class_count, 32, 64, ch=(128, 192, 256))
        segment.stride = torch.tensor([8.0, 16.0, 32.0])
        segment.bias_init()
        self.model = nn.ModuleList([segment])  # Ultralytics' losses look for the head at model[-1]
        initialize_weights(self)

    def forward(self, images: Tensor, tokens: Tensor) -> Any:
        p3 = self.p3(torch.cat([self.projection(tokens), self.stem(images)], 1))
        p4 = self.p4(p3)
        return self.model[-1]([p3, p4, self.p5(p4)])


class Teacher(nn.Module):
    """Holds the backbone and the head, which callers run separately."""

    def __init__(self, backbone: Backbone, class_count: int) -> None:
        super().__init__()
        self.backbone = backbone
        self.head = TeacherHead(2 * backbone.channel_count, class_count)
        self.class_count = class_count
