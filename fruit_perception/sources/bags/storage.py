"""The interface to one storage file. A complete file is read through its index, and a truncated one sequentially."""

import bz2
import struct
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple, Protocol, TypeVar

import lz4.frame
import zstandard

from fruit_perception.utils.limits import MAX_DECOMPRESSED_BYTES, InputTooLargeError

# Each returns at most `max_size` bytes.
DECOMPRESSORS: dict[bytes, Callable[[bytes, int], bytes]] = {
    b"bz2": lambda data, max_size: bz2.BZ2Decompressor().decompress(data, max_size),
    b"lz4": lambda data, max_size: lz4.frame.LZ4FrameDecompressor().decompress(data, max_size),
    b"zstd": lambda data, max_size: zstandard.ZstdDecompressor().stream_reader(data).read(max_size),
}
DECOMPRESSION_ERRORS = (OSError, EOFError, RuntimeError, zstandard.ZstdError)  # lz4 raises RuntimeError
# What the libraries' parsers raise for invalid bytes, besides their own error types.
PARSER_ERRORS = (struct.error, ValueError, LookupError, AssertionError, OverflowError, MemoryError, OSError)
T = TypeVar("T")


class CorruptBagError(Exception):
    """A file is truncated or corrupt from this offset on. Any other exception is a bug, and propagates."""


@contextmanager
def translate_parser_errors(*library_errors: type[Exception]) -> Iterator[None]:
    """Raise a parser's errors as CorruptBagError. The block must contain only calls into the library."""
    error_types = library_errors + PARSER_ERRORS
    try:
        yield
    except InputTooLargeError:
        raise
    except error_types as error:
        raise CorruptBagError(str(error) or type(error).__name__) from error


def iterate_parser(records: Iterator[T], *library_errors: type[Exception]) -> Iterator[T]:
    """Yield from a library's iterator, and raise its errors as CorruptBagError."""
    with translate_parser_errors(*library_errors):
        yield from records


class Topic(NamedTuple):
    name: str
    message_type: str  # message type, such as sensor_msgs/msg/Image
    is_ros1: bool = False


class RawMessage(NamedTuple):
    topic: Topic
    time: int  # recording time in nanoseconds
    data: bytes


class Storage(Protocol):
    message_counts: Counter[Topic]
    is_complete: bool  # False if the file is truncated

    def read_messages(self, topics: Collection[Topic]) -> Iterator[RawMessage]: ...

    def close(self) -> None: ...


class SequentialReader:
    """A `Storage` for a file without an index.

    Args:
        scan_messages: Yields all messages in file order, then raises CorruptBagError if the file is incomplete.
    """

    def __init__(self, scan_messages: Callable[[], Iterator[RawMessage]]) -> None:
        self._scan_messages = scan_messages
        self.message_counts = Counter[Topic]()
        self.is_complete = False
        with suppress(CorruptBagError):
            for message in scan_messages():
                self.message_counts[message.topic] += 1
            self.is_complete = True

    def read_messages(self, topics: Collection[Topic]) -> Iterator[RawMessage]:
        with suppress(CorruptBagError):
            yield from (message for message in self._scan_messages() if message.topic in topics)

    def close(self) -> None:
        pass


def decompress(data: bytes, compression: bytes) -> bytes:
    """Decompress `data`. For truncated data, return the part that can be decoded.

    Raises:
        CorruptBagError: The compression is unknown or the data is invalid.
        InputTooLargeError: The output exceeds MAX_DECOMPRESSED_BYTES.
    """
    if compression in (b"", b"none"):
        return data
    if compression not in DECOMPRESSORS:
        raise CorruptBagError(f"unknown compression {compression!r}")
    try:
        output = DECOMPRESSORS[compression](data, MAX_DECOMPRESSED_BYTES + 1)
    except DECOMPRESSION_ERRORS as error:
        raise CorruptBagError(f"invalid {compression.decode()} data: {error}") from error
    if len(output) > MAX_DECOMPRESSED_BYTES:
        raise InputTooLargeError(
            f"a recording's chunk decompresses to over {MAX_DECOMPRESSED_BYTES // 2**20} MiB: record smaller chunks"
        )
    return output
