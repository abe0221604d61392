"""YOLO datasets: a text file of labels for each image, in Ultralytics' or Darknet's layout."""

import logging
import shutil
from collections.abc import Iterator
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

import numpy as np
import yaml

from fruit_perception.datasets.labels import (
    IGNORE_CLASS,
    SPLITS,
    UNIT_SIZE,
    Annotation,
    Dataset,
    ErrorCollector,
    LabeledImage,
)
from fruit_perception.datasets.paths import SPLIT_BY_WORD, get_directory_split, resolve_exported_path
from fruit_perception.datasets.yolo_index import YoloIndex, is_class_file, is_image_list, read_first_line
from fruit_perception.datasets.yolo_labels import LabelFileFinder, LabelParser
from fruit_perception.errors import InputError
from fruit_perception.utils.config_files import read_lines
from fruit_perception.utils.filesystem import create_directory_atomically
from fruit_perception.utils.image_io import IMAGE_SUFFIXES, list_files, list_images, read_image_size

log = logging.getLogger(__name__)


class _ImageEntry(NamedTuple):
    split: str
    name: str
    path: Path


def read_dataset(index: YoloIndex) -> Dataset:
    """Read the images that `index` lists. An image without a label file shows no fruit."""
    errors = ErrorCollector()
    entries: dict[Path, _ImageEntry] = {}
    for entry in _list_entries(index, errors) if index.entries else _list_directory_entries(index):
        first_entry = entries.setdefault(entry.path, entry)
        if first_entry.split != entry.split:
            message = f"an image in both {first_entry.split} and {entry.split} is used only for {first_entry.split}"
            errors.add_warning(entry.path, message)
    if not entries:
        errors.raise_if_any()
        raise InputError(f"the splits in {index.path} contain no images")
    finder = LabelFileFinder(index.root)
    label_paths = {path: label_path for path in entries if (label_path := finder.find_label_file(path))}
    _check_label_files(index, list(entries), label_paths, finder.searched_directories, errors)
    parser = LabelParser(index, label_paths.values(), errors)
    images = []
    for split, name, path in entries.values():
        with errors.collect_errors(path):
            size = read_image_size(path)
            labels = parser.parse_labels(label_paths[path], size) if path in label_paths else ()
            images.append(LabeledImage(name, path, size, labels, split))
    errors.raise_if_any()
    return Dataset.from_images(images, tuple(index.classes.values()))


def read_without_images(index: YoloIndex, directory: Path) -> Dataset:
    """Read each label file under `directory`, or under its labels/. An image in images/ without one shows no fruit."""
    errors = ErrorCollector()
    paths = [
        path
        for path in list_files(directory, {".txt"}, recursive=True)
        if not (is_class_file(path) or path.name.startswith("README") or is_image_list(path))
    ]
    paths = [path for path in paths if "labels" in path.relative_to(directory).parts] or paths
    parser = LabelParser(index, paths, errors)
    labels = {path: parser.parse_labels(path, UNIT_SIZE) for path in paths}
    finder = LabelFileFinder(directory)
    for image_path in list_files(directory / "images", IMAGE_SUFFIXES, recursive=True):
        label_path = finder.find_label_file(image_path)
        labels[image_path] = labels.pop(label_path, ()) if label_path else ()
    errors.raise_if_any()
    images = [LabeledImage(path.stem, path, UNIT_SIZE, image_labels) for path, image_labels in labels.items()]
    return Dataset.from_images(images, tuple(index.classes.values()))


def find_label_files(directory: Path) -> Iterator[Path]:
    """Yield the text files under `directory` that start with a class index and coordinates."""
    return filter(_has_labels, list_files(directory, {".txt"}, recursive=True))


def _has_labels(path: Path) -> bool:
    words = read_first_line(path).split()
    return len(words) > 1 and words[0][0].isdecimal() and not is_class_file(path) and not is_image_list(path)


def _list_entries(index: YoloIndex, errors: ErrorCollector) -> Iterator[_ImageEntry]:
    missing_entries = []
    for split, exported_path in index.entries:
        path = _resolve_entry(exported_path, index)
        if path is None:
            missing_entries.append((split, exported_path))
        elif path.is_dir():
            if list_files(path, IMAGE_SUFFIXES, recursive=True):
                yield from (_ImageEntry(split, *item) for item in list_images(path, recursive=True).items())
            else:
                errors.add_warning(path, f"a directory of the {split} split contains no images")
        elif path.suffix.lower() in IMAGE_SUFFIXES:
            yield _ImageEntry(split, path.stem, path)
        else:
            yield from _read_image_list(path, split, index, errors)
    for split, exported_path in missing_entries:
        message = f"{index.path}: '{split}' lists {exported_path}, which does not exist"
        if split == "train" or len(missing_entries) == len(index.entries):
            raise InputError(message)
        log.warning("%s, and is skipped", message)  # Roboflow lists all three splits, even empty ones


def _resolve_entry(exported_path: str, index: YoloIndex) -> Path | None:
    """Resolve a path of the index. A split directory may have another spelling, such as valid for val."""
    parts = PureWindowsPath(exported_path).parts
    spellings = [exported_path]
    for word, split in SPLIT_BY_WORD.items():
        renamed_parts = [word if SPLIT_BY_WORD.get(part.lower()) == split else part for part in parts]
        spellings.append(str(PureWindowsPath(*renamed_parts)))
    for spelling in spellings:
        path = resolve_exported_path(spelling, index.base_directories)
        if path:
            return path
    return None


def _read_image_list(list_path: Path, split: str, index: YoloIndex, errors: ErrorCollector) -> Iterator[_ImageEntry]:
    for line_number, line in enumerate(map(str.strip, read_lines(list_path)), 1):
        if not line:
            continue
        path = resolve_exported_path(line, (list_path.parent, *index.base_directories))
        if path is None:
            error = ValueError(f"the image {line} does not exist; export the dataset with its images")
            errors.add_error(f"{list_path}, line {line_number}", error)
        else:
            yield _ImageEntry(split, path.stem, path)


def _list_directory_entries(index: YoloIndex) -> list[_ImageEntry]:
    """List all images under the root. Lists such as train.txt or directory names give the splits, if one is train."""
    directory = index.root / "images" if (index.root / "images").is_dir() else index.root
    paths = list_images(directory, recursive=True)
    splits = {path: get_directory_split(path.parent.relative_to(directory).parts) for path in paths.values()}
    for split in reversed(SPLITS):  # train is last, and so takes precedence
        for list_path in list_files(index.root, {".txt"}):
            if SPLIT_BY_WORD.get(list_path.stem.lower()) == split and is_image_list(list_path):
                listed_paths = (resolve_exported_path(line.strip(), [index.root]) for line in read_lines(list_path))
                splits.update({path: split for path in listed_paths if path in splits})
    if "train" not in splits.values():
        splits.clear()
    return [_ImageEntry(splits.get(path) or "train", name, path) for name, path in paths.items()]


def _check_label_files(
    index: YoloIndex,
    image_paths: list[Path],
    label_paths: dict[Path, Path],
    searched_directories: set[Path],
    errors: ErrorCollector,
) -> None:
    """Report label files that belong to several images or to none, and directories that have no label file."""
    image_by_label_path: dict[Path, Path] = {}
    for image_path, label_path in label_paths.items():
        other_path = image_by_label_path.setdefault(label_path, image_path)
        if other_path.parent != image_path.parent:
            errors.add_error(label_path, ValueError(f"it matches {other_path} and {image_path}: move it beside one"))
    used_paths = set(map(Path.resolve, image_by_label_path))
    directories = {*searched_directories, index.root / "labels", *index.root.glob("*/labels")}
    if not index.entries or not label_paths:
        directories = {index.root}
    text_paths = {
        path.resolve() for directory in directories for path in list_files(directory, {".txt"}, recursive=True)
    }
    for path in filter(_has_labels, sorted(text_paths - used_paths)):
        errors.add_warning(path, "a label file matches no image of the dataset, and is skipped")
    labeled_directories = {path.parent for path in label_paths}
    for directory in sorted({path.parent for path in image_paths} - labeled_directories):
        errors.add_warning(directory, "no image in a directory has a .txt label file, so all are read as background")


def write_dataset(dataset: Dataset, output_directory: Path) -> None:
    """Write `dataset` in Ultralytics' layout: images/SPLIT, labels/SPLIT and data.yaml."""
    class_names = list(dataset.classes)
    if any(label.name == IGNORE_CLASS for image in dataset.images for label in image.labels):
        class_names.append(IGNORE_CLASS)
    with create_directory_atomically(output_directory) as temporary_directory:
        for image in dataset.images:
            image_path = temporary_directory / "images" / image.split / f"{image.name}{image.path.suffix}"
            image_path.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(image.path, image_path)
            label_path = temporary_directory / "labels" / image.split / f"{image.name}.txt"
            label_path.parent.mkdir(parents=True, exist_ok=True)
            with label_path.open("x") as file:
                for label in image.labels:
                    file.write(f"{class_names.index(label.name)} {_format_coordinates(label, image.size)}\n")
        index = {split: f"images/{split}" for split in dataset.splits} | {"names": dict(enumerate(class_names))}
        (temporary_directory / "data.yaml").write_text(yaml.safe_dump(index, sort_keys=False))


def _format_coordinates(label: Annotation, size: tuple[int, int]) -> str:
    """Return the normalized polygon, or the box's normalized center and size."""
    points = label.contour
    if points is None:
        corners = label.xyxy.reshape(2, 2)
        points = np.array([corners.mean(axis=0), corners[1] - corners[0]])
    return " ".join(f"{value:.6f}" for value in (points / size).ravel())
