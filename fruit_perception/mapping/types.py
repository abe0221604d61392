"""The results of perception. Positions are in the world frame, in meters. None means unknown."""

from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

import numpy as np

from fruit_perception.detection import Mask
from fruit_perception.frame_status import FrameStatus
from fruit_perception.geometry import SceneDepth

SURFACE_TOLERANCE = 0.003  # meters around a fruit within which a depth point belongs to it


class FruitState(IntEnum):
    NO_DEPTH = 0  # detected in the image, but not localized
    TENTATIVE = 1
    CONFIRMED = 2
    INVALID_SHAPE = 3  # localized, but depth does not show a separate, convex body of the crop's shape


@dataclass(frozen=True, eq=False)
class Fruit:
    id: int
    state: FruitState
    maturity: str | None
    maturity_probabilities: np.ndarray  # over the crop's levels; what is missing from 1 belongs to no level
    confidence: float
    last_seen: float
    diseased: bool = False
    disease_probability: float | None = None
    center: np.ndarray | None = None
    covariance: np.ndarray | None = None
    stem_direction: np.ndarray | None = None
    stem_uncertainty: float | None = None  # radians
    diameter: float | None = None
    length: float | None = None  # along the stem's direction
    visible_fraction: float | None = None
    box: np.ndarray | None = None  # xyxy in this frame
    mask: Mask | None = None

    @property
    def in_view(self) -> bool:
        return self.box is not None

    @property
    def bounding_radius(self) -> float:
        """The radius of the smallest sphere that contains the fruit."""
        assert self.diameter is not None and self.length is not None
        return max(self.diameter, self.length) / 2


@dataclass(frozen=True, eq=False)
class Scene:
    """The planner's input for one frame."""

    stamp: float
    fruits: list[Fruit]
    depth: SceneDepth | None  # None for an image without depth
    frame_is_fixed: bool  # whether a pose is still valid after the camera has moved
    status: FrameStatus = FrameStatus.OK
    status_message: str = ""  # the cause and a suggested fix, for people; empty for OK

    @cached_property
    def localized_fruits(self) -> list[Fruit]:
        return [fruit for fruit in self.fruits if fruit.center is not None]

    def get_obstacle_points(self) -> np.ndarray:
        """Return the (N, 3) depth points in the camera frame, except those on the robot or on a valid fruit."""
        assert self.depth is not None
        fruits = [fruit for fruit in self.localized_fruits if fruit.state != FruitState.INVALID_SHAPE]
        centers = np.reshape([fruit.center for fruit in fruits], (-1, 3))
        radii = [fruit.bounding_radius for fruit in fruits]
        return self.depth.get_points_outside_spheres(centers, np.add(radii, SURFACE_TOLERANCE))
