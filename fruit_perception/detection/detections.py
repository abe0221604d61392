"""The detections of one image, in its pixels, and box IoU."""

from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np
from numba import njit

from fruit_perception.utils.numba_options import NO_ALLOCATION


class Mask(NamedTuple):
    """A boolean raster, cropped to its box. (`x`, `y`) is its top left pixel in the image."""

    x: int
    y: int
    pixels: np.ndarray

    @classmethod
    def from_image(cls, mask: np.ndarray) -> "Mask":
        """Crop an image-sized mask to its bounding box."""
        mask = np.ascontiguousarray(mask, bool)
        x, y, width, height = cv2.boundingRect(mask.view(np.uint8))
        return cls(x, y, mask[y : y + height, x : x + width].copy())

    @property
    def region(self) -> tuple[slice, slice]:
        """The row and column slices of the image that `pixels` covers."""
        height, width = self.pixels.shape
        return slice(self.y, self.y + height), slice(self.x, self.x + width)


@dataclass(frozen=True, eq=False)
class Detections:
    """One row per fruit, in descending order of confidence."""

    xyxy: np.ndarray  # (N, 4); the image spans 0..width and 0..height
    confidence: np.ndarray  # (N,)
    class_probabilities: np.ndarray  # (N, classes), each row sums to 1
    class_peaks: np.ndarray  # (N, classes): the maximum score of any box on the fruit, suppressed ones included
    masks: list[Mask] | None  # None for a model that predicts only boxes
    downscale_factor: float  # image pixels per network input pixel

    def __len__(self) -> int:
        return len(self.xyxy)

    def select(self, indices: list[int]) -> "Detections":
        """Return the detections at `indices`, in that order."""
        return Detections(
            self.xyxy[indices],
            self.confidence[indices],
            self.class_probabilities[indices],
            self.class_peaks[indices],
            None if self.masks is None else [self.masks[index] for index in indices],
            self.downscale_factor,
        )

    def merge(self, additional: "Detections") -> "Detections":
        """Return the union of two sets from one image, sorted by confidence, with the larger downscale_factor."""
        merged = Detections(
            np.vstack([self.xyxy, additional.xyxy]),
            np.hstack([self.confidence, additional.confidence]),
            np.vstack([self.class_probabilities, additional.class_probabilities]),
            np.vstack([self.class_peaks, additional.class_peaks]),
            None if self.masks is None or additional.masks is None else self.masks + additional.masks,
            max(self.downscale_factor, additional.downscale_factor),
        )
        return merged.select(np.argsort(-merged.confidence, kind="stable").tolist())


@njit(**NO_ALLOCATION)
def compute_iou(box_a: np.ndarray, box_b: np.ndarray) -> float:
    """Return the intersection over union of two xyxy boxes."""
    width = min(box_a[2], box_b[2]) - max(box_a[0], box_b[0])
    height = min(box_a[3], box_b[3]) - max(box_a[1], box_b[1])
    intersection = max(width, 0.0) * max(height, 0.0)
    area_a = (box_a[2] - box_a[0]) * (box_a[3] - box_a[1])
    area_b = (box_b[2] - box_b[0]) * (box_b[3] - box_b[1])
    return intersection / max(area_a + area_b - intersection, 1e-9)


def compute_iou_matrix(boxes_a: np.ndarray, boxes_b: np.ndarray) -> np.ndarray:
    """Return the (N, M) IoU between (N, 4) and (M, 4) xyxy boxes."""
    return _compute_pairwise_ious(np.ascontiguousarray(boxes_a, float), np.ascontiguousarray(boxes_b, float))


@njit(cache=True, nogil=True)
def _compute_pairwise_ious(boxes_a: np.ndarray, boxes_b: np.ndarray) -> np.ndarray:
    ious = np.empty((len(boxes_a), len(boxes_b)))
    for i in range(len(boxes_a)):
        for j in range(len(boxes_b)):
            ious[i, j] = compute_iou(boxes_a[i], boxes_b[j])
    return ious
