"""Conversion of plans and candidates, for `pick_candidates`, `pick_poses` and the pick services."""

from fruit_perception.messages.common import make_time_message, matrix_to_pose, pose_to_matrix
from fruit_perception.messages.types import geometry, msg, std
from fruit_perception.planning import Approach, Candidate, Plan
from fruit_perception.planning.plan import POSE_NAMES


def plan_to_message(plan: Plan, header: std.Header) -> msg.PickCandidateArray:
    """Convert a Plan to a PickCandidateArray."""
    skipped = [msg.SkippedFruit(fruit_id=fruit_id, reason=reason.value) for fruit_id, reason in plan.skipped.items()]
    return msg.PickCandidateArray(
        header=header,
        valid_until=make_time_message(plan.valid_until),
        candidates=[candidate_to_message(candidate) for candidate in plan.candidates],
        skipped=skipped,
        claimed=plan.claimed,
    )


def make_grasps_message(candidate_array: msg.PickCandidateArray) -> geometry.PoseArray:
    """Return the grasp pose of each candidate's best approach."""
    poses = [candidate.approaches[0].grasp for candidate in candidate_array.candidates]
    return geometry.PoseArray(header=candidate_array.header, poses=poses)


def candidate_to_message(candidate: Candidate) -> msg.PickCandidate:
    """Convert a Candidate to a PickCandidate."""
    return msg.PickCandidate(
        fruit_id=candidate.fruit_id,
        maturity=candidate.maturity,
        diameter=candidate.diameter,
        score=candidate.score,
        approaches=[_approach_to_message(approach) for approach in candidate.approaches],
    )


def message_to_candidate(message: msg.PickCandidate) -> Candidate:
    """Convert a PickCandidate to a Candidate."""
    approaches = [_message_to_approach(approach) for approach in message.approaches]
    return Candidate(message.fruit_id, message.maturity, message.diameter, message.score, approaches)


def _approach_to_message(approach: Approach) -> msg.Approach:
    poses = {name: matrix_to_pose(getattr(approach, name)) for name in POSE_NAMES}
    return msg.Approach(clearance=approach.clearance, **poses)


def _message_to_approach(message: msg.Approach) -> Approach:
    poses = {name: pose_to_matrix(getattr(message, name)) for name in POSE_NAMES}
    return Approach(clearance=message.clearance, **poses)
