"""Rigid transforms as 4x4 matrices, named `target_from_source`."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy.spatial.transform import Rotation

Vector = Sequence[float] | np.ndarray
_IDENTITY = np.eye(4)


def make_transform(rotation: np.ndarray, translation: Vector) -> np.ndarray:
    """Return the 4x4 transform with a 3x3 `rotation` and a (3,) `translation`."""
    matrix = _IDENTITY.copy()
    matrix[:3, :3] = rotation
    matrix[:3, 3] = translation
    return matrix


def make_transform_from_quaternion(xyzw: Vector, translation: Vector) -> np.ndarray:
    """Return the 4x4 transform with the quaternion `xyzw` and a (3,) `translation`."""
    return make_transform(Rotation.from_quat(xyzw).as_matrix(), translation)


def transform_message_to_matrix(transform: Any) -> np.ndarray:
    """Convert a geometry_msgs/Transform to a 4x4 matrix."""
    rotation = transform.rotation
    translation = transform.translation
    return make_transform_from_quaternion(
        (rotation.x, rotation.y, rotation.z, rotation.w), (translation.x, translation.y, translation.z)
    )


def make_transform_from_rpy(rpy: Vector, translation: Vector) -> np.ndarray:
    """Return the 4x4 transform with roll, pitch and yaw in radians about fixed axes, as in URDF."""
    return make_transform(Rotation.from_euler("xyz", rpy).as_matrix(), translation)


def matrix_to_quaternion(matrix: np.ndarray) -> np.ndarray:
    """Convert (..., 3, 3) or (..., 4, 4) matrices to (..., 4) quaternions in the order x, y, z, w."""
    return Rotation.from_matrix(matrix[..., :3, :3]).as_quat()


def invert_transform(pose: np.ndarray) -> np.ndarray:
    """Return the inverse of a rigid 4x4 transform."""
    rotation = pose[:3, :3]
    return make_transform(rotation.T, -(pose[:3, 3] @ rotation))


def compute_row_norms(vectors: np.ndarray) -> np.ndarray:
    """Return the (N,) Euclidean norms of (N, D) vectors."""
    return np.sqrt(np.einsum("ij,ij->i", vectors, vectors))


def transform_points(target_from_source: np.ndarray, points: np.ndarray) -> np.ndarray:
    """Transform (..., 3) points from the source frame to the target frame."""
    return points @ target_from_source[:3, :3].T + target_from_source[:3, 3]


def make_rotation_from_z_axis(z_axis: np.ndarray, y_hint: Vector = (0.0, 0.0, -1.0)) -> np.ndarray:
    """Return (..., 3, 3) rotations with the (..., 3) unit vectors `z_axis`, and y axes closest to `y_hint`."""
    x_axis = np.cross(y_hint, z_axis)
    is_parallel = np.linalg.norm(x_axis, axis=-1, keepdims=True) < 1e-6
    if is_parallel.any():
        most_orthogonal_axis = np.eye(3)[np.abs(z_axis).argmin(axis=-1)]
        x_axis = np.where(is_parallel, np.cross(most_orthogonal_axis, z_axis), x_axis)
    x_axis /= np.linalg.norm(x_axis, axis=-1, keepdims=True)
    y_axis = np.cross(z_axis, x_axis)
    return np.stack([x_axis, y_axis, z_axis], axis=-1)
