"""Pick planning: candidates, their approaches and order, and the claims on them."""

import fruit_perception.utils.kernel_cache  # noqa: F401
from fruit_perception.planning.claims import Claim, Outcome
from fruit_perception.planning.plan import Approach, Candidate, Plan, SkipReason
from fruit_perception.planning.planner import Planner
from fruit_perception.planning.request_errors import PickErrorCode, PickRequestError

__all__ = [
    "Approach",
    "Candidate",
    "Claim",
    "Outcome",
    "PickErrorCode",
    "PickRequestError",
    "Plan",
    "Planner",
    "SkipReason",
]
