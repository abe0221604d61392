"""Timing of the pipeline's stages."""

import time
from collections import defaultdict

from fruit_perception.evaluation.scoring.run_metrics import RunMetrics, Table
from fruit_perception.evaluation.scoring.samples import ReservoirSample

OFFLINE_STAGES = ("read", "score", "write")  # excluded from frame_time, because a live node does not run them


class StageTimer:
    def __init__(self) -> None:
        self._durations: dict[str, ReservoirSample] = defaultdict(ReservoirSample)
        self._warmed_up_stages: set[str] = set()
        self._stage_start_time = time.perf_counter()

    def record_stage(self, stage: str) -> None:
        """Record the time since the previous call. A stage's first run is skipped, since it includes compilation."""
        now = time.perf_counter()
        if stage in self._warmed_up_stages:
            self._durations[stage].add(now - self._stage_start_time)
        self._warmed_up_stages.add(stage)
        self._stage_start_time = now

    def write_metrics(self, run_metrics: RunMetrics) -> None:
        if not self._durations:
            return
        run_metrics.metrics["frame_time"] = sum(
            sample.mean or 0 for stage, sample in self._durations.items() if stage not in OFFLINE_STAGES
        )
        run_metrics.tables["stages"] = Table(
            title="Time for each stage",
            headings=["stage", "mean", "95th percentile"],
            forms=["", "ms", "ms"],
            rows=[[stage, sample.mean, sample.compute_percentile(95)] for stage, sample in self._durations.items()],
        )
