"""The map's input: the context of a frame, and one observation for each detection."""

import logging
from dataclasses import dataclass

import numpy as np

from fruit_perception.crop import Crop
from fruit_perception.detection import Detections, Mask
from fruit_perception.geometry import SceneDepth, Sphere

log = logging.getLogger(__name__)

DISEASE_THRESHOLD = 0.5


@dataclass(frozen=True, eq=False)
class Observation:
    """One detected fruit. `box` is xyxy in pixels, and `sphere` is in the world frame."""

    box: np.ndarray
    confidence: float
    maturity_probabilities: np.ndarray  # all zero if its class has no level
    sphere: Sphere | None
    disease_probability: float | None = None
    mask: Mask | None = None
    has_valid_shape: bool = True


@dataclass(frozen=True, eq=False)
class FrameContext:
    """The stamp, the 4x4 camera pose and the up vector of a frame, in the world frame."""

    stamp: float
    pose: np.ndarray
    up: np.ndarray
    frame_is_fixed: bool
    depth: SceneDepth | None = None
    has_valid_color: bool = True  # if not, the frame has no effect on maturity
    has_stable_exposure: bool = True


def compute_disease_scores(detections: Detections, is_disease_class: np.ndarray) -> np.ndarray:
    """Return (N, classes) scores that are 0 except for the disease classes.

    Each disease takes the score of its best box, so that a box of a stronger class cannot suppress it.
    """
    return np.maximum(detections.class_peaks, detections.class_probabilities) * is_disease_class


def select_class_indices(detections: Detections, is_disease_class: np.ndarray) -> np.ndarray:
    """Return each detection's class index: a disease that reaches the threshold, or else the most probable class."""
    scores = compute_disease_scores(detections, is_disease_class)
    is_diseased = scores.max(axis=1) >= DISEASE_THRESHOLD
    return np.where(is_diseased, scores.argmax(axis=1), detections.class_probabilities.argmax(axis=1))


class MaturityMapper:
    """Translates a model's classes into a crop's maturity levels and diseases."""

    def __init__(self, crop: Crop, classes: tuple[str, ...]) -> None:
        self._level_weights = crop.compute_level_weights(classes)
        self._is_mapped_class = self._level_weights.sum(axis=1) > 0
        self._is_disease_class = np.isin(classes, crop.disease_classes)
        unmapped_classes = crop.find_unmapped_classes(classes)
        if unmapped_classes:
            log.warning(
                "these classes are never picked, unless a crop profile maps them under 'classes': %s",
                ", ".join(unmapped_classes),
            )

    def create_observations(
        self, detections: Detections, spheres: list[Sphere | None], has_valid_shape: np.ndarray | None = None
    ) -> list[Observation]:
        """Return one observation for each detection. `has_valid_shape` is (N,), and all True by default."""
        probabilities = detections.class_probabilities
        is_mapped = self._is_mapped_class[probabilities.argmax(axis=1), None]
        maturity_probabilities = probabilities @ self._level_weights * is_mapped
        confidences = detections.confidence.tolist()
        disease_probabilities = None
        if self._is_disease_class.any():
            disease_probabilities = compute_disease_scores(detections, self._is_disease_class).max(axis=1).tolist()
        return [
            Observation(
                box=box,
                confidence=confidences[index],
                maturity_probabilities=maturity_probabilities[index],
                sphere=sphere,
                disease_probability=disease_probabilities[index] if disease_probabilities else None,
                mask=detections.masks[index] if detections.masks else None,
                has_valid_shape=has_valid_shape is None or bool(has_valid_shape[index]),
            )
            for index, (box, sphere) in enumerate(zip(detections.xyxy, spheres, strict=True))
        ]
