"""Writing and reading of a run's output directory."""

import csv
import json
import shutil
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from math import inf
from pathlib import Path
from typing import Any

import yaml

from fruit_perception.camera import Frame
from fruit_perception.errors import InputError
from fruit_perception.evaluation.scoring.run_metrics import RunMetrics
from fruit_perception.evaluation.scoring.stability import StabilityScorer
from fruit_perception.mapping import Fruit, FruitMap, FruitState
from fruit_perception.pipeline import Result
from fruit_perception.sources.source import Source
from fruit_perception.utils.config_files import read_config_file, validate_config
from fruit_perception.utils.image_io import write_rgb
from fruit_perception.visualization import draw_fruits, draw_pick_order

FRAMES_FILE = "frames.jsonl"
FRUITS_FILE = "fruits.csv"
CONFIG_FILE = "config.yaml"
METRICS_FILE = "metrics.json"
REPORT_FILE = "report.html"
IMAGES_DIRECTORY = "annotated"
TOPICS_DIRECTORY = "topics"
OUTPUT_NAMES = (FRAMES_FILE, FRUITS_FILE, CONFIG_FILE, IMAGES_DIRECTORY, METRICS_FILE, REPORT_FILE, TOPICS_DIRECTORY)
FRUIT_COLUMNS = (
    "id",
    "frame",
    "maturity",
    "diseased",
    "confidence",
    "x",
    "y",
    "z",
    "diameter",
    "visible_fraction",
    "counted",
)
MIN_RECOUNT_PERIOD = 10.0  # seconds


def check_output_directory(
    directory: Path, input_paths: Iterable[Path], overwrite: bool, extra_names: Iterable[str] = ()
) -> None:
    """Raise `InputError` if the results would replace an input, a user's file, or without `overwrite` a previous run.

    `extra_names` has the names of additional output files.
    """
    names = (*OUTPUT_NAMES, *extra_names)
    for path in input_paths:
        if any(path.resolve().is_relative_to((directory / name).resolve()) for name in names):
            raise InputError(f"the results would replace {path}: pass another directory to --output")
    existing_names = [name for name in names if (directory / name).exists()]
    if existing_names and not overwrite:
        raise InputError(
            f"{directory} already holds {', '.join(existing_names)}: "
            "pass another directory to --output, or pass --overwrite"
        )
    bag_directory = directory / TOPICS_DIRECTORY
    if {path.name for path in bag_directory.glob("*")} - {"metadata.yaml", f"{TOPICS_DIRECTORY}.mcap"}:
        raise InputError(
            f"{bag_directory} holds files that are not results: move them, or pass another directory to --output"
        )


class ResultWriter:
    """Writes each frame as it arrives, so an interrupted run keeps its results. Replaces a previous run's files."""

    def __init__(self, directory: Path, source: Source, fruit_map: FruitMap, levels: tuple[str, ...]) -> None:
        self._directory = directory
        self._source = source
        self._map = fruit_map
        self._levels = levels
        self._fruit_records: dict[int, dict[str, Any]] = {}  # the latest record, by fruit id
        self._recount_stamp = -inf
        self._map_stamp = -inf
        (directory / IMAGES_DIRECTORY).mkdir(parents=True, exist_ok=True)
        _remove_previous_results(directory)
        (directory / CONFIG_FILE).write_text(yaml.safe_dump(source.settings.model_dump(), sort_keys=False))
        self._frames_file = (directory / FRAMES_FILE).open("w", buffering=1)
        self._image_executor = ThreadPoolExecutor(1)  # writes each image while the next frame is read
        self._image_future = self._image_executor.submit(lambda: None)

    @property
    def counted_fruits(self) -> list[dict[str, Any]]:
        """The records of the fruit that counts for the run. They are final after `close`."""
        return [record for record in self._fruit_records.values() if record["counted"]]

    def write_frame(self, frame_name: str, frame: Frame, result: Result) -> dict[str, Any]:
        """Append the frame's record to frames.jsonl, start writing its annotated image, and return the record."""
        fruit_records = [_make_fruit_record(fruit) for fruit in result.fruits]
        fruit_ids = {fruit.id for fruit in result.fruits}
        pick_order = [candidate.fruit_id for candidate in result.candidates]
        frame_record = {
            "frame": frame_name,
            "stamp": frame.stamp,
            "frame_id": self._source.frame_id,
            "status": result.scene.status.name.lower(),
            "fruits": fruit_records,
            "candidates": [{"fruit_id": fruit_id} for fruit_id in pick_order],
            "skipped": [
                {"fruit_id": fruit_id, "reason": reason.value}
                for fruit_id, reason in result.plan.skipped.items()
                if fruit_id in fruit_ids
            ],
        }
        self._frames_file.write(json.dumps(frame_record) + "\n")

        can_confirm = self._source.is_sequence and self._source.has_depth
        for fruit, record in zip(result.fruits, fruit_records, strict=True):
            is_counted = fruit.state == FruitState.CONFIRMED if can_confirm else fruit.state != FruitState.INVALID_SHAPE
            if fruit.in_view and is_counted:
                self._fruit_records[fruit.id] = record | {"frame": frame_name, "stamp": frame.stamp, "counted": True}
        if can_confirm and result.scene.frame_is_fixed:
            self._map_stamp = result.scene.stamp
            recount_period = max(MIN_RECOUNT_PERIOD, self._source.settings.map.memory / 2)
            if self._map_stamp - self._recount_stamp > recount_period:
                self._recount_fruits()

        self._image_future.result()
        self._image_future = self._image_executor.submit(
            self._write_image, frame_name, frame, result.fruits, pick_order
        )
        return frame_record

    def close(self) -> None:
        """Finish the last image, and write fruits.csv."""
        self._image_executor.shutdown()
        self._frames_file.close()
        if self._map_stamp > -inf:
            self._recount_fruits()
        rows = []
        for _, record in sorted(self._fruit_records.items()):
            cells = record | dict(zip("xyz", record["center"] or (), strict=False))
            rows.append([cells.get(column) for column in FRUIT_COLUMNS])
        write_table(self._directory / FRUITS_FILE, FRUIT_COLUMNS, rows)
        self._image_future.result()

    def _write_image(self, frame_name: str, frame: Frame, fruits: list[Fruit], pick_order: list[int]) -> None:
        image = draw_fruits(frame.rgb, fruits, self._levels)
        draw_pick_order(image, fruits, pick_order)
        write_rgb(get_image_path(self._directory, frame_name), image)

    def _recount_fruits(self) -> None:
        """Stop counting fruit that the map has removed. Fruit that only expired after `map.memory` still counts."""
        self._recount_stamp = self._map_stamp
        map_ids = {fruit.id for fruit in self._map.get_all_fruits()}
        min_stamp = self._map_stamp - 0.9 * self._source.settings.map.memory
        for record in self._fruit_records.values():
            if record["stamp"] > min_stamp:
                record["counted"] = record["id"] in map_ids


def _remove_previous_results(directory: Path) -> None:
    """Images that frames.jsonl does not list belong to the user, and are kept."""
    image_names = {f"{record.get('frame')}.jpg" for record in read_frame_records(directory)}
    image_paths = [path for path in (directory / IMAGES_DIRECTORY).iterdir() if path.name in image_names]
    for path in [*image_paths, directory / METRICS_FILE, directory / REPORT_FILE]:
        path.unlink(missing_ok=True)
    shutil.rmtree(directory / TOPICS_DIRECTORY, ignore_errors=True)


def get_image_path(directory: Path, frame_name: str) -> Path:
    """Return the path of a frame's annotated image in the output `directory`."""
    return directory / IMAGES_DIRECTORY / f"{frame_name}.jpg"


def read_frame_records(directory: Path) -> Iterator[dict[str, Any]]:
    """Yield the records of frames.jsonl, skipping a truncated line."""
    path = directory / FRAMES_FILE
    if path.exists():
        with path.open() as lines:
            yield from (json.loads(line) for line in lines if line.endswith("}\n"))


def is_run_directory(path: Path) -> bool:
    return (path / FRAMES_FILE).is_file()


def read_run_metrics(directory: Path) -> RunMetrics:
    """Read metrics.json. If the run has none, compute the stability metrics from frames.jsonl."""
    if not is_run_directory(directory):
        raise InputError(f"{directory} holds no results: it has no {FRAMES_FILE}")
    metrics_path = directory / METRICS_FILE
    if metrics_path.exists():
        return validate_config(RunMetrics, read_config_file(metrics_path), metrics_path)
    stability = StabilityScorer()
    for record in read_frame_records(directory):
        stability.add_frame(record)
    run_metrics = RunMetrics(source=str(directory))
    stability.write_metrics(run_metrics)
    return run_metrics


def write_table(path: Path, headings: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    """Write a UTF-8 CSV file that is safe to open in a spreadsheet program."""
    with path.open("w", newline="", encoding="utf-8", errors="backslashreplace") as file:
        writer = csv.writer(file)
        writer.writerow(headings)
        writer.writerows(map(_escape_formula, row) for row in rows)


def _make_fruit_record(fruit: Fruit) -> dict[str, Any]:
    return {
        "id": fruit.id,
        "state": fruit.state.name.lower(),
        "box": None if fruit.box is None else [round(value, 1) for value in fruit.box.tolist()],
        "confidence": round(fruit.confidence, 3),
        "maturity": fruit.maturity,
        "diseased": fruit.diseased,
        "center": None if fruit.center is None else [round(value, 5) for value in fruit.center.tolist()],
        "diameter": fruit.diameter and round(fruit.diameter, 5),
        "visible_fraction": fruit.visible_fraction and round(fruit.visible_fraction, 3),
    }


def _escape_formula(cell: Any) -> Any:
    """Prefix a quote to text that a spreadsheet program would evaluate as a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(("=", "+", "-", "@", "\t", "\r")) else cell
