"""Latency of both nodes over DDS at 30 Hz: `python benchmarks/live.py [--frames 20000]`."""

import argparse
import os
import struct
import time
from itertools import cycle, product
from typing import Any

import numpy as np
import psutil
import rclpy
from rclpy.node import Node
from streams import CAMERA_480P, CAMERA_720P, FRAME_RATE, render_simulated_frames

from fruit_perception import msg
from fruit_perception.camera import Camera
from fruit_perception.camera.frame_synchronizer import TF
from fruit_perception.messages.common import make_time_message
from fruit_perception.messages.serialization import CHANNEL_TYPES, serialize_message
from fruit_perception.messages.types import get_message_type
from fruit_perception.nodes.presets import ISOLATED_TF_REMAPPINGS, get_dds_environment
from fruit_perception.nodes.processes import run_node_processes
from fruit_perception.nodes.runtime import create_executor
from fruit_perception.settings import Settings
from fruit_perception.simulation import robot
from fruit_perception.sources.simulated import make_driver_messages
from fruit_perception.utils.telemetry import get_loopback_environment

SEED = 301
RENDERED_FRAME_COUNT = 60
WARM_UP_FRAME_COUNT = 90
MEMORY_SAMPLE_COUNT = 10
STAMP_LAYOUT = struct.Struct("<iI")  # seconds and nanoseconds
CDR_HEADER_SIZE = 4  # bytes
PLACEHOLDER_SECONDS = 1234567
PLACEHOLDER_NANOSECONDS = 7654321
NAMESPACE = "/benchmark"


class CameraDriver:
    """Publishes pre-serialized messages, so that it takes no more CPU from the nodes than a C++ driver would."""

    def __init__(self, node: Node, camera: Camera, crop: str) -> None:
        settings = Settings().apply_overrides(robot.SETTINGS)
        placeholder_stamp = make_time_message(PLACEHOLDER_SECONDS + PLACEHOLDER_NANOSECONDS / 1e9)
        frames = [
            [
                (channel, bytes(serialize_message(message, CHANNEL_TYPES[channel])))
                for channel, message in make_driver_messages(frame, placeholder_stamp, settings)
            ]
            for frame in render_simulated_frames(SEED, camera, RENDERED_FRAME_COUNT, crop)
        ]
        self._frames = cycle(frames + frames[::-1])
        self._placeholder = STAMP_LAYOUT.pack(PLACEHOLDER_SECONDS, PLACEHOLDER_NANOSECONDS)
        self._publishers = {}
        for channel, _ in frames[0]:
            topic = ISOLATED_TF_REMAPPINGS.get(channel, channel)
            self._publishers[channel] = node.create_publisher(get_message_type(CHANNEL_TYPES[channel]), topic, 2)

    def publish_frame(self) -> None:
        """Publish the next frame, with the current time in place of the placeholder stamp."""
        stamp = STAMP_LAYOUT.pack(*divmod(time.time_ns(), 10**9))
        for channel, data in next(self._frames):
            max_replacements = -1 if channel == TF else 1  # a TF message has a stamp per transform
            self._publishers[channel].publish(data.replace(self._placeholder, stamp, max_replacements))


def measure_latency(camera: Camera, crop: str, frame_count: int) -> None:
    node = rclpy.create_node("driver", namespace=NAMESPACE)
    driver = CameraDriver(node, camera, crop)
    latencies: list[float] = []
    plan_messages: list[bytes] = []
    memory_samples_mb = []

    def record_latency(data: Any) -> None:  # a raw subscription passes bytes
        seconds, nanoseconds = STAMP_LAYOUT.unpack_from(data, CDR_HEADER_SIZE)
        latencies.append(time.time() - seconds - nanoseconds / 1e9)

    node.create_subscription(msg.FruitArray, "fruits", record_latency, 10, raw=True)
    node.create_subscription(
        msg.PickCandidateArray, "pick_candidates", lambda data: plan_messages.append(data), 10, raw=True
    )
    executor = create_executor()
    executor.add_node(node)

    def stream_frames(count: int) -> None:
        for deadline in time.monotonic() + np.arange(1, count + 1) / FRAME_RATE:
            driver.publish_frame()
            while (timeout := deadline - time.monotonic()) > 0:
                executor.spin_once(timeout_sec=timeout)

    executables = ["perception_node", "planner_node"]
    parameters = robot.SETTINGS | {"crop": crop, "device": "cpu"}
    launch_time = time.monotonic()
    with run_node_processes(executables, NAMESPACE, ISOLATED_TF_REMAPPINGS, parameters) as processes:
        while not latencies:
            stream_frames(1)
        startup_duration = time.monotonic() - launch_time
        stream_frames(WARM_UP_FRAME_COUNT)
        latencies.clear()
        plan_messages.clear()
        start_time = time.monotonic()
        for _ in range(MEMORY_SAMPLE_COUNT):
            stream_frames(frame_count // MEMORY_SAMPLE_COUNT)
            memory_samples_mb.append(psutil.Process(processes["perception_node"].pid).memory_info().rss / 1e6)
        duration = time.monotonic() - start_time
    node.destroy_node()
    median_ms, p95_ms = 1000 * np.percentile(latencies, [50, 95])
    memory_text = " ".join(f"{sample:.0f}" for sample in memory_samples_mb)
    print(
        f"{crop} at {camera.width}x{camera.height}: {len(latencies)} results for {frame_count} frames, "
        f"{len(latencies) / duration:.1f} Hz, plans at {len(plan_messages) / duration:.1f} Hz\n"
        f"  stamp to fruits: median {median_ms:.0f} ms, 95th percentile {p95_ms:.0f} ms\n"
        f"  start to first result: {startup_duration:.1f} s\n"
        f"  perception_node's memory, by tenths of the run: {memory_text} MB",
        flush=True,
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--frames", type=int, default=600)
    parser.add_argument("--cases", type=int, default=4, help="The number of crop and camera cases to run.")
    arguments = parser.parse_args()
    os.environ.update(get_loopback_environment() | get_dds_environment())
    rclpy.init()
    for crop, camera in list(product(("tomato", "cashew"), (CAMERA_720P, CAMERA_480P)))[: arguments.cases]:
        measure_latency(camera, crop, arguments.frames)
