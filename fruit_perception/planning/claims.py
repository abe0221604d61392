"""Claims on fruit: their leases and outcomes."""

from dataclasses import dataclass, replace
from enum import IntEnum
from uuid import uuid4

import numpy as np

from fruit_perception.mapping import Fruit, Scene
from fruit_perception.planning.claim_monitor import ClaimMonitor
from fruit_perception.planning.plan import Candidate, SkipReason
from fruit_perception.planning.request_errors import PickErrorCode, PickRequestError
from fruit_perception.settings import PlannerSettings


class Outcome(IntEnum):
    """The result of a pick. Values start at 1, so that an unset request field is invalid."""

    PICKED = 1
    FAILED = 2
    UNREACHABLE = 3
    CANCELLED = 4


@dataclass(frozen=True)
class Claim:
    token: str
    picker: str
    candidate: Candidate
    stamp: float  # of the image that the candidate was planned from
    expires: float


class ClaimRegistry:
    """The open claims by token, and the outcomes of the closed ones by fruit id."""

    def __init__(self, settings: PlannerSettings) -> None:
        self._settings = settings
        self._claims: dict[str, Claim] = {}
        self._monitors: dict[str, ClaimMonitor] = {}  # by token
        self.failed_directions: dict[int, list[np.ndarray]] = {}  # by fruit id
        self._final_reasons: dict[int, SkipReason] = {}
        self._release_times: dict[int, float] = {}

    @property
    def pickers_by_fruit(self) -> dict[int, str]:
        """The picker of each claimed fruit, by fruit id."""
        return {claim.candidate.fruit_id: claim.picker for claim in self._claims.values()}

    def open_claim(self, picker: str, candidate: Candidate, stamp: float, now: float, monitor: ClaimMonitor) -> Claim:
        claim = Claim(uuid4().hex, picker, candidate, stamp, now + self._settings.lease)
        self._claims[claim.token] = claim
        self._monitors[claim.token] = monitor
        return claim

    def update_monitors(self, scene: Scene) -> None:
        for monitor in self._monitors.values():
            monitor.update(scene)

    def validate_claim(self, claim: Claim, scene: Scene) -> Claim:
        """Return the claim with its poses updated to `scene`. Raises `PickRequestError` if it is no longer valid."""
        candidate, stamp = self._monitors[claim.token].validate(scene)
        self._claims[claim.token] = replace(claim, candidate=candidate, stamp=stamp)
        return self._claims[claim.token]

    def get_claim(self, token: str, now: float) -> Claim:
        self.close_expired_claims(now)
        if token not in self._claims:
            raise PickRequestError(
                PickErrorCode.UNKNOWN_TOKEN,
                f"unknown claim token '{token}': the lease expired (planner.lease = {self._settings.lease} s), "
                "or report_pick has closed the claim",
            )
        return self._claims[token]

    def extend_lease(self, claim: Claim, now: float) -> Claim:
        self._claims[claim.token] = replace(claim, expires=now + self._settings.lease)
        return self._claims[claim.token]

    def close_claim(self, claim: Claim, outcome: Outcome, now: float, approach_index: int = 0) -> None:
        """Release the fruit, and record the outcome for later plans."""
        approach_count = len(claim.candidate.approaches)
        if not 0 <= approach_index < approach_count:
            raise PickRequestError(
                PickErrorCode.BAD_REQUEST, f"approach must be from 0 to {approach_count - 1}, but is {approach_index}"
            )
        fruit_id = self._claims.pop(claim.token).candidate.fruit_id
        del self._monitors[claim.token]
        self._release_times[fruit_id] = now
        if outcome == Outcome.FAILED:
            direction = claim.candidate.approaches[approach_index].grasp[:3, 2]
            self.failed_directions.setdefault(fruit_id, []).append(direction)
        if outcome == Outcome.PICKED:
            self._final_reasons[fruit_id] = SkipReason.PICKED
        elif outcome == Outcome.UNREACHABLE:
            self._final_reasons[fruit_id] = SkipReason.UNREACHABLE
        elif len(self.failed_directions.get(fruit_id, ())) >= self._settings.max_attempts:
            self._final_reasons[fruit_id] = SkipReason.FAILED

    def close_expired_claims(self, now: float) -> None:
        for claim in [claim for claim in self._claims.values() if claim.expires < now]:
            self.close_claim(claim, Outcome.CANCELLED, claim.expires)

    def shift_times_back(self, seconds: float) -> None:
        self._claims = {token: replace(claim, expires=claim.expires - seconds) for token, claim in self._claims.items()}
        self._release_times = {fruit_id: time - seconds for fruit_id, time in self._release_times.items()}

    def is_picked(self, fruit: Fruit) -> bool:
        return self._final_reasons.get(fruit.id) == SkipReason.PICKED

    def is_near_claim(self, fruit: Fruit, min_distance: float) -> bool:
        """Return whether `fruit` is within `min_distance` of a claimed pick, or may be the claimed fruit itself."""
        return any(monitor.conflicts_with(fruit, min_distance) for monitor in self._monitors.values())

    def get_reason_to_skip(self, fruit: Fruit) -> SkipReason | None:
        """Return the skip reason from earlier claims. An arm may move a fruit, so it must be observed again."""
        if fruit.id in self._final_reasons:
            return self._final_reasons[fruit.id]
        if fruit.last_seen <= self._release_times.get(fruit.id, -np.inf):
            return SkipReason.STALE
        return None
