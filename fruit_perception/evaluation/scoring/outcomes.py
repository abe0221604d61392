"""Accumulation of a run's matches, false negatives and false positives."""

from collections import Counter

import numpy as np

from fruit_perception.crop import Crop
from fruit_perception.datasets.classes import match_classes
from fruit_perception.evaluation.confusion import ConfusionMatrix
from fruit_perception.evaluation.scoring.run_metrics import RunMetrics, Table, WorstCaseTracker
from fruit_perception.mapping import Fruit

DISEASED = "diseased"
UNKNOWN = "unknown"
MISSED = "missed"
NO_FRUIT = "no fruit"


def map_levels_to_classes(classes: tuple[str, ...], crop: Crop) -> dict[str, str]:
    """Map each maturity level, and DISEASED, to the ground truth class that covers it, or else to itself."""
    class_by_level = {level: level for level in crop.maturity_levels}
    for class_name, level_indices in match_classes(classes, crop.maturity_levels, crop).items():
        for level_index in level_indices:
            class_by_level[crop.maturity_levels[level_index]] = class_name
    if crop.disease_classes:
        class_by_level[DISEASED] = DISEASED
    return class_by_level


class ConfusionAccumulator:
    def __init__(self, classes: tuple[str, ...], crop: Crop) -> None:
        """`classes` are the ground truth's. A class that `crop` does not define counts for detection only."""
        self._class_by_level = map_levels_to_classes(classes, crop)
        self._disease_classes = crop.disease_classes
        self._classes = list(dict.fromkeys(self._class_by_level.values()))
        self._counts = Counter[tuple[str, str]]()  # by (true class, predicted class)
        self.worst_cases = WorstCaseTracker()
        self.frame_count = 0

    def add_match(self, label_name: str, fruit: Fruit, frame_name: str) -> None:
        true_class = self._get_true_class(label_name)
        predicted_class = self._get_predicted_class(fruit)
        self._counts[true_class, predicted_class] += 1
        if true_class != predicted_class and UNKNOWN not in (true_class, predicted_class):
            class_distance = abs(self._classes.index(true_class) - self._classes.index(predicted_class))
            severity = class_distance + fruit.confidence
            text = f"{true_class}, predicted {predicted_class}"
            self.worst_cases.add_case("Wrong maturity", fruit.id, severity, text, frame_name, fruit.box)

    def add_false_negative(self, label_name: str, fruit_key: object, frame_name: str, box: np.ndarray) -> None:
        self._counts[self._get_true_class(label_name), MISSED] += 1
        area = float(np.prod(box[2:] - box[:2]))
        self.worst_cases.add_case("Missed", fruit_key, area, f"{label_name or 'fruit'}, not reported", frame_name, box)

    def add_false_positive(self, fruit: Fruit, frame_name: str) -> None:
        predicted_class = self._get_predicted_class(fruit)
        self._counts[NO_FRUIT, predicted_class] += 1
        text = f"predicted {predicted_class} with confidence {fruit.confidence:.2f}"
        self.worst_cases.add_case("Not in the truth", fruit.id, fruit.confidence, text, frame_name, fruit.box)

    def write_metrics(self, run_metrics: RunMetrics) -> None:
        """Add the detection metrics and the confusion table, and replace the worst cases."""
        confusion = ConfusionMatrix(self._build_matrix([*self._classes, UNKNOWN]))
        metrics = confusion.compute_detection_metrics(scored_class_count=len(self._classes))
        run_metrics.metrics.update(
            scored_frames=self.frame_count,
            precision=metrics["precision"],
            recall=metrics["recall"],
            f1=metrics["f1"],
            maturity_accuracy=metrics["grading"],
            count_error=confusion.compute_count_error(),
        )
        run_metrics.tables["confusion"] = self._create_table()
        run_metrics.worst[:] = self.worst_cases.get_cases()

    def _build_matrix(self, classes: list[str]) -> np.ndarray:
        """Return the counts, with a last row of false positives and a last column of false negatives."""
        return np.array([[self._counts[row, column] for column in (*classes, MISSED)] for row in (*classes, NO_FRUIT)])

    def _create_table(self) -> Table:
        classes = list(self._classes)
        if any(UNKNOWN in class_pair for class_pair in self._counts):
            classes.append(UNKNOWN)
        counts = self._build_matrix(classes).tolist()
        return Table(
            title="Maturity, over all observations",
            headings=["true \\ predicted", *classes, MISSED],
            forms=["", *["count"] * len(counts)],
            rows=[[name, *row] for name, row in zip([*classes, NO_FRUIT], counts, strict=True)],
        )

    def _get_true_class(self, label_name: str) -> str:
        if label_name in self._disease_classes:
            return DISEASED
        return label_name if label_name in self._classes else UNKNOWN

    def _get_predicted_class(self, fruit: Fruit) -> str:
        level = DISEASED if fruit.diseased else fruit.maturity
        return self._class_by_level.get(level or "", UNKNOWN)
