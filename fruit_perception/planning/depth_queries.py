"""Queries of a downsampled depth image at points in the world frame."""

import numpy as np

from fruit_perception.geometry import SceneDepth
from fruit_perception.transforms import make_rotation_from_z_axis

DEPTH_TOLERANCE = 0.004  # meters
RING_ANGLES = np.linspace(0, 2 * np.pi, 16, endpoint=False)


def are_points_free(depth: SceneDepth, points: np.ndarray, tolerance: float = DEPTH_TOLERANCE) -> np.ndarray:
    """Return whether `depth` has a surface more than `tolerance` behind each of the (N, 3) world points."""
    depth_values = sample_image(depth.depth, depth, points, outside_value=np.nan)
    return depth_values > depth.transform_to_camera(points)[:, 2] + tolerance


def sample_image(image: np.ndarray, depth: SceneDepth, points: np.ndarray, outside_value: float) -> np.ndarray:
    """Return the cell of `image` that each of the (N, 3) world points projects to."""
    x, y, z = depth.transform_to_camera(points).T
    fx, fy, cx, cy = depth.camera.intrinsics
    is_in_front = z > 1e-6
    z = np.where(is_in_front, z, 1.0)
    columns = np.rint(fx * x / z + cx).astype(int)
    rows = np.rint(fy * y / z + cy).astype(int)
    is_inside = is_in_front & (rows >= 0) & (rows < image.shape[0]) & (columns >= 0) & (columns < image.shape[1])
    values = np.full(len(points), outside_value, image.dtype)
    values[is_inside] = image[rows[is_inside], columns[is_inside]]
    return values


def make_ring_points(depth: SceneDepth, center: np.ndarray, radii: np.ndarray) -> np.ndarray:
    """Return (N, 3) world points on concentric circles around `center` that face the camera."""
    view_ray = center - depth.viewpoint
    rotation = make_rotation_from_z_axis(view_ray / max(float(np.linalg.norm(view_ray)), 1e-9))
    unit_circle = np.column_stack([np.cos(RING_ANGLES), np.sin(RING_ANGLES)]) @ rotation[:, :2].T
    return center + (radii[:, None, None] * unit_circle).reshape(-1, 3)
