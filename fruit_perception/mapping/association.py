"""Data association between the observations of a frame and the tracks."""

import numpy as np
from numba import njit
from scipy.optimize import linear_sum_assignment

from fruit_perception.detection.detections import compute_iou
from fruit_perception.utils.numba_options import NO_ALLOCATION, VECTORIZED

MAX_COST = 1.0  # costs are scaled so that this is the gate
GATE_SIGMAS = 3.5
MIN_IOU = 0.3
MAX_MATURITY_DIFFERENCE = 2.0  # in maturity levels; a larger difference indicates a neighbor
DUPLICATE_DISTANCE_RATIO = 0.6  # of the center distance at which two fruit touch


def associate_observations(
    observations: np.ndarray, tracks: np.ndarray, centers: np.ndarray, covariances: np.ndarray, min_box_stamp: float
) -> tuple[np.ndarray, np.ndarray]:
    """Return the indices of the matched observations, and those of their tracks.

    `centers` (N, 3) and `covariances` (N, 3, 3) are the tracks' predictions. A pair that lacks a position is matched
    by box IoU, if the track was detected at `min_box_stamp` or later.
    """
    costs = _compute_costs(observations, tracks, centers, covariances, min_box_stamp)
    observation_indices, track_indices = linear_sum_assignment(costs)
    is_match = costs[observation_indices, track_indices] < MAX_COST
    return observation_indices[is_match], track_indices[is_match]


@njit(**VECTORIZED)
def _compute_costs(
    observations: np.ndarray, tracks: np.ndarray, centers: np.ndarray, covariances: np.ndarray, min_box_stamp: float
) -> np.ndarray:
    costs = np.full((len(observations), len(tracks)), MAX_COST)
    for observation_index, observation in enumerate(observations):
        for track_index, track in enumerate(tracks):
            cost = MAX_COST
            if observation.hit_count > 0 and track.hit_count > 0:
                if _compute_distance(observation.center, centers, track_index) < 2 * observation.diameter:
                    # Fruit cannot overlap, so a center within one radius plus the noise is the same fruit.
                    covariance = observation.covariance + covariances[track_index]
                    offset = observation.center - centers[track_index]
                    gate = GATE_SIGMAS**2 * covariance + observation.diameter**2 / 4 * np.eye(3)
                    cost = offset @ np.linalg.inv(gate) @ offset
            elif track.detection_stamp >= min_box_stamp:
                iou = compute_iou(observation.box, track.box)
                cost = 1 - iou / 2 if iou > MIN_IOU else MAX_COST
            if cost < MAX_COST:
                difference = _compute_mean_level(observation.maturity) - _compute_mean_level(track.maturity)
                if not abs(difference) > MAX_MATURITY_DIFFERENCE:  # NaN matches every maturity
                    costs[observation_index, track_index] = cost
    return costs


@njit(**VECTORIZED)
def find_duplicate_tracks(
    tracks: np.ndarray, query_indices: np.ndarray, centers: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Return the indices of query tracks, and of the tracks that overlap them too much to be separate fruit.

    This happens when a stem splits one fruit into two detections. `centers` is (N, 3), one for each track.
    """
    target_indices = []
    duplicate_indices = []
    for query_index in query_indices:
        center = centers[query_index]
        for index in range(len(tracks)):
            contact_distance = (tracks[query_index].diameter + tracks[index].diameter) / 2
            max_distance = DUPLICATE_DISTANCE_RATIO * contact_distance
            if index != query_index and _compute_distance(center, centers, index) < max_distance:
                target_indices.append(query_index)
                duplicate_indices.append(index)
    return np.array(target_indices), np.array(duplicate_indices)


@njit(**NO_ALLOCATION)
def _compute_distance(point: np.ndarray, points: np.ndarray, index: int) -> float:
    """Return |point - points[index]|."""
    x = point[0] - points[index, 0]
    y = point[1] - points[index, 1]
    z = point[2] - points[index, 2]
    return np.sqrt(x * x + y * y + z * z)


@njit(**NO_ALLOCATION)
def _compute_mean_level(probabilities: np.ndarray) -> float:
    """Return the expected index of the maturity level, or NaN if the maturity is unknown."""
    total = 0.0
    weighted_sum = 0.0
    for level_index, probability in enumerate(probabilities):
        total += probability
        weighted_sum += level_index * probability
    return weighted_sum / total
