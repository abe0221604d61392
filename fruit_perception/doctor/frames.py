"""Checks that run perception on the frames: image and depth validity, speed, and hand-eye calibration."""

import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from fruit_perception.camera.frame_synchronizer import EncodedFrame
from fruit_perception.doctor.check_result import CheckResult, CheckSeverity, make_check_result
from fruit_perception.errors import InputError
from fruit_perception.mapping import Fruit, FruitState
from fruit_perception.pipeline import Perception
from fruit_perception.settings import Settings
from fruit_perception.transforms import compute_row_norms, transform_points

MAX_REPORTED_ERRORS = 5  # per subject
MIN_LANDMARK_VISIBLE_FRACTION = 0.8
MIN_LANDMARK_DISPLACEMENT = 0.03  # meters
MIN_LANDMARK_COUNT = 3
# The displacement in the world frame that noise, sway and odometry drift explain.
ABSOLUTE_TOLERANCE = 0.002  # meters
RELATIVE_TOLERANCE = 0.04  # fraction of the displacement in the camera frame


class LandmarkPosition(NamedTuple):
    in_camera: np.ndarray
    in_world: np.ndarray


class FrameChecker:
    """Tracks fruit in the camera frame, so that the tracks do not depend on the TF that is being checked."""

    def __init__(self, settings: Settings) -> None:
        self.metadata_errors: dict[str, None] = {}  # an ordered set
        self._settings = settings
        self._perception = Perception(settings.apply_overrides({"workspace": "", "static_camera": False}))
        self._status_counts = Counter[str]()  # frames by error message; "" counts the frames without one
        self._processing_times: list[float] = []
        self._fruit_count = 0
        self._localized_count = 0
        self._first_positions: dict[int, LandmarkPosition] = {}  # by fruit id
        self._last_positions: dict[int, LandmarkPosition] = {}

    def add_frame(self, encoded_frame: EncodedFrame) -> None:
        """Decode and process a frame, and accumulate its statistics."""
        start_time = time.perf_counter()
        try:
            frame = encoded_frame.decode(self._settings)
            scene = self._perception.process(replace(frame, world_from_camera=None))
        except InputError as error:
            self._status_counts[str(error)] += 1
            return
        self._processing_times.append(time.perf_counter() - start_time)
        if frame.metadata_error:
            self.metadata_errors[frame.metadata_error] = None
        status_message = "" if frame.metadata_error else scene.status_message  # a metadata error is reported once
        self._status_counts[status_message] += 1
        self._fruit_count += len(scene.fruits)
        self._localized_count += len(scene.localized_fruits)
        if frame.world_from_camera is not None:
            self._update_landmarks(scene.localized_fruits, frame.world_from_camera)

    def run_checks(self, frame_period: float) -> Iterator[CheckResult]:
        """Yield the results for the frames added so far. `frame_period` is the camera's, in seconds."""
        for error in list(self.metadata_errors)[:MAX_REPORTED_ERRORS]:
            yield CheckResult(CheckSeverity.FAULT, "metadata", error)
        frame_count = self._status_counts.total()
        for status_message, count in self._status_counts.most_common(MAX_REPORTED_ERRORS):
            if status_message:
                severity = CheckSeverity.FAULT if 2 * count > frame_count else CheckSeverity.NOTE
                yield CheckResult(severity, "frames", f"in {count} of {frame_count}, {status_message}")
        if not self._processing_times or (self.metadata_errors and not self._localized_count):
            return
        yield self._check_fruit_counts()
        if len(self._processing_times) > 2:
            yield self._check_speed(frame_period)
        if self._settings.world_frame:
            yield self._check_hand_eye()

    def _update_landmarks(self, fruits: list[Fruit], world_from_camera: np.ndarray) -> None:
        for fruit in fruits:
            assert fruit.center is not None
            if fruit.state == FruitState.CONFIRMED and (fruit.visible_fraction or 0) > MIN_LANDMARK_VISIBLE_FRACTION:
                position = LandmarkPosition(fruit.center.copy(), transform_points(world_from_camera, fruit.center))
                self._first_positions.setdefault(fruit.id, position)
                self._last_positions[fruit.id] = position

    def _check_fruit_counts(self) -> CheckResult:
        if not self._fruit_count:
            return CheckResult(
                CheckSeverity.NOTE, "fruit", "none detected: point the camera at fruit, and check --crop"
            )
        frame_count = len(self._processing_times)
        mean_fruit_count = self._fruit_count / frame_count
        mean_localized_count = self._localized_count / frame_count
        text = f"{mean_fruit_count:.1f} per frame, {mean_localized_count:.1f} with a position"
        has_failed = 2 * self._localized_count < self._fruit_count
        return make_check_result("fruit", text, has_failed, "check the depth range and registration")

    def _check_speed(self, frame_period: float) -> CheckResult:
        median_time = float(np.median(self._processing_times))
        text = f"a frame takes {1000 * median_time:.0f} ms"
        hint = "frames are skipped, so lower the frame rate or the resolution"
        return make_check_result("speed", text, median_time > frame_period, hint, CheckSeverity.NOTE)

    def _check_hand_eye(self) -> CheckResult:
        """Check that fruit is static in the world frame while the camera moves."""
        camera_offsets = []
        world_offsets = []
        for fruit_id, first_position in self._first_positions.items():
            last_position = self._last_positions[fruit_id]
            camera_offsets.append(last_position.in_camera - first_position.in_camera)
            world_offsets.append(last_position.in_world - first_position.in_world)
        camera_displacements = compute_row_norms(np.reshape(camera_offsets, (-1, 3)))
        world_displacements = compute_row_norms(np.reshape(world_offsets, (-1, 3)))
        has_moved = np.maximum(camera_displacements, world_displacements) > MIN_LANDMARK_DISPLACEMENT
        if has_moved.sum() < MIN_LANDMARK_COUNT:
            text = "not checked: move and rotate the camera slowly in front of fruit"
            return CheckResult(CheckSeverity.NOTE, "hand-eye", text)
        camera_displacement = float(np.median(camera_displacements[has_moved]))
        world_displacement = float(np.median(world_displacements[has_moved]))
        text = (
            f"fruit moves {1000 * world_displacement:.0f} mm in '{self._settings.world_frame}' "
            f"and {1000 * camera_displacement:.0f} mm in the camera frame"
        )
        hint = "it should be static, so redo the hand-eye calibration, and check that images carry an optical frame"
        tolerance = ABSOLUTE_TOLERANCE + RELATIVE_TOLERANCE * camera_displacement
        return make_check_result("hand-eye", text, world_displacement > tolerance, hint)
