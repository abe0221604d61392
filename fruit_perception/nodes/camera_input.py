"""Subscribes to the camera's topics and TF, and synchronizes them into frames."""

import time
from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import partial
from importlib.util import find_spec
from math import inf
from typing import Any

from rclpy.node import Node, SubscriptionEventCallbacks  # its defining module has another name on Humble
from rclpy.qos import QoSProfile
from sensor_msgs.msg import CameraInfo, CompressedImage, Image

from fruit_perception.camera.camera_info import adapt_info_to_topic, get_base_topic, get_info_topic
from fruit_perception.camera.decoding import stamp_to_seconds
from fruit_perception.camera.frame_synchronizer import (
    COLOR_IMAGE,
    IMAGE_CHANNELS,
    INFO_CHANNELS,
    TF,
    TF_STATIC,
    EncodedFrame,
    FrameSynchronizer,
)
from fruit_perception.camera.time_sync import QUEUE_SIZE, InputCallbacks, PairCallback, match_nearest
from fruit_perception.camera.transports import describe_unsupported_format, is_video_type
from fruit_perception.messages.serialization import COMPRESSED_IMAGE_TYPE
from fruit_perception.nodes.diagnostics import STEADY_CLOCK, Fault, Severity
from fruit_perception.nodes.qos import select_reliability
from fruit_perception.nodes.tf_input import subscribe_to_tf
from fruit_perception.settings import Settings

DISCOVERY_PERIOD = 0.25  # seconds
# The events executor crashes the process if a QoS event is pending when its subscription is destroyed.
NO_EVENTS = SubscriptionEventCallbacks(use_default_callbacks=False)


class InputFault(Enum):
    NO_INPUT = auto()
    UNSUPPORTED_TRANSPORT = auto()
    ZERO_STAMP = auto()
    UNPAIRED = auto()
    NO_TRANSFORM = auto()


def match_with_message_filters(max_skew: float, on_pair: PairCallback) -> InputCallbacks:
    """Return the two input callbacks of an ApproximateTimeSynchronizer. `max_skew` is in seconds."""
    import message_filters

    color_filter = message_filters.SimpleFilter()
    depth_filter = message_filters.SimpleFilter()
    synchronizer = message_filters.ApproximateTimeSynchronizer([color_filter, depth_filter], QUEUE_SIZE, max_skew)
    synchronizer.registerCallback(on_pair)
    return color_filter.signalMessage, depth_filter.signalMessage


class CameraInput:
    """Calls `on_frame` with the newest synchronized frame. It runs in the executor's thread, and never blocks."""

    def __init__(
        self, node: Node, settings: Settings, tf_frames: Sequence[str], on_frame: Callable[[EncodedFrame], None]
    ) -> None:
        self._node = node
        self._settings = settings
        self._on_frame = on_frame
        matcher = match_with_message_filters if find_spec("message_filters") else match_nearest
        self.pairing_name = "built-in" if matcher is match_nearest else "message_filters"
        self._topics = {channel: channel for channel in IMAGE_CHANNELS + INFO_CHANNELS}
        configured_topics = (settings.input.color_topic, settings.input.depth_topic)
        for image_channel, info_channel, topic in zip(IMAGE_CHANNELS, INFO_CHANNELS, configured_topics, strict=True):
            if topic:
                self._topics[image_channel] = topic
                self._topics[info_channel] = get_info_topic(topic)
        self._resolved_topics = {channel: node.resolve_topic_name(topic) for channel, topic in self._topics.items()}
        self._synchronizer = FrameSynchronizer(settings, tf_frames, matcher, topics=self._resolved_topics)
        self._logged_note_count = 0
        self._subscriptions: dict[str, Any] = {}
        self._is_subscribed_to_tf = False
        self._zero_stamp_topic = ""
        # Times of the latest events, on the steady clock.
        self._receive_times = dict.fromkeys(IMAGE_CHANNELS, -inf)
        self._last_zero_stamp_time = -inf
        self._last_pair_time = -inf
        self._last_frame_time = -inf

        subscribe_to_tf(node, TF_STATIC, self._receive_message)
        self._subscribe_to_tf_if_needed()
        node.create_timer(DISCOVERY_PERIOD, self._update_subscriptions, clock=STEADY_CLOCK)
        node.create_timer(DISCOVERY_PERIOD, self._log_notes, clock=STEADY_CLOCK)

    @property
    def received_frame_count(self) -> int:
        """The number of color images received."""
        return self._synchronizer.received_count[COLOR_IMAGE]

    def get_fault(self) -> Fault | None:
        """Return why no frame was synchronized within `input.timeout`, or None if one was."""
        cutoff = time.monotonic() - self._settings.input.timeout
        if self._last_frame_time >= cutoff:
            return None
        if self._last_zero_stamp_time > cutoff:
            message = (
                f"{self._zero_stamp_topic} is stamped 0, so its age is unknown: "
                "configure the driver to set header.stamp, or publish /clock for it"
            )
            return Fault(Severity.ERROR, InputFault.ZERO_STAMP, message)
        missing_channels = [channel for channel in IMAGE_CHANNELS if self._receive_times[channel] < cutoff]
        missing_channels += self._synchronizer.get_missing_info_channels()
        if missing_channels:
            topics = [self._resolved_topics[channel] for channel in missing_channels]
            if fault := self._find_unsupported_transport(topics):
                return fault
            hint = "start the camera's driver, or run `fruit-perception doctor live`"
            return Fault(Severity.STALE, InputFault.NO_INPUT, f"no messages on {', '.join(topics)}: {hint}")
        if self._last_pair_time < cutoff:
            return Fault(Severity.ERROR, InputFault.UNPAIRED, self._synchronizer.get_pairing_error())
        if self._synchronizer.tf_filter.lookup_error:
            return Fault(Severity.ERROR, InputFault.NO_TRANSFORM, self._synchronizer.tf_filter.lookup_error)
        return None

    def _find_unsupported_transport(self, topics: list[str]) -> Fault | None:
        """Return a fault if one of `topics` is published only as encoded video."""
        for name, message_types in self._node.get_topic_names_and_types():
            parent = name.rpartition("/")[0]
            if name in topics or (parent in topics and not self._node.count_publishers(parent)):
                for message_type in filter(is_video_type, message_types):
                    message = f"{name}: {describe_unsupported_format(message_type)}"
                    return Fault(Severity.ERROR, InputFault.UNSUPPORTED_TRANSPORT, message)
        return None

    def _log_notes(self) -> None:
        for note in self._synchronizer.notes[self._logged_note_count :]:
            self._node.get_logger().warning(note)
            self._logged_note_count += 1

    def _subscribe_to_tf_if_needed(self) -> None:
        """Subscribe lazily: a robot's /tf has a high message rate, and a standalone camera seldom needs it."""
        if not self._is_subscribed_to_tf and (
            self._synchronizer.tf_frames or self._synchronizer.tf_filter.lookup_error
        ):
            self._is_subscribed_to_tf = True
            subscribe_to_tf(self._node, TF, self._receive_message)

    def _update_subscriptions(self) -> None:
        """Resubscribe to each topic whose publishers have changed their message type or reliability."""
        self._subscribe_to_tf_if_needed()
        for channel, topic in self._topics.items():
            publishers = self._node.get_publishers_info_by_topic(self._resolved_topics[channel])
            reliability = select_reliability(publishers)
            message_type = self._select_message_type(channel, publishers)
            if subscription := self._subscriptions.get(channel):
                is_matched = (
                    subscription.msg_type == message_type and subscription.qos_profile.reliability == reliability
                )
                if is_matched or not publishers:
                    continue
                self._node.destroy_subscription(subscription)
            qos = QoSProfile(depth=2, reliability=reliability)
            self._subscriptions[channel] = self._node.create_subscription(
                message_type, topic, partial(self._receive_message, channel), qos, event_callbacks=NO_EVENTS
            )

    def _select_message_type(self, channel: str, publishers: Sequence[Any]) -> Any:
        """Return the publishers' message class. Without publishers, the topic's transport suffix decides."""
        if channel in INFO_CHANNELS:
            return CameraInfo
        if publishers:
            is_compressed = any(publisher.topic_type == COMPRESSED_IMAGE_TYPE for publisher in publishers)
        else:
            is_compressed = self._resolved_topics[channel] != get_base_topic(self._resolved_topics[channel])
        return CompressedImage if is_compressed else Image

    def _receive_message(self, channel: str, message: Any) -> None:
        now = time.monotonic()
        self._receive_times[channel] = now
        if channel in IMAGE_CHANNELS and not stamp_to_seconds(message.header.stamp):
            self._last_zero_stamp_time = now
            self._zero_stamp_topic = self._resolved_topics[channel]
            return
        if channel in INFO_CHANNELS:
            image_channel = IMAGE_CHANNELS[INFO_CHANNELS.index(channel)]
            message = adapt_info_to_topic(self._resolved_topics[image_channel], message)
        previous_pair_count = self._synchronizer.pair_count
        frames = self._synchronizer.add_message(channel, message)
        if self._synchronizer.pair_count > previous_pair_count:
            self._last_pair_time = now
        if frames:
            self._last_frame_time = now
            self._on_frame(frames[-1])
