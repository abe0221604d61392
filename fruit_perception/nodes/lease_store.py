"""The file in which a planner leaves its latest lease expiry for its successor."""

import hashlib
import json
import logging
import os
import tempfile
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

log = logging.getLogger(__name__)


@dataclass
class Deadline:
    """A time on the ROS clock, which may be simulated, and may jump back or restart."""

    expires: float  # seconds
    remaining: float  # seconds until `expires` at the last update; it never increases

    def update(self, now: float) -> None:
        """Count down. A simulated clock reads 0 until its first message, which is ignored."""
        if now > 0:
            self.expires = min(self.expires, now + self.remaining)
            self.remaining = max(0.0, min(self.remaining, self.expires - now))


def merge_deadlines(deadlines: list[Deadline]) -> Deadline:
    """Return a deadline that is no earlier than any of `deadlines`."""
    expires = max((deadline.expires for deadline in deadlines), default=0.0)
    remaining = max((deadline.remaining for deadline in deadlines), default=0.0)
    return Deadline(expires, remaining)


class LeaseStore:
    """One record for each `key`, in the user's state directory, or in the temporary directory if that is read-only."""

    def __init__(self, key: str) -> None:
        file_name = f"leases-{hashlib.sha256(key.encode()).hexdigest()[:16]}.json"
        self._paths = [directory / file_name for directory in _list_directories()]
        self._writable_path = next((path for path in self._paths if _is_writable(path.parent)), None)
        self._has_warned = False

    def has_current_record(self) -> bool:
        """Return whether a predecessor kept a record. One in a read-only directory may be outdated."""
        return self._writable_path is not None and _read_deadline(self._writable_path) is not None

    def load_deadline(self) -> Deadline:
        """Return the latest deadline of all records."""
        return merge_deadlines([deadline for deadline in map(_read_deadline, self._paths) if deadline])

    def save_deadline(self, deadline: Deadline) -> None:
        """Replace the record atomically. If that fails, remove it, so that a successor cannot trust an outdated one."""
        path = self._writable_path
        if path is None:
            self._warn_once("neither XDG_STATE_HOME nor TMPDIR is writable")
            return
        temporary_path = path.with_suffix(f".{os.getpid()}")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            temporary_path.write_text(json.dumps(asdict(deadline)))
            temporary_path.replace(path)
        except OSError as error:
            self._warn_once(str(error))
            with suppress(OSError):
                path.unlink()

    def _warn_once(self, cause: str) -> None:
        if not self._has_warned:
            self._has_warned = True
            log.warning("cannot record leases, so a restarted planner_node has to assume an open one: %s", cause)


def _list_directories() -> list[Path]:
    state_home = os.environ.get("XDG_STATE_HOME") or os.path.expanduser("~/.local/state")
    directories = [Path(state_home) / "fruit_perception"]
    with suppress(FileNotFoundError):  # no temporary directory is writable
        directories.append(Path(tempfile.gettempdir()) / f"fruit_perception-state-{os.getuid()}")
    return directories


def _is_writable(directory: Path) -> bool:
    with suppress(OSError):
        directory.mkdir(parents=True, exist_ok=True)
        return os.access(directory, os.W_OK)
    return False


def _read_deadline(path: Path) -> Deadline | None:
    """Return None if the file is missing or corrupt."""
    try:
        record = json.loads(path.read_bytes())
        return Deadline(float(record["expires"]), float(record["remaining"]))
    except (OSError, ValueError, KeyError, TypeError):
        return None
