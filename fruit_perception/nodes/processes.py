"""Running nodes as child processes, without a launch file."""

import signal
import subprocess
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager

from fruit_perception.errors import InputError
from fruit_perception.utils import signals


@contextmanager
def run_node_processes(
    nodes: Iterable[str], namespace: str, remappings: Mapping[str, str], parameters: Mapping[str, object]
) -> Iterator[dict[str, subprocess.Popen]]:
    """Yield the nodes' processes by name. On exit, terminate them, and raise InputError if one has failed."""
    arguments = ["--ros-args", "-r", f"__ns:={namespace}"]
    for name, target in remappings.items():
        arguments += ["-r", f"{name}:={target}"]
    for name, value in parameters.items():
        arguments += ["-p", f"{name}:={value}"]
    processes = {}
    try:
        with signals.defer_interrupts():  # otherwise a process could start without being added to `processes`
            for node in nodes:
                command = [sys.executable, "-m", f"fruit_perception.nodes.{node}", *arguments]
                processes[node] = subprocess.Popen(command, preexec_fn=_ignore_sigint)
        if signals.stop_requested.is_set():
            raise KeyboardInterrupt
        yield processes
    finally:
        for process in processes.values():
            process.terminate()
        for process in processes.values():
            process.wait()
    check_exit_codes(processes, expected_code=0)


def _ignore_sigint() -> None:
    """Ignore SIGINT until the node installs its own handler."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def check_exit_codes(processes: dict[str, subprocess.Popen], expected_code: int | None) -> None:
    """Raise InputError unless every process has that exit code. None means that it is still running."""
    for node, process in processes.items():
        if process.poll() != expected_code:
            raise InputError(f"{node} exited with status {process.returncode}; its log is above")
