"""The table of a run's fruit counts and diameters, by maturity."""

from collections import Counter
from typing import Any

import numpy as np

from fruit_perception.evaluation.scoring.run_metrics import Table
from fruit_perception.mapping.statistics import EXTRA_GROUPS, compute_statistics, sum_diameters_by_group


def get_maturity_group(fruit: dict[str, Any]) -> str:
    """Return "diseased", the maturity level, or "unknown" for a fruit record of frames.jsonl."""
    if fruit["diseased"]:
        return "diseased"
    return fruit["maturity"] or "unknown"


def create_census_table(fruits: list[dict[str, Any]], levels: tuple[str, ...]) -> Table:
    """Return a row for each level, and for "diseased" and "unknown" if they have fruit. Diameters are in meters."""
    groups = (*levels, *EXTRA_GROUPS)
    fruit_counts = Counter(map(get_maturity_group, fruits))  # includes fruit without depth, which has no diameter
    sized_fruits = [fruit for fruit in fruits if fruit["diameter"]]
    diameters = np.array([fruit["diameter"] for fruit in sized_fruits], float)
    group_indices = np.array([groups.index(get_maturity_group(fruit)) for fruit in sized_fruits], int)
    statistics = compute_statistics(sum_diameters_by_group(diameters, group_indices, len(groups)), levels)
    rows: list[list[Any]] = [
        [group, fruit_counts[group], mean_diameter, diameter_deviation]
        for group, _, mean_diameter, diameter_deviation in statistics
        if fruit_counts[group] or group in levels
    ]
    headings = ["maturity", "fruit", "mean diameter", "deviation"]
    return Table(title="Fruit", headings=headings, forms=["", "count", "m", "m"], rows=rows)
