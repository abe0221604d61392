"""Estimates the rest position and the sway amplitude of each fruit from its recent centers."""

from collections import deque
from typing import NamedTuple

import numpy as np

from fruit_perception.crop import Crop
from fruit_perception.mapping import Fruit, Scene
from fruit_perception.planning.eligibility import is_well_localized
from fruit_perception.settings import PlannerSettings

WINDOW = 3.0  # seconds; at least one period of a swaying plant
MIN_SAMPLE_INTERVAL = 0.09  # seconds
MIN_SAMPLE_COUNT = 3  # for a fruit to contribute to the amplitude of the whole view
SETTLED_FRACTION = 0.85  # of max_sway; hysteresis for a fruit that was swaying
MAX_SPAN_CORRECTION = 2.0  # larger factors would amplify the localization noise


class Sample(NamedTuple):
    stamp: float
    fruit_ids: np.ndarray  # (N,)
    centers: np.ndarray  # (N, 3)


class SwayStatistics(NamedTuple):
    """One row for each fruit, over `WINDOW`."""

    fruit_ids: np.ndarray
    mean_centers: np.ndarray
    amplitudes: np.ndarray  # about the mean center
    detrended_amplitudes: np.ndarray  # about a constant-velocity fit, so a one-way displacement counts little


class SwayFilter:
    """The gripper arrives at an unknown phase of the sway, so a grasp targets the rest position."""

    def __init__(self, crop: Crop, settings: PlannerSettings) -> None:
        self._crop = crop
        self._settings = settings
        self._max_sway = settings.max_sway
        self._samples: deque[Sample] = deque()
        self._statistics = _compute_statistics([])
        self._indices: dict[int, int] = {}  # by fruit id
        self._swaying_ids: set[int] = set()

    def update(self, scene: Scene) -> None:
        """Add the centers that `scene` observed. Sway is not observable in a frame that moves with the camera."""
        if self._samples:
            interval = scene.stamp - self._samples[-1].stamp
            if interval <= 0 or not scene.frame_is_fixed:
                self._samples.clear()
            elif interval < MIN_SAMPLE_INTERVAL:
                return
        # The noise of a poor fit is not sway.
        in_view = [fruit for fruit in scene.localized_fruits if fruit.in_view]
        fruits = [fruit for fruit in in_view if is_well_localized(fruit, self._crop, self._settings)]
        fruit_ids = np.array([fruit.id for fruit in fruits], np.uint64)
        centers = np.reshape([fruit.center for fruit in fruits], (-1, 3))
        self._samples.append(Sample(scene.stamp, fruit_ids, centers))
        while self._samples[0].stamp < scene.stamp - WINDOW:
            self._samples.popleft()

        self._statistics = _compute_statistics(list(self._samples))
        self._indices = {fruit_id: index for index, fruit_id in enumerate(self._statistics.fruit_ids.tolist())}
        self._swaying_ids = self._find_swaying_ids()

    def is_swaying(self, fruit: Fruit) -> bool:
        """Return whether the fruit has been more than `max_sway` from its rest position, and has not settled since."""
        if fruit.id in self._swaying_ids:
            return True
        return bool(np.linalg.norm(self._get_mean_offset(fruit)) > self._max_sway)

    def get_oscillation_amplitude(self, fruit: Fruit) -> float:
        """Return the amplitude in meters without the linear trend, or 0 for a fruit without samples."""
        if fruit.id not in self._indices:
            return 0.0
        return float(self._statistics.detrended_amplitudes[self._indices[fruit.id]])

    def get_rest_center(self, fruit: Fruit) -> np.ndarray:
        """Return the (3,) mean center, limited to `max_sway` from the newest one so that it follows a displacement."""
        offset = self._get_mean_offset(fruit)
        distance = np.linalg.norm(offset)
        if distance > self._max_sway:
            offset = offset * self._max_sway / distance
        return fruit.center + offset

    def _get_mean_offset(self, fruit: Fruit) -> np.ndarray:
        if fruit.id not in self._indices:
            return np.zeros(3)
        return self._statistics.mean_centers[self._indices[fruit.id]] - fruit.center

    def _find_swaying_ids(self) -> set[int]:
        swaying_ids = set()
        amplitudes = self._statistics.amplitudes.tolist()
        for fruit_id, amplitude in zip(self._indices, amplitudes, strict=True):
            threshold = self._max_sway
            if fruit_id in self._swaying_ids:
                threshold *= SETTLED_FRACTION
            if amplitude > threshold:
                swaying_ids.add(fruit_id)
        return swaying_ids


def _compute_statistics(samples: list[Sample]) -> SwayStatistics:
    sample_ids = np.concatenate([np.zeros(0, np.uint64), *(sample.fruit_ids for sample in samples)])
    fruit_ids, fruit_indices = np.unique(sample_ids, return_inverse=True)
    if not len(fruit_ids):
        return SwayStatistics(fruit_ids, np.zeros((0, 3)), np.zeros(0), np.zeros(0))

    # Tables with one row for each fruit and one column for each sample.
    sample_indices = np.repeat(np.arange(len(samples)), [len(sample.fruit_ids) for sample in samples])
    is_observed = np.zeros((len(fruit_ids), len(samples)))
    is_observed[fruit_indices, sample_indices] = 1
    centers = np.zeros((len(fruit_ids), len(samples), 3))
    centers[fruit_indices, sample_indices] = np.concatenate([sample.centers for sample in samples])
    times = np.array([sample.stamp - samples[0].stamp for sample in samples])

    counts = is_observed.sum(axis=1)
    mean_centers = centers.sum(axis=1) / counts[:, None]
    offsets = (centers - mean_centers[:, None]) * is_observed[..., None]
    mean_times = is_observed @ times / counts
    time_offsets = (times - mean_times[:, None]) * is_observed
    time_variances = np.square(time_offsets).sum(axis=1) / counts
    velocities = (time_offsets[:, None] @ offsets)[:, 0] / np.maximum(counts * time_variances, 1e-9)[:, None]
    residuals = offsets - time_offsets[..., None] * velocities[:, None]

    spans = np.sqrt(12 * time_variances)  # of a uniform distribution with that variance
    amplitudes = _apply_view_amplitude(_compute_amplitudes(offsets, counts), spans, counts)
    return SwayStatistics(fruit_ids, mean_centers, amplitudes, _compute_amplitudes(residuals, counts))


def _compute_amplitudes(offsets: np.ndarray, counts: np.ndarray) -> np.ndarray:
    """Return the semi-major axis of each fruit's motion. A sinusoid of amplitude a has the variance a^2 / 2."""
    covariances = offsets.transpose(0, 2, 1) @ offsets / counts[:, None, None]
    largest_variances = np.linalg.eigvalsh(covariances)[:, -1]
    return np.sqrt(2 * largest_variances.clip(0))


def _apply_view_amplitude(amplitudes: np.ndarray, spans: np.ndarray, counts: np.ndarray) -> np.ndarray:
    """Raise the amplitude of each newly observed fruit to the median of the view.

    Less than half a period does not show a fruit's own amplitude, but the same wind moves its neighbors.
    """
    has_samples = counts >= MIN_SAMPLE_COUNT
    if not has_samples.any():
        return amplitudes
    corrections = np.clip(WINDOW / 2 / spans[has_samples], 1, MAX_SPAN_CORRECTION)
    view_amplitude = np.median(amplitudes[has_samples] * corrections)
    return np.where(spans < WINDOW / 2, np.maximum(amplitudes, view_amplitude), amplitudes)
