"""Plans the pick order, and serves claims. It reads no clock: the caller passes all times, in seconds."""

from dataclasses import replace

import numpy as np

from fruit_perception.crop import Crop
from fruit_perception.mapping import Fruit, Scene
from fruit_perception.planning.approach import ApproachPlanner
from fruit_perception.planning.claim_monitor import ClaimMonitor
from fruit_perception.planning.claims import Claim, ClaimRegistry, Outcome
from fruit_perception.planning.eligibility import get_reason_to_skip
from fruit_perception.planning.gripper import Gripper
from fruit_perception.planning.pick_order import PickSequencer
from fruit_perception.planning.plan import Approach, Candidate, Plan, SkipReason
from fruit_perception.planning.request_errors import PickErrorCode, PickRequestError
from fruit_perception.planning.sway_filter import SwayFilter
from fruit_perception.settings import Settings

STAMP_JITTER = 0.005  # seconds; without it, every sixth frame at 30 Hz would just miss a 5 Hz period


class Planner:
    """Call `update` with every scene. Each picker calls `claim`, `renew` repeatedly, and `report`."""

    def __init__(self, crop: Crop, settings: Settings) -> None:
        self._crop = crop
        self._settings = settings.planner
        self._gripper = Gripper(settings.gripper)
        self._sway = SwayFilter(crop, settings.planner)
        self._approach_planner = ApproachPlanner(self._gripper, crop.picking, settings.planner, self._sway)
        self._sequencer = PickSequencer(crop.picking.open_visible, self._gripper.tip_radius + settings.planner.margin)
        self._claims = ClaimRegistry(settings.planner)
        self._scene: Scene | None = None
        self._is_scene_invalidated = False
        self._arm_position = np.zeros(3)
        self._camera_position = np.zeros(3)
        self._searched_scene: Scene | None = None
        self._approaches: dict[int, list[Approach]] = {}  # by fruit id, in `_searched_scene`
        self._eligible_ids: set[int] = set()
        self._plan = Plan(-np.inf, -np.inf)

    def update(self, scene: Scene, arm_position: np.ndarray | None = None) -> Plan:
        """Validate the open claims against `scene`, and return a plan that has a reason for each of its fruit.

        The candidates are searched again once `planner.period` has passed, or when the eligible fruit changes.
        """
        self._scene = scene
        self._is_scene_invalidated = False
        self._camera_position = scene.depth.viewpoint if scene.depth else np.zeros(3)
        self._arm_position = self._camera_position if arm_position is None else np.asarray(arm_position)
        self._sway.update(scene)
        self._claims.close_expired_claims(scene.stamp)
        self._claims.update_monitors(scene)
        eligible, skipped = self._filter_eligible(scene)
        is_plan_due = not 0 < scene.stamp - self._plan.stamp < self._settings.period - STAMP_JITTER
        if is_plan_due or {fruit.id for fruit in eligible} != self._eligible_ids:
            self._create_plan(scene, eligible, skipped)
        else:
            self._update_skipped(eligible, skipped)
        return self._plan

    def get_plan_at(self, now: float) -> Plan:
        """Plan again from the last scene, as after a claim. A stale scene gives no candidates."""
        self._claims.close_expired_claims(now)
        scene = self._get_fresh_scene(now)
        if scene is not None:
            eligible, skipped = self._filter_eligible(scene)
            self._create_plan(scene, eligible, skipped)
            return self._plan
        claimed_ids = list(self._claims.pickers_by_fruit)
        if self._scene is None:
            return Plan(now, now, [], {}, claimed_ids)
        skipped = {fruit.id: SkipReason.STALE for fruit in self._get_unclaimed_fruits(self._scene)}
        return Plan(self._scene.stamp, self._scene.stamp, [], skipped, claimed_ids)

    def invalidate_scene(self) -> None:
        """Treat the last scene as stale, regardless of its stamp."""
        self._is_scene_invalidated = True

    def handle_clock_rewind(self, seconds: float) -> None:
        """Handle a backward clock jump of `seconds`, as when a bag loops. Leases keep their remaining time."""
        self._claims.shift_times_back(seconds)

    def claim(self, picker: str, now: float, fruit_id: int | None = None) -> Claim:
        """Reserve the best candidate, or the one with `fruit_id`, for `picker`. Raises `PickRequestError`."""
        plan = self.get_plan_at(now)
        scene = self._require_fresh_scene(now)
        if not scene.frame_is_fixed:
            raise PickRequestError(
                PickErrorCode.FRAME_NOT_FIXED, "poses are relative to a moving camera: set world_frame or static_camera"
            )
        for candidate in plan.candidates:
            if fruit_id in (None, candidate.fruit_id):
                monitor = ClaimMonitor(candidate, scene, self._crop, self._gripper, self._settings, self._sway)
                return self._claims.open_claim(picker, candidate, plan.stamp, now, monitor)
        if fruit_id is None:
            raise PickRequestError(PickErrorCode.NO_CANDIDATE, "the plan has no candidates")
        reasons = {skipped_id: reason.value for skipped_id, reason in plan.skipped.items()}
        for claimed_id, claim_picker in self._claims.pickers_by_fruit.items():
            reasons[claimed_id] = f"claimed by '{claim_picker}'"
        reason_text = reasons.get(fruit_id, "unknown id")
        raise PickRequestError(PickErrorCode.NOT_ON_OFFER, f"fruit {fruit_id} is not a candidate: {reason_text}")

    def renew(self, token: str, now: float) -> Claim:
        """Extend the lease, validate the claim against the newest frame, and move its poses with the fruit.

        Raises `PickRequestError` if the arm must stop. The lease is extended even then: the arm is near the fruit.
        """
        claim = self._claims.extend_lease(self._claims.get_claim(token, now), now)
        return self._claims.validate_claim(claim, self._require_fresh_scene(now))

    def report(self, token: str, outcome: Outcome, now: float, approach: int = 0) -> None:
        """Close a claim. `approach` is the index of the attempted approach, whose direction a retry avoids."""
        claim = self._claims.get_claim(token, now)
        self._claims.close_claim(claim, outcome, now, approach)
        self._approaches.pop(claim.candidate.fruit_id, None)
        if outcome == Outcome.FAILED:
            self._approach_planner.view_history.remove_fruit_views(claim.candidate.fruit_id)

    def is_fresh(self, stamp: float, now: float) -> bool:
        """Return whether `stamp` is within `planner.valid_for` of `now`. A later one is from a different clock."""
        return abs(now - stamp) <= self._settings.valid_for

    def _get_fresh_scene(self, now: float) -> Scene | None:
        if self._scene is None or self._is_scene_invalidated or not self.is_fresh(self._scene.stamp, now):
            return None
        return self._scene

    def _require_fresh_scene(self, now: float) -> Scene:
        scene = self._get_fresh_scene(now)
        if scene is not None:
            return scene
        if self._scene is None:
            raise PickRequestError(PickErrorCode.STALE_INPUT, "no fresh input: no frame has arrived")
        raise PickRequestError(
            PickErrorCode.STALE_INPUT,
            f"no fresh input: the last frame is {now - self._scene.stamp:.2f} s old "
            f"(planner.valid_for = {self._settings.valid_for} s)",
        )

    def _get_unclaimed_fruits(self, scene: Scene) -> list[Fruit]:
        claimed = self._claims.pickers_by_fruit
        return [fruit for fruit in scene.fruits if fruit.id not in claimed]

    def _get_reason_to_skip(self, fruit: Fruit, scene: Scene) -> SkipReason | None:
        reason = self._claims.get_reason_to_skip(fruit) or get_reason_to_skip(
            fruit, scene.stamp, self._arm_position, self._crop, self._gripper, self._settings
        )
        if reason is not None:
            return reason
        if scene.depth and scene.depth.is_blank:
            return SkipReason.NO_DEPTH
        if self._sway.is_swaying(fruit):
            return SkipReason.SWAYING
        if self._claims.is_near_claim(fruit, 2 * self._gripper.body_radius + self._settings.margin):
            return SkipReason.NEAR_CLAIM
        return None

    def _filter_eligible(self, scene: Scene) -> tuple[list[Fruit], dict[int, SkipReason]]:
        eligible = []
        skipped = {}
        for fruit in self._get_unclaimed_fruits(scene):
            reason = self._get_reason_to_skip(fruit, scene)
            if reason is None:
                eligible.append(fruit)
            else:
                skipped[fruit.id] = reason
        return eligible, skipped

    def _update_skipped(self, eligible: list[Fruit], skipped: dict[int, SkipReason]) -> None:
        """Keep the last search's candidates, with this frame's reasons for all other fruit."""
        candidate_ids = {candidate.fruit_id for candidate in self._plan.candidates}
        skipped |= {fruit.id: SkipReason.BLOCKED for fruit in eligible if fruit.id not in candidate_ids}
        claimed = list(self._claims.pickers_by_fruit)
        if skipped != self._plan.skipped or claimed != self._plan.claimed:
            self._plan = replace(self._plan, skipped=skipped, claimed=claimed)

    def _create_plan(self, scene: Scene, eligible: list[Fruit], skipped: dict[int, SkipReason]) -> None:
        if scene is not self._searched_scene:
            self._searched_scene = scene
            self._approaches = {}
            self._approach_planner.view_history.add_scene(scene)
        if any(fruit.id not in self._approaches for fruit in eligible):
            obstacles = [fruit for fruit in scene.localized_fruits if not self._claims.is_picked(fruit)]
            self._approaches = self._approach_planner.find_approaches(
                scene, eligible, obstacles, self._claims.failed_directions
            )
        skipped |= {fruit.id: SkipReason.BLOCKED for fruit in eligible if not self._approaches[fruit.id]}
        candidate_fruits = [fruit for fruit in eligible if self._approaches[fruit.id]]
        blocked_fruits = [
            fruit
            for fruit in scene.localized_fruits
            if skipped.get(fruit.id) in (SkipReason.BLOCKED, SkipReason.HIDDEN)
        ]
        order = self._sequencer.sort_fruits(candidate_fruits, blocked_fruits, self._arm_position, self._camera_position)
        candidates = [
            Candidate(fruit.id, str(fruit.maturity), fruit.diameter or 0.0, score, self._approaches[fruit.id])
            for fruit, score in order
        ]
        self._eligible_ids = {fruit.id for fruit in eligible}
        valid_until = scene.stamp + self._settings.valid_for
        self._plan = Plan(scene.stamp, valid_until, candidates, skipped, list(self._claims.pickers_by_fruit))
