"""The example picker over DDS, with the real planner node, the bridge and moveit_msgs."""

import signal
import subprocess
import sys
import time

import pytest

pytest.importorskip("fruit_perception.msg", reason="needs ROS 2 and the built messages: use `make test`")
pytest.importorskip("moveit_msgs", reason="moveit_msgs comes with a MoveIt install")

import numpy as np
from moveit_harness import GRIP_OFFSET, NEAR_CENTER, MoveItHarness
from rclpy.task import Future

from fruit_perception import msg
from fruit_perception.frame_status import FrameStatus
from fruit_perception.messages.common import pose_to_matrix
from fruit_perception.nodes.moveit.claim_client import RenewalError
from fruit_perception.nodes.moveit.client import ServiceCallError
from fruit_perception.nodes.moveit.execution import StopError
from fruit_perception.planning import Outcome, Planner

EXECUTE = {"picker.execute": True}
TO_PREGRASP, INWARD, OUTWARD = range(3)  # motion indices


@pytest.fixture
def reports(monkeypatch):
    """The outcome and the approach index of each report that the planner receives."""
    reports = []
    original_report = Planner.report

    def record_report(planner, token, outcome, now, approach=0):
        original_report(planner, token, outcome, now, approach)
        reports.append((outcome, approach))

    monkeypatch.setattr(Planner, "report", record_report)
    return reports


def start_slow_motion(harness, motion_index, **parameters):
    """Return the pick's future once the arm is halfway through that motion."""
    harness.moveit.slow_motion_index = motion_index
    pick_future = harness.start_picker(**EXECUTE | parameters)
    harness.wait_until(lambda: harness.moveit.is_moving or pick_future.done())
    assert not pick_future.done(), pick_future.exception()
    return pick_future


def get_commands(harness):
    return [event if isinstance(event, str) else "move" for event in harness.moveit.events]


def assert_at_pregrasp(harness):
    assert harness.moveit.position == pytest.approx(harness.moveit.events[1].positions)


def test_picker_only_plans_without_execute_parameter(graph):
    harness = MoveItHarness(graph)
    assert "planned a pick of fruit 1" in harness.run_picker()
    assert not harness.moveit.events
    harness.wait_for_spheres(1, 2, 3)
    harness.wait_until(lambda: harness.get_reachable_ids() == [1, 2])


def test_picker_refuses_to_execute_without_octomap(graph):
    harness = MoveItHarness(graph)
    harness.moveit.octomap = []
    with pytest.raises(ServiceCallError, match="no octomap"):
        harness.run_picker(**EXECUTE)
    assert not harness.moveit.events
    assert not any(plan.claimed for plan in harness.plans)


def test_picker_approaches_grips_retreats_and_reports(graph):
    harness = MoveItHarness(graph)
    harness.moveit.is_waypoint_free = lambda pose: pose[2, 2] < 0.95  # the first approach is not free
    assert harness.run_picker(**EXECUTE) == "picked fruit 1"
    open_event, pregrasp, grasp, close_event, retreat = harness.moveit.events
    distances = [
        np.linalg.norm(np.subtract(point.positions, NEAR_CENTER)) - GRIP_OFFSET for point in (pregrasp, grasp, retreat)
    ]
    assert distances == pytest.approx((0.074, 0, 0.094), abs=1e-6)
    assert open_event == "grip False"
    assert close_event == "grip True"
    assert grasp.time_from_start.sec == 20
    assert grasp.velocities[0] == pytest.approx(0.1)
    harness.wait_until(lambda: harness.get_skip_reasons(harness.plans).get(1) == "picked")


def test_failed_grip_backs_out_and_retry_uses_another_direction(graph):
    harness = MoveItHarness(graph)
    harness.moveit.grip_succeeds = False
    with pytest.raises(ServiceCallError, match="failed to grip"):
        harness.run_picker(**EXECUTE)
    _, pregrasp, _, *grip_events, return_point = harness.moveit.events
    assert grip_events == ["grip True", "grip False"]
    assert return_point.positions == pytest.approx(pregrasp.positions)
    failed_direction = np.subtract(NEAR_CENTER, pregrasp.positions) / (0.074 + GRIP_OFFSET)
    harness.plans.clear()
    [retry_candidate] = harness.wait_until(
        lambda: harness.plans and [candidate for candidate in harness.plans[-1].candidates if candidate.fruit_id == 1]
    )
    assert (
        max(pose_to_matrix(approach.grasp)[:3, 2] @ failed_direction for approach in retry_candidate.approaches) < 0.91
    )


def test_picker_reports_claim_index_when_reachable_candidates_omit_an_approach(graph, reports):
    harness = MoveItHarness(graph)
    harness.moveit.has_ik_solution = lambda pose: pose[2, 2] < 0.99
    harness.moveit.is_waypoint_free = harness.moveit.has_ik_solution
    harness.run_picker(**EXECUTE)
    assert reports == [(Outcome.PICKED, 1)]


@pytest.mark.parametrize(
    ("motion_index", "expected_commands"),
    [
        (TO_PREGRASP, ["move", "stop"]),
        (INWARD, ["move", "move", "stop", "move"]),
        (OUTWARD, ["move", "move", "grip True", "move", "stop", "grip False", "move"]),
    ],
)
def test_refused_renewal_stops_arm_and_backs_out_despite_tf_jump(graph, reports, motion_index, expected_commands):
    harness = MoveItHarness(graph)
    pick_future = start_slow_motion(harness, motion_index)
    harness.moveit.frame_offset = np.array([0.1, 0, 0])
    harness.frame_status = FrameStatus.TF_JUMP
    harness.wait_until(pick_future.done)
    with pytest.raises(RenewalError, match=f"code {msg.PickResult.TF_JUMP}"):
        pick_future.result()
    assert get_commands(harness)[1:] == expected_commands
    assert reports == [(Outcome.CANCELLED, 0)]
    if motion_index != TO_PREGRASP:
        assert_at_pregrasp(harness)


def test_unanswered_renewal_stops_arm_and_backs_out(graph):
    harness = MoveItHarness(graph)
    pick_future = start_slow_motion(harness, INWARD, **{"picker.renew_timeout": 2.0, "moveit.timeout": 4.0})
    graph.executor.remove_node(harness.planner)
    graph.wait_until(pick_future.done)
    harness.planner.destroy_node()
    with pytest.raises(RenewalError, match="renew_pick did not respond within 2 s"):
        pick_future.result()
    assert get_commands(harness)[-2:] == ["stop", "move"]
    assert_at_pregrasp(harness)


def test_stop_is_repeated_when_execution_has_not_started(graph):
    harness = MoveItHarness(graph)
    harness.moveit.slow_motion_index = TO_PREGRASP
    harness.moveit.validation = Future()
    pick_future = harness.start_picker(**EXECUTE)
    harness.wait_until(lambda: harness.moveit.goal_count)
    harness.frame_status = FrameStatus.TF_JUMP
    harness.wait_until(lambda: harness.moveit.stop_event_count)
    harness.moveit.validation.set_result(None)
    harness.wait_until(pick_future.done)
    assert get_commands(harness)[1:] == ["move", "stop"]


def test_unconfirmed_stop_starts_no_motion_and_keeps_claim(graph, reports):
    harness = MoveItHarness(graph)
    harness.moveit.obeys_stop = False
    pick_future = start_slow_motion(harness, INWARD, **{"moveit.timeout": 4.0})
    harness.frame_status = FrameStatus.TF_JUMP
    harness.wait_until(pick_future.done)
    with pytest.raises(StopError, match="may still be moving"):
        pick_future.result()
    assert harness.moveit.goal_count == 2
    assert not reports


def test_blocked_return_path_leaves_arm_stopped_and_keeps_claim(graph, reports):
    harness = MoveItHarness(graph)
    pick_future = start_slow_motion(harness, INWARD)
    harness.moveit.is_waypoint_free = lambda pose: False
    harness.frame_status = FrameStatus.TF_JUMP
    harness.wait_until(pick_future.done)
    with pytest.raises(ServiceCallError, match="straight path"):
        pick_future.result()
    assert get_commands(harness)[-1] == "stop"
    assert not reports


def test_picker_does_not_move_without_stop_subscriber(graph):
    harness = MoveItHarness(graph)
    graph.node.destroy_subscription(harness.moveit.event_subscription)
    with pytest.raises(ServiceCallError, match="could not be stopped"):
        harness.run_picker(**EXECUTE, **{"moveit.timeout": 4.0})
    assert harness.moveit.goal_count == 0


def test_slow_gripper_may_outlast_moveit_timeout_and_lease(graph, reports):
    harness = MoveItHarness(graph, **{"planner.lease": 3.0})
    harness.moveit.grip_response = Future()
    pick_future = harness.start_picker(**EXECUTE, **{"moveit.timeout": 4.0, "picker.grip_timeout": 60.0})
    harness.wait_until(lambda: "grip True" in get_commands(harness) or pick_future.done())
    response_time = time.monotonic() + 4.5
    harness.wait_until(lambda: time.monotonic() > response_time)
    harness.moveit.grip_response.set_result(None)
    harness.wait_until(pick_future.done)
    assert reports == [(Outcome.PICKED, 0)]


def test_grip_timeout_opens_gripper_and_backs_out(graph, reports):
    harness = MoveItHarness(graph)
    harness.moveit.grip_response = Future()
    with pytest.raises(ServiceCallError, match="grip did not respond within 2 s"):
        harness.run_picker(**EXECUTE, **{"picker.grip_timeout": 2.0})
    assert get_commands(harness)[-3:] == ["grip True", "grip False", "move"]
    assert_at_pregrasp(harness)
    assert reports == [(Outcome.FAILED, 0)]


def test_ctrl_c_stops_arm_backs_out_and_reports_cancelled(graph, reports):
    harness = MoveItHarness(graph)
    harness.moveit.slow_motion_index = INWARD
    command = [sys.executable, "-m", "fruit_perception.nodes.example_picker"]
    command += ["--ros-args", "-r", f"__ns:={graph.namespace}"]
    for name, value in (harness.parameters | EXECUTE).items():
        command += ["-p", f"{name}:={value}"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as picker:
        harness.wait_until(lambda: harness.moveit.is_moving or picker.poll() is not None)
        picker.send_signal(signal.SIGINT)
        harness.wait_until(lambda: picker.poll() is not None)
        output = picker.stderr.read()
    assert picker.returncode == 1, output
    assert "Traceback" not in output
    assert get_commands(harness)[-2:] == ["stop", "move"]
    assert_at_pregrasp(harness)
    assert reports == [(Outcome.CANCELLED, 0)]
