"""Adds fruit to MoveIt's planning scene, and publishes the candidates that the arm can reach."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import Any

from moveit_msgs.msg import Grasp
from rclpy.node import Node

import fruit_perception.msg as msg
from fruit_perception.camera.decoding import stamp_to_seconds
from fruit_perception.nodes.diagnostics import STEADY_CLOCK, Fault, Severity, Status, report_diagnostics
from fruit_perception.nodes.moveit.client import BlockingServiceClient, ServiceCallError
from fruit_perception.nodes.moveit.reach import ReachabilityChecker
from fruit_perception.nodes.moveit.scene import PlanningSceneUpdater, make_object_id
from fruit_perception.nodes.moveit.tool import Tool
from fruit_perception.nodes.runtime import declare_settings, get_time_seconds, run_node
from fruit_perception.nodes.worker import LatestItemWorker
from fruit_perception.planning import SkipReason

SCENE_PERIOD = 0.2  # seconds
WATCHDOG_PERIOD = 0.05  # seconds


class BridgeFault(Enum):
    MOVE_GROUP_CALL_FAILED = auto()
    PROCESSING_FAILED = auto()
    STALE_PLAN = auto()


class MoveItBridge(Node):
    """Calls to move_group block, so each of the two jobs has a worker."""

    def __init__(self, **options: Any) -> None:
        super().__init__("moveit_bridge", automatically_declare_parameters_from_overrides=True, **options)
        settings = declare_settings(self)
        self._tool = Tool(settings)
        self._client = BlockingServiceClient(self, settings.moveit)
        self._scene_updater = PlanningSceneUpdater(self._client)
        self._reachability_checker = ReachabilityChecker(self._client, self._tool)
        self._fruits: msg.FruitArray | None = None
        self._plan = msg.PickCandidateArray()
        self._published_plan = msg.PickCandidateArray()
        self._faults: dict[Callable[[], None], Fault | None] = {}
        self._scene_worker = LatestItemWorker(self._run_job)
        self._reachability_worker = LatestItemWorker(self._run_job)

        self._reachable_publisher = self.create_publisher(msg.PickCandidateArray, "reachable_candidates", 2)
        self._grasp_publisher = self.create_publisher(Grasp, "grasps", 100)
        self._check_completed = self.create_guard_condition(self._publish_reachable)
        self.create_subscription(msg.FruitArray, "fruits", partial(setattr, self, "_fruits"), 1)
        self.create_subscription(msg.PickCandidateArray, "pick_candidates", self._receive_plan, 2)
        self.create_timer(SCENE_PERIOD, lambda: self._scene_worker.submit(self._update_scene), clock=STEADY_CLOCK)
        self.create_timer(WATCHDOG_PERIOD, self._invalidate_if_expired, clock=STEADY_CLOCK)
        report_diagnostics(self, self._get_status)

    def destroy_node(self) -> None:
        self._client.close()
        self._scene_worker.stop()
        self._reachability_worker.stop()
        super().destroy_node()

    def _receive_plan(self, plan: msg.PickCandidateArray) -> None:
        self._plan = plan
        self._publish_reachable()  # the removal of a candidate must not wait for IK
        self._reachability_worker.submit(self._check_reachability)

    def _run_job(self, job: Callable[[], None]) -> None:
        try:
            job()
        except ServiceCallError as error:
            self._faults[job] = Fault(Severity.ERROR, BridgeFault.MOVE_GROUP_CALL_FAILED, str(error))
        except Exception as error:  # it must not terminate the worker thread
            self._faults[job] = Fault(Severity.ERROR, BridgeFault.PROCESSING_FAILED, repr(error))
        else:
            self._faults[job] = None

    def _update_scene(self) -> None:
        """Update the spheres. They remain when input stops, since the fruit is most likely still there."""
        if self._fruits is not None:
            picked_ids = {skipped.fruit_id for skipped in self._plan.skipped if skipped.reason == SkipReason.PICKED}
            self._scene_updater.update_scene(self._fruits, picked_ids | set(self._plan.claimed))

    def _check_reachability(self) -> None:
        self._reachability_checker.check_plan(self._plan)
        self._check_completed.trigger()

    def _publish_reachable(self) -> None:
        reachable_plan = self._reachability_checker.filter_plan(self._plan)
        if self._has_expired(reachable_plan):
            reachable_plan.skipped += [
                msg.SkippedFruit(fruit_id=candidate.fruit_id, reason=SkipReason.STALE.value)
                for candidate in reachable_plan.candidates
            ]
            reachable_plan.candidates = []
        if reachable_plan != self._published_plan:
            self._published_plan = reachable_plan
            self._reachable_publisher.publish(reachable_plan)
            if self._grasp_publisher.get_subscription_count():
                self._publish_grasps(reachable_plan)

    def _publish_grasps(self, reachable_plan: msg.PickCandidateArray) -> None:
        """Number the grasps as in `pick_candidates`, so that an unreachable approach shifts no other index."""
        planned_candidates = {candidate.fruit_id: candidate for candidate in self._plan.candidates}
        for reachable in reachable_plan.candidates:
            planned = planned_candidates[reachable.fruit_id]
            indices = [planned.approaches.index(approach) for approach in reachable.approaches]
            object_id = make_object_id(self, planned.fruit_id)
            for grasp in self._tool.make_grasps(planned, indices, object_id, reachable_plan.header):
                self._grasp_publisher.publish(grasp)

    def _has_expired(self, plan: msg.PickCandidateArray) -> bool:
        return get_time_seconds(self) > stamp_to_seconds(plan.valid_until)

    def _invalidate_if_expired(self) -> None:
        if self._published_plan.candidates and self._has_expired(self._published_plan):
            self._publish_reachable()

    def _get_status(self) -> Status:
        fault = next(filter(None, list(self._faults.values())), None)
        if fault is None and self._has_expired(self._plan):
            message = f"no fresh plan on {self.resolve_topic_name('pick_candidates')}: see planner_node's diagnostics"
            fault = Fault(Severity.STALE, BridgeFault.STALE_PLAN, message)
        return fault, {
            "spheres": len(self._scene_updater.applied_spheres),
            "reachable": len(self._published_plan.candidates),
        }


def main() -> None:
    run_node(MoveItBridge)


if __name__ == "__main__":
    main()
