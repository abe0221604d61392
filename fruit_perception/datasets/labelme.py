"""The format of Labelme and X-AnyLabeling: a JSON file for each image."""

import base64
import hashlib
import json
import shutil
from collections import defaultdict
from pathlib import Path, PureWindowsPath
from typing import Any

import cv2
import numpy as np

from fruit_perception.datasets.json_files import LABEL_DIRECTORY_NAMES, ImageIndex, LabelFile, read_checked_size
from fruit_perception.datasets.labels import (
    IGNORE_CLASS,
    Annotation,
    Dataset,
    DegenerateShapeError,
    LabeledImage,
    parse_class_name,
)
from fruit_perception.datasets.paths import get_directory_split, normalize_path
from fruit_perception.datasets.polygons import (
    compute_enclosing_box,
    join_polygons,
    make_ellipse_polygon,
    trace_pixel_edges,
)
from fruit_perception.detection import Mask
from fruit_perception.utils.cache import get_cache_directory
from fruit_perception.utils.filesystem import create_directory_atomically
from fruit_perception.utils.image_io import IMAGE_SUFFIXES, decode_image
from fruit_perception.utils.limits import MAX_IMAGE_PIXELS

ROTATED_BOX_TYPES = ("oriented_rectangle", "rotation", "cuboid")
POLYGON_TYPES = ("polygon", "quadrilateral")
AREA_TYPES = (*POLYGON_TYPES, *ROTATED_BOX_TYPES, "rectangle", "circle", "mask")
NON_AREA_TYPES = ("point", "points", "line", "linestrip")


def read_images(file: LabelFile, root: Path, image_index: ImageIndex) -> list[LabeledImage]:
    """Return the file's image, or nothing after an error. A directory directly under `root` may name the split."""
    with file.collect_entry_errors("imagePath", 0):
        path = _find_image(file, image_index)
        size = read_checked_size(path, file.document.get("imageWidth"), file.document.get("imageHeight"))
        directories = file.path.parent.relative_to(root).parts
        split_depth = 2 if directories and directories[0].lower() in LABEL_DIRECTORY_NAMES else 1
        split = get_directory_split(directories[:split_depth])
        if split:
            directories = directories[split_depth:]
        name = "/".join([*directories, file.path.stem])
        return [LabeledImage(name, path, size, _read_labels(file, size), split or "train")]
    return []


def _find_image(file: LabelFile, image_index: ImageIndex) -> Path:
    """Search beside the file, at its imagePath, in its imageData, and then in the rest of the dataset."""
    exported_path = PureWindowsPath(file.document.get("imagePath") or file.path.with_suffix(".jpg").name)
    sibling_paths = (file.path.with_suffix(suffix) for suffix in (exported_path.suffix, *sorted(IMAGE_SUFFIXES)))
    for path in (*sibling_paths, file.path.parent / exported_path.as_posix(), file.path.parent / exported_path.name):
        if path.is_file():
            return normalize_path(path)
    if not file.document.get("imageData"):
        return image_index.find_image(exported_path, file.path)
    content = base64.b64decode(file.document["imageData"])
    path = get_cache_directory() / f"image-{hashlib.sha256(content).hexdigest()[:24]}{exported_path.suffix}"
    path.write_bytes(content)
    return path


def _read_labels(file: LabelFile, size: tuple[int, int]) -> tuple[Annotation, ...]:
    """Return the file's annotations. Shapes with the same label and group_id are the parts of one fruit."""
    groups = defaultdict(list)
    for index, shape in enumerate(file.document["shapes"]):
        with file.collect_entry_errors("label", index):
            shape_type = shape.get("shape_type") or "polygon"
            if shape_type in NON_AREA_TYPES:
                file.add_warning(f"a shape of type {shape_type} encloses no area, and is skipped")
                continue
            if shape_type not in AREA_TYPES:
                raise ValueError(f"shape_type '{shape_type}' is not one of {', '.join(AREA_TYPES + NON_AREA_TYPES)}")
            name = parse_class_name(shape["label"])
            if name == "_background_":
                file.add_warning("a shape with the label _background_ is skipped")
                continue
            if shape_type in ROTATED_BOX_TYPES:
                file.add_warning(f"a shape of type {shape_type} is read as the upright box that encloses it")
            if shape.get("difficult"):
                file.add_warning("the flag `difficult` has no effect: use the class ignore to exclude a region")
            part = Annotation.from_points(
                IGNORE_CLASS if name == "__ignore__" else name, _read_points(shape, shape_type, size), size
            )
            group = index if shape.get("group_id") is None else f"group {shape['group_id']}"
            groups[part.name, group].append(part)
    return tuple(_merge_parts(parts, size, file) for parts in groups.values())


def _merge_parts(parts: list[Annotation], size: tuple[int, int], file: LabelFile) -> Annotation:
    if len(parts) == 1:
        return parts[0]
    file.add_warning("shapes with the same label and group_id are read as one fruit")
    # A rectangle around the group's polygons is their bounding box, and no part of the mask.
    centers = [part.contour.mean(axis=0) for part in parts if part.contour is not None]
    polygons = [
        part.polygon
        for part in parts
        if part.contour is not None or not any(_contains_point(part.xyxy, center) for center in centers)
    ]
    return Annotation.from_points(parts[0].name, join_polygons(polygons), size)


def _contains_point(xyxy: np.ndarray, point: np.ndarray) -> bool:
    return bool((xyxy[:2] <= point).all() and (point <= xyxy[2:]).all())


def _read_points(shape: dict[str, Any], shape_type: str, size: tuple[int, int]) -> np.ndarray:
    """Return (2, 2) box corners or an (N, 2) polygon, in pixels, for a shape of one of the AREA_TYPES."""
    points = np.array(shape["points"], float).reshape(-1, 2)
    if len(points) < (3 if shape_type in POLYGON_TYPES else 2):
        raise DegenerateShapeError
    if shape_type in POLYGON_TYPES:
        return points
    if shape_type in ROTATED_BOX_TYPES:
        return compute_enclosing_box(points, size)
    if shape_type == "rectangle":
        return np.array([points.min(axis=0), points.max(axis=0)])
    if shape_type == "circle":
        radius = np.linalg.norm(points[1] - points[0])
        return make_ellipse_polygon(np.r_[points[0] - radius, points[0] + radius]).clip(0, size)
    pixels = decode_image(base64.b64decode(shape["mask"]), cv2.IMREAD_GRAYSCALE, "a mask", MAX_IMAGE_PIXELS)
    if pixels is None:
        raise ValueError("the mask is not an image that can be decoded")
    x, y = points[0].round().astype(int)
    contour = trace_pixel_edges(Mask(x, y, pixels > 0))
    if contour is None:
        raise DegenerateShapeError
    return contour


def write_dataset(dataset: Dataset, output_directory: Path) -> None:
    """Write the images and their JSON files, with a subdirectory for each split unless there is only train.

    labels.txt lists the classes for `labelme --labels`.
    """
    has_split_directories = dataset.splits != ["train"]
    with create_directory_atomically(output_directory) as temporary_directory:
        for image in dataset.images:
            directory = temporary_directory / image.split if has_split_directories else temporary_directory
            stem = directory / image.name
            stem.parent.mkdir(parents=True, exist_ok=True)
            image_path = shutil.copyfile(image.path, Path(f"{stem}{image.path.suffix}"))
            width, height = image.size
            document: dict[str, Any] = {
                "version": "5.5.0",
                "flags": {},
                "shapes": [_create_shape(label) for label in image.labels],
                "imagePath": image_path.name,
                "imageData": None,
                "imageHeight": height,
                "imageWidth": width,
            }
            with open(f"{stem}.json", "x") as file:
                json.dump(document, file, indent=1)
        class_lines = "".join(f"{name}\n" for name in (*dataset.classes, IGNORE_CLASS))
        (temporary_directory / "labels.txt").write_text(class_lines, "utf-8")


def _create_shape(label: Annotation) -> dict[str, Any]:
    if label.contour is None:
        shape_type = "rectangle"
        points = label.xyxy.reshape(2, 2)
    else:
        shape_type = "polygon"
        points = label.contour
    coordinates = points.astype(float).round(2).tolist()
    return {"label": label.name, "points": coordinates, "group_id": None, "shape_type": shape_type, "flags": {}}
