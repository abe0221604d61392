"""Atomic creation of output directories."""

import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from fruit_perception.errors import InputError


def check_directory_is_empty(directory: Path) -> None:
    """Raise InputError unless `directory` is missing or is an empty directory."""
    if directory.exists() and (directory.is_file() or any(directory.iterdir())):
        raise InputError(f"output path {directory} already holds data: specify a new or empty directory")


@contextmanager
def create_directory_atomically(directory: Path) -> Iterator[Path]:
    """Yield a temporary directory, and rename it to `directory` unless the block raises an exception."""
    check_directory_is_empty(directory)
    directory = directory.resolve()
    temporary_directory = directory.with_name(f".{directory.name}-{uuid.uuid4().hex[:8]}")
    temporary_directory.mkdir(parents=True)
    try:
        yield temporary_directory
        temporary_directory.replace(directory)
    finally:
        shutil.rmtree(temporary_directory, ignore_errors=True)
