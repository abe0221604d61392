"""Whether a fitted sphere's depth is convex like a fruit, and not flat, cylindrical or concave."""

import numpy as np
from numba import njit

from fruit_perception.geometry.sphere_view import (
    DIRECTION_COUNT,
    compute_view_axes,
    get_plane_point,
    make_view,
    sample_height,
)
from fruit_perception.utils.numba_options import VECTORIZED

MAX_OFFSET = 0.85  # in radii from the view axis; stereo smears the depth outside it
MAX_RESIDUAL = 0.5  # in radii from the sphere; points further off belong to an occluder or the background
MIN_POINT_COUNT = 20
REGULARIZATION = 1e-6  # keeps the normal equations invertible for collinear points
TERM_COUNT = 6  # of a quadratic in two variables
RING_RADII = (0.2, 0.4, 0.6, 0.8)  # in radii
MIN_CONCAVITY_DEPTH = 0.25  # in radii behind the sphere's surface


@njit(**VECTORIZED)
def estimate_min_curvature(
    points: np.ndarray, sphere: np.ndarray, point_noise: float, point_weight: float
) -> tuple[float, float]:
    """Fit a quadratic surface to (3, N) `points`, and return its smaller principal curvature and the standard error.

    Both are relative to the curvature of `sphere` (x, y, z, radius): about 1 for a fruit, and 0 for a plane or a
    cylinder. `point_noise` is the minimum standard deviation of a point in meters, and `point_weight` is the fraction
    of an independent measurement that one point makes.
    """
    radius = sphere[3]
    distance = np.sqrt(sphere[0] ** 2 + sphere[1] ** 2 + sphere[2] ** 2)
    right, down = compute_view_axes(sphere[0], sphere[1], sphere[2])
    moments = np.zeros((TERM_COUNT + 1, TERM_COUNT + 1))  # of the quadratic's terms, then of the depth w
    count = 0
    for index in range(points.shape[1]):
        x = points[0, index]
        y = points[1, index]
        z = points[2, index]
        u = (x * right[0] + z * right[2]) / radius
        v = (x * down[0] + y * down[1] + z * down[2]) / radius
        w = ((x * sphere[0] + y * sphere[1] + z * sphere[2]) / distance - distance) / radius
        squared_offset = u * u + v * v
        if squared_offset < MAX_OFFSET**2 and abs(w + np.sqrt(1 - squared_offset)) < MAX_RESIDUAL:
            terms = (u * u / 2, u * v, v * v / 2, u, v, 1.0, w)
            for row in range(TERM_COUNT + 1):
                for column in range(TERM_COUNT + 1):
                    moments[row, column] += terms[row] * terms[column]
            count += 1
    if count < MIN_POINT_COUNT:
        return 1.0, np.inf
    inverse = np.linalg.inv(moments[:TERM_COUNT, :TERM_COUNT] + REGULARIZATION * np.eye(TERM_COUNT))
    projections = moments[TERM_COUNT, :TERM_COUNT]
    coefficients = (inverse * projections).sum(axis=1)
    residual_variance = (moments[TERM_COUNT, TERM_COUNT] - (coefficients * projections).sum()) / count
    point_variance = max(residual_variance, (point_noise / radius) ** 2) / min(1.0, point_weight)

    # The curvature in the direction `angle` is a linear function of the three second-order coefficients.
    angle = np.arctan2(-2 * coefficients[1], coefficients[2] - coefficients[0]) / 2
    weights = (np.cos(angle) ** 2, np.sin(2 * angle), np.sin(angle) ** 2)
    curvature = 0.0
    variance = 0.0
    for row in range(3):
        curvature += weights[row] * coefficients[row]
        for column in range(3):
            variance += point_variance * weights[row] * inverse[row, column] * weights[column]
    return curvature, np.sqrt(abs(variance))


@njit(**VECTORIZED)
def measure_concave_fractions(depth: np.ndarray, intrinsics: np.ndarray, spheres: np.ndarray) -> np.ndarray:
    """Return the (N,) fraction of each sphere's disc in which `depth` is clearly behind the sphere's surface.

    Occlusion cannot cause that, but the gaps and hollows of a hand do. `intrinsics` is (N, 4) fx, fy, cx and cy, and
    `spheres` is (N, 4) x, y, z and radius in the camera frame, in meters.
    """
    fractions = np.zeros(len(spheres))
    for index in range(len(spheres)):
        view = make_view(spheres[index], intrinsics[index])
        valid_area = 0.0
        concave_area = 0.0
        for ring_radius in RING_RADII:
            min_height = np.sqrt(1 - ring_radius**2) - MIN_CONCAVITY_DEPTH
            for direction_index in range(DIRECTION_COUNT):
                height = sample_height(depth, view, get_plane_point(view, direction_index, ring_radius, 0.0))
                if not np.isnan(height):
                    valid_area += ring_radius
                if height < min_height:
                    concave_area += ring_radius
        if valid_area:
            fractions[index] = concave_area / valid_area
    return fractions
