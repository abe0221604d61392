"""The nodes as separate processes, started as users start them."""

import os
import re
import shutil
import signal
import subprocess
from importlib.util import find_spec
from pathlib import Path

import pytest

pytest.importorskip("fruit_perception.msg", reason="needs ROS 2 and the built messages: use `make test`")

import numpy as np
import psutil
import recordings
import yaml
from ament_index_python import get_package_prefix
from helpers import ROOT
from rosgraph_msgs.msg import Clock

from fruit_perception import msg, srv
from fruit_perception.camera.decoding import stamp_to_seconds
from fruit_perception.utils.image_io import read_rgb

LAUNCH = ["ros2", "launch", "fruit_perception", "harvest.launch.py", "camera:=sim"]
needs_launch = pytest.mark.skipif(
    not (shutil.which("ros2") and find_spec("launch_ros")), reason="ros2 launch comes with a ROS 2 install"
)


def test_demo_prints_pick_order_saves_image_and_stops_its_nodes(tmp_path):
    command = ["fruit-perception", "demo", "-o", str(tmp_path / "demo.png")]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, start_new_session=True
    ) as demo:
        output, _ = demo.communicate(timeout=180)
    assert demo.returncode == 0, output
    assert not re.search("Traceback|Error", output), output
    assert re.search(r"Pick order, in sim_world.*\b1\b.*red", output, re.DOTALL)
    assert read_rgb(tmp_path / "demo.png").shape == (480, 848, 3)
    with pytest.raises(ProcessLookupError):
        os.killpg(demo.pid, 0)  # no node is left


@needs_launch
def test_launch_publishes_topics_serves_claims_and_exits_cleanly(graph, tmp_path):
    (tmp_path / "parameters.yaml").write_text("/**:\n  ros__parameters:\n    planner: {lease: 100, valid_for: 5}\n")
    arguments = [f"namespace:={graph.namespace}", f"params_file:={tmp_path / 'parameters.yaml'}", "world_frame:=odom"]
    with (tmp_path / "log").open("w") as log:
        launch = subprocess.Popen(LAUNCH + arguments, stdout=log, stderr=log, start_new_session=True)
    try:
        plans = graph.collect_messages(msg.PickCandidateArray, "pick_candidates")
        graph.wait_until(lambda: plans and plans[-1].candidates and graph.get_status("perception_node").get("pairing"))
        assert graph.get_status("perception_node")["pairing"] == "message_filters"
        assert not graph.node.count_publishers("/tf")
        assert not graph.node.count_subscribers("/tf")
        for topic, message_type, field in (
            ("fruits", "FruitArray", "fruits"),
            ("pick_candidates", "PickCandidateArray", "candidates"),
        ):
            echo = ["ros2", "topic", "echo", "--no-daemon", "--once", "--filter", f"len(m.{field}) > 0"]
            text = subprocess.check_output(
                [*echo, f"{graph.namespace}/{topic}", f"fruit_perception/msg/{message_type}"], timeout=90
            )
            message = next(yaml.safe_load_all(text))
            assert message["header"]["frame_id"] == "odom"
            assert message[field][0]["maturity"]
        claim = graph.wait_until(
            lambda: (response := graph.call_service(srv.ClaimPick, "claim_pick", picker="arm")).token and response
        )
        assert claim.expires.sec - claim.header.stamp.sec >= 100
    finally:
        os.killpg(launch.pid, signal.SIGINT)
        launch.wait(60)
    output = (tmp_path / "log").read_text()
    assert launch.returncode == 0, output
    assert output.count("finished cleanly") == 3, output
    assert "Traceback" not in output, output


@needs_launch
def test_parameter_dump_loads_back_as_params_file(graph, tmp_path):
    def dump_parameters(*arguments):
        command = [*LAUNCH[:-1], f"namespace:={graph.namespace}", "autostart:=false", *arguments]
        launch = subprocess.Popen(command, stdout=subprocess.DEVNULL, start_new_session=True)
        dump = ["ros2", "param", "dump", "--no-daemon", "--spin-time", "3", f"{graph.namespace}/perception_node"]
        try:
            return graph.wait_until(lambda: subprocess.run(dump, capture_output=True, text=True, timeout=60).stdout)
        finally:
            os.killpg(launch.pid, signal.SIGINT)
            launch.wait(60)

    first_dump = dump_parameters("static_camera:=true", "planner.reach:=0.61")
    assert "static_camera: true" in first_dump
    assert "reach: 0.61" in first_dump
    (tmp_path / "dump.yaml").write_text(first_dump)
    assert dump_parameters(f"params_file:={tmp_path / 'dump.yaml'}") == first_dump


@needs_launch
def test_launch_publishes_cashew_candidates(graph):
    command = [*LAUNCH, f"namespace:={graph.namespace}", "crop:=cashew"]
    launch = subprocess.Popen(command, stdout=subprocess.DEVNULL, start_new_session=True)
    try:
        plans = graph.collect_messages(msg.PickCandidateArray, "pick_candidates")
        first_candidate = graph.wait_until(lambda: plans and plans[-1].candidates)[0]
        assert first_candidate.maturity == "ripe"
        assert 0.03 < first_candidate.diameter < 0.06
    finally:
        os.killpg(launch.pid, signal.SIGINT)
        launch.wait(60)


@needs_launch
def test_launch_with_moveit_lets_example_picker_pick_fruit(graph, tmp_path):
    pytest.importorskip("moveit_msgs", reason="moveit_msgs comes with a MoveIt install")
    from fake_move_group import FakeMoveGroup

    moveit = FakeMoveGroup(graph.node)
    document = yaml.safe_load((ROOT / "config/harvest.yaml").read_text())
    document["/**"]["ros__parameters"]["moveit"] |= {"namespace": graph.namespace, "timeout": 30.0}
    document["/**"]["ros__parameters"]["planner"] |= {"valid_for": 5.0}
    params_file = tmp_path / "parameters.yaml"
    params_file.write_text(yaml.safe_dump(document))
    command = [
        *LAUNCH,
        f"namespace:={graph.namespace}",
        f"params_file:={params_file}",
        "world_frame:=odom",
        "moveit:=true",
    ]
    launch = subprocess.Popen(command, stdout=subprocess.DEVNULL, start_new_session=True)
    try:
        reachable_plans = graph.collect_messages(msg.PickCandidateArray, "reachable_candidates")
        graph.wait_until(lambda: reachable_plans and reachable_plans[-1].candidates and len(moveit.objects) > 15)
        options = ["-r", f"__ns:={graph.namespace}", "--params-file", params_file, "-p", "picker.execute:=true"]
        executable = Path(get_package_prefix("fruit_perception")) / "lib/fruit_perception/example_picker"
        with subprocess.Popen([executable, "--ros-args", *options], stderr=subprocess.PIPE, text=True) as picker:
            graph.wait_until(lambda: picker.poll() is not None)
            assert "picked fruit" in picker.stderr.read()
            assert "grip True" in moveit.events
    finally:
        os.killpg(launch.pid, signal.SIGINT)
        launch.wait(60)
    assert launch.returncode == 0


@needs_launch
@pytest.mark.parametrize(("argument", "expected_text"), [("device:=gpu", "device"), ("reach:=1", "planner.reach")])
def test_invalid_launch_argument_stops_before_any_node_starts(argument, expected_text):
    launch = subprocess.run([*LAUNCH, argument], capture_output=True, text=True, timeout=60)
    assert launch.returncode != 0
    assert expected_text in launch.stdout + launch.stderr
    assert "process started" not in launch.stdout


@needs_launch
@pytest.mark.parametrize("bag_type", ["simulated", "ROS 1, compressed and unaligned"])
def test_launch_plays_bag_with_namespaced_clock(graph, tmp_path, simulated_bag, bag_type):
    bag = simulated_bag
    start_time = 1000
    if bag_type != "simulated":
        color = recordings.make_compressed_image(recordings.render_rgbd()[0][..., ::-1], ".jpg", "jpeg")
        bag = recordings.write_bag(
            tmp_path / "a.bag", recordings.make_unaligned_messages(color=color, times=np.arange(12) / 10), "ros1"
        )
        start_time = recordings.START_TIME
    (tmp_path / "slow.yaml").write_text("camera: {speed: 0.2}")
    arguments = [f"namespace:={graph.namespace}", f"bag:={bag}", f"params_file:={tmp_path / 'slow.yaml'}"]
    launch = subprocess.Popen(LAUNCH[:-1] + arguments, stdout=subprocess.DEVNULL, start_new_session=True)
    try:
        plans = graph.collect_messages(msg.PickCandidateArray, "pick_candidates")
        clock_messages = graph.collect_messages(Clock, "clock")
        first_plan = graph.wait_until(lambda: next((plan for plan in plans if plan.candidates), None))
        assert start_time <= stamp_to_seconds(first_plan.header.stamp) < start_time + 1.2
        assert first_plan.header.frame_id == ("sim_world" if bag_type == "simulated" else recordings.OPTICAL_FRAME)
        graph.wait_until(
            lambda: graph.get_status("camera_node")["cause"] == "end_of_recording" and not plans[-1].candidates
        )
        times = [stamp_to_seconds(message.clock) for message in clock_messages]
        assert times == sorted(times)
        assert start_time <= times[0] < start_time + 0.5
        assert not any(map(graph.node.count_publishers, ("/tf", "/tf_static", "/clock")))
    finally:
        os.killpg(launch.pid, signal.SIGINT)
        launch.wait(60)
    assert launch.returncode == 0


@needs_launch
@pytest.mark.parametrize(
    ("argument", "topics"),
    [
        ("camera:=orbbec", ["/camera/depth/image_raw", "/camera/color/camera_info"]),
        ("camera:=zed", ["/zed/zed_node/rgb/color/rect/image", "/zed/zed_node/depth/camera_info"]),
        ("camera:=oak", ["/oak/stereo/image_raw", "/oak/rgb/image_rect", "/oak/rgb/camera_info"]),
        (
            "color_topic:=/custom/image/compressed",
            ["/custom/camera_info", "/camera/camera/aligned_depth_to_color/image_raw"],
        ),
    ],
)
def test_launch_subscribes_to_driver_topics(graph, argument, topics):
    command = [*LAUNCH[:-1], f"namespace:={graph.namespace}", argument]
    launch = subprocess.Popen(command, stdout=subprocess.DEVNULL, start_new_session=True)
    try:
        graph.wait_until(lambda: all(map(graph.node.count_subscribers, topics)))
    finally:
        os.killpg(launch.pid, signal.SIGINT)
        launch.wait(60)


@needs_launch
def test_launch_respawns_killed_node_but_not_after_startup_error(graph):
    launch = subprocess.Popen(
        [*LAUNCH, f"namespace:={graph.namespace}"], stdout=subprocess.DEVNULL, start_new_session=True
    )
    try:
        plans = graph.collect_messages(msg.PickCandidateArray, "pick_candidates")
        first_id = graph.wait_until(lambda: plans and plans[-1].candidates)[0].fruit_id
        for child in psutil.Process(launch.pid).children():
            if re.search("perception_node|planner_node", " ".join(child.cmdline()[:2])):
                child.kill()
        graph.wait_until(lambda: any(abs(candidate.fruit_id - first_id) > 10**6 for candidate in plans[-1].candidates))
    finally:
        os.killpg(launch.pid, signal.SIGINT)
        launch.wait(60)
    output = subprocess.run([*LAUNCH, "model:=none.pt"], capture_output=True, text=True, timeout=90)
    assert "none.pt" in output.stdout + output.stderr
