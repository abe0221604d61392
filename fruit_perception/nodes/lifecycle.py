"""Lifecycle behavior that is the same on every ROS distribution."""

from typing import Any

from lifecycle_msgs.srv import ChangeState
from rclpy.lifecycle import LifecycleNode


def reject_invalid_transitions(node: LifecycleNode) -> None:
    """Make `change_state` answer an invalid transition with `success=False`. Humble and Jazzy raise in the executor."""
    service: Any = next(service for service in node.services if service.srv_type is ChangeState)
    original_callback = service.callback

    def change_state(request: ChangeState.Request, response: ChangeState.Response) -> ChangeState.Response:
        try:
            return original_callback(request, response)
        except RuntimeError as error:  # the base class of RCLError, which has no public name on Humble
            node.get_logger().error(f"lifecycle transition {request.transition.id} was rejected: {error}")
            return ChangeState.Response(success=False)

    service.callback = change_state
