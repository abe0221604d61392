"""Ground-truth gripper collisions. This shares no geometry code with the planner, which it evaluates."""

import numpy as np
from numba import njit

from fruit_perception.crop import PickingRules
from fruit_perception.settings import GripperSettings
from fruit_perception.simulation.mesh import Mesh

SAMPLE_SPACING = 0.001  # approximate distance between surface samples, in meters
TWIST_STEP = 0.05  # radians


def sample_mesh_surface(
    mesh: Mesh, triangle_indices: np.ndarray, textures: np.ndarray, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    """Sample the opaque parts of the given triangles. Return (N, 3) points and their (N,) triangle indices."""
    vertex_a, vertex_b, vertex_c = mesh.vertices[mesh.triangles[triangle_indices]].transpose(1, 0, 2)
    areas = np.linalg.norm(np.cross(vertex_b - vertex_a, vertex_c - vertex_a), axis=1) / 2
    sample_counts = np.ceil(areas / SAMPLE_SPACING**2).astype(int)
    sample_triangles = np.repeat(triangle_indices, sample_counts)
    barycentric = rng.dirichlet((1, 1, 1), len(sample_triangles))
    vertex_indices = mesh.triangles[sample_triangles]
    uv = np.einsum("nk,nki->in", barycentric, mesh.uv[vertex_indices])
    columns, rows = np.rint(uv * (textures.shape[1] - 1)).astype(int)
    is_opaque = textures[mesh.texture_indices[sample_triangles], rows, columns, 3] > 0.5
    points = np.einsum("nk,nki->ni", barycentric[is_opaque], mesh.vertices[vertex_indices[is_opaque]])
    return points, sample_triangles[is_opaque]


def compute_swept_cylinders(
    gripper: GripperSettings, diameter: float, standoff: float, picking: PickingRules
) -> np.ndarray:
    """Model the volume that the gripper sweeps from the pre-grasp pose to the retreat as z-aligned cylinders.

    Returns:
        (N, 5) array of x, y, radius, front z and rear z, in the tool frame, in meters.
    """
    cylinders = []
    if gripper.kind == "suction":
        outer_radius = gripper.cup_diameter / 2
        tip_z = -(max(0.0, diameter**2 / 4 - outer_radius**2) ** 0.5)
        cylinders.append((0.0, 0.0, outer_radius, tip_z))
    else:
        finger_offset = (gripper.opening + gripper.finger_width) / 2
        outer_radius = finger_offset + gripper.finger_width / 2
        finger_radius = outer_radius - finger_offset
        tip_z = 0.0
        for progress in np.linspace(0, 1, int(abs(picking.twist) / TWIST_STEP) + 1):
            angle = progress * picking.twist
            finger_z = -progress * picking.pull
            for offset in (-finger_offset, finger_offset):
                cylinders.append((offset * np.cos(angle), offset * np.sin(angle), finger_radius, finger_z))
    body_radius = max(outer_radius, gripper.body_diameter / 2)
    cylinders.append((0.0, 0.0, body_radius, tip_z - gripper.tip_length))
    rear_z = tip_z - max(gripper.length, gripper.tip_length) - picking.pull - diameter / 2 - standoff
    return np.array([(*cylinder, rear_z) for cylinder in cylinders])


@njit(cache=True, nogil=True)
def has_contact(offsets: np.ndarray, rotation: np.ndarray, cylinders: np.ndarray) -> bool:
    """Return whether any point is inside a cylinder.

    Args:
        offsets: (N, 3) points relative to the tool center, along the world axes, in meters.
        rotation: (3, 3) orientation of the tool in the world frame.
        cylinders: (M, 5) result of `compute_swept_cylinders`.
    """
    for index in range(len(offsets)):
        dx = offsets[index, 0]
        dy = offsets[index, 1]
        dz = offsets[index, 2]
        # (x, y, z) = rotation.T @ offset
        x = dx * rotation[0, 0] + dy * rotation[1, 0] + dz * rotation[2, 0]
        y = dx * rotation[0, 1] + dy * rotation[1, 1] + dz * rotation[2, 1]
        z = dx * rotation[0, 2] + dy * rotation[1, 2] + dz * rotation[2, 2]
        if z > 0:
            continue
        for cylinder_index in range(len(cylinders)):
            axis_x = cylinders[cylinder_index, 0]
            axis_y = cylinders[cylinder_index, 1]
            radius = cylinders[cylinder_index, 2]
            front_z = cylinders[cylinder_index, 3]
            rear_z = cylinders[cylinder_index, 4]
            if (x - axis_x) ** 2 + (y - axis_y) ** 2 < radius**2 and rear_z <= z <= front_z:
                return True
    return False
