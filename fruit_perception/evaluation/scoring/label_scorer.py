"""Scoring of a run against 2D labels."""

import re
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

import numpy as np

from fruit_perception.camera import Frame
from fruit_perception.crop import Crop
from fruit_perception.datasets.formats import read_labels
from fruit_perception.datasets.labels import UNIT_SIZE, Annotation, LabeledImage
from fruit_perception.errors import InputError
from fruit_perception.evaluation.confusion import match_boxes
from fruit_perception.evaluation.scoring.outcomes import ConfusionAccumulator, map_levels_to_classes
from fruit_perception.evaluation.scoring.run_metrics import RunMetrics
from fruit_perception.mapping import Fruit
from fruit_perception.sources.source import LazyFrame

MIN_STAMP_DIGITS = 10  # a shorter number in a file name is a frame index
MAX_ASPECT_RATIO_ERROR = 0.01

FrameKey = str | int | tuple[str, int] | None  # a name, a frame index, or ("stamp", milliseconds)


class LabelScorer:
    frame_id = ""

    def __init__(self, path: Path, crop: Crop) -> None:
        self._path = path
        self._dataset = read_labels(path)
        label_classes = {label.name for image in self._dataset.images for label in image.fruit}
        known_classes = {*map_levels_to_classes(self._dataset.classes, crop).values(), *crop.disease_classes}
        unknown_classes = label_classes - known_classes
        if unknown_classes and len(label_classes) > 1:
            raise InputError(
                f"{path}: the crop '{crop.name}' has no level for {', '.join(sorted(unknown_classes))}: "
                "choose the crop with --crop, or map them under `classes` in its profile"
            )
        self._confusion = ConfusionAccumulator(self._dataset.classes, crop)
        self._images_by_key: dict[FrameKey, list[LabeledImage]] = defaultdict(list)
        for image in self._dataset.images:
            stem = Path(image.name).name
            for key in {stem, stem + image.path.suffix, _parse_numeric_key(stem)}:
                self._images_by_key[key].append(image)

    def add_frame(self, lazy_frame: LazyFrame, frame: Frame, fruits: list[Fruit]) -> None:
        image = self._find_image(lazy_frame, frame)
        if image is None:
            return
        image = _scale_labels(image, frame)
        labels = image.fruit
        frame_name = lazy_frame.name
        detections = sorted((fruit for fruit in fruits if fruit.in_view), key=lambda fruit: -fruit.confidence)
        boxes = np.reshape([fruit.box for fruit in detections], (-1, 4))
        self._confusion.frame_count += 1
        for label_index, box_index in match_boxes(boxes, image.labels):
            if label_index is not None and box_index is not None:
                self._confusion.add_match(labels[label_index].name, detections[box_index], frame_name)
            elif box_index is not None:
                self._confusion.add_false_positive(detections[box_index], frame_name)
            elif label_index is not None:
                label = labels[label_index]
                self._confusion.add_false_negative(label.name, (frame_name, label_index), frame_name, label.xyxy)

    def write_metrics(self, run_metrics: RunMetrics, counted_ids: list[int]) -> None:
        self._confusion.write_metrics(run_metrics)
        image_count = len(self._dataset.images)
        unmatched_count = image_count - self._confusion.frame_count
        if unmatched_count > 0:
            run_metrics.notes.append(
                f"{unmatched_count} of the {image_count} labeled images in {self._path} match no frame: "
                "name each as its frame is named in frames.jsonl"
            )

    def _find_image(self, lazy_frame: LazyFrame, frame: Frame) -> LabeledImage | None:
        """Look up the labels by name. A recording's frame also matches a name that ends in its index or stamp."""
        keys: list[FrameKey] = [lazy_frame.name]
        if lazy_frame.header is not None and frame.stamp is not None:
            keys.append(int(lazy_frame.name))
            keys += [("stamp", int(1000 * frame.stamp) + offset) for offset in (0, 1, -1)]
        for key in keys:
            images = self._images_by_key.get(key, [])
            if len(images) > 1:
                raise InputError(f"{self._path} labels frame {lazy_frame.name} {len(images)} times: keep one")
            if images:
                return images[0]
        return None


def _parse_numeric_key(name: str) -> FrameKey:
    """Parse the number that ends `name`: a frame index, a stamp in decimal seconds, or a stamp in nanoseconds."""
    seconds_match = re.search(r"\d+\.\d+$", name)
    if seconds_match:
        return "stamp", int(1000 * float(seconds_match[0]))
    integer_match = re.search(r"\d+$", name)
    if not integer_match:
        return None
    digits = integer_match[0]
    if len(digits) < MIN_STAMP_DIGITS:
        return int(digits)
    return "stamp", int(digits) // 1_000_000


def _scale_labels(image: LabeledImage, frame: Frame) -> LabeledImage:
    """Convert the boxes to the frame's pixels, since a resized copy may have been labeled."""
    height, width = frame.rgb.shape[:2]
    scale = np.divide((width, height), image.size)
    if image.size != UNIT_SIZE and abs(scale[0] / scale[1] - 1) > MAX_ASPECT_RATIO_ERROR:
        raise InputError(
            f"the labels of {image.name} are for {image.size[0]}x{image.size[1]} pixels, "
            f"but its frame has {width}x{height}"
        )
    labels = tuple(Annotation(label.name, label.xyxy * np.tile(scale, 2)) for label in image.labels)
    return replace(image, size=(width, height), labels=labels)
