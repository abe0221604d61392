"""Checks in a depth image whether each tracked fruit is still at its position."""

import numpy as np
from numba import njit

from fruit_perception.geometry import SceneDepth

# Each value is also the change of the track's miss count.
FREE = 1.0
UNKNOWN = 0.0
OCCUPIED = -1.0

CORE_RADIUS_RATIO = 0.55  # the part of the projected disk that stays on the fruit after a small position error
MIN_MAJORITY_FRACTION = 0.5  # of the core's cells
MAX_SURFACE_FRACTION = 0.1  # of the core's cells, for FREE


def check_visibility(
    scene_depth: SceneDepth, centers: np.ndarray, radii: np.ndarray, range_tolerances: np.ndarray
) -> np.ndarray:
    """Compare N spheres with the depth image. `centers` are (N, 3) in the world frame, and all units are meters.

    Return for each FREE (depth is behind it), OCCUPIED (depth matches its surface within its range tolerance), or
    UNKNOWN (occluded, invalid depth, or outside the image).
    """
    camera_centers = scene_depth.transform_to_camera(centers)
    return _classify_occupancy(
        scene_depth.depth, scene_depth.camera.intrinsics, camera_centers, radii, range_tolerances
    )


@njit(cache=True, nogil=True)
def _classify_occupancy(
    depth: np.ndarray, intrinsics: tuple[float, ...], centers: np.ndarray, radii: np.ndarray, tolerances: np.ndarray
) -> np.ndarray:
    fx, fy, cx, cy = intrinsics
    occupancy = np.full(len(centers), UNKNOWN)
    for index in range(len(centers)):
        x, y, z = centers[index]
        if not z > 2 * radii[index]:
            continue
        u = fx * x / z + cx
        v = fy * y / z + cy
        if not (0 <= u < depth.shape[1] and 0 <= v < depth.shape[0]):
            continue
        core_radius = max(0.75, CORE_RADIUS_RATIO * fx * radii[index] / z)
        cell_count = 0
        free_count = 0
        surface_count = 0
        for row in range(int(np.ceil(v - core_radius)), int(np.floor(v + core_radius)) + 1):
            for column in range(int(np.ceil(u - core_radius)), int(np.floor(u + core_radius)) + 1):
                if (row - v) ** 2 + (column - u) ** 2 <= core_radius**2:
                    cell_count += 1
                    if 0 <= row < depth.shape[0] and 0 <= column < depth.shape[1]:
                        depth_offset = depth[row, column] - z
                        free_count += depth_offset > tolerances[index]
                        surface_count += -radii[index] - tolerances[index] <= depth_offset <= tolerances[index]
        if free_count >= MIN_MAJORITY_FRACTION * cell_count and surface_count <= MAX_SURFACE_FRACTION * cell_count:
            occupancy[index] = FREE
        elif surface_count >= MIN_MAJORITY_FRACTION * cell_count:
            occupancy[index] = OCCUPIED
    return occupancy
