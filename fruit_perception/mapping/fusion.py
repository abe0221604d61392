"""Updates tracks with their matched observations."""

import numpy as np
from numba import njit

from fruit_perception.mapping.disease import fuse_disease
from fruit_perception.utils.numba_options import VECTORIZED

MAX_WEIGHT = 20  # roughly the number of unoccluded observations that a running mean covers
MAX_SHAPE_CHECK_WEIGHT = 6  # small, so that a hand that closes around a fruit is rejected within three frames
OCCLUSION_ERROR = 0.15  # center error in diameters, per unit of occluded fraction
DIAMETER_MISMATCH_ERROR = 0.75  # center error per unit of diameter error


@njit(**VECTORIZED)
def update_tracks(
    tracks: np.ndarray,
    track_indices: np.ndarray,
    observations: np.ndarray,
    observation_indices: np.ndarray,
    centers: np.ndarray,
    covariances: np.ndarray,
    frame_is_fixed: bool,
) -> None:
    """Fuse each indexed observation into its track. `centers` and `covariances` are the predictions of all tracks."""
    for track_index, observation_index in zip(track_indices, observation_indices):  # noqa: B905
        track = tracks[track_index]
        observation = observations[observation_index]
        if observation.hit_count > 0:
            if frame_is_fixed and track.hit_count > 0:
                _apply_kalman_update(track, observation, centers[track_index], covariances[track_index])
            else:
                _copy_array(track.center, observation.center)
                _copy_array(track.covariance, observation.covariance)
            _copy_array(track.view_ray, observation.view_ray)
            track.systematic_std = observation.systematic_std
            track.visible_fraction = observation.visible_fraction
            track.localization_stamp = observation.localization_stamp
            track.odometer = observation.odometer
            track.hit_count += observation.hit_count
            track.miss_count = 0.0
        _copy_array(track.box, observation.box)
        track.detection_stamp = observation.detection_stamp
        if observation.maturity_weight > 0:
            track.has_maturity = observation.has_maturity
        fuse_disease(track, observation)

        gain, track.confidence_weight = _compute_gain(track.confidence_weight, observation.confidence_weight)
        track.confidence = _interpolate(track.confidence, observation.confidence, gain)
        gain, track.maturity_weight = _compute_gain(track.maturity_weight, observation.maturity_weight)
        _interpolate_in_place(track.maturity, observation.maturity, gain)
        gain, shape_check_weight = _compute_gain(track.shape_check_weight, observation.shape_check_weight)
        track.shape_check_weight = min(shape_check_weight, MAX_SHAPE_CHECK_WEIGHT)
        track.shape_failure_rate = _interpolate(track.shape_failure_rate, observation.shape_failure_rate, gain)
        gain, track.size_weight = _compute_gain(track.size_weight, observation.size_weight)
        track.diameter = _interpolate(track.diameter, observation.diameter, gain)
        _interpolate_in_place(track.mean_center, observation.mean_center, gain)
        if not frame_is_fixed:  # earlier positions are relative to earlier camera poses
            _copy_array(track.mean_center, track.center)
        gain, track.ellipse_weight = _compute_gain(track.ellipse_weight, observation.ellipse_weight)
        track.elongation = _interpolate(track.elongation, observation.elongation, gain)
        _interpolate_in_place(track.stem_direction, observation.stem_direction, gain)


@njit(**VECTORIZED)
def _compute_gain(mean_weight: float, sample_weight: float) -> tuple[float, float]:
    """Return the gain of a new sample in a running mean, and the mean's new weight."""
    is_first_sample = mean_weight == 0 and sample_weight > 0
    gain = 1.0 if is_first_sample else sample_weight / max(mean_weight + sample_weight, 1e-300)
    return gain, min(mean_weight + sample_weight, MAX_WEIGHT)


@njit(**VECTORIZED)
def _interpolate(mean: float, sample: float, gain: float) -> float:
    """Interpolate linearly. The gains 0 and 1 are special cases, because a value without weight may be NaN."""
    if gain == 0:
        return mean
    if gain == 1:
        return sample
    return mean + gain * (sample - mean)


@njit(**VECTORIZED)
def _interpolate_in_place(mean: np.ndarray, sample: np.ndarray, gain: float) -> None:
    for index in range(len(mean)):
        mean[index] = _interpolate(mean[index], sample[index], gain)


@njit(**VECTORIZED)
def _copy_array(target: np.ndarray, source: np.ndarray) -> None:
    """Copy element by element. A slice assignment would take seconds longer to compile."""
    for index in np.ndindex(target.shape):
        target[index] = source[index]


@njit(**VECTORIZED)
def _apply_kalman_update(
    track: np.record, observation: np.record, predicted_center: np.ndarray, predicted_covariance: np.ndarray
) -> None:
    """Update the track's center and covariance. The observation's `systematic_std` is the covariance's lower bound."""
    # The fit of a partly occluded fruit can underestimate its own error. A wrong diameter indicates that.
    occlusion_error = OCCLUSION_ERROR * track.diameter * (1 - observation.visible_fraction)
    track_weight_ratio = track.size_weight / (track.size_weight + observation.size_weight)
    mismatch_error = DIAMETER_MISMATCH_ERROR * track_weight_ratio * (observation.diameter - track.diameter)
    noise = observation.covariance + (occlusion_error**2 + mismatch_error**2) * np.eye(3)
    gain = predicted_covariance @ np.linalg.inv(predicted_covariance + noise)
    _copy_array(track.center, predicted_center + gain @ (observation.center - predicted_center))
    covariance = gain @ noise
    covariance = (covariance + covariance.T) / 2
    variance_deficit = 0.0
    if observation.systematic_std:
        variance_deficit = observation.systematic_std**2 - np.linalg.eigvalsh(covariance)[0]
    _copy_array(track.covariance, covariance + max(0.0, variance_deficit) * np.eye(3))
