"""Fault injection against both nodes: candidates are cleared, the cause is reported, and the nodes recover."""

import os
import signal
import subprocess
import sys
import time
from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest

pytest.importorskip("fruit_perception.msg", reason="needs ROS 2 and the built messages: use `make test`")

import cv2
import numpy as np
from ament_index_python import get_package_prefix
from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus
from rclpy.node import Node, PublisherEventCallbacks
from rclpy.qos import QoSProfile, ReliabilityPolicy
from ros_graph import RosGraph
from sensor_msgs.msg import CameraInfo, Image, PointCloud2
from std_msgs.msg import Empty, Header
from tf2_msgs.msg import TFMessage

from fruit_perception import msg, srv
from fruit_perception.camera.decoding import stamp_to_seconds
from fruit_perception.detection.backends.openvino_backend import OpenVinoBackend
from fruit_perception.messages.common import (
    camera_to_message,
    make_image_message,
    make_tf_message,
    make_time_message,
    pose_to_matrix,
)
from fruit_perception.nodes.perception_node import PerceptionNode
from fruit_perception.nodes.planner_node import PlannerNode
from fruit_perception.nodes.runtime import create_executor
from fruit_perception.pipeline import Perception
from fruit_perception.transforms import make_transform_from_rpy

EXECUTABLE_DIRECTORY = Path(get_package_prefix("fruit_perception")) / "lib/fruit_perception"
TF_JUMP_TRANSFORM = make_transform_from_rpy((0, 0, 0.05), (0.2, 0, 0))


class FaultHarness:
    """A static camera on the wall clock. Tests inject faults by changing its attributes."""

    def __init__(self, graph, frame):
        self.graph = graph
        self.frame = frame
        self.plans = graph.collect_messages(msg.PickCandidateArray, "pick_candidates")
        self.fruit_arrays = graph.collect_messages(msg.FruitArray, "fruits")
        self._tf_publisher = graph.node.create_publisher(TFMessage, "tf", 10)
        self._publishers = []
        self.recreate_publishers(ReliabilityPolicy.RELIABLE)
        self.restore_defaults()

    def recreate_publishers(self, reliability):
        for publisher in self._publishers:
            self.graph.node.destroy_publisher(publisher)
        self._publishers = [
            self.create_publisher(message_type, f"{stream}/{name}", reliability)
            for message_type, name in ((CameraInfo, "camera_info"), (Image, "image"))
            for stream in ("color", "depth")
        ]

    def create_publisher(self, message_type, topic, reliability):
        """Create a publisher without event handlers, so that it can be destroyed under the events executor."""
        qos = QoSProfile(depth=5, reliability=reliability)
        events = PublisherEventCallbacks(use_default_callbacks=False)
        return self.graph.node.create_publisher(message_type, topic, qos, event_callbacks=events)

    def start_nodes(self, **parameters):
        for node_class in (PerceptionNode, PlannerNode):
            self.graph.start_node(node_class, device="cpu", world_frame="odom", **parameters)
        return self.wait_for_candidates()

    def restore_defaults(self):
        self.rgb = self.frame.rgb
        self.depth = self.frame.depth
        self.camera = self.frame.camera
        self.pose = self.frame.world_from_camera
        self.is_streaming = True
        self.compute_stamp = lambda now: now
        self.tf_lag = 0
        self.corrupt_depth_message = lambda image: None

    def publish_frame(self):
        stamp = self.compute_stamp(time.time())
        header = Header(stamp=make_time_message(stamp), frame_id="optical")
        if self.pose is not None:
            tf_stamp = make_time_message(stamp - self.tf_lag) if self.tf_lag else header.stamp
            self._tf_publisher.publish(make_tf_message(tf_stamp, ("odom", "optical", self.pose)))
        images = [make_image_message(self.rgb, "rgb8", header), make_image_message(self.depth, "32FC1", header)]
        self.corrupt_depth_message(images[1])
        for publisher, message in zip(
            self._publishers, [camera_to_message(self.camera, header)] * 2 + images, strict=True
        ):
            if self.is_streaming:
                publisher.publish(message)

    def wait_until(self, condition):
        return self.graph.wait_until(condition, self.publish_frame)

    def wait_for_candidates(self):
        """Return a plan with candidates from a frame that is published after this call."""
        start_time = time.time()
        return self.wait_until(
            lambda: next((plan for plan in self.plans[-1:] if plan.candidates and get_stamp(plan) > start_time), None)
        )

    def get_diagnostic_text(self):
        return " ".join(self.graph.get_status(node)["message"] for node in ("perception_node", "planner_node"))


@pytest.fixture
def graph():
    """A graph with the executor that perception_node and planner_node use."""
    graph = RosGraph(create_executor)
    yield graph
    graph.close()


@pytest.fixture
def harness(graph, frame_and_truth):
    return FaultHarness(graph, frame_and_truth[0])


def get_stamp(message):
    return stamp_to_seconds(message.header.stamp)


def get_grasp_positions(plan):
    return {candidate.fruit_id: pose_to_matrix(candidate.approaches[0].grasp)[:3, 3] for candidate in plan.candidates}


def assert_positions_match(plan, reference_plan, transform=None):
    """Assert a median distance under 2 mm from `plan`'s grasps to the nearest transformed reference grasp."""
    actual = np.array(list(get_grasp_positions(plan).values()))
    expected = np.array(list(get_grasp_positions(reference_plan).values()))
    if transform is not None:
        expected = expected @ transform[:3, :3].T + transform[:3, 3]
    assert np.median(np.linalg.norm(actual[:, None] - expected, axis=2).min(axis=1)) < 0.002


def wait_for_claim(harness):
    client = harness.graph.node.create_client(srv.ClaimPick, "claim_pick")
    harness.wait_until(client.service_is_ready)

    def try_claim():
        future = client.call_async(srv.ClaimPick.Request(picker="arm"))
        harness.wait_until(future.done)
        return future.result() if future.result().code == msg.PickResult.OK else None

    return harness.wait_until(try_claim)


def truncate_data(image):
    image.data = image.data[:1000]


def corrupt_size(image):
    image.width = image.height = 2**31


FAULTS = {
    "the camera stops": (lambda harness: {"is_streaming": False}, "start the camera's driver"),
    "depth is zero": (lambda harness: {"depth": 0 * harness.depth}, "depth has no valid values"),
    "depth is NaN": (lambda harness: {"depth": np.nan * harness.depth}, "depth has no valid values"),
    "depth is in another unit": (lambda harness: {"depth": 10 * harness.depth}, "check the depth unit"),
    "a message is truncated": (
        lambda harness: {"corrupt_depth_message": truncate_data},
        "cannot be read from 1000 bytes",
    ),
    "a message has a corrupt size": (lambda harness: {"corrupt_depth_message": corrupt_size}, "2147483648x2147483648"),
    "the image is black": (lambda harness: {"rgb": harness.rgb // 64}, "lens cap"),
    "the image is overexposed": (lambda harness: {"rgb": 255 - harness.rgb // 64}, "shorten the exposure"),
    "stamps are zero": (lambda harness: {"compute_stamp": lambda now: 0}, "is stamped 0"),
    "stamps are behind": (
        lambda harness: {"compute_stamp": lambda now: now - 30},
        "after its stamp: check the camera's clock",
    ),
    "stamps are ahead": (
        lambda harness: {"compute_stamp": lambda now: now + 30},
        "before its stamp: check the camera's clock",
    ),
    "TF is missing": (lambda harness: {"pose": None}, "provide that TF"),
    "TF is late": (lambda harness: {"tf_lag": 3}, "misses the image's stamp"),
}


@pytest.mark.parametrize("name", FAULTS)
def test_fault_clears_candidates_and_is_reported_until_input_recovers(harness, name):
    initial_plan = harness.start_nodes(**{"planner.max_age": 60.0})
    make_fault_attributes, expected_text = FAULTS[name]
    fault_time = time.time()
    vars(harness).update(make_fault_attributes(harness))
    harness.wait_until(lambda: expected_text in harness.get_diagnostic_text() and not harness.plans[-1].candidates)
    harness.wait_until(
        lambda: harness.graph.get_status("planner_node")["level"] in (DiagnosticStatus.ERROR, DiagnosticStatus.STALE)
    )
    assert harness.graph.call_service(srv.ClaimPick, "claim_pick", picker="arm").code != msg.PickResult.OK
    assert max(stamp_to_seconds(plan.valid_until) for plan in harness.plans if plan.candidates) <= fault_time + 0.5
    harness.restore_defaults()
    assert_positions_match(harness.wait_for_candidates(), initial_plan)
    harness.wait_until(lambda: harness.get_diagnostic_text() == "OK OK")


@pytest.mark.parametrize(
    ("fault_name", "expected_level"),
    [
        ("the camera stops", DiagnosticStatus.STALE),
        ("the image is black", DiagnosticStatus.ERROR),
        ("a message is truncated", DiagnosticStatus.ERROR),
    ],
)
def test_perception_node_reports_fault_level(harness, fault_name, expected_level):
    harness.graph.start_node(PerceptionNode, device="cpu", **{"input.timeout": 2.0})
    make_fault_attributes, expected_text = FAULTS[fault_name]
    vars(harness).update(make_fault_attributes(harness))
    harness.wait_until(lambda: expected_text in harness.get_diagnostic_text())
    assert harness.graph.get_status("perception_node")["level"] == expected_level


def test_tf_jump_refuses_renewal_through_both_nodes(harness):
    harness.start_nodes(**{"map.short_memory": 60.0, "planner.valid_for": 5.0})
    claim = wait_for_claim(harness)
    harness.pose = TF_JUMP_TRANSFORM @ harness.pose
    harness.wait_until(lambda: harness.graph.get_status("planner_node")["cause"] == "tf_jump")
    assert harness.graph.call_service(srv.RenewPick, "renew_pick", token=claim.token).code == msg.PickResult.TF_JUMP


def test_invalid_frame_publishes_no_obstacles_and_keeps_fruit_ids(harness):
    initial_plan = harness.start_nodes()
    clouds = harness.graph.collect_messages(PointCloud2, "obstacles")
    harness.wait_until(lambda: clouds)
    harness.depth = 10 * harness.depth
    fault_time = time.time()
    harness.wait_until(lambda: sum(get_stamp(array) > fault_time for array in harness.fruit_arrays) > 5)
    assert get_stamp(clouds[-1]) < fault_time
    harness.restore_defaults()
    assert get_grasp_positions(harness.wait_for_candidates()).keys() & get_grasp_positions(initial_plan).keys()


def test_nodes_follow_changes_of_resolution_and_reliability(harness):
    initial_plan = harness.start_nodes()
    width = 736
    harness.rgb = harness.rgb[:, :width].copy()
    harness.depth = harness.depth[:, :width].copy()
    harness.camera = replace(harness.camera, width=width)
    assert_positions_match(harness.wait_for_candidates(), initial_plan)
    harness.restore_defaults()
    harness.rgb = cv2.resize(harness.rgb, None, fx=2, fy=2)
    harness.camera = harness.camera.apply_binning(0.5, 0.5)
    harness.depth = np.kron(harness.depth, np.ones((2, 2), np.float32))
    assert_positions_match(harness.wait_for_candidates(), initial_plan)
    harness.restore_defaults()
    for reliability in (ReliabilityPolicy.BEST_EFFORT, ReliabilityPolicy.RELIABLE):
        harness.recreate_publishers(reliability)
        assert_positions_match(harness.wait_for_candidates(), initial_plan)


def test_node_survives_qos_mismatch_during_resubscription(harness, monkeypatch):
    initial_plan = harness.start_nodes()
    original_destroy = Node.destroy_subscription
    mismatched_publishers = []

    def destroy_and_mismatch(node, subscription):
        message_type = subscription.msg_type
        topic = subscription.topic_name
        original_destroy(node, subscription)
        mismatched_publishers.append(harness.create_publisher(message_type, topic, ReliabilityPolicy.BEST_EFFORT))
        time.sleep(0.1)  # for DDS to notify the old subscription, which the executor still holds

    with monkeypatch.context() as patch:
        patch.setattr(Node, "destroy_subscription", destroy_and_mismatch)
        harness.recreate_publishers(ReliabilityPolicy.BEST_EFFORT)
        harness.wait_until(lambda: len(mismatched_publishers) == 4)
    assert_positions_match(harness.wait_for_candidates(), initial_plan)


def test_persistent_tf_jump_resets_map(harness):
    initial_plan = harness.start_nodes(**{"map.short_memory": 2.5, "planner.max_age": 60.0})
    harness.pose = TF_JUMP_TRANSFORM @ harness.pose
    jump_time = time.time()
    harness.wait_until(lambda: "TF jumped" in harness.get_diagnostic_text())
    later_plan = harness.wait_for_candidates()
    assert all(not plan.candidates for plan in harness.plans if jump_time < get_stamp(plan) < jump_time + 2.5)
    assert_positions_match(later_plan, initial_plan, TF_JUMP_TRANSFORM)
    assert min(fruit.id for fruit in harness.fruit_arrays[-1].fruits) > max(get_grasp_positions(initial_plan))


def test_transient_tf_jump_keeps_ids_and_positions(harness):
    initial_plan = harness.start_nodes(**{"map.short_memory": 60.0})
    harness.pose = TF_JUMP_TRANSFORM @ harness.pose
    harness.wait_until(lambda: not harness.plans[-1].candidates)
    harness.restore_defaults()
    assert get_grasp_positions(harness.wait_for_candidates()).keys() & get_grasp_positions(initial_plan).keys()
    for plan in (plan for plan in harness.plans if plan.candidates):
        assert_positions_match(plan, initial_plan)


def test_backward_stamp_jump_resets_map(harness):
    initial_plan = harness.start_nodes(**{"planner.valid_for": 60.0})
    harness.compute_stamp = lambda now: now - 20
    jump_time = time.time()
    later_plan = harness.wait_until(
        lambda: next((plan for plan in harness.plans if plan.candidates and get_stamp(plan) < jump_time - 10), None)
    )
    assert_positions_match(later_plan, initial_plan)
    assert min(get_grasp_positions(later_plan)) > max(get_grasp_positions(initial_plan))


def test_node_drops_frames_at_five_times_its_processing_rate(harness, monkeypatch):
    original_process = Perception.process
    sent_stamps = []
    started_frames = []  # the stamp, and the number of frames sent by then

    def process_slowly(self, frame):
        sent_count = len(sent_stamps)
        started_frames.append((frame.stamp, sent_count))
        while len(sent_stamps) < sent_count + 5 and harness.is_streaming:
            time.sleep(0.01)
        return original_process(self, frame)

    def record_stamp(now):
        sent_stamps.append(now)
        return now

    monkeypatch.setattr(Perception, "process", process_slowly)
    harness.compute_stamp = record_stamp
    try:
        harness.start_nodes(**{"planner.valid_for": 5.0, "map.short_memory": 5.0})
        harness.wait_until(lambda: len(started_frames) > 8)
    finally:
        harness.is_streaming = False
    backlogs = [
        sum(stamp + 1e-5 < sent_stamp for sent_stamp in sent_stamps[:sent_count])
        for stamp, sent_count in started_frames
    ]
    assert np.median(backlogs) <= 1
    assert int(harness.graph.get_status("perception_node")["frames_dropped"]) > 15


def test_nodes_recover_after_backend_exception(harness, monkeypatch):
    def raise_index_error(*_):
        raise IndexError

    initial_plan = harness.start_nodes()
    with monkeypatch.context() as patch:
        patch.setattr(OpenVinoBackend, "__call__", raise_index_error)
        harness.wait_until(
            lambda: (
                "IndexError" in harness.get_diagnostic_text()
                and "doctor" in harness.get_diagnostic_text()
                and not harness.plans[-1].candidates
            )
        )
    assert get_grasp_positions(harness.wait_for_candidates()).keys() & get_grasp_positions(initial_plan).keys()


def test_unrenewed_claim_expires_and_fruit_becomes_candidate(harness):
    harness.start_nodes(**{"planner.lease": 1.0})
    claim = wait_for_claim(harness)
    harness.wait_until(lambda: claim.candidate.fruit_id in harness.plans[-1].claimed)
    harness.wait_until(lambda: claim.candidate.fruit_id in get_grasp_positions(harness.plans[-1]))
    assert get_stamp(harness.plans[-1]) > stamp_to_seconds(claim.expires)
    assert (
        harness.graph.call_service(srv.RenewPick, "renew_pick", token=claim.token).code == msg.PickResult.UNKNOWN_TOKEN
    )


@pytest.fixture
def spawn_node(graph):
    processes = []

    def spawn_node(name, *parameters):
        options = ["-r", f"__ns:={graph.namespace}", "-r", "/tf:=tf", "-p", "world_frame:=odom", "-p", "device:=cpu"]
        for parameter in parameters:
            options += ["-p", parameter]
        command = [EXECUTABLE_DIRECTORY / name, "--ros-args", *options]
        processes.append(subprocess.Popen(command, stderr=subprocess.PIPE, text=True, start_new_session=True))
        return processes[-1]

    yield spawn_node
    for process in processes:
        process.terminate()
        process.communicate()


def test_graph_recovers_after_nodes_are_killed_and_restarted(harness, spawn_node):
    perception = spawn_node("perception_node")
    planner = spawn_node("planner_node", "planner.lease:=30.0")
    initial_plan = harness.wait_for_candidates()
    perception.kill()
    harness.wait_until(
        lambda: not harness.plans[-1].candidates and "see perception_node" in harness.get_diagnostic_text()
    )
    old_ids = {fruit.id for array in harness.fruit_arrays for fruit in array.fruits}
    perception = spawn_node("perception_node")
    assert_positions_match(harness.wait_for_candidates(), initial_plan)
    assert not old_ids & {fruit.id for fruit in harness.fruit_arrays[-1].fruits}
    assert max(old_ids) < 2**53

    claim = wait_for_claim(harness)
    planner.kill()
    perception.kill()
    spawn_node("perception_node")
    spawn_node("planner_node", "planner.lease:=1.0")
    harness.wait_until(lambda: harness.graph.get_status("planner_node")["cause"] == "planner_restarted")
    assert (
        harness.graph.call_service(srv.RenewPick, "renew_pick", token=claim.token).code == msg.PickResult.UNKNOWN_TOKEN
    )
    assert_positions_match(harness.wait_for_candidates(), initial_plan)
    grant_time = stamp_to_seconds(wait_for_claim(harness).expires) - 1.0
    assert grant_time >= stamp_to_seconds(claim.expires)


@pytest.mark.parametrize(
    ("has_earlier_client", "expected_code"),
    [(False, msg.PickResult.STALE_INPUT), (True, msg.PickResult.PLANNER_RESTARTED)],
)
def test_planner_process_without_record_blocks_only_for_earlier_client(
    graph, spawn_node, has_earlier_client, expected_code
):
    if has_earlier_client:
        graph.node.create_client(srv.RenewPick, "renew_pick")
    spawn_node("planner_node")
    graph.wait_until(lambda: "planner_node" in graph.node.get_node_names())
    list_services = partial(graph.node.get_service_names_and_types_by_node, "planner_node", graph.namespace)
    graph.wait_until(lambda: f"{graph.namespace}/claim_pick" in dict(list_services()))
    assert graph.call_service(srv.ClaimPick, "claim_pick").code == expected_code


def test_persistent_fault_is_logged_once_in_four_diagnostic_reports(harness, spawn_node):
    perception = spawn_node("perception_node", "input.timeout:=30.0")
    statuses = harness.graph.collect_messages(DiagnosticArray, "/diagnostics")
    harness.wait_until(lambda: "OK" in harness.get_diagnostic_text())
    harness.rgb = 0 * harness.rgb
    harness.wait_until(lambda: sum("lens cap" in array.status[0].message for array in statuses) > 3)
    perception.terminate()
    assert perception.stderr.read().count("lens cap") == 1


@pytest.mark.parametrize("name", ["perception_node", "planner_node", "camera_node"])
@pytest.mark.parametrize("library", ["numpy", "llvmlite", "librmw_fastrtps_cpp"])
def test_sigint_during_startup_exits_cleanly(graph, spawn_node, name, library):
    process = spawn_node(name)
    graph.wait_until(
        lambda: library in Path(f"/proc/{process.pid}/maps").read_text() or graph.get_status(name)["message"]
    )
    os.killpg(process.pid, signal.SIGINT)
    assert "Traceback" not in process.stderr.read()
    assert process.wait() == 0


ENDLESS_COMPILATION_SCRIPT = """
from pathlib import Path
from threading import Event
from fruit_perception.nodes.{node_name} import main
from fruit_perception.pipeline import Perception
from fruit_perception.planning import Planner
from fruit_perception.simulation import Simulator
from fruit_perception.utils.compilation_state import report_compilation

@report_compilation()
def compile_forever(*_):
    Path({marker_path!r}).touch()
    Event().wait()

{method} = compile_forever
main()
"""


@pytest.mark.parametrize(
    ("node_name", "method"),
    [
        ("perception_node", "Perception.process"),
        ("planner_node", "Planner.update"),
        ("camera_node", "Simulator.render"),
    ],
)
def test_sigint_during_compilation_exits_without_waiting(graph, harness, node_name, method, tmp_path):
    if node_name != "perception_node":  # it provides the planner's input, and the camera's subscriber
        graph.start_node(PerceptionNode, device="cpu")
    heartbeats = graph.collect_messages(Empty, "compiling")
    marker_path = tmp_path / "is_compiling"  # the heartbeats may also come from the other node
    script = ENDLESS_COMPILATION_SCRIPT.format(node_name=node_name, method=method, marker_path=str(marker_path))
    command = [sys.executable, "-c", script, "--ros-args", "-r", f"__ns:={graph.namespace}", "-p", "device:=cpu"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            harness.wait_until(lambda: marker_path.exists() and len(heartbeats) >= 20)
            process.send_signal(signal.SIGINT)
            graph.wait_until(lambda: process.poll() is not None)
        finally:
            process.kill()
        output = process.stderr.read()
    assert process.returncode == 0, output
    assert "stopped during compilation" in output
