"""Executing a trajectory through move_group, and stopping it."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from math import inf
from typing import Any

import numpy as np
from moveit_msgs.action import ExecuteTrajectory
from moveit_msgs.msg import MoveItErrorCodes, PlanningSceneComponents, RobotTrajectory
from moveit_msgs.srv import GetPlanningScene
from rclpy.action import ActionClient
from rclpy.task import Future
from std_msgs.msg import String

from fruit_perception.nodes.moveit.client import (
    POLL_PERIOD,
    BlockingServiceClient,
    ServiceCallError,
    get_error_name,
    wait_for_future,
    wait_until,
)

STANDSTILL_INTERVAL = 0.2  # seconds between two readings of the joints
STANDSTILL_TOLERANCE = 0.001  # radians or meters that a stationary joint may move in that interval


class StopError(Exception):
    """The arm may still be moving. It is not a `ServiceCallError`, so that no handler starts another motion."""


class TrajectoryExecutor:
    """move_group ignores a cancel request, so this stops the arm as `MoveGroupInterface::stop()` does."""

    def __init__(self, client: BlockingServiceClient) -> None:
        resolve_name = client.resolve_move_group_name
        self._timeout = client.settings.timeout
        self._action_client: Any = ActionClient(client.node, ExecuteTrajectory, resolve_name("execute_trajectory"))
        self._event_publisher = client.node.create_publisher(String, resolve_name("trajectory_execution_event"), 10)
        self._get_scene = client.create_call(GetPlanningScene, resolve_name("get_planning_scene"))

    def execute_trajectory(self, trajectory: RobotTrajectory, on_poll: Callable[[], object]) -> None:
        """Block until the motion ends, and call `on_poll` before and during it.

        Whatever is raised, including by `on_poll` and by Ctrl-C, the arm is stationary by then, except for `StopError`.
        """
        wait_until(self._action_client.server_is_ready, self._timeout, "action execute_trajectory is unavailable")
        error_message = f"{self._event_publisher.topic_name} has no subscriber, so the arm could not be stopped"
        wait_until(self._event_publisher.get_subscription_count, self._timeout, error_message)
        on_poll()
        result_future: Future = Future()
        try:
            goal_future = self._action_client.send_goal_async(ExecuteTrajectory.Goal(trajectory=trajectory))
            goal_future.add_done_callback(partial(_forward_result, result_future))
            if not wait_for_future(goal_future, self._timeout, on_poll) or not goal_future.result().accepted:
                raise ServiceCallError("move_group did not accept the motion")
            wait_for_future(result_future, inf, on_poll)
            response: Any = result_future.result()
            code = response.result.error_code
            if code.val != MoveItErrorCodes.SUCCESS:
                raise ServiceCallError(f"the motion failed: {get_error_name(code)}")
        except BaseException as error:
            self._stop_motion(result_future, trajectory.joint_trajectory.joint_names, error)
            raise

    def _stop_motion(self, result_future: Future, joint_names: list[str], cause: BaseException) -> None:
        """Repeat the event until the goal ends: move_group drops one that arrives before the execution has started."""
        deadline = time.monotonic() + self._timeout
        while not result_future.done() and time.monotonic() < deadline:
            with suppress(KeyboardInterrupt):
                self._event_publisher.publish(String(data="stop"))
                time.sleep(POLL_PERIOD)
        try:
            if not result_future.done():
                raise ServiceCallError(
                    f"move_group did not confirm the stop within moveit.timeout = {self._timeout:g} s"
                )
            # move_group reports PREEMPTED while the controller is still decelerating.
            wait_until(lambda: self._is_stationary(joint_names), self._timeout, "its joints have not come to rest")
        except ServiceCallError as error:
            raise StopError(f"the arm may still be moving: {error}. The stop was for {cause!r}") from cause

    def _is_stationary(self, joint_names: list[str]) -> bool:
        earlier_positions = self._get_joint_positions(joint_names)
        time.sleep(STANDSTILL_INTERVAL)
        return np.allclose(self._get_joint_positions(joint_names), earlier_positions, 0, STANDSTILL_TOLERANCE)

    def _get_joint_positions(self, joint_names: list[str]) -> list[float]:
        components = PlanningSceneComponents(components=PlanningSceneComponents.ROBOT_STATE)
        state = self._get_scene(components=components).scene.robot_state.joint_state
        return [position for name, position in zip(state.name, state.position, strict=True) if name in joint_names]


def _forward_result(result_future: Future, goal_future: Future) -> None:
    """Complete `result_future` with the goal's result, or with None if the goal was rejected."""
    goal_handle: Any = goal_future.result()
    if goal_handle.accepted:
        goal_handle.get_result_async().add_done_callback(lambda future: result_future.set_result(future.result()))
    else:
        result_future.set_result(None)
