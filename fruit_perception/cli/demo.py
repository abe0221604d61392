"""`fruit-perception demo`: runs the three nodes as separate processes, and prints the pick order that they publish."""

import os
import subprocess
import time
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import rclpy
from rclpy.signals import SignalHandlerOptions
from sensor_msgs.msg import Image

import fruit_perception.msg as msg
from fruit_perception.camera.decoding import decode_color, stamp_to_seconds
from fruit_perception.cli.terminal import output, print_pick_order
from fruit_perception.errors import InputError
from fruit_perception.messages.plans import message_to_candidate
from fruit_perception.messages.scenes import message_to_fruit
from fruit_perception.nodes.presets import PRESETS, get_dds_environment
from fruit_perception.nodes.processes import check_exit_codes, run_node_processes
from fruit_perception.utils import signals
from fruit_perception.utils.cache import redirect_unwritable_ros_logs
from fruit_perception.utils.image_io import IMAGE_SUFFIXES, write_rgb
from fruit_perception.utils.telemetry import get_loopback_environment
from fruit_perception.visualization import draw_pick_order

NAMESPACE = "/harvest"
NODES = ("camera_node", "perception_node", "planner_node")
TOPICS = {"pick_candidates": msg.PickCandidateArray, "fruits": msg.FruitArray, "annotated": Image}
COLLECTION_TIME = 3.0  # seconds
TIMEOUT = 120.0  # seconds
MAX_PENDING_FRAME_COUNT = 30


class FrameMessages(NamedTuple):
    """One message from each of `TOPICS`, all with the same stamp."""

    stamp: float
    pick_candidates: msg.PickCandidateArray
    fruits: msg.FruitArray
    annotated: Image


def run_demo(image_path: Path, seed: int) -> None:
    """Print the pick order of the simulated row `seed`, and save an annotated image to `image_path`."""
    if image_path.suffix.lower() not in IMAGE_SUFFIXES:
        raise InputError(f"--output must be an image file name such as demo.jpg, but is '{image_path}'")
    image_path.parent.mkdir(parents=True, exist_ok=True)
    os.environ.update(get_loopback_environment() | get_dds_environment())
    redirect_unwritable_ros_logs()
    with run_node_processes(
        NODES, NAMESPACE, PRESETS["sim"].remappings, PRESETS["sim"].defaults | {"simulator.seed": seed}
    ) as processes:
        frame = _collect_best_frame(processes)
    candidates = [message_to_candidate(candidate) for candidate in frame.pick_candidates.candidates]
    fruits = [message_to_fruit(fruit) for fruit in frame.fruits.fruits]
    print_pick_order(candidates, frame.pick_candidates.header.frame_id)
    rgb = decode_color(frame.annotated).copy()
    draw_pick_order(rgb, fruits, [candidate.fruit_id for candidate in candidates])
    with signals.defer_interrupts():
        write_rgb(image_path, rgb)
    output.print(f"{len(fruits)} fruit in the map, {len(candidates)} to pick. The image is {image_path}")


def _collect_best_frame(processes: dict[str, subprocess.Popen]) -> FrameMessages:
    """Subscribe for `COLLECTION_TIME` from the first candidate, and return the frame with the most candidates."""
    messages_by_stamp: dict[float, dict[str, Any]] = {}
    frames: list[FrameMessages] = []

    def on_message(topic: str, message: Any) -> None:
        stamp = stamp_to_seconds(message.header.stamp)
        messages = messages_by_stamp.setdefault(stamp, {})
        messages[topic] = message
        if len(messages) == len(TOPICS) and messages["pick_candidates"].candidates:
            frames.append(FrameMessages(stamp, **messages))
        if len(messages_by_stamp) > MAX_PENDING_FRAME_COUNT:
            del messages_by_stamp[min(messages_by_stamp)]

    rclpy.init(args=[], signal_handler_options=SignalHandlerOptions.NO)
    try:
        node = rclpy.create_node("demo", namespace=NAMESPACE)
        for topic, message_type in TOPICS.items():
            node.create_subscription(message_type, topic, partial(on_message, topic), 5)
        deadline = time.monotonic() + TIMEOUT
        while not frames or frames[-1].stamp - frames[0].stamp < COLLECTION_TIME:
            rclpy.spin_once(node, timeout_sec=0.1)
            check_exit_codes(processes, expected_code=None)
            if time.monotonic() > deadline:
                raise InputError(
                    f"timed out waiting for pick candidates after {TIMEOUT:.0f} s; the nodes' logs are above"
                )
        return max(frames, key=lambda frame: len(frame.pick_candidates.candidates))
    finally:
        rclpy.shutdown()
