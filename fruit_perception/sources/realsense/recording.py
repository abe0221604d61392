"""Recordings of the RealSense SDK and Viewer: .bag in older versions, and .db3 with key=value strings in newer ones."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import numpy as np

from fruit_perception.camera import Camera
from fruit_perception.camera.decoding import decode_depth, stamp_to_seconds
from fruit_perception.camera.frame_synchronizer import COLOR_IMAGE, DEPTH_IMAGE
from fruit_perception.errors import InputError
from fruit_perception.messages.common import make_image_message
from fruit_perception.messages.serialization import IMAGE_TYPE
from fruit_perception.settings import InputSettings
from fruit_perception.sources.bags import Bag, Topic
from fruit_perception.sources.message_stream import TimedMessage
from fruit_perception.sources.realsense.driver import (
    OPTICAL_FRAMES,
    extrinsics_to_matrix,
    make_camera,
    make_extrinsics_message,
    make_header,
    make_info_and_image_messages,
)
from fruit_perception.sources.recording import MAX_LATENCY
from fruit_perception.sources.topic_discovery import NO_DEPTH
from fruit_perception.transforms import transform_message_to_matrix

# Regular expressions for topic names.
STREAM_PREFIXES = {COLOR_IMAGE: r"/device_0/sensor_\d+/Color_\d+", DEPTH_IMAGE: r"/device_0/sensor_\d+/Depth_\d+"}
IMAGE_PATTERNS = {channel: prefix + "/image/data.*" for channel, prefix in STREAM_PREFIXES.items()}
DEPTH_UNIT_PATTERN = r"/device_0/sensor_\d+/option/Depth.Units/value"


def is_sdk_recording(bag: Bag) -> bool:
    """Return whether `bag` has a color topic in the SDK's naming scheme."""
    return any(re.fullmatch(IMAGE_PATTERNS[COLOR_IMAGE], topic.name) for topic in bag.message_counts)


class SdkRecording:
    """A `MessageStream` that converts an SDK recording to a ROS driver's messages."""

    optical_frame = OPTICAL_FRAMES[COLOR_IMAGE]
    color_image_count: int | None

    def __init__(self, bag: Bag, settings: InputSettings) -> None:
        self._bag = bag
        self._is_depth_requested = settings.depth_topic != NO_DEPTH
        color_topic = self._get_required_topic(IMAGE_PATTERNS[COLOR_IMAGE])
        self.color_image_count = bag.message_counts[color_topic]
        self.image_types = {COLOR_IMAGE: color_topic.message_type}
        self._image_channels = {color_topic: COLOR_IMAGE}
        depth_topics = self._find_topics(IMAGE_PATTERNS[DEPTH_IMAGE])
        if self._is_depth_requested and depth_topics:
            self.image_types[DEPTH_IMAGE] = IMAGE_TYPE
            self._image_channels[depth_topics[0]] = DEPTH_IMAGE

        # In a .db3, an image's header has the arrival time, and the metadata after it has the sensor's timestamp.
        metadata_channels = {
            topic: channel
            for channel in self.image_types
            for topic in self._find_topics(STREAM_PREFIXES[channel] + "/image/metadata")
            if not topic.is_ros1
        }
        self._stamp_channels = metadata_channels or self._image_channels
        first_messages = [bag.read_first_message(topic) for topic in self._stamp_channels]
        latencies = [message.time - _get_sensor_stamp(message.content) for message in first_messages]
        self._has_common_clock = np.ptp(latencies) < MAX_LATENCY  # if not, recording times replace the stamps
        self._clock_offset = latencies[0] if self._has_common_clock else 0.0

        self._initial_messages: list[TimedMessage] = []
        self._cameras: dict[str, Camera] = {}
        if DEPTH_IMAGE in self.image_types:
            self._depth_unit = float(self._read_first_content(DEPTH_UNIT_PATTERN).data)
            color_from_reference = self._read_extrinsics(COLOR_IMAGE)
            depth_from_reference = self._read_extrinsics(DEPTH_IMAGE)
            color_from_depth = color_from_reference @ np.linalg.inv(depth_from_reference)
            start_time = first_messages[0].time - self._clock_offset
            self._initial_messages.append(make_extrinsics_message(start_time, color_from_depth))
            self._cameras = {channel: self._read_camera(channel) for channel in self.image_types}

    def read_messages(self) -> Iterator[TimedMessage]:
        """Yield the extrinsics, then camera_info and images. Without depth, yield only the color images."""
        yield from self._initial_messages
        pending_images = {}  # by channel; each waits for the message that has its stamp
        for topic, recording_time, message in self._bag.read_messages(self._image_channels | self._stamp_channels):
            if topic in self._image_channels:
                pending_images[self._image_channels[topic]] = message
            channel = self._stamp_channels.get(topic)
            if channel not in pending_images:
                continue
            image = pending_images.pop(channel)
            stamp = _get_sensor_stamp(message) if self._has_common_clock else recording_time
            image.header = make_header(stamp, channel)
            if channel == DEPTH_IMAGE:
                with suppress(InputError):  # it is raised again when the frame is decoded
                    image = make_image_message(decode_depth(image, self._depth_unit), "32FC1", image.header)
            arrival_time = recording_time - self._clock_offset
            if self._cameras:
                yield from make_info_and_image_messages(arrival_time, channel, image, self._cameras[channel])
            else:
                yield TimedMessage(arrival_time, channel, image)

    def get_notes(self) -> list[str]:
        """Return the warnings about missing depth and unreadable data."""
        notes = []
        if self._is_depth_requested and DEPTH_IMAGE not in self.image_types:
            notes.append(f"{self._bag.path} has no depth images, so fruit gets no position: record that stream too")
        return notes + self._bag.read_errors

    def _read_camera(self, channel: str) -> Camera:
        info = self._read_first_content(STREAM_PREFIXES[channel] + "(/info)?/camera_info")
        if not hasattr(info, "data"):
            fx, _, cx, _, fy, cy, *_ = info.k.tolist()
            return make_camera(info.width, info.height, (fx, fy, cx, cy), info.distortion_model, info.d)
        fields = _parse_fields(info)
        intrinsics = [float(fields[name]) for name in ("fx", "fy", "ppx", "ppy")]
        distortion = _parse_floats(fields["coeffs"])
        return make_camera(int(fields["width"]), int(fields["height"]), intrinsics, fields["model"], distortion)

    def _read_extrinsics(self, channel: str) -> np.ndarray:
        """Return the 4x4 transform from the SDK's reference frame to the sensor of `channel`."""
        message = self._read_first_content(STREAM_PREFIXES[channel] + r"/tf/(ref_)?\d+")
        if not hasattr(message, "data"):
            return transform_message_to_matrix(message)
        fields = _parse_fields(message)
        return extrinsics_to_matrix(_parse_floats(fields["rotation"]), _parse_floats(fields["translation"]))

    def _find_topics(self, pattern: str) -> list[Topic]:
        return [topic for topic in self._bag.message_counts if re.fullmatch(pattern, topic.name)]

    def _get_required_topic(self, pattern: str) -> Topic:
        topics = self._find_topics(pattern)
        if not topics:
            raise InputError(f"{self._bag.path} has no calibration topic {pattern}: pass --depth none for 2D results")
        return topics[0]

    def _read_first_content(self, pattern: str) -> Any:
        return self._bag.read_first_message(self._get_required_topic(pattern)).content


def _get_sensor_stamp(message: Any) -> float:
    """Return the timestamp of an image or a metadata message, in seconds."""
    if hasattr(message, "header"):
        return stamp_to_seconds(message.header.stamp)
    return float(_parse_fields(message)["timestamp"]) / 1000


def _parse_fields(message: Any) -> dict[str, str]:
    """Parse a std_msgs/String of the form "key=value;key=value"."""
    return dict(re.findall("([^;=]+)=([^;]*)", message.data))


def _parse_floats(text: str) -> list[float]:
    return [float(value) for value in text.split(",")]
