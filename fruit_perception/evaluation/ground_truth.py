"""Lookup of a recording's ground truth file, and selection of its scorer."""

from pathlib import Path
from typing import Protocol

from fruit_perception.camera import Frame
from fruit_perception.crop import Crop
from fruit_perception.datasets.yolo_index import is_class_file
from fruit_perception.errors import InputError
from fruit_perception.evaluation.scoring.run_metrics import RunMetrics
from fruit_perception.mapping import Fruit
from fruit_perception.sources.bags.files import METADATA_FILE
from fruit_perception.sources.source import LazyFrame

GROUND_TRUTH_FILE = "truth.csv"


class GroundTruthScorer(Protocol):
    frame_id: str  # of the ground truth positions; empty if unspecified

    def add_frame(self, lazy_frame: LazyFrame, frame: Frame, fruits: list[Fruit]) -> None:
        """Compare the fruit that the pipeline reported for one frame with the ground truth."""

    def write_metrics(self, run_metrics: RunMetrics, counted_ids: list[int]) -> None:
        """Add the totals to `run_metrics`. `counted_ids` are the ids of the run's counted fruit."""


def find_ground_truth_file(source: Path) -> Path | None:
    """Return truth.csv in the recording's directory, or NAME.truth.csv or NAME.truth.json next to the recording."""
    paths = [
        source / GROUND_TRUTH_FILE,
        source.parent / f"{source.stem}.truth.csv",
        source.parent / f"{source.stem}.truth.json",
    ]
    if source.is_file() and (source.parent / METADATA_FILE).exists():
        paths.append(source.parent / GROUND_TRUTH_FILE)
    return next((path for path in paths if path.is_file()), None)


def open_ground_truth(path: Path, crop: Crop) -> GroundTruthScorer:
    """Return a scorer for the survey CSV or the 2D labels at `path`."""
    suffix = path.suffix.lower()
    if suffix in (".xlsx", ".xls", ".ods"):
        raise InputError(f"--truth {path} is a workbook: save it as CSV")
    if suffix in (".csv", ".tsv", ".txt") and not is_class_file(path):
        from fruit_perception.evaluation.scoring.position_scorer import PositionScorer

        return PositionScorer(path, crop)
    from fruit_perception.evaluation.scoring.label_scorer import LabelScorer

    return LabelScorer(path, crop)
