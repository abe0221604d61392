"""`fruit-perception run`, `evaluate` and `simulate`."""

from pathlib import Path
from typing import Annotated

import typer

from fruit_perception.cli import options
from fruit_perception.cli.terminal import output, track_progress

SOURCE_HELP = (
    "A recording, an RGB-D directory, an image or a directory of images, sim:SEED, or sdk for a live RealSense."
)
OutputDirectory = Annotated[Path, typer.Option("--output", "-o", help="The output directory.", show_default=False)]
FrameLimit = Annotated[int | None, typer.Option("--frames", min=1, help="Stop after this many frames.")]
Record = Annotated[bool, typer.Option("--record", help="Also write the nodes' output topics as MCAP.")]
Overwrite = Annotated[bool, typer.Option("--overwrite", help="Replace the results in the output directory.")]
Thresholds = list[str] | None


def process_source(
    source: Annotated[str, typer.Argument(help=SOURCE_HELP, show_default=False)],
    output_directory: OutputDirectory,
    crop: options.CropName = None,
    model: options.ModelName = None,
    device: options.Device = None,
    config: options.Config = None,
    assignments: options.Assignments = None,
    color: options.Color = None,
    depth: options.Depth = None,
    limit: FrameLimit = None,
    record: Record = False,
    overwrite: Overwrite = False,
) -> None:
    """Detect, localize and order the fruit in a recording, images or a live camera."""
    from fruit_perception.cli.jobs import run_single_job
    from fruit_perception.runner.job import Job

    settings = options.load_settings(
        config, assignments, crop=crop, model=model, device=device, **options.get_topic_overrides(color, depth)
    )
    run_single_job(Job(source, output_directory, settings, record=record, max_frames=limit), overwrite)


def evaluate_sources(
    sources: Annotated[list[str], typer.Argument(help="As for `run`, or a run's results.", show_default=False)],
    output_directory: Annotated[Path | None, typer.Option("--output", "-o", help="The output directory.")] = None,
    truth: Annotated[
        Path | None, typer.Option(exists=True, help="COCO or YOLO labels, or a CSV of surveyed fruit.")
    ] = None,
    compare: Annotated[Path | None, typer.Option(exists=True, help="An earlier run's results.")] = None,
    fail_under: Annotated[
        Thresholds, typer.Option(metavar="NAME=LIMIT", help="Fail if a metric is lower, as in f1=0.8.")
    ] = None,
    fail_over: Annotated[
        Thresholds, typer.Option(metavar="NAME=LIMIT", help="Fail if a metric is higher, as in center_error=0.002.")
    ] = None,
    jobs: Annotated[int | None, typer.Option(min=1, help="Parallel jobs. Default: one per CPU core.")] = None,
    scheduler: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Run the jobs on this Dask cluster.")] = None,
    crop: options.CropName = None,
    model: options.ModelName = None,
    device: options.Device = None,
    config: options.Config = None,
    assignments: options.Assignments = None,
    color: options.Color = None,
    depth: options.Depth = None,
    limit: FrameLimit = None,
    record: Record = False,
    overwrite: Overwrite = False,
) -> None:
    """Score recordings against their ground truth, or without ground truth."""
    from fruit_perception.cli.jobs import Evaluation
    from fruit_perception.evaluation.scoring.metrics import HIGHER, LOWER, Gate
    from fruit_perception.runner.job import Job

    gates = [Gate.parse(text, HIGHER) for text in fail_under or []]
    gates += [Gate.parse(text, LOWER) for text in fail_over or []]
    settings = options.load_settings(
        config, assignments, crop=crop, model=model, device=device, **options.get_topic_overrides(color, depth)
    )
    job_template = (
        Job("", output_directory, settings, truth, record=record, max_frames=limit) if output_directory else None
    )
    Evaluation(sources, compare, gates).run(job_template, overwrite, jobs, scheduler)


def simulate_bag(
    output_directory: options.NewDirectory,
    seed: Annotated[int | None, typer.Option(min=0, help="Random seed of the simulated row.")] = None,
    duration: Annotated[float, typer.Option(min=0, help="Duration in seconds.")] = 10.0,
    rate: Annotated[float | None, typer.Option(help="Frame rate in Hz.")] = None,
    crop: options.CropName = None,
    config: options.Config = None,
    assignments: options.Assignments = None,
) -> None:
    """Write a rosbag2 of a simulated row, with its ground truth."""
    from fruit_perception.runner import simulated_bag

    settings = options.load_settings(config, assignments, crop=crop, **{"simulator.seed": seed, "simulator.rate": rate})
    frame_count = simulated_bag.write_simulated_bag(
        output_directory, settings, duration, lambda indices: track_progress(indices, "frames")
    )
    output.print(f"{frame_count} frames and their ground truth are in {output_directory}")
