"""YOLO label files: finding an image's file, and parsing its lines."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

import numpy as np

from fruit_perception.datasets.labels import Annotation, ErrorCollector
from fruit_perception.datasets.yolo_index import YoloIndex, find_class_files, read_class_file
from fruit_perception.utils.config_files import read_lines
from fruit_perception.utils.image_io import list_files

BOX_VALUE_COUNT = 5  # class, center x, center y, width, height
LABEL_DIRECTORY_NAMES = ("labels", "label", "annotations")


class LabelFileFinder:
    """Finds label files beside their images, by Ultralytics' rule, or else in the nearest label directory."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._list_label_files = cache(self._list_label_files_uncached)
        self._list_label_directories = cache(_list_label_directories)
        self.searched_directories: set[Path] = set()

    def find_label_file(self, image_path: Path) -> Path | None:
        return self._list_label_files(image_path.parent).get(image_path.stem)

    def _list_label_files_uncached(self, image_directory: Path) -> dict[str, Path]:
        paths = {}
        for directory in (self._find_label_directory(image_directory), image_directory):
            if directory:
                self.searched_directories.add(directory)
                paths.update({path.stem: path for path in list_files(directory, {".txt"})})
        return paths

    def _find_label_directory(self, image_directory: Path) -> Path | None:
        candidates = []
        for ancestor in (image_directory, *image_directory.parents):
            if ancestor.name == "images":
                candidates.append(ancestor.with_name("labels") / image_directory.relative_to(ancestor))
                break
        for ancestor in (image_directory, *image_directory.parents):
            if ancestor.is_relative_to(self._root) or (ancestor == image_directory.parent != self._root.parent):
                parts = image_directory.relative_to(ancestor).parts
                for directory in self._list_label_directories(ancestor):
                    # It mirrors the image directory's path, or replaces its first component.
                    candidates += [directory.joinpath(*parts), directory.joinpath(*parts[1:])]
        return next((directory for directory in candidates if list_files(directory, {".txt"})), None)


def _list_label_directories(directory: Path) -> list[Path]:
    paths = [path for path in directory.glob("*") if path.name.lower() in LABEL_DIRECTORY_NAMES]
    return sorted(paths, key=lambda path: LABEL_DIRECTORY_NAMES.index(path.name.lower()))


class LabelParser:
    """Parses the label files of one dataset."""

    def __init__(self, index: YoloIndex, paths: Iterable[Path], errors: ErrorCollector) -> None:
        self._index = index
        self._errors = errors
        self.get_classes = cache(self._read_classes)
        self._rows: dict[Path, list[list[str]]] = {}
        for path in paths:
            with errors.collect_errors(path):
                self._rows[path] = [line.split() for line in read_lines(path)]
        all_rows = [row for rows in self._rows.values() for row in rows if row]
        self._keypoint_value_count = index.keypoint_value_count or _infer_keypoint_value_count(all_rows)
        # CVAT's track formats append an integer to each box or polygon.
        self._has_track_ids = all(row[-1].isdecimal() for row in all_rows if len(row) % 2 == 0)

    def parse_labels(self, path: Path, size: tuple[int, int]) -> tuple[Annotation, ...]:
        """Return the file's labels, in pixels of an image whose (width, height) is `size`."""
        labels: dict[tuple[str, ...], Annotation] = {}
        classes = self.get_classes(path.parent)
        for line_number, row in enumerate(self._rows.get(path, []), 1):
            location = f"{path}, line {line_number}"
            if tuple(row) in labels:
                self._errors.add_warning(location, "a duplicate line is skipped")
            elif row:
                with self._errors.collect_errors(location):
                    values = np.array(self._remove_extra_values(row, location), float)
                    labels[tuple(row)] = _create_label(values, size, classes)
        return tuple(labels.values())

    def _read_classes(self, directory: Path) -> dict[int, str]:
        """labelImg and Roboflow write a class file into each directory, and the order of classes can differ."""
        has_own_classes = not self._index.entries and directory != self._index.path.parent
        class_paths = find_class_files(directory) if has_own_classes else []
        return read_class_file(class_paths[0]) if class_paths else self._index.classes

    def _remove_extra_values(self, row: list[str], location: str) -> list[str]:
        if len(row) <= BOX_VALUE_COUNT:
            return row
        extra_count = len(row) - BOX_VALUE_COUNT
        if self._keypoint_value_count:
            has_track_id = extra_count == self._keypoint_value_count + 1 and row[-1].isdecimal()
            if extra_count == self._keypoint_value_count or has_track_id:
                self._errors.add_warning(location, "keypoints (kpt_shape) are skipped, and the box is read")
                return row[:BOX_VALUE_COUNT]
            self._errors.add_warning(location, "a line that does not match kpt_shape is read as a polygon")
        elif len(row) % 2 == 0 and self._has_track_ids:
            self._errors.add_warning(location, "the last value is taken for a track id, and skipped")
            return row[:-1]
        return row


def _infer_keypoint_value_count(rows: list[list[str]]) -> int:
    """Return the number of values after the box if they are (x, y, visibility) triples in every row, else 0."""
    tails = [row[BOX_VALUE_COUNT:] for row in rows if len(row) > BOX_VALUE_COUNT]
    lengths = set(map(len, tails))
    if len(lengths) != 1 or len(tails[0]) % 3:
        return 0
    try:
        visibilities = np.array(tails, float)[:, 2::3]
    except ValueError:  # reported with its line number when that line is parsed
        return 0
    # A polygon that touches the image border also has coordinates of 0 and 1.
    may_be_polygons = len(tails[0]) % 2 == 0 and 2 not in visibilities and len(tails) < 3
    return len(tails[0]) if np.isin(visibilities, (0, 1, 2)).all() and not may_be_polygons else 0


def _create_label(values: np.ndarray, size: tuple[int, int], classes: dict[int, str]) -> Annotation:
    if len(values) < BOX_VALUE_COUNT or len(values) % 2 == 0:
        raise ValueError(
            f"it has {len(values)} values, and needs a class and then a box's 4 or a polygon's x y pairs: "
            "remove a confidence column, or declare keypoints with kpt_shape in data.yaml"
        )
    if values[0] not in classes:
        raise ValueError(f"class {values[0]:g} is not among the {len(classes)} names")
    points = values[1:].reshape(-1, 2)
    if not (np.abs(points - 0.5) < 1).all():
        raise ValueError("coordinates must be fractions of the image's size, from 0 to 1")
    if len(points) == 2:
        center, box_size = points
        if box_size.min() < 0:
            raise ValueError(f"the box has a negative size: {box_size[0]:g} x {box_size[1]:g}")
        points = np.array([center - box_size / 2, center + box_size / 2]).clip(0, 1)
    return Annotation.from_points(classes[int(values[0])], points * size, size)
