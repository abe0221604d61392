"""Photometric augmentation, which simulates other cameras and lighting."""

import cv2
import numpy as np

from fruit_perception.training.config import Augmentation


def augment_colors(rgb: np.ndarray, rng: np.random.Generator, augment: Augmentation) -> np.ndarray:
    """Return `rgb` with random exposure, saturation, blur and noise. White balance varies little: hue is the label."""
    if not (augment.jitter or augment.blur or augment.noise):
        return rgb
    strength = augment.jitter
    gain = np.exp(strength * (rng.normal(0.03, 0.19) + rng.normal(0, (0.035, 0.025, 0.07))))
    haze = strength * max(0, rng.normal(0, 0.06))
    gamma = np.exp(strength * rng.normal(-0.08, 0.2))
    curve = (np.linspace(0, 1, 256)[:, None] * gain) ** gamma * (1 - haze) + haze
    rgb = cv2.LUT(rgb, np.clip(255 * curve, 0, 255).round().astype(np.uint8)[:, None])
    saturation = 1 + strength * rng.uniform(-0.3, 0.25)
    rgb = cv2.transform(rgb, saturation * np.eye(3) + (1 - saturation) / 3)
    if rng.random() < augment.blur:
        rgb = cv2.GaussianBlur(rgb, (0, 0), rng.uniform(0.4, 1.4), sigmaY=rng.uniform(0.4, 1.4))
    elif rng.random() < augment.blur:
        amount = rng.uniform(0.3, 1.5)
        rgb = cv2.addWeighted(rgb, 1 + amount, cv2.GaussianBlur(rgb, (5, 5), 0), -amount, 0)
    if augment.noise and rng.random() < 0.3:
        noise_amplitude = min(127, round(rng.uniform(0.25, 1) * augment.noise * 255 * 3**0.5))
        rgb = cv2.add(rgb, rng.integers(-noise_amplitude, noise_amplitude + 1, rgb.shape, np.int8), dtype=cv2.CV_8U)
    return rgb
