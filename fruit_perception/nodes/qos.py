"""QoS settings that publishers and subscribers have to agree on."""

from collections.abc import Iterable
from typing import Any

from rclpy.qos import ReliabilityPolicy

FRAME_STATUS_DEPTH = 100  # messages; a TF_JUMP must still be queued when a busy subscriber catches up


def select_reliability(publishers: Iterable[Any]) -> ReliabilityPolicy:
    """Return RELIABLE, unless a publisher is best-effort.

    A reliable subscriber receives nothing from a best-effort publisher, and a best-effort one drops large images.
    """
    has_best_effort = any(
        publisher.qos_profile.reliability == ReliabilityPolicy.BEST_EFFORT for publisher in publishers
    )
    return ReliabilityPolicy.BEST_EFFORT if has_best_effort else ReliabilityPolicy.RELIABLE
