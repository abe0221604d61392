"""Parsing, error locations and image lookup for the COCO and Labelme formats."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path, PureWindowsPath
from typing import Any

from fruit_perception.datasets.labels import ErrorCollector
from fruit_perception.datasets.paths import find_split_word
from fruit_perception.errors import InputError
from fruit_perception.utils.image_io import read_image_size

LABEL_DIRECTORY_NAMES = ("annotations", "labels", "json", "jsons")


class LabelFile:
    """A parsed JSON label file, which reports errors with their line numbers."""

    def __init__(self, path: Path, errors: ErrorCollector) -> None:
        self.path = path
        self._errors = errors
        try:
            document = json.loads(path.read_bytes())
        except (ValueError, RecursionError) as error:
            raise InputError(f"cannot read {path}: {error}") from error
        self.document: dict[str, Any] = document if isinstance(document, dict) else {}

    @property
    def is_labelme(self) -> bool:
        return isinstance(self.document.get("shapes"), list)

    @property
    def is_coco(self) -> bool:
        return all(isinstance(self.document.get(key), list) for key in ("images", "annotations"))

    def add_warning(self, message: str) -> None:
        self._errors.add_warning(self.path, message)

    @contextmanager
    def collect_entry_errors(self, key: str, index: int) -> Iterator[None]:
        """Record an error in entry `index` of a list, with its line number. Every entry must contain `key`."""
        try:
            yield
        except (ValueError, OSError, TypeError, LookupError, AttributeError, OverflowError) as error:
            key_offsets = [match.start() for match in re.finditer(rf'"{key}"\s*:'.encode(), self._content)]
            location = f"entry {index + 1}"
            if index < len(key_offsets):
                line_number = self._content.count(b"\n", 0, key_offsets[index]) + 1
                location = f"line {line_number}, {location}"
            self._errors.add_error(f"{self.path}, {location}", error)

    @cached_property
    def _content(self) -> bytes:
        return self.path.read_bytes()


class ImageIndex:
    """A dataset's image files, for label files that do not give an image's current path."""

    def __init__(self, paths: list[Path]) -> None:
        self._paths_by_name = defaultdict(list)
        for path in paths:
            self._paths_by_name[path.name].append(path)

    def find_image(self, exported_path: PureWindowsPath, label_path: Path) -> Path:
        """Return the image that `label_path` calls `exported_path`. Raises ValueError if none or several match."""
        relative_path = label_path.parent / exported_path.as_posix()
        if relative_path.is_file():
            return relative_path
        candidates = self._paths_by_name[exported_path.name]
        if not candidates:
            raise ValueError(f"its image {exported_path.as_posix()} does not exist")
        export_directory = get_export_directory(label_path.parent)
        subset = label_path.stem.partition("_")[2]  # CVAT writes instances_SUBSET.json and images/SUBSET
        subset_parts = (subset, *exported_path.parts)
        split = find_split_word(label_path.stem, label_path.parent.name) or "train"
        for is_preferred in (
            lambda path: path.is_relative_to(export_directory),
            lambda path: path.parts[-len(subset_parts) :] == subset_parts,
            lambda path: path.parent.name == exported_path.parent.name,
            lambda path: path.parent.name == label_path.parent.name,
            lambda path: find_split_word(path.parent.name) == split,
        ):
            candidates = list(filter(is_preferred, candidates)) or candidates
        if len(candidates) > 1:
            raise ValueError(f"its image {exported_path.as_posix()} may be {candidates[0]} or {candidates[1]}")
        return candidates[0]


def get_export_directory(label_directory: Path) -> Path:
    """Return the directory that contains both the label files and their images."""
    return label_directory.parent if label_directory.name.lower() in LABEL_DIRECTORY_NAMES else label_directory


def read_checked_size(image_path: Path, width: int | None, height: int | None) -> tuple[int, int]:
    """Return the image's (width, height). Raises ValueError if the label file states another size."""
    size = read_image_size(image_path)
    if width and height and int(width) > 0 and (int(width), int(height)) != size:
        cause = "its EXIF rotation was ignored" if (height, width) == size else "it was resized"
        raise ValueError(
            f"the labels are for {width}x{height} pixels, but {image_path} has {size[0]}x{size[1]}: {cause}"
        )
    return size
