import pytest

pytest.importorskip("fruit_perception.msg", reason="needs ROS 2 and the built messages: use `make test`")

from diagnostic_msgs.msg import DiagnosticStatus
from planner_harness import PlannerHarness

from fruit_perception import msg, srv
from fruit_perception.nodes.perception_node import PerceptionNode
from fruit_perception.nodes.planner_node import PlannerNode

DUPLICATE_NODE = msg.PickResult.DUPLICATE_NODE


def wait_for_duplicate_error(graph, node_name):
    graph.wait_until(lambda: graph.get_status(node_name)["cause"] == "duplicate_node")
    assert graph.get_status(node_name)["level"] == DiagnosticStatus.ERROR


def test_second_perception_node_blocks_claims_until_it_stops(graph):
    graph.start_node(PerceptionNode, autostart=False)
    harness = PlannerHarness(graph)
    claim = harness.claim_at(100)
    assert claim.code == msg.PickResult.OK

    duplicate = graph.start_node(PerceptionNode, autostart=False)
    wait_for_duplicate_error(graph, "planner_node")
    wait_for_duplicate_error(graph, "perception_node")
    assert not harness.plans[-1].candidates
    assert graph.call_service(srv.ClaimPick, "claim_pick").code == DUPLICATE_NODE
    assert graph.call_service(srv.RenewPick, "renew_pick", token=claim.token).code == DUPLICATE_NODE

    graph.stop_node(duplicate)
    assert harness.claim_at(101).code == msg.PickResult.OK


def test_second_planner_blocks_claims_until_its_leases_can_have_expired(graph):
    harness = PlannerHarness(graph)
    harness.set_time(100)
    harness.wait_for_plan(100)
    duplicate = graph.start_node(PlannerNode, use_sim_time=True)
    wait_for_duplicate_error(graph, "planner_node")
    assert graph.call_service(srv.ClaimPick, "claim_pick").code == DUPLICATE_NODE

    graph.stop_node(duplicate)
    assert harness.claim_at(101).code == msg.PickResult.PLANNER_RESTARTED
    assert harness.claim_at(117).code == msg.PickResult.OK


def test_planner_in_another_namespace_is_not_a_duplicate(graph):
    other_planner = PlannerNode(namespace=f"{graph.namespace}/other", context=graph.context)
    graph.executor.add_node(other_planner)
    assert PlannerHarness(graph).claim_at(100).code == msg.PickResult.OK
