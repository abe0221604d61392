"""The detection and segmentation loss, which uses Ultralytics' target assigner."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional
from ultralytics.nn.tasks import DetectionModel
from ultralytics.utils.loss import v8DetectionLoss

from fruit_perception.training.batches import IGNORED, NEGATIVE
from fruit_perception.training.box_losses import BoxLoss


class FruitLoss(v8DetectionLoss):
    """Box, class and DFL losses, and a mask loss if the network segments. If `box_loss` is None, it uses CIoU."""

    MASK_POINT_COUNT = 20  # along each side of a box
    HARD_NEGATIVE_COUNT = 4  # anchors in each image
    HARD_NEGATIVE_GAIN = 1.0

    def __init__(self, network: DetectionModel, box_loss: nn.Module | None) -> None:
        super().__init__(network)
        if box_loss:
            self.bbox_loss = BoxLoss(self.reg_max, box_loss).to(self.device)

    def __call__(self, outputs: dict[str, Any], batch: dict[str, Tensor]) -> dict[str, Tensor]:
        instances = batch["instances"]
        strides = self.stride.int().tolist()
        anchor_instances = torch.cat(
            [instances[:, stride // 2 :: stride, stride // 2 :: stride].flatten(1) for stride in strides], 1
        )
        is_ignored = anchor_instances == IGNORED
        predictions = {
            "feats": outputs["feats"],
            "boxes": outputs["boxes"].float(),
            "scores": outputs["scores"].float().masked_fill(is_ignored[:, None], -12.0),
        }
        assignment, values, _ = self.get_assigned_targets_and_loss(predictions, batch)
        is_assigned, target_indices, target_boxes, _, _ = assignment
        losses = dict(zip(self.loss_names, values, strict=True))
        is_negative = (anchor_instances == NEGATIVE) & ~is_assigned
        losses["cls_loss"] = losses["cls_loss"] + self._compute_hard_negative_loss(predictions["scores"], is_negative)
        if "proto" in outputs:
            mask_loss = self._compute_mask_loss(outputs, instances, is_assigned, target_indices, target_boxes)
            losses["mask_loss"] = self.hyp.box * mask_loss
        return losses

    def _compute_hard_negative_loss(self, scores: Tensor, is_negative: Tensor) -> Tensor:
        """Return a penalty on each image's most confident anchors on known negatives (online hard negative mining)."""
        penalties = functional.softplus(scores).sum(1) * is_negative
        return self.HARD_NEGATIVE_GAIN * penalties.topk(self.HARD_NEGATIVE_COUNT).values.mean()

    def _compute_mask_loss(
        self,
        outputs: dict[str, Any],
        instances: Tensor,
        is_assigned: Tensor,
        target_indices: Tensor,
        target_boxes: Tensor,
    ) -> Tensor:
        """Return the cross entropy at random points in each box, on prototypes interpolated as at inference.

        This is cheaper than dense masks, and supervises contours at a finer resolution than the prototypes' grid.
        `instances` is (B, H, W). The other tensors are indexed by image and anchor.
        """
        device = instances.device
        batch_size, height, width = instances.shape
        image_indices, anchor_indices = is_assigned.nonzero().unbind(1)
        if not len(anchor_indices):
            return torch.zeros((), device=device)

        # Several anchors share a fruit, which is identified by its target index and its image.
        anchor_keys = target_indices[image_indices, anchor_indices] * batch_size + image_indices
        fruit_keys, fruit_indices = anchor_keys.unique(return_inverse=True)
        fruit_count = len(fruit_keys)
        fruit_instance_ids = fruit_keys[:, None] // batch_size + 1
        fruit_image_indices = fruit_keys[:, None] % batch_size
        anchor_boxes = target_boxes[image_indices, anchor_indices]
        xyxy = anchor_boxes.new_zeros(fruit_count, 4).index_copy(0, fruit_indices, anchor_boxes)[:, None]

        # One point in each cell of a grid that extends 10% past each side of the box.
        cell_indices = torch.arange(self.MASK_POINT_COUNT, device=device)
        grid = torch.cartesian_prod(cell_indices, cell_indices)
        jittered_grid = grid + torch.rand(fruit_count, *grid.shape, device=device)
        box_fractions = jittered_grid / self.MASK_POINT_COUNT * 1.2 - 0.1
        image_size = torch.tensor((width, height), device=device)
        points = xyxy[..., :2] + box_fractions * (xyxy[..., 2:] - xyxy[..., :2])
        pixels = points.long().clamp(torch.zeros_like(image_size), image_size - 1)

        is_on_fruit = instances[fruit_image_indices, pixels[..., 1], pixels[..., 0]] == fruit_instance_ids
        prototype_values = _sample_prototypes(
            outputs["proto"].float(), fruit_image_indices, (pixels + 0.5) / image_size
        )
        coefficients = outputs["mask_coefficient"][image_indices, :, anchor_indices].float()
        logits = _compute_mask_logits(prototype_values, coefficients, fruit_indices)
        return functional.binary_cross_entropy_with_logits(logits, is_on_fruit[fruit_indices].float())


def _sample_prototypes(prototypes: Tensor, image_indices: Tensor, points: Tensor) -> Tensor:
    """Interpolate (B, C, H, W) prototypes at (F, P, 2) normalized xy points of F fruit, and return (F, C, P).

    The images are stacked vertically, so that one grid_sample call serves the batch.
    """
    batch_size, channel_count, height, width = prototypes.shape
    stacked_height = batch_size * height
    stacked = prototypes.transpose(0, 1).reshape(1, channel_count, stacked_height, width)
    y = (points[..., 1] * height).clamp(0.5, height - 0.5) + image_indices * height
    grid = torch.stack([points[..., 0], y / stacked_height], -1) * 2 - 1
    return functional.grid_sample(stacked, grid[None], padding_mode="border", align_corners=False)[0].transpose(0, 1)


def _compute_mask_logits(prototype_values: Tensor, coefficients: Tensor, fruit_indices: Tensor) -> Tensor:
    """Return (A, P) logits for A anchors with (A, C) coefficients, from their fruit's (F, C, P) prototype values.

    The coefficients are padded to one matrix for each fruit, which avoids a copy of the values for each anchor.
    """
    anchor_count, channel_count = coefficients.shape
    sorted_indices, order = fruit_indices.sort(stable=True)
    first_positions = torch.searchsorted(sorted_indices, sorted_indices)
    sorted_ranks = torch.arange(anchor_count, device=fruit_indices.device) - first_positions
    ranks = sorted_ranks[order.argsort()]  # of each anchor among those of its fruit
    padded = coefficients.new_zeros(len(prototype_values), int(ranks.max()) + 1, channel_count)
    padded = padded.index_put((fruit_indices, ranks), coefficients)
    return padded.bmm(prototype_values)[fruit_indices, ranks]
