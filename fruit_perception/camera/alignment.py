"""Deciding from the images whether depth is already aligned to color, whatever its metadata says."""

from enum import Enum, auto

import cv2
import numpy as np

from fruit_perception.camera.model import Camera
from fruit_perception.transforms import transform_points

EDGE_WIDTH = 4  # pixels between the two sides of an edge, at ANALYSIS_WIDTH
MIN_DEPTH_STEP = 0.15  # relative difference between those sides
DARK_OFFSET = 30  # added to the channel sum, so that noise in dark pixels is not chromaticity
MIN_EDGE_PIXEL_COUNT = 200
MIN_SCORE_RATIO = 1.2
ANALYSIS_WIDTH = 848  # pixels
SAMPLE_STRIDE = 16  # pixels


class Alignment(Enum):
    ALIGNED = auto()  # the depth image matches color as it is
    UNALIGNED = auto()  # it matches color after registration
    UNKNOWN = auto()


def compare_alignment(rgb: np.ndarray, depth: np.ndarray, registered_depth: np.ndarray) -> Alignment:
    """Return whether the edges of `depth` or of `registered_depth` (meters, any size) lie on the edges of `rgb`."""
    size = (ANALYSIS_WIDTH, max(1, round(ANALYSIS_WIDTH * rgb.shape[0] / rgb.shape[1])))
    small_rgb = cv2.resize(rgb, size, interpolation=cv2.INTER_AREA)
    aligned_score = _score_edges(small_rgb, depth)
    registered_score = _score_edges(small_rgb, registered_depth)
    if aligned_score is None or registered_score is None:
        return Alignment.UNKNOWN
    if aligned_score > MIN_SCORE_RATIO * registered_score:
        return Alignment.ALIGNED
    if registered_score > MIN_SCORE_RATIO * aligned_score:
        return Alignment.UNALIGNED
    return Alignment.UNKNOWN


def measure_displacement(depth: np.ndarray, source: Camera, target: Camera, target_from_source: np.ndarray) -> float:
    """Return the median distance by which registration moves a depth pixel, as a fraction of the image width."""
    grid = np.s_[::SAMPLE_STRIDE, ::SAMPLE_STRIDE]
    distances = depth[grid]
    is_valid = np.isfinite(distances) & (distances > 0)
    if not is_valid.any():
        return 0.0
    rays = source.rays[grid][is_valid]
    points = np.c_[rays, np.ones(len(rays))] * distances[is_valid][:, None]
    points = transform_points(target_from_source, points)
    aligned_rays = target.resize(source.width, source.height).rays[grid][is_valid]
    offsets = points[:, :2] / points[:, 2:] - aligned_rays
    return float(np.median(np.linalg.norm(offsets, axis=1)) * target.fx / target.width)


def _score_edges(rgb: np.ndarray, depth: np.ndarray) -> float | None:
    """Return the mean chromaticity difference across the horizontal depth steps, or None if there are too few."""
    height, width = rgb.shape[:2]
    depth = cv2.resize(depth.astype(np.float32), (width, height), interpolation=cv2.INTER_NEAREST_EXACT)
    left = np.s_[:, :-EDGE_WIDTH]
    right = np.s_[:, EDGE_WIDTH:]
    nearer = np.minimum(depth[left], depth[right])
    farther = np.maximum(depth[left], depth[right])
    is_edge = (nearer > 0) & (farther > (1 + MIN_DEPTH_STEP) * nearer)
    if np.count_nonzero(is_edge) < MIN_EDGE_PIXEL_COUNT:
        return None
    differences = _compute_chromaticity(rgb[left][is_edge]) - _compute_chromaticity(rgb[right][is_edge])
    return float(np.abs(differences).mean())


def _compute_chromaticity(colors: np.ndarray) -> np.ndarray:
    return colors / (colors.sum(axis=1, keepdims=True) + DARK_OFFSET)
