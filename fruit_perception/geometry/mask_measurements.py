"""Measurements of one instance mask: surface points, contour rays, solid angle and silhouette ellipse.

`mask` is cropped to its box, with its top left pixel at (`x`, `y`) of the image. `depth` is (height, width) in meters.
`rays` is (height, width, 2): each pixel's view ray on the plane z = 1. Results are in the camera's optical frame.
"""

import numpy as np
from numba import njit

from fruit_perception.utils.numba_options import NO_ALLOCATION, VECTORIZED

EDGE_MARGIN = 3  # pixels next to an edge, where stereo depth is smeared
MAX_SURFACE_POINT_COUNT = 250  # more points would only repeat the same correlated noise
MIN_ASPECT_RATIO = 1.15  # a rounder silhouette has no reliable major axis
BORDER_MARGIN = 3  # pixels; a mask this close to the image border may be truncated


@njit(**NO_ALLOCATION)
def _is_in_mask(mask: np.ndarray, row: int, column: int) -> bool:
    return 0 <= row < mask.shape[0] and 0 <= column < mask.shape[1] and mask[row, column]


@njit(**NO_ALLOCATION)
def _get_depth(depth: np.ndarray, row: int, column: int) -> float:
    """Return the pixel's depth, or infinity if it is invalid or outside the image."""
    if 0 <= row < depth.shape[0] and 0 <= column < depth.shape[1] and depth[row, column] > 0:
        return depth[row, column]
    return np.inf


@njit(**VECTORIZED)
def sample_surface_points(
    mask: np.ndarray, x: int, y: int, depth: np.ndarray, rays: np.ndarray, area: int
) -> tuple[np.ndarray, float, int]:
    """Back-project a regular grid of samples in the interior of a mask of `area` pixels.

    Returns the (3, N) points in meters, the pixels per sample, and the count of samples with invalid depth.
    """
    height, width = mask.shape
    step = int(np.sqrt(area / MAX_SURFACE_POINT_COUNT)) + 1
    margin = min(EDGE_MARGIN, 1 + int(np.sqrt(area) / 10))
    points = np.empty((3, (height // step + 1) * (width // step + 1)))
    point_count = 0
    invalid_count = 0
    # The grid starts at step // 2, and skips the lines that are inside the margin.
    skipped_line_count = (max(0, margin - step // 2) + step - 1) // step
    start = step // 2 + step * skipped_line_count
    for row in range(start, height - margin, step):
        for column in range(start, width - margin, step):
            is_interior = mask[row, column]
            for offset in range(1, margin + 1):
                is_interior &= mask[row - offset, column] & mask[row + offset, column]
                is_interior &= mask[row, column - offset] & mask[row, column + offset]
            if is_interior:
                z = depth[y + row, x + column]
                if 0 < z < np.inf:
                    points[0, point_count] = rays[y + row, x + column, 0] * z
                    points[1, point_count] = rays[y + row, x + column, 1] * z
                    points[2, point_count] = z
                    point_count += 1
                else:
                    invalid_count += 1
    return np.ascontiguousarray(points[:, :point_count]), float(step * step), invalid_count


@njit(**VECTORIZED)
def _find_boundary_pixels(mask: np.ndarray) -> np.ndarray:
    """Return the flat indices of the mask's pixels that have a 4-connected neighbor outside it."""
    boundary = mask.copy()
    for row in range(1, len(mask) - 1):
        above = mask[row - 1]
        current = mask[row]
        below = mask[row + 1]
        boundary_row = boundary[row]
        for left in range(mask.shape[1] - 2):
            boundary_row[left + 1] &= ~(above[left + 1] & below[left + 1] & current[left] & current[left + 2])
    return np.flatnonzero(boundary)


@njit(**VECTORIZED)
def extract_contour_rays(
    mask: np.ndarray, x: int, y: int, depth: np.ndarray, rays: np.ndarray, surface_depth: float, min_depth_step: float
) -> tuple[np.ndarray, np.ndarray]:
    """Return (3, N) unit rays along the mask's contour, and (N,) whether each is tangent to the fruit.

    Across the fruit's own contour, depth increases by at least `min_depth_step` meters. Elsewhere the edge belongs to
    an occluder. Edges at the image border are skipped.
    """
    boundary_pixels = _find_boundary_pixels(mask)
    contour_rays = np.empty((3, 4 * len(boundary_pixels)))
    is_tangent = np.empty(4 * len(boundary_pixels), np.bool_)
    ray_count = 0
    for pixel_index in boundary_pixels:
        row, column = divmod(pixel_index, mask.shape[1])
        v = y + row
        u = x + column
        for dv, du in ((-1, 0), (0, -1), (0, 1), (1, 0)):
            is_at_border = not (0 < v + dv < depth.shape[0] - 1 and 0 < u + du < depth.shape[1] - 1)
            if is_at_border or _is_in_mask(mask, row + dv, column + du):
                continue
            ray_x = (rays[v, u, 0] + rays[v + dv, u + du, 0]) / 2
            ray_y = (rays[v, u, 1] + rays[v + dv, u + du, 1]) / 2
            inverse_norm = 1 / np.sqrt(ray_x * ray_x + ray_y * ray_y + 1)
            contour_rays[0, ray_count] = ray_x * inverse_norm
            contour_rays[1, ray_count] = ray_y * inverse_norm
            contour_rays[2, ray_count] = inverse_norm
            inner_depth = _get_depth(depth, v - EDGE_MARGIN * dv, u - EDGE_MARGIN * du)
            is_on_fruit = inner_depth < surface_depth + 6 * min_depth_step
            inner_depth = max(inner_depth, surface_depth) if is_on_fruit else surface_depth
            outer_depth = np.inf
            for offset in range(2, EDGE_MARGIN + 2):
                outer_depth = min(outer_depth, _get_depth(depth, v + offset * dv, u + offset * du))
            is_tangent[ray_count] = outer_depth > inner_depth + min_depth_step
            ray_count += 1
    return np.ascontiguousarray(contour_rays[:, :ray_count]), is_tangent[:ray_count]


@njit(**VECTORIZED)
def compute_solid_angle(
    mask: np.ndarray, x: int, y: int, rays: np.ndarray, axis: np.ndarray, cone_cosine: float
) -> float:
    """Return the solid angle of the part of the mask inside a cone, in units of a pixel's area on the plane z = 1."""
    unit = np.float32(1)  # float32 operands keep the inner loop in single precision
    axis_x = np.float32(axis[0])
    axis_y = np.float32(axis[1])
    axis_z = np.float32(axis[2])
    min_cosine = np.float32(cone_cosine)
    total = 0.0
    for row in range(len(mask)):
        mask_row = mask[row]
        ray_row = rays[y + row, x:].ravel()
        row_total = np.float32(0)
        for column in range(len(mask_row)):
            ray_x = ray_row[2 * column]
            ray_y = ray_row[2 * column + 1]
            inverse_norm = unit / np.sqrt(ray_x * ray_x + ray_y * ray_y + unit)
            is_inside = mask_row[column] & ((ray_x * axis_x + ray_y * axis_y + axis_z) * inverse_norm >= min_cosine)
            row_total += inverse_norm * inverse_norm * inverse_norm * np.float32(is_inside)
        total += float(row_total)
    return total


@njit(**VECTORIZED)
def compute_pixel_size(rays: np.ndarray, x: int, y: int) -> float:
    """Return the side of the pixel (x, y) on the plane z = 1. Distortion makes it vary over the image."""
    x = min(x, rays.shape[1] - 2)
    y = min(y, len(rays) - 2)
    return np.sqrt(np.float64(rays[y, x + 1, 0] - rays[y, x, 0]) * (rays[y + 1, x, 1] - rays[y, x, 1]))


@njit(**VECTORIZED)
def fit_ellipse(
    mask: np.ndarray, x: int, y: int, rays: np.ndarray, center: np.ndarray
) -> tuple[np.ndarray, float, float]:
    """Return the silhouette's (3,) major axis, and its major and minor lengths in meters at the range of `center`.

    The lengths are 0 if the mask is nearly circular or may be truncated. The moments are taken on the plane
    perpendicular to the view ray, because on the image plane an off-axis sphere is an ellipse too.
    """
    if min(x, y, len(rays) - y - len(mask), rays.shape[1] - x - mask.shape[1]) < BORDER_MARGIN:
        return np.zeros(3), 0.0, 0.0
    distance = np.sqrt((center**2).sum())
    forward = center / distance
    right = np.array([forward[2], 0.0, -forward[0]]) / np.hypot(forward[0], forward[2])
    down = np.array([forward[1] * right[2], forward[2] * right[0] - forward[0] * right[2], -forward[1] * right[0]])
    forward_x, forward_y, forward_z = forward
    right_x, _, right_z = right
    down_x, down_y, down_z = down
    area = sum_u = sum_v = sum_uu = sum_uv = sum_vv = 0.0
    for row in range(len(mask)):
        mask_row = mask[row]
        ray_row = rays[y + row, x:].ravel()
        for column in range(len(mask_row)):
            ray_x = ray_row[2 * column]
            ray_y = ray_row[2 * column + 1]
            weight = np.float64(mask_row[column])
            scale = weight * distance / (ray_x * forward_x + ray_y * forward_y + forward_z)
            u = scale * (ray_x * right_x + right_z)
            v = scale * (ray_x * down_x + ray_y * down_y + down_z)
            area += weight
            sum_u += u
            sum_v += v
            sum_uu += u * u
            sum_uv += u * v
            sum_vv += v * v
    variance_u = sum_uu / area - (sum_u / area) ** 2
    covariance_uv = sum_uv / area - sum_u * sum_v / area**2
    variance_v = sum_vv / area - (sum_v / area) ** 2
    # The covariance's eigenvalues are mean_variance +/- half_difference. An axis is 4 * sqrt(eigenvalue) long.
    mean_variance = (variance_u + variance_v) / 2
    half_difference = np.hypot((variance_u - variance_v) / 2, covariance_uv)
    angle = np.arctan2(2 * covariance_uv, variance_u - variance_v) / 2
    major_length = 4 * np.sqrt(mean_variance + half_difference)
    minor_length = 4 * np.sqrt(mean_variance - half_difference)
    if not major_length > MIN_ASPECT_RATIO * minor_length > 0:
        return np.zeros(3), 0.0, 0.0
    return np.cos(angle) * right + np.sin(angle) * down, major_length, minor_length
