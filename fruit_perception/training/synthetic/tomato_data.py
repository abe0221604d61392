"""The default tomato model's dataset: open images, model-labeled, and frames from the simulator."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from fruit_perception.datasets.box_masks import BoxMasker, BoxSegmenter
from fruit_perception.datasets.cutouts import write_cutouts
from fruit_perception.datasets.formats import read_dataset
from fruit_perception.datasets.labels import IGNORE_CLASS, Annotation, Dataset, LabeledImage
from fruit_perception.datasets.polygons import rasterize_polygon, trace_polygon
from fruit_perception.detection import Mask
from fruit_perception.simulation.ripening import LEVEL_BOUNDS, LEVELS, ripeness_to_level
from fruit_perception.training.batches import SampleGenerator
from fruit_perception.training.config import TrainingConfig
from fruit_perception.training.synthetic.simulated import generate_simulated_images
from fruit_perception.training.synthetic.tomato_skin import has_tomato_color, measure_ripeness
from fruit_perception.training.teacher_training import TeacherOptions, label_with_teacher
from fruit_perception.training.training_setup import create_sample_generator
from fruit_perception.utils.image_io import list_images, read_image_size, read_rgb


class ImageSet(NamedTuple):
    sam_input_size: int  # pixels
    ripeness_ranges: list[tuple[float, float]]  # that each of the set's classes allows


CLASSES = LEVELS
IMAGE_SETS = {
    "makeml-cc0": ImageSet(512, [(0.0, 1.0)]),
    "field-green": ImageSet(1024, [(0.0, 0.29)]),
    "plantfactory": ImageSet(768, [(0.0, 0.09), (0.1, 1.0)]),
    "field-mit": ImageSet(1024, [(0.0, 0.29), (0.3, 0.89), (0.6, 1.0)]),
}
BACKGROUND_SETS = {"foliage": "cashew/ccmt/foliage", "negatives": "negatives"}
VAL_FRACTION = 0.02  # the last images of each set
MIN_AREA = 120  # pixels; smaller fruit is ignored
SIMULATED_ROW_COUNT = 100
TEACHER_STEP_COUNT = 1000


def generate_images(data_directory: Path, temporary_directory: Path) -> Iterator[LabeledImage]:
    """Yield the teacher-labeled images, the backgrounds and simulator frames.

    The recipe's `negatives` and `distill` directories are written to `temporary_directory/extras`.
    """
    negatives_directory = temporary_directory / "extras" / "negatives"
    write_cutouts(data_directory / "negatives", negatives_directory)
    box_labeled_images = [image for name in IMAGE_SETS for image in read_box_labels(data_directory, name)]
    maskers = {name: BoxMasker(image_set.sam_input_size) for name, image_set in IMAGE_SETS.items()}
    seeds = Dataset(
        LEVELS,
        tuple(
            create_seed(image, data_directory, maskers[get_set_name(image)])
            for image in box_labeled_images
            if image.labels
        ),
    )
    fixed_images = [
        *list_backgrounds(data_directory),
        *generate_simulated_images("tomato", LEVELS, SIMULATED_ROW_COUNT, temporary_directory),
    ]
    options = TeacherOptions.from_available_device(step_count=TEACHER_STEP_COUNT)
    recipe = TrainingConfig.load("tomato").apply_overrides({"negatives": str(negatives_directory)})

    def create_scene_generator(labeled: Dataset) -> SampleGenerator:
        images = (
            labeled.images if labeled is seeds else [assign_levels(image, data_directory) for image in labeled.images]
        )
        return create_sample_generator(Dataset(LEVELS, (*images, *fixed_images)), recipe)

    labeled, teacher = label_with_teacher(
        Dataset.from_images(box_labeled_images), seeds, options, create_scene_generator
    )
    teacher.backbone.transformer.save_pretrained(temporary_directory / "extras" / "backbone")
    yield from (assign_levels(image, data_directory) for image in labeled)
    yield from fixed_images


def get_set_name(image: LabeledImage) -> str:
    return image.name.partition("/")[0]


@cache
def _read_set(data_directory: Path, name: str) -> Dataset:
    return read_dataset(data_directory / "tomato" / name / "data.yaml").select_split("train")


def read_box_labels(data_directory: Path, name: str) -> Iterator[LabeledImage]:
    """Yield a set's images with their original boxes. Classes get the set's name as a prefix, to differ from levels."""
    images = _read_set(data_directory, name).images
    for index, image in enumerate(images):
        labels = tuple(replace(label, name=f"{name}/{label.name}") for label in image.labels)
        split = "train" if index < (1 - VAL_FRACTION) * len(images) else "val"
        yield replace(image, name=f"{name}/{image.name}", labels=labels, split=split)


def _get_ripeness_ranges(data_directory: Path, name: str) -> dict[str, tuple[float, float]]:
    classes = (f"{name}/{class_name}" for class_name in _read_set(data_directory, name).classes)
    return dict(zip(classes, IMAGE_SETS[name].ripeness_ranges, strict=True))


def list_backgrounds(data_directory: Path) -> Iterator[LabeledImage]:
    for set_name, directory in BACKGROUND_SETS.items():
        for name, path in list_images(data_directory / directory, recursive=True).items():
            yield LabeledImage(f"{set_name}/{name}", path, read_image_size(path))


def create_seed(image: LabeledImage, data_directory: Path, masker: BoxSegmenter) -> LabeledImage:
    ranges = _get_ripeness_ranges(data_directory, get_set_name(image))
    return replace(image, labels=tuple(segment_and_classify_boxes(read_rgb(image.path), image.labels, ranges, masker)))


def assign_levels(image: LabeledImage, data_directory: Path) -> LabeledImage:
    """Return `image` with each fruit's level measured from its color, within the range of its original class if any."""
    rgb = read_rgb(image.path)
    ranges = _get_ripeness_ranges(data_directory, get_set_name(image))
    labels = [label for label in image.labels if label.name == IGNORE_CLASS]
    for label in image.fruit:
        mask = rasterize_polygon(label.polygon, image.size)
        min_ripeness, max_ripeness = ranges.get(label.name, (0, 1))
        if mask.pixels.any() and has_tomato_color(rgb[mask.region], mask.pixels):
            ripeness = measure_ripeness(rgb[mask.region], mask.pixels)
            name = LEVELS[ripeness_to_level(np.clip(ripeness, min_ripeness, max_ripeness))]
        # Under a color cast, only the teacher's level or an original green class is reliable.
        elif label.name in LEVELS:
            name = label.name
        elif max_ripeness < LEVEL_BOUNDS[1]:
            name = LEVELS[0]
        else:
            name = IGNORE_CLASS
        labels.append(replace(label, name=name))
    return replace(image, labels=tuple(labels))


def segment_and_classify_boxes(
    rgb: np.ndarray,
    boxes: tuple[Annotation, ...],
    ripeness_ranges: dict[str, tuple[float, float]],
    masker: BoxSegmenter,
) -> Iterator[Annotation]:
    """Yield a contour with a maturity level for each box, or an ignored region if its mask is unreliable."""
    if not boxes:
        return
    masks, qualities = masker(rgb, np.array([box.xyxy for box in boxes]))
    is_labeled = np.zeros(rgb.shape[:2], bool)
    for index in np.argsort(-qualities):
        box = boxes[index]
        mask = cv2.medianBlur(masks[index].astype(np.uint8), 3).astype(bool) & ~is_labeled
        box_area = np.ptp(box.polygon, axis=0).prod()
        if mask.sum() < max(MIN_AREA, 0.7 * masks[index].sum(), 0.12 * box_area):
            yield Annotation(IGNORE_CLASS, box.xyxy)
            continue
        ripeness = np.clip(measure_ripeness(rgb, mask), *ripeness_ranges[box.name])
        is_reliable = _is_mask_reliable(mask, qualities[index], ripeness) and has_tomato_color(rgb, mask)
        contour = trace_polygon(Mask.from_image(mask)) if is_reliable else None
        if contour is None:
            yield Annotation(IGNORE_CLASS, box.xyxy)
            continue
        is_labeled |= mask
        yield Annotation.from_points(LEVELS[ripeness_to_level(ripeness)], contour, rgb.shape[1::-1])


def _is_mask_reliable(mask: np.ndarray, quality: float, ripeness: float) -> bool:
    solidity = mask.sum() / cv2.contourArea(cv2.convexHull(cv2.findNonZero(mask.astype(np.uint8))))
    if ripeness < 0.3:  # in a loose box SAM often segments the leaf in front, so green masks have stricter limits
        return bool(quality >= 0.88 and solidity >= 0.95)
    return bool(quality >= 0.75 and solidity >= 0.75)
