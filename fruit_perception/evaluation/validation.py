"""Validation of a model on labeled images, through the detector that runs on the robot."""

import json
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path, PureWindowsPath
from typing import Any

from fruit_perception.crop import Crop
from fruit_perception.datasets.labels import Dataset, LabeledImage
from fruit_perception.detection import Detector
from fruit_perception.errors import InputError
from fruit_perception.evaluation.confusion import ConfusionMatrix
from fruit_perception.evaluation.model_metrics import (
    AveragePrecision,
    DatasetPredictions,
    ImageProgress,
    compute_average_precision,
    predict_dataset,
)
from fruit_perception.evaluation.scoring.samples import divide_or_none
from fruit_perception.settings import Settings
from fruit_perception.utils.config_files import read_lines
from fruit_perception.utils.filesystem import create_directory_atomically

ALL_IMAGES_SUBSET = "all"  # the name of the subset that contains every image


@dataclass(frozen=True)
class ValidationScores:
    classes: tuple[str, ...]
    image_count: int
    confusion: ConfusionMatrix  # at detection.min_confidence
    curves: dict[str, AveragePrecision]  # for "box", and for "mask" if there are masks

    @classmethod
    def from_predictions(cls, operating: DatasetPredictions, ranking: DatasetPredictions) -> "ValidationScores":
        """Score predictions at the operating threshold, and at the low threshold that average precision needs."""
        curves = {"box": compute_average_precision(ranking, "box")}
        if ranking.has_masks:
            curves["mask"] = compute_average_precision(ranking, "mask")
        return cls(operating.classes, len(operating.images), ConfusionMatrix.from_predictions(operating), curves)

    def compute_class_metrics(self) -> dict[str, dict[str, float | None]]:
        """Return each class's label count, precision, recall and average precisions."""
        metrics_by_class = {}
        for class_index, class_name in enumerate(self.classes):
            metrics = {
                "labels": int(self.confusion.counts[class_index].sum()),
                "precision": self.confusion.compute_precision(class_index),
                "recall": self.confusion.compute_recall(class_index),
            }
            for iou_type, curves in self.curves.items():
                table = curves.precision.get(class_name)
                metrics[f"{iou_type}_map50"] = None if table is None else float(table[0].mean())
                metrics[f"{iou_type}_map50_95"] = None if table is None else float(table.mean())
            metrics_by_class[class_name] = metrics
        return metrics_by_class

    def compute_mean_metrics(self) -> dict[str, float | None]:
        """Average the metrics of the classes that have labels. A class that was never predicted has precision 0."""
        class_metrics = list(self.compute_class_metrics().values())
        labeled_metrics = [metrics for metrics in class_metrics if metrics["labels"]]
        means: dict[str, float | None] = {}
        for name in class_metrics[0]:
            total = sum(metrics[name] or 0 for metrics in labeled_metrics)
            means[name] = total if name == "labels" else divide_or_none(total, len(labeled_metrics))
        return means

    def to_dict(self) -> dict[str, Any]:
        """Return this subset's entry of scores.json."""
        return {
            "photos": self.image_count,
            "classes": self.compute_class_metrics(),
            "mean": self.compute_mean_metrics(),
            "any_class": self.confusion.compute_detection_metrics(),
            "confusion": self.confusion.counts.tolist(),
        }


def select_subset(dataset: Dataset, selector: str) -> set[LabeledImage]:
    """Return the images that `selector` matches. It is a glob pattern for names, or a file that lists them."""
    names = {image: (image.name, image.path.name, image.path.stem) for image in dataset.images}
    list_file = Path(selector).expanduser()
    if list_file.is_file():
        listed_paths = [PureWindowsPath(line.strip()) for line in read_lines(list_file) if line.strip()]
        listed_names = {name for path in listed_paths for name in (path.as_posix(), path.name)}
        subset = {image for image in dataset.images if listed_names.intersection(names[image])}
    else:
        subset = {image for image in dataset.images if any(fnmatchcase(name, selector) for name in names[image])}
    if not subset:
        raise InputError(
            f"--subset '{selector}' names none of the split's images, which have names like {dataset.images[0].name}"
        )
    return subset


def validate_model(
    dataset: Dataset, settings: Settings, subsets: dict[str, set[LabeledImage]], progress: ImageProgress = iter
) -> dict[str, ValidationScores]:
    """Return the scores of the model in `settings` on all images, and then on each subset."""
    crop = Crop.load(settings.crop)
    detector = Detector.load(settings.model or crop.model, settings.device, settings.detection)
    # Low-confidence boxes also vote on the class, so each threshold needs its own pass.
    operating = predict_dataset(detector, dataset, crop, progress)
    ranking = predict_dataset(detector.make_ranking_detector(), dataset, crop, progress)
    subsets = {ALL_IMAGES_SUBSET: set(dataset.images)} | subsets
    return {
        name: ValidationScores.from_predictions(operating.select_images(images), ranking.select_images(images))
        for name, images in subsets.items()
    }


def save_scores(scores_by_subset: dict[str, ValidationScores], settings: Settings, output_directory: Path) -> None:
    """Create `output_directory` with scores.json and the charts of the whole split."""
    from fruit_perception.evaluation.charts import draw_confusion_matrix, draw_precision_recall_curves

    document = {
        "format_version": 1,
        "settings": settings.model_dump(include={"crop", "model", "detection"}),
        "subsets": {name: scores.to_dict() for name, scores in scores_by_subset.items()},
    }
    split_scores = scores_by_subset[ALL_IMAGES_SUBSET]
    with create_directory_atomically(output_directory) as temporary_directory:
        (temporary_directory / "scores.json").write_text(json.dumps(document, indent=1))
        draw_confusion_matrix(split_scores.classes, split_scores.confusion, temporary_directory / "confusion.png")
        draw_precision_recall_curves(split_scores.curves, temporary_directory / "pr_curves.png")
