"""`--record`: the nodes' output topics as a rosbag2."""

from pathlib import Path
from typing import Any

import numpy as np

from fruit_perception.camera import Frame
from fruit_perception.camera.frame_synchronizer import TF
from fruit_perception.messages.common import make_tf_message, make_time_message
from fruit_perception.messages.outputs import (
    PLAN_TOPICS,
    SCENE_TOPICS,
    make_plan_messages,
    make_scene_message_factories,
)
from fruit_perception.messages.serialization import TF_MESSAGE_TYPE, get_full_typestore
from fruit_perception.messages.types import builtin, std
from fruit_perception.pipeline import Perception, Result
from fruit_perception.planning import Plan
from fruit_perception.sources.bags.writer import BagWriter
from fruit_perception.sources.source import LazyFrame

NAMESPACE = "/harvest"
TOPIC_TYPES = SCENE_TOPICS | PLAN_TOPICS


class TopicRecorder:
    def __init__(self, bag_directory: Path, perception: Perception, optical_frame: str) -> None:
        self._bag = BagWriter(bag_directory)
        self._perception = perception
        self._optical_frame = optical_frame
        self._last_plan: Plan | None = None
        self._plan_header: Any = None  # of the image that the plan's poses come from
        self._frame_count = 0

    def write_frame(self, lazy_frame: LazyFrame, frame: Frame, result: Result) -> None:
        """Record the frame's scene topics and camera pose, and the plan topics if the plan has changed."""
        image_header = self._make_image_header(lazy_frame, frame)
        stamp = image_header.stamp
        self._frame_count += 1
        factories = make_scene_message_factories(result.scene, frame, self._perception, image_header)
        known_types = get_full_typestore().types
        messages = {topic: factory() for topic, factory in factories.items() if SCENE_TOPICS[topic] in known_types}
        scene_header = messages["fruits"].header
        if result.plan.stamp == result.scene.stamp:
            self._plan_header = scene_header
        if result.plan is not self._last_plan:
            messages |= make_plan_messages(result.plan, self._plan_header)
            self._last_plan = result.plan
        if frame.world_from_camera is not None:
            transform = (scene_header.frame_id, image_header.frame_id, np.asarray(frame.world_from_camera))
            self._bag.write_message(TF, TF_MESSAGE_TYPE, make_tf_message(stamp, transform), stamp)
        for topic, message in messages.items():
            self._bag.write_message(f"{NAMESPACE}/{topic}", TOPIC_TYPES[topic], message, stamp)

    def close(self) -> None:
        self._bag.close()

    def _make_image_header(self, lazy_frame: LazyFrame, frame: Frame) -> Any:
        """Frames without a timestamp are stamped one second apart."""
        if lazy_frame.header:
            stamp = lazy_frame.header.stamp
        else:
            stamp = make_time_message(self._frame_count if frame.stamp is None else frame.stamp)
        return std.Header(stamp=builtin.Time(sec=stamp.sec, nanosec=stamp.nanosec), frame_id=self._optical_frame)
