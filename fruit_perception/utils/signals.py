"""Handlers that defer SIGINT and SIGTERM to a safe point. Only the main thread receives signals."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, current_thread, main_thread

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)
stop_requested = Event()  # whether the user has asked this process to stop


def request_stop(*_: object) -> None:
    """Handle a signal by setting `stop_requested`, or by raising KeyboardInterrupt if it is already set."""
    if stop_requested.is_set():
        raise KeyboardInterrupt
    stop_requested.set()


def raise_interrupt(*_: object) -> None:
    """Handle a signal by setting `stop_requested` and raising KeyboardInterrupt."""
    stop_requested.set()
    raise KeyboardInterrupt


@contextmanager
def defer_interrupts() -> Iterator[None]:
    """Make the first interrupt in the block set `stop_requested` instead of raising KeyboardInterrupt."""
    deferred_signals = []
    if current_thread() is main_thread():
        deferred_signals = [
            signal_number for signal_number in STOP_SIGNALS if signal.getsignal(signal_number) is raise_interrupt
        ]
    for signal_number in deferred_signals:
        signal.signal(signal_number, request_stop)
    try:
        yield
    finally:
        for signal_number in deferred_signals:
            signal.signal(signal_number, raise_interrupt)
