"""Samples a live graph for `doctor`: records its camera topics, and checks QoS, topics and diagnostics."""

import time
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

import rclpy
from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus
from rclpy.executors import SingleThreadedExecutor
from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy, qos_profile_sensor_data
from rosgraph_msgs.msg import Clock

from fruit_perception.camera.camera_info import get_base_topic
from fruit_perception.camera.frame_synchronizer import TF_STATIC
from fruit_perception.camera.transports import describe_unsupported_format, is_video_type
from fruit_perception.doctor.check_result import CheckResult, CheckSeverity, make_check_result
from fruit_perception.messages.serialization import CAMERA_INFO_TYPE, COMPRESSED_IMAGE_TYPE, IMAGE_TYPE, TF_MESSAGE_TYPE
from fruit_perception.messages.types import get_message_type
from fruit_perception.nodes.qos import select_reliability
from fruit_perception.parameter_files import NODE_NAMES
from fruit_perception.settings import InputSettings
from fruit_perception.sources.bags.writer import BagWriter

# DDS does not signal the end of discovery. A node that misses our first announcement appears 3 s or more later.
DISCOVERY_TIME = 3.5  # seconds without a change in the graph
TIMEOUT = 15.0  # seconds
POLL_PERIOD = 0.1  # seconds
CLOCK = "rosgraph_msgs/msg/Clock"
SEVERITY_BY_LEVEL = {
    DiagnosticStatus.OK: CheckSeverity.OK,
    DiagnosticStatus.WARN: CheckSeverity.NOTE,
}  # ERROR and STALE are faults


def record_graph_sample(bag_directory: Path, duration: float, input_settings: InputSettings) -> list[CheckResult]:
    """Record the camera topics for `duration` seconds, and return the results of the graph's checks.

    The bag's timestamps are receive times, on the graph's simulated clock if it has one.
    """
    context = rclpy.Context()
    rclpy.init(args=[], context=context)
    try:
        node = rclpy.create_node("doctor", context=context, start_parameter_services=False)
        with closing(BagWriter(bag_directory)) as bag:
            return _GraphSampler(node, bag).record_sample(duration, input_settings)
    finally:
        rclpy.shutdown(context=context)


class _GraphSampler:
    def __init__(self, node: Node, bag: BagWriter) -> None:
        self._node = node
        self._bag = bag
        self._executor = SingleThreadedExecutor(context=node.context)
        self._executor.add_node(node)
        self._simulated_time_ns: int | None = None
        self._received_topics: set[str] = set()  # excluding TF
        self._statuses: dict[str, DiagnosticStatus] = {}  # by node name

    def record_sample(self, duration: float, input_settings: InputSettings) -> list[CheckResult]:
        self._node.create_subscription(DiagnosticArray, "/diagnostics", self._receive_diagnostics, 20)
        message_types = self._discover_topics()
        self._subscribe_to_clock(message_types)
        topics = _select_topics(message_types, input_settings)
        results = [result for topic in topics for result in self._check_qos(topic)]
        if not results:
            text = f"all subscribers of {len(topics)} topics match their publishers"
            results.append(CheckResult(CheckSeverity.OK, "QoS", text))

        for topic in topics:
            message_type = message_types[topic]
            callback = partial(self._record_message, topic, message_type)
            qos = self._select_qos(topic)
            self._node.create_subscription(get_message_type(message_type), topic, callback, qos, raw=True)
        # Some drivers start streaming only once they have a subscriber.
        if any(message_types[topic] != TF_MESSAGE_TYPE for topic in topics):
            self._spin_executor(TIMEOUT, until=lambda: bool(self._received_topics))
        self._spin_executor(duration)

        for topic in topics:
            if message_types[topic] in (IMAGE_TYPE, COMPRESSED_IMAGE_TYPE) and topic not in self._received_topics:
                hint = "check the camera, and start its driver with config/fastdds.xml"
                text = f"{topic} has a publisher, but no message was received: {hint}"
                results.append(CheckResult(CheckSeverity.NOTE, "topics", text))
        results += _check_video_topics(message_types)
        if not self._received_topics:
            hint = "start the driver, and check ROS_DOMAIN_ID and the RMW"
            results.append(CheckResult(CheckSeverity.FAULT, "topics", f"no camera messages were received: {hint}"))
        for node_name, status in sorted(self._statuses.items()):
            severity = SEVERITY_BY_LEVEL.get(status.level, CheckSeverity.FAULT)
            results.append(CheckResult(severity, node_name, status.message))
        return results

    def _discover_topics(self) -> dict[str, str]:
        """Return the message type of each published topic, once they include a camera_info and stop changing."""
        message_types: dict[str, str] = {}
        last_change_time = time.monotonic()
        deadline = last_change_time + TIMEOUT
        while (now := time.monotonic()) < deadline:
            current_types = {
                topic: types[0]
                for topic, types in self._node.get_topic_names_and_types()
                if self._node.count_publishers(topic)
            }
            if current_types != message_types:
                message_types = current_types
                last_change_time = now
            elif now > last_change_time + DISCOVERY_TIME and CAMERA_INFO_TYPE in message_types.values():
                break
            self._spin_executor(POLL_PERIOD)
        return message_types

    def _subscribe_to_clock(self, message_types: dict[str, str]) -> None:
        """Subscribe to the clock topic with the shortest name, if there is one, and wait for its first message."""
        clock_topics = [topic for topic, message_type in message_types.items() if message_type == CLOCK]
        if clock_topics:
            topic = min(clock_topics, key=len)
            self._node.create_subscription(Clock, topic, self._receive_clock, qos_profile_sensor_data)
            self._spin_executor(DISCOVERY_TIME, until=lambda: self._simulated_time_ns is not None)

    def _spin_executor(self, duration: float, until: Callable[[], bool] = lambda: False) -> None:
        deadline = time.monotonic() + duration
        while time.monotonic() < deadline and not until():
            self._executor.spin_once(timeout_sec=0.05)

    def _select_qos(self, topic: str) -> QoSProfile:
        """Return the strongest QoS that the topic's publishers offer."""
        publishers = self._node.get_publishers_info_by_topic(topic)
        qos = QoSProfile(depth=30, reliability=select_reliability(publishers))
        if topic.endswith(TF_STATIC) and _has_durability(publishers, DurabilityPolicy.TRANSIENT_LOCAL):
            qos.durability = DurabilityPolicy.TRANSIENT_LOCAL
        return qos

    def _check_qos(self, topic: str) -> Iterator[CheckResult]:
        publishers = self._node.get_publishers_info_by_topic(topic)
        if topic.endswith(TF_STATIC) and _has_durability(publishers, DurabilityPolicy.VOLATILE):
            text = f"{topic} has a volatile publisher, from which TF subscribers receive nothing"
            yield make_check_result("QoS", text, True, "make it transient local")
        if select_reliability(publishers) != ReliabilityPolicy.BEST_EFFORT:
            return
        for subscriber in self._node.get_subscriptions_info_by_topic(topic):
            if subscriber.qos_profile.reliability != ReliabilityPolicy.BEST_EFFORT:
                text = f"{subscriber.node_name} subscribes to {topic} as reliable, but its publisher is best-effort"
                yield make_check_result("QoS", text, True, "give both the same reliability")

    def _record_message(self, topic: str, message_type: str, data: bytes) -> None:
        if message_type != TF_MESSAGE_TYPE:
            self._received_topics.add(topic)
        receive_time_ns = time.time_ns() if self._simulated_time_ns is None else self._simulated_time_ns
        self._bag.write_bytes(topic, message_type, data, receive_time_ns)

    def _receive_clock(self, message: Clock) -> None:
        self._simulated_time_ns = message.clock.sec * 10**9 + message.clock.nanosec

    def _receive_diagnostics(self, array: Any) -> None:
        self._statuses |= {status.name: status for status in array.status if status.name.endswith(NODE_NAMES)}


def _has_durability(publishers: list[Any], durability: DurabilityPolicy) -> bool:
    return any(publisher.qos_profile.durability == durability for publisher in publishers)


def _check_video_topics(message_types: dict[str, str]) -> list[CheckResult]:
    """Return a fault for each video topic, unless the graph also has a color topic that can be decoded."""
    decodable_topics = {
        get_base_topic(name)
        for name, message_type in message_types.items()
        if message_type in (IMAGE_TYPE, COMPRESSED_IMAGE_TYPE)
    }
    has_color_topic = any("depth" not in name for name in decodable_topics if not name.endswith("/annotated"))
    if has_color_topic:
        return []
    return [
        CheckResult(CheckSeverity.FAULT, "topics", f"{name}: {describe_unsupported_format(message_type)}")
        for name, message_type in sorted(message_types.items())
        if is_video_type(message_type)
    ]


def _select_topics(message_types: dict[str, str], input_settings: InputSettings) -> list[str]:
    """Return the topics to record.

    That excludes `annotated`, and a raw topic's compressed transport, which the driver would have to encode for us.
    """
    configured_topics = {"/" + topic.strip("/") for topic in (input_settings.color_topic, input_settings.depth_topic)}
    return [
        topic
        for topic, message_type in sorted(message_types.items())
        if topic in configured_topics
        or message_type in (CAMERA_INFO_TYPE, TF_MESSAGE_TYPE)
        or (message_type == IMAGE_TYPE and not topic.endswith("/annotated"))
        or (message_type == COMPRESSED_IMAGE_TYPE and get_base_topic(topic) not in message_types.keys() - {topic})
    ]
