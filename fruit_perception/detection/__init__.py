"""Fruit detection: boxes, masks and class scores from an RGB image."""

import fruit_perception.utils.kernel_cache  # noqa: F401
from fruit_perception.detection.detections import Detections, Mask
from fruit_perception.detection.detector import Detector
from fruit_perception.utils import telemetry  # noqa: F401

__all__ = ["Detections", "Detector", "Mask"]
