"""A job runs one source through the pipeline and writes its results to an output directory."""

import json
import logging
from collections import Counter
from collections.abc import Callable, Generator, Iterable
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from fruit_perception.crop import Crop
from fruit_perception.errors import InputError
from fruit_perception.evaluation.ground_truth import GroundTruthScorer, open_ground_truth
from fruit_perception.evaluation.scoring.census import create_census_table
from fruit_perception.evaluation.scoring.run_metrics import RunMetrics
from fruit_perception.evaluation.scoring.samples import DecimatingBuffer, ReservoirSample
from fruit_perception.evaluation.scoring.skip_reasons import SkipReasonCounter
from fruit_perception.evaluation.scoring.stability import StabilityScorer
from fruit_perception.evaluation.scoring.timing import StageTimer
from fruit_perception.pipeline import Perception, Pipeline
from fruit_perception.planning import Candidate
from fruit_perception.runner.report import MAX_REPORT_FRAMES, write_report
from fruit_perception.runner.results import METRICS_FILE, TOPICS_DIRECTORY, ResultWriter
from fruit_perception.settings import Settings
from fruit_perception.sources.source import LazyFrame, Source
from fruit_perception.sources.source_factory import open_source
from fruit_perception.utils import signals
from fruit_perception.utils.builtin_resources import (
    BUILTIN_CROPS,
    BUILTIN_MODELS,
    BUILTIN_WORKSPACES,
    rebase_name_or_path,
)
from fruit_perception.utils.version import read_version

log = logging.getLogger(__name__)

MAX_LOGGED_READ_ERRORS = 20
FrameProgress = Callable[[Iterable[LazyFrame], int | None], Iterable[LazyFrame]]


class JobResult(NamedTuple):
    run_metrics: RunMetrics
    candidates: list[Candidate] | None  # the last pick order; None without depth, or for several unrelated frames
    is_interrupted: bool


@dataclass(frozen=True)
class Job:
    source: str
    output_directory: Path
    settings: Settings
    ground_truth_path: Path | None = None
    baseline: RunMetrics | None = None
    record: bool = False
    max_frames: int | None = None  # the maximum number of frames

    def with_absolute_paths(self) -> "Job":
        """Return a copy with absolute paths, for a process in another working directory."""
        overrides = {}
        for name, directory in (("crop", BUILTIN_CROPS), ("model", BUILTIN_MODELS), ("workspace", BUILTIN_WORKSPACES)):
            name_or_path = getattr(self.settings, name)
            if name_or_path and Path(name_or_path).exists():
                overrides[name] = rebase_name_or_path(name_or_path, directory, Path.cwd())
        source_path = Path(self.source)
        return replace(
            self,
            source=str(source_path.absolute()) if source_path.exists() else self.source,
            output_directory=self.output_directory.absolute(),
            ground_truth_path=self.ground_truth_path.absolute() if self.ground_truth_path else None,
            settings=self.settings.apply_overrides(overrides),
        )

    def run(self, progress: FrameProgress = lambda frames, _: frames) -> JobResult:
        """Process the source. Nothing is written before the first frame arrives, and SIGINT keeps partial results."""
        scorer = (
            open_ground_truth(self.ground_truth_path, Crop.load(self.settings.crop)) if self.ground_truth_path else None
        )
        truth_frame_id = scorer.frame_id if scorer else ""
        with open_source(self.source, self.settings.apply_defaults({"world_frame": truth_frame_id})) as source:
            if truth_frame_id and truth_frame_id != source.frame_id:
                raise InputError(
                    f"the positions in {self.ground_truth_path} are in '{truth_frame_id}', "
                    f"but the results are in '{source.frame_id}'"
                )
            frames = _wait_for_first_frame(source.frames)
            frame_count = min(filter(None, [self.max_frames, source.frame_count]), default=None)
            with signals.defer_interrupts():
                processor = _FrameProcessor(self, source, scorer)
                with closing(processor), closing(frames):
                    for lazy_frame in progress(islice(frames, self.max_frames), frame_count):
                        processor.process_frame(lazy_frame)
                        if signals.stop_requested.is_set():
                            break
                return processor.write_summary(signals.stop_requested.is_set())


def _wait_for_first_frame(frames: Iterable[LazyFrame]) -> Generator[LazyFrame, None, None]:
    """Block until the first frame is available, and return a closable generator of all frames."""
    remaining_frames = iter(frames)
    first_frames = list(islice(remaining_frames, 1))

    def generate_frames() -> Generator[LazyFrame, None, None]:
        yield from first_frames
        yield from remaining_frames

    return generate_frames()


class _FrameProcessor:
    """The pipeline, output files and scorers of a running job."""

    def __init__(self, job: Job, source: Source, scorer: GroundTruthScorer | None) -> None:
        self._job = job
        self._source = source
        self._scorer = scorer
        perception = Perception(source.settings)
        self._pipeline = Pipeline(perception)
        self._crop = perception.crop
        self._open_files = ExitStack()
        self._writer = ResultWriter(job.output_directory, source, perception.map, self._crop.maturity_levels)
        self._open_files.callback(self._writer.close)
        self._recorder = None
        if job.record:
            from fruit_perception.runner.topic_recorder import TopicRecorder

            self._recorder = TopicRecorder(job.output_directory / TOPICS_DIRECTORY, perception, source.optical_frame)
            self._open_files.callback(self._recorder.close)
        self._skip_reasons = SkipReasonCounter(self._crop.picking.levels)
        self._stability = StabilityScorer()
        self._timer = StageTimer()
        self._depth_coverage = ReservoirSample()
        self._report_frames = DecimatingBuffer[dict[str, Any]](MAX_REPORT_FRAMES)
        self._status_counts = Counter[str]()
        self._unreadable_count = 0
        self._candidates: list[Candidate] | None = None
        self._frame_is_fixed = False

    def process_frame(self, lazy_frame: LazyFrame) -> None:
        self._timer.record_stage("read")
        try:
            frame = lazy_frame.read_frame()
        except InputError as error:
            self._unreadable_count += 1
            if self._unreadable_count <= MAX_LOGGED_READ_ERRORS:
                log.error("%s: %s", lazy_frame.name, error)
            return
        self._timer.record_stage("decode")

        result = self._pipeline.process(frame, None, self._timer.record_stage)
        record = self._writer.write_frame(lazy_frame.name, frame, result)
        self._report_frames.add(record)
        if self._recorder:
            self._recorder.write_frame(lazy_frame, frame, result)
        self._timer.record_stage("write")

        self._candidates = result.candidates
        self._frame_is_fixed = result.scene.frame_is_fixed
        self._status_counts[result.scene.status_message] += 1
        self._stability.add_frame(record)
        self._skip_reasons.add_frame(record)
        if frame.depth is not None:
            depths = frame.depth[::4, ::4]
            self._depth_coverage.add(np.count_nonzero((depths > 0) & (depths < np.inf)) / depths.size)
        if self._scorer:
            self._scorer.add_frame(lazy_frame, frame, result.fruits)
        self._timer.record_stage("score")

    def close(self) -> None:
        self._open_files.close()

    def write_summary(self, is_interrupted: bool) -> JobResult:
        """Write metrics.json and report.html. Call it after `close`."""
        source = self._source
        fruits = self._writer.counted_fruits
        run_metrics = self._collect_metrics(fruits, is_interrupted)
        (self._job.output_directory / METRICS_FILE).write_text(json.dumps(run_metrics.model_dump(), indent=1))
        write_report(
            self._job.output_directory,
            run_metrics,
            baseline=self._job.baseline,
            frame_records=self._report_frames.items,
            fruits=fruits,
            has_fixed_map=self._frame_is_fixed and source.is_sequence,
            levels=self._crop.maturity_levels,
            z_is_up=bool(source.settings.world_frame),
        )
        has_pick_order = source.has_depth and (source.is_sequence or self._report_frames.count == 1)
        return JobResult(run_metrics, self._candidates if has_pick_order else None, is_interrupted)

    def _collect_metrics(self, fruits: list[dict[str, Any]], is_interrupted: bool) -> RunMetrics:
        source = self._source
        status_notes = [f"in {count} frames, {message}" for message, count in self._status_counts.items() if message]
        run_metrics = RunMetrics(
            source=self._job.source,
            model=source.settings.model or self._crop.model,
            crop=self._crop.name,
            version=read_version(),
            truth=str(self._job.ground_truth_path) if self._job.ground_truth_path else None,
            frame_id=source.frame_id,
            notes=source.notes + status_notes,
        )
        if is_interrupted:
            run_metrics.notes.append("the run was interrupted")
        run_metrics.metrics.update(
            source.drop_counts,
            fruit=len(fruits),
            unreadable_frames=self._unreadable_count,
            depth_coverage=self._depth_coverage.mean,
        )
        run_metrics.tables["census"] = create_census_table(fruits, self._crop.maturity_levels)
        run_metrics.tables["skip_reasons"] = self._skip_reasons.create_table(fruits)
        self._stability.write_metrics(run_metrics)
        if self._scorer:
            self._scorer.write_metrics(run_metrics, [fruit["id"] for fruit in fruits])
        self._timer.write_metrics(run_metrics)
        return run_metrics
