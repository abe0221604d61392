"""Recoloring of a real cashew to another maturity, or with anthracnose. Shading and highlights are preserved."""

import cv2
import numpy as np

from fruit_perception.simulation.textures import generate_smooth_noise

# Degrees of hue. Varieties ripen to yellow, orange or red.
HUE_RANGES = {"unripe": (72, 105), "semi_ripe": (56, 68), "ripe": (-4, 49), "overripe": (-4, 36)}


def recolor_apple(rgb: np.ndarray, mask: np.ndarray, class_name: str, rng: np.random.Generator) -> np.ndarray:
    """Return `rgb` with the ripe apple in `mask` recolored to `class_name`. Only `unripe` changes its nut."""
    hsv = cv2.cvtColor(rgb.astype(np.float32) / 255, cv2.COLOR_RGB2HSV)
    hsv[..., 0] = (hsv[..., 0] + 120) % 360 - 120  # red hues are continuous around 0
    hue, saturation, _ = np.median(hsv[mask], axis=0)
    weight = _feather_mask(mask)
    if class_name != "unripe":
        weight = weight * np.clip(4 * hsv[..., 1] / saturation - 2, 0, 1)
    noise = generate_smooth_noise(rng, mask.shape, 0.4 * max(mask.shape))
    hue_variation = 9 if class_name == "semi_ripe" else 3
    hsv[..., 0] = rng.uniform(*HUE_RANGES[class_name]) + 0.3 * (hsv[..., 0] - hue) + hue_variation * noise
    hsv[..., 0] %= 360
    if class_name in ("unripe", "semi_ripe"):
        hsv[..., 1:] *= rng.uniform((0.6, 0.6), (1, 0.95))
    elif class_name == "ripe":  # often in shade, so that darkness alone does not imply overripe
        hsv[..., 2] *= rng.uniform(0.65, 1.05)
    elif class_name == "overripe":  # dull, bruised and wrinkled
        hsv[..., 1] *= rng.uniform(0.75, 1)
        hsv[..., 2] *= rng.uniform(0.55, 0.75) * (1 + 0.12 * noise + 0.12 * _generate_wrinkles(rng, mask.shape))
    return _blend_images(255 * cv2.cvtColor(hsv, cv2.COLOR_HSV2RGB), rgb, weight)


def recolor_nut(rgb: np.ndarray, mask: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Return `rgb` with the young nut in `mask` in another healthy color (green, olive or pink), often darkened."""
    gains = np.exp(rng.normal(0, (0.12, 0.03, 0.15))) * rng.uniform(0.5, 1.15)
    return _blend_images(rgb * gains.astype(np.float32), rgb, _feather_mask(mask))


def add_lesions(rgb: np.ndarray, mask: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Return `rgb` with matte, wrinkled, brown to black lesions on at least a third of `mask`, and often on all."""
    gray = cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY).astype(np.float32)
    shading = np.minimum(gray / max(gray[mask].mean(), 1), 1.3) ** 0.7
    size = max(mask.shape)
    coarse_noise = generate_smooth_noise(rng, mask.shape, rng.uniform(0.3, 0.8) * size)
    fine_noise = generate_smooth_noise(rng, mask.shape, 0.06 * size + 1)
    noise = coarse_noise + 0.2 * fine_noise
    lesion_fraction = min(1, rng.uniform(0.35, 1.6))
    threshold = np.quantile(noise[mask], 1 - lesion_fraction)
    threshold_alpha = 0.5 if lesion_fraction < 1 else 1
    alpha = np.clip(3 * (noise - threshold) + threshold_alpha, 0, 1)
    color = np.exp(rng.uniform(np.log(16), np.log(85))) * np.power((1, 0.8, 0.66), rng.uniform(-0.3, 1.5))
    wrinkles = rng.uniform(0.08, 0.35) * _generate_wrinkles(rng, mask.shape)
    relief = 1 + wrinkles + 0.2 * generate_smooth_noise(rng, mask.shape, 0.2 * size + 1)
    lesion_rgb = (shading * relief)[..., None] * color.astype(np.float32)
    return _blend_images(lesion_rgb, rgb, alpha * _feather_mask(mask))


def _generate_wrinkles(rng: np.random.Generator, shape: tuple[int, ...]) -> np.ndarray:
    coarse = rng.standard_normal(rng.permutation([rng.integers(8, 25), rng.integers(25, 70)]), np.float32)
    return cv2.resize(coarse, shape[::-1], interpolation=cv2.INTER_AREA if max(shape) < 60 else cv2.INTER_CUBIC)


def _feather_mask(mask: np.ndarray) -> np.ndarray:
    """Return blend weights that extend past `mask`, so that no fringe of the original color reveals its class."""
    return cv2.GaussianBlur(cv2.dilate(mask.astype(np.float32), np.ones((3, 3))), (3, 3), 0)


def _blend_images(recolored: np.ndarray, rgb: np.ndarray, weight: np.ndarray) -> np.ndarray:
    weight = weight.astype(np.float32)
    return cv2.blendLinear(recolored.clip(0, 255).astype(np.uint8), rgb, weight, 1 - weight)
