"""Charts of a model's validation scores."""

from pathlib import Path
from typing import Any

import numpy as np
from matplotlib import rc_context
from matplotlib.figure import Figure

from fruit_perception.evaluation.confusion import ConfusionMatrix
from fruit_perception.evaluation.model_metrics import RECALL_THRESHOLDS, AveragePrecision

LITERAL_TEXT_STYLE: Any = {"text.parse_math": False}  # a class name may contain dollar signs


@rc_context(LITERAL_TEXT_STYLE)
def draw_confusion_matrix(classes: tuple[str, ...], confusion: ConfusionMatrix, path: Path) -> None:
    """Save the matrix to `path` as a heat map whose colors are normalized per row."""
    counts = confusion.counts
    size = len(counts)
    fractions = counts / np.maximum(counts.sum(axis=1, keepdims=True), 1)
    figure = Figure((3 + 0.7 * size, 2.4 + 0.7 * size), layout="constrained")
    axes = figure.subplots()
    axes.imshow(fractions, cmap="Blues", vmin=0, vmax=1)
    for (row, column), count in np.ndenumerate(counts):
        if row == column == size - 1:  # true negatives are undefined
            continue
        color = "white" if fractions[row, column] > 0.55 else "black"
        axes.text(column, row, str(count), ha="center", va="center", color=color)
    axes.set_xticks(range(size), [*classes, "missed"], rotation=30, ha="right")
    axes.set_yticks(range(size), [*classes, "no fruit"])
    axes.set(xlabel="predicted", ylabel="labeled")
    figure.savefig(path, dpi=120)


@rc_context(LITERAL_TEXT_STYLE)
def draw_precision_recall_curves(curves: dict[str, AveragePrecision], path: Path) -> None:
    """Save one plot per IoU type to `path`, with each class's curve at IoU 0.5."""
    figure = Figure((5.5 * len(curves), 4.5), layout="constrained")
    [subplots] = figure.subplots(1, len(curves), squeeze=False)
    for axes, (iou_type, curve) in zip(subplots, curves.items(), strict=True):
        for class_name, precision in curve.precision.items():
            axes.plot(RECALL_THRESHOLDS, precision[0], label=f"{precision[0].mean():.3f} {class_name}")
        axes.set(title=f"{iou_type}, IoU 0.5", xlabel="recall", ylabel="precision", xlim=(0, 1), ylim=(0, 1.02))
        axes.grid(alpha=0.3)
        if curve.precision:
            axes.legend(title="average precision", loc="lower left")
    figure.savefig(path, dpi=120)
