"""The gripper's geometry in the tool frame, in meters. The origin is the fruit's center, and z is the approach."""

from functools import lru_cache

import numpy as np

from fruit_perception.crop import PickingRules
from fruit_perception.planning.plan import SkipReason
from fruit_perception.settings import GripperSettings

FINGER_ROLLS = np.radians([0.0, 45.0, -45.0, 90.0])


class Gripper:
    def __init__(self, sizes: GripperSettings) -> None:
        self.sizes = sizes
        self.has_fingers = sizes.kind == "fingers"
        self.roll_angles = FINGER_ROLLS if self.has_fingers else np.zeros(1)  # the angles about z that are searched
        self.tip_radius = sizes.opening / 2 + sizes.finger_width if self.has_fingers else sizes.cup_diameter / 2
        self.body_radius = max(self.tip_radius, sizes.body_diameter / 2)

    def check_fruit_size(self, diameter: float, margin: float) -> SkipReason | None:
        """Return why the gripper cannot hold a fruit of this diameter, or None."""
        if self.has_fingers:
            return SkipReason.TOO_LARGE if diameter + 2 * margin > self.sizes.opening else None
        return SkipReason.TOO_SMALL if diameter <= self.sizes.cup_diameter else None

    def compute_grip_offset(self, diameter: float) -> float:
        """Return the z of the point between the fingers, or of the cup's mouth on the fruit's surface."""
        return 0.0 if self.has_fingers else -(max(0.0, diameter**2 / 4 - self.tip_radius**2) ** 0.5)

    def sample_axis_points(self) -> np.ndarray:
        """Return (N, 3) points inside the gripper, on the axes of its parts, with the tip at the origin."""
        sizes = self.sizes
        distances = np.linspace(0.15, 0.9, 8) * max(sizes.length, sizes.tip_length)
        points = np.outer(distances, (0, 0, -1))
        if not self.has_fingers:
            return points
        finger_offset = np.array([(sizes.opening + sizes.finger_width) / 2, 0, 0])
        is_finger = distances < sizes.tip_length
        return np.vstack([points[is_finger] + finger_offset, points[is_finger] - finger_offset, points[~is_finger]])


@lru_cache(maxsize=256)
def compute_swept_spheres(gripper: Gripper, diameter: float, standoff: float, picking: PickingRules) -> np.ndarray:
    """Return (N, 4) centers and radii of spheres that cover the gripper throughout a pick, by decreasing z."""
    sizes = gripper.sizes
    tip_z = gripper.compute_grip_offset(diameter)
    body_z = tip_z - sizes.tip_length
    travel = picking.pull + diameter / 2 + standoff
    rear_z = min(body_z, tip_z - sizes.length) - travel
    parts = [_cover_cylinder(0, 0, body_z, rear_z, gripper.body_radius)]
    if gripper.has_fingers:
        finger_offset = (sizes.opening + sizes.finger_width) / 2
        finger_radius = sizes.finger_width / 2
        step_count = int(abs(picking.twist) * finger_offset / (1.5 * finger_radius)) + 2 if picking.twist else 1
        for fraction in np.linspace(0, 1, step_count):  # the fingers twist during the pull
            x = finger_offset * np.cos(fraction * picking.twist)
            y = finger_offset * np.sin(fraction * picking.twist)
            for sign in (-1, 1):
                parts.append(_cover_cylinder(sign * x, sign * y, -fraction * picking.pull, body_z, finger_radius))
    else:
        parts.append(_cover_cylinder(0, 0, tip_z, body_z, gripper.tip_radius))
    spheres = np.vstack(parts)
    return spheres[np.argsort(-spheres[:, 2], kind="stable")]


def _cover_cylinder(x: float, y: float, start_z: float, end_z: float, radius: float) -> np.ndarray:
    """Return (N, 4) spheres that are just large enough to cover a cylinder parallel to z."""
    length = abs(end_z - start_z)
    interval_count = int(length / max(0.6 * radius, 0.006)) + 1
    spheres = np.linspace((x, y, start_z, 0), (x, y, end_z, 0), interval_count + 1)
    spheres[:, 3] = np.hypot(radius, length / interval_count / 2)
    return spheres
