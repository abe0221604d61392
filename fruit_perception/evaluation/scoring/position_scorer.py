"""Scoring of a run against surveyed 3D positions."""

from collections import defaultdict
from itertools import pairwise
from pathlib import Path

import numpy as np

from fruit_perception.camera import Camera, Frame
from fruit_perception.crop import Crop
from fruit_perception.evaluation.identity import MIN_VISIBLE_FRACTION, IdentityScorer, match_centers
from fruit_perception.evaluation.scoring.outcomes import ConfusionAccumulator
from fruit_perception.evaluation.scoring.run_metrics import RunMetrics, Table
from fruit_perception.evaluation.scoring.samples import ReservoirSample, divide_or_none
from fruit_perception.evaluation.scoring.survey_csv import Survey
from fruit_perception.mapping import Fruit, FruitState
from fruit_perception.sources.source import LazyFrame
from fruit_perception.transforms import transform_points

DEFAULT_DIAMETER = 0.03  # meters, for a survey without diameters; clipped to the crop's diameter_range
RANGE_BIN_EDGES = (0, 0.3, 0.4, 0.5, 0.7, 1, 1.5, 2.5, np.inf)
VISIBILITY_BIN_EDGES = (0, MIN_VISIBLE_FRACTION, 0.7, 0.9, np.inf)
OCCLUSION_MARGIN = 0.75  # diameters in front of the center
# 40 points spread evenly over the unit disk, in steps of the golden angle (2.4 rad).
DISK_POINTS = np.array(
    [(np.sqrt(n / 40) * np.cos(2.4 * n), np.sqrt(n / 40) * np.sin(2.4 * n), 0) for n in np.arange(40) + 0.5]
)


class _ErrorStatistics:
    def __init__(self) -> None:
        self.center_errors = ReservoirSample()
        self._absolute_diameter_errors = ReservoirSample()
        self._signed_diameter_errors = ReservoirSample()

    def add_errors(self, center_error: float, diameter_error: float) -> None:
        self.center_errors.add(center_error)
        if not np.isnan(diameter_error):
            self._absolute_diameter_errors.add(abs(diameter_error))
            self._signed_diameter_errors.add(diameter_error)

    def compute_metrics(self) -> dict[str, float | None]:
        return {
            "center_error": self.center_errors.compute_percentile(),
            "center_error_p95": self.center_errors.compute_percentile(95),
            "diameter_error": self._absolute_diameter_errors.compute_percentile(),
            "diameter_bias": self._signed_diameter_errors.compute_percentile(),
        }


class PositionScorer:
    def __init__(self, path: Path, crop: Crop) -> None:
        self._path = path
        self._survey = Survey.read(path, crop)
        self.frame_id = self._survey.frame_id
        self._diameters = np.nan_to_num(self._survey.diameters, nan=np.clip(DEFAULT_DIAMETER, *crop.diameter_range))
        self._confusion = ConfusionAccumulator(tuple(sorted(set(self._survey.maturities) - {""})), crop)
        self._identity = IdentityScorer(np.ones(len(self._survey.ids), bool))
        self._is_sequence = False
        self._errors = _ErrorStatistics()
        self._errors_by_range: dict[int, _ErrorStatistics] = defaultdict(_ErrorStatistics)
        self._errors_by_visibility: dict[int, _ErrorStatistics] = defaultdict(_ErrorStatistics)

    def add_frame(self, lazy_frame: LazyFrame, frame: Frame, fruits: list[Fruit]) -> None:
        survey = self._survey
        frame_name = lazy_frame.name
        row_indices = survey.get_row_indices(frame_name)
        if frame.camera is None or not len(row_indices):
            return
        pose = np.eye(4) if frame.world_from_camera is None else frame.world_from_camera
        camera_centers = transform_points(np.linalg.inv(pose), survey.centers[row_indices])
        diameters = self._diameters[row_indices]
        truth_indices = survey.fruit_indices[row_indices]
        visible_fractions = survey.visible_fractions[row_indices]
        is_estimated = np.isnan(visible_fractions)
        if is_estimated.any():
            estimates = _estimate_visible_fractions(frame, camera_centers[is_estimated], diameters[is_estimated])
            visible_fractions[is_estimated] = estimates
        if visible_fractions.any():
            self._confusion.frame_count += 1

        localized_fruits = [fruit for fruit in fruits if fruit.in_view and fruit.center is not None]
        matches = match_centers(localized_fruits, survey.centers[row_indices], diameters)
        for fruit in localized_fruits:
            index = matches.get(fruit)
            if index is None:
                self._confusion.add_false_positive(fruit, frame_name)
                continue
            if is_estimated[index]:  # a survey error along the view ray would let the fruit occlude itself
                visible_fractions[index] = max(visible_fractions[index], fruit.visible_fraction or 0)
            distance = float(np.linalg.norm(camera_centers[index]))
            self._add_match(frame_name, fruit, row_indices[index], distance, visible_fractions[index])

        expected_indices = set(np.flatnonzero(visible_fractions >= MIN_VISIBLE_FRACTION).tolist())
        for index in sorted(expected_indices - set(matches.values())):
            box = _project_box(frame.camera, camera_centers[index], diameters[index])
            maturity = survey.maturities[row_indices[index]]
            self._confusion.add_false_negative(maturity, truth_indices[index], frame_name, box)

        confirmed_matches = {
            fruit.id: truth_indices[index] for fruit, index in matches.items() if fruit.state == FruitState.CONFIRMED
        }
        self._identity.add_matches(confirmed_matches, truth_indices, visible_fractions)
        self._is_sequence = frame.stamp is not None

    def write_metrics(self, run_metrics: RunMetrics, counted_ids: list[int]) -> None:
        self._confusion.write_metrics(run_metrics)
        run_metrics.metrics.update(self._errors.compute_metrics())
        if self._is_sequence:
            score = self._identity.compute_score(counted_ids)
            count_error = divide_or_none(score.missed_count + score.surplus_count, score.expected_count)
            run_metrics.metrics.update(count_error=count_error, id_switches=score.id_switch_count)
        range_labels = [
            f"{low} to {high} m" if high < np.inf else f"over {low} m" for low, high in pairwise(RANGE_BIN_EDGES)
        ]
        visibility_labels = [f"{low:.0%} to {min(high, 1):.0%}" for low, high in pairwise(VISIBILITY_BIN_EDGES)]
        run_metrics.tables["by_range"] = _create_table("range", self._errors_by_range, range_labels)
        run_metrics.tables["by_visibility"] = _create_table("visibility", self._errors_by_visibility, visibility_labels)
        if not self._errors.center_errors.count:
            run_metrics.notes.append(
                f"no fruit in {self._path} was matched: "
                f"check its units, and that its positions are in '{run_metrics.frame_id}'"
            )

    def _add_match(
        self, frame_name: str, fruit: Fruit, row_index: int, distance: float, visible_fraction: float
    ) -> None:
        survey = self._survey
        center_error = float(np.linalg.norm(fruit.center - survey.centers[row_index]))
        diameter_error = fruit.diameter - survey.diameters[row_index]
        visibility_bin = int(np.digitize(visible_fraction, VISIBILITY_BIN_EDGES)) - 1
        self._errors_by_visibility[visibility_bin].add_errors(center_error, diameter_error)
        if visible_fraction >= MIN_VISIBLE_FRACTION:
            range_bin = int(np.digitize(distance, RANGE_BIN_EDGES)) - 1
            self._errors_by_range[range_bin].add_errors(center_error, diameter_error)
            self._errors.add_errors(center_error, diameter_error)
            self._confusion.add_match(survey.maturities[row_index], fruit, frame_name)
            truth_index = survey.fruit_indices[row_index]
            text = f"fruit {survey.ids[truth_index]}: {1000 * center_error:.1f} mm off, {visible_fraction:.0%} visible"
            self._confusion.worst_cases.add_case("Centre error", truth_index, center_error, text, frame_name, fruit.box)


def _create_table(variable: str, errors_by_bin: dict[int, _ErrorStatistics], bin_labels: list[str]) -> Table:
    return Table(
        title=f"Errors by {variable}",
        headings=[variable, "observations", "center", "center, 95%", "diameter", "bias"],
        forms=["", "count", "m", "m", "m", "m"],
        rows=[
            [bin_labels[index], errors.center_errors.count, *errors.compute_metrics().values()]
            for index, errors in sorted(errors_by_bin.items())
        ],
    )


def _project_box(camera: Camera, center: np.ndarray, diameter: float) -> np.ndarray:
    """Return the xyxy pixel box of a sphere in the camera frame."""
    radius = camera.fx * diameter / 2 / max(center[2], 1e-3)
    [pixel] = np.nan_to_num(camera.project(center[None]))
    return np.concatenate([pixel - radius, pixel + radius])


def _estimate_visible_fractions(frame: Frame, centers: np.ndarray, diameters: np.ndarray) -> np.ndarray:
    """Return the fraction of each fruit's disk that is in view and unoccluded. `centers` are in the camera frame."""
    assert frame.camera is not None and frame.depth is not None
    is_in_view = np.isfinite(frame.camera.project(centers)[:, 0])
    points = centers[is_in_view, None] + DISK_POINTS * diameters[is_in_view, None, None] / 2
    pixels = frame.camera.project(points.reshape(-1, 3)).reshape(-1, len(DISK_POINTS), 2)
    columns, rows = np.rint(np.nan_to_num(pixels)).astype(int).transpose(2, 0, 1)
    depths = frame.depth[rows, columns]
    is_valid = (depths > 0) & (depths < np.inf)
    occluder_depths = centers[is_in_view, 2] - OCCLUSION_MARGIN * diameters[is_in_view]
    is_occluded = is_valid & (depths < occluder_depths[:, None])
    occluded_fractions = is_occluded.sum(axis=1) / is_valid.sum(axis=1).clip(1)
    visible_fractions = np.zeros(len(centers))
    visible_fractions[is_in_view] = np.isfinite(pixels[..., 0]).mean(axis=1) * (1 - occluded_fractions)
    return visible_fractions
