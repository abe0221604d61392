"""Whether any thread of this process is compiling or loading a kernel or a network."""

from collections.abc import Iterator
from contextlib import contextmanager

from numba.core import event

_active_compilations: list[None] = []  # a counter whose `append` and `pop` are atomic


@contextmanager
def report_compilation() -> Iterator[None]:
    """Count the enclosed block as compilation. Numba's own is counted without it."""
    _active_compilations.append(None)
    try:
        yield
    finally:
        _active_compilations.pop()


def is_compiling() -> bool:
    """Return whether any thread is compiling or loading a kernel or a network."""
    return bool(_active_compilations)


class _CompilerLockListener(event.Listener):
    def on_start(self, lock_event: event.Event) -> None:
        _active_compilations.append(None)

    def on_end(self, lock_event: event.Event) -> None:
        _active_compilations.pop()


event.register("numba:compiler_lock", _CompilerLockListener())
