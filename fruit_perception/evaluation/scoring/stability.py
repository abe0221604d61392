"""Temporal stability metrics. They need no ground truth, only the records of frames.jsonl."""

import math
from collections import Counter
from typing import Any, NamedTuple

import numpy as np

from fruit_perception.evaluation.scoring.run_metrics import RunMetrics, WorstCaseTracker
from fruit_perception.evaluation.scoring.samples import ReservoirSample, divide_or_none

MAX_DROPOUT_DURATION = 0.5  # seconds; a longer absence does not count as flicker
GAP_FACTOR = 1.75  # an interval longer than this multiple of the median is a gap


class _TrackSample(NamedTuple):
    frame_index: int
    stamp: float
    center: list[float] | None  # None unless the fruit is confirmed
    maturity: str | None


class StabilityScorer:
    def __init__(self) -> None:
        self._counts = Counter[str]()
        self._interval_counts = Counter[float]()
        self._histories: dict[int, list[_TrackSample]] = {}  # the last three samples, by fruit id
        self._candidate_ids: set[int] = set()
        self._last_stamp: float | None = None
        self._position_residuals = ReservoirSample()
        self._worst_cases = WorstCaseTracker()

    def add_frame(self, record: dict[str, Any]) -> None:
        """Accumulate one record of frames.jsonl."""
        fruits_in_view = [fruit for fruit in record["fruits"] if fruit["box"]]
        self._counts.update(
            frames=1,
            frames_with_depth=bool(record["frame_id"]),
            observations=len(fruits_in_view),
            localized=sum(fruit["center"] is not None for fruit in fruits_in_view),
        )
        self._candidate_ids.update(candidate["fruit_id"] for candidate in record["candidates"])
        if record["stamp"] is None:
            return
        self._advance_time(record["stamp"])
        for fruit in fruits_in_view:
            self._update_history(fruit, record["stamp"], record["frame"])

    def write_metrics(self, run_metrics: RunMetrics) -> None:
        counts = self._counts
        run_metrics.metrics.update(
            frames=counts["frames"],
            jitter=self._position_residuals.compute_percentile(),
            flicker=divide_or_none(counts["dropouts"], counts["transitions"]),
            maturity_flicker=divide_or_none(counts["maturity_changes"], counts["transitions"]),
        )
        if counts["frames_with_depth"]:
            run_metrics.metrics.update(
                offered=len(self._candidate_ids), located=divide_or_none(counts["localized"], counts["observations"])
            )
        if self._interval_counts:
            intervals, frequencies = np.transpose(sorted(self._interval_counts.items()))
            median_interval = intervals[np.searchsorted(frequencies.cumsum(), frequencies.sum() / 2)]
            is_gap = intervals > GAP_FACTOR * median_interval
            run_metrics.metrics.update(
                gaps=int(frequencies[is_gap].sum()), longest_gap=float(intervals[is_gap].max(initial=0))
            )
        run_metrics.worst.extend(self._worst_cases.get_cases())

    def _advance_time(self, stamp: float) -> None:
        """Count the frame interval, and remove expired histories."""
        if self._last_stamp is not None and stamp > self._last_stamp:
            self._interval_counts[round(stamp - self._last_stamp, 3)] += 1
        self._last_stamp = stamp
        max_age = max(MAX_DROPOUT_DURATION, GAP_FACTOR * min(self._interval_counts, default=0))
        self._histories = {
            fruit_id: history
            for fruit_id, history in self._histories.items()
            if 0 < stamp - history[-1].stamp <= max_age
        }

    def _update_history(self, fruit: dict[str, Any], stamp: float, frame_name: str) -> None:
        center = fruit["center"] if fruit["state"] == "confirmed" else None
        current = _TrackSample(self._counts["frames"], stamp, center, fruit["maturity"])
        history = self._histories.get(fruit["id"], [])
        if history:
            self._counts["transitions"] += 1
            self._counts["dropouts"] += current.frame_index > history[-1].frame_index + 1
            self._counts["maturity_changes"] += current.maturity != history[-1].maturity
        history = [*history[-2:], current]
        self._histories[fruit["id"]] = history
        if len(history) == 3 and all(sample.center for sample in history):
            residual = _compute_position_residual(*history)
            self._position_residuals.add(residual)
            text = f"fruit {fruit['id']} jumps by {1000 * residual:.1f} mm"
            self._worst_cases.add_case("Jump", fruit["id"], residual, text, frame_name, fruit["box"])


def _compute_position_residual(first: _TrackSample, middle: _TrackSample, last: _TrackSample) -> float:
    """Return the middle center's distance from the linear interpolation, which cancels steady camera motion."""
    assert first.center and middle.center and last.center
    fraction = (middle.stamp - first.stamp) / (last.stamp - first.stamp)
    interpolated = [start + fraction * (end - start) for start, end in zip(first.center, last.center, strict=True)]
    return math.dist(middle.center, interpolated)
