"""Orders the candidates: fruit that blocks others, then unoccluded fruit, by a greedy tour with hysteresis."""

import numpy as np
from scipy.spatial.distance import cdist

from fruit_perception.mapping import Fruit

# Cost terms, in meters of travel.
OCCLUSION_COST = 10.0
UNBLOCKING_BONUS = 0.1
ORDER_HYSTERESIS = 0.04

VISIBILITY_HYSTERESIS = 0.1  # of the visible fraction
BLOCKING_HYSTERESIS = 0.005  # meters


class PickSequencer:
    """Remembers the previous order, so that localization noise does not change it."""

    def __init__(self, min_visible_fraction: float, gripper_radius: float) -> None:
        self._min_visible_fraction = min_visible_fraction  # of a fruit that counts as unoccluded
        self._gripper_radius = gripper_radius
        self._previous_ranks: dict[int, int] = {}
        self._unoccluded_ids: set[int] = set()

    def sort_fruits(
        self, fruits: list[Fruit], blocked_fruits: list[Fruit], arm_position: np.ndarray, camera_position: np.ndarray
    ) -> list[tuple[Fruit, float]]:
        """Return `fruits` in pick order, with decreasing scores. `blocked_fruits` are ripe, but have no approach."""
        self._unoccluded_ids = {fruit.id for fruit in fruits if self._is_unoccluded(fruit)}
        count = len(fruits)
        all_fruits = fruits + blocked_fruits
        ranks = np.array([self._previous_ranks.get(fruit.id, np.inf) for fruit in all_fruits], float)
        centers = np.reshape([fruit.center for fruit in all_fruits], (-1, 3))
        diameters = np.array([fruit.diameter for fruit in all_fruits])
        is_blocking = self._compute_blocking_matrix(centers - camera_position, diameters, ranks)[:count]
        distances = cdist(np.vstack([centers[:count], arm_position]), centers[:count])
        penalties = np.array([0.0 if fruit.id in self._unoccluded_ids else OCCLUSION_COST for fruit in fruits])
        penalties[is_blocking[:, count:].any(axis=1)] -= UNBLOCKING_BONUS

        blocker_counts = is_blocking[:, :count].sum(axis=0)
        is_pending = np.ones(count, bool)
        pending_ranks = ranks[:count]
        current_index = count  # the arm's row of `distances`
        path_length = 0.0
        order = []
        for _ in fruits:
            costs = np.where(is_pending & (blocker_counts == 0), distances[current_index] + penalties, np.inf)
            if pending_ranks.min() < np.inf:
                costs[pending_ranks.argmin()] -= ORDER_HYSTERESIS
            next_index = int(costs.argmin())
            path_length += distances[current_index, next_index]
            blocker_counts -= is_blocking[next_index, :count]
            is_pending[next_index] = False
            pending_ranks[next_index] = np.inf
            order.append((fruits[next_index], 1 / (1 + float(path_length))))
            current_index = next_index
        self._previous_ranks = {fruit.id: rank for rank, (fruit, _) in enumerate(order)}
        return order

    def _is_unoccluded(self, fruit: Fruit) -> bool:
        threshold = self._min_visible_fraction
        if fruit.id in self._unoccluded_ids:
            threshold -= VISIBILITY_HYSTERESIS
        return (fruit.visible_fraction or 0) >= threshold

    def _compute_blocking_matrix(self, view_rays: np.ndarray, diameters: np.ndarray, ranks: np.ndarray) -> np.ndarray:
        """Return whether fruit i is in the straight approach to fruit j. Then i is nearer, so there are no cycles."""
        ranges = np.linalg.norm(view_rays, axis=1)
        axial_distances = view_rays @ view_rays.T / ranges
        lateral_distances = np.sqrt(np.maximum(0, ranges[:, None] ** 2 - axial_distances**2))
        hysteresis = np.where(ranks[:, None] > ranks, BLOCKING_HYSTERESIS, 0.0)  # against reversing the previous order
        is_nearer = ranges - ranges[:, None] > diameters / 4 + hysteresis
        is_in_corridor = lateral_distances < diameters[:, None] / 2 + self._gripper_radius - hysteresis
        return is_nearer & (axial_distances > 0) & is_in_corridor
