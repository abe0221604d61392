"""Playing a recording on its own clock."""

import time
from collections.abc import Callable, Iterator
from math import inf
from typing import Any

from fruit_perception.sources.message_stream import MessageStream

MAX_CATCH_UP = 0.1  # seconds


class Playback:
    """Paces a recording at `speed` times real time, and provides its clock. `sleep` takes seconds."""

    def __init__(self, stream: MessageStream, speed: float, sleep: Callable[[float], object]) -> None:
        self._stream = stream
        self._speed = speed
        self._sleep = sleep
        self._origin = -inf  # the recording's time when the steady clock was 0
        self._max_clock_time = -inf  # the time of the latest message read
        self._clock_time = -inf

    def iterate_messages(self) -> Iterator[tuple[str, Any]]:
        """Yield each channel and message at its recorded time. A lag over `MAX_CATCH_UP` shifts the schedule."""
        for timed_message in self._stream.read_messages():
            scaled_time = time.monotonic() * self._speed
            is_on_schedule = -inf < self._origin + scaled_time < timed_message.time + MAX_CATCH_UP
            if timed_message.time > self._max_clock_time and not is_on_schedule:
                self._origin = timed_message.time - scaled_time
            self._max_clock_time = max(self._max_clock_time, timed_message.time)
            self._sleep((timed_message.time - self._origin - scaled_time) / self._speed)
            yield timed_message.channel, timed_message.message
        self._max_clock_time = inf

    def get_clock_time(self) -> float | None:
        """Return the recording's time in seconds, or None before the first message.

        It stalls during a slow read, never decreases, and continues past the end so that the last candidates expire.
        """
        scheduled_time = self._origin + time.monotonic() * self._speed
        self._clock_time = max(self._clock_time, min(self._max_clock_time, scheduled_time))
        return self._clock_time if self._clock_time >= 0 else None
