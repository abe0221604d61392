"""Writable directories for caches and ROS logs, also when HOME is read-only."""

import os
import stat
import tempfile
from functools import cache
from pathlib import Path

from platformdirs import user_cache_path

from fruit_perception.errors import InputError

PRIVATE_DIRECTORY_MODE = stat.S_IFDIR | stat.S_IRWXU


def get_cache_directory() -> Path:
    """Return the user's cache directory, or a private temporary directory if that is not writable."""
    directory = user_cache_path("fruit_perception")
    if create_writable_directory(directory):
        return directory
    return _get_private_temporary_directory()


def redirect_unwritable_ros_logs() -> None:
    """Set ROS_LOG_DIR if ROS's default log directory is not writable, because `rclpy.init` would then fail."""
    if os.environ.get("ROS_LOG_DIR"):
        return
    ros_home = os.path.expanduser(os.environ.get("ROS_HOME") or "~/.ros")
    if not create_writable_directory(Path(ros_home, "log")):
        os.environ["ROS_LOG_DIR"] = str(get_cache_directory() / "log")


def create_writable_directory(directory: Path) -> bool:
    """Create `directory` if it is missing, and return whether a file can be created in it."""
    try:
        directory.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=directory).close()
    except OSError:
        return False
    return True


@cache
def _get_private_temporary_directory() -> Path:
    """Cached kernels are executable code, so a directory is reused only if no other user can write to it."""
    try:
        directory = Path(tempfile.gettempdir(), f"fruit_perception-cache-{os.getuid()}")
        if not os.path.lexists(directory):
            directory.mkdir(stat.S_IRWXU, exist_ok=True)
        status = directory.lstat()
        if status.st_uid == os.getuid() and status.st_mode == PRIVATE_DIRECTORY_MODE:
            return directory
        return Path(tempfile.mkdtemp(prefix="fruit_perception-cache-"))
    except OSError as error:
        raise InputError(f"no cache directory is writable ({error}): set XDG_CACHE_HOME or TMPDIR to one") from error
