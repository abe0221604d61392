"""The survey trajectory of a harvest: four passes along the row, which view the same region from four directions."""

from typing import NamedTuple

import numpy as np
from scipy.interpolate import PchipInterpolator

from fruit_perception.simulation.row import ROW_LENGTH
from fruit_perception.transforms import make_transform_from_rpy


class ScanPass(NamedTuple):
    start_x: float  # meters
    end_x: float
    height: float
    pitch: float  # radians
    yaw: float


COVERAGE_BOUNDS = np.array(
    [(0.2, -0.5, 1.0), (ROW_LENGTH - 0.2, 0.5, 1.3)]
)  # minimum and maximum corner of the covered region
CAMERA_DISTANCE = 0.42  # meters from the row
PASS_DURATION = 13.0  # seconds
TURN_DURATION = 2.0
PASSES = (
    ScanPass(start_x=0, end_x=ROW_LENGTH, height=1.08, pitch=0.0, yaw=0.4),
    ScanPass(start_x=ROW_LENGTH, end_x=0, height=1.22, pitch=0.0, yaw=-0.4),
    ScanPass(start_x=0, end_x=ROW_LENGTH, height=1.12, pitch=0.35, yaw=0.4),
    ScanPass(start_x=ROW_LENGTH, end_x=0, height=0.92, pitch=0.35, yaw=-0.4),
)
DURATION = len(PASSES) * (PASS_DURATION + TURN_DURATION) - TURN_DURATION


def _build_trajectory() -> PchipInterpolator:
    """Interpolate (x, height, pitch, yaw, distance traveled) over time. The trolley stops at each waypoint."""
    times = []
    waypoints = []
    for index, (start_x, end_x, height, pitch, yaw) in enumerate(PASSES):
        start_time = index * (PASS_DURATION + TURN_DURATION)
        times += [start_time, start_time + PASS_DURATION]
        waypoints.append((start_x, height, pitch, yaw, ROW_LENGTH * index))
        waypoints.append((end_x, height, pitch, yaw, ROW_LENGTH * (index + 1)))
    return PchipInterpolator(times, waypoints)


_TRAJECTORY = _build_trajectory()


def compute_camera_pose(time: float) -> np.ndarray:
    """Return the 4x4 `world_from_camera` at `time` seconds."""
    x, height, pitch, yaw, _ = _TRAJECTORY(time)
    return make_transform_from_rpy((pitch - np.pi / 2, 0, yaw), (x, -CAMERA_DISTANCE, height))


def compute_arm_position(time: float) -> np.ndarray:
    """Return the position of the arm's base in the world frame at `time` seconds."""
    x, *_ = _TRAJECTORY(time)
    return np.array([x, -0.6, 0.85])


def compute_distance_traveled(time: float) -> float:
    """Return the trolley's path length in meters at `time` seconds."""
    *_, distance = _TRAJECTORY(time)
    return float(distance)
