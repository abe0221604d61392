"""Detecting fruit that is larger than the network's receptive field, in a downscaled copy of the image."""

from collections.abc import Callable

import cv2
import numpy as np

from fruit_perception.detection.detections import Detections, Mask, compute_iou_matrix

CLOSE_UP_INPUT_SIZE = 224  # pixels along each side of the network's input in the extra passes
# Box sides in pixels of the regular network input.
MIN_TRIGGER_SIDE = 160  # of a proposal that starts the extra passes
MIN_CLOSE_UP_SIDE = 200  # of a detection that they may add
MIN_CLOSE_UP_CONFIDENCE = 0.6
MIN_RELIABLE_CONFIDENCE = 0.8  # of a regular detection that is not taken for a fragment
# A downscaled hand can score as high as a fruit, but rarely at two scales.
CONFIRMATION_SIDE = 40
MIN_CONFIRMATION_CONFIDENCE = 0.7
MIN_CONFIRMATION_IOU = 0.7
MIN_FRAGMENT_COVERAGE = 0.5

# Maps an RGB image and a scale factor to detections in that image's pixels.
DetectAtScale = Callable[[np.ndarray, float], Detections]


def has_large_proposal(rows: np.ndarray) -> bool:
    """Return whether any of the proposals, which start with xywh in input pixels, may be part of a close-up."""
    return bool(rows[:, 2:4].max(initial=0) > MIN_TRIGGER_SIDE)


def add_close_ups(rgb: np.ndarray, detections: Detections, detect: DetectAtScale, max_overlap: float) -> Detections:
    """Return `detections` with the large fruit that they miss, and without their fragments of that fruit."""
    candidates = detect(rgb, CLOSE_UP_INPUT_SIZE / max(rgb.shape[:2]))
    sides = (candidates.xyxy[:, 2:] - candidates.xyxy[:, :2]).max(axis=1)
    ious = compute_iou_matrix(candidates.xyxy, detections.xyxy)
    is_confident = detections.confidence >= MIN_RELIABLE_CONFIDENCE
    is_missing = ~(ious[:, is_confident] > MIN_CONFIRMATION_IOU).any(axis=1)
    is_large = sides > MIN_CLOSE_UP_SIDE * detections.downscale_factor
    indices = np.flatnonzero(is_missing & is_large & (candidates.confidence >= MIN_CLOSE_UP_CONFIDENCE))
    confirmed_indices = [index for index in indices.tolist() if _confirm_box(rgb, candidates.xyxy[index], detect)]
    if not confirmed_indices:
        return detections
    close_ups = candidates.select(confirmed_indices)
    is_duplicate = (ious[confirmed_indices] > max_overlap).any(axis=0)
    is_fragment = ~is_confident & (_compute_coverage(detections, close_ups, rgb.shape[:2]) > MIN_FRAGMENT_COVERAGE)
    return detections.select(np.flatnonzero(~is_duplicate & ~is_fragment).tolist()).merge(close_ups)


def _confirm_box(rgb: np.ndarray, xyxy: np.ndarray, detect: DetectAtScale) -> bool:
    """Return whether the box is detected again when it is CONFIRMATION_SIDE pixels long."""
    detections = detect(rgb, CONFIRMATION_SIDE / (xyxy[2:] - xyxy[:2]).max())
    is_match = compute_iou_matrix(detections.xyxy, xyxy[None])[:, 0] > MIN_CONFIRMATION_IOU
    return bool((detections.confidence[is_match] >= MIN_CONFIRMATION_CONFIDENCE).any())


def _compute_coverage(detections: Detections, close_ups: Detections, image_shape: tuple[int, ...]) -> np.ndarray:
    """Return the fraction of each detection's pixels that belongs to one of `close_ups`."""
    is_covered = np.zeros(image_shape, bool)
    for mask in close_ups.masks or map(_create_ellipse_mask, close_ups.xyxy):
        is_covered[mask.region] |= mask.pixels
    masks = detections.masks or map(_create_ellipse_mask, detections.xyxy)
    return np.array([is_covered[mask.region][mask.pixels].sum() / max(1, mask.pixels.sum()) for mask in masks])


def _create_ellipse_mask(xyxy: np.ndarray) -> Mask:
    """Approximate the mask of a box, for a model that predicts none."""
    left, top, right, bottom = xyxy.astype(int).tolist()
    return Mask(left, top, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (right - left, bottom - top)).astype(bool))
