"""Comparing the sparse head's outputs with those of the unmodified graph."""

import cv2
import numpy as np

from fruit_perception.detection.backends.outputs import MASK_STRIDE
from fruit_perception.detection.backends.selection import Backend

# Mean absolute errors. They allow for int8 activations that round in the opposite direction.
MAX_BOX_ERROR = 0.1  # pixels
MAX_RELATIVE_ERROR = 0.05  # of the mean absolute value


def check_rewrite(rewritten: Backend, original: Backend, shape: tuple[int, int], class_count: int) -> None:
    """Raise RuntimeError unless both give the same outputs for every anchor of a (height, width) test image."""
    height, width = shape
    rgb = cv2.resize(np.random.default_rng(0).integers(0, 256, (12, 12, 3), np.uint8), (width, height))
    actual = rewritten(rgb, 0)
    expected = original(rgb, 0)
    if actual.rows.shape != expected.rows.shape:
        raise RuntimeError(f"its proposals have shape {actual.rows.shape}, not {expected.rows.shape}")
    box_error = np.abs(actual.rows[:, :4] - expected.rows[:, :4]).mean()
    if not box_error <= MAX_BOX_ERROR:
        raise RuntimeError(f"its boxes differ by {box_error:.2f} pixels")
    coefficient_start = 4 + class_count
    _check_values("class scores", actual.rows[:, 4:coefficient_start], expected.rows[:, 4:coefficient_start])
    if actual.prototypes and expected.prototypes:
        _check_values("mask coefficients", actual.rows[:, coefficient_start:], expected.rows[:, coefficient_start:])
        cells = np.arange(height * width // MASK_STRIDE**2)
        _check_values("mask prototypes", actual.prototypes(cells), expected.prototypes(cells))


def _check_values(name: str, actual: np.ndarray, expected: np.ndarray) -> None:
    error = np.abs(actual - expected).mean()
    tolerance = MAX_RELATIVE_ERROR * np.abs(expected).mean()
    if not error <= tolerance:
        raise RuntimeError(f"its {name} differ by {error:.3g} on average, which is over {tolerance:.3g}")
