"""Triangle meshes and the primitive shapes of the simulated scenes."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from fruit_perception.simulation.textures import Texture
from fruit_perception.transforms import Vector

TUBE_REFERENCE_DIRECTION = (0.31, 0.93, 0.2)  # arbitrary, but not parallel to a tube


class Material(NamedTuple):
    color: Vector  # sRGB in [0, 1]
    texture: Texture = Texture.PLAIN
    gloss: float = 0.0


class Mesh(NamedTuple):
    vertices: np.ndarray  # (V, 3)
    normals: np.ndarray  # (V, 3)
    uv: np.ndarray  # (V, 2)
    triangles: np.ndarray  # (T, 3) vertex indices
    texture_indices: np.ndarray  # (T,)
    materials: np.ndarray  # (T, 4) linear RGB and gloss


def normalize_vectors(vectors: Vector) -> np.ndarray:
    """Scale (..., 3) vectors to unit length. A zero vector stays zero."""
    return np.asarray(vectors) / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-12)


def merge_meshes(meshes: Sequence[Mesh]) -> Mesh:
    """Concatenate the meshes in order."""
    reindexed_meshes = []
    vertex_offset = 0
    for mesh in meshes:
        reindexed_meshes.append(mesh._replace(triangles=mesh.triangles + vertex_offset))
        vertex_offset += len(mesh.vertices)
    return Mesh(*(np.concatenate(arrays) for arrays in zip(*reindexed_meshes, strict=True)))


def triangulate_grid(points: np.ndarray, material: Material) -> Mesh:
    """Triangulate a (rows, columns, 3) grid of points. The texture spans the grid once."""
    row_count, column_count = points.shape[:2]
    normals = normalize_vectors(np.cross(np.gradient(points, axis=0), np.gradient(points, axis=1)))
    rows, columns = np.divmod(np.arange(row_count * column_count), column_count)
    cell_origins = np.flatnonzero((rows < row_count - 1) & (columns < column_count - 1))
    cell_triangles = np.array([[0, 1, column_count], [1, column_count + 1, column_count]])
    triangles = (cell_origins[:, None, None] + cell_triangles).reshape(-1, 3)
    return Mesh(
        vertices=points.reshape(-1, 3),
        normals=normals.reshape(-1, 3),
        uv=np.column_stack([columns / (column_count - 1), rows / (row_count - 1)]),
        triangles=triangles,
        texture_indices=np.full(len(triangles), int(material.texture)),
        materials=np.tile([*np.square(material.color), material.gloss], (len(triangles), 1)),
    )


def make_tube(path: np.ndarray, radius: float | np.ndarray, material: Material, side_count: int = 6) -> Mesh:
    """Sweep a circle along an (N, 3) path. `radius` is a scalar or has one value per point."""
    tangents = normalize_vectors(np.gradient(path, axis=0))
    normals = normalize_vectors(np.cross(tangents, TUBE_REFERENCE_DIRECTION))[:, None]
    binormals = np.cross(tangents[:, None], normals)
    angles = np.linspace(0, 2 * np.pi, side_count + 1)[:, None]
    unit_circles = normals * np.cos(angles) + binormals * np.sin(angles)
    return triangulate_grid(path[:, None] + np.reshape(radius, (-1, 1, 1)) * unit_circles, material)


def make_panel(corner: Vector, u_edge: Vector, v_edge: Vector, material: Material, cell_size: float = 0.25) -> Mesh:
    """Create a rectangle. It is subdivided, because the rasterizer skips triangles that cross the near plane."""
    u_offsets = _subdivide_edge(u_edge, cell_size)
    v_offsets = _subdivide_edge(v_edge, cell_size)
    return triangulate_grid(np.asarray(corner) + u_offsets[None] + v_offsets[:, None], material)


def make_box(corner: Vector, opposite_corner: Vector, material: Material) -> Mesh:
    """Create an axis-aligned box."""
    x_edge, y_edge, z_edge = np.diag(np.subtract(opposite_corner, corner))
    faces = []
    for normal_edge, u_edge, v_edge in ((x_edge, y_edge, z_edge), (y_edge, z_edge, x_edge), (z_edge, x_edge, y_edge)):
        faces.append(make_panel(corner, u_edge, v_edge, material))
        faces.append(make_panel(np.asarray(corner) + normal_edge, u_edge, v_edge, material))
    return merge_meshes(faces)


def _subdivide_edge(edge: Vector, cell_size: float) -> np.ndarray:
    point_count = int(np.linalg.norm(edge) / cell_size) + 2
    return np.linspace(0, 1, point_count)[:, None] * edge
