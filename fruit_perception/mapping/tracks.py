"""The track record, and its predictions. An observation is converted to a track of one frame before fusion."""

from functools import cache

import numpy as np

from fruit_perception.mapping.disease import initialize_disease
from fruit_perception.mapping.observations import DISEASE_THRESHOLD, FrameContext, Observation
from fruit_perception.settings import MapSettings

MAX_SWAY_TIME = 0.5  # seconds; a hanging fruit swings back, so its displacement is bounded
# An observation below either of these counts as less than one hit.
FULL_HIT_VISIBLE_FRACTION = 0.4
FULL_HIT_CONFIDENCE = 0.75
HALF_WEIGHT_STD = 0.003  # meters; the systematic error that halves a fit's weight for size and position
MAX_SHAPE_FAILURE_RATE = 0.3
IDENTITY = np.eye(3)
MOTION_WEIGHTED_FIELDS = (
    "confidence_weight",
    "maturity_weight",
    "size_weight",
    "ellipse_weight",
    "shape_check_weight",
    "hit_count",
)


@cache
def make_track_dtype(level_count: int) -> np.dtype:
    """Return the record type of a track. Each `*_weight` field is the accumulated weight of a running mean."""
    return np.dtype(
        [
            ("id", "u8"),
            ("box", "f8", 4),
            ("confidence", "f8"),
            ("maturity", "f8", level_count),  # the probability of each level
            ("has_maturity", "?"),  # whether the class of the latest observation maps to a level
            ("disease", "f8"),  # a probability; NaN if the model has no disease class
            ("disease_evidence", "i8"),  # see disease.py; 0 unless flagged
            ("lesion_view_ray", "f8", 3),  # from the frame that showed the lesion
            ("lesion_visible_fraction", "f8"),
            ("has_reliable_lighting", "?"),  # of a single observation
            ("confidence_weight", "f8"),
            ("maturity_weight", "f8"),  # from frames with valid color only
            ("detection_stamp", "f8"),
            # The remaining fields are NaN or 0 until the fruit has been localized.
            ("center", "f8", 3),  # includes the sway
            ("mean_center", "f8", 3),  # the rest position
            ("covariance", "f8", (3, 3)),
            ("systematic_std", "f8"),  # the standard deviation that more frames from this viewpoint cannot reduce
            ("view_ray", "f8", 3),  # from the camera to the fruit, at the last localization
            ("diameter", "f8"),
            ("size_weight", "f8"),
            ("visible_fraction", "f8"),
            ("stem_direction", "f8", 3),  # running mean over the frames with an ellipse
            ("elongation", "f8"),
            ("ellipse_weight", "f8"),
            ("shape_failure_rate", "f8"),  # running mean over the frames that localized it
            ("shape_check_weight", "f8"),
            ("hit_count", "f8"),  # weighted count of the frames that localized it
            ("miss_count", "f8"),  # weighted count of the frames since then in which its position was free
            ("localization_stamp", "f8"),
            ("odometer", "f8"),
        ],
        align=True,
    )


def create_tracks(observations: list[Observation], level_count: int, frame: FrameContext) -> np.ndarray:
    """Return one track record without an id for each observation, in the world frame."""
    tracks = np.zeros(len(observations), make_track_dtype(level_count))
    for name in ("center", "diameter", "visible_fraction"):
        tracks[name] = np.nan
    tracks["detection_stamp"] = frame.stamp
    tracks["localization_stamp"] = -np.inf
    tracks["confidence_weight"] = 0.5
    if observations:
        tracks["box"] = [observation.box for observation in observations]
        tracks["confidence"] = [observation.confidence for observation in observations]
        if frame.has_valid_color:
            tracks["maturity"] = [observation.maturity_probabilities for observation in observations]
        tracks["disease"] = np.array([observation.disease_probability for observation in observations], float)
        tracks["shape_failure_rate"] = [not observation.has_valid_shape for observation in observations]
        tracks["has_maturity"] = tracks["maturity"].any(axis=1)
    _initialize_geometry(tracks, observations, frame.stamp)
    tracks["mean_center"] = tracks["center"]
    tracks["view_ray"] = tracks["center"] - frame.pose[:3, 3]
    if frame.has_valid_color:
        tracks["maturity_weight"] = tracks["confidence_weight"]
    tracks["has_reliable_lighting"] = frame.has_valid_color and frame.has_stable_exposure
    initialize_disease(tracks)
    return tracks


def _initialize_geometry(tracks: np.ndarray, observations: list[Observation], stamp: float) -> None:
    spheres = [observation.sphere for observation in observations if observation.sphere]
    if not spheres:
        return
    indices = np.flatnonzero([observation.sphere is not None for observation in observations])
    tracks["center"][indices] = [sphere.center for sphere in spheres]
    tracks["covariance"][indices] = [sphere.covariance for sphere in spheres]
    tracks["systematic_std"][indices] = [sphere.systematic_std for sphere in spheres]
    tracks["diameter"][indices] = [sphere.diameter for sphere in spheres]
    tracks["visible_fraction"][indices] = [sphere.visible_fraction for sphere in spheres]
    tracks["localization_stamp"][indices] = stamp

    visible_fractions = tracks["visible_fraction"][indices].clip(0.01)
    relative_errors = tracks["systematic_std"][indices] / HALF_WEIGHT_STD
    tracks["confidence_weight"][indices] = visible_fractions**2
    tracks["shape_check_weight"][indices] = visible_fractions**2
    tracks["size_weight"][indices] = visible_fractions**4 / (1 + relative_errors**2)
    visibility_factors = np.minimum(1, visible_fractions / FULL_HIT_VISIBLE_FRACTION)
    confidence_factors = np.minimum(1, tracks["confidence"][indices] / FULL_HIT_CONFIDENCE) ** 3
    tracks["hit_count"][indices] = visibility_factors * confidence_factors


def compute_motion_weights(speeds: np.ndarray, settings: MapSettings) -> np.ndarray:
    """Return the weight, from 0 to 1, of an observation at each of the `speeds` in m/s relative to the camera."""
    return (settings.steady_speed / np.maximum(speeds, settings.steady_speed)) ** 2


def apply_motion_weights(measurements: np.ndarray, speeds: np.ndarray, settings: MapSettings) -> None:
    """Reduce the weights of fast measurements for motion blur, and add the position error of a timestamp error."""
    motion_weights = compute_motion_weights(speeds, settings)
    for name in MOTION_WEIGHTED_FIELDS:
        measurements[name] *= motion_weights
    position_errors = settings.stamp_error * speeds
    measurements["covariance"] += position_errors[:, None, None] ** 2 * IDENTITY
    measurements["systematic_std"] = np.hypot(measurements["systematic_std"], position_errors)


def is_confirmed(tracks: np.ndarray, settings: MapSettings) -> np.ndarray:
    return (tracks["hit_count"] > settings.confirm_after - 1) & has_valid_shape(tracks)


def has_valid_shape(tracks: np.ndarray) -> np.ndarray:
    return tracks["shape_failure_rate"] < MAX_SHAPE_FAILURE_RATE


def is_localized(tracks: np.ndarray) -> np.ndarray:
    return tracks["hit_count"] > 0


def predict_centers(tracks: np.ndarray, stamp: float) -> np.ndarray:
    """Return the (N, 3) centers at `stamp`, in the map frame. Each decays toward its mean center."""
    decay = np.exp((tracks["localization_stamp"] - stamp) / MAX_SWAY_TIME)[:, None]
    return tracks["mean_center"] + decay * (tracks["center"] - tracks["mean_center"])


def predict_covariances(tracks: np.ndarray, stamp: float, settings: MapSettings) -> np.ndarray:
    """Return the (N, 3, 3) covariances at `stamp`, with the possible sway since the last localization."""
    sway = settings.sway_speed * np.minimum(stamp - tracks["localization_stamp"], MAX_SWAY_TIME)
    return tracks["covariance"] + sway[:, None, None] ** 2 * IDENTITY


def compute_total_covariances(
    tracks: np.ndarray, stamp: float, viewpoint: np.ndarray, settings: MapSettings
) -> np.ndarray:
    """Return `predict_covariances` plus the range and calibration errors, which no filter averages out."""
    view_rays = np.where(np.isnan(tracks["view_ray"]), 0, tracks["view_ray"])
    range_covariances = settings.range_error**2 * view_rays[:, :, None] * view_rays[:, None, :]
    # Landmarks measure the camera's travel since the last localization with the same scale error.
    squared_travel = np.square(tracks["center"] - view_rays - viewpoint).sum(axis=1)
    isotropic_variances = settings.calibration_error**2 + settings.range_error**2 * squared_travel
    covariances = predict_covariances(tracks, stamp, settings)
    return covariances + range_covariances + isotropic_variances[:, None, None] * IDENTITY


def classify_maturity(tracks: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return the (N, levels) probabilities, and each track's index into (*levels, diseased, unknown)."""
    # A class without a level overrides earlier observations, because it may mean "do not pick".
    probabilities = tracks["maturity"] * tracks["has_maturity"][:, None]
    diseased_index = probabilities.shape[1]
    unknown_index = diseased_index + 1
    is_known = probabilities.max(axis=1) > 1 - probabilities.sum(axis=1)
    group_indices = np.where(is_known, probabilities.argmax(axis=1), unknown_index)
    return probabilities, np.where(tracks["disease"] >= DISEASE_THRESHOLD, diseased_index, group_indices)
