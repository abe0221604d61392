"""A rendered crop row with exact ground truth."""

import fruit_perception.utils.kernel_cache  # noqa: F401
from fruit_perception.simulation.simulator import GroundTruth, Simulator

__all__ = ["GroundTruth", "Simulator"]
