"""Matching of classes between datasets, and between a dataset and a model: by name, never by index."""

from dataclasses import replace
from pathlib import Path

from fruit_perception.crop import Crop
from fruit_perception.datasets.labels import IGNORE_CLASS, Dataset
from fruit_perception.errors import InputError


def match_classes(dataset_classes: tuple[str, ...], model_classes: tuple[str, ...], crop: Crop) -> dict[str, list[int]]:
    """Map each dataset class to the indices of the model classes that it covers, which may be none.

    The crop profile defines which maturity levels a coarser class covers. If there are such classes, a level that none
    covers belongs to the class of the previous level, as `turning` belongs to a three-class dataset's `green`.
    """
    matches = {name: [model_classes.index(name)] if name in model_classes else [] for name in dataset_classes}
    has_coarse_classes = any(name not in model_classes and crop.get_levels(name) for name in dataset_classes)
    if not has_coarse_classes:
        return matches
    covering_class = None
    for level in crop.maturity_levels:
        covering_class = next((name for name in dataset_classes if level in crop.get_levels(name)), covering_class)
        if covering_class and level in model_classes:
            level_index = model_classes.index(level)
            if level_index not in matches[covering_class]:
                matches[covering_class].append(level_index)
    return matches


def rename_classes(dataset: Dataset, new_names: dict[str, str]) -> Dataset:
    """Return `dataset` with classes renamed from each key to its value. Classes with the same new name are merged."""
    unknown_names = new_names.keys() - {*dataset.classes, IGNORE_CLASS}
    if unknown_names:
        raise InputError(f"cannot rename class '{min(unknown_names)}': the classes are {', '.join(dataset.classes)}")
    for old_name, new_name in new_names.items():
        if not new_name:
            raise InputError(
                f"the new name of class '{old_name}' is empty: "
                f"to exclude a class from training and scoring, rename it to {IGNORE_CLASS}"
            )
    images = []
    for image in dataset.images:
        labels = tuple(replace(label, name=new_names.get(label.name, label.name)) for label in image.labels)
        images.append(replace(image, labels=labels))
    return Dataset.from_images(images, tuple(new_names.get(name, name) for name in dataset.classes))


def merge_datasets(sources: list[tuple[Path, Dataset]]) -> Dataset:
    """Merge (path, dataset) pairs. Each source's images get a subdirectory, since cameras reuse file names."""
    if len(sources) == 1:
        [(_, dataset)] = sources
        return dataset
    images = []
    classes: list[str] = []
    for source_number, (path, dataset) in enumerate(sources, 1):
        directory = path.parent if path.is_file() else path
        images += [replace(image, name=f"{source_number}-{directory.name}/{image.name}") for image in dataset.images]
        classes += dataset.classes
    return Dataset.from_images(images, tuple(classes))
