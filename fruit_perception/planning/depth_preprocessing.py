"""Converts a depth image to the depth up to which each cell is free. Only space in front of a surface is free."""

import cv2
import numpy as np
from numba import njit

MAX_SMALL_REGION_AREA = 9  # cells of invalid depth that are always interpolated
OPENING_KERNEL = cv2.getStructuringElement(cv2.MORPH_CROSS, (3, 3))  # an opening with it removes thin structures
THIN_STRUCTURE_BLEND = 0.25  # the fraction of a thin structure's contrast with its background that depth may lose


def compute_free_depth(depth: np.ndarray, focal_length: float, baseline: float) -> np.ndarray:
    """Return the (H, W) depth in meters up to which each cell is free, or 0.

    Invalid depth (NaN) is not free, except in small regions and in the stereo shadows beside near objects.
    `focal_length` is in cells, and the stereo `baseline` in meters.
    """
    _, region_labels, region_stats, _ = cv2.connectedComponentsWithStats(np.isnan(depth).view(np.uint8))
    is_small_region = (region_stats[:, cv2.CC_STAT_AREA] <= MAX_SMALL_REGION_AREA)[region_labels]
    free_depth = _interpolate_invalid_depth(depth, is_small_region, focal_length * baseline)
    # The sensor blends a thin stalk with its background, so the stalk is nearer than its depth value.
    inverse_depth = np.divide(1, free_depth, out=np.zeros_like(free_depth), where=free_depth > 0)
    # The second dilation restores the corners of round objects.
    opened = cv2.dilate(cv2.erode(inverse_depth, OPENING_KERNEL), OPENING_KERNEL, iterations=2)
    return free_depth / (1 + THIN_STRUCTURE_BLEND * free_depth * np.maximum(0, inverse_depth - opened))


@njit(cache=True, nogil=True)
def _interpolate_invalid_depth(depth: np.ndarray, is_small_region: np.ndarray, disparity_scale: float) -> np.ndarray:
    """Interpolate 1 / depth along each row. `disparity_scale` is the disparity in cells at 1 m.

    The content of a stereo shadow is behind the second imager's ray past the edge, along which 1 / depth is linear.
    """
    free_depth = np.zeros(depth.shape, np.float32)
    for row in range(depth.shape[0]):
        last_valid_column = -1
        for column in range(depth.shape[1]):
            if depth[row, column] > 0:
                free_depth[row, column] = depth[row, column]
                width = column - last_valid_column - 1
                if last_valid_column >= 0 and width:
                    left_inverse = 1 / depth[row, last_valid_column]
                    step = 1 / depth[row, column] - left_inverse
                    if is_small_region[row, last_valid_column + 1] or width <= disparity_scale * abs(step):
                        for offset in range(1, width + 1):
                            inverse_depth = left_inverse + step * offset / (width + 1)
                            free_depth[row, last_valid_column + offset] = 1 / inverse_depth
                last_valid_column = column
    return free_depth
