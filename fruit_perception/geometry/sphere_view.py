"""Sampling of the depth image around a sphere.

Lengths are in radii of the sphere, and a height is measured from its center toward the camera.
"""

from typing import NamedTuple

import numpy as np
from numba import njit

from fruit_perception.utils.numba_options import NO_ALLOCATION

DIRECTION_COUNT = 40
COSINES = np.cos(np.linspace(0, 2 * np.pi, DIRECTION_COUNT, endpoint=False))
SINES = np.sin(np.linspace(0, 2 * np.pi, DIRECTION_COUNT, endpoint=False))

Vector = tuple[float, float, float]


class SphereView(NamedTuple):
    """The plane through a sphere's center that is perpendicular to the view ray. Vectors are in the camera frame."""

    center: Vector
    right: Vector  # one radius long
    down: Vector
    distance: float  # from the camera, in radii
    intrinsics: tuple[float, float, float, float]  # fx, fy, cx, cy


@njit(**NO_ALLOCATION)
def make_view(sphere: np.ndarray, intrinsics: np.ndarray) -> SphereView:
    """Return the view of `sphere` (x, y, z, radius in meters) with `intrinsics` (fx, fy, cx, cy)."""
    x = sphere[0]
    y = sphere[1]
    z = sphere[2]
    radius = sphere[3]
    right, down = compute_view_axes(x, y, z)
    distance = np.sqrt(x * x + y * y + z * z) / radius
    intrinsics_tuple = (intrinsics[0], intrinsics[1], intrinsics[2], intrinsics[3])
    return SphereView((x, y, z), scale_vector(right, radius), scale_vector(down, radius), distance, intrinsics_tuple)


@njit(**NO_ALLOCATION)
def compute_view_axes(x: float, y: float, z: float) -> tuple[Vector, Vector]:
    """Return the unit vectors right and down, perpendicular to the view ray through the point (x, y, z)."""
    horizontal_range = np.sqrt(x * x + z * z)
    distance = np.sqrt(x * x + y * y + z * z)
    right = (z / horizontal_range, 0.0, -x / horizontal_range)
    down = (y * right[2] / distance, horizontal_range / distance, -y * right[0] / distance)
    return right, down


@njit(**NO_ALLOCATION)
def get_plane_point(view: SphereView, direction_index: int, along: float, across: float) -> Vector:
    """Return the point of the view's plane at these offsets along and across one of the directions."""
    u = along * COSINES[direction_index] - across * SINES[direction_index]
    v = along * SINES[direction_index] + across * COSINES[direction_index]
    return (
        view.center[0] + u * view.right[0] + v * view.down[0],
        view.center[1] + u * view.right[1] + v * view.down[1],
        view.center[2] + u * view.right[2] + v * view.down[2],
    )


@njit(**NO_ALLOCATION)
def sample_height(depth: np.ndarray, view: SphereView, point: Vector) -> float:
    """Return the height of the surface on the ray through `point` of the plane, or NaN where there is no depth."""
    fx, fy, cx, cy = view.intrinsics
    inverse_z = 1 / point[2]
    column = fx * point[0] * inverse_z + cx + 0.5
    row = fy * point[1] * inverse_z + cy + 0.5
    if not (inverse_z > 0 and 0 <= row < depth.shape[0] and 0 <= column < depth.shape[1]):
        return np.nan
    z = depth[int(row), int(column)]
    return view.distance * (1 - z * inverse_z) if 0 < z < np.inf else np.nan


@njit(**NO_ALLOCATION)
def scale_vector(vector: Vector, factor: float) -> Vector:
    return factor * vector[0], factor * vector[1], factor * vector[2]
