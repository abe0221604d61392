import pytest

pytest.importorskip("fruit_perception.msg", reason="needs ROS 2 and the built messages: use `make test`")

from diagnostic_msgs.msg import DiagnosticStatus
from lifecycle_msgs.msg import State, Transition
from lifecycle_msgs.srv import ChangeState, GetState
from rclpy.lifecycle import LifecycleNodeMixin

from fruit_perception.nodes.perception_node import PerceptionNode


def change_state(graph, transition_id):
    return graph.call_service(
        ChangeState, "perception_node/change_state", transition=Transition(id=transition_id)
    ).success


def get_state(graph):
    return graph.call_service(GetState, "perception_node/get_state").current_state.id


def test_manager_drives_node_without_autostart(graph):
    graph.start_node(PerceptionNode, device="cpu", autostart=False)
    assert get_state(graph) == State.PRIMARY_STATE_UNCONFIGURED
    for transition_id, expected_state in (
        (Transition.TRANSITION_CONFIGURE, State.PRIMARY_STATE_INACTIVE),
        (Transition.TRANSITION_ACTIVATE, State.PRIMARY_STATE_ACTIVE),
        (Transition.TRANSITION_ACTIVE_SHUTDOWN, State.PRIMARY_STATE_FINALIZED),
    ):
        assert change_state(graph, transition_id)
        assert get_state(graph) == expected_state


def test_failed_configuration_is_reported_as_error(graph):
    graph.start_node(PerceptionNode, model="missing.pt", autostart=False)
    assert not change_state(graph, Transition.TRANSITION_CONFIGURE)
    graph.wait_until(lambda: graph.get_status("perception_node")["cause"] == "configuration_failed")
    assert graph.get_status("perception_node")["level"] == DiagnosticStatus.ERROR
    assert "missing.pt" in graph.get_status("perception_node")["message"]


def test_invalid_transition_leaves_node_active_where_rclpy_raises(graph, monkeypatch):
    def change_state_as_humble(node, transition_id):
        node._state_machine.trigger_transition_by_id(transition_id, True)

    graph.start_node(PerceptionNode, device="cpu")
    monkeypatch.setattr(LifecycleNodeMixin, "_LifecycleNodeMixin__change_state", change_state_as_humble)
    assert not change_state(graph, Transition.TRANSITION_CONFIGURE)
    assert get_state(graph) == State.PRIMARY_STATE_ACTIVE
