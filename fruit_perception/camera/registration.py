"""Registration of a depth image to another camera."""

from functools import lru_cache

import cv2
import numpy as np
from numba import njit

from fruit_perception.camera.model import Camera

FOOTPRINT_PADDING = 0.1  # pixels, so that a slanted surface has no gaps
MAX_FOOTPRINT_RADIUS = 16.0  # pixels
IDENTITY_TOLERANCE = 1e-4  # meters and radians


def register_depth(depth: np.ndarray, source: Camera, target: Camera, target_from_source: np.ndarray) -> np.ndarray:
    """Reproject `depth` (meters) from the camera `source` to the camera `target`, given the 4x4 pose between them.

    Returns:
        (target.height, target.width) float32 depth in meters, with 0 where `source` has no valid or visible value.
    """
    source.check_size(depth, "the depth image")
    if source == target and np.abs(target_from_source - np.eye(4)).max() < IDENTITY_TOLERANCE:
        return depth
    pinhole_camera, pixel_map = _create_undistorted_camera(target)
    registered = np.zeros((pinhole_camera.height, pinhole_camera.width), np.float32)
    pose = np.ascontiguousarray(target_from_source, np.float32)
    intrinsics = np.array(pinhole_camera.intrinsics, np.float32)
    _splat_depth(np.ascontiguousarray(depth, np.float32), source.rays, pose, intrinsics, registered)
    if pixel_map is None:
        return registered
    return cv2.remap(registered, pixel_map, None, cv2.INTER_NEAREST)


@lru_cache(maxsize=2)
def _create_undistorted_camera(camera: Camera) -> tuple[Camera, np.ndarray | None]:
    """Return an undistorted camera that covers the field of view, and the position in it of each original pixel."""
    if not camera.distortion:
        return camera, None
    pixels = (camera.rays * (camera.fx, camera.fy)).clip(-2 * camera.width, 2 * camera.width)
    left, top = np.floor(pixels.min(axis=(0, 1))).tolist()
    pixel_map = (pixels - (left, top)).astype(np.float32)
    width, height = (pixel_map.max(axis=(0, 1)).astype(int) + 2).tolist()
    return Camera(width, height, camera.fx, camera.fy, -left, -top), pixel_map


@njit(cache=True, nogil=True, error_model="numpy")
def _splat_depth(
    depth: np.ndarray, rays: np.ndarray, pose: np.ndarray, intrinsics: np.ndarray, output: np.ndarray
) -> None:
    """Write each depth value to the `output` pixels whose centers are in its footprint, with a z-buffer test.

    Testing the centers keeps objects from dilating.
    """
    fx, fy, cx, cy = intrinsics
    height, width = depth.shape
    output_height, output_width = output.shape
    for v in range(height):
        top = min(v, height - 2)
        for u in range(width):
            z = depth[v, u]
            if not 0 < z < np.inf:
                continue
            x = rays[v, u, 0] * z
            y = rays[v, u, 1] * z
            # p = pose @ (x, y, z, 1); (column, row) = (fx * p.x / p.z + cx, fy * p.y / p.z + cy)
            target_z = pose[2, 0] * x + pose[2, 1] * y + pose[2, 2] * z + pose[2, 3]
            inverse_z = np.float32(1) / target_z
            column = fx * inverse_z * (pose[0, 0] * x + pose[0, 1] * y + pose[0, 2] * z + pose[0, 3]) + cx
            row = fy * inverse_z * (pose[1, 0] * x + pose[1, 1] * y + pose[1, 2] * z + pose[1, 3]) + cy
            if not (target_z > 0 and -1 < column < output_width and -1 < row < output_height):
                continue
            # The footprint is the bounding box of the source pixel, scaled by z / p.z and rotated by the pose.
            left = min(u, width - 2)
            half_width = z * inverse_z * (rays[v, left + 1, 0] - rays[v, left, 0]) / 2
            half_height = z * inverse_z * (rays[top + 1, u, 1] - rays[top, u, 1]) / 2
            extent_x = abs(pose[0, 0]) * half_width + abs(pose[0, 1]) * half_height
            extent_y = abs(pose[1, 0]) * half_width + abs(pose[1, 1]) * half_height
            radius_x = min(MAX_FOOTPRINT_RADIUS, fx * extent_x + FOOTPRINT_PADDING)
            radius_y = min(MAX_FOOTPRINT_RADIUS, fy * extent_y + FOOTPRINT_PADDING)
            for i in range(max(0, int(row - radius_y + 1)), min(output_height, int(row + radius_y + 1))):
                for j in range(max(0, int(column - radius_x + 1)), min(output_width, int(column + radius_x + 1))):
                    if not 0 < output[i, j] < target_z:
                        output[i, j] = target_z
