"""The file that names a YOLO dataset's classes and images: data.yaml, Darknet's obj.data, or a list of classes."""

import logging
import math
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath
from typing import Any

from fruit_perception.datasets.labels import SPLITS, parse_class_name
from fruit_perception.datasets.paths import SPLIT_BY_WORD, find_split_word, resolve_exported_path
from fruit_perception.errors import InputError
from fruit_perception.utils.config_files import read_config_file, read_lines
from fruit_perception.utils.image_io import IMAGE_SUFFIXES, list_files

log = logging.getLogger(__name__)

YAML_SUFFIXES = {".yaml", ".yml"}
CLASS_FILE_SUFFIXES = {".txt", ".names", ".labels"}
CLASS_FILE_NAMES = ("classes.txt", "predefined_classes.txt", "labelmap.txt")


@dataclass(frozen=True)
class YoloIndex:
    path: Path
    root: Path
    classes: dict[int, str]
    # (split, path of a directory, an image or a list of images) as exported. Empty for all images under `root`.
    entries: tuple[tuple[str, str], ...] = ()
    base_directories: tuple[Path, ...] = ()  # that `entries` may be relative to
    keypoint_value_count: int = 0  # after the box in each line, from kpt_shape


def is_class_file(path: Path) -> bool:
    return path.name.lower() in CLASS_FILE_NAMES or path.suffix.lower() in (".names", ".labels")


def is_image_list(path: Path) -> bool:
    """Return whether the text file starts with an image path."""
    return Path(read_first_line(path)).suffix.lower() in IMAGE_SUFFIXES


def read_first_line(path: Path) -> str:
    """Return the first line that is not blank, from a file that may be in any encoding."""
    return path.read_text("utf-8-sig", "replace").strip().partition("\n")[0].strip()


def find_class_files(directory: Path, recursive: bool = False) -> list[Path]:
    """Return the class files, with any classes.txt first."""
    paths = filter(is_class_file, list_files(directory, CLASS_FILE_SUFFIXES, recursive))
    return sorted(paths, key=lambda path: path.name != "classes.txt")


def find_index(directory: Path) -> Path | None:
    """Return the directory's YAML file, else its Darknet .data file, else its class file."""
    if (directory / "data.yaml").is_file():
        return directory / "data.yaml"
    yaml_paths = [path for path in list_files(directory, YAML_SUFFIXES) if _is_dataset_document(read_config_file(path))]
    darknet_paths = [path for path in list_files(directory, {".data"}) if "names" in _read_darknet_options(path)]
    class_paths = find_class_files(directory) or find_class_files(directory / "labels")
    if directory / "classes.txt" in class_paths:
        darknet_paths = [path for path in darknet_paths if path.name == "obj.data"]
        class_paths = [directory / "classes.txt"]
    candidates = yaml_paths or darknet_paths or class_paths
    if len(candidates) > 1:
        raise InputError(f"{directory} contains {candidates[0].name} and {candidates[1].name}: pass the one to use")
    return next(iter(candidates), None)


def read_nested_index(directory: Path) -> YoloIndex | None:
    """Read the index in a subdirectory, as in an extracted archive or Roboflow's train/_darknet.labels."""
    paths = list_files(directory, YAML_SUFFIXES | {".data"}, recursive=True)
    paths = [path for path in paths if path.name in ("data.yaml", "dataset.yaml", "obj.data")]
    if len(paths) > 1:
        raise InputError(f"{directory} contains {paths[0]} and {paths[1]}: pass one, or merge with `dataset import`")
    if paths:
        return read_index(paths[0])
    class_paths = find_class_files(directory, recursive=True)
    return YoloIndex(class_paths[0], directory, read_class_file(class_paths[0])) if class_paths else None


def read_index(path: Path) -> YoloIndex:
    """Read a data.yaml, a Darknet .data file or a class file. Raises InputError if it names no classes."""
    if path.suffix.lower() in CLASS_FILE_SUFFIXES:
        root = path.parent.parent if path.parent.name == "labels" else path.parent
        return YoloIndex(path, root, read_class_file(path))
    if path.suffix.lower() == ".data":
        options = _read_darknet_options(path)
        directories = (path.parent, path.parent.parent)
        class_path = resolve_exported_path(options.get("names", "obj.names"), directories)
        if class_path is None:
            raise InputError(f"{path}: the class file names = {options.get('names')} does not exist")
        return YoloIndex(path, path.parent, read_class_file(class_path), _get_entries(options, path), directories)
    document = read_config_file(path)
    exported_root = str(document.get("path") or "")
    root = resolve_exported_path(exported_root, [path.parent]) or path.parent
    return YoloIndex(
        path,
        root,
        _parse_classes(_get_names(document, path), path),
        _get_entries(document, path),
        (root, path.parent),
        _get_keypoint_value_count(document, path),
    )


def read_class_file(path: Path) -> dict[int, str]:
    """Return the class names by line index."""
    return _parse_classes({index: line for index, line in enumerate(read_lines(path)) if line.strip()}, path)


def _is_dataset_document(document: dict[str, Any]) -> bool:
    return "names" in document or {"nc", "train"} <= document.keys()


def _read_darknet_options(path: Path) -> dict[str, str]:
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        assignments = [line.partition("=") for line in file if "=" in line]
    return {key.strip(): value.strip() for key, _, value in assignments if not key.lstrip().startswith(("#", ";"))}


def _get_entries(document: dict[str, Any], path: Path) -> tuple[tuple[str, str], ...]:
    entries = []
    for key, value in document.items():
        split = SPLIT_BY_WORD.get(str(key).lower())
        if split is None and isinstance(value, str) and PureWindowsPath(value).name == f"{key}.txt":
            split = find_split_word(str(key)) or "train"  # CVAT's subsets have any name
            log.warning("%s: subset '%s' is read as the %s split", path, key, split)
        if split and value:
            entries += [(split, str(entry)) for entry in (value if isinstance(value, list) else [value])]
    return _sort_by_split(entries)


def _sort_by_split(entries: list[tuple[str, str]]) -> tuple[tuple[str, str], ...]:
    return tuple(sorted(entries, key=lambda entry: SPLITS.index(entry[0])))


def _get_names(document: dict[str, Any], path: Path) -> Any:
    if document.get("names") is None and str(document.get("nc")).isdecimal():
        log.warning("%s has `nc` but no `names`, so the classes are named class_0, class_1 and so on", path)
        return [f"class_{index}" for index in range(int(document["nc"]))]
    return document.get("names")


def _parse_classes(names: Any, path: Path) -> dict[int, str]:
    if not isinstance(names, list | dict):
        raise InputError(f"{path}: 'names' must be a list of classes or map indices to classes, not {names!r}")
    pairs = enumerate(names) if isinstance(names, list) else names.items()
    try:
        return dict(sorted((int(index), parse_class_name(name)) for index, name in pairs))
    except ValueError as error:
        raise InputError(f"{path}: {error}") from error


def _get_keypoint_value_count(document: dict[str, Any], path: Path) -> int:
    shape = document.get("kpt_shape") or [0, 0]
    if not isinstance(shape, list) or len(shape) != 2 or not all(isinstance(length, int) for length in shape):
        raise InputError(f"{path}: kpt_shape must be [keypoint count, 2 or 3], not {shape!r}")
    return math.prod(shape)
