"""Live nodes and offline replay produce the same output."""

import json
import os
import subprocess
from collections import defaultdict
from contextlib import closing
from functools import partial

import pytest

pytest.importorskip("fruit_perception.msg", reason="needs ROS 2 and the built messages: use `make test`")

import numpy as np
import recordings
from rclpy.serialization import deserialize_message
from rosbags.rosbag2 import Reader
from rosgraph_msgs.msg import Clock

from fruit_perception import msg
from fruit_perception.camera.decoding import decode_color, stamp_to_seconds
from fruit_perception.camera.frame_synchronizer import DEPTH_IMAGE
from fruit_perception.messages.common import make_time_message
from fruit_perception.messages.scenes import message_to_fruit
from fruit_perception.messages.serialization import serialize_message
from fruit_perception.messages.types import get_message_type
from fruit_perception.nodes.camera_node import CameraNode
from fruit_perception.nodes.perception_node import PerceptionNode
from fruit_perception.nodes.planner_node import PlannerNode
from fruit_perception.nodes.tf_input import TF_QOS
from fruit_perception.simulation import robot
from fruit_perception.sources.bags import Bag


def write_compressed_bag(directory):
    """Write a bag whose images are compressed, distorted and unaligned."""
    camera, rgb, _ = recordings.render_distorted()
    color = recordings.make_compressed_image(rgb[..., ::-1], ".jpg", "jpeg")
    events = recordings.make_unaligned_messages(
        color=color, color_info=recordings.make_camera_info(camera), times=np.arange(6) / 10
    )
    depth = recordings.make_compressed_depth(recordings.render_rgbd(recordings.DEPTH_CAMERA, True)[1], "rvl")
    for _, topic, message in events:
        if topic == "/camera/depth/image_raw":
            vars(message).update(vars(depth))
    return recordings.write_bag(directory, events)


def assert_fruits_equal(array, line, first_id):
    fruits = [message_to_fruit(fruit) for fruit in array.fruits]
    assert stamp_to_seconds(array.header.stamp) == line["stamp"]
    assert array.header.frame_id == line["frame_id"]
    assert [(fruit.id - first_id + 1, fruit.state.name.lower(), fruit.maturity) for fruit in fruits] == [
        (fruit["id"], fruit["state"], fruit["maturity"]) for fruit in line["fruits"]
    ]
    center_pairs = [
        (fruit.center, expected["center"])
        for fruit, expected in zip(fruits, line["fruits"], strict=True)
        if expected["center"]
    ]
    assert len(center_pairs) > 15
    assert np.abs(np.diff(center_pairs, axis=1)).max() < 1e-5


@pytest.mark.parametrize("bag_type", ["simulated", "compressed"])
def test_nodes_in_lockstep_match_replay(graph, run_source, simulated_bag, tmp_path, bag_type):
    bag, settings = (
        (simulated_bag, robot.SETTINGS) if bag_type == "simulated" else (write_compressed_bag(tmp_path / "bag"), {})
    )
    _, lines, _ = run_source(bag, "--device", "cpu")
    timeout_parameters = {"planner.valid_for": 60.0}  # in lockstep, the clock is stopped while a frame is processed
    planner = graph.start_node(PlannerNode, use_sim_time=True, **settings | timeout_parameters)
    graph.start_node(PerceptionNode, device="cpu", **settings)
    arrays = graph.collect_messages(msg.FruitArray, "fruits")
    plans = graph.collect_messages(msg.PickCandidateArray, "pick_candidates")
    clock_publisher = graph.node.create_publisher(Clock, "/clock", 1)
    with closing(Bag(bag)) as bag_reader:
        channels = {
            topic: topic.name.replace("_raw", "").removesuffix("/compressed").split("/", 2)[-1]
            for topic in bag_reader.message_counts
        }
        publishers = {
            topic: graph.node.create_publisher(
                get_message_type(topic.message_type), channel, TF_QOS.get(topic.name, 10)
            )
            for topic, channel in channels.items()
        }
        graph.wait_until(lambda: all(publisher.get_subscription_count() for publisher in publishers.values()))
        graph.wait_until(
            lambda: graph.get_status("perception_node")["message"] and graph.get_status("planner_node")["message"]
        )
        sent_frame_count = 0
        for topic, time, message in bag_reader.read_messages(channels):
            clock_message = Clock(clock=make_time_message(time))
            graph.wait_until(
                lambda clock_message=clock_message: planner.get_clock().now().to_msg() == clock_message.clock,
                partial(clock_publisher.publish, clock_message),
            )
            publishers[topic].publish(bytes(serialize_message(message, topic.message_type)))
            if channels[topic] == DEPTH_IMAGE:
                sent_frame_count += 1
                graph.wait_until(
                    lambda sent_frame_count=sent_frame_count: (
                        len(arrays) == sent_frame_count and planner._header == arrays[-1].header
                    )
                )
    graph.wait_until(lambda: plans[-1].header.stamp == make_time_message(planner._published_plan.stamp))

    first_id = arrays[0].fruits[0].id
    for array, line in zip(arrays, lines, strict=True):
        assert_fruits_equal(array, line, first_id)
        plan = [plan for plan in plans if stamp_to_seconds(plan.header.stamp) <= line["stamp"]][-1]
        assert [{"fruit_id": candidate.fruit_id - first_id + 1} for candidate in plan.candidates] == line["candidates"]
    assert len(lines[-1]["candidates"]) > 1


def test_camera_node_plays_a_bag_to_the_perception_node(graph, run_source, tmp_path):
    bag = write_compressed_bag(tmp_path / "bag")
    graph.start_node(PerceptionNode, device="cpu")
    arrays = graph.collect_messages(msg.FruitArray, "fruits")
    clock_messages = graph.collect_messages(Clock, "clock")
    graph.start_node(CameraNode, **{"camera.source": str(bag), "camera.speed": 0.3})
    graph.wait_until(lambda: arrays and stamp_to_seconds(arrays[-1].header.stamp) == recordings.START_TIME + 0.5)
    expected = [fruit["center"] for fruit in run_source(bag, "--device", "cpu")[1][-1]["fruits"] if fruit["center"]]
    assert [fruit.center for fruit in map(message_to_fruit, arrays[-1].fruits) if fruit.state] == pytest.approx(
        np.array(expected), abs=1e-4
    )
    assert stamp_to_seconds(clock_messages[0].clock) == pytest.approx(recordings.START_TIME, abs=0.3)


def test_ros_deserializes_topics_recorded_without_ros(simulated_bag, tmp_path):
    environment_without_ros = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    probe = "from fruit_perception.messages.types import HAS_ROS; assert not HAS_ROS"
    subprocess.run(["python", "-c", probe], env=environment_without_ros, check=True)
    subprocess.run(
        ["fruit-perception", "run", simulated_bag, "-o", tmp_path, "--record", "--frames", "4"],
        env=environment_without_ros,
        check=True,
    )
    lines = list(map(json.loads, (tmp_path / "frames.jsonl").read_text().splitlines()))
    topics = defaultdict(list)
    with Reader(tmp_path / "topics") as reader:
        for connection, _, data in reader.messages():
            topics[connection.topic.removeprefix("/harvest/")].append(
                deserialize_message(data, get_message_type(connection.msgtype))
            )
    assert set(topics) == {
        "/tf",
        "frame_status",
        "fruits",
        "scene_depth",
        "obstacles",
        "census",
        "markers",
        "annotated",
        "pick_candidates",
        "pick_poses",
    }
    for array, line in zip(topics["fruits"], lines, strict=True):
        assert_fruits_equal(array, line, first_id=1)
    candidates = [{"fruit_id": candidate.fruit_id} for candidate in topics["pick_candidates"][-1].candidates]
    assert candidates
    assert candidates == lines[-1]["candidates"]
    assert decode_color(topics["annotated"][0]).shape == (480, 848, 3)
    assert topics["markers"][0].markers[0].scale.x > 0.01
    assert topics["/tf"][0].transforms[0].child_frame_id == robot.OPTICAL_FRAME
    assert topics["obstacles"][0].header.frame_id == robot.OPTICAL_FRAME
