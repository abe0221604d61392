"""The interface to a camera's messages, from a recording or a device. `camera_node` and replay consume it."""

from collections.abc import Iterator
from typing import Any, NamedTuple, Protocol


class TimedMessage(NamedTuple):
    time: float  # arrival time in seconds, on the clock of the header stamps
    channel: str  # a channel of camera/frame_synchronizer.py
    message: Any


class MessageStream(Protocol):
    optical_frame: str  # of the color images
    color_image_count: int | None  # None for a live device
    image_types: dict[str, str]  # message type of the color channel, and of the depth channel if there is one

    def read_messages(self) -> Iterator[TimedMessage]:
        """Yield the messages in arrival order."""

    def get_notes(self) -> list[str]:
        """Return the warnings for the user that have accumulated so far."""
