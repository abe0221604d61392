"""Checks whether a fruit may be picked."""

from math import dist

import numpy as np

from fruit_perception.crop import Crop
from fruit_perception.mapping import Fruit, FruitState
from fruit_perception.planning.gripper import Gripper
from fruit_perception.planning.plan import SkipReason
from fruit_perception.settings import PlannerSettings


def get_reason_to_skip(
    fruit: Fruit, stamp: float, arm_position: np.ndarray, crop: Crop, gripper: Gripper, settings: PlannerSettings
) -> SkipReason | None:
    """Return the most permanent reason to skip `fruit`, or None. Reach is measured from the (3,) `arm_position`."""
    if fruit.diseased:
        return SkipReason.DISEASED
    if fruit.maturity is None:
        return SkipReason.UNKNOWN_MATURITY
    is_pickable_level = fruit.maturity in crop.picking.levels
    if not is_pickable_level or _sum_pickable_probability(fruit, crop) < crop.picking.min_probability:
        return _classify_unpickable_maturity(fruit.maturity, crop)
    if fruit.center is None or fruit.covariance is None or fruit.diameter is None or fruit.visible_fraction is None:
        return SkipReason.NO_DEPTH
    if fruit.state == FruitState.INVALID_SHAPE:
        return SkipReason.INVALID_SHAPE
    if fruit.state != FruitState.CONFIRMED:
        return SkipReason.TENTATIVE
    size_reason = gripper.check_fruit_size(fruit.diameter, settings.margin)
    if size_reason is not None:
        return size_reason
    if stamp - fruit.last_seen > settings.max_age:
        return SkipReason.STALE
    if dist(fruit.center.tolist(), arm_position.tolist()) > settings.reach:
        return SkipReason.OUT_OF_REACH
    if fruit.visible_fraction < crop.picking.min_visible:
        return SkipReason.HIDDEN
    if _is_uncertain(fruit.covariance, settings.max_uncertainty):
        return SkipReason.UNCERTAIN
    return None


def get_reason_to_abort(fruit: Fruit, crop: Crop) -> SkipReason | None:
    """Return why a claimed fruit must not be picked, or None. Its maturity threshold is lower, as hysteresis."""
    if fruit.diseased:
        return SkipReason.DISEASED
    if fruit.state == FruitState.INVALID_SHAPE:
        return SkipReason.INVALID_SHAPE
    if fruit.maturity is not None and _sum_pickable_probability(fruit, crop) < crop.picking.min_probability / 2:
        return _classify_unpickable_maturity(fruit.maturity, crop)
    return None


def is_well_localized(fruit: Fruit, crop: Crop, settings: PlannerSettings) -> bool:
    """Return whether the fruit's center is accurate enough to move a grasp to it."""
    if fruit.covariance is None or fruit.visible_fraction is None:
        return False
    is_visible = fruit.visible_fraction >= crop.picking.min_visible
    return is_visible and not _is_uncertain(fruit.covariance, settings.max_uncertainty)


def _sum_pickable_probability(fruit: Fruit, crop: Crop) -> float:
    return sum(fruit.maturity_probabilities[crop.maturity_levels.index(level)] for level in crop.picking.levels)


def _classify_unpickable_maturity(maturity: str, crop: Crop) -> SkipReason:
    max_pickable_index = max(crop.maturity_levels.index(level) for level in crop.picking.levels)
    if crop.maturity_levels.index(maturity) > max_pickable_index:
        return SkipReason.OVERRIPE
    return SkipReason.UNRIPE


def _is_uncertain(covariance: np.ndarray, max_deviation: float) -> bool:
    max_variance = max_deviation**2
    trace = sum(covariance.diagonal().tolist())  # a cheap upper bound of the largest eigenvalue
    return trace > max_variance and np.linalg.eigvalsh(covariance)[-1] > max_variance
