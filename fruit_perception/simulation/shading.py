"""Deferred shading with sky light, sun shadows and specular highlights. All coordinates are in the camera frame."""

from typing import NamedTuple

import numpy as np
from numba import njit

from fruit_perception.simulation.mesh import Mesh
from fruit_perception.simulation.raster import Ellipsoids, RasterBuffers, find_texel, interpolate_attribute

Vector3 = tuple[float, float, float]

BACKGROUND_INTENSITY = 240
SHADOW_BIAS = 0.015  # meters


class Lighting(NamedTuple):
    up: Vector3
    sun_direction: Vector3  # toward the sun
    sun_color: Vector3  # linear RGB
    sky_color: Vector3
    shadow_map: np.ndarray  # depth image rendered from the sun
    shadow_projection: np.ndarray  # 3x4, from a point to (column * z, row * z, z) in `shadow_map`


class FruitColors(NamedTuple):
    ripeness: np.ndarray  # (N,), one per ellipsoid
    palettes: np.ndarray  # (N, 256, 3) linear RGB, evenly spaced over ripeness


@njit(cache=True, fastmath=True, inline="always")
def _dot(a: Vector3, b: Vector3) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


@njit(cache=True, fastmath=True, inline="always")
def _scale_vector(vector: Vector3, factor: float) -> Vector3:
    return vector[0] * factor, vector[1] * factor, vector[2] * factor


@njit(cache=True, fastmath=True, inline="always")
def _get_row(matrix: np.ndarray, row: int) -> Vector3:
    return matrix[row, 0], matrix[row, 1], matrix[row, 2]


@njit(cache=True, fastmath=True, inline="always")
def _compute_sun_visibility(point: Vector3, projection: np.ndarray, shadow_map: np.ndarray) -> float:
    """Return the fraction of sunlight that reaches `point`. Bilinear filtering softens the shadow edges."""
    z = _dot(_get_row(projection, 2), point) + projection[2, 3]
    u = (_dot(_get_row(projection, 0), point) + projection[0, 3]) / z
    v = (_dot(_get_row(projection, 1), point) + projection[1, 3]) / z
    if not (0 <= u < shadow_map.shape[1] - 1 and 0 <= v < shadow_map.shape[0] - 1):
        return 1.0
    visibility = 0.0
    for row in range(int(v), int(v) + 2):
        for column in range(int(u), int(u) + 2):
            weight = (1 - abs(v - row)) * (1 - abs(u - column))
            visibility += weight * (shadow_map[row, column] > z - SHADOW_BIAS)
    return visibility


@njit(cache=True, fastmath=True, nogil=True, error_model="numpy")
def shade_pixels(
    rays: np.ndarray,
    buffers: RasterBuffers,
    mesh: Mesh,
    textures: np.ndarray,
    ellipsoids: Ellipsoids,
    fruit_colors: FruitColors,
    lighting: Lighting,
) -> np.ndarray:
    """Return the (H, W, 3) uint8 RGB image. `rays` is (H, W, 2), the x and y of each view ray at z = 1."""
    depth, triangle_indices, barycentric, ellipsoid_indices, _ = buffers
    _, normals, uv, triangles, texture_indices, materials = mesh
    centers, to_unit_sphere, _ = ellipsoids
    ripeness, palettes = fruit_colors
    up, sun_direction, sun_color, sky_color, shadow_map, shadow_projection = lighting
    image = np.full((*depth.shape, 3), BACKGROUND_INTENSITY, np.uint8)
    for y in range(depth.shape[0]):
        for x in range(depth.shape[1]):
            ray = (float(rays[y, x, 0]), float(rays[y, x, 1]), 1.0)
            point = _scale_vector(ray, depth[y, x])
            if ellipsoid_indices[y, x] >= 0:
                index = ellipsoid_indices[y, x]
                normal = (point[0] - centers[index, 0], point[1] - centers[index, 1], point[2] - centers[index, 2])
                stem_axis = (to_unit_sphere[index, 2, 0], to_unit_sphere[index, 2, 1], to_unit_sphere[index, 2, 2])
                height = _dot(stem_axis, normal)  # -1 at the blossom end, 1 at the stem
                mottle = 0.25 * np.sin(310 * normal[0] + index) * np.sin(270 * normal[1])
                # Ripening starts at the blossom end and reaches the shoulders last.
                local_ripeness = ripeness[index] - 0.7 * min(ripeness[index], 1 - ripeness[index]) * (height + mottle)
                albedo = _get_row(palettes[index], int(local_ripeness * (palettes.shape[1] - 1)))
                gloss = 1.0
            elif triangle_indices[y, x] >= 0:
                index = triangle_indices[y, x]
                beta = barycentric[y, x, 0]
                gamma = barycentric[y, x, 1]
                vertex_indices = (triangles[index, 0], triangles[index, 1], triangles[index, 2])
                normal = (
                    interpolate_attribute(normals, vertex_indices, beta, gamma, 0),
                    interpolate_attribute(normals, vertex_indices, beta, gamma, 1),
                    interpolate_attribute(normals, vertex_indices, beta, gamma, 2),
                )
                row, column = find_texel(uv, vertex_indices, beta, gamma, textures.shape[1])
                albedo = (
                    materials[index, 0] * textures[texture_indices[index], row, column, 0],
                    materials[index, 1] * textures[texture_indices[index], row, column, 1],
                    materials[index, 2] * textures[texture_indices[index], row, column, 2],
                )
                gloss = materials[index, 3]
            else:
                continue
            view = _scale_vector(ray, -1 / np.sqrt(_dot(ray, ray)))
            normal = _scale_vector(normal, np.sign(_dot(normal, view)) / np.sqrt(_dot(normal, normal) + 1e-18))
            cos_view = _dot(normal, view)
            cos_up = _dot(normal, up)
            cos_sun = _dot(normal, sun_direction)
            sun_visibility = _compute_sun_visibility(point, shadow_projection, shadow_map)
            diffuse = sun_visibility * max(cos_sun, -0.3 * cos_sun)  # leaves transmit some light
            ambient = 0.45 + 0.25 * cos_up + 0.35 * cos_view
            # Phong highlights: reflect(view) . light = 2 (normal . view) (normal . light) - view . light
            sun_specular = sun_visibility * max(0.0, 2 * cos_view * cos_sun - _dot(view, sun_direction)) ** 64
            cos_roof = max(0.0, 0.8 * (2 * cos_view * cos_up - _dot(view, up)) + 0.6 * (2 * cos_view * cos_view - 1))
            sky_specular = 0.22 * min(1.0, cos_roof) ** 24 + 0.12 * (1 - cos_view) ** 4
            for channel in range(3):
                scattered = albedo[channel] * (sky_color[channel] * ambient + sun_color[channel] * diffuse)
                reflected = gloss * (sun_color[channel] * sun_specular + sky_color[channel] * sky_specular)
                image[y, x, channel] = 255 * np.sqrt(min(scattered + reflected, 1.0))  # gamma 2
    return image
