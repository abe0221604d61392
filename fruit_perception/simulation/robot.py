"""The simulated robot: a trolley that moves back and forth along the row, and a wrist camera that sees two fingers."""

import numpy as np

from fruit_perception.simulation.mesh import Material, Mesh, make_box, merge_meshes
from fruit_perception.simulation.row import ROW_LENGTH
from fruit_perception.transforms import make_transform, make_transform_from_rpy

OPTICAL_FRAME = "sim_camera_optical_frame"
SETTINGS = {"world_frame": "sim_world", "arm_frame": "sim_arm", "workspace": "sim"}
MAX_TROLLEY_SPEED = 0.06  # m/s, reached at the middle of the row
ALUMINUM = Material((0.66, 0.67, 0.7), gloss=0.6)
RUBBER = Material((0.16, 0.16, 0.17), gloss=0.2)


def compute_arm_pose(time: float) -> np.ndarray:
    """Return the 4x4 `world_from_arm` at `time` seconds."""
    x = ROW_LENGTH / 2 * (1 + np.sin(2 * MAX_TROLLEY_SPEED / ROW_LENGTH * time - 0.7))
    return make_transform(np.eye(3), (x, -0.6, 0.85))


def compute_wrist_pose(time: float) -> np.ndarray:
    """Return the 4x4 `arm_from_camera` at `time` seconds. The camera oscillates 0.3 to 0.6 m from the row."""
    position = (0.02 * np.sin(0.5 * time), 0.14 + 0.14 * np.sin(0.23 * time), 0.27 + 0.07 * np.sin(0.31 * time))
    angles = (-np.pi / 2 + 0.08 * np.sin(0.4 * time), 0.03 * np.sin(0.6 * time), 0.15 * np.sin(0.27 * time))
    return make_transform_from_rpy(angles, position)


def compute_camera_pose(time: float) -> np.ndarray:
    """Return the 4x4 `world_from_camera` at `time` seconds."""
    return compute_arm_pose(time) @ compute_wrist_pose(time)


def build_gripper_mesh() -> Mesh:
    """Create the two fingers in the camera's optical frame."""
    parts = []
    for side in (-1, 1):
        parts.append(make_box((side * 0.03, 0.036, 0.05), (side * 0.04, 0.048, 0.125), ALUMINUM))
        parts.append(make_box((side * 0.026, 0.034, 0.11), (side * 0.036, 0.05, 0.14), RUBBER))
    return merge_meshes(parts)
