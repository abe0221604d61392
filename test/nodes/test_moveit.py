"""The bridge over DDS, with the real planner node and moveit_msgs."""

import pytest

pytest.importorskip("fruit_perception.msg", reason="needs ROS 2 and the built messages: use `make test`")
pytest.importorskip("moveit_msgs", reason="moveit_msgs comes with a MoveIt install")

import numpy as np
from diagnostic_msgs.msg import DiagnosticStatus
from moveit_harness import FAR_CENTER, GRIP_OFFSET, NEAR_CENTER, MoveItHarness
from moveit_msgs.msg import Grasp

from fruit_perception import msg, srv
from fruit_perception.mapping import FruitState
from fruit_perception.messages.common import pose_to_matrix


def test_bridge_updates_only_its_own_spheres_through_diffs(graph):
    harness = MoveItHarness(graph)
    foreign_ids = ("table", "fruit_1", harness.get_object_id(1) + "_box", "other.fruit_2")
    harness.moveit.objects = dict.fromkeys(
        (*foreign_ids, harness.get_object_id(99))
    )  # the last is left from an earlier run
    harness.wait_for_spheres(1, 2, 3, foreign_ids=foreign_ids)
    sphere = harness.moveit.objects[harness.get_object_id(2)]
    assert pose_to_matrix(sphere.pose)[:3, 3] == pytest.approx(FAR_CENTER)
    assert list(sphere.primitives[0].dimensions) == [0.014]

    harness.moveit.diffs.clear()
    harness.fruits = {1: {"center": (0.001, 0, 0.4)}, 2: {"center": (0.11, 0, 0.6)}}
    harness.wait_for_spheres(1, 2, foreign_ids=foreign_ids)
    [diff] = harness.moveit.diffs
    assert {change.id for change in diff.world.collision_objects} == {
        harness.get_object_id(2),
        harness.get_object_id(3),
    }
    assert diff.is_diff
    assert diff.robot_state.is_diff
    assert not diff.allowed_collision_matrix.entry_names


def test_bridge_restores_spheres_after_move_group_restart_and_base_motion(graph):
    harness = MoveItHarness(graph)
    harness.wait_for_spheres(1, 2, 3)
    harness.moveit.objects = {"table": None}
    harness.wait_for_spheres(1, 2, 3)
    harness.moveit.diffs.clear()
    harness.moveit.base_offset = 0.05
    assert len(harness.wait_until(lambda: harness.moveit.diffs)[0].world.collision_objects) == 3


def test_bridge_keeps_sphere_without_depth_and_removes_sphere_of_attached_fruit(graph):
    harness = MoveItHarness(graph)
    harness.wait_for_spheres(1, 2, 3)
    harness.fruits[2] = {"center": None, "state": FruitState.NO_DEPTH}
    harness.wait_until(lambda: harness.get_skip_reasons(harness.plans).get(2) == "no_depth")
    harness.moveit.attached = [harness.get_object_id(1)]
    harness.wait_for_spheres(2, 3)
    assert pose_to_matrix(harness.moveit.objects[harness.get_object_id(2)].pose)[:3, 3] == pytest.approx(FAR_CENTER)


@pytest.mark.parametrize(("outcome", "expected_ids"), [("PICKED", (2, 3, 4)), ("FAILED", (1, 2, 3, 4))])
def test_bridge_removes_claimed_sphere_and_restores_it_unless_picked(graph, outcome, expected_ids):
    harness = MoveItHarness(graph)
    harness.wait_for_spheres(1, 2, 3)
    token = harness.wait_until(lambda: graph.call_service(srv.ClaimPick, "claim_pick", fruit_id=1).token)
    harness.wait_for_spheres(2, 3)
    graph.call_service(srv.ReportPick, "report_pick", token=token, outcome=getattr(srv.ReportPick.Request, outcome))
    harness.wait_until(lambda: not harness.plans[-1].claimed)
    harness.fruits[4] = {"center": (0.2, 0, 0.7)}
    harness.wait_for_spheres(*expected_ids)


def test_bridge_publishes_only_approaches_with_ik_until_input_stops(graph):
    harness = MoveItHarness(graph)
    harness.moveit.has_ik_solution = lambda pose: pose[2, 3] < 0.5 and pose[2, 2] < 0.99  # near and oblique
    harness.wait_until(
        lambda: (
            harness.get_reachable_ids() == [1]
            and harness.get_skip_reasons(harness.reachable_plans) == {2: "no_ik", 3: "unripe"}
        )
    )
    assert all(
        pose_to_matrix(approach.grasp)[2, 2] < 0.99 for approach in harness.reachable_plans[-1].candidates[0].approaches
    )
    assert all(candidate.fruit_id == 1 for plan in harness.reachable_plans for candidate in plan.candidates)
    harness.moveit.has_ik_solution = lambda pose: True  # the base has moved
    harness.wait_until(lambda: harness.get_reachable_ids() == [1, 2])
    graph.executor.remove_node(harness.planner)
    graph.wait_until(
        lambda: harness.get_skip_reasons(harness.reachable_plans).get(1) == "stale" and not harness.get_reachable_ids()
    )
    graph.wait_until(lambda: graph.get_status("moveit_bridge")["cause"] == "stale_plan")
    assert graph.get_status("moveit_bridge")["level"] == DiagnosticStatus.STALE
    harness.planner.destroy_node()


def test_grasps_and_ik_requests_use_link_pose(graph):
    harness = MoveItHarness(graph, **{"tool.x": 0.12, "tool.pitch": np.pi / 2})
    grasps = graph.collect_messages(Grasp, "grasps")
    grasp = harness.wait_until(lambda: [grasp for grasp in grasps if grasp.id == f"{harness.get_object_id(1)}.0"])[0]
    pose = pose_to_matrix(grasp.grasp_pose.pose)
    approach_translation = grasp.pre_grasp_approach
    direction = np.array(
        [
            approach_translation.direction.vector.x,
            approach_translation.direction.vector.y,
            approach_translation.direction.vector.z,
        ]
    )
    assert pose[:3, 0] == pytest.approx(direction)  # this link points along its x
    assert direction[2] > 0.6
    assert pose[:3, 3] == pytest.approx(NEAR_CENTER - (0.12 + GRIP_OFFSET) * direction)
    assert approach_translation.desired_distance == pytest.approx(0.074)
    assert grasp.post_grasp_retreat.desired_distance == pytest.approx(0.094)
    assert grasp.allowed_touch_objects == [harness.get_object_id(1)]
    assert grasp.grasp_pose.header.frame_id == "odom"
    pregrasp_request, grasp_request = harness.moveit.ik_requests[:2]
    assert pregrasp_request.avoid_collisions
    assert not grasp_request.avoid_collisions
    assert grasp_request.ik_link_name == "tool0"
    assert pose_to_matrix(grasp_request.pose_stamped.pose) == pytest.approx(pose)


@pytest.mark.parametrize(
    ("parameters", "known_frame", "expected_text"),
    [
        ({"moveit.group": "arm"}, "odom", "INVALID_GROUP_NAME"),
        ({}, "map", "TF to 'odom'"),
        ({"moveit.namespace": "/nobody", "moveit.timeout": 0.1}, "odom", "service /nobody/"),
    ],
)
def test_bridge_reports_move_group_errors(graph, parameters, known_frame, expected_text):
    harness = MoveItHarness(graph, **parameters)
    harness.moveit.known_frame = known_frame
    harness.wait_until(lambda: expected_text in graph.get_status("moveit_bridge")["message"])
    assert graph.get_status("moveit_bridge")["level"] == DiagnosticStatus.ERROR
    assert known_frame == "map" or not any(plan.candidates for plan in harness.reachable_plans)


def test_bridge_keeps_invalid_shape_as_obstacle_and_never_as_candidate(graph):
    harness = MoveItHarness(graph)
    harness.fruits[1] = {"center": NEAR_CENTER, "state": FruitState.INVALID_SHAPE}
    harness.wait_until(
        lambda: (
            harness.get_skip_reasons(harness.reachable_plans).get(1) == "invalid_shape"
            and harness.get_reachable_ids() == [2]
        )
    )
    harness.wait_for_spheres(1, 2, 3)
    assert graph.call_service(srv.ClaimPick, "claim_pick", fruit_id=1).code == msg.PickResult.NOT_ON_OFFER


def test_grasp_ids_keep_planner_indices_when_first_approach_is_unreachable(graph):
    harness = MoveItHarness(graph)
    grasps = graph.collect_messages(Grasp, "grasps")
    harness.fruits = {1: {"center": NEAR_CENTER}}
    harness.moveit.has_ik_solution = lambda pose: pose[2, 2] < 0.99  # excludes the first approach, which is along z
    grasp = harness.wait_until(lambda: grasps)[0]
    claim = harness.wait_until(lambda: (response := graph.call_service(srv.ClaimPick, "claim_pick")).token and response)
    assert grasp.id == f"{harness.get_object_id(1)}.1"
    expected_direction = pose_to_matrix(claim.candidate.approaches[1].grasp)[:3, 2]
    assert pose_to_matrix(grasp.grasp_pose.pose)[:3, 2] == pytest.approx(expected_direction)
