"""Procedural textures. RGB multiplies a material's color, and alpha masks the surface."""

from collections.abc import Callable
from enum import IntEnum
from functools import partial

import cv2
import numpy as np

TEXTURE_SIZE = 256  # pixels
CUBIC_INTERPOLATION_GAIN = 0.86  # standard deviation of unit white noise after bicubic upsampling

NoiseSampler = Callable[[float], np.ndarray]  # from a correlation length in pixels to a noise image


class Texture(IntEnum):
    PLAIN = 0
    STEM = 1
    LEAFLET = 2
    LOBED_LEAFLET = 3
    CALYX = 4
    STAINED = 5
    GREENHOUSE_WALL = 6
    OVAL_LEAF = 7


def generate_smooth_noise(rng: np.random.Generator, shape: tuple[int, ...], correlation_length: float) -> np.ndarray:
    """Return float32 noise of shape `shape[:2]` and unit variance, correlated over `correlation_length` pixels."""
    height, width = shape[:2]
    coarse_shape = (int(height / correlation_length) + 2, int(width / correlation_length) + 2)
    coarse_noise = rng.standard_normal(coarse_shape, np.float32)
    return cv2.resize(coarse_noise, (width, height), interpolation=cv2.INTER_CUBIC) / CUBIC_INTERPOLATION_GAIN


def make_textures(rng: np.random.Generator) -> np.ndarray:
    """Return a float32 array of RGBA textures, indexed by [Texture, v, u, channel]."""
    v, u = np.mgrid[0 : 1 : TEXTURE_SIZE * 1j, 0 : 1 : TEXTURE_SIZE * 1j]
    sample_noise = partial(generate_smooth_noise, rng, u.shape)
    textures = {
        Texture.GREENHOUSE_WALL: _make_wall_texture(u, v, sample_noise),
        Texture.PLAIN: _gray_to_rgba(np.ones_like(u)),
        Texture.STEM: _gray_to_rgba(1 + 0.12 * np.sin(u * 38) + 0.12 * sample_noise(3) + 0.1 * sample_noise(60)),
        Texture.LEAFLET: _make_leaflet_texture(u, v, sample_noise, lobe_count=9, lobe_depth=0.2),
        Texture.LOBED_LEAFLET: _make_leaflet_texture(u, v, sample_noise, lobe_count=4, lobe_depth=0.45),
        Texture.CALYX: _make_calyx_texture(u, v, sample_noise),
        Texture.STAINED: _make_stained_texture(sample_noise),
        Texture.OVAL_LEAF: _make_oval_leaf_texture(u, v),
    }
    return np.clip([textures[texture] for texture in Texture], 0, None).astype(np.float32)


def _gray_to_rgba(intensity: np.ndarray, alpha: np.ndarray | float = 1.0) -> np.ndarray:
    return np.dstack(np.broadcast_arrays(intensity, intensity, intensity, alpha))


def _make_wall_texture(u: np.ndarray, v: np.ndarray, sample_noise: NoiseSampler) -> np.ndarray:
    """Create glass panes with glazing bars, and distant rows of plants in the lower part."""
    foliage_height = 0.42
    texture = _gray_to_rgba(1 + 0.05 * sample_noise(60))
    is_glazing_bar = ((u * 6) % 1 < 0.05) | ((v * 5) % 1 < 0.03)
    texture[is_glazing_bar, :3] = 0.45
    is_foliage = v + 0.04 * sample_noise(5) + 0.04 * sample_noise(24) < foliage_height
    texture[is_foliage] *= (0.12, 0.24, 0.09, 1)
    noise_amplitude = np.where(v < foliage_height, 0.25, 0.0)
    texture[..., :3] *= (1 + noise_amplitude * sample_noise(3))[..., None]
    return texture


def _make_leaflet_texture(
    u: np.ndarray, v: np.ndarray, sample_noise: NoiseSampler, lobe_count: int, lobe_depth: float
) -> np.ndarray:
    midrib_distance = np.abs(2 * u - 1)
    lobe_phase = (v * lobe_count + np.where(u > 0.5, 0.4, 0.0)) % 1
    serration = 1 - lobe_depth * (lobe_phase - 1) ** 2 + 0.03 * sample_noise(9)
    petiole_half_width = np.where(v < 0.5, 0.035, 0.0)
    is_leaf = midrib_distance < np.maximum(np.sin(np.pi * v**0.7) * serration, petiole_half_width)
    vein_phase = ((v - 0.3 * midrib_distance + 0.006 * sample_noise(20)) * 7 + np.where(u > 0.5, 0.5, 0.0)) % 1
    vein_distance = np.abs(vein_phase - 0.5)
    veins = np.maximum(np.exp(-((midrib_distance / 0.025) ** 2)), 0.6 * np.exp(-((vein_distance / 0.045) ** 2)))
    texture = _gray_to_rgba(0.8 + 0.5 * vein_distance + 0.07 * sample_noise(6) + 0.08 * sample_noise(50), is_leaf)
    texture[..., :3] += veins[..., None] * (1.2, 0.8, 0.6)
    return texture


def _make_calyx_texture(u: np.ndarray, v: np.ndarray, sample_noise: NoiseSampler) -> np.ndarray:
    """Create a star of five sepals."""
    angle = np.arctan2(v - 0.5, u - 0.5)
    radius = 2 * np.hypot(v - 0.5, u - 0.5)
    sepal_axis_distance = np.abs((angle * 5 / (2 * np.pi)) % 1 - 0.5) * radius
    is_calyx = (sepal_axis_distance < 0.13 * (1 - radius)) | (radius < 0.2)
    return _gray_to_rgba(1 + 0.15 * sample_noise(8), is_calyx)


def _make_stained_texture(sample_noise: NoiseSampler) -> np.ndarray:
    stains = np.clip(sample_noise(40) + 0.5 * sample_noise(8), 0, 2)
    return _gray_to_rgba(1 - 0.2 * stains + 0.03 * sample_noise(2))


def _make_oval_leaf_texture(u: np.ndarray, v: np.ndarray) -> np.ndarray:
    midrib_distance = np.abs(2 * u - 1)
    vein_distance = np.abs(((v - 0.15 * midrib_distance) * 10) % 1 - 0.5)
    veins = np.maximum(np.exp(-((midrib_distance / 0.035) ** 2)), 0.5 * np.exp(-((vein_distance / 0.06) ** 2)))
    petiole_half_width = np.where(v < 0.5, 0.04, 0.0)
    is_leaf = midrib_distance < np.maximum(np.abs(np.sin(np.pi * v**1.5)) ** 0.6, petiole_half_width)
    return np.dstack([0.9 + 0.2 * vein_distance[..., None] + veins[..., None] * (1.6, 0.9, 0.6), is_leaf])
