"""Matching of detections to labels, and the confusion matrix at the operating threshold."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from fruit_perception.datasets.labels import IGNORE_CLASS, Annotation
from fruit_perception.detection.detections import compute_iou_matrix
from fruit_perception.evaluation.scoring.samples import divide_or_none

if TYPE_CHECKING:  # scoring a run does not need to import the COCO evaluator
    from fruit_perception.evaluation.model_metrics import DatasetPredictions

MIN_IOU = 0.5
BACKGROUND = -1  # the index of the confusion matrix's last row and column


class BoxMatch(NamedTuple):
    label_index: int | None  # among the fruit labels; None for a false positive
    box_index: int | None  # None for a false negative


@dataclass(frozen=True)
class ConfusionMatrix:
    """Rows are labels and columns are predictions.

    The last row counts false positives, and the last column counts false negatives.
    """

    counts: np.ndarray

    @classmethod
    def from_predictions(cls, predictions: "DatasetPredictions") -> "ConfusionMatrix":
        size = len(predictions.classes) + 1
        counts = np.zeros((size, size), int)
        for prediction in predictions.images:
            labels = prediction.image.fruit
            for label_index, box_index in match_boxes(prediction.xyxy, prediction.image.labels):
                row = BACKGROUND if label_index is None else predictions.classes.index(labels[label_index].name)
                column = BACKGROUND if box_index is None else prediction.classes[box_index]
                counts[row, column] += 1
        return cls(counts)

    def compute_precision(self, class_index: int) -> float | None:
        return divide_or_none(self.counts[class_index, class_index], self.counts[:, class_index].sum())

    def compute_recall(self, class_index: int) -> float | None:
        return divide_or_none(self.counts[class_index, class_index], self.counts[class_index].sum())

    def compute_count_error(self) -> float | None:
        """Return the false negatives plus false positives, as a fraction of the labels."""
        error_count = self.counts[:, BACKGROUND].sum() + self.counts[BACKGROUND].sum()
        return divide_or_none(error_count, self.counts[:BACKGROUND].sum())

    def compute_detection_metrics(self, scored_class_count: int | None = None) -> dict[str, float | None]:
        """Return class-agnostic precision, recall and F1, and as "grading" the mean class recall of the matches.

        `scored_class_count` limits that mean to the first classes.
        """
        match_counts = self.counts[:BACKGROUND, :BACKGROUND]
        label_count = self.counts[:BACKGROUND].sum()
        detection_count = self.counts[:, :BACKGROUND].sum()
        recalls = [row[index] / row.sum() for index, row in enumerate(match_counts[:scored_class_count]) if row.any()]
        return {
            "precision": divide_or_none(match_counts.sum(), detection_count),
            "recall": divide_or_none(match_counts.sum(), label_count),
            "f1": divide_or_none(2 * match_counts.sum(), label_count + detection_count),
            "grading": divide_or_none(sum(recalls), len(recalls)),
        }


def match_boxes(xyxy: np.ndarray, labels: tuple[Annotation, ...]) -> list[BoxMatch]:
    """Match the (N, 4) boxes to the fruit labels greedily, in box order and regardless of class.

    Returns an entry for each box, followed by one for each unmatched label. An unmatched box that is mostly inside an
    ignored region has no entry.
    """
    fruit_boxes = np.reshape([label.xyxy for label in labels if label.name != IGNORE_CLASS], (-1, 4))
    ignored_boxes = np.reshape([label.xyxy for label in labels if label.name == IGNORE_CLASS], (-1, 4))
    is_unmatched = np.ones(len(fruit_boxes), bool)
    matches = []
    for box_index, ious in enumerate(compute_iou_matrix(xyxy, fruit_boxes)):
        available_ious = np.where(is_unmatched, ious, 0)
        if available_ious.max(initial=0) >= MIN_IOU:
            label_index = int(available_ious.argmax())
            is_unmatched[label_index] = False
            matches.append(BoxMatch(label_index, box_index))
        elif not _is_mostly_inside(xyxy[box_index], ignored_boxes):
            matches.append(BoxMatch(None, box_index))
    return matches + [BoxMatch(label_index, None) for label_index in np.flatnonzero(is_unmatched).tolist()]


def _is_mostly_inside(box: np.ndarray, regions: np.ndarray) -> bool:
    intersection_sizes = np.minimum(box[2:], regions[:, 2:]) - np.maximum(box[:2], regions[:, :2])
    intersection_areas = intersection_sizes.clip(0).prod(axis=1)
    box_area = (box[2:] - box[:2]).prod()
    return bool((intersection_areas >= MIN_IOU * box_area).any())
