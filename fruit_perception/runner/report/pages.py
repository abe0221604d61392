"""Rendering of the report templates."""

from collections import Counter
from pathlib import Path
from typing import Any

import jinja2
import numpy as np

from fruit_perception.evaluation.scoring.census import get_maturity_group
from fruit_perception.evaluation.scoring.metrics import METRICS, format_value
from fruit_perception.evaluation.scoring.run_metrics import RunMetrics, build_metric_rows
from fruit_perception.runner.report.thumbnails import encode_box_thumbnail, encode_frame_thumbnail
from fruit_perception.runner.results import REPORT_FILE, get_image_path
from fruit_perception.visualization import get_maturity_color

MAX_REPORT_FRAMES = 60
MAX_HISTOGRAM_BINS = 24
MAX_KEY_METRICS = 6
KEY_METRICS = (
    "f1",
    "maturity_accuracy",
    "center_error",
    "count_error",
    "fruit",
    "offered",
    "frames",
    "jitter",
    "frame_time",
)
DISEASE_COLOR = (150, 90, 200)

Record = dict[str, Any]  # a frame or a fruit, as in frames.jsonl


def write_report(
    directory: Path,
    run_metrics: RunMetrics,
    baseline: RunMetrics | None,
    frame_records: list[Record],
    fruits: list[Record],
    has_fixed_map: bool,
    levels: tuple[str, ...],
    z_is_up: bool,
) -> None:
    """Write a run's report.html. With `has_fixed_map`, all `fruits` stay on the map whichever frame is selected."""
    palette = {level: get_maturity_color(level, levels) for level in levels}
    palette |= {"diseased": DISEASE_COLOR, "unknown": get_maturity_color(None, levels)}
    colors = {group: "rgb({} {} {})".format(*rgb) for group, rgb in palette.items()}
    projection = _compute_map_projection(fruits, z_is_up)
    frames = [_make_frame_data(directory, record, projection) for record in frame_records]
    map_fruits = _make_map_markers(fruits, projection) if has_fixed_map else []
    key_metrics = [name for name in KEY_METRICS if run_metrics.metrics.get(name) is not None]
    error_cases = [
        (case, encode_box_thumbnail(get_image_path(directory, case.frame), case.box)) for case in run_metrics.worst
    ]
    _render_page(
        directory,
        "run.html",
        run_metrics=run_metrics,
        baseline=baseline,
        metric_rows=build_metric_rows(run_metrics, baseline),
        key_metrics=key_metrics[:MAX_KEY_METRICS],
        colors=colors,
        diameter_bins=_compute_diameter_histogram(fruits),
        error_cases=error_cases,
        data={"frames": frames, "mapFruits": map_fruits, "colors": colors},
    )


def write_overview(directory: Path, outcomes: dict[str, RunMetrics | str]) -> None:
    """Write a batch's report.html. `outcomes` maps each subdirectory to its metrics or its error message."""
    runs = [outcome for outcome in outcomes.values() if isinstance(outcome, RunMetrics)]
    metric_names = [name for name in KEY_METRICS if any(run.metrics.get(name) is not None for run in runs)]
    descriptions = sorted({describe_run(run) for run in runs})
    _render_page(directory, "overview.html", outcomes=outcomes, metric_names=metric_names, descriptions=descriptions)


def describe_run(run_metrics: RunMetrics) -> str:
    return f"Model {run_metrics.model} · crop {run_metrics.crop} · fruit_perception {run_metrics.version}"


def _make_frame_data(directory: Path, record: Record, projection: np.ndarray) -> dict[str, Any]:
    """Return what report.js displays for one frame."""
    pick_order = [candidate["fruit_id"] for candidate in record["candidates"]]
    fruits = [fruit for fruit in record["fruits"] if fruit["box"] or fruit["id"] in pick_order]
    return {
        "name": record["frame"],
        "stamp": record["stamp"],
        "image": encode_frame_thumbnail(get_image_path(directory, record["frame"])),
        "inViewCount": sum(bool(fruit["box"]) for fruit in fruits),
        "fruits": _make_map_markers(fruits, projection),
        "pickOrder": pick_order,
        "skipCounts": Counter(skipped["reason"] for skipped in record["skipped"]).most_common(),
    }


def _make_map_markers(fruits: list[Record], projection: np.ndarray) -> list[dict[str, Any]]:
    return [
        {
            "id": fruit["id"],
            "group": get_maturity_group(fruit),
            "diameter": fruit["diameter"],
            "position": (projection @ fruit["center"]).round(4).tolist(),
        }
        for fruit in fruits
        if fruit["center"]
    ]


def _compute_map_projection(fruits: list[Record], z_is_up: bool) -> np.ndarray:
    """Return the map's right and down axes as a (2, 3) matrix. In a world frame, right is along the plant row."""
    if not z_is_up:
        return np.eye(3)[:2]
    ground_positions = np.reshape([fruit["center"][:2] for fruit in fruits if fruit["center"]], (-1, 2))
    direction = np.array([1.0, 0.0])
    if len(ground_positions) > 1:
        _, eigenvectors = np.linalg.eigh(np.cov(ground_positions.T))
        direction = eigenvectors[:, -1]  # the principal axis, whose sign is arbitrary
    direction = direction * np.sign(direction[np.abs(direction).argmax()])
    return np.array([[*direction, 0], [0, 0, -1]])


def _compute_diameter_histogram(fruits: list[Record]) -> list[tuple[int, Counter[str]]]:
    """Return each bin's lower edge in millimeters, and its fruit counts by maturity group."""
    sized_fruits = [fruit for fruit in fruits if fruit["diameter"]]
    if not sized_fruits:
        return []
    diameters = [int(1000 * fruit["diameter"]) for fruit in sized_fruits]
    min_diameter = min(diameters)
    max_diameter = max(diameters)
    bin_width = (max_diameter - min_diameter) // MAX_HISTOGRAM_BINS + 1
    bins = {lower_edge: Counter[str]() for lower_edge in range(min_diameter, max_diameter + 1, bin_width)}
    for fruit, diameter in zip(sized_fruits, diameters, strict=True):
        lower_edge = diameter - (diameter - min_diameter) % bin_width
        bins[lower_edge][get_maturity_group(fruit)] += 1
    return list(bins.items())


def _render_page(directory: Path, template_name: str, **context: Any) -> None:
    loader = jinja2.FileSystemLoader(Path(__file__).parent)
    environment = jinja2.Environment(loader=loader, autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True)
    template = environment.get_template(template_name)
    page = template.render(context, METRICS=METRICS, format_value=format_value, describe_run=describe_run)
    (directory / REPORT_FILE).write_text(page, "utf-8", "replace")
