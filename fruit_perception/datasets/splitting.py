"""Splitting of a dataset by groups of similar images, so that no fruit appears in two splits."""

import logging
import math
import re
from collections import Counter
from dataclasses import replace
from itertools import pairwise

import numpy as np
from natsort import natsorted

from fruit_perception.datasets.labels import Dataset, LabeledImage
from fruit_perception.datasets.near_duplicates import create_thumbnails, find_near_duplicates, group_pairs
from fruit_perception.errors import InputError

log = logging.getLogger(__name__)

MAX_SEQUENCE_FRACTION = 0.04  # of the dataset; a longer sequence is cut where it changes most
MAX_GROUP_FRACTION = 0.1  # of the dataset; adjacent file names do not grow a group past this
BURST_LENGTH = 4  # images; both limits allow this many, up to a quarter of a small dataset
MAX_NAME_PATTERN_COUNT = 20  # the most frequent file name patterns are stratified
DOMINANT_SCENE_WARNING = (
    "most images are similar to each other, so no split separates all similar pairs and scores will be optimistic: "
    "record another scene for testing"
)


def find_image_groups(images: tuple[LabeledImage, ...]) -> np.ndarray:
    """Return each image's group index. Near-duplicates share a group, and so do neighbors in a numbered sequence."""
    thumbnails = create_thumbnails(images)
    near_duplicates = find_near_duplicates(thumbnails)
    if near_duplicates.has_dominant_scene:
        log.warning(DOMINANT_SCENE_WARNING)
    groups = group_pairs(len(images), near_duplicates.pairs)
    burst_length = min(BURST_LENGTH, len(images) // 4)
    max_sequence_length = max(burst_length, MAX_SEQUENCE_FRACTION * len(images))
    max_group_size = max(burst_length, MAX_GROUP_FRACTION * len(images))
    for first, second in _find_sequence_pairs(images, thumbnails.pixels, max_sequence_length):
        if groups.subset_size(first) + groups.subset_size(second) <= max_group_size:
            groups.merge(first, second)
    _, group_indices = np.unique([groups[index] for index in range(len(images))], return_inverse=True)
    return group_indices


def _find_sequence_pairs(
    images: tuple[LabeledImage, ...], thumbnails: np.ndarray, max_length: float
) -> list[tuple[int, int]]:
    """Return the index pairs that are adjacent in sequences of at most `max_length` images, most similar first."""
    order = natsorted(range(len(images)), key=lambda index: images[index].name)
    changes = {}
    for first, second in pairwise(order):
        name_distance = _compute_name_distance(images[first].name, images[second].name)
        changes[first, second] = name_distance - np.vdot(thumbnails[first], thumbnails[second])
    pairs = []
    pending = [list(changes)]
    while pending:
        sequence = pending.pop()
        if not sequence:
            continue
        largest_change = max(sequence, key=changes.__getitem__)
        if math.isinf(changes[largest_change]) or len(sequence) + 1 > max_length:
            cut_index = sequence.index(largest_change)
            pending += [sequence[:cut_index], sequence[cut_index + 1 :]]
        else:
            pairs += sequence
    return sorted(pairs, key=changes.__getitem__)


def _compute_name_distance(first_name: str, second_name: str) -> float:
    """Return the log difference of the names' sequence numbers, or infinity if their patterns differ."""
    if _get_name_pattern(first_name) != _get_name_pattern(second_name):
        return math.inf
    return math.log1p(abs(_parse_sequence_number(second_name) - _parse_sequence_number(first_name)))


def _parse_sequence_number(name: str) -> int:
    return int("".join(re.findall(r"\d+", name)) or 0)


def _get_name_pattern(name: str) -> str:
    return re.sub(r"\d+", "", name)


def split_by_sequence(dataset: Dataset, val: float, test: float = 0, seed: int = 0) -> Dataset:
    """Assign whole image groups to splits, stratified by class and by file name pattern.

    `val` and `test` are the target fractions of the images, and train gets the rest.
    """
    if val + test >= 1:
        raise InputError(f"val ({val:g}) and test ({test:g}) must sum to less than 1, or no image is left for train")
    all_fractions = {"train": 1 - val - test, "val": val, "test": test}
    fractions = {split: fraction for split, fraction in all_fractions.items() if fraction}
    group_indices = find_image_groups(dataset.images)
    group_sizes = np.bincount(group_indices)
    if len(group_sizes) < len(fractions):
        raise InputError(
            f"the {len(dataset.images)} images form only {len(group_sizes)} groups of near-duplicates, "
            f"and {', '.join(fractions)} need one each: add images of other fruit"
        )
    split_by_group = _assign_groups(_compute_stratum_fractions(dataset, group_indices), fractions, seed)
    _fill_empty_splits(split_by_group, list(fractions), group_sizes)
    images = [
        replace(image, split=split_by_group[group_index])
        for image, group_index in zip(dataset.images, group_indices, strict=True)
    ]
    return replace(dataset, images=tuple(images))


def _compute_stratum_fractions(dataset: Dataset, group_indices: np.ndarray) -> np.ndarray:
    """Return (groups, strata): each group's fraction of the images of each class, each name pattern, and no fruit."""
    pattern_counts = Counter(_get_name_pattern(image.name) for image in dataset.images)
    patterns = [pattern for pattern, _ in pattern_counts.most_common(MAX_NAME_PATTERN_COUNT)]
    counts = np.zeros((group_indices.max() + 1, len(dataset.classes) + len(patterns) + 1))
    for image, group_index in zip(dataset.images, group_indices, strict=True):
        class_names = {label.name for label in image.fruit}
        has_class = [name in class_names for name in dataset.classes]
        has_pattern = [_get_name_pattern(image.name) == pattern for pattern in patterns]
        counts[group_index] += [*has_class, *has_pattern, not class_names]
    return counts / np.maximum(counts.sum(axis=0), 1)


def _assign_groups(stratum_fractions: np.ndarray, split_fractions: dict[str, float], seed: int) -> dict[int, str]:
    """Assign each group, in about decreasing order of weight, to the split that is least filled in its strata."""
    splits = list(split_fractions)
    target_fractions = np.array(list(split_fractions.values()))[:, None]
    group_count, stratum_count = stratum_fractions.shape
    assigned_fractions = np.zeros((len(splits), stratum_count))
    jitter = np.random.default_rng(seed).uniform(0.5, 1, group_count)
    split_by_group = {}
    for group_index in np.argsort(-stratum_fractions.max(axis=1) * jitter):
        group_fractions = stratum_fractions[group_index]
        fill_ratios = (assigned_fractions + group_fractions / 2) / target_fractions
        split_index = (fill_ratios @ group_fractions).argmin()
        assigned_fractions[split_index] += group_fractions
        split_by_group[group_index] = splits[split_index]
    return split_by_group


def _fill_empty_splits(split_by_group: dict[int, str], splits: list[str], group_sizes: np.ndarray) -> None:
    """Give each empty split the smallest group of the split that has the most groups."""
    for split in splits:
        group_counts = Counter(split_by_group.values())
        if split not in group_counts:
            source_split = max(group_counts, key=group_counts.__getitem__)
            group_indices = [index for index, assigned in split_by_group.items() if assigned == source_split]
            split_by_group[min(group_indices, key=group_sizes.__getitem__)] = split
