"""Fuses the observations of single frames into fruit with stable ids."""

import fruit_perception.utils.kernel_cache  # noqa: F401
from fruit_perception.mapping.fruit_map import FruitMap
from fruit_perception.mapping.observations import FrameContext, MaturityMapper, Observation
from fruit_perception.mapping.statistics import MaturityStatistics
from fruit_perception.mapping.types import Fruit, FruitState, Scene

__all__ = [
    "FrameContext",
    "Fruit",
    "FruitMap",
    "FruitState",
    "MaturityMapper",
    "MaturityStatistics",
    "Observation",
    "Scene",
]
