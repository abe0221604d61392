"""A closed loop in simulation: a gripper executes picks against the true geometry, and picked fruit disappears."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from fruit_perception.camera import Frame
from fruit_perception.crop import Crop
from fruit_perception.evaluation.identity import IdentityScore, IdentityScorer
from fruit_perception.pipeline import Perception, Pipeline
from fruit_perception.planning import Outcome, PickErrorCode, PickRequestError, Planner, SkipReason
from fruit_perception.planning.approach import APPROACH_DIRECTIONS
from fruit_perception.planning.gripper import Gripper
from fruit_perception.settings import Settings
from fruit_perception.simulation import GroundTruth, Simulator, scan
from fruit_perception.simulation.contact import compute_swept_cylinders, has_contact
from fruit_perception.simulation.row import NEXT_ROW_Y, UP
from fruit_perception.simulation.sensor_errors import SensorErrors
from fruit_perception.transforms import (
    make_rotation_from_z_axis,
    make_transform,
    make_transform_from_rpy,
    transform_points,
)

MAPPING_TIMES = np.arange(0, scan.DURATION, 0.1)  # at camera_node's rate
PLANNING_TIMES = MAPPING_TIMES[::2]  # at the planner's rate, so that every frame has its own plan
GRASP_DELAY = 1.0  # seconds of sway between the last frame and the grasp
POSITION_TOLERANCE = 0.005  # meters


class PickAttempt(NamedTuple):
    truth_index: int  # of the nearest ground truth fruit
    class_index: int  # that fruit's true class
    position_error: float  # meters
    has_contact: bool  # with another fruit or its calyx, a stem, a stalk, a leaf or the twine
    has_sepal_contact: bool  # with the target's sepals, or those that a picked fruit left

    @property
    def is_on_target(self) -> bool:
        return self.position_error <= POSITION_TOLERANCE


class HarvestEpisode:
    """One simulated row with its own sensor errors. Picking changes the row, so each method needs a new episode."""

    def __init__(self, seed: int, settings: Settings) -> None:
        self.settings = settings.apply_overrides({"workspace": "sim"})
        self.crop = Crop.load(settings.crop)
        self.sensor_errors = SensorErrors.sample(np.random.default_rng([seed, 1]))
        self.simulator = Simulator(seed, crop=self.crop.name, sway=self.sensor_errors.sway)
        self.renewal_error_codes: list[PickErrorCode] = []  # filled by `run_planner`

    def score_map(self) -> IdentityScore:
        """Scan the row without picking, and score the final map."""
        perception = Perception(self.settings)
        scorer = IdentityScorer(self.simulator.centers_at(0)[:, 1] < NEXT_ROW_Y)
        for time, frame, truth in self._render_frames(MAPPING_TIMES):
            scorer.add_frame(perception.process(frame).fruits, truth, self._compute_drift(time))
        return scorer.compute_score([fruit.id for fruit in perception.map.get_all_fruits()])

    def run_planner(self) -> list[PickAttempt]:
        """Claim the first candidate, renew on the next frame as example_picker does, and execute the renewed grasp."""
        pipeline = Pipeline(Perception(self.settings))
        attempts = []
        claim = None
        for time, frame, truth in self._render_frames(PLANNING_TIMES):
            pipeline.process(frame, scan.compute_arm_position(time) + self._compute_drift(time))
            if claim is not None:
                attempts.extend(self._renew_and_execute(pipeline.planner, claim.token, time, truth))
                claim = None
            if pipeline.planner.get_plan_at(time).candidates:
                claim = pipeline.planner.claim("arm", time)
        return attempts

    def run_baseline(self) -> list[PickAttempt]:
        """Try each fruit once, nearest first, along its view ray. Positions and eligibility come from the pipeline."""
        pipeline = Pipeline(Perception(self.settings))
        attempts_by_id: dict[int, PickAttempt] = {}
        for time, frame, truth in self._render_frames(PLANNING_TIMES):
            result = pipeline.process(frame, scan.compute_arm_position(time) + self._compute_drift(time))
            assert frame.world_from_camera is not None
            view_rays = {
                fruit: fruit.center - frame.world_from_camera[:3, 3]
                for fruit in result.scene.localized_fruits
                if fruit.id not in attempts_by_id and result.plan.skipped.get(fruit.id) in (None, SkipReason.BLOCKED)
            }
            if view_rays:
                target = min(view_rays, key=lambda fruit: float(np.linalg.norm(view_rays[fruit])))
                assert target.center is not None and target.diameter
                direction = view_rays[target] / np.linalg.norm(view_rays[target])
                grasp = make_transform(make_rotation_from_z_axis(direction, -UP), target.center)
                attempts_by_id[target.id] = self._execute_grasp(grasp, target.diameter, time, truth)
        return list(attempts_by_id.values())

    def run_oracle(self) -> set[int]:
        """Return the ripe fruit in the scan's band that can be picked without contact or margin, in some order.

        The oracle has the planner's limits: `max_tilt` from some view ray of the scan, and the gripper's size range.
        """
        _, truth = self.simulator.render(0.0)
        gripper = Gripper(self.settings.gripper)
        is_ripe = np.isin(truth.classes, [self.crop.maturity_levels.index(level) for level in self.crop.picking.levels])
        remaining_rotations = {
            index: self._compute_grasp_rotations(truth.centers[index], gripper)
            for index in np.flatnonzero(is_ripe).tolist()
            if not gripper.check_fruit_size(truth.diameters[index], 0)
        }
        picked_indices: list[int] = []
        while True:
            free_indices = [
                index
                for index, rotations in remaining_rotations.items()
                if len(rotations) and self._has_contact_free_grasp(index, truth, rotations)
            ]
            if not free_indices:
                break
            picked_indices += free_indices
            for index in free_indices:
                self.simulator.pick(index)
                del remaining_rotations[index]
        is_in_band = (truth.centers == truth.centers.clip(*scan.COVERAGE_BOUNDS)).all(axis=1)
        return {index for index in picked_indices if is_in_band[index]}

    def _renew_and_execute(self, planner: Planner, token: str, time: float, truth: GroundTruth) -> list[PickAttempt]:
        """Return the attempt, or none if the renewal is refused."""
        try:
            candidate = planner.renew(token, time).candidate
        except PickRequestError as error:
            self.renewal_error_codes.append(error.code)
            planner.report(token, Outcome.CANCELLED, time)
            return []
        attempt = self._execute_grasp(candidate.approaches[0].grasp, candidate.diameter, time, truth)
        planner.report(token, Outcome.PICKED if attempt.is_on_target else Outcome.FAILED, time)
        return [attempt]

    def _compute_drift(self, time: float) -> np.ndarray:
        return scan.compute_distance_traveled(time) * self.sensor_errors.drift

    def _render_frames(self, times: np.ndarray) -> Iterator[tuple[float, Frame, GroundTruth]]:
        for time in times.tolist():
            frame, truth = self.simulator.render(time, scan.compute_camera_pose(time))
            distance = scan.compute_distance_traveled(time)
            yield time, self.sensor_errors.apply_to_frame(frame, scan.compute_camera_pose, distance), truth

    def _compute_cylinders(self, diameter: float) -> np.ndarray:
        standoff = self.settings.planner.standoff
        return compute_swept_cylinders(self.settings.gripper, diameter, standoff, self.crop.picking)

    def _execute_grasp(self, grasp: np.ndarray, diameter: float, time: float, truth: GroundTruth) -> PickAttempt:
        center = grasp[:3, 3] - self._compute_drift(time)
        grasp_time = time + GRASP_DELAY
        distances = np.linalg.norm(self.simulator.centers_at(grasp_time) - center, axis=1)
        index = int(np.nanargmin(distances))
        cylinders = self._compute_cylinders(diameter)
        radius = _compute_bounding_radius(cylinders)
        obstacle_offsets, sepal_offsets = self.simulator.get_surface_points_near(center, radius, grasp_time, index)
        attempt = PickAttempt(
            truth_index=index,
            class_index=int(truth.classes[index]),
            position_error=float(distances[index]),
            has_contact=has_contact(obstacle_offsets, grasp[:3, :3], cylinders),
            has_sepal_contact=has_contact(sepal_offsets, grasp[:3, :3], cylinders),
        )
        if attempt.is_on_target:
            self.simulator.pick(index)
        return attempt

    def _compute_grasp_rotations(self, center: np.ndarray, gripper: Gripper) -> np.ndarray:
        """Return the (N, 3, 3) gripper rotations within `max_tilt` of a view ray to `center`."""
        camera = self.simulator.camera
        poses = np.array([scan.compute_camera_pose(time) for time in PLANNING_TIMES])
        u, v, z = camera.matrix @ np.array([transform_points(pose, center) for pose in np.linalg.inv(poses)]).T
        is_in_image = (u > 0) & (u < z * camera.width) & (v > 0) & (v < z * camera.height)
        view_rays = center - poses[is_in_image, :3, 3]
        view_rays = view_rays[np.linalg.norm(view_rays, axis=1) < self.settings.planner.reach]
        cosines = APPROACH_DIRECTIONS @ (view_rays / np.linalg.norm(view_rays, axis=1, keepdims=True)).T
        is_within_tilt = (cosines > np.cos(self.settings.planner.max_tilt)).any(axis=1)
        rotations = make_rotation_from_z_axis(APPROACH_DIRECTIONS[is_within_tilt], -UP)
        rolls = [make_transform_from_rpy((0, 0, roll), (0, 0, 0))[:3, :3] for roll in gripper.roll_angles]
        return np.vstack([rotations @ roll for roll in rolls])

    def _has_contact_free_grasp(self, index: int, truth: GroundTruth, rotations: np.ndarray) -> bool:
        cylinders = self._compute_cylinders(truth.diameters[index])
        radius = _compute_bounding_radius(cylinders)
        offsets, _ = self.simulator.get_surface_points_near(truth.centers[index], radius, 0.0, index)
        offsets = offsets[np.argsort((offsets**2).sum(axis=1))]  # near points collide most often, so test them first
        return not all(has_contact(offsets, rotation, cylinders) for rotation in rotations)


def _compute_bounding_radius(cylinders: np.ndarray) -> float:
    """Return the radius around the grasp point that contains the swept cylinders."""
    return float(np.hypot(cylinders[:, 4].min(), cylinders[:, 2].max()))
