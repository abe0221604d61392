"""Runs the jobs of `run` and `evaluate`, and prints their results."""

import logging
from dataclasses import replace
from pathlib import Path

from fruit_perception.cli.terminal import output, print_pick_order, print_table, track_progress
from fruit_perception.errors import InputError
from fruit_perception.evaluation.ground_truth import find_ground_truth_file
from fruit_perception.evaluation.scoring.metrics import METRICS, Gate
from fruit_perception.evaluation.scoring.run_metrics import RunMetrics, build_metric_rows
from fruit_perception.runner.batch import run_jobs
from fruit_perception.runner.job import Job, JobResult
from fruit_perception.runner.report import write_overview
from fruit_perception.runner.results import check_output_directory, is_run_directory, read_run_metrics, write_table
from fruit_perception.sources.stream_factory import is_device

log = logging.getLogger(__name__)

SUMMARY_FILE = "summary.csv"

RunOutcome = RunMetrics | str  # the metrics, or an error message


def run_single_job(job: Job, overwrite: bool) -> None:
    """Run `job` in this process, and print its pick order and fruit counts."""
    _check_job_output(job, overwrite)
    run_metrics, candidates, is_interrupted = _run_in_process(job)
    if candidates is not None:
        print_pick_order(candidates, str(run_metrics.frame_id))
    _log_warnings(run_metrics)
    counts = [f"{run_metrics.metrics['frames']} frames", f"{run_metrics.metrics['fruit']} fruit"]
    counts += [f"{count} {group}" for group, count, *_ in run_metrics.tables["census"].rows if count]
    output.print(f"{', '.join(counts)}. Results are in {job.output_directory}")
    if is_interrupted and not is_device(job.source):
        raise KeyboardInterrupt
    failures = _find_failures(run_metrics, [])
    if failures:
        raise InputError(failures[0])


class Evaluation:
    """Scores sources, compares them with the baseline runs in `compare`, and applies the gates."""

    def __init__(self, sources: list[str], compare: Path | None, gates: list[Gate]) -> None:
        self._sources = _assign_names(sources)
        self._gates = gates
        self._baselines = {name: _read_baseline(compare, name) for name in self._sources} if compare else {}

    def run(self, job_template: Job | None, overwrite: bool, worker_count: int | None, scheduler: str | None) -> None:
        """Run one copy of `job_template` for each source. Without a template, the sources are run directories."""
        run_directories = [source for source in self._sources.values() if is_run_directory(Path(source))]
        if job_template and run_directories:
            raise InputError(
                f"{run_directories[0]} already contains results: omit -o to print them, or pass their recording"
            )
        if not job_template and len(run_directories) < len(self._sources):
            raise InputError("evaluating a recording requires an output directory: pass -o")
        outcomes: dict[str, RunOutcome]
        if job_template:
            outcomes = self._run_jobs(job_template, overwrite, worker_count, scheduler)
        else:
            outcomes = {name: read_run_metrics(Path(source)) for name, source in self._sources.items()}
        failures = []
        for name, outcome in outcomes.items():
            if isinstance(outcome, str):
                failures.append(f"{name}: {outcome}")
                continue
            self._print_metrics(name, outcome)
            failures += [f"{name}: {failure}" for failure in _find_failures(outcome, self._gates)]
        if job_template:
            output.print(f"Results are in {job_template.output_directory}")
        if failures:
            raise InputError("\n".join(failures))

    def _run_jobs(
        self, job_template: Job, overwrite: bool, worker_count: int | None, scheduler: str | None
    ) -> dict[str, RunOutcome]:
        is_single_source = len(self._sources) == 1
        output_directory = job_template.output_directory
        jobs = {}
        for name, source in self._sources.items():
            jobs[name] = replace(
                job_template,
                source=source,
                output_directory=output_directory if is_single_source else output_directory / name,
                ground_truth_path=job_template.ground_truth_path or find_ground_truth_file(Path(source)),
                baseline=self._baselines.get(name),
            )
            _check_job_output(jobs[name], overwrite)
        if is_single_source and not scheduler:
            [(name, job)] = jobs.items()
            run_metrics, _, is_interrupted = _run_in_process(job)
            if is_interrupted:
                raise KeyboardInterrupt
            return {name: run_metrics}
        check_output_directory(output_directory, [], overwrite, extra_names=[SUMMARY_FILE])
        results = run_jobs([job.with_absolute_paths() for job in jobs.values()], worker_count, scheduler)
        outcomes_by_index = dict(track_progress(results, "recordings", len(jobs)))
        outcomes = {name: outcomes_by_index[index] for index, name in enumerate(jobs)}
        if not is_single_source:
            _write_summary(output_directory, outcomes)
        return outcomes

    def _print_metrics(self, name: str, run_metrics: RunMetrics) -> None:
        baseline = self._baselines.get(name)
        value_headings = ["this run", "baseline", "change", ""] if baseline else ["value"]
        rows = [[metric_name, *values] for metric_name, _, *values in build_metric_rows(run_metrics, baseline)]
        print_table(name, ["name", *value_headings], rows)
        if len(self._sources) == 1 and not baseline:
            for table in run_metrics.tables.values():
                if table.rows:
                    print_table(table.title, table.headings, table.format_cells())
        _log_warnings(run_metrics)


def _assign_names(sources: list[str]) -> dict[str, str]:
    """Return the sources by a unique name, which is that of their output directory."""
    sources_by_name: dict[str, str] = {}
    for source in sources:
        path = Path(source).expanduser()
        stem = path.stem if path.is_file() else path.resolve().name.replace(":", "-")
        name = stem
        suffix = 1
        while name in sources_by_name:
            suffix += 1
            name = f"{stem}-{suffix}"
        sources_by_name[name] = str(path)
    return sources_by_name


def _read_baseline(compare: Path, name: str) -> RunMetrics:
    """Read the run in `compare`, or in its subdirectory `name` if it contains several runs."""
    if not is_run_directory(compare) and is_run_directory(compare / name):
        return read_run_metrics(compare / name)
    return read_run_metrics(compare)


def _write_summary(output_directory: Path, outcomes: dict[str, RunOutcome]) -> None:
    output_directory.mkdir(parents=True, exist_ok=True)
    write_overview(output_directory, outcomes)
    rows: list[list] = []
    for name, outcome in outcomes.items():
        if isinstance(outcome, str):
            rows.append([name, *(None for _ in METRICS), outcome])
        else:
            rows.append([name, *map(outcome.metrics.get, METRICS), ""])
    write_table(output_directory / SUMMARY_FILE, ["recording", *METRICS, "error"], rows)


def _check_job_output(job: Job, overwrite: bool) -> None:
    input_paths = filter(None, [Path(job.source).expanduser(), job.ground_truth_path])
    check_output_directory(job.output_directory, input_paths, overwrite)


def _run_in_process(job: Job) -> JobResult:
    return job.run(lambda frames, frame_count: track_progress(frames, "frames", frame_count))


def _log_warnings(run_metrics: RunMetrics) -> None:
    for note in run_metrics.notes:
        log.warning("%s", note)


def _find_failures(run_metrics: RunMetrics, gates: list[Gate]) -> list[str]:
    metrics = run_metrics.metrics
    failures = [gate.get_failure_message(metrics) for gate in gates]
    unreadable_count = metrics.get("unreadable_frames")
    if unreadable_count:
        frame_count = unreadable_count + (metrics["frames"] or 0)
        failures.append(f"{unreadable_count} of {frame_count} frames could not be read")
    if run_metrics.truth and not metrics.get("scored_frames"):
        failures.append(f"nothing in {run_metrics.truth} belongs to any frame")
    return [failure for failure in failures if failure]
