"""Estimates odometry drift, with the mapped fruit as landmarks."""

import numpy as np
from scipy.spatial.distance import cdist

from fruit_perception.transforms import compute_row_norms

MAX_SHIFT = 0.08  # meters; the search radius of relocalization
INLIER_DISTANCE = 0.006  # meters between two offsets that vote for the same shift
MIN_INLIER_COUNT = 3
MIN_INLIER_LEAD = 2  # over the inliers of a zero shift


class DriftEstimator:
    """Tracks are stored in a map frame that is fixed to the plants. Adding `offset` gives the world frame."""

    def __init__(self, odometry_error: float) -> None:
        self.offset = np.zeros(3)
        self.odometer = 0.0
        self._odometry_error = odometry_error  # per meter traveled
        self._max_correction = 0.0  # the possible drift since the last correction

    def add_distance(self, distance: float) -> None:
        """Record that the camera has traveled `distance` meters."""
        self.odometer += distance
        self._max_correction += self._odometry_error * distance

    def relocalize(self, centers: np.ndarray, tracks: np.ndarray, frame_is_fixed: bool) -> None:
        """Apply the shift that aligns the most (N, 3) world `centers` with tracks, as after a gap without landmarks."""
        max_drifts = self._odometry_error * (self.odometer - tracks["odometer"]) if frame_is_fixed else np.inf
        search_radii = np.minimum(max_drifts + INLIER_DISTANCE, MAX_SHIFT)
        map_centers = centers - self.offset
        center_indices, track_indices = np.nonzero(cdist(map_centers, tracks["mean_center"]) < search_radii)
        shifts = map_centers[center_indices] - tracks["mean_center"][track_indices]
        zero_shift_count = int(np.count_nonzero(compute_row_norms(shifts) < INLIER_DISTANCE))
        required_count = max(MIN_INLIER_COUNT, zero_shift_count + MIN_INLIER_LEAD)
        if len(shifts) >= required_count:
            votes = cdist(shifts, shifts) < INLIER_DISTANCE
            is_inlier = votes[votes.sum(axis=1).argmax()]
            if is_inlier.sum() >= required_count:
                self.offset = self.offset + shifts[is_inlier].mean(axis=0)

    def correct_offset(self, residuals: np.ndarray) -> np.ndarray:
        """Add the median of the (N, 3) landmark `residuals` to `offset`, and return that correction.

        The correction is limited to what the distance traveled explains, because a pushed truss is not drift.
        """
        if not (len(residuals) and self._max_correction):
            return np.zeros(3)
        shift = np.median(residuals, axis=0)
        length = float(np.linalg.norm(shift))
        shift *= min(1.0, self._max_correction / max(length, 1e-12))
        self._max_correction = max(0.0, self._max_correction - length) / 2
        self.offset = self.offset + shift
        return shift
