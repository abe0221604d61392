"""A worker thread with a queue of length one."""

from collections.abc import Callable
from threading import Condition, Thread
from typing import Generic, TypeVar

Item = TypeVar("Item")


class LatestItemWorker(Generic[Item]):
    """Calls `process_item` in its own thread, always with the latest submitted item."""

    def __init__(self, process_item: Callable[[Item], None]) -> None:
        self._process_item = process_item
        self._condition = Condition()
        self._pending_item: Item | None = None
        self._is_stopping = False
        self._thread = Thread(target=self._process_items, daemon=True)
        self._thread.start()

    def submit(self, item: Item) -> None:
        """Queue `item`, replacing any pending item."""
        with self._condition:
            self._pending_item = item
            self._condition.notify()

    def stop(self) -> None:
        """Discard the pending item, and wait for the current one to finish."""
        with self._condition:
            self._is_stopping = True
            self._condition.notify()
        self._thread.join()

    def _process_items(self) -> None:
        while True:
            with self._condition:
                self._condition.wait_for(lambda: self._is_stopping or self._pending_item is not None)
                item = self._pending_item
                self._pending_item = None
            if self._is_stopping or item is None:
                return
            self._process_item(item)
