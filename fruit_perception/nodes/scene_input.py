"""Subscribes to perception_node's topics and TF, and converts them to the planner's scenes."""

import time
from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from math import inf
from typing import Any, NamedTuple

import numpy as np
from rclpy.node import Node
from std_msgs.msg import Header

import fruit_perception.msg as msg
from fruit_perception.camera.decoding import stamp_to_seconds
from fruit_perception.camera.frame_synchronizer import MISSING_TF_HINT, TF_STATIC
from fruit_perception.camera.tf_buffer import TfMessageFilter, TransformBuffer
from fruit_perception.camera.time_sync import TimeSynchronizer
from fruit_perception.crop import Crop
from fruit_perception.frame_status import FrameStatus
from fruit_perception.mapping import Scene
from fruit_perception.messages.scenes import message_to_scene
from fruit_perception.nodes.diagnostics import Fault, Severity
from fruit_perception.nodes.qos import FRAME_STATUS_DEPTH
from fruit_perception.nodes.tf_input import TF_QOS, subscribe_to_tf

STAMP_TOLERANCE = 1e-4  # seconds

MessagePair = tuple[msg.FruitArray, msg.SceneDepth]
LocatedPair = tuple[MessagePair, np.ndarray | None]  # with the arm's position


class SceneFault(Enum):
    CROP_MISMATCH = auto()
    NO_TRANSFORM = auto()


class PlannerFrame(NamedTuple):
    header: Header
    scene: Scene
    arm_position: np.ndarray | None  # (3,) in the header's frame; None without an `arm_frame`


class SceneInput:
    """Calls `on_frames` with the frames that have become complete, oldest first.

    It never waits for `frame_status`, which older recordings lack. A status that arrives after its frame, and a TF_JUMP
    whose frame is delayed or dropped, invalidate the newest frame instead.
    """

    def __init__(self, node: Node, crop: Crop, arm_frame: str, on_frames: Callable[[list[PlannerFrame]], None]) -> None:
        self._crop = crop
        self._arm_frame = arm_frame
        self._on_frames = on_frames
        self._statuses: dict[float, msg.FrameStatus] = {}  # by stamp, until the frame is complete
        self._has_crop_mismatch = False
        self.newest_frame: PlannerFrame | None = None
        self.receive_time = -inf  # of the newest message pair, on the steady clock

        self._tf_filter = TfMessageFilter(self._lookup_arm_position)
        if arm_frame:
            for channel in TF_QOS:
                subscribe_to_tf(node, channel, self._receive_tf)
        synchronizer = TimeSynchronizer(STAMP_TOLERANCE, self._receive_pair)
        node.create_subscription(msg.FrameStatus, "frame_status", self._receive_status, FRAME_STATUS_DEPTH)
        node.create_subscription(msg.FruitArray, "fruits", lambda message: synchronizer.add(0, message), 2)
        node.create_subscription(msg.SceneDepth, "scene_depth", lambda message: synchronizer.add(1, message), 2)

    def get_fault(self) -> Fault | None:
        """Return why the newest message pair has not become a frame."""
        if self._has_crop_mismatch:
            message = f"the fruit's maturity levels are not those of crop '{self._crop.name}': give both nodes one crop"
            return Fault(Severity.ERROR, SceneFault.CROP_MISMATCH, message)
        if self._tf_filter.lookup_error:
            return Fault(Severity.ERROR, SceneFault.NO_TRANSFORM, f"{self._tf_filter.lookup_error}: {MISSING_TF_HINT}")
        return None

    def _receive_status(self, message: msg.FrameStatus) -> None:
        if message.status not in list(FrameStatus):
            message.message = f"frame_status.status = {message.status} is not one of FrameStatus's constants"
            message.status = int(FrameStatus.INVALID_METADATA)
        status = FrameStatus(message.status)
        stamp = stamp_to_seconds(message.header.stamp)
        if status is FrameStatus.TF_JUMP:
            # Earlier frames that are still queued must not restore the poses from before the jump.
            self._statuses = dict.fromkeys(self._statuses, message)

        frame = self.newest_frame
        is_late = frame is not None and frame.scene.stamp == stamp
        if not is_late:
            self._statuses[stamp] = message
            if len(self._statuses) > FRAME_STATUS_DEPTH:
                del self._statuses[next(iter(self._statuses))]
        if frame is None or frame.scene.status is status or status.has_valid_geometry:
            return
        if is_late or status is FrameStatus.TF_JUMP:
            self._emit_frames([frame._replace(scene=_invalidate_scene(frame.scene, status, message.message))])

    def _receive_pair(self, fruits: msg.FruitArray, scene_depth: msg.SceneDepth) -> None:
        self.receive_time = time.monotonic()
        self._has_crop_mismatch = tuple(fruits.maturity_levels) != self._crop.maturity_levels
        if not self._has_crop_mismatch:
            self._emit_pairs(self._tf_filter.add((fruits, scene_depth), stamp_to_seconds(fruits.header.stamp)))

    def _receive_tf(self, channel: str, message: Any) -> None:
        self._emit_pairs(self._tf_filter.add_transforms(message, channel == TF_STATIC))

    def _lookup_arm_position(self, pair: MessagePair, tf_buffer: TransformBuffer) -> LocatedPair:
        if not self._arm_frame:
            return pair, None
        header = pair[0].header
        return pair, tf_buffer.lookup_transform(header.frame_id, self._arm_frame, stamp_to_seconds(header.stamp))[:3, 3]

    def _emit_pairs(self, pairs: list[LocatedPair]) -> None:
        frames = []
        for (fruits, scene_depth), arm_position in pairs:
            status = self._statuses.pop(stamp_to_seconds(fruits.header.stamp), None)
            scene = message_to_scene(fruits, scene_depth, status)
            if not scene.status.has_valid_geometry and scene.depth and not scene.depth.is_blank:
                scene = _invalidate_scene(scene, scene.status, scene.status_message)
            frames.append(PlannerFrame(fruits.header, scene, arm_position))
        if frames:
            self._emit_frames(frames)

    def _emit_frames(self, frames: list[PlannerFrame]) -> None:
        self.newest_frame = frames[-1]
        self._on_frames(frames)


def _invalidate_scene(scene: Scene, status: FrameStatus, status_message: str) -> Scene:
    """Return `scene` without its observations: no fruit is in view, and its depth is blank."""
    assert scene.depth is not None
    fruits = [replace(fruit, box=None) for fruit in scene.fruits]
    return replace(scene, fruits=fruits, depth=scene.depth.make_blank(), status=status, status_message=status_message)
