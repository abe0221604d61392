"""Subscribing to TF."""

from collections.abc import Callable
from functools import partial

from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile
from tf2_msgs.msg import TFMessage

from fruit_perception.camera.frame_synchronizer import TF, TF_STATIC

TF_QOS = {TF: QoSProfile(depth=100), TF_STATIC: QoSProfile(depth=100, durability=DurabilityPolicy.TRANSIENT_LOCAL)}


def subscribe_to_tf(node: Node, channel: str, on_message: Callable[[str, TFMessage], None]) -> None:
    """Subscribe to `channel`, which is TF or TF_STATIC. `on_message` receives the channel and the message."""
    node.create_subscription(TFMessage, channel, partial(on_message, channel), TF_QOS[channel])
