"""Z-buffer rasterization of triangles and exact ellipsoids. All coordinates are in the camera frame."""

from typing import NamedTuple

import numpy as np
from numba import njit

from fruit_perception.camera import Camera
from fruit_perception.simulation.mesh import Mesh

NEAR_PLANE = 0.02  # meters
FAR_PLANE = 20.0


class Ellipsoids(NamedTuple):
    centers: np.ndarray  # (N, 3); an ellipsoid with a NaN center is not drawn
    to_unit_sphere: np.ndarray  # (N, 3, 3) maps an offset from the center onto the unit sphere, with z to the stem
    bounding_radii: np.ndarray  # (N,)


class RasterBuffers(NamedTuple):
    depth: np.ndarray  # (H, W); FAR_PLANE for the background
    triangle_indices: np.ndarray  # (H, W); -1 for none
    barycentric: np.ndarray  # (H, W, 2) weights of the triangle's second and third vertex
    ellipsoid_indices: np.ndarray  # (H, W); -1 for none. An ellipsoid occludes the pixel's triangle.
    unoccluded_areas: np.ndarray  # (N,) pixel count of each ellipsoid, ignoring occluders and the image border


def rasterize_scene(camera: Camera, mesh: Mesh, ellipsoids: Ellipsoids, textures: np.ndarray) -> RasterBuffers:
    """Find the nearest opaque surface at each pixel of `camera`."""
    shape = (camera.height, camera.width)
    buffers = RasterBuffers(
        depth=np.full(shape, FAR_PLANE, np.float32),
        triangle_indices=np.full(shape, -1, np.int32),
        barycentric=np.zeros((*shape, 2), np.float32),
        ellipsoid_indices=np.full(shape, -1, np.int32),
        unoccluded_areas=np.zeros(len(ellipsoids.centers)),
    )
    _draw_triangles(camera.intrinsics, mesh, textures, buffers)
    _draw_ellipsoids(camera.intrinsics, ellipsoids._replace(centers=np.nan_to_num(ellipsoids.centers)), buffers)
    return buffers


@njit(cache=True, fastmath=True, inline="always")
def interpolate_attribute(
    values: np.ndarray, vertex_indices: tuple[int, int, int], beta: float, gamma: float, component: int
) -> float:
    """Interpolate one component of a vertex attribute at the barycentric weights (1 - beta - gamma, beta, gamma)."""
    return (
        (1 - beta - gamma) * values[vertex_indices[0], component]
        + beta * values[vertex_indices[1], component]
        + gamma * values[vertex_indices[2], component]
    )


@njit(cache=True, fastmath=True, inline="always")
def find_texel(
    uv: np.ndarray, vertex_indices: tuple[int, int, int], beta: float, gamma: float, texture_size: int
) -> tuple[int, int]:
    """Return the row and column of the nearest texel to a point in a triangle."""
    v = interpolate_attribute(uv, vertex_indices, beta, gamma, 1)
    u = interpolate_attribute(uv, vertex_indices, beta, gamma, 0)
    return int(v * (texture_size - 1) + 0.5), int(u * (texture_size - 1) + 0.5)


@njit(cache=True, fastmath=True, nogil=True, error_model="numpy")
def _draw_triangles(intrinsics: tuple[float, ...], mesh: Mesh, textures: np.ndarray, buffers: RasterBuffers) -> None:
    fx, fy, cx, cy = intrinsics
    vertices, _, uv, triangles, texture_indices, _ = mesh
    depth, triangle_indices, barycentric, _, _ = buffers
    height, width = depth.shape
    for index in range(len(triangles)):
        a = triangles[index, 0]
        b = triangles[index, 1]
        c = triangles[index, 2]
        if min(vertices[a, 2], vertices[b, 2], vertices[c, 2]) < NEAR_PLANE:
            continue
        # Project the vertices a, b and c: (x, y) = (fx X / Z + cx, fy Y / Z + cy).
        inverse_za = 1 / vertices[a, 2]
        inverse_zb = 1 / vertices[b, 2]
        inverse_zc = 1 / vertices[c, 2]
        xa = fx * vertices[a, 0] * inverse_za + cx
        xb = fx * vertices[b, 0] * inverse_zb + cx
        xc = fx * vertices[c, 0] * inverse_zc + cx
        ya = fy * vertices[a, 1] * inverse_za + cy
        yb = fy * vertices[b, 1] * inverse_zb + cy
        yc = fy * vertices[c, 1] * inverse_zc + cy
        determinant = (xb - xa) * (yc - ya) - (xc - xa) * (yb - ya)
        left = max(0, int(np.ceil(min(xa, xb, xc))))
        right = min(width, int(np.floor(max(xa, xb, xc))) + 1)
        if left >= right or abs(determinant) < 1e-9:
            continue
        # Solve (x, y) = a + beta (b - a) + gamma (c - a) by Cramer's rule. Both weights are linear in x.
        beta_slope = (yc - ya) / determinant
        gamma_slope = (ya - yb) / determinant
        top = max(0, int(np.ceil(min(ya, yb, yc))))
        bottom = min(height, int(np.floor(max(ya, yb, yc))) + 1)
        for y in range(top, bottom):
            beta_intercept = (xa - xc) * (y - ya) / determinant - xa * beta_slope
            gamma_intercept = (xb - xa) * (y - ya) / determinant - xa * gamma_slope
            for x in range(left, right):
                beta = beta_intercept + x * beta_slope
                gamma = gamma_intercept + x * gamma_slope
                if min(beta, gamma, 1 - beta - gamma) < 0:
                    continue
                # Perspective correction: 1 / z, not z, is linear in the image.
                z = 1 / ((1 - beta - gamma) * inverse_za + beta * inverse_zb + gamma * inverse_zc)
                if z < depth[y, x]:
                    beta = beta * inverse_zb * z
                    gamma = gamma * inverse_zc * z
                    row, column = find_texel(uv, (a, b, c), beta, gamma, textures.shape[1])
                    alpha = textures[texture_indices[index], row, column, 3]
                    if alpha > 0.5:
                        depth[y, x] = z
                        triangle_indices[y, x] = index
                        barycentric[y, x, 0] = beta
                        barycentric[y, x, 1] = gamma


@njit(cache=True, fastmath=True, nogil=True, error_model="numpy")
def _draw_ellipsoids(intrinsics: tuple[float, ...], ellipsoids: Ellipsoids, buffers: RasterBuffers) -> None:
    fx, fy, cx, cy = intrinsics
    depth, _, _, ellipsoid_indices, unoccluded_areas = buffers
    height, width = depth.shape
    for index in range(len(ellipsoids.centers)):
        center_x, center_y, center_z = ellipsoids.centers[index]
        matrix = ellipsoids.to_unit_sphere[index]
        radius = ellipsoids.bounding_radii[index]
        if center_z - radius < NEAR_PLANE:
            continue
        u = fx * center_x / center_z + cx
        v = fy * center_y / center_z + cy
        distance = np.sqrt(center_x * center_x + center_y * center_y + center_z * center_z)
        pixel_radius = max(fx, fy) * radius / (center_z - radius) * distance / center_z + 2
        if u + pixel_radius < 0 or v + pixel_radius < 0 or u - pixel_radius > width or v - pixel_radius > height:
            continue
        for y in range(int(v - pixel_radius), int(v + pixel_radius)):
            for x in range(int(u - pixel_radius), int(u + pixel_radius)):
                # |matrix @ (z ray - center)|^2 = 1 expands to a z^2 - 2 b z + c = 0.
                a = 0.0
                b = 0.0
                c = -1.0
                for row in range(3):
                    ray = matrix[row, 0] * (x - cx) / fx + matrix[row, 1] * (y - cy) / fy + matrix[row, 2]
                    center = matrix[row, 0] * center_x + matrix[row, 1] * center_y + matrix[row, 2] * center_z
                    a += ray * ray
                    b += ray * center
                    c += center * center
                if b * b > a * c:
                    unoccluded_areas[index] += 1
                    z = (b - np.sqrt(b * b - a * c)) / a
                    if 0 <= x < width and 0 <= y < height and z < depth[y, x]:
                        depth[y, x] = z
                        ellipsoid_indices[y, x] = index
