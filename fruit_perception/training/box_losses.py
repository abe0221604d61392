"""Box regression losses. Each maps (N, 4) predicted and target xyxy boxes to (N,) losses."""

from typing import Any, Literal

import torch
from torch import Tensor, nn
from ultralytics.utils.loss import BboxLoss
from ultralytics.utils.metrics import bbox_iou


class WiseIoU(nn.Module):
    """Wise-IoU (Tong et al., 2023). Version 3 reduces the weight of both the easiest boxes and outliers."""

    running_mean: Tensor

    def __init__(
        self, version: Literal[1, 3] = 3, alpha: float = 1.9, delta: float = 3, momentum: float = 0.01
    ) -> None:
        super().__init__()
        self.version = version
        self.alpha = alpha
        self.delta = delta
        self.momentum = momentum
        self.register_buffer("running_mean", torch.tensor(1.0))

    def forward(self, boxes: Tensor, targets: Tensor, image_size: Tensor | None = None) -> Tensor:
        iou_loss = 1 - bbox_iou(boxes, targets, xywh=False)[:, 0]
        center_offset = (boxes[:, :2] + boxes[:, 2:] - targets[:, :2] - targets[:, 2:]) / 2
        enclosing_size = torch.maximum(boxes[:, 2:], targets[:, 2:]) - torch.minimum(boxes[:, :2], targets[:, :2])
        loss = iou_loss * torch.exp(center_offset.square().sum(1) / enclosing_size.detach().square().sum(1))
        if self.version == 1:
            return loss
        if self.training and len(iou_loss):
            self.running_mean.lerp_(iou_loss.detach().mean(), self.momentum)
        outlier_degree = iou_loss.detach() / self.running_mean
        return loss * outlier_degree / (self.delta * self.alpha ** (outlier_degree - self.delta))


class MpdIoU(nn.Module):
    """MPDIoU (Ma and Xu, 2023): 1 - IoU, plus both corners' squared errors over the squared image diagonal."""

    def forward(self, boxes: Tensor, targets: Tensor, image_size: Tensor) -> Tensor:
        corner_errors = (boxes - targets).square().sum(1) / image_size.square().sum()
        return 1 - bbox_iou(boxes, targets, xywh=False)[:, 0] + corner_errors


class BoxLoss(BboxLoss):
    """Ultralytics' box and DFL losses, with `box_loss` instead of CIoU."""

    def __init__(self, reg_max: int, box_loss: nn.Module) -> None:
        super().__init__(reg_max)
        self.box_loss = box_loss

    def forward(self, *arguments: Any) -> tuple[Tensor, Tensor]:
        _, boxes, _, target_boxes, target_scores, score_sum, is_assigned, image_size, strides = arguments
        # Ultralytics' boxes are in grid cells of each feature level, and `image_size` is in pixels.
        losses = self.box_loss((boxes * strides)[is_assigned], (target_boxes * strides)[is_assigned], image_size)
        weights = target_scores[is_assigned].sum(-1)
        weighted_loss = (losses * weights).sum() / score_sum
        _, dfl_loss = super().forward(*arguments)
        return weighted_loss, dfl_loss
