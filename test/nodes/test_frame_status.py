"""Frame status from its topic to claims and /diagnostics."""

import pytest

pytest.importorskip("fruit_perception.msg", reason="needs ROS 2 and the built messages: use `make test`")

from diagnostic_msgs.msg import DiagnosticStatus
from geometry_msgs.msg import TransformStamped
from planner_harness import PlannerHarness
from std_msgs.msg import Header
from tf2_msgs.msg import TFMessage

from fruit_perception import msg, srv
from fruit_perception.frame_status import FrameStatus
from fruit_perception.messages.common import make_time_message
from fruit_perception.planning import Planner


@pytest.fixture
def publish_status(graph):
    publisher = graph.node.create_publisher(msg.FrameStatus, "frame_status", 100)

    def publish_status(stamp, status):
        graph.wait_until(publisher.get_subscription_count)
        publisher.publish(msg.FrameStatus(header=Header(stamp=make_time_message(stamp)), status=int(status)))

    return publish_status


@pytest.fixture
def scenes(monkeypatch):
    """Every scene that the planner receives."""
    scenes = []
    original_update = Planner.update

    def record_scene(planner, scene, arm_position=None):
        scenes.append(scene)
        return original_update(planner, scene, arm_position)

    monkeypatch.setattr(Planner, "update", record_scene)
    return scenes


@pytest.mark.parametrize("is_status_late", [False, True])
@pytest.mark.parametrize(
    ("status", "expected_code", "expected_cause"),
    [
        (FrameStatus.TF_JUMP, msg.PickResult.TF_JUMP, "tf_jump"),
        (FrameStatus.OVEREXPOSED, msg.PickResult.INVALID_FRAME, "overexposed"),
        (0, msg.PickResult.INVALID_FRAME, "invalid_metadata"),
    ],
)
def test_invalid_status_refuses_renewal_and_is_reported_as_error(
    graph, publish_status, is_status_late, status, expected_code, expected_cause
):
    harness = PlannerHarness(graph, **{"input.timeout": 60.0})
    token = harness.claim_at(100).token
    if is_status_late:
        harness.wait_for_plan(100.25)
        publish_status(100.25, status)
    else:
        publish_status(100.25, status)
        harness.wait_for_plan(100.25)
    graph.wait_until(lambda: graph.get_status("planner_node")["cause"] == expected_cause)
    assert graph.get_status("planner_node")["level"] == DiagnosticStatus.ERROR
    assert not harness.plans[-1].candidates
    assert graph.call_service(srv.RenewPick, "renew_pick", token=token).code == expected_code


def test_tf_jump_reaches_planner_when_its_frame_is_dropped(graph, publish_status, scenes):
    harness = PlannerHarness(graph)
    harness.claim_at(100)
    publish_status(100.01, FrameStatus.TF_JUMP)
    for index in range(2, 30):
        publish_status(100 + index / 100, FrameStatus.OK)
    harness.wait_for_plan(100.29)
    graph.wait_until(lambda: any(scene.status is FrameStatus.TF_JUMP for scene in scenes))
    assert harness.wait_for_plan(100.5).candidates


def test_planner_gets_every_frame_that_waited_for_tf_and_none_predates_jump(graph, publish_status, scenes):
    harness = PlannerHarness(graph, arm_frame="arm")
    tf_publisher = graph.node.create_publisher(TFMessage, "tf", 10)
    harness.set_time(100)
    statuses = {100.0: FrameStatus.OK, 100.125: FrameStatus.TF_JUMP, 100.25: FrameStatus.OK}
    for stamp, status in statuses.items():
        publish_status(stamp, status)
        receive_time = harness.planner._input.receive_time
        harness.publish_frame(stamp)
        graph.wait_until(lambda earlier=receive_time: harness.planner._input.receive_time > earlier)
    transforms = [
        TransformStamped(header=Header(stamp=make_time_message(stamp), frame_id="odom"), child_frame_id="arm")
        for stamp in statuses
    ]
    graph.wait_until(tf_publisher.get_subscription_count)
    tf_publisher.publish(TFMessage(transforms=transforms))
    graph.wait_until(lambda: scenes)
    assert [scene.status for scene in scenes] == [FrameStatus.TF_JUMP, FrameStatus.TF_JUMP, FrameStatus.OK]
    assert [scene.depth.is_blank for scene in scenes] == [True, True, False]


def test_planner_reports_missing_input_as_stale(graph):
    PlannerHarness(graph)
    graph.wait_until(lambda: graph.get_status("planner_node")["cause"] == "no_input")
    assert graph.get_status("planner_node")["level"] == DiagnosticStatus.STALE


def test_enum_values_are_message_constants():
    assert [getattr(msg.FrameStatus, status.name) for status in FrameStatus] == list(FrameStatus)
