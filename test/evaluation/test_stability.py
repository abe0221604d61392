"""Stability metrics."""

import pytest

from fruit_perception.evaluation.scoring.run_metrics import RunMetrics
from fruit_perception.evaluation.scoring.stability import StabilityScorer


def test_stability_scorer_ignores_steady_motion_and_counts_dropouts():
    scorer = StabilityScorer()
    common_fields = {"state": "confirmed", "box": [0, 0, 9, 9]}
    for index in range(11):
        fruits = [common_fields | {"id": 1, "center": [0.01 * index, 0.002 * (index % 2), 0], "maturity": "red"}]
        if index != 5:
            fruits.append(common_fields | {"id": 2, "center": None, "maturity": "red" if index else "pink"})
        scorer.add_frame(
            {"frame": str(index), "stamp": index / 10, "frame_id": "x", "fruits": fruits, "candidates": []}
        )
    run_metrics = RunMetrics()
    scorer.write_metrics(run_metrics)
    assert run_metrics.metrics["jitter"] == pytest.approx(0.002)
    assert run_metrics.metrics["flicker"] == pytest.approx(1 / 19)
    assert run_metrics.metrics["maturity_flicker"] == pytest.approx(1 / 19)
