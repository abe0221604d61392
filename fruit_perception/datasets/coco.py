"""COCO's format: one JSON file for a whole split."""

from collections import defaultdict
from dataclasses import replace
from pathlib import Path, PureWindowsPath
from typing import Any

import cv2
import numpy as np
from faster_coco_eval.core import mask as rle

from fruit_perception.datasets.json_files import ImageIndex, LabelFile, read_checked_size
from fruit_perception.datasets.labels import (
    IGNORE_CLASS,
    Annotation,
    DegenerateShapeError,
    LabeledImage,
    parse_class_name,
)
from fruit_perception.datasets.paths import find_split_word
from fruit_perception.datasets.polygons import compute_enclosing_box, join_polygons, trace_pixel_edges
from fruit_perception.detection import Mask

OTHER_TASK_PREFIXES = ("person_keypoints_", "captions_", "labels_", "image_info_", "stuff_", "panoptic_")
MIN_POLYGON_VALUE_COUNT = 6


def has_instances_file(path: Path) -> bool:
    """Return whether `path` is the file of another COCO task, and its subset also has an instances file."""
    return any(
        path.name.startswith(prefix) and path.with_name(f"instances_{path.name.removeprefix(prefix)}").is_file()
        for prefix in OTHER_TASK_PREFIXES
    )


def read_images(file: LabelFile, image_index: ImageIndex | None) -> list[LabeledImage]:
    """Read the file's images and labels. Without `image_index`, the image files need not exist."""
    class_names = {}
    for index, category in enumerate(file.document.get("categories", [])):
        with file.collect_entry_errors("name", index):
            class_names[str(category["id"])] = parse_class_name(category["name"])
    images = _read_image_entries(file, image_index)
    masks_are_instances = _are_crowd_masks_instances(file.document["annotations"])
    labels = defaultdict(list)
    for index, annotation in enumerate(file.document["annotations"]):
        with file.collect_entry_errors("image_id", index):
            image_id = str(annotation["image_id"])
            category_id = str(annotation["category_id"])
            if image_id not in images:
                raise ValueError(f"there is no image {image_id}")
            if category_id not in class_names:
                raise ValueError(f"there is no category {category_id}")
            image = images[image_id]
            if image is None:
                continue
            if any(annotation.get("keypoints") or []):
                file.add_warning("keypoints are skipped")
                if not annotation.get("bbox") and not annotation.get("segmentation"):
                    continue
            name = IGNORE_CLASS if _is_ignored(annotation, masks_are_instances, file) else class_names[category_id]
            labels[image_id].append(
                Annotation.from_points(name, _read_points(annotation, image.size, file), image.size)
            )
    return [replace(image, labels=tuple(labels[image_id])) for image_id, image in images.items() if image]


def _read_image_entries(file: LabelFile, image_index: ImageIndex | None) -> dict[str, LabeledImage | None]:
    """Return the images by id, with None for those whose entry has an error."""
    split = find_split_word(file.path.stem, file.path.parent.name) or "train"
    images: dict[str, LabeledImage | None] = {}
    for index, entry in enumerate(file.document["images"]):
        with file.collect_entry_errors("file_name", index):
            image_id = str(entry["id"])
            if image_id in images:
                raise ValueError(f"id {image_id} is used by two images")
            images[image_id] = None
            exported_path = PureWindowsPath(entry["file_name"])
            if image_index is None:
                path = Path(exported_path.name)
                size = (int(entry["width"]), int(entry["height"]))
            else:
                path = image_index.find_image(exported_path, file.path)
                size = read_checked_size(path, entry.get("width"), entry.get("height"))
            directories = [] if exported_path.anchor else [part for part in exported_path.parent.parts if part != ".."]
            images[image_id] = LabeledImage("/".join([*directories, exported_path.stem]), path, size, split=split)
    return images


def _are_crowd_masks_instances(annotations: list[Any]) -> bool:
    """Return whether iscrowd marks only the run-length encoding, as it does for every mask that CVAT exports.

    CVAT's annotations have `attributes`. A file that has nothing but crowds is taken to be converted from one.
    """
    annotations = [annotation for annotation in annotations if isinstance(annotation, dict)]
    if any("attributes" in annotation for annotation in annotations):
        return True
    return len(annotations) > 1 and all(annotation.get("iscrowd") in (1, "1") for annotation in annotations)


def _is_ignored(annotation: dict[str, Any], masks_are_instances: bool, file: LabelFile) -> bool:
    if annotation.get("ignore"):
        file.add_warning("the flag `ignore` has no effect: use the class ignore to exclude a region")
    if not int(annotation.get("iscrowd") or 0):
        return False
    if masks_are_instances and isinstance(annotation.get("segmentation"), dict):
        file.add_warning("a mask with iscrowd=1 is read as one fruit, since CVAT sets that flag on every mask")
        return False
    file.add_warning("an annotation with iscrowd=1 is read as the class ignore")
    return True


def _read_points(annotation: dict[str, Any], size: tuple[int, int], file: LabelFile) -> np.ndarray:
    """Return (2, 2) box corners or an (N, 2) polygon, in pixels."""
    segmentation = annotation.get("segmentation") or []
    if isinstance(segmentation, dict):
        return _trace_mask(segmentation, size)
    if segmentation and not isinstance(segmentation[0], list):
        segmentation = [segmentation]  # some converters omit the outer list
    parts = [part for part in segmentation if len(part) >= MIN_POLYGON_VALUE_COUNT]
    has_only_degenerate_parts = segmentation and not parts and not annotation.get("bbox")
    if has_only_degenerate_parts or any(len(part) % 2 for part in segmentation):
        raise ValueError("a polygon needs three x y pairs or more")
    if len(parts) < len(list(filter(None, segmentation))):
        file.add_warning("a polygon with under three points is skipped; the annotation's other polygons or box is read")
    if parts:
        return join_polygons([np.array(part, float).reshape(-1, 2) for part in parts])
    x, y, width, height = map(float, annotation["bbox"])
    if min(width, height) < 0:
        raise ValueError(f"bbox {annotation['bbox']} has a negative size")
    attributes = annotation.get("attributes")
    rotation_degrees = float(attributes.get("rotation") or 0) if isinstance(attributes, dict) else 0
    if rotation_degrees % 180:
        file.add_warning("a rotated box is read as the upright box that encloses it")
        corners = cv2.boxPoints(((x + width / 2, y + height / 2), (width, height), rotation_degrees))
        return compute_enclosing_box(corners, size)
    return np.array([[x, y], [x + width, y + height]])


def _trace_mask(encoding: dict[str, Any], size: tuple[int, int]) -> np.ndarray:
    """Return the (N, 2) contour of a run-length encoded mask, for an image whose (width, height) is `size`."""
    width, height = size
    if tuple(encoding["size"]) != (height, width):
        raise ValueError(f"the mask's size is {encoding['size']}, but the image's is [{height}, {width}]")
    if isinstance(encoding["counts"], list):
        if min(encoding["counts"]) < 0 or sum(encoding["counts"]) != width * height:
            raise ValueError(f"the mask's counts must be non-negative and sum to the image's {width * height} pixels")
        encoding = rle.frPyObjects(encoding, *encoding["size"])
    contour = trace_pixel_edges(Mask.from_image(rle.decode(encoding)))
    if contour is None:
        raise DegenerateShapeError
    return contour
