"""Counts and sizes of the confirmed fruit, by maturity."""

from typing import NamedTuple

import numpy as np

from fruit_perception.mapping.tracks import classify_maturity

EXTRA_GROUPS = ("diseased", "unknown")  # they follow the maturity levels


class MaturityStatistics(NamedTuple):
    """The confirmed fruit of one group. Diameters are in meters, and None for an empty group."""

    group: str  # a maturity level, "diseased" or "unknown"
    fruit: int  # the count
    mean_diameter: float | None
    diameter_deviation: float | None


def compute_diameter_sums(tracks: np.ndarray) -> np.ndarray:
    """Return the (3, groups) sums of 1, the diameter and its square. They are additive over parts of a map."""
    probabilities, group_indices = classify_maturity(tracks)
    return sum_diameters_by_group(tracks["diameter"], group_indices, probabilities.shape[1] + len(EXTRA_GROUPS))


def sum_diameters_by_group(diameters: np.ndarray, group_indices: np.ndarray, group_count: int) -> np.ndarray:
    """Return the (3, `group_count`) sums of 1, the (N,) `diameters` and their squares."""
    return np.array([np.bincount(group_indices, diameters**power, group_count) for power in range(3)], float)


def compute_statistics(diameter_sums: np.ndarray, levels: tuple[str, ...]) -> list[MaturityStatistics]:
    """Return the statistics of each level, then of the diseased and the unknown fruit."""
    statistics = []
    groups = (*levels, *EXTRA_GROUPS)
    for group, (count, diameter_sum, squared_sum) in zip(groups, diameter_sums.T.tolist(), strict=True):
        if round(count) == 0:
            statistics.append(MaturityStatistics(group, 0, None, None))
            continue
        mean = diameter_sum / count
        variance = max(0.0, squared_sum / count - mean**2)
        statistics.append(MaturityStatistics(group, round(count), mean, variance**0.5))
    return statistics
