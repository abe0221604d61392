"""Writes a rosbag2 in the MCAP format."""

from pathlib import Path
from typing import Any, Final

from rosbags.interfaces import Connection
from rosbags.rosbag2 import StoragePlugin, Writer

from fruit_perception.messages.serialization import get_full_typestore, serialize_message

METADATA_VERSION: Final = 8  # Humble cannot parse version 9


class BagWriter:
    """Use it with `contextlib.closing`, so that the index is written even if the recording is interrupted."""

    def __init__(self, directory: Path) -> None:
        self._writer = Writer(directory, version=METADATA_VERSION, storage_plugin=StoragePlugin.MCAP)
        self._connections: dict[str, Connection] = {}
        self._writer.open()

    def write_message(self, topic: str, message_type: str, message: Any, stamp: Any) -> None:
        """Serialize and write `message`. `stamp` is its recording time, as a builtin_interfaces/Time."""
        nanoseconds = stamp.sec * 10**9 + stamp.nanosec
        self.write_bytes(topic, message_type, serialize_message(message, message_type), nanoseconds)

    def write_bytes(self, topic: str, message_type: str, data: bytes | memoryview, nanoseconds: int) -> None:
        """Write a CDR-serialized message with the recording time `nanoseconds`."""
        if topic not in self._connections:
            self._connections[topic] = self._writer.add_connection(topic, message_type, typestore=get_full_typestore())
        self._writer.write(self._connections[topic], nanoseconds, data)

    def close(self) -> None:
        self._writer.close()
