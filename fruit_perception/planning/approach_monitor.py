"""Finds obstacles, and the arm's own gripper, in the approaches of a claim."""

from enum import Enum, auto

import numpy as np
from scipy.spatial.distance import cdist

from fruit_perception.crop import PickingRules
from fruit_perception.geometry import SceneDepth
from fruit_perception.planning.approach import compute_shell_radius
from fruit_perception.planning.collision import CARRY_TOLERANCE, ROBOT_RADIUS
from fruit_perception.planning.depth_queries import (
    DEPTH_TOLERANCE,
    are_points_free,
    make_ring_points,
    sample_image,
)
from fruit_perception.planning.gripper import Gripper, compute_swept_spheres
from fruit_perception.planning.plan import Candidate
from fruit_perception.settings import PlannerSettings
from fruit_perception.transforms import compute_row_norms, transform_points

MIN_OBSTACLE_AREA = 3e-5  # square meters; a 2 mm wire across an 18 mm cup is larger, and flying pixels are smaller
MIN_OBSTACLE_CELL_COUNT = 2
MIN_CAMERA_MOTION = 0.005  # meters, before an unchanged depth value identifies a part that moves with the camera
WRIST_RANGE = 0.35  # meters; the largest distance from a wrist camera to the fruit in its gripper
MIN_CAMERA_ADVANCE = 0.02  # meters toward the fruit since the claim
ARM_RADIUS = 0.1  # meters around the gripper's axis that belong to the arm, behind the tip
ARRIVAL_TOLERANCE = 0.01  # meters between the gripper's tip and its position at the grasp
NEIGHBORHOOD_WIDTH = 0.04  # meters from the fruit's surface
MIN_CHANGED_FRACTION = 0.3  # of the fruit's cross-section
CORE_RADII = np.array([0.2, 0.4, 0.6])  # in fruit radii
SURROUNDING_RADII = np.array([1.3, 1.6, 2.0, 2.5])
MAX_SURFACE_FRACTION = 0.2  # of the core; the calyx can remain
MIN_EMPTY_FRACTION = 0.3  # of the core
MIN_MASKED_FRACTION = 0.08  # of the surroundings


class GripperPresence(Enum):
    """Whether the gripper is at a grasp pose."""

    PRESENT = auto()
    ABSENT = auto()
    UNKNOWN = auto()


class ApproachMonitor:
    """The planner receives no joint states, so it recognizes the robot in depth, in three ways.

    1. Cells without depth: the workspace's self-filter, or the camera's minimum range.
    2. Cells whose depth does not change while the camera moves: parts that move with a wrist camera.
    3. A body of the gripper's length that is coaxial with an approach.
    """

    def __init__(
        self,
        candidate: Candidate,
        claim_depth: SceneDepth,
        gripper: Gripper,
        picking: PickingRules,
        settings: PlannerSettings,
    ) -> None:
        self._claim_depth = claim_depth
        self._claim_center = candidate.center
        self._claim_distance = np.linalg.norm(candidate.center - claim_depth.viewpoint)
        self._fruit_radius = candidate.diameter / 2
        self._shell_radius = compute_shell_radius(candidate.diameter, settings) + settings.max_sway
        self._rotations = [approach.grasp[:3, :3] for approach in candidate.approaches]
        self._tip_z = gripper.compute_grip_offset(candidate.diameter)
        self._axis_points = gripper.sample_axis_points()
        self._swept_spheres = compute_swept_spheres(gripper, round(candidate.diameter, 3), settings.standoff, picking)
        self._carry_distance = picking.pull + self._fruit_radius + settings.standoff
        self._swept_range = (compute_row_norms(self._swept_spheres[:, :3]) + self._swept_spheres[:, 3]).max()

    def is_wrist_camera_near(self, depth: SceneDepth, center: np.ndarray) -> bool:
        """Return whether the camera has advanced to where its own gripper could reach the (3,) fruit center."""
        distance = np.linalg.norm(center - depth.viewpoint)
        return bool(distance < min(WRIST_RANGE, self._claim_distance - MIN_CAMERA_ADVANCE))

    def detect_gripper(self, depth: SceneDepth, center: np.ndarray) -> GripperPresence:
        """Return whether the gripper is at one of the grasp poses of the fruit at `center`."""
        is_camera_near = self.is_wrist_camera_near(depth, center)
        if is_camera_near and np.linalg.norm(center - depth.viewpoint) < ROBOT_RADIUS + self._fruit_radius:
            return GripperPresence.PRESENT

        is_camera_fixed = self._find_camera_fixed_cells(depth)
        is_robot = is_camera_fixed
        if self._does_robot_explain_invalid_depth(depth, center):
            is_robot = is_robot | np.isnan(depth.depth)
        free_fractions = []
        for rotation in self._rotations:
            points = self._place_gripper(center, rotation, self._tip_z)
            is_free = are_points_free(depth, points)
            free_fractions.append(is_free.mean())
            if is_free.any():
                continue
            if sample_image(is_robot, depth, points, outside_value=is_camera_near).mean() > 0.5:
                # Plants that have moved also cast new stereo shadows.
                if not is_camera_near and self.has_neighborhood_changed(depth, center):
                    return GripperPresence.UNKNOWN
                return GripperPresence.PRESENT
            scene_points, _ = self._extract_points(depth, center, is_camera_fixed)
            tip_z = self._locate_gripper_tip(depth, scene_points, center, rotation)
            if tip_z is not None and tip_z > -self._shell_radius - ARRIVAL_TOLERANCE:
                return GripperPresence.PRESENT
        return GripperPresence.ABSENT if min(free_fractions) > 0.5 else GripperPresence.UNKNOWN

    def find_blocked_approaches(self, depth: SceneDepth, center: np.ndarray) -> list[int]:
        """Return the indices of the approaches in which `depth` shows something other than the fruit and the robot."""
        points, cell_areas = self._extract_obstacles(depth, center)
        blocked_indices = []
        for index, rotation in enumerate(self._rotations):
            areas = cell_areas[self._is_in_swept_volume(points @ rotation)]
            if len(areas) >= MIN_OBSTACLE_CELL_COUNT and areas.sum() >= MIN_OBSTACLE_AREA:
                blocked_indices.append(index)
        return blocked_indices

    def has_neighborhood_changed(self, depth: SceneDepth, center: np.ndarray) -> bool:
        """Return whether something other than the robot is now beside the fruit, in space that was free at the claim.

        When a truss swings aside, a neighbor can occlude the fruit's old position, which then never shows as empty.
        """
        points, cell_areas = self._extract_obstacles(depth, center)
        is_adjacent = compute_row_norms(points) < self._fruit_radius + NEIGHBORHOOD_WIDTH
        claim_points = self._claim_center + points[is_adjacent]
        was_free = are_points_free(self._claim_depth, claim_points, 2 * DEPTH_TOLERANCE)
        changed_area = cell_areas[is_adjacent][was_free].sum()
        return bool(changed_area > MIN_CHANGED_FRACTION * np.pi * self._fruit_radius**2)

    def is_position_empty(self, depth: SceneDepth, center: np.ndarray, is_detected: bool) -> bool:
        """Return whether the fruit's surface is absent from depth, although nothing occludes all of it.

        The map needs valid depth far behind a fruit to remove it. This test also accepts a close or invalid background.
        If the fruit `is_detected` in the color image, invalid depth may be its own surface, and does not count.
        """
        points = make_ring_points(depth, center, CORE_RADII * self._fruit_radius)
        depth_values = sample_image(depth.depth, depth, points, outside_value=0.0)
        surface_offsets = depth_values - (depth.transform_to_camera(center)[2] - self._fruit_radius)
        tolerance = self._fruit_radius / 2 + DEPTH_TOLERANCE
        if (np.abs(surface_offsets) <= tolerance).mean() > MAX_SURFACE_FRACTION:
            return False
        is_empty = surface_offsets > tolerance
        if not is_detected and not self._does_robot_explain_invalid_depth(depth, center):
            is_empty |= np.isnan(depth_values)
        return bool(is_empty.mean() >= MIN_EMPTY_FRACTION)

    def _does_robot_explain_invalid_depth(self, depth: SceneDepth, center: np.ndarray) -> bool:
        """A self-filtered arm is larger than the fruit. An invalid background shows only where the fruit was."""
        if self.is_wrist_camera_near(depth, center):
            return True
        points = make_ring_points(depth, center, SURROUNDING_RADII * self._fruit_radius)
        was_valid = sample_image(self._claim_depth.depth, self._claim_depth, points, outside_value=np.nan) > 0
        is_invalid = np.isnan(sample_image(depth.depth, depth, points, outside_value=0.0))
        return bool((was_valid & is_invalid).mean() >= MIN_MASKED_FRACTION)

    def _extract_obstacles(self, depth: SceneDepth, center: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Return `_extract_points` without the robot."""
        points, cell_areas = self._extract_points(depth, center, self._find_camera_fixed_cells(depth))
        is_obstacle = np.ones(len(points), bool)
        for rotation in self._rotations:
            tip_z = self._locate_gripper_tip(depth, points, center, rotation)
            if tip_z is not None:
                tool_points = points @ rotation
                is_arm = (tool_points[:, 2] <= tip_z + DEPTH_TOLERANCE) & (
                    compute_row_norms(tool_points[:, :2]) < ARM_RADIUS
                )
                is_obstacle &= ~is_arm
        return points[is_obstacle], cell_areas[is_obstacle]

    def _find_camera_fixed_cells(self, depth: SceneDepth) -> np.ndarray:
        reference = self._claim_depth
        is_fixed = np.zeros(depth.depth.shape, bool)
        if reference.camera != depth.camera:
            return is_fixed
        is_unchanged = (np.abs(depth.depth - reference.depth) < DEPTH_TOLERANCE) & (depth.depth < WRIST_RANGE)
        points = depth.back_project(is_unchanged)
        motion = transform_points(depth.pose, points) - transform_points(reference.pose, points)
        is_fixed[is_unchanged] = compute_row_norms(motion) > MIN_CAMERA_MOTION
        return is_fixed

    def _extract_points(
        self, depth: SceneDepth, center: np.ndarray, is_excluded: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray]:
        """Return the (N, 3) world offsets from `center` of the depth points around the fruit, and their cell areas."""
        camera_points = depth.back_project(np.isfinite(depth.depth) & ~is_excluded)
        offsets = transform_points(depth.pose, camera_points) - center
        distances = compute_row_norms(offsets)
        is_nearby = (distances > self._shell_radius) & (distances < self._swept_range)
        cell_areas = camera_points[is_nearby, 2] ** 2 / (depth.camera.fx * depth.camera.fy)
        return offsets[is_nearby], cell_areas

    def _is_in_swept_volume(self, tool_points: np.ndarray) -> np.ndarray:
        """Test (N, 3) points in the tool frame against the volume that the gripper and the carried fruit sweep."""
        spheres = self._swept_spheres
        hits_gripper = (cdist(tool_points, spheres[:, :3]) < spheres[:, 3]).any(axis=1)
        is_on_retreat = (tool_points[:, 2] < 0) & (tool_points[:, 2] > -self._carry_distance)
        hits_fruit = is_on_retreat & (compute_row_norms(tool_points[:, :2]) < self._fruit_radius - 2 * CARRY_TOLERANCE)
        return hits_gripper | hits_fruit

    def _locate_gripper_tip(
        self, depth: SceneDepth, offsets: np.ndarray, center: np.ndarray, rotation: np.ndarray
    ) -> float | None:
        """Return the tool-frame z of the foremost point in an approach, if the whole gripper can be behind it."""
        tool_points = offsets @ rotation
        tool_points = tool_points[self._is_in_swept_volume(tool_points)]
        if not len(tool_points):
            return None
        tip_z = float(tool_points[:, 2].max())
        points = self._place_gripper(center, rotation, tip_z)
        # Points outside the image cannot show a gripper, so they count against one.
        depth_values = sample_image(depth.depth, depth, points, outside_value=np.inf)
        if are_points_free(depth, points).any() or np.isfinite(depth_values).mean() <= 0.5:
            return None
        return tip_z

    def _place_gripper(self, center: np.ndarray, rotation: np.ndarray, tip_z: float) -> np.ndarray:
        """Return the gripper's axis points in the world frame, with its tip at `tip_z` along an approach."""
        return center + (self._axis_points + (0, 0, tip_z)) @ rotation.T
