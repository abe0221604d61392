"""Fusion of a fruit's disease scores over frames.

A positive frame flags the fruit at once. A lesion is visible from one side only, so only negative frames from the
same viewpoint count against it. Repeated positive frames latch the flag, since the fruit itself may rotate.
"""

import numpy as np
from numba import njit

from fruit_perception.mapping.observations import DISEASE_THRESHOLD
from fruit_perception.utils.numba_options import VECTORIZED

POSITIVE_EVIDENCE = 3  # a negative frame subtracts 1
LATCH_EVIDENCE = 2 * POSITIVE_EVIDENCE
MAX_VIEWPOINT_SHIFT = 0.5  # as a fraction of the range: about 30 degrees around the fruit
MAX_VISIBILITY_LOSS = 0.2  # of the visible fraction; a larger loss may be an occluded lesion
DISEASE_FIELDS = ("disease", "disease_evidence", "lesion_view_ray", "lesion_visible_fraction")


@njit(**VECTORIZED)
def fuse_disease(track: np.record, observation: np.record) -> None:
    """Update the `DISEASE_FIELDS` of `track`. A frame with unreliable lighting can flag, but not latch or clear."""
    if observation.disease >= DISEASE_THRESHOLD:
        track.disease = max(track.disease, observation.disease) if track.disease_evidence else observation.disease
        if observation.has_reliable_lighting or track.disease_evidence == 0:
            track.disease_evidence += observation.disease_evidence
            track.lesion_visible_fraction = observation.visible_fraction
            for axis in range(3):
                track.lesion_view_ray[axis] = observation.view_ray[axis]
        return
    is_provisional = 0 < track.disease_evidence < LATCH_EVIDENCE
    if is_provisional and observation.has_reliable_lighting and _is_lesion_in_view(track, observation):
        track.disease_evidence -= 1
    if track.disease_evidence == 0:
        track.disease = observation.disease


@njit(**VECTORIZED)
def _is_lesion_in_view(track: np.record, observation: np.record) -> bool:
    if np.isnan(track.lesion_visible_fraction):  # the positive frame had no depth, so its viewpoint is unknown
        return True
    squared_shift = 0.0
    squared_range = 0.0
    for axis in range(3):
        squared_shift += (observation.view_ray[axis] - track.lesion_view_ray[axis]) ** 2
        squared_range += track.lesion_view_ray[axis] ** 2
    is_same_viewpoint = squared_shift < MAX_VIEWPOINT_SHIFT**2 * squared_range
    return is_same_viewpoint and observation.visible_fraction > track.lesion_visible_fraction - MAX_VISIBILITY_LOSS


def initialize_disease(observations: np.ndarray) -> None:
    """Derive the other `DISEASE_FIELDS` of single observations from their disease score."""
    evidence = np.where(observations["has_reliable_lighting"], POSITIVE_EVIDENCE, 1)
    observations["disease_evidence"] = np.where(observations["disease"] >= DISEASE_THRESHOLD, evidence, 0)
    observations["lesion_view_ray"] = observations["view_ray"]
    observations["lesion_visible_fraction"] = observations["visible_fraction"]


def merge_disease(tracks: np.ndarray, target_indices: np.ndarray, duplicate_indices: np.ndarray) -> None:
    """Give each target track the disease evidence of its duplicate, if that is stronger."""
    for target_index, duplicate_index in zip(target_indices, duplicate_indices, strict=True):
        if tracks["disease_evidence"][duplicate_index] > tracks["disease_evidence"][target_index]:
            for name in DISEASE_FIELDS:
                tracks[name][target_index] = tracks[name][duplicate_index]
