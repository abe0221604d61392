"""Detecting duplicate nodes. The ROS graph cannot do it, since DDS lists a killed node for another 20 s."""

import os
import secrets
import socket
import time
from enum import Enum, auto

from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile
from std_msgs.msg import String

from fruit_perception.nodes.diagnostics import STEADY_CLOCK, Fault, Severity

HEARTBEAT_PERIOD = 0.5  # seconds
HEARTBEAT_TIMEOUT = 3.0  # seconds without a heartbeat, after which an instance counts as stopped
# With transient local durability, a new subscriber receives a running instance's heartbeat on discovery.
QOS = QoSProfile(depth=10, durability=DurabilityPolicy.TRANSIENT_LOCAL)


class GraphFault(Enum):
    DUPLICATE_NODE = auto()


class HeartbeatMonitor:
    """Tracks the running instances of `node_type` that provide `resolved_name`, which is a topic or a service."""

    def __init__(self, node: Node, node_type: str, resolved_name: str) -> None:
        self._node = node
        self._node_type = node_type
        self._resolved_name = resolved_name
        # The underscore hides the topic, so `ros2 bag record -a` does not record it.
        self._topic = f"{resolved_name}/_heartbeat"
        self._own_id: str | None = None
        self._receive_times: dict[str, float] = {}  # by instance id, on the steady clock
        node.create_subscription(String, self._topic, self._receive_heartbeat, QOS)

    def start_publishing(self) -> None:
        """Announce this node as one of the instances."""
        self._own_id = f"{socket.gethostname()} pid {os.getpid()} ({secrets.token_hex(4)})"
        heartbeat = String(data=self._own_id)
        publisher = self._node.create_publisher(String, self._topic, QOS)
        publisher.publish(heartbeat)
        self._node.create_timer(HEARTBEAT_PERIOD, lambda: publisher.publish(heartbeat), clock=STEADY_CLOCK)

    def get_fault(self) -> Fault | None:
        """Return DUPLICATE_NODE if more than one instance is running."""
        cutoff = time.monotonic() - HEARTBEAT_TIMEOUT
        self._receive_times = {key: value for key, value in self._receive_times.items() if value > cutoff}
        instance_ids = set(self._receive_times)
        if self._own_id is not None:
            instance_ids.add(self._own_id)
        if len(instance_ids) < 2:
            return None
        return Fault(
            Severity.ERROR,
            GraphFault.DUPLICATE_NODE,
            f"{len(instance_ids)} instances of {self._node_type} provide {self._resolved_name}: "
            f"{', '.join(sorted(instance_ids))}. Stop all but one, or give each its own namespace",
        )

    def _receive_heartbeat(self, heartbeat: String) -> None:
        self._receive_times[heartbeat.data] = time.monotonic()


def monitor_perception_nodes(node: Node) -> HeartbeatMonitor:
    """Track the perception nodes that publish `node`'s `fruits` topic."""
    return HeartbeatMonitor(node, "perception_node", node.resolve_topic_name("fruits"))


def monitor_planner_nodes(node: Node) -> HeartbeatMonitor:
    """Track the planner nodes that serve `node`'s `claim_pick` service."""
    return HeartbeatMonitor(node, "planner_node", node.resolve_service_name("claim_pick"))
