"""Whether a fitted sphere is a separate body, or the end or a section of a limb such as an arm or a finger.

A limb is a ridge in the depth image that leaves the sphere without a discontinuity: straight, thick, and convex across.
A stem is too thin for that, a leaf is flat, and a neighboring fruit is explained by its own sphere.
Lengths are in radii of the sphere, and a height is measured from its center toward the camera.
"""

from typing import NamedTuple

import numpy as np
from numba import njit

from fruit_perception.geometry.sphere_view import (
    DIRECTION_COUNT,
    SphereView,
    Vector,
    get_plane_point,
    make_view,
    sample_height,
    scale_vector,
)
from fruit_perception.utils.numba_options import NO_ALLOCATION, VECTORIZED

SAMPLE_SPACING = 0.25
FIRST_SAMPLE = 2  # index along a direction, inside the sphere
FIRST_LIMB_SAMPLE = 5  # the first one outside the sphere
MAX_SLOPE = 1.3  # toward or away from the camera
FLANK_OFFSET = 0.35  # half the width of the thinnest limb
MAX_LINE_RESIDUAL = 0.2  # root mean square
MIN_THICK_FRACTION = 0.6  # of the valid samples
NEIGHBOR_MARGIN = 1.25  # in the neighbor's radii
MIN_NEIGHBOR_DISTANCE = 0.6  # as a fraction of the distance at contact; a nearer sphere is a duplicate


class LimbCriteria(NamedTuple):
    min_length: float  # from the sphere's center
    min_valid_fraction: float  # of the samples; the others may be outside the image, or have no depth
    max_height_step: float  # between consecutive samples; more is a discontinuity
    min_joint_height: float  # of the ridge, extrapolated to the center; a lower one passes behind the sphere
    min_mean_flank_drop: float  # a plane has 0
    max_flank_drop: float  # more is the edge of something thin


@njit(**VECTORIZED)
def find_limbs(
    depth: np.ndarray, intrinsics: np.ndarray, spheres: np.ndarray, criteria_rows: np.ndarray, is_convex: np.ndarray
) -> np.ndarray:
    """Return (N,) booleans: whether a limb is attached to each sphere.

    Args:
        depth: Depth image in meters.
        intrinsics: (N, 4) fx, fy, cx and cy, valid around each sphere.
        spheres: (N, 4) x, y, z and radius in the camera frame, in meters.
        criteria_rows: (N, 6) the fields of each sphere's `LimbCriteria`.
        is_convex: (N,) whether the sphere may be a fruit. The surface of such a sphere is not part of any limb.
    """
    has_limb = np.zeros(len(spheres), np.bool_)
    neighbors = np.empty_like(spheres)
    for index in range(len(spheres)):
        x, y, z, radius = spheres[index]
        values = criteria_rows[index]
        criteria = LimbCriteria(values[0], values[1], values[2], values[3], values[4], values[5])
        neighbor_count = 0
        for neighbor_index in range(len(spheres)):
            distance = np.sqrt(_compute_squared_distance(spheres, neighbor_index, (x, y, z)))
            contact_distance = radius + spheres[neighbor_index, 3]
            is_near = MIN_NEIGHBOR_DISTANCE < distance / contact_distance < 2 * criteria.min_length
            if is_near and is_convex[neighbor_index]:
                for column in range(4):
                    neighbors[neighbor_count, column] = spheres[neighbor_index, column]
                neighbor_count += 1
        view = make_view(spheres[index], intrinsics[index])
        has_limb[index] = _has_limb(depth, view, neighbors[:neighbor_count], criteria)
    return has_limb


@njit(**NO_ALLOCATION)
def _has_limb(depth: np.ndarray, view: SphereView, neighbors: np.ndarray, criteria: LimbCriteria) -> bool:
    for direction_index in range(DIRECTION_COUNT):
        is_continuous = _is_continuous(depth, view, neighbors, direction_index, criteria)
        if is_continuous and _is_ridge(depth, view, direction_index, criteria):
            return True
    return False


@njit(**NO_ALLOCATION)
def _is_continuous(
    depth: np.ndarray, view: SphereView, neighbors: np.ndarray, direction_index: int, criteria: LimbCriteria
) -> bool:
    """Return whether the sphere's surface continues along the direction without reaching a neighbor."""
    previous_height = np.sqrt(1 - (FIRST_SAMPLE * SAMPLE_SPACING) ** 2)
    max_step = criteria.max_height_step
    for sample in range(FIRST_SAMPLE, _get_sample_count(criteria)):
        point = get_plane_point(view, direction_index, sample * SAMPLE_SPACING, 0.0)
        height = sample_height(depth, view, point)
        if np.isnan(height):
            max_step += MAX_SLOPE * SAMPLE_SPACING / 2
            continue
        if abs(height - previous_height) > max_step:
            return False
        max_step = criteria.max_height_step
        previous_height = height
        if sample >= FIRST_LIMB_SAMPLE:
            surface_point = scale_vector(point, 1 - height / view.distance)
            for index in range(len(neighbors)):
                padded_radius = NEIGHBOR_MARGIN * neighbors[index, 3]
                if _compute_squared_distance(neighbors, index, surface_point) < padded_radius**2:
                    return False
    return True


@njit(**NO_ALLOCATION)
def _is_ridge(depth: np.ndarray, view: SphereView, direction_index: int, criteria: LimbCriteria) -> bool:
    """Return whether the surface outside the sphere is straight along the direction, and thick and convex across it."""
    count = 0
    thick_count = 0
    sum_s = sum_h = sum_ss = sum_sh = sum_hh = sum_drop = 0.0  # s is the offset, and h the height
    for sample in range(FIRST_LIMB_SAMPLE, _get_sample_count(criteria)):
        offset = sample * SAMPLE_SPACING
        height = sample_height(depth, view, get_plane_point(view, direction_index, offset, 0.0))
        if np.isnan(height):
            continue
        count += 1
        sum_s += offset
        sum_h += height
        sum_ss += offset * offset
        sum_sh += offset * height
        sum_hh += height * height
        left = sample_height(depth, view, get_plane_point(view, direction_index, offset, -FLANK_OFFSET))
        right = sample_height(depth, view, get_plane_point(view, direction_index, offset, FLANK_OFFSET))
        drop = height - (left + right) / 2
        if abs(drop) < criteria.max_flank_drop:
            thick_count += 1
            sum_drop += drop
    if count < criteria.min_valid_fraction * (_get_sample_count(criteria) - FIRST_LIMB_SAMPLE):
        return False
    if thick_count < MIN_THICK_FRACTION * count or sum_drop < criteria.min_mean_flank_drop * thick_count:
        return False
    slope = (count * sum_sh - sum_s * sum_h) / (count * sum_ss - sum_s * sum_s)
    joint_height = (sum_h - slope * sum_s) / count
    variance = (sum_hh - joint_height * sum_h - slope * sum_sh) / count
    return abs(slope) < MAX_SLOPE and joint_height > criteria.min_joint_height and variance < MAX_LINE_RESIDUAL**2


@njit(**NO_ALLOCATION)
def _get_sample_count(criteria: LimbCriteria) -> int:
    return round(criteria.min_length / SAMPLE_SPACING) + 1


@njit(**NO_ALLOCATION)
def _compute_squared_distance(spheres: np.ndarray, index: int, point: Vector) -> float:
    return (
        (spheres[index, 0] - point[0]) ** 2 + (spheres[index, 1] - point[1]) ** 2 + (spheres[index, 2] - point[2]) ** 2
    )
