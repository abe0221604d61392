"""Blocking calls with a timeout. They are for worker threads, while the executor spins in its own."""

import posixpath
import time
from collections.abc import Callable
from threading import Event
from typing import Any

from rclpy.node import Node
from rclpy.task import Future

from fruit_perception.settings import MoveItSettings

POLL_PERIOD = 0.05  # seconds


class ServiceCallError(Exception):
    pass


def wait_for_future(future: Future, timeout: float, on_poll: Callable[[], object] = lambda: None) -> bool:
    """Return whether `future` completes within `timeout` seconds. Calls `on_poll` every `POLL_PERIOD` meanwhile."""
    done = Event()
    future.add_done_callback(lambda _: done.set())
    deadline = time.monotonic() + timeout
    while not done.wait(POLL_PERIOD):
        if time.monotonic() > deadline:
            return False
        on_poll()
    return True


def wait_until(condition: Callable[[], Any], timeout: float, error_message: str) -> Any:
    """Return the first truthy result of `condition`. Raises `ServiceCallError` after `timeout` seconds."""
    deadline = time.monotonic() + timeout
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise ServiceCallError(error_message)
        time.sleep(POLL_PERIOD)
    return result


class BlockingServiceClient:
    """Creates blocking service calls on `node`."""

    def __init__(self, node: Node, settings: MoveItSettings) -> None:
        self.node = node
        self.settings = settings
        self._is_closed = False

    def close(self) -> None:
        """Abort all pending calls: once the executor has stopped, no response can arrive."""
        self._is_closed = True

    def resolve_move_group_name(self, name: str) -> str:
        return posixpath.join("/", self.settings.namespace, name)

    def create_call(self, service_type: Any, name: str, timeout: float | None = None) -> Callable[..., Any]:
        """Return a function that takes the request's fields, and optionally `on_poll`, and returns the response.

        It raises `ServiceCallError` after `timeout` seconds, which defaults to `moveit.timeout`.
        """
        client: Any = self.node.create_client(service_type, name)
        call_timeout = self.settings.timeout if timeout is None else timeout

        def call_service(on_poll: Callable[[], object] = lambda: None, **request: Any) -> Any:
            def poll() -> None:
                if self._is_closed:
                    raise ServiceCallError(f"the node stopped during a call to {name}")
                on_poll()

            def is_service_ready() -> bool:
                poll()
                return client.service_is_ready()

            wait_until(is_service_ready, call_timeout, f"service {name} is unavailable")
            future = client.call_async(service_type.Request(**request))
            try:
                if not wait_for_future(future, call_timeout, poll):
                    raise ServiceCallError(f"{name} did not respond within {call_timeout:g} s")
            finally:
                if not future.done():
                    client.remove_pending_request(future)
            return future.result()

        return call_service


def get_error_name(code: Any) -> str:
    """Return the name of a MoveItErrorCodes value."""
    names = [name for name in dir(type(code)) if name.isupper() and getattr(code, name, None) == code.val]
    return names[0] if names else str(code.val)
