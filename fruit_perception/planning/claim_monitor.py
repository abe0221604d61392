"""Validates one open claim against each new frame."""

from dataclasses import replace
from enum import Enum, auto

import numpy as np

from fruit_perception.crop import Crop
from fruit_perception.frame_status import FrameStatus
from fruit_perception.geometry import SceneDepth
from fruit_perception.mapping import Fruit, FruitState, Scene
from fruit_perception.planning.approach_monitor import ApproachMonitor, GripperPresence
from fruit_perception.planning.eligibility import get_reason_to_abort, is_well_localized
from fruit_perception.planning.gripper import Gripper
from fruit_perception.planning.plan import Candidate
from fruit_perception.planning.request_errors import PickErrorCode, PickRequestError
from fruit_perception.planning.sway_filter import SwayFilter
from fruit_perception.settings import PlannerSettings

MIN_RETREAT_DISTANCE = 0.002  # meters from a wrist camera's closest point
SEARCH_RADIUS = 0.05  # meters within which a new track is reported as the displaced fruit
# A camera that is closer than its minimum range causes these.
CLOSE_RANGE_STATUSES = (FrameStatus.NO_DEPTH, FrameStatus.WRONG_DEPTH_SCALE)


class PickPhase(Enum):
    APPROACHING = auto()  # the fruit must stay in position, and the approaches free
    GRASPING = auto()  # the gripper may hold the fruit, so the poses no longer follow it
    CARRYING = auto()  # the fruit has left its position with the gripper


class ClaimMonitor:
    """Call `update` with every frame, and `validate` for each renewal."""

    def __init__(
        self,
        candidate: Candidate,
        scene: Scene,
        crop: Crop,
        gripper: Gripper,
        settings: PlannerSettings,
        sway: SwayFilter,
    ) -> None:
        assert scene.depth is not None
        self._claimed = candidate
        self._crop = crop
        self._settings = settings
        self._sway = sway
        self._approaches = ApproachMonitor(candidate, scene.depth, gripper, crop.picking, settings)
        self._known_ids = {fruit.id for fruit in scene.fruits}
        self._has_landmark = True
        self._phase = PickPhase.APPROACHING
        self._center = candidate.center
        self._observed_center = candidate.center  # includes the sway, as depth does
        self._stamp = scene.stamp  # of the frame behind `_center`
        self._min_camera_distance = np.inf
        self._valid_frame_ids = self._known_ids  # of the fruit in the last valid frame
        self._is_after_tf_jump = False
        self._error: PickRequestError | None = None  # in the newest frame that observed the fruit
        self._permanent_error: PickRequestError | None = None

    def update(self, scene: Scene) -> None:
        """Advance the pick's phase, and follow or lose the fruit."""
        self._has_landmark = any(fruit.in_view and fruit.id in self._known_ids for fruit in scene.localized_fruits)
        if self._permanent_error is not None:
            return
        if scene.status is FrameStatus.TF_JUMP:
            self._is_after_tf_jump = True
        if scene.depth is None or self._check_frame(scene) is not None:
            return

        fruit_ids = {fruit.id for fruit in scene.fruits}
        if self._is_after_tf_jump and fruit_ids.isdisjoint(self._valid_frame_ids):
            self._permanent_error = PickRequestError(
                PickErrorCode.TF_JUMP, "TF jumped after the claim, and the map was reset"
            )
            return
        self._is_after_tf_jump = False
        self._valid_frame_ids = fruit_ids

        if self._phase is not PickPhase.CARRYING:
            fruit = self._find_fruit(scene)
            self._update_phase(fruit, scene.depth)
            self._check_fruit(fruit, scene)

    def validate(self, scene: Scene) -> tuple[Candidate, float]:
        """Return the candidate at the fruit's rest position, and the stamp of the frame that last located it.

        The approaches keep their order and directions. Raises `PickRequestError` if the arm must not continue.
        """
        error = self._permanent_error or self._check_frame(scene) or self._error
        if error is not None:
            raise PickRequestError(error.code, str(error))
        if self._phase is PickPhase.APPROACHING:
            assert scene.depth is not None
            blocked_indices = self._approaches.find_blocked_approaches(scene.depth, self._observed_center)
            if blocked_indices:
                index_list = ", ".join(map(str, blocked_indices))
                raise PickRequestError(
                    PickErrorCode.APPROACH_BLOCKED, f"depth shows an obstacle in approach {index_list}"
                )
        offset = self._center - self._claimed.center
        approaches = [approach.translate(offset) for approach in self._claimed.approaches]
        return replace(self._claimed, approaches=approaches), self._stamp

    def conflicts_with(self, fruit: Fruit, min_distance: float) -> bool:
        """Return whether `fruit` is within `min_distance` of this pick, or may be the claimed fruit under a new id."""
        # If nothing from the time of the claim is in view, TF may have jumped, and distances prove nothing.
        if not self._has_landmark and self._is_fruit_lost() and fruit.id not in self._known_ids:
            return True
        assert fruit.center is not None
        return self._compute_distance_to_retreat(fruit.center) < min_distance

    def _is_fruit_lost(self) -> bool:
        return self._permanent_error is not None or self._error is not None

    def _check_frame(self, scene: Scene) -> PickRequestError | None:
        if not scene.frame_is_fixed:
            return PickRequestError(
                PickErrorCode.FRAME_NOT_FIXED, "the newest frame has no pose in the claim's coordinate frame"
            )
        if scene.status is FrameStatus.TF_JUMP:
            return PickRequestError(PickErrorCode.TF_JUMP, scene.status.description)
        if scene.depth is None:
            return PickRequestError(
                PickErrorCode.INVALID_FRAME, scene.status_message or "the newest frame has no depth image"
            )
        status = scene.status
        if status.has_valid_geometry:
            if not scene.depth.is_blank:
                return None
            status = FrameStatus.NO_DEPTH
        if status in CLOSE_RANGE_STATUSES and self._approaches.is_wrist_camera_near(scene.depth, self._center):
            return None
        return PickRequestError(PickErrorCode.INVALID_FRAME, scene.status_message or status.description)

    def _find_fruit(self, scene: Scene) -> Fruit | None:
        """Return the claimed track, unless a new track has replaced it at the same position."""
        claimed = next((fruit for fruit in scene.fruits if fruit.id == self._claimed.fruit_id), None)
        if claimed is not None and claimed.in_view:
            return claimed
        return self._find_new_fruit(scene, self._settings.max_claim_shift) or claimed

    def _find_new_fruit(self, scene: Scene, radius: float) -> Fruit | None:
        for fruit in scene.localized_fruits:
            if fruit.id not in self._known_ids and np.linalg.norm(fruit.center - self._center) <= radius:
                return fruit
        return None

    def _update_phase(self, fruit: Fruit | None, depth: SceneDepth) -> None:
        presence = self._approaches.detect_gripper(depth, self._center)
        camera_distance = float(np.linalg.norm(self._center - depth.viewpoint))
        self._min_camera_distance = min(self._min_camera_distance, camera_distance)
        if self._error is not None:
            return
        is_receding = camera_distance > self._min_camera_distance + MIN_RETREAT_DISTANCE
        is_camera_near = self._approaches.is_wrist_camera_near(depth, self._center)
        shift = self._measure_shift(fruit)
        has_left_position = _is_missing(fruit) or shift > self._settings.max_sway
        is_pulled = is_camera_near and is_receding and has_left_position
        if presence is GripperPresence.PRESENT or is_pulled:
            self._phase = PickPhase.GRASPING
        elif presence is GripperPresence.ABSENT:
            is_hanging = self._is_observed(fruit) and shift <= self._settings.max_claim_shift
            # A wrist camera recedes with its gripper. If it has not, the gripper cannot have taken the fruit.
            is_lost_before_grasp = is_camera_near and has_left_position
            if is_hanging or is_lost_before_grasp:
                self._phase = PickPhase.APPROACHING

    def _check_fruit(self, fruit: Fruit | None, scene: Scene) -> None:
        if self._phase is PickPhase.GRASPING:
            self._check_grasped_fruit(fruit)
        elif fruit is None:
            self._permanent_error = self._make_missing_error(scene)
        elif _is_missing(fruit):
            self._error = self._make_missing_error(scene)
        elif self._is_observed(fruit):
            self._follow_fruit(fruit, scene.stamp)
        elif self._error is None:
            self._error = self._check_unobserved_fruit(fruit, scene)

    def _check_grasped_fruit(self, fruit: Fruit | None) -> None:
        """The gripper moves a fruit along the retreat, and in no other direction."""
        if _is_missing(fruit):
            self._phase = PickPhase.CARRYING
        elif self._measure_shift(fruit) > self._settings.max_claim_shift:
            assert fruit is not None and fruit.center is not None
            if self._compute_distance_to_retreat(fruit.center) <= self._settings.max_claim_shift:
                self._phase = PickPhase.CARRYING
            else:
                self._permanent_error = self._make_moved_error(fruit)

    def _follow_fruit(self, fruit: Fruit, stamp: float) -> None:
        self._error = self._check_eligibility(fruit)
        assert fruit.center is not None
        if np.linalg.norm(fruit.center - self._claimed.center) > self._settings.max_claim_shift:
            self._permanent_error = self._make_moved_error(fruit)
            return
        self._center = self._sway.get_rest_center(fruit)
        self._observed_center = fruit.center
        self._stamp = stamp

    def _check_unobserved_fruit(self, fruit: Fruit, scene: Scene) -> PickRequestError | None:
        assert scene.depth is not None
        if self._approaches.is_position_empty(scene.depth, self._observed_center, fruit.in_view):
            return self._make_missing_error(scene)
        if self._approaches.has_neighborhood_changed(scene.depth, self._observed_center):
            return PickRequestError(
                PickErrorCode.FRUIT_MOVED,
                f"fruit {self._claimed.fruit_id} is occluded, and its surroundings have moved",
            )
        return self._check_eligibility(fruit)

    def _check_eligibility(self, fruit: Fruit) -> PickRequestError | None:
        reason = get_reason_to_abort(fruit, self._crop)
        if reason is not None:
            return PickRequestError(
                PickErrorCode.FRUIT_NOT_PICKABLE, f"fruit {self._claimed.fruit_id} is now {reason.value}"
            )
        amplitude = self._sway.get_oscillation_amplitude(fruit)
        if amplitude > self._settings.max_sway:
            return PickRequestError(
                PickErrorCode.FRUIT_MOVED,
                f"fruit {self._claimed.fruit_id} sways by {amplitude:.4f} m "
                f"(planner.max_sway = {self._settings.max_sway} m)",
            )
        return None

    def _is_observed(self, fruit: Fruit | None) -> bool:
        return fruit is not None and fruit.in_view and is_well_localized(fruit, self._crop, self._settings)

    def _measure_shift(self, fruit: Fruit | None) -> float:
        """Return the observed distance from the grasp position, or 0 if this frame does not locate the fruit."""
        if fruit is None or not self._is_observed(fruit):
            return 0.0
        return float(np.linalg.norm(fruit.center - self._center))

    def _compute_distance_to_retreat(self, point: np.ndarray) -> float:
        """Return the distance from a (3,) point to the nearest segment from a grasp to its retreat."""
        offset = point - self._center
        distances = []
        for approach in self._claimed.approaches:
            segment = approach.retreat[:3, 3] - approach.grasp[:3, 3]
            fraction = np.clip(offset @ segment / (segment @ segment), 0, 1)
            distances.append(float(np.linalg.norm(offset - fraction * segment)))
        return min(distances)

    def _make_missing_error(self, scene: Scene) -> PickRequestError:
        displaced = self._find_new_fruit(scene, SEARCH_RADIUS)
        if displaced is not None and self._is_observed(displaced):
            return self._make_moved_error(displaced)
        return PickRequestError(
            PickErrorCode.FRUIT_MISSING, f"fruit {self._claimed.fruit_id} is no longer at its claimed position"
        )

    def _make_moved_error(self, fruit: Fruit) -> PickRequestError:
        distance = np.linalg.norm(fruit.center - self._claimed.center)
        return PickRequestError(
            PickErrorCode.FRUIT_MOVED,
            f"fruit {self._claimed.fruit_id} moved by {distance:.3f} m "
            f"(planner.max_claim_shift = {self._settings.max_claim_shift} m)",
        )


def _is_missing(fruit: Fruit | None) -> bool:
    """The map lists a fruit as tentative and out of view once depth shows its position empty, then removes it."""
    return fruit is None or (fruit.state == FruitState.TENTATIVE and not fruit.in_view)
