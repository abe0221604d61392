"""Node behavior during compilation: a heartbeat on which a recording pauses, and a shutdown that does not wait."""

import logging
import os
import time
from math import inf
from threading import Event, Thread

from rclpy.node import Node
from std_msgs.msg import Empty

from fruit_perception.utils import compilation_state

TOPIC = "compiling"
HEARTBEAT_PERIOD = 0.1  # seconds
HEARTBEAT_TIMEOUT = 1.0  # seconds; also bridges the gap between consecutive kernels
SHUTDOWN_GRACE_PERIOD = 1.0  # seconds for a normal shutdown, as when cached kernels are being loaded
POLL_PERIOD = 0.05  # seconds

log = logging.getLogger(__name__)


def abort_compilation_on_stop(stop_event: Event) -> None:
    """Start a thread that exits the process if it is compiling `SHUTDOWN_GRACE_PERIOD` or more after `stop_event`.

    Compilation cannot be interrupted, and may block the executor, or a thread that `destroy_node` joins, for a minute.
    """

    def exit_if_compiling() -> None:
        stop_event.wait()
        time.sleep(SHUTDOWN_GRACE_PERIOD)
        while not compilation_state.is_compiling():
            time.sleep(POLL_PERIOD)
        log.info("stopped during compilation; the next start compiles the remaining kernels")
        os._exit(0)  # interpreter finalization is unsafe while another thread is in the compiler

    Thread(target=exit_if_compiling, daemon=True).start()


class CompilationHeartbeat:
    """Publishes from its own thread, because compilation may block the executor's."""

    def __init__(self, node: Node) -> None:
        self._publisher = node.create_publisher(Empty, TOPIC, 1)
        self._stop_event = Event()
        self._thread = Thread(target=self._publish_heartbeats, daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._stop_event.set()
        self._thread.join()

    def _publish_heartbeats(self) -> None:
        while not self._stop_event.wait(HEARTBEAT_PERIOD):
            if compilation_state.is_compiling():
                self._publisher.publish(Empty())


class CompilationMonitor:
    """Tracks whether any node in the namespace is compiling."""

    def __init__(self, node: Node) -> None:
        self._last_heartbeat_time = -inf
        node.create_subscription(Empty, TOPIC, self._record_heartbeat, 1)

    def is_compiling(self) -> bool:
        return time.monotonic() - self._last_heartbeat_time < HEARTBEAT_TIMEOUT

    def _record_heartbeat(self, message: Empty) -> None:
        self._last_heartbeat_time = time.monotonic()
