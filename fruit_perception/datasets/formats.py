"""Format detection and reading of datasets."""

import logging
import os
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

from fruit_perception.datasets import coco, labelme, yolo
from fruit_perception.datasets.json_files import ImageIndex, LabelFile, get_export_directory
from fruit_perception.datasets.labels import Dataset, ErrorCollector, LabeledImage
from fruit_perception.datasets.yolo_index import YoloIndex, find_index, read_index, read_nested_index
from fruit_perception.errors import InputError
from fruit_perception.utils.image_io import IMAGE_SUFFIXES, list_files

log = logging.getLogger(__name__)


def read_dataset(source: str | Path) -> Dataset:
    """Read a YOLO index file, a COCO file, or a directory in YOLO, COCO or Labelme format."""
    path = Path(source).expanduser().absolute()
    if not path.exists():
        raise InputError(f"{path} does not exist")
    if path.is_dir():
        dataset = _read_directory(path)
    elif path.suffix.lower() == ".json":
        dataset = Dataset.from_images(_read_json(path))
    elif path.suffix.lower() in (".xml", ".zip"):
        raise InputError(_describe_missing_labels(path))
    else:
        dataset = yolo.read_dataset(read_index(path))
    if not dataset.images:
        raise InputError(_describe_missing_labels(path))
    return _make_names_unique(dataset)


def read_labels(path: Path) -> Dataset:
    """Read a dataset's labels, for frames from another source. Only Labelme files need their images to exist."""
    if path.is_file():
        directory = path.parent
        index = None if path.suffix.lower() == ".json" else read_index(path)
    else:
        directory = path
        parents = path.absolute().parents[:2] if "labels" in path.absolute().parts[-2:] else []
        index = _read_yolo_index([path, *parents])
    if index:
        dataset = yolo.read_without_images(index, directory)
    else:
        dataset = Dataset.from_images(_read_json(path, find_images=False))
        nested_index = read_nested_index(path) if not dataset.images and path.is_dir() else None
        if nested_index:
            dataset = yolo.read_without_images(nested_index, directory)
    if not dataset.images:
        raise InputError(_describe_missing_labels(path))
    return dataset


def _read_directory(directory: Path) -> Dataset:
    index = _read_yolo_index([directory])
    if index:
        return yolo.read_dataset(index)
    images = _read_json(directory)
    if not images and (index := read_nested_index(directory)):
        return yolo.read_dataset(index)
    return Dataset.from_images(images)


def _read_yolo_index(directories: list[Path]) -> YoloIndex | None:
    """Read the first index in `directories`, unless the labels in the first directory are JSON files.

    X-AnyLabeling keeps a classes.txt beside its JSON files.
    """
    index_path = next(filter(None, map(find_index, directories)), None)
    if index_path is None:
        return None
    index = read_index(index_path)
    directory = directories[0]
    json_path = _find_json_label_file(directory)
    if json_path:
        lists_other_directory = index.entries and not list_files(directory, IMAGE_SUFFIXES, recursive=True)
        if not lists_other_directory and not any(yolo.find_label_files(directory)):
            return None
        log.warning("%s has YOLO labels, so JSON labels such as %s are skipped", directory, json_path)
    return index


def _find_json_label_file(directory: Path) -> Path | None:
    errors = ErrorCollector()  # an unreadable file is reported if the JSON files are read
    for path in list_files(directory, {".json"}, recursive=True):
        with errors.collect_errors(path):
            file = LabelFile(path, errors)
            if file.is_labelme or file.is_coco:
                return path
    return None


def _read_json(path: Path, find_images: bool = True) -> list[LabeledImage]:
    root = path if path.is_dir() else path.parent
    errors = ErrorCollector()
    needs_image_paths = find_images or path.is_dir()
    image_paths = list_files(get_export_directory(root), IMAGE_SUFFIXES, recursive=True) if needs_image_paths else []
    image_index = ImageIndex(image_paths)
    files = []
    for json_path in list_files(root, {".json"}, recursive=True) if path.is_dir() else [path]:
        with errors.collect_errors(json_path):
            files.append(LabelFile(json_path, errors))
    images = []
    for file in files:
        if file.is_labelme:
            images += labelme.read_images(file, root, image_index)
        elif not file.is_coco:
            file.add_warning("a JSON file that is in neither COCO's nor Labelme's format is skipped")
        elif path.is_dir() and coco.has_instances_file(file.path):
            file.add_warning("a COCO file for another task is skipped, because its subset has an instances file")
        else:
            images += coco.read_images(file, image_index if find_images else None)
    errors.raise_if_any()
    if images and find_images and path.is_dir():
        unlabeled_paths = set(map(Path.resolve, image_paths)) - {image.path.resolve() for image in images}
        if unlabeled_paths:
            log.warning(
                "%d images have no labels and are skipped, such as %s", len(unlabeled_paths), min(unlabeled_paths)
            )
    return images


def _make_names_unique(dataset: Dataset) -> Dataset:
    """Rename images that share a name in one split after their paths, since cameras and videos reuse file names."""
    groups = defaultdict(list)
    for image in dataset.images:
        groups[image.split, image.name].append(image)
    names = {}
    for (split, name), images in groups.items():
        if len(images) == 1:
            continue
        if len({image.path for image in images}) < len(images):
            raise InputError(f"{images[0].path} is labeled several times in the {split} split: keep one label file")
        common_directory = os.path.commonpath([image.path.parent for image in images])
        stems = {image.path.with_suffix("") for image in images}
        for image in images:
            relative_path = image.path.relative_to(common_directory)
            file_name = name if len(stems) == len(images) else name + image.path.suffix
            names[image] = (relative_path.parent / file_name).as_posix().replace("../", "")  # names are output paths
    return replace(dataset, images=tuple(replace(image, name=names.get(image, image.name)) for image in dataset.images))


def _describe_missing_labels(path: Path) -> str:
    if path.suffix.lower() == ".zip":
        return f"{path} is an archive: extract it first"
    label_path = next(yolo.find_label_files(path), None)
    if label_path:
        return (
            f"{path} has YOLO label files such as {label_path}, but no data.yaml or classes.txt that matches them "
            "to images and names their classes: add a classes.txt with one class name per line"
        )
    if path.suffix.lower() == ".xml" or list_files(path, {".xml"}, recursive=True):
        return f"{path} has XML labels (Pascal VOC or CVAT), which are not supported: export them as COCO or YOLO"
    return f"{path} has no labels in COCO's or Labelme's format, nor YOLO's with data.yaml or classes.txt"
