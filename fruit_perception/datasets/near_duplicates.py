"""Finding images that show the same fruit from about the same viewpoint."""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np
from scipy.cluster.hierarchy import DisjointSet

from fruit_perception.datasets.labels import LabeledImage
from fruit_perception.utils.image_io import read_image

# Thumbnail correlation thresholds. A later one applies only if the earlier ones link most images into one group.
CORRELATION_THRESHOLDS = (0.9, 0.95, 0.98, 0.99)
MAX_GROUP_FRACTION = 0.5
THUMBNAIL_SIZE = (16, 16)
MAX_PADDING_RANGE = 8  # gray levels along a row or column of letterbox padding
# The fruit was replaced if the mean squared difference on it is this many times that on the background,
MIN_FRUIT_CHANGE_RATIO = 4.0
MIN_FRUIT_CHANGE = 0.05  # and at least this fraction of the image's variance.
BLOCK_ROW_COUNT = 1000


class NearDuplicates(NamedTuple):
    pairs: list[tuple[int, int]]  # image indices
    has_dominant_scene: bool  # most images are similar, so that no split can separate all similar pairs


class Thumbnails(NamedTuple):
    pixels: np.ndarray  # (N, 16, 16, 3), each with zero mean and unit norm, so that exposure has no effect
    fruit_masks: np.ndarray  # (N, 16, 16), true for each cell that a fruit's box overlaps


def create_thumbnails(images: Sequence[LabeledImage]) -> Thumbnails:
    """Decode every image, and reduce its content, without letterbox padding, to a thumbnail."""
    pixels = np.zeros((len(images), *THUMBNAIL_SIZE, 3), np.float32)
    fruit_masks = np.zeros((len(images), *THUMBNAIL_SIZE), bool)
    for index, image in enumerate(images):
        bgr = read_image(image.path, cv2.IMREAD_REDUCED_COLOR_4)
        x, y, width, height = _find_content_rectangle(bgr)
        content = bgr[y : y + height, x : x + width]
        pixels[index] = cv2.resize(content, THUMBNAIL_SIZE, interpolation=cv2.INTER_AREA)
        reduction = bgr.shape[1] / image.size[0]
        for label in image.fruit:
            corners = (label.xyxy.reshape(2, 2) * reduction - (x, y)) / (width, height) * THUMBNAIL_SIZE
            left, top = np.floor(corners[0]).clip(0).astype(int)
            right, bottom = np.ceil(corners[1]).clip(0).astype(int)
            fruit_masks[index, top:bottom, left:right] = True
    pixels -= pixels.mean(axis=(1, 2), keepdims=True)
    pixels /= np.sqrt(np.square(pixels).sum(axis=(1, 2, 3), keepdims=True) + 1e-6)
    return Thumbnails(pixels, fruit_masks)


def _find_content_rectangle(bgr: np.ndarray) -> Sequence[int]:
    """Return (x, y, width, height) without uniform bars, which padding adds along one axis only."""
    height, width = bgr.shape[:2]
    rows = np.flatnonzero(np.ptp(bgr, axis=1).max(axis=1) > MAX_PADDING_RANGE)
    columns = np.flatnonzero(np.ptp(bgr, axis=0).max(axis=1) > MAX_PADDING_RANGE)
    if len(rows) == height and len(columns):
        return columns[0], 0, columns[-1] + 1 - columns[0], height
    if len(columns) == width and len(rows):
        return 0, rows[0], width, rows[-1] + 1 - rows[0]
    return 0, 0, width, height


def find_near_duplicates(thumbnails: Thumbnails) -> NearDuplicates:
    """Return the pairs that correlate, unchanged or mirrored, except those with other fruit on the same background."""
    correlations = _correlate_pairs(thumbnails)
    image_count = len(thumbnails.pixels)
    for threshold in CORRELATION_THRESHOLDS:
        pairs = [pair for pair, correlation in correlations.items() if correlation > threshold]
        groups = group_pairs(image_count, pairs)
        if max(map(len, groups.subsets())) <= max(1, MAX_GROUP_FRACTION * image_count):
            return NearDuplicates(pairs, has_dominant_scene=threshold > CORRELATION_THRESHOLDS[0])
    return NearDuplicates(list(correlations), has_dominant_scene=True)


def group_pairs(image_count: int, pairs: list[tuple[int, int]]) -> DisjointSet:
    """Return the connected components of the image indices."""
    groups = DisjointSet(range(image_count))
    for first, second in pairs:
        groups.merge(first, second)
    return groups


def _correlate_pairs(thumbnails: Thumbnails) -> dict[tuple[int, int], float]:
    """Return the correlation of each pair that is above the lowest threshold and may show the same fruit."""
    vectors = thumbnails.pixels.reshape(len(thumbnails.pixels), -1)
    correlations: dict[tuple[int, int], float] = {}
    mirrored = Thumbnails(np.flip(thumbnails.pixels, axis=2), np.flip(thumbnails.fruit_masks, axis=2))
    for candidates in (thumbnails, mirrored):
        candidate_vectors = candidates.pixels.reshape(vectors.shape)
        for start in range(0, len(vectors), BLOCK_ROW_COUNT):
            block = vectors[start : start + BLOCK_ROW_COUNT] @ candidate_vectors.T
            for first, row in enumerate(block, start):
                matches = np.flatnonzero(row[:first] > CORRELATION_THRESHOLDS[0])
                differences = candidates.pixels[matches] - thumbnails.pixels[first]
                fruit_masks = candidates.fruit_masks[matches] | thumbnails.fruit_masks[first]
                for second in matches[~_has_fruit_changed(differences, fruit_masks)].tolist():
                    correlations[second, first] = max(row[second], correlations.get((second, first), 0))
    return correlations


def _has_fruit_changed(differences: np.ndarray, fruit_masks: np.ndarray) -> np.ndarray:
    """Return, for each of the (N, 16, 16, 3) differences, whether it is concentrated on the fruit."""
    cell_count = THUMBNAIL_SIZE[0] * THUMBNAIL_SIZE[1]
    errors = np.square(differences).sum(axis=3) * cell_count  # relative to the variance of a thumbnail
    fruit_counts = fruit_masks.sum(axis=(1, 2))
    fruit_errors = errors.sum(axis=(1, 2), where=fruit_masks) / np.maximum(fruit_counts, 1)
    background_errors = errors.sum(axis=(1, 2), where=~fruit_masks) / np.maximum(cell_count - fruit_counts, 1)
    has_background = fruit_counts < cell_count
    return has_background & (fruit_errors > np.maximum(MIN_FRUIT_CHANGE, MIN_FRUIT_CHANGE_RATIO * background_errors))
