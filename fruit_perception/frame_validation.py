"""Checks that apply to a whole frame: exposure, depth coverage, depth scale and TF continuity."""

import numpy as np
from scipy.spatial.distance import cdist

from fruit_perception.camera import Frame
from fruit_perception.frame_status import FrameStatus
from fruit_perception.geometry import SceneDepth
from fruit_perception.transforms import compute_row_norms, invert_transform, transform_points

BLACK_LEVEL = 12
WHITE_LEVEL = 245
MAX_CLIPPED_FRACTION = 0.995  # high, because lit fruit against a night sky is a valid image
MIN_DEPTH_COVERAGE = 0.001  # fraction of the downsampled depth image
JUMP_DISTANCE = 0.02  # meters by which TF moves the fruit between two frames
MIN_LANDMARK_COUNT = 3


def validate_frame(frame: Frame, depth: SceneDepth | None, valid_count: int, rejected_count: int) -> FrameStatus:
    """Return the first check that invalidates the frame's geometry, or OK.

    The counts are those of the fitted spheres inside and outside the crop's `diameter_range`.
    """
    if frame.metadata_error:
        return FrameStatus.INVALID_METADATA
    exposure_status = _check_exposure(frame.rgb)
    if exposure_status is not FrameStatus.OK:
        return exposure_status
    if depth is not None and not _has_depth_coverage(depth):
        return FrameStatus.NO_DEPTH
    # If most diameters are impossible, the scale is wrong, and the others are in range by chance.
    if rejected_count > max(1, valid_count):
        return FrameStatus.WRONG_DEPTH_SCALE
    return FrameStatus.OK


def _check_exposure(rgb: np.ndarray) -> FrameStatus:
    sample = np.ascontiguousarray(rgb[::12, ::12])
    max_clipped_count = MAX_CLIPPED_FRACTION * sample.size
    if np.count_nonzero(sample < BLACK_LEVEL) > max_clipped_count:
        return FrameStatus.UNDEREXPOSED
    if np.count_nonzero(sample > WHITE_LEVEL) > max_clipped_count:
        return FrameStatus.OVEREXPOSED
    return FrameStatus.OK


def _has_depth_coverage(scene_depth: SceneDepth) -> bool:
    valid_count = np.count_nonzero(scene_depth.depth > 0)
    return bool(valid_count >= MIN_DEPTH_COVERAGE * scene_depth.depth.size)


class TfJumpDetector:
    """Compares TF with the fruit in view. A jump lasts until TF matches the last valid frame again, or `timeout`."""

    def __init__(self, timeout: float) -> None:
        self._timeout = timeout
        self.reset()

    def reset(self) -> None:
        self._centers = np.zeros((0, 3))
        self._pose = np.eye(4)
        self._jump_stamp: float | None = None

    def has_timed_out(self, stamp: float) -> bool:
        """Return whether the jump has persisted, which invalidates all earlier positions."""
        return self._jump_stamp is not None and stamp - self._jump_stamp > self._timeout

    def check_frame(self, centers: np.ndarray, pose: np.ndarray, stamp: float) -> FrameStatus:
        """Return TF_JUMP or OK, from (N, 3) fruit centers in the camera frame and the 4x4 world_from_camera."""
        if min(len(centers), len(self._centers)) >= MIN_LANDMARK_COUNT:
            expected = transform_points(invert_transform(pose) @ self._pose, self._centers)
            if self._jump_stamp is None:
                if self._is_jump(expected, centers):
                    self._jump_stamp = stamp
            elif _compute_residual(expected, centers) < JUMP_DISTANCE / 2:
                self._jump_stamp = None
        if self._jump_stamp is not None:
            return FrameStatus.TF_JUMP
        self._centers = centers
        self._pose = pose
        return FrameStatus.OK

    def _is_jump(self, expected: np.ndarray, observed: np.ndarray) -> bool:
        if compute_row_norms(expected - self._centers).min() <= JUMP_DISTANCE:
            return False
        static_residual = _compute_residual(self._centers, observed)
        if static_residual >= JUMP_DISTANCE / 2:
            return False
        return _compute_residual(expected, observed) > max(JUMP_DISTANCE / 2, 2 * static_residual)


def _compute_residual(expected: np.ndarray, observed: np.ndarray) -> float:
    """Return the median distance from each expected center to the nearest observed one."""
    return float(np.median(cdist(expected, observed).min(axis=1)))
