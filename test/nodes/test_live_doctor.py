import subprocess
import time
from contextlib import nullcontext

import pytest

pytest.importorskip("fruit_perception.msg", reason="needs ROS 2 and the built messages: use `make test`")

from rclpy.qos import qos_profile_sensor_data
from sensor_msgs.msg import Image

from fruit_perception.nodes.graph_sample import _check_video_topics
from fruit_perception.nodes.planner_node import PlannerNode
from fruit_perception.nodes.presets import get_dds_environment
from fruit_perception.nodes.processes import run_node_processes


def run_doctor(graph, background_context=nullcontext):
    command = ["fruit-perception", "doctor", "live", "--duration", "3"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process, background_context():
        graph.wait_until(lambda: process.poll() is not None)
        return process.returncode, process.stdout.read()


def test_doctor_passes_camera_that_starts_late_and_streams_only_to_subscribers(graph, monkeypatch):
    for name, value in get_dds_environment().items():  # without the profile, its TF stalls, and doctor reports it
        monkeypatch.setenv(name, value)

    def start_delayed_camera():
        graph.wait_until(lambda: "doctor" in graph.node.get_node_names())
        time.sleep(2)
        return run_node_processes(["camera_node"], graph.namespace, {}, {"simulator.rate": 5.0})

    exit_code, output = run_doctor(graph, start_delayed_camera)
    assert exit_code == 0, output
    for subject in ("QoS", "topics", "stamps", "pairing", "TF chain", "registration", "fruit"):
        assert f"ok    {subject}: " in output


def test_doctor_reports_qos_mismatch_missing_messages_and_node_diagnostics(graph):
    graph.node.create_publisher(Image, "color/image", qos_profile_sensor_data)
    graph.collect_messages(Image, "color/image")
    graph.start_node(PlannerNode)
    exit_code, output = run_doctor(graph)
    assert exit_code == 1
    assert f"FAULT QoS: probe subscribes to {graph.namespace}/color/image as reliable" in output
    assert "FAULT topics: no camera messages were received" in output
    assert "planner_node: no messages on" in output


@pytest.mark.parametrize(("image_topic", "expected_count"), [("/camera/depth/image", 1), ("/camera/color/image", 0)])
def test_video_topic_is_a_fault_only_without_decodable_color(image_topic, expected_count):
    message_types = {"/camera/video": "foxglove_msgs/msg/CompressedVideo", image_topic: "sensor_msgs/msg/Image"}
    assert len(_check_video_topics(message_types)) == expected_count
