"""Measurement of a real tomato's ripeness from its color, and recoloring to another ripeness."""

import cv2
import numpy as np

from fruit_perception.simulation.ripening import LEVEL_BOUNDS, ripeness_to_hsv

# The skin's ratio of green to red at ripeness 0, at each level bound, and at ripeness 1. In real images it separates
# manual maturity labels better than hue does, because ripe orange fruit is more saturated than half-ripe fruit.
GREEN_RED_RATIOS = (1.2, 1.06, 0.98, 0.61, 0.515, 0.25)
RIPENESS_KNOTS = (0, *LEVEL_BOUNDS, 1)


def _convert_to_hsv(rgb: np.ndarray) -> np.ndarray:
    """Return float HSV with hue from -120 to 240 degrees, so that red is continuous."""
    hsv = cv2.cvtColor(rgb.astype(np.float32) / 255, cv2.COLOR_RGB2HSV)
    hsv[..., 0] = (hsv[..., 0] + 120) % 360 - 120
    return hsv


def _erode_mask(mask: np.ndarray) -> np.ndarray:
    """Return `mask` without its boundary, where pixels are mixed with the background."""
    distance = cv2.distanceTransform(np.pad(mask, 1).astype(np.uint8), cv2.DIST_L2, 3)[1:-1, 1:-1]
    return distance > 0.25 * distance.max()


def measure_ripeness(rgb: np.ndarray, mask: np.ndarray) -> float:
    """Return the ripeness in `mask`, from 0 to 1. Pixels are weighted by chroma, to exclude highlights and shadows."""
    stride = 1 + int(np.count_nonzero(mask) ** 0.5) // 32  # a thousand pixels are enough
    pixels = rgb[::stride, ::stride][_erode_mask(mask[::stride, ::stride])].astype(np.float32)
    red, green, _ = (np.ptp(pixels, axis=1) ** 2 + 1e-3) @ pixels
    return float(np.interp(green / max(red, 1e-6), GREEN_RED_RATIOS[::-1], RIPENESS_KNOTS[::-1]))


def has_tomato_color(rgb: np.ndarray, mask: np.ndarray) -> bool:
    """Return False if a color cast or glare makes the fruit in `mask` gray, blue or purple."""
    hue, saturation, _ = _convert_to_hsv(np.mean(rgb[_erode_mask(mask)], axis=0)[None, None])[0, 0]
    min_saturation = 0.14 if hue > 50 else 0.3
    return bool(-25 < hue < 140 and saturation > min_saturation)


def recolor_tomato(rgb: np.ndarray, mask: np.ndarray, ripeness: float, rng: np.random.Generator) -> np.ndarray:
    """Return `rgb` with the fruit in `mask` recolored to `ripeness`. Shading, highlights and calyx are kept."""
    hsv = _convert_to_hsv(rgb)
    hue, saturation, value = np.median(hsv[_erode_mask(mask)][:: 1 + mask.size // 1000], axis=0)
    y, x = np.indices(mask.shape) / np.reshape(mask.shape, (2, 1, 1)) * 2 - 1
    slope = rng.uniform(-0.6, 0.6, 2) * min(ripeness, 1 - ripeness)
    ratios = np.interp(ripeness + slope[0] * x + slope[1] * y, RIPENESS_KNOTS, GREEN_RED_RATIOS)
    new_saturation = ripeness_to_hsv(np.array(ripeness))[1] * rng.uniform(0.65 + 0.15 * ripeness, 1.4 - 0.3 * ripeness)
    new_saturation = np.clip(new_saturation, 1 - ratios.mean(), 0.95)  # a paler skin cannot reach that ratio
    # The hue that gives that ratio at that saturation.
    new_hue = 60 + 60 * np.where(ratios < 1, ratios - 1, 1 - 1 / ratios) / new_saturation
    # Unripe fruit ranges from yellowish to bluish green, and ripe fruit goes on to crimson.
    greenness = max(0, 1 - ripeness / 0.1)
    redness = max(0, 1 - (1 - ripeness) / 0.1)
    new_hue += greenness * rng.uniform(0, 20) - redness * rng.uniform(0, 10) + 0.2 * (hsv[..., 0] - hue)
    new_hsv = np.empty_like(hsv)
    new_hsv[..., 0] = new_hue % 360
    new_hsv[..., 1] = new_saturation * hsv[..., 1] / max(saturation, 0.2)
    new_hsv[..., 2] = hsv[..., 2] * rng.uniform(0.85 - 0.3 * greenness, max(1.05, min(1.5, 0.7 / max(value, 0.1))))
    new_hsv[..., 1:] = np.minimum(new_hsv[..., 1:], 1)
    # Blend past the mask wherever the original color continues, so that no fringe of it reveals the original level.
    dilated_mask = cv2.GaussianBlur(cv2.dilate(mask.astype(np.float32), np.ones((5, 5))), (3, 3), 0)
    hue_similarity = np.clip(1.6 - np.abs(hsv[..., 0] - hue) / 40, 0, 1)
    soft_mask = cv2.GaussianBlur(mask.astype(np.float32), (3, 3), 0)
    saturation_similarity = np.clip(2 * hsv[..., 1] / max(saturation, 0.2) - 0.5, 0, 1)
    fringe_weight = dilated_mask * hue_similarity * saturation_similarity
    weight = np.maximum(fringe_weight, soft_mask * hue_similarity).astype(np.float32)
    recolored = (255 * cv2.cvtColor(new_hsv, cv2.COLOR_HSV2RGB)).astype(np.uint8)
    return cv2.blendLinear(recolored, rgb, weight, 1 - weight)
