"""Segmenting a fruit inside its box by depth, for models that predict no masks."""

from math import ceil
from typing import NamedTuple

import cv2
import numpy as np
from numba import njit

from fruit_perception.camera import Camera
from fruit_perception.detection import Mask
from fruit_perception.utils.numba_options import VECTORIZED

# The extent of an elongated fruit's surface from its median depth, in radii.
FRONT_EXTENT = 0.8
BACK_EXTENT = 1.5
INSCRIBED_RADIUS_SCALE = 1.15  # depth smear erodes the silhouette, and so its largest inscribed circle
MIN_RELATIVE_THICKNESS = 0.6  # of the widest part; thinner parts are removed from the silhouette
MARGIN_FRACTION = 0.1  # of a box's shorter side
MIN_MARGIN = 5  # pixels
MAX_CLUTTER_FRACTION = 0.1  # for the silhouette to be meaningful
MEDIAN_SAMPLES_PER_SIDE = 20
# Row offset, column offset and distance of the neighbors that precede a pixel in raster order.
PRECEDING_NEIGHBORS = ((0, -1, 1.0), (-1, -1, 1.414), (-1, 0, 1.0), (-1, 1, 1.414))

Box = tuple[float, float, float, float]  # xyxy, in the pixels of a depth patch


class ForegroundMask(NamedTuple):
    mask: Mask
    clutter_fraction: float = 0.0  # of the box's surroundings that is at the fruit's depth or nearer
    silhouette: Mask | None = None  # of an isolated fruit, without thin parts such as a stem or a nut


def segment_round_fruit(depth: np.ndarray, camera: Camera, xyxy: np.ndarray) -> ForegroundMask:
    """Return the box's inscribed ellipse, without pixels clearly in front of or behind its median depth."""
    x1, y1, x2, y2 = xyxy.tolist()
    left = int(x1)
    top = int(y1)
    patch = depth[top : ceil(y2), left : ceil(x2)].copy()
    box = (x1 - left, y1 - top, x2 - left, y2 - top)
    angular_radius = max((x2 - x1) / camera.fx, (y2 - y1) / camera.fy) / 2
    return ForegroundMask(Mask(left, top, _segment_ellipse(patch, box, angular_radius)))


def segment_elongated_fruit(depth: np.ndarray, camera: Camera, xyxy: np.ndarray) -> ForegroundMask:
    """Return the widest part of the fruit's silhouette in `depth`, such as a cashew apple without its nut."""
    x1, y1, x2, y2 = xyxy.tolist()
    margin = max(MIN_MARGIN, MARGIN_FRACTION * min(x2 - x1, y2 - y1))
    left = int(max(0, x1 - margin))
    top = int(max(0, y1 - margin))
    patch = depth[top : int(y2 + margin) + 1, left : int(x2 + margin) + 1].copy()
    box = (x1 - left, y1 - top, x2 - left, y2 - top)
    angular_radius = min((x2 - x1) / camera.fx, (y2 - y1) / camera.fy) / 2
    padded_foreground, is_surface, clutter_fraction = _segment_by_depth(patch, box, angular_radius)
    edge_distances = cv2.distanceTransform(padded_foreground, cv2.DIST_L2, cv2.DIST_MASK_5)[1:-1, 1:-1]
    inscribed_radius = _clip_to_inscribed_circle(is_surface, edge_distances)
    mask = Mask(left, top, is_surface)
    if min(x1, y1, camera.width - x2, camera.height - y2) < MIN_MARGIN:
        clutter_fraction = 1.0  # at the image border, the visible part may be only the nut
    if clutter_fraction >= MAX_CLUTTER_FRACTION:
        return ForegroundMask(mask, clutter_fraction)
    # A morphological opening removes the thin parts.
    opening_radius = MIN_RELATIVE_THICKNESS * inscribed_radius
    is_eroded = (edge_distances < opening_radius).view(np.uint8)
    silhouette = cv2.distanceTransform(is_eroded, cv2.DIST_L2, cv2.DIST_MASK_5) <= opening_radius
    return ForegroundMask(mask, clutter_fraction, Mask(left, top, silhouette))


@njit(**VECTORIZED)
def _compute_center_offset(index: int, start: float, end: float) -> float:
    """Return a pixel center's distance from the middle of `start`..`end`, scaled to 1 at either end."""
    return abs(2 * index + 1 - start - end) / (end - start)


@njit(**VECTORIZED)
def _get_median_depth(patch: np.ndarray, box: Box, extent: float, is_elliptical: bool) -> float:
    """Return the median valid depth in the box or its inscribed ellipse, scaled by `extent`. NaN if there is none."""
    x1, y1, x2, y2 = box
    step = int(extent * min(x2 - x1, y2 - y1) / MEDIAN_SAMPLES_PER_SIDE) + 1
    depth_values = []
    for row in range(0, len(patch), step):
        for column in range(0, patch.shape[1], step):
            offset_x = _compute_center_offset(column, x1, x2)
            offset_y = _compute_center_offset(row, y1, y2)
            squared_offset = offset_x**2 + offset_y**2 if is_elliptical else max(offset_x, offset_y) ** 2
            if squared_offset <= extent**2 and 0 < patch[row, column] < np.inf:
                depth_values.append(patch[row, column])
    return np.median(np.array(depth_values)) if depth_values else np.nan


@njit(**VECTORIZED)
def _segment_ellipse(patch: np.ndarray, box: Box, angular_radius: float) -> np.ndarray:
    x1, y1, x2, y2 = box
    median_depth = _get_median_depth(patch, box, 1.0, True)
    # Smear moves the depth at the fruit's boundary far back, so only the near limit is tight.
    min_depth = median_depth * (1 - 0.6 * angular_radius)
    max_depth = median_depth * (1.5 + angular_radius)
    mask = np.empty(patch.shape, np.bool_)
    for row in range(len(patch)):
        for column in range(patch.shape[1]):
            z = patch[row, column]
            squared_offset = _compute_center_offset(column, x1, x2) ** 2 + _compute_center_offset(row, y1, y2) ** 2
            mask[row, column] = squared_offset <= 1 and not (0 < z < min_depth or max_depth < z < np.inf)
    return mask


@njit(**VECTORIZED)
def _segment_by_depth(patch: np.ndarray, box: Box, angular_radius: float) -> tuple[np.ndarray, np.ndarray, float]:
    """Threshold `patch` around the fruit's median depth, after filling its invalid values in place.

    Returns the box's pixels that are not behind the fruit, padded with a border of zeros; the pixels that may be its
    surface; and the fraction of the patch's border that is not behind it.
    """
    x1, y1, x2, y2 = box
    height, width = patch.shape
    median_depth = _get_median_depth(patch, box, 0.5, False)
    _fill_invalid_depth(patch)
    is_near = patch < np.float32(median_depth * (1 + BACK_EXTENT * angular_radius))
    is_surface = is_near & (patch > np.float32(median_depth * (1 - FRONT_EXTENT * angular_radius)))
    padded_foreground = np.zeros((height + 2, width + 2), np.uint8)
    rows = slice(ceil(y1 - 0.5), int(y2 + 0.5))
    columns = slice(ceil(x1 - 0.5), int(x2 + 0.5))
    padded_foreground[1:-1, 1:-1][rows, columns] = is_near[rows, columns]
    near_border_count = is_near[0].sum() + is_near[-1].sum() + is_near[:, 0].sum() + is_near[:, -1].sum()
    return padded_foreground, is_surface, near_border_count / (2 * (height + width))


@njit(**VECTORIZED)
def _fill_invalid_depth(patch: np.ndarray) -> None:
    """Replace each invalid value by that of the closest valid pixel, with a two-pass chamfer transform.

    This divides the stereo shadow between the fruit and the background.
    """
    height, width = patch.shape
    distances = np.full((height + 2, width + 2), np.inf, np.float32)  # the border is never the closest
    invalid_pixels = np.empty((patch.size, 2), np.int32)
    invalid_count = 0
    for row in range(height):
        for column in range(width):
            if 0 < patch[row, column] < np.inf:
                distances[row + 1, column + 1] = 0
            else:
                invalid_pixels[invalid_count, 0] = row
                invalid_pixels[invalid_count, 1] = column
                invalid_count += 1
    for direction in (1, -1):
        indices = range(invalid_count) if direction > 0 else range(invalid_count - 1, -1, -1)
        for index in indices:
            row = invalid_pixels[index, 0]
            column = invalid_pixels[index, 1]
            for row_offset, column_offset, step_length in PRECEDING_NEIGHBORS:
                y = row + direction * row_offset
                x = column + direction * column_offset
                distance = distances[y + 1, x + 1] + step_length
                if distance < distances[row + 1, column + 1]:
                    distances[row + 1, column + 1] = distance
                    patch[row, column] = patch[y, x]


@njit(**VECTORIZED)
def _clip_to_inscribed_circle(mask: np.ndarray, edge_distances: np.ndarray) -> float:
    """Clear `mask` outside the largest inscribed circle of a distance transform, and return its radius in pixels."""
    height, width = edge_distances.shape
    radius = edge_distances.max()
    peak_count = 0
    row_sum = 0.0
    column_sum = 0.0
    for row in range(height):
        for column in range(width):
            if edge_distances[row, column] >= 0.9 * radius:
                peak_count += 1
                row_sum += row
                column_sum += column
    center_y = row_sum / peak_count
    center_x = column_sum / peak_count
    for row in range(height):
        for column in range(width):
            squared_distance = (row - center_y) ** 2 + (column - center_x) ** 2
            mask[row, column] &= squared_distance < (INSCRIBED_RADIUS_SCALE * radius) ** 2
    return radius
