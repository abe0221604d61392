"""The planner's results."""

from dataclasses import dataclass, field, replace
from enum import Enum

import numpy as np

POSE_NAMES = ("pregrasp", "grasp", "detach", "retreat")  # of an approach


class SkipReason(str, Enum):
    DISEASED = "diseased"
    UNKNOWN_MATURITY = "unknown_maturity"
    UNRIPE = "unripe"
    OVERRIPE = "overripe"
    NO_DEPTH = "no_depth"
    TOO_SMALL = "too_small"
    TOO_LARGE = "too_large"
    INVALID_SHAPE = "invalid_shape"
    TENTATIVE = "tentative"
    STALE = "stale"
    OUT_OF_REACH = "out_of_reach"
    HIDDEN = "hidden"
    UNCERTAIN = "uncertain"
    SWAYING = "swaying"
    BLOCKED = "blocked"
    NEAR_CLAIM = "near_claim"
    PICKED = "picked"
    FAILED = "failed"
    UNREACHABLE = "unreachable"


@dataclass(frozen=True, eq=False)
class Approach:
    """4x4 poses of the tool center point in the world frame, with z along the approach."""

    pregrasp: np.ndarray
    grasp: np.ndarray
    detach: np.ndarray
    retreat: np.ndarray
    clearance: float  # meters; the radius of the gripper's tip plus the gripper's smallest distance to an obstacle

    def translate(self, offset: np.ndarray) -> "Approach":
        """Return a copy with every pose moved by the (3,) `offset`."""
        translation = np.zeros((4, 4))
        translation[:3, 3] = offset
        return replace(self, **{name: getattr(self, name) + translation for name in POSE_NAMES})


@dataclass(frozen=True, eq=False)
class Candidate:
    fruit_id: int
    maturity: str
    diameter: float
    score: float
    approaches: list[Approach]  # best first

    @property
    def center(self) -> np.ndarray:
        """The (3,) rest position of the fruit, which all grasp poses share."""
        return self.approaches[0].grasp[:3, 3]


@dataclass(frozen=True, eq=False)
class Plan:
    stamp: float  # of the frame that it was planned from
    valid_until: float
    candidates: list[Candidate] = field(default_factory=list)  # best first
    skipped: dict[int, SkipReason] = field(default_factory=dict)
    claimed: list[int] = field(default_factory=list)
