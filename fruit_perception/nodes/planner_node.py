"""Publishes the pick order, and serves the services through which arms claim fruit."""

import time
from collections.abc import Callable
from contextlib import closing
from enum import Enum, auto
from math import inf
from typing import Any

from rclpy.node import Node
from std_msgs.msg import Header

import fruit_perception.msg as msg
import fruit_perception.srv as srv
from fruit_perception.camera.decoding import stamp_to_seconds
from fruit_perception.crop import Crop
from fruit_perception.messages.common import make_time_message
from fruit_perception.messages.outputs import PLAN_TOPICS, make_plan_messages
from fruit_perception.messages.plans import candidate_to_message
from fruit_perception.messages.types import get_message_type
from fruit_perception.nodes.compilation import CompilationHeartbeat
from fruit_perception.nodes.diagnostics import (
    STEADY_CLOCK,
    Fault,
    Severity,
    Status,
    get_frame_fault,
    report_diagnostics,
)
from fruit_perception.nodes.heartbeat import monitor_perception_nodes, monitor_planner_nodes
from fruit_perception.nodes.restart_guard import RestartGuard
from fruit_perception.nodes.runtime import create_executor, declare_settings, get_time_seconds, run_node
from fruit_perception.nodes.scene_input import PlannerFrame, SceneInput
from fruit_perception.planning import Claim, Outcome, PickErrorCode, PickRequestError, Plan, Planner

WATCHDOG_PERIOD = 0.02  # seconds


class PlannerFault(Enum):
    NO_INPUT = auto()
    STALE_INPUT = auto()


class PlannerNode(Node):
    def __init__(self, **options: Any) -> None:
        super().__init__("planner_node", automatically_declare_parameters_from_overrides=True, **options)
        self._settings = declare_settings(self)
        crop = Crop.load(self._settings.crop)
        self._planner = Planner(crop, self._settings)
        self._header: Header | None = None  # of the newest scene that the planner has
        self._published_plan = Plan(0.0, 0.0)
        self._clock_change_time = -inf  # when the ROS clock last changed, on the steady clock
        self._last_clock = get_time_seconds(self)
        self._scene_expiry = -inf  # on the ROS clock
        self._had_duplicate_planner = False

        self._restart_guard = RestartGuard(self, self._settings.planner.lease)
        self._perception_nodes = monitor_perception_nodes(self)
        self._planner_nodes = monitor_planner_nodes(self)
        self._planner_nodes.start_publishing()
        self._publishers_by_topic = {
            topic: self.create_publisher(get_message_type(message_type), topic, 2)
            for topic, message_type in PLAN_TOPICS.items()
        }
        self._input = SceneInput(self, crop, self._settings.arm_frame, self._update_plan)
        self.create_timer(WATCHDOG_PERIOD, self._run_watchdog, clock=STEADY_CLOCK)
        report_diagnostics(self, self._get_status)
        # Detection spins the node, so the first plan may compile before `run_node` starts its heartbeat.
        with closing(CompilationHeartbeat(self)):
            self._restart_guard.detect_predecessor()
        self._create_pick_service(srv.ClaimPick, "claim_pick", self._claim_pick)
        self._create_pick_service(srv.RenewPick, "renew_pick", self._renew_pick)
        self._create_pick_service(srv.ReportPick, "report_pick", self._report_pick)

    def _update_plan(self, frames: list[PlannerFrame]) -> None:
        """Give the planner every frame, since each can invalidate a claim, and publish the plan for the newest."""
        if self._get_duplicate_fault():  # two maps would alternate, or two planners would publish
            return
        for frame in frames:
            plan = self._planner.update(frame.scene, frame.arm_position)
        self._header = frames[-1].header
        # A stamp from the future must not extend the scene's validity.
        self._scene_expiry = (
            min(get_time_seconds(self), stamp_to_seconds(self._header.stamp)) + self._settings.planner.valid_for
        )
        if not self._planner.is_fresh(plan.stamp, get_time_seconds(self)):
            plan = self._planner.get_plan_at(get_time_seconds(self))
        if plan is not self._published_plan:
            self._publish_plan(plan)

    def _run_watchdog(self) -> None:
        clock = get_time_seconds(self)
        if clock != self._last_clock:
            if clock < self._last_clock:
                self._planner.handle_clock_rewind(self._last_clock - clock)
            self._last_clock = clock
            self._clock_change_time = time.monotonic()
        self._restart_guard.update_deadlines(clock)
        is_invalid = self._get_duplicate_fault() is not None or self._has_input_timed_out(clock)
        if is_invalid:
            self._planner.invalidate_scene()
        if self._published_plan.candidates and (
            is_invalid or not self._planner.is_fresh(self._published_plan.stamp, clock)
        ):
            self._publish_plan(self._planner.get_plan_at(clock))

    def _has_input_timed_out(self, clock: float) -> bool:
        """True just before the scene expires, and also when both the input and a simulated clock have stopped."""
        valid_for = self._settings.planner.valid_for
        margin = min(2 * WATCHDOG_PERIOD, valid_for / 10)
        idle_time = time.monotonic() - max(self._input.receive_time, self._clock_change_time)
        return clock + margin > self._scene_expiry or idle_time + margin > valid_for

    def _get_duplicate_fault(self) -> Fault | None:
        """Return DUPLICATE_NODE if there is one. A second planner's leases outlive it, so they block claims too."""
        planner_fault = self._planner_nodes.get_fault()
        has_duplicate_planner = planner_fault is not None
        if has_duplicate_planner != self._had_duplicate_planner:
            self._had_duplicate_planner = has_duplicate_planner
            self._restart_guard.assume_foreign_lease()
        return planner_fault or self._perception_nodes.get_fault()

    def _make_header(self, stamp: float) -> Header:
        assert self._header is not None
        if stamp == stamp_to_seconds(self._header.stamp):  # a float cannot hold the nanoseconds
            return self._header
        return Header(stamp=make_time_message(stamp), frame_id=self._header.frame_id)

    def _publish_plan(self, plan: Plan) -> None:
        self._published_plan = plan
        for topic, message in make_plan_messages(plan, self._make_header(plan.stamp)).items():
            self._publishers_by_topic[topic].publish(message)

    def _create_pick_service(self, service_type: Any, name: str, handler: Callable[[Any], dict[str, Any]]) -> None:
        def handle_request(request: Any, _: Any) -> Any:
            try:
                fields = handler(request)
            except PickRequestError as error:
                return service_type.Response(code=int(error.code), message=str(error))
            self._publish_plan(self._planner.get_plan_at(get_time_seconds(self)))
            return service_type.Response(code=msg.PickResult.OK, **fields)

        self.create_service(service_type, name, handle_request)

    def _claim_pick(self, request: srv.ClaimPick.Request) -> dict[str, Any]:
        if fault := self._get_duplicate_fault():
            raise PickRequestError(PickErrorCode.DUPLICATE_NODE, fault.message)
        if fault := self._restart_guard.get_fault():
            raise PickRequestError(PickErrorCode.PLANNER_RESTARTED, fault.message)
        clock = get_time_seconds(self)
        claim = self._planner.claim(request.picker, clock, request.fruit_id or None)
        self._restart_guard.record_lease(claim.token, clock)
        return self._make_claim_fields(claim)

    def _renew_pick(self, request: srv.RenewPick.Request) -> dict[str, Any]:
        clock = get_time_seconds(self)
        duplicate_fault = self._get_duplicate_fault()
        try:
            claim = self._planner.renew(request.token, clock)
        except PickRequestError as error:
            if error.code is not PickErrorCode.UNKNOWN_TOKEN:  # a refused renewal extends the lease too
                self._restart_guard.record_lease(request.token, clock)
            if duplicate_fault is None:
                raise
        else:
            self._restart_guard.record_lease(request.token, clock)
        if duplicate_fault:
            raise PickRequestError(PickErrorCode.DUPLICATE_NODE, duplicate_fault.message)
        return self._make_claim_fields(claim)

    def _report_pick(self, request: srv.ReportPick.Request) -> dict[str, Any]:
        if request.outcome not in list(Outcome):
            raise PickRequestError(
                PickErrorCode.BAD_REQUEST, f"outcome {request.outcome} is not one of ReportPick's constants"
            )
        self._planner.report(request.token, Outcome(request.outcome), get_time_seconds(self), request.approach)
        self._restart_guard.remove_lease(request.token)
        return {}

    def _make_claim_fields(self, claim: Claim) -> dict[str, Any]:
        return {
            "token": claim.token,
            "header": self._make_header(claim.stamp),
            "candidate": candidate_to_message(claim.candidate),
            "expires": make_time_message(claim.expires),
        }

    def _get_status(self) -> Status:
        plan = self._published_plan
        fault = self._get_duplicate_fault() or self._get_input_fault() or self._restart_guard.get_fault()
        return fault, {"candidates": len(plan.candidates), "skipped": len(plan.skipped), "claimed": len(plan.claimed)}

    def _get_input_fault(self) -> Fault | None:
        if time.monotonic() - self._input.receive_time > self._settings.input.timeout:
            message = f"no messages on {self.resolve_topic_name('fruits')}: see perception_node's diagnostics"
            return Fault(Severity.STALE, PlannerFault.NO_INPUT, message)
        frame = self._input.newest_frame
        if frame is None:
            return self._input.get_fault()
        scene = frame.scene
        if not self._planner.is_fresh(scene.stamp, get_time_seconds(self)):
            return self._input.get_fault() or _make_latency_fault(get_time_seconds(self) - scene.stamp)
        return None if scene.status.has_valid_geometry else get_frame_fault(scene)


def _make_latency_fault(latency: float) -> Fault:
    return Fault(
        Severity.STALE,
        PlannerFault.STALE_INPUT,
        f"fruit arrives {abs(latency):.2f} s {'after' if latency > 0 else 'before'} its stamp: "
        "check the camera's clock and use_sim_time, or raise planner.valid_for",
    )


def main() -> None:
    run_node(PlannerNode, create_executor)


if __name__ == "__main__":
    main()
