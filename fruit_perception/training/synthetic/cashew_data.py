"""The cashew model's dataset: CCMT images with model-labeled boxes, and frames from the simulator."""

import csv
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

import numpy as np

from fruit_perception.datasets.box_masks import BoxMasker
from fruit_perception.datasets.labels import IGNORE_CLASS, Annotation, LabeledImage
from fruit_perception.datasets.polygons import trace_polygon
from fruit_perception.detection import Mask
from fruit_perception.simulation.orchard import CASHEW_CLASSES
from fruit_perception.training.synthetic.simulated import generate_simulated_images
from fruit_perception.utils.image_io import read_rgb

CLASSES = CASHEW_CLASSES
# A fruit has a box for its nut, one for its apple, or one around both. Foliage has a row without a box.
BOXES_PATH = Path(__file__).parent / "ccmt_boxes.csv"


def generate_images(data_directory: Path, temporary_directory: Path) -> Iterator[LabeledImage]:
    """Yield the CCMT images with SAM's contours, then simulator frames, which are written to `temporary_directory`."""
    masker = BoxMasker(512)
    all_rows = csv.DictReader(BOXES_PATH.read_text().splitlines())
    for (relative_path, split), image_rows in groupby(all_rows, lambda row: (row["image"], row["split"])):
        path = data_directory / "cashew/ccmt" / relative_path
        rgb = read_rgb(path)
        box_rows = [row for row in image_rows if row["fruit"]]
        labels = tuple(_segment_boxes(rgb, box_rows, masker)) if box_rows else ()
        yield LabeledImage(f"{path.parent.name}/{path.stem}", path, (rgb.shape[1], rgb.shape[0]), labels, split)
    yield from generate_simulated_images("cashew", CLASSES, 16, temporary_directory)


def _segment_boxes(rgb: np.ndarray, rows: list[dict[str, str]], masker: BoxMasker) -> Iterator[Annotation]:
    """Yield each fruit's contour, from the union of its boxes' masks, or an ignored region if there is none."""
    image_size = rgb.shape[1::-1]
    boxes = np.array([[row[key] for key in ("x1", "y1", "x2", "y2")] for row in rows], float)
    masks, _ = masker(rgb, boxes)
    for fruit_id, class_name in dict.fromkeys((row["fruit"], row["class"]) for row in rows):
        is_part = np.array([row["fruit"] == fruit_id for row in rows])
        contour = None if class_name == IGNORE_CLASS else trace_polygon(Mask.from_image(masks[is_part].any(axis=0)))
        if contour is None:
            corners = np.array([boxes[is_part, :2].min(axis=0), boxes[is_part, 2:].max(axis=0)])
            yield Annotation.from_points(IGNORE_CLASS, corners, image_size)
        else:
            yield Annotation.from_points(class_name, contour, image_size)
