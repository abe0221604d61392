"""Publishing a node's status on /diagnostics."""

from collections.abc import Callable
from enum import Enum
from typing import NamedTuple

from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus, KeyValue
from rclpy.clock import Clock, ClockType
from rclpy.node import Node

from fruit_perception.frame_status import FrameStatus
from fruit_perception.mapping import Scene

REPORT_PERIOD = 1.0  # seconds
REPORTS_PER_LOG_LINE = 10
STEADY_CLOCK = Clock(clock_type=ClockType.STEADY_TIME)  # for timers that must run while simulated time is paused


class Severity(Enum):
    WARN = DiagnosticStatus.WARN  # the output is usable but degraded, or the node is idle on request
    ERROR = DiagnosticStatus.ERROR  # input arrives, but the node produces no usable output
    STALE = DiagnosticStatus.STALE  # input is missing or too old


class Fault(NamedTuple):
    severity: Severity
    cause: Enum  # for programs: its lowercase name is the diagnostic value `cause`
    message: str  # for people: the cause and a suggested fix


# The most important fault, if there is one, and counters by name.
Status = tuple[Fault | None, dict[str, object]]


def get_frame_fault(scene: Scene) -> Fault | None:
    """Return the scene's status as a fault: WARN if its positions are still valid, and ERROR otherwise."""
    if scene.status is FrameStatus.OK:
        return None
    severity = Severity.WARN if scene.status.has_valid_geometry else Severity.ERROR
    return Fault(severity, scene.status, scene.status_message or scene.status.description)


def report_diagnostics(node: Node, get_status: Callable[[], Status]) -> None:
    """Publish the result of `get_status` every `REPORT_PERIOD`, and log a fault that persists."""
    publisher = node.create_publisher(DiagnosticArray, "/diagnostics", 10)
    last_cause: Enum | None = None
    repeat_count = 0

    def publish_status() -> None:
        nonlocal last_cause, repeat_count
        fault, values = get_status()
        message = DiagnosticArray(status=[_make_status_message(node, fault, values)])
        message.header.stamp = node.get_clock().now().to_msg()
        publisher.publish(message)

        cause = fault.cause if fault else None
        repeat_count = repeat_count + 1 if cause is last_cause else 0
        last_cause = cause
        # Logging starts with the second report, which excludes startup and transient faults.
        if fault and repeat_count % REPORTS_PER_LOG_LINE == 1:
            node.get_logger().warning(fault.message)

    node.create_timer(REPORT_PERIOD, publish_status, clock=STEADY_CLOCK)


def _make_status_message(node: Node, fault: Fault | None, values: dict[str, object]) -> DiagnosticStatus:
    values = {"cause": fault.cause.name.lower() if fault else "none"} | values
    return DiagnosticStatus(
        level=fault.severity.value if fault else DiagnosticStatus.OK,
        name=node.get_fully_qualified_name(),
        message=fault.message if fault else "OK",
        values=[KeyValue(key=key, value=str(value)) for key, value in values.items()],
    )
