"""Tomato color as a function of ripeness, shared by the simulator and the synthetic training data.

Ripeness ranges from 0 (green) to 1 (red). A fruit's ripeness is the mean over its surface, which represents the
USDA's fraction of colored surface.
"""

import cv2
import numpy as np

LEVELS = ("green", "turning", "pink", "light_red", "red")
LEVEL_BOUNDS = (0.1, 0.3, 0.6, 0.9)

# Control points of the piecewise linear color curve.
_RIPENESS = (0.0, 0.1, 0.3, 0.6, 0.9, 1.0)
_HUE = (72.0, 60.0, 43.0, 27.0, 14.0, 4.0)  # degrees
_SATURATION = (0.58, 0.58, 0.64, 0.76, 0.83, 0.85)
_VALUE = (0.66, 0.72, 0.80, 0.86, 0.84, 0.76)


def ripeness_to_level(ripeness: np.ndarray) -> np.ndarray:
    """Convert ripeness to indices into `LEVELS`."""
    return np.digitize(ripeness, LEVEL_BOUNDS)


def sample_ripeness(rng: np.random.Generator, count: int) -> np.ndarray:
    """Sample `count` ripeness values such that all maturity classes are equally likely."""
    return np.interp(rng.uniform(0, len(LEVELS), count), range(len(LEVELS) + 1), (0, *LEVEL_BOUNDS, 1))


def ripeness_to_hsv(ripeness: np.ndarray) -> np.ndarray:
    """Convert ripeness to (..., 3) HSV, with hue in degrees and the other channels in [0, 1]."""
    return np.stack([np.interp(ripeness, _RIPENESS, channel) for channel in (_HUE, _SATURATION, _VALUE)], axis=-1)


def ripeness_to_rgb(ripeness: np.ndarray) -> np.ndarray:
    """Convert (N,) ripeness to (N, 3) sRGB in [0, 1]."""
    return cv2.cvtColor(ripeness_to_hsv(ripeness)[None].astype(np.float32), cv2.COLOR_HSV2RGB)[0]


def hue_to_ripeness(hue: np.ndarray) -> np.ndarray:
    """Convert hue to ripeness. `hue` is in degrees from -120 to 240, so that crimson is adjacent to red."""
    return np.interp(hue, _HUE[::-1], _RIPENESS[::-1])
