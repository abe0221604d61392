import pytest

pytest.importorskip("fruit_perception.msg", reason="needs ROS 2 and the built messages: use `make test`")

from geometry_msgs.msg import PoseArray, TransformStamped
from planner_harness import PlannerHarness
from rclpy.qos import DurabilityPolicy, QoSProfile
from std_msgs.msg import Header
from tf2_msgs.msg import TFMessage

from fruit_perception import msg, srv
from fruit_perception.mapping import FruitState
from fruit_perception.messages.common import make_time_message
from fruit_perception.planning import Outcome, PickErrorCode

OK = msg.PickResult.OK


def get_pick_order(plan):
    return [candidate.fruit_id for candidate in plan.candidates]


def test_planner_publishes_candidates_and_clears_them_when_input_stops(graph):
    harness = PlannerHarness(graph)
    poses = graph.collect_messages(PoseArray, "pick_poses")
    harness.set_time(100)
    plan = harness.wait_for_plan(100)
    assert get_pick_order(plan) == [2, 1]
    assert plan.header.frame_id == "odom"
    assert plan.valid_until == make_time_message(100.5)
    assert [(skipped.fruit_id, skipped.reason) for skipped in plan.skipped] == [(3, "unripe")]
    assert [
        pose.position.z for pose in graph.wait_until(lambda: poses, lambda: harness.publish_frame(100))[0].poses
    ] == [0.3, 0.5]
    harness.set_time(101)
    graph.wait_until(lambda: not harness.plans[-1].candidates and not poses[-1].poses)
    assert graph.call_service(srv.ClaimPick, "claim_pick", picker="arm").code == msg.PickResult.STALE_INPUT


def test_planner_publishes_no_candidates_for_late_frame(graph):
    harness = PlannerHarness(graph)
    harness.set_time(100)
    harness.wait_for_plan(98)
    graph.wait_until(
        lambda: "2.00 s after its stamp" in graph.get_status("planner_node")["message"],
        lambda: harness.publish_frame(98),
    )
    assert not any(plan.candidates for plan in harness.plans)


def test_planner_serves_claim_renew_and_report(graph):
    harness = PlannerHarness(graph)
    harness.set_time(100)
    harness.wait_for_plan(100)
    claim = graph.call_service(srv.ClaimPick, "claim_pick", picker="arm")
    assert claim.code == OK
    assert claim.candidate.fruit_id == 2
    assert claim.header.frame_id == "odom"
    assert claim.expires.sec == 115
    graph.wait_until(lambda: list(harness.plans[-1].claimed) == [2] and get_pick_order(harness.plans[-1]) == [1])
    assert (
        graph.call_service(srv.ClaimPick, "claim_pick", picker="other", fruit_id=2).code == msg.PickResult.NOT_ON_OFFER
    )
    harness.set_time(110)
    harness.wait_for_plan(110)
    renewed = graph.call_service(srv.RenewPick, "renew_pick", token=claim.token)
    assert renewed.code == OK
    assert renewed.expires.sec == 125
    assert renewed.candidate == claim.candidate
    assert graph.call_service(srv.ReportPick, "report_pick", token=claim.token).code == msg.PickResult.BAD_REQUEST
    assert (
        graph.call_service(srv.ReportPick, "report_pick", token=claim.token, outcome=srv.ReportPick.Request.PICKED).code
        == OK
    )
    assert {skipped.fruit_id: skipped.reason for skipped in harness.wait_for_plan(110).skipped} == {
        2: "picked",
        3: "unripe",
    }


def test_planner_measures_order_and_reach_from_arm_frame(graph):
    harness = PlannerHarness(graph, arm_frame="arm")
    harness.set_time(100)
    graph.wait_until(
        lambda: "no TF chain" in graph.get_status("planner_node")["message"], lambda: harness.publish_frame(100)
    )
    assert not harness.plans
    mount = TransformStamped(header=Header(frame_id="odom"), child_frame_id="arm")
    mount.transform.translation.z = 1.3
    latched = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
    graph.node.create_publisher(TFMessage, "tf_static", latched).publish(TFMessage(transforms=[mount]))
    plan = harness.wait_for_plan(100)
    assert get_pick_order(plan) == [1]
    assert plan.skipped[0].fruit_id == 2
    assert plan.skipped[0].reason == "out_of_reach"


@pytest.mark.parametrize(
    ("enum_type", "message_class"),
    [(FruitState, msg.Fruit), (Outcome, srv.ReportPick.Request), (PickErrorCode, msg.PickResult)],
)
def test_enum_values_equal_message_constants(enum_type, message_class):
    assert {member.name: getattr(message_class, member.name) for member in enum_type} == {
        member.name: member for member in enum_type
    }


def test_planner_clears_candidates_when_input_and_simulated_clock_stop(graph):
    harness = PlannerHarness(graph)
    harness.set_time(100)
    assert harness.wait_for_plan(100).candidates
    harness.clock_timer.cancel()
    graph.wait_until(lambda: not harness.plans[-1].candidates)
    assert graph.call_service(srv.ClaimPick, "claim_pick", picker="arm").code == msg.PickResult.STALE_INPUT
    harness.clock_timer.reset()
    assert harness.wait_for_plan(100.25).candidates


@pytest.mark.parametrize("stamp", [100, 100.4])
def test_planner_clears_candidates_half_a_second_after_last_frame_arrives(graph, stamp):
    harness = PlannerHarness(graph)
    harness.set_time(100)
    assert harness.wait_for_plan(stamp).candidates
    harness.set_time(100.48)
    graph.wait_until(lambda: not harness.plans[-1].candidates)


def test_unrenewed_claim_expires_after_backward_clock_jump(graph):
    harness = PlannerHarness(graph)
    harness.set_time(100)
    harness.wait_for_plan(100)
    assert graph.call_service(srv.ClaimPick, "claim_pick", picker="arm").candidate.fruit_id == 2
    harness.set_time(50)
    graph.wait_until(lambda: not harness.plans[-1].candidates)
    assert list(harness.wait_for_plan(50).claimed) == [2]
    harness.set_time(66)
    assert sorted(get_pick_order(harness.wait_for_plan(66))) == [1, 2]
