"""One pick from claim to report, as a pattern for your own controller. It only plans unless `picker.execute` is set."""

import signal
import sys
from contextlib import suppress
from functools import partial
from threading import Thread
from typing import Any

import rclpy
from moveit_msgs.msg import PlanningSceneComponents
from rclpy.executors import SingleThreadedExecutor
from rclpy.node import Node
from rclpy.signals import SignalHandlerOptions
from std_srvs.srv import SetBool

import fruit_perception.msg as msg
from fruit_perception.errors import InputError
from fruit_perception.nodes.moveit.arm import Arm, MotionPlanningError
from fruit_perception.nodes.moveit.claim_client import ClaimClient, RenewalError
from fruit_perception.nodes.moveit.client import BlockingServiceClient, ServiceCallError, wait_until
from fruit_perception.nodes.moveit.execution import StopError, TrajectoryExecutor
from fruit_perception.nodes.moveit.scene import make_object_id
from fruit_perception.nodes.moveit.tool import Tool
from fruit_perception.nodes.runtime import declare_settings
from fruit_perception.planning import Outcome
from fruit_perception.planning.plan import POSE_NAMES
from fruit_perception.utils import signals

CLAIM_TIMEOUT = 10.0  # seconds to wait for a reachable fruit


class ExamplePicker(Node):
    def __init__(self, **options: Any) -> None:
        super().__init__("example_picker", automatically_declare_parameters_from_overrides=True, **options)
        settings = declare_settings(self)
        self._settings = settings
        client = BlockingServiceClient(self, settings.moveit)
        self._arm = Arm(client, settings.picker.speed)
        self._trajectory_executor = TrajectoryExecutor(client)
        self._tool = Tool(settings)
        self._claim_client = ClaimClient(client, settings.picker.renew_timeout)
        self._call_grip = client.create_call(SetBool, "grip", settings.picker.grip_timeout)
        self._reachable_plan = msg.PickCandidateArray()
        store_reachable = partial(setattr, self, "_reachable_plan")
        self.create_subscription(msg.PickCandidateArray, "reachable_candidates", store_reachable, 1)

    def pick_fruit(self) -> str:
        """Claim and pick one fruit, and return a summary. Raises `ServiceCallError` or `StopError`.

        It blocks, so the node has to spin in another thread.
        """
        if self._settings.picker.execute:
            if not self._arm.get_scene(PlanningSceneComponents.OCTOMAP).world.octomap.octomap.data:
                raise ServiceCallError(
                    "MoveIt has no octomap, so it would not avoid stems or wires: load sensors_3d.yaml"
                )
            if not self._call_grip(data=False).success:
                raise ServiceCallError("the gripper did not open")
        claim = wait_until(
            lambda: self._claim_client.claim_first(self._reachable_plan.candidates),
            CLAIM_TIMEOUT,
            "no fruit on reachable_candidates could be claimed",
        )
        fruit_id = claim.candidate.fruit_id
        try:
            error_message = "moveit_bridge has not removed the fruit's sphere"
            wait_until(lambda: self._is_sphere_removed(fruit_id), self._settings.moveit.timeout, error_message)
            approach_index, to_pregrasp = self._plan_approach(claim)
            if self._settings.picker.execute:
                self._trajectory_executor.execute_trajectory(to_pregrasp, self._claim_client.renew_if_due)
        except (ServiceCallError, KeyboardInterrupt):  # the arm is still outside the plant
            self._claim_client.report_outcome(Outcome.CANCELLED, 0)
            raise
        if not self._settings.picker.execute:
            self._claim_client.report_outcome(Outcome.CANCELLED, approach_index)
            return f"planned a pick of fruit {fruit_id}; set picker.execute to move the arm"
        self._execute_pick(claim.header.frame_id, approach_index)
        return f"picked fruit {fruit_id}"

    def _is_sphere_removed(self, fruit_id: int) -> bool:
        objects = self._arm.get_scene(PlanningSceneComponents.WORLD_OBJECT_NAMES).world.collision_objects
        return make_object_id(self, fruit_id) not in {collision_object.id for collision_object in objects}

    def _renew_poses(self, approach_index: int) -> list[Any]:
        """Return the newest pre-grasp, grasp, detach and retreat poses of `moveit.link`."""
        candidate = self._claim_client.renew_claim().candidate
        approach = candidate.approaches[approach_index]
        return [self._tool.compute_link_pose(getattr(approach, name), candidate.diameter) for name in POSE_NAMES]

    def _plan_approach(self, claim: Any) -> tuple[int, Any]:
        """Return the index of the claim's first approach that can be planned to its end, and the path to its start."""
        for approach_index in range(len(claim.candidate.approaches)):
            pregrasp, *later_poses = self._renew_poses(approach_index)
            try:
                to_pregrasp = self._arm.plan_to_pose(pregrasp, claim.header.frame_id)
                self._arm.plan_cartesian_path(later_poses, claim.header.frame_id, after=to_pregrasp)
                return approach_index, to_pregrasp
            except MotionPlanningError as error:
                self.get_logger().info(f"approach {approach_index}: {error}")
        raise MotionPlanningError(f"no approach to fruit {claim.candidate.fruit_id} can be planned")

    def _execute_pick(self, frame_id: str, approach_index: int) -> None:
        """Move in from the pre-grasp pose, grip, move out and report. Nothing is reported until the arm is out."""
        entered_path = None
        may_be_gripping = False
        try:
            pregrasp, grasp, detach, retreat = self._renew_poses(approach_index)
            inward = self._arm.plan_cartesian_path([pregrasp, grasp], frame_id)
            outward = self._arm.plan_cartesian_path([detach, retreat], frame_id, after=inward)
            entered_path = inward
            self._trajectory_executor.execute_trajectory(inward, self._claim_client.renew_if_due)
            may_be_gripping = True
            if not self._call_grip(self._claim_client.renew_if_due, data=True).success:
                raise ServiceCallError("the gripper failed to grip the fruit")
            self._trajectory_executor.execute_trajectory(outward, self._claim_client.renew_if_due)
        except (ServiceCallError, KeyboardInterrupt) as error:
            self.get_logger().warning(f"backing out after {error!r}")
            if may_be_gripping:
                with suppress(ServiceCallError):  # the arm backs out even if the gripper does not respond
                    self._call_grip(self._claim_client.keep_reservation, data=False)
            if entered_path is not None:
                self._trajectory_executor.execute_trajectory(
                    self._arm.plan_return(entered_path), self._claim_client.keep_reservation
                )
            is_cancelled = isinstance(error, RenewalError | KeyboardInterrupt)
            self._claim_client.report_outcome(Outcome.CANCELLED if is_cancelled else Outcome.FAILED, approach_index)
            raise
        self._claim_client.report_outcome(Outcome.PICKED, approach_index)


def main() -> None:
    for signal_number in signals.STOP_SIGNALS:  # either stops the arm, which then backs out
        signal.signal(signal_number, signals.raise_interrupt)
    rclpy.init(signal_handler_options=SignalHandlerOptions.NO)
    executor = SingleThreadedExecutor()
    logger = rclpy.logging.get_logger("example_picker")
    spin_thread = Thread(target=executor.spin)
    try:
        picker = ExamplePicker()
        executor.add_node(picker)
        spin_thread.start()
        logger.info(picker.pick_fruit())
    except (ServiceCallError, StopError, InputError, KeyboardInterrupt) as error:
        logger.error(str(error) or "interrupted")
        sys.exit(1)
    finally:
        executor.shutdown()
        rclpy.shutdown()


if __name__ == "__main__":
    main()
