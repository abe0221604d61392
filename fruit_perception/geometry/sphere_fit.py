"""Fitting a sphere to one instance mask and the depth image.

Stereo depth is too noisy and too smooth to give the size of a cherry tomato. So the contour determines the
center's direction and the angular radius, and depth determines the range.

Rays and points are (3, N), and a sphere is (x, y, z, radius), in meters in the camera's optical frame.
"""

import numpy as np
from numba import njit

from fruit_perception.geometry.convexity import estimate_min_curvature
from fruit_perception.geometry.mask_measurements import (
    compute_pixel_size,
    compute_solid_angle,
    extract_contour_rays,
    sample_surface_points,
)
from fruit_perception.utils.numba_options import NO_ALLOCATION, VECTORIZED

MIN_SURFACE_POINT_COUNT = 8
MIN_DEPTH_COVERAGE = 0.25  # fraction of the mask's interior
MIN_INLIER_FRACTION = 0.4  # of the surface points
MAX_ROUGHNESS = 0.4  # in radii; depth that is rougher than this, and than depth_noise, is not a fruit's surface
MIN_VISIBLE_FRACTION = 0.15  # a smaller one does not determine the size
SHAPE_DEVIATION = 0.025  # of a fruit's surface from its sphere, in radii
# Errors are correlated, which limits the number of independent samples per fruit.
PIXELS_PER_DEPTH_SAMPLE = 36
MAX_DEPTH_SAMPLE_COUNT = 20
EDGES_PER_CONTOUR_SAMPLE = 10
MAX_CONTOUR_SAMPLE_COUNT = 20
MASK_SHIFT_NOISE_FRACTION = 0.45  # of outline_noise, that shifts the whole mask
FAILED_FIT = (0.0, 0.0, 0.0, 0.0, 0.0)

RANSAC_ITERATION_COUNT = 40
RANSAC_SCORING_RAY_COUNT = 80
MAX_ITERATION_COUNT = 6  # of the least-squares refinement
CONVERGENCE_STEP = 1e-5  # meters
SIGMA_PER_MAD = 1.4826
OUTLIER_SIGMAS = 3.0  # the residual at which a measurement's weight reaches 0


@njit(**VECTORIZED)
def fit_sphere(
    mask: np.ndarray,
    x: int,
    y: int,
    depth: np.ndarray,
    rays: np.ndarray,
    outline_noise: float,
    depth_noise: float,
    center_out: np.ndarray,
    covariance_out: np.ndarray,
) -> tuple[float, float, float, float, float]:
    """Fit a sphere to a cropped mask whose top left pixel is at (x, y).

    Args:
        depth: (height, width) image in meters.
        rays: (height, width, 2) view rays on the plane z = 1.
        outline_noise: Standard deviation of the contour, in pixels.
        depth_noise: Standard deviation of the depth at a range of 0.5 m, in meters.
        center_out: (3,) array that receives the center.
        covariance_out: (3, 3) array that receives the center's covariance.

    Returns:
        The diameter, the visible fraction, the unoccluded fraction of the contour, and the curvature with its
        standard error. The diameter is 0 if the depth cannot localize the fruit.
    """
    area = mask.view(np.uint8).sum()
    points, pixels_per_point, invalid_count = sample_surface_points(mask, x, y, depth, rays, area)
    point_count = points.shape[1]
    if point_count < max(MIN_SURFACE_POINT_COUNT, MIN_DEPTH_COVERAGE * (point_count + invalid_count)):
        return FAILED_FIT
    pixel_size = compute_pixel_size(rays, x + mask.shape[1] // 2, y + len(mask) // 2)
    min_angle = pixel_size * np.sqrt(area / np.pi)  # the angular radius of an unoccluded fruit
    surface_depth = np.median(points[2])

    min_depth_step = 0.15 * min_angle * surface_depth
    contour_rays, is_tangent = extract_contour_rays(mask, x, y, depth, rays, surface_depth, min_depth_step)
    tolerance = 1.5 * outline_noise * pixel_size + SHAPE_DEVIATION * min_angle
    max_angle = min(1.0, min_angle / MIN_VISIBLE_FRACTION**0.5)
    axis, angle = _fit_cone(contour_rays, is_tangent, tolerance, max_angle)
    distance, distance_sigma = _estimate_range(points, axis, angle)
    if not distance:
        return FAILED_FIT

    radius = distance * np.sin(angle)
    perimeter_edge_count = 8 * angle / pixel_size
    ray_sigma = np.hypot(outline_noise * pixel_size * distance, SHAPE_DEVIATION * radius)
    ray_weight = min(1 / EDGES_PER_CONTOUR_SAMPLE, MAX_CONTOUR_SAMPLE_COUNT / perimeter_edge_count)
    point_noise = depth_noise * (surface_depth / 0.5) ** 2
    point_sigma = np.hypot(point_noise, 2 * SHAPE_DEVIATION * radius)
    point_sigma = max(point_sigma, min(distance_sigma, MAX_ROUGHNESS * radius))  # the noise may exceed depth_noise
    point_weight = min(pixels_per_point / PIXELS_PER_DEPTH_SAMPLE, MAX_DEPTH_SAMPLE_COUNT / point_count)
    initial_sphere = np.array([distance * axis[0], distance * axis[1], distance * axis[2], radius])
    tangent_rays = contour_rays[:, is_tangent]
    sphere, fit_covariance, inlier_fraction = _refine_sphere(
        initial_sphere, tangent_rays, ray_sigma, ray_weight, points, point_sigma, point_weight
    )
    radius = sphere[3]
    distance = np.sqrt((sphere[:3] ** 2).sum())
    if inlier_fraction < MIN_INLIER_FRACTION or not 0 < radius < distance:
        return FAILED_FIT

    axis = sphere[:3] / distance
    cosine = np.sqrt(1 - (radius / distance) ** 2)
    visible_fraction = compute_solid_angle(mask, x, y, rays, axis, cosine) * pixel_size**2 / (2 * np.pi * (1 - cosine))
    # The residuals show neither a shift of the whole mask, nor a fruit's elongation along the view ray.
    shift_sigma = MASK_SHIFT_NOISE_FRACTION * outline_noise * pixel_size * distance
    shape_sigma = SHAPE_DEVIATION * radius
    for i in range(3):
        center_out[i] = sphere[i]
        for j in range(3):
            shift_variance = shift_sigma**2 if i == j else 0.0
            covariance_out[i, j] = fit_covariance[i, j] + shift_variance + shape_sigma**2 * axis[i] * axis[j]
    curvature, curvature_error = estimate_min_curvature(points, sphere, point_noise, point_weight)
    tangent_fraction = tangent_rays.shape[1] / len(is_tangent)
    return 2 * radius, min(1.0, visible_fraction), tangent_fraction, curvature, curvature_error


@njit(**NO_ALLOCATION)
def _dot_column(vectors: np.ndarray, index: int, x: float, y: float, z: float) -> float:
    return vectors[0, index] * x + vectors[1, index] * y + vectors[2, index] * z


@njit(**VECTORIZED)
def _fit_cone(rays: np.ndarray, is_tangent: np.ndarray, tolerance: float, max_angle: float) -> tuple[np.ndarray, float]:
    """Return the axis and half-angle of the cone through the tangent rays, by RANSAC. The angle is 0 if none fits.

    An occluder can only remove part of the disc, so rays outside a cone lower its score.
    """
    tangent_indices = np.flatnonzero(is_tangent)
    tangent_count = len(tangent_indices)
    scoring_stride = len(is_tangent) // RANSAC_SCORING_RAY_COUNT + 1
    scoring_rays = np.ascontiguousarray(rays[:, ::scoring_stride])
    ray_weights = 0.3 + 0.7 * is_tangent[::scoring_stride]
    min_cosine = np.cos(max_angle)
    best_axis = np.zeros(3)
    best_cosine = 1.0
    best_score = 0.0
    for iteration in range(RANSAC_ITERATION_COUNT if tangent_count else 0):
        # A low-discrepancy sequence spreads the triples evenly, with no random state.
        i = tangent_indices[int((iteration * 0.8192 + 0.1) % 1 * tangent_count)]
        j = tangent_indices[int((iteration * 0.6710 + 0.5) % 1 * tangent_count)]
        k = tangent_indices[int((iteration * 0.5497 + 0.9) % 1 * tangent_count)]
        # The axis (x, y, z) is cross(a, b), normalized with z > 0, where a = ray j - ray i and b = ray k - ray i.
        a = (rays[0, j] - rays[0, i], rays[1, j] - rays[1, i], rays[2, j] - rays[2, i])
        b = (rays[0, k] - rays[0, i], rays[1, k] - rays[1, i], rays[2, k] - rays[2, i])
        x = a[1] * b[2] - a[2] * b[1]
        y = a[2] * b[0] - a[0] * b[2]
        z = a[0] * b[1] - a[1] * b[0]
        signed_norm = np.sqrt(x * x + y * y + z * z) * np.sign(z)
        x /= signed_norm
        y /= signed_norm
        z /= signed_norm
        cosine = _dot_column(rays, i, x, y, z)
        if j == k or not min_cosine < cosine < 1:
            continue
        sine = np.sqrt(1 - cosine * cosine)
        score = 0.0
        for index in range(len(ray_weights)):
            residual = (np.sqrt(abs(1 - _dot_column(scoring_rays, index, x, y, z) ** 2)) - sine) / tolerance
            is_inlier = abs(residual) < 1
            is_outside = residual > 1
            score += (1 - residual * residual) * ray_weights[index] * is_inlier - is_outside  # branchless, for SIMD
        if score > best_score:
            best_axis[0] = x
            best_axis[1] = y
            best_axis[2] = z
            best_cosine = cosine
            best_score = score
    return best_axis, np.arccos(best_cosine)


@njit(**VECTORIZED)
def _estimate_range(points: np.ndarray, axis: np.ndarray, angle: float) -> tuple[float, float]:
    """Return the median and robust standard deviation of the center's range, or zeros if the cone holds no point.

    Each surface point inside the cone determines one sphere that is tangent to the cone.
    """
    ranges = np.empty(points.shape[1])
    range_count = 0
    cone_cosine = np.cos(angle)
    for index in range(len(ranges)):
        distance = np.sqrt(points[0, index] ** 2 + points[1, index] ** 2 + points[2, index] ** 2)
        cosine = _dot_column(points, index, axis[0], axis[1], axis[2]) / distance
        if cosine > cone_cosine:
            ranges[range_count] = distance / (cosine - np.sqrt(cosine**2 - cone_cosine**2))
            range_count += 1
    if not range_count:
        return 0.0, 0.0
    median = np.median(ranges[:range_count])
    return median, SIGMA_PER_MAD * np.median(np.abs(ranges[:range_count] - median))


@njit(**NO_ALLOCATION)
def _accumulate_normal_equations(
    equations: np.ndarray, sphere: np.ndarray, vectors: np.ndarray, are_rays: bool, sigma: float, sample_weight: float
) -> float:
    """Add surface points or tangent rays to the (4, 5) `equations`, and return the sum of their robust weights.

    A measurement with residual e and weight w adds w * J^T [J | e]. J is (x, y, z, 1), where (x, y, z) is the unit
    vector from the center to the point, or to the ray's closest point. Scalar sums let the loop be vectorized.
    """
    center_x = sphere[0]
    center_y = sphere[1]
    center_z = sphere[2]
    radius = sphere[3]
    sum_xx = sum_xy = sum_xz = sum_yy = sum_yz = sum_zz = 0.0
    sum_x = sum_y = sum_z = sum_w = 0.0
    sum_xe = sum_ye = sum_ze = sum_e = 0.0
    for index in range(vectors.shape[1]):
        scale = _dot_column(vectors, index, center_x, center_y, center_z) if are_rays else 1.0
        x = scale * vectors[0, index] - center_x
        y = scale * vectors[1, index] - center_y
        z = scale * vectors[2, index] - center_z
        distance = np.sqrt(x * x + y * y + z * z) + 1e-12
        x /= distance
        y /= distance
        z /= distance
        residual = distance - radius
        weight = 1 - (residual / (OUTLIER_SIGMAS * sigma)) ** 2
        weight = weight * weight * (weight > 0)  # Tukey's biweight
        weighted_x = weight * x
        weighted_y = weight * y
        weighted_z = weight * z
        sum_xx += weighted_x * x
        sum_xy += weighted_x * y
        sum_xz += weighted_x * z
        sum_yy += weighted_y * y
        sum_yz += weighted_y * z
        sum_zz += weighted_z * z
        sum_x += weighted_x
        sum_y += weighted_y
        sum_z += weighted_z
        sum_w += weight
        sum_xe += weighted_x * residual
        sum_ye += weighted_y * residual
        sum_ze += weighted_z * residual
        sum_e += weight * residual
    sums = (
        (sum_xx, sum_xy, sum_xz, sum_x, sum_xe),
        (sum_xy, sum_yy, sum_yz, sum_y, sum_ye),
        (sum_xz, sum_yz, sum_zz, sum_z, sum_ze),
        (sum_x, sum_y, sum_z, sum_w, sum_e),
    )
    for i in range(4):
        for j in range(5):
            equations[i, j] += sample_weight / sigma**2 * sums[i][j]
    return sum_w


@njit(**VECTORIZED)
def _refine_sphere(
    sphere: np.ndarray,
    rays: np.ndarray,
    ray_sigma: float,
    ray_weight: float,
    points: np.ndarray,
    point_sigma: float,
    point_weight: float,
) -> tuple[np.ndarray, np.ndarray, float]:
    """Refine `sphere` by robust Gauss-Newton steps, so that `rays` are tangent to it and `points` lie on it.

    Sigmas are in meters. A weight is the fraction of an independent measurement that one ray or point makes.
    Returns the sphere, its (4, 4) covariance, and the inlier fraction of the points.
    """
    covariance: np.ndarray = np.eye(4)
    inlier_weight = 0.0
    for _ in range(MAX_ITERATION_COUNT):
        equations = np.eye(4, 5)  # a prior with a standard deviation of 1 m keeps the matrix invertible
        _accumulate_normal_equations(equations, sphere, rays, True, ray_sigma, ray_weight)
        inlier_weight = _accumulate_normal_equations(equations, sphere, points, False, point_sigma, point_weight)
        covariance = np.linalg.inv(equations[:, :4])
        step = (covariance * equations[:, 4]).sum(axis=1)
        sphere = sphere + step
        if np.abs(step).max() < CONVERGENCE_STEP:
            break
    return sphere, covariance, inlier_weight / points.shape[1]
