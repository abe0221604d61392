"""Scoring of the map's fruit count and ids against ground truth."""

from typing import NamedTuple

import numpy as np
from scipy.optimize import linear_sum_assignment
from scipy.spatial.distance import cdist

from fruit_perception.mapping import Fruit, FruitState
from fruit_perception.simulation import GroundTruth

MIN_VISIBLE_FRACTION = 0.5  # a fruit that is less visible need not be reported


class IdentityScore(NamedTuple):
    expected_count: int  # fruit that was at least half visible in some frame
    missed_count: int  # expected fruit that is not in the final map
    surplus_count: int  # false positives and duplicates in the map
    occluded_count: int  # real fruit in the map that was never half visible
    id_switch_count: int


def match_centers(fruits: list[Fruit], centers: np.ndarray, max_distances: np.ndarray) -> dict[Fruit, int]:
    """Assign fruit one-to-one to indices of the (N, 3) `centers`, each within its (N,) maximum distance in meters."""
    fruit_centers = np.reshape([fruit.center for fruit in fruits], (-1, 3))
    costs = np.minimum(cdist(fruit_centers, centers) / max_distances, 1)
    return {
        fruits[fruit_index]: center_index
        for fruit_index, center_index in zip(*linear_sum_assignment(costs), strict=True)
        if costs[fruit_index, center_index] < 1
    }


class IdentityScorer:
    def __init__(self, is_in_region: np.ndarray) -> None:
        """`is_in_region` is an (N,) mask of the ground truth fruit inside the working region."""
        self._is_in_region = is_in_region
        self._max_visible_fractions = np.zeros(len(is_in_region))
        self._last_id_by_truth_index: dict[int, int] = {}
        self._last_truth_index_by_id: dict[int, int] = {}
        self._id_switch_count = 0

    def add_frame(self, fruits: list[Fruit], truth: GroundTruth, drift: np.ndarray) -> None:
        """Match each confirmed fruit in view with the simulated fruit, offset by `drift`, that contains its center."""
        confirmed = [fruit for fruit in fruits if fruit.in_view and fruit.state == FruitState.CONFIRMED]
        matches = match_centers(confirmed, truth.centers + drift, truth.diameters / 2)
        self.add_matches({fruit.id: index for fruit, index in matches.items()}, slice(None), truth.visible_fractions)

    def add_matches(
        self, truth_index_by_id: dict[int, int], truth_indices: np.ndarray | slice, visible_fractions: np.ndarray
    ) -> None:
        """Record one frame's matches, and the visible fractions of the ground truth fruit at `truth_indices`."""
        previous_fractions = self._max_visible_fractions[truth_indices]
        self._max_visible_fractions[truth_indices] = np.maximum(previous_fractions, visible_fractions)
        for fruit_id, truth_index in truth_index_by_id.items():
            if self._last_id_by_truth_index.get(truth_index, fruit_id) != fruit_id:
                self._id_switch_count += 1
            self._last_id_by_truth_index[truth_index] = fruit_id
            self._last_truth_index_by_id[fruit_id] = truth_index

    def compute_score(self, map_ids: list[int]) -> IdentityScore:
        """Score all ids of the final map. Each represents the ground truth fruit that it last matched."""
        is_expected = self._is_in_region & (self._max_visible_fractions >= MIN_VISIBLE_FRACTION)
        is_mapped = np.zeros_like(is_expected)
        for fruit_id in self._last_truth_index_by_id.keys() & map_ids:
            is_mapped[self._last_truth_index_by_id[fruit_id]] = True
        return IdentityScore(
            expected_count=int(is_expected.sum()),
            missed_count=int((is_expected & ~is_mapped).sum()),
            surplus_count=len(map_ids) - int(is_mapped.sum()),
            occluded_count=int((is_mapped & ~is_expected).sum()),
            id_switch_count=self._id_switch_count,
        )
