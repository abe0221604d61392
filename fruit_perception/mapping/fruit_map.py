"""Tracks fruit over frames, and keeps their ids."""

import numpy as np

from fruit_perception.mapping.association import associate_observations, find_duplicate_tracks
from fruit_perception.mapping.disease import merge_disease
from fruit_perception.mapping.drift import DriftEstimator
from fruit_perception.mapping.fusion import update_tracks
from fruit_perception.mapping.observations import FrameContext, Observation
from fruit_perception.mapping.reporting import tracks_to_fruits
from fruit_perception.mapping.spatial_index import TrackGrid
from fruit_perception.mapping.statistics import MaturityStatistics, compute_diameter_sums, compute_statistics
from fruit_perception.mapping.stem_direction import initialize_stem_directions
from fruit_perception.mapping.tracks import (
    apply_motion_weights,
    compute_motion_weights,
    create_tracks,
    is_confirmed,
    is_localized,
    make_track_dtype,
    predict_centers,
    predict_covariances,
)
from fruit_perception.mapping.types import Fruit
from fruit_perception.mapping.visibility import FREE, UNKNOWN, check_visibility
from fruit_perception.settings import MapSettings
from fruit_perception.transforms import compute_row_norms, invert_transform, transform_points

FREE_SPACE_TOLERANCE = 0.003  # meters behind a fruit's center, in addition to the range error


class FruitMap:
    """The tracks near the camera are active. The other confirmed tracks are stored in a `TrackGrid`."""

    def __init__(self, levels: tuple[str, ...], settings: MapSettings, first_id: int = 1) -> None:
        self._levels = levels
        self._sequence_settings = settings
        self._next_id = first_id
        self.reset()

    def reset(self, is_single_frame: bool = False) -> None:
        """Remove every track. Ids are not reused.

        With `is_single_frame`, no further frame of the scene will arrive, so one observation confirms a fruit.
        """
        self._settings = self._sequence_settings
        if is_single_frame:
            self._settings = self._settings.model_copy(update={"confirm_after": 1})
        self._tracks = np.zeros(0, make_track_dtype(len(self._levels)))
        self._grid = TrackGrid(self._tracks, self._settings.radius)
        self._drift = DriftEstimator(self._settings.odometry_error)
        self._last_frame: FrameContext | None = None

    def update(self, observations: list[Observation], frame: FrameContext) -> list[Fruit]:
        """Add a frame. Return the fruit in view, then, in a fixed frame, the other confirmed fruit near the camera."""
        if self._last_frame and frame.stamp < self._last_frame.stamp:
            self.reset()
        if self._last_frame:
            self._drift.add_distance(float(np.linalg.norm(frame.pose[:3, 3] - self._last_frame.pose[:3, 3])))
        measurements = create_tracks(observations, len(self._levels), frame)
        initialize_stem_directions(measurements, observations, frame.up)
        apply_motion_weights(measurements, self._compute_speeds(measurements["center"], frame), self._settings)

        self._load_active_tracks(measurements, frame)
        observed_indices = self._associate_and_update(measurements, frame)
        is_removed = self._update_miss_counts(observed_indices, frame)
        self._last_frame = frame

        tracks = self._tracks
        self._tracks = tracks[~is_removed]
        is_confirmed_track = self._is_confirmed(tracks) & ~is_removed
        is_out_of_view = is_confirmed_track & self._is_near_camera(tracks, frame) & frame.frame_is_fixed
        is_out_of_view[observed_indices] = False
        is_observation_kept = ~is_removed[observed_indices]
        listed_tracks = tracks[np.concatenate([observed_indices[is_observation_kept], np.flatnonzero(is_out_of_view)])]
        kept_observations = [observations[index] for index in np.flatnonzero(is_observation_kept).tolist()]
        neighbors = tracks[is_confirmed_track]
        return tracks_to_fruits(
            listed_tracks, kept_observations, neighbors, self._drift, frame, self._levels, self._settings
        )

    def get_statistics(self) -> list[MaturityStatistics]:
        """Return the counts and sizes of all confirmed fruit. The cost does not grow with the map."""
        active_sums = compute_diameter_sums(self._tracks[self._is_confirmed(self._tracks)])
        return compute_statistics(self._grid.diameter_sums + active_sums, self._levels)

    def get_all_fruits(self) -> list[Fruit]:
        """Return all confirmed fruit, at any distance. Unlike that of `update`, the cost grows with the map."""
        if self._last_frame is None:
            return []
        fruits = []
        for tracks in [self._tracks[self._is_confirmed(self._tracks)], *self._grid.cells.values()]:
            fruits += tracks_to_fruits(tracks, [], tracks, self._drift, self._last_frame, self._levels, self._settings)
        return fruits

    def _is_confirmed(self, tracks: np.ndarray) -> np.ndarray:
        return is_confirmed(tracks, self._settings)

    def _is_near_camera(self, tracks: np.ndarray, frame: FrameContext) -> np.ndarray:
        return compute_row_norms(tracks["center"] + (self._drift.offset - frame.pose[:3, 3])) < self._settings.radius

    def _compute_speeds(self, points: np.ndarray, frame: FrameContext) -> np.ndarray:
        """Return the speeds in m/s, relative to the camera, of (N, 3) static world points."""
        last_frame = self._last_frame
        if last_frame is None or frame.stamp == last_frame.stamp:
            return np.zeros(len(points))
        displacements = transform_points(last_frame.pose @ invert_transform(frame.pose), points) - points
        return np.fmax(compute_row_norms(displacements), 0) / (frame.stamp - last_frame.stamp)

    def _load_active_tracks(self, measurements: np.ndarray, frame: FrameContext) -> None:
        """Exchange tracks with the grid, so that only those that this frame can affect are active."""
        settings = self._settings
        viewpoint = frame.pose[:3, 3] - self._drift.offset
        tracks = self._tracks
        is_idle = self._is_confirmed(tracks) & (tracks["detection_stamp"] < frame.stamp - settings.short_memory)
        tracks = self._grid.store_tracks(tracks, is_idle & frame.frame_is_fixed, viewpoint)
        self._grid.remove_expired_tracks(frame.stamp - settings.memory)
        observed_centers = measurements["center"][is_localized(measurements)] - self._drift.offset
        loaded_tracks = self._grid.load_tracks(viewpoint, observed_centers)
        if loaded_tracks:
            tracks = np.concatenate([tracks, *loaded_tracks])
        is_persistent = (self._is_confirmed(tracks) | self._is_near_camera(tracks, frame)) & frame.frame_is_fixed
        ages = frame.stamp - tracks["detection_stamp"]
        self._tracks = tracks[ages <= np.where(is_persistent, settings.memory, settings.short_memory)]

    def _associate_and_update(self, measurements: np.ndarray, frame: FrameContext) -> np.ndarray:
        """Fuse each measurement into its track, or start a new track. Return each measurement's track index."""
        tracks = self._tracks
        drift = self._drift
        drift.relocalize(measurements["center"], tracks, frame.frame_is_fixed)
        measurements["center"] -= drift.offset
        centers = predict_centers(tracks, frame.stamp)
        covariances = predict_covariances(tracks, frame.stamp, self._settings)
        measurement_indices, track_indices = associate_observations(
            measurements, tracks, centers, covariances, frame.stamp - self._settings.short_memory
        )
        is_landmark = is_localized(measurements)[measurement_indices] & self._is_confirmed(tracks)[track_indices]
        landmark_centers = tracks["mean_center"][track_indices[is_landmark]]
        residuals = measurements["center"][measurement_indices[is_landmark]] - landmark_centers
        measurements["center"] -= drift.correct_offset(residuals)
        measurements["mean_center"] = measurements["center"]
        measurements["odometer"] = drift.odometer
        update_tracks(
            tracks, track_indices, measurements, measurement_indices, centers, covariances, frame.frame_is_fixed
        )

        observed_indices = np.full(len(measurements), -1)
        observed_indices[measurement_indices] = track_indices
        new_indices = np.flatnonzero(observed_indices < 0)
        new_count = len(new_indices)
        if new_count:
            measurements["id"][new_indices] = np.arange(self._next_id, self._next_id + new_count, dtype=np.uint64)
            self._next_id += new_count
            observed_indices[new_indices] = len(tracks) + np.arange(new_count)
            self._tracks = np.concatenate([tracks, measurements[new_indices]])
        return observed_indices

    def _update_miss_counts(self, observed_indices: np.ndarray, frame: FrameContext) -> np.ndarray:
        """Count a miss for each track whose position is free or holds another fruit. Return a mask for removal."""
        tracks = self._tracks
        is_hit = np.zeros(len(tracks), bool)
        is_hit[observed_indices] = tracks["localization_stamp"][observed_indices] == frame.stamp
        centers = predict_centers(tracks, frame.stamp) + self._drift.offset
        occupancy = np.full(len(tracks), UNKNOWN)
        if frame.depth and frame.frame_is_fixed:
            ranges = compute_row_norms(centers - frame.pose[:3, 3])
            tolerances = FREE_SPACE_TOLERANCE + 2 * self._settings.range_error * ranges + tracks["systematic_std"]
            occupancy = check_visibility(frame.depth, centers, tracks["diameter"] / 2, tolerances)
        target_indices, duplicate_indices = find_duplicate_tracks(tracks, np.flatnonzero(is_hit), centers)
        merge_disease(tracks, target_indices, duplicate_indices)
        occupancy[duplicate_indices] = FREE
        occupancy[is_hit] = UNKNOWN
        motion_weights = compute_motion_weights(self._compute_speeds(centers, frame), self._settings)
        tracks["miss_count"] = np.maximum(0, tracks["miss_count"] + occupancy * motion_weights)

        is_removed = tracks["miss_count"] >= np.where(self._is_confirmed(tracks), self._settings.remove_after, 1)
        is_newer = tracks["id"][duplicate_indices] > tracks["id"][target_indices]
        is_removed[duplicate_indices[is_hit[duplicate_indices] & is_newer]] = True
        return is_removed
