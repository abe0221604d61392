"""Pairing the messages of two streams by their stamps."""

from collections import deque
from collections.abc import Callable
from functools import partial
from itertools import product
from math import inf
from typing import Any, NamedTuple

from fruit_perception.camera.decoding import stamp_to_seconds

QUEUE_SIZE = 10
DEFAULT_MAX_SKEW = 0.02  # seconds
MAX_PERIOD = 0.2  # seconds; slower streams are paired as if they had this period
IMMEDIATE_SKEW_FRACTION = 0.5  # of the faster stream's period; within it, no later message can be closer
DELAYED_SKEW_FRACTION = 0.75  # applies once a later message has arrived and is not closer

PairCallback = Callable[[Any, Any], None]
InputCallbacks = tuple[Callable[[Any], None], Callable[[Any], None]]
Matcher = Callable[[float, PairCallback], InputCallbacks]


class _QueuedMessage(NamedTuple):
    stamp: float
    message: Any


def _create_queues() -> list[deque[_QueuedMessage]]:
    return [deque(maxlen=QUEUE_SIZE), deque(maxlen=QUEUE_SIZE)]


def match_nearest(max_skew: float, on_pair: PairCallback) -> InputCallbacks:
    """Return an input callback for each of two streams.

    As in message_filters, a message is paired immediately with the nearest queued message of the opposite stream,
    if their stamps differ by less than `max_skew` seconds.
    """
    queues = _create_queues()

    def add_message(stream_index: int, message: Any) -> None:
        stamp = stamp_to_seconds(message.header.stamp)
        opposite_queue = queues[1 - stream_index]
        skews = [abs(queued.stamp - stamp) for queued in opposite_queue]
        if not skews or min(skews) >= max_skew:
            queues[stream_index].append(_QueuedMessage(stamp, message))
            return
        nearest_index = skews.index(min(skews))
        nearest_message = opposite_queue[nearest_index].message
        del opposite_queue[nearest_index]
        if stream_index == 0:
            on_pair(message, nearest_message)
        else:
            on_pair(nearest_message, message)

    return partial(add_message, 0), partial(add_message, 1)


class TimeSynchronizer:
    """Calls `on_pair` for each pair, in stamp order. It resets when stamps jump back, as when a bag loops.

    With a `max_skew` of 0, it also pairs unsynchronized streams, if their frame rates make the pairing unambiguous.
    """

    def __init__(self, max_skew: float, on_pair: PairCallback, matcher: Matcher = match_nearest) -> None:
        self._max_skew = max_skew or DEFAULT_MAX_SKEW
        self._pairs_by_rate = max_skew == 0
        self._on_pair = on_pair
        self._matcher = matcher
        self._reset()

    def add(self, stream_index: int, message: Any) -> None:
        """Add a message. `stream_index`, 0 or 1, is also its position in the arguments of `on_pair`."""
        stamp = stamp_to_seconds(message.header.stamp)
        if stamp < self._newest_stamps[stream_index]:
            self._reset()
        if stamp > self._newest_stamps[stream_index]:
            self._intervals.append(stamp - self._newest_stamps[stream_index])
        self._newest_stamps[stream_index] = stamp
        self._queues[stream_index].append(_QueuedMessage(stamp, message))
        self._input_callbacks[stream_index](message)
        if self._pairs_by_rate and all(self._queues):
            self._pair_by_rate()

    def _reset(self) -> None:
        self._input_callbacks = self._matcher(self._max_skew, self._emit_pair)
        self._newest_stamps = [-inf, -inf]
        self._intervals: deque[float] = deque(maxlen=QUEUE_SIZE)
        self._queues = _create_queues()

    def _pair_by_rate(self) -> None:
        """Emit the closest unpaired messages, if their skew is small relative to the faster stream's period."""
        period = min(self._intervals)
        if period == inf:
            return
        first, second = min(product(*self._queues), key=lambda pair: abs(pair[0].stamp - pair[1].stamp))
        later_stream_index = 1 if second.stamp > first.stamp else 0
        has_later_message = self._newest_stamps[later_stream_index] > max(first.stamp, second.stamp)
        skew_fraction = DELAYED_SKEW_FRACTION if has_later_message else IMMEDIATE_SKEW_FRACTION
        if abs(first.stamp - second.stamp) <= min(period, MAX_PERIOD) * skew_fraction:
            self._emit_pair(first.message, second.message)

    def _emit_pair(self, first_message: Any, second_message: Any) -> None:
        """Call `on_pair` if both messages are still queued, and drop all earlier messages."""
        first_queue, second_queue = self._queues
        first_index = _find_message(first_queue, first_message)
        second_index = _find_message(second_queue, second_message)
        if first_index is None or second_index is None:
            return
        for _ in range(first_index + 1):
            first_queue.popleft()
        for _ in range(second_index + 1):
            second_queue.popleft()
        self._on_pair(first_message, second_message)


def _find_message(queue: deque[_QueuedMessage], message: Any) -> int | None:
    return next((index for index, queued in enumerate(queue) if queued.message is message), None)
