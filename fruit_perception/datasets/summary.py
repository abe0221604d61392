"""Dataset statistics, and warnings about labels that would degrade training or bias its scores."""

from collections.abc import Iterator

import numpy as np

from fruit_perception.datasets.labels import IGNORE_CLASS, Dataset
from fruit_perception.datasets.near_duplicates import create_thumbnails, find_near_duplicates, group_pairs
from fruit_perception.datasets.splitting import DOMINANT_SCENE_WARNING
from fruit_perception.detection.detections import compute_iou_matrix

MIN_LABEL_COUNT = 20  # of each class
MIN_BOX_FRACTION = 8 / 640  # of the image's long side: 8 pixels at the default input size
DUPLICATE_IOU = 0.9  # boxes that overlap more are taken to label the same fruit


def count_annotations(dataset: Dataset) -> dict[str, list[int]]:
    """Return the image and label counts by row title, with one count for each of `dataset.splits`."""
    split_images = [dataset.select_split(split).images for split in dataset.splits]
    rows = {
        "images": [len(images) for images in split_images],
        "images without fruit": [sum(not image.fruit for image in images) for images in split_images],
        "fruit with a polygon": [
            sum(label.contour is not None for image in images for label in image.fruit) for images in split_images
        ],
    }
    for name in (*dataset.classes, IGNORE_CLASS):
        rows[f"class {name}"] = [
            sum(label.name == name for image in images for label in image.labels) for images in split_images
        ]
    return rows


def find_warnings(dataset: Dataset) -> Iterator[str]:
    """Yield a message for each suspicious class, label or near-duplicate in `dataset`."""
    yield from _check_classes(dataset)
    yield from _check_labels(dataset)
    yield from _check_near_duplicates(dataset)


def _check_classes(dataset: Dataset) -> Iterator[str]:
    counts = count_annotations(dataset)
    first_spellings: dict[str, str] = {}
    for name in dataset.classes:
        normalized_name = "".join(filter(str.isalnum, name.lower()))
        first_spelling = first_spellings.setdefault(normalized_name, name)
        if first_spelling != name:
            yield f"'{name}' and '{first_spelling}' look like one class: merge them with `dataset import --rename`"
        split_counts = counts[f"class {name}"]
        if sum(split_counts) < MIN_LABEL_COUNT:
            yield f"class {name} has only {sum(split_counts)} labels"
        elif 0 in split_counts:
            yield f"class {name} has no labels in the {dataset.splits[split_counts.index(0)]} split"


def _check_labels(dataset: Dataset) -> Iterator[str]:
    duplicate_paths = []
    small_box_paths = []
    for image in dataset.images:
        boxes = np.reshape([label.xyxy for label in image.fruit], (-1, 4))
        pair_ious = np.triu(compute_iou_matrix(boxes, boxes), 1)
        duplicate_paths += [image.path] * np.count_nonzero(pair_ious > DUPLICATE_IOU)
        long_sides = (boxes[:, 2:] - boxes[:, :2]).max(axis=1)
        small_box_paths += [image.path] * np.count_nonzero(long_sides < MIN_BOX_FRACTION * max(image.size))
    if duplicate_paths:
        yield f"{len(duplicate_paths)} fruit seem to be labeled twice, the first in {duplicate_paths[0]}"
    if small_box_paths:
        count = len(small_box_paths)
        yield f"{count} labels are under 8 pixels at an input size of 640, the first in {small_box_paths[0]}"
    contours = [label.contour for image in dataset.images for label in image.fruit]
    if contours and all(contour is not None and len(contour) == 4 for contour in contours):
        yield "every polygon has 4 points, as in an export of oriented boxes: a model would learn rectangular masks"


def _check_near_duplicates(dataset: Dataset) -> Iterator[str]:
    """Yield warnings of leakage between splits. It decodes every image, so it also detects corrupt ones."""
    images = dataset.images
    pairs, has_dominant_scene = find_near_duplicates(create_thumbnails(images))
    if has_dominant_scene:
        yield DOMINANT_SCENE_WARNING
    leaks = [(images[first], images[second]) for first, second in pairs if images[first].split != images[second].split]
    if leaks:
        first_image, second_image = leaks[0]
        can_split = group_pairs(len(images), pairs).n_subsets >= len(dataset.splits)
        hint = "use `dataset split`" if can_split else "add images of other fruit"
        yield (
            f"{len(leaks)} pairs of near-duplicates are in different splits, such as {first_image.path} and "
            f"{second_image.path}, so scores will be optimistic: {hint}"
        )
