"""Validating camera metadata against the images. The nodes, `run` and `doctor` all register depth through it."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from fruit_perception.camera.alignment import Alignment, compare_alignment, measure_displacement
from fruit_perception.camera.model import Camera
from fruit_perception.camera.plausibility import MetadataError, check_extrinsics
from fruit_perception.camera.registration import IDENTITY_TOLERANCE, register_depth

MIN_DISPLACEMENT = 0.002  # of the image width; below it, registration makes no difference
MAX_UNVERIFIED_DISPLACEMENT = 0.01  # of the image width, for metadata that contradicts itself
DECISIVE_VOTE_COUNT = 3  # frames by which one result leads, after which the images are no longer compared
MAX_COMPARISON_COUNT = 30  # frames, for consistent metadata
MIN_MILLIMETER_VALUE = 60.0  # below any depth camera's minimum range in millimeters, and beyond its maximum in meters


class DepthCalibration(NamedTuple):
    """What the metadata states about a depth image."""

    name: str  # of the topic or file, for messages
    camera: Camera
    color_from_depth: np.ndarray  # 4x4, between the two sensors
    is_in_color_frame: bool
    frame_id: str = ""


class DepthValidator:
    """Checks one camera's depth stream. Each correction is appended to `notes` once."""

    def __init__(self, notes: list[str]) -> None:
        self._notes = notes
        self._calibration_key: object = None
        self._votes = Counter[Alignment]()

    def add_note(self, note: str) -> None:
        if note not in self._notes:
            self._notes.append(note)

    def correct_float_unit(self, depth: np.ndarray, unit: float, topic: str) -> np.ndarray:
        """Return float `depth` in meters: multiplied by `unit` if its values are too large to be meters."""
        sample = depth[::16, ::16]
        values = sample[np.isfinite(sample) & (sample > 0)]
        near_count = np.count_nonzero(values < MIN_MILLIMETER_VALUE)
        # A constant image is a simulator's far clipping plane.
        if near_count >= 0.01 * values.size or values.min() == values.max():
            return depth
        self.add_note(
            f"{topic}: 32FC1 depth must be in meters, but its values exceed {MIN_MILLIMETER_VALUE:g}, "
            f"so they are multiplied by input.depth_unit ({unit:g})"
        )
        return depth * np.float32(unit)

    def register_depth(
        self,
        rgb: np.ndarray,
        camera: Camera,
        depth: np.ndarray,
        calibration: DepthCalibration,
        motion: np.ndarray | None = None,
    ) -> np.ndarray:
        """Return `depth` in meters in the pixels of the color `camera`, or raise MetadataError.

        `motion` is the 4x4 pose of the color camera at the depth stamp, in that camera at the color stamp.
        """
        motion = np.eye(4) if motion is None else motion
        height, width = depth.shape
        source = calibration.camera
        has_color_aspect = abs(height * camera.width / camera.height - width) < 1
        has_color_pose = bool(np.abs(calibration.color_from_depth - np.eye(4)).max() < IDENTITY_TOLERANCE)
        has_color_intrinsics = source.has_equivalent_intrinsics(camera)

        def register_aligned() -> np.ndarray:
            return register_depth(depth, camera.resize(width, height), camera, motion)

        if (width, height) != (source.width, source.height):
            mismatch = (
                f"{calibration.name}: width and height are {source.width}x{source.height}, "
                f"but the depth image is {width}x{height}"
            )
            if not (has_color_pose and has_color_aspect and (has_color_intrinsics or depth.shape == rgb.shape[:2])):
                raise MetadataError(f"{mismatch}: give the calibration for this resolution")
            self.add_note(f"{mismatch}; it is in the color frame, so the color intrinsics are used")
            return register_aligned()
        if calibration.is_in_color_frame and has_color_pose and has_color_intrinsics:
            # Drivers that align depth do not all copy the color camera's distortion coefficients.
            return register_aligned()
        if error := check_extrinsics(calibration.color_from_depth):
            raise MetadataError(f"{calibration.name}: {_describe_extrinsics(calibration)} {error}")

        key = (camera, source, calibration.frame_id)
        if key != self._calibration_key:
            self._calibration_key = key
            self._votes.clear()
        if self._count_aligned_lead() >= DECISIVE_VOTE_COUNT:
            return register_aligned()
        registered = register_depth(depth, source, camera, motion @ calibration.color_from_depth)
        # Two physical sensors differ in both pose and intrinsics. Simulated ones may not, so the images decide.
        is_suspect = has_color_pose or has_color_intrinsics
        lead = self._count_aligned_lead()
        is_inconclusive = lead <= 0 and self._votes.total() >= MAX_COMPARISON_COUNT
        if not has_color_aspect or lead <= -DECISIVE_VOTE_COUNT or (is_inconclusive and not is_suspect):
            return registered
        displacement = measure_displacement(depth, source, camera, calibration.color_from_depth)
        needs_confirmation = is_suspect and displacement > MAX_UNVERIFIED_DISPLACEMENT
        if displacement < MIN_DISPLACEMENT or (is_inconclusive and not needs_confirmation):
            self._votes[Alignment.UNKNOWN] += 1
            return registered

        aligned = register_aligned()
        self._votes[compare_alignment(rgb, aligned, registered)] += 1
        conflict = _describe_conflict(calibration, has_color_pose, has_color_intrinsics)
        if self._count_aligned_lead() > 0:
            self.add_note(f"{conflict}, but the depth image is already aligned to color, and is used as such")
            return aligned
        if self._count_aligned_lead() == 0 and needs_confirmation:
            raise MetadataError(
                f"{conflict}, and the images do not confirm that: "
                "give aligned depth the color camera's intrinsics and frame_id, and unaligned depth its own"
            )
        return registered

    def _count_aligned_lead(self) -> int:
        return self._votes[Alignment.ALIGNED] - self._votes[Alignment.UNALIGNED]


def _describe_extrinsics(calibration: DepthCalibration) -> str:
    return f"TF of header.frame_id '{calibration.frame_id}'" if calibration.frame_id else "the extrinsic matrix"


def _describe_conflict(calibration: DepthCalibration, has_color_pose: bool, has_color_intrinsics: bool) -> str:
    fields = []
    if not has_color_intrinsics:
        fields.append(f"K (fx={calibration.camera.fx:g}, cx={calibration.camera.cx:g})")
    if not has_color_pose:
        fields.append(_describe_extrinsics(calibration))
    return f"{calibration.name}: by {' and '.join(fields)}, depth is from another sensor than color"
