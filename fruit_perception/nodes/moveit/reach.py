"""Checking with compute_ik which approaches the arm can reach."""

import time
from typing import NamedTuple

import numpy as np
from geometry_msgs.msg import Pose, PoseStamped
from moveit_msgs.msg import MoveItErrorCodes, PositionIKRequest, RobotState
from moveit_msgs.srv import GetPositionIK
from std_msgs.msg import Header

import fruit_perception.msg as msg
from fruit_perception.messages.common import pose_to_matrix
from fruit_perception.nodes.moveit.client import BlockingServiceClient, ServiceCallError, get_error_name
from fruit_perception.nodes.moveit.tool import Tool

POSITION_TOLERANCE = 0.005  # meters within which a cached result is valid
ROTATION_TOLERANCE = 0.1  # radians within which a cached result is valid
# For each column of a (4, 4) pose: three axes and the position.
COLUMN_TOLERANCES = (ROTATION_TOLERANCE, ROTATION_TOLERANCE, ROTATION_TOLERANCE, POSITION_TOLERANCE)
TIME_BUDGET = 0.15  # seconds of IK per plan, after which checking continues with the latest plan
NO_IK = "no_ik"
UNCHECKED = "unchecked"


class IkResult(NamedTuple):
    grasp: np.ndarray  # (4, 4) pose in the plan's frame
    check_time: float  # on the steady clock
    is_reachable: bool


class ReachabilityChecker:
    """IK is slow, so results are cached for `moveit.ik_lifetime`, and candidates are checked in pick order."""

    def __init__(self, client: BlockingServiceClient, tool: Tool) -> None:
        self._settings = client.settings
        self._tool = tool
        self._compute_ik = client.create_call(GetPositionIK, client.resolve_move_group_name("compute_ik"))
        self._cached_results: dict[int, list[IkResult]] = {}  # by fruit id, newest first

    def check_plan(self, plan: msg.PickCandidateArray) -> None:
        """Solve IK, within `TIME_BUDGET`, for approaches whose result is missing or past half its lifetime."""
        start_time = time.monotonic()
        lifetime = self._settings.ik_lifetime
        self._cached_results = {
            candidate.fruit_id: [
                result
                for result in self._cached_results.get(candidate.fruit_id, [])
                if start_time - result.check_time < lifetime
            ]
            for candidate in plan.candidates
        }
        for candidate in plan.candidates:
            for approach in candidate.approaches:
                if time.monotonic() - start_time > TIME_BUDGET:
                    return
                cached_result = self._find_result(candidate, approach)
                if cached_result is None or start_time - cached_result.check_time > lifetime / 2:
                    is_reachable = self._is_reachable(approach, candidate.diameter, plan.header)
                    result = IkResult(pose_to_matrix(approach.grasp), start_time, is_reachable)
                    self._cached_results[candidate.fruit_id].insert(0, result)

    def filter_plan(self, plan: msg.PickCandidateArray) -> msg.PickCandidateArray:
        """Return `plan` with only the reachable approaches. A candidate that has none is moved to `skipped`."""
        candidates = []
        skipped = list(plan.skipped)
        for candidate in plan.candidates:
            results = [self._find_result(candidate, approach) for approach in candidate.approaches]
            reachable_approaches = [
                approach
                for approach, result in zip(candidate.approaches, results, strict=True)
                if result and result.is_reachable
            ]
            if reachable_approaches:
                fields = {name: getattr(candidate, name) for name in candidate.get_fields_and_field_types()}
                fields["approaches"] = reachable_approaches
                candidates.append(msg.PickCandidate(**fields))
            else:
                reason = NO_IK if all(results) else UNCHECKED
                skipped.append(msg.SkippedFruit(fruit_id=candidate.fruit_id, reason=reason))
        return msg.PickCandidateArray(
            header=plan.header,
            valid_until=plan.valid_until,
            candidates=candidates,
            skipped=skipped,
            claimed=plan.claimed,
        )

    def _find_result(self, candidate: msg.PickCandidate, approach: msg.Approach) -> IkResult | None:
        results = self._cached_results.get(candidate.fruit_id)
        if not results:
            return None
        grasp = pose_to_matrix(approach.grasp)
        for result in results:
            if (np.linalg.norm(result.grasp - grasp, axis=0) < COLUMN_TOLERANCES).all():
                return result
        return None

    def _is_reachable(self, approach: msg.Approach, diameter: float, header: Header) -> bool:
        """At the grasp the gripper is on the fruit's own sphere, so only the pre-grasp is checked for collisions."""
        state = RobotState(is_diff=True)
        for pose in (approach.pregrasp, approach.grasp, approach.detach):
            link_pose = self._tool.compute_link_pose(pose, diameter)
            state = self._solve_ik(link_pose, header, state, avoid_collisions=pose is approach.pregrasp)
            if state is None:
                return False
        return True

    def _solve_ik(self, pose: Pose, header: Header, seed: RobotState, avoid_collisions: bool) -> RobotState | None:
        request = PositionIKRequest(
            group_name=self._settings.group,
            ik_link_name=self._settings.link,
            robot_state=seed,
            avoid_collisions=avoid_collisions,
            pose_stamped=PoseStamped(header=header, pose=pose),
        )
        response = self._compute_ik(ik_request=request)
        if response.error_code.val not in (MoveItErrorCodes.SUCCESS, MoveItErrorCodes.NO_IK_SOLUTION):
            raise ServiceCallError(
                f"compute_ik returned {get_error_name(response.error_code)}: check moveit.group, moveit.link and TF"
            )
        return response.solution if response.error_code.val == MoveItErrorCodes.SUCCESS else None
