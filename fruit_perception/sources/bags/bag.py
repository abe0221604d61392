"""Reads the messages of a bag in any storage format."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import zstandard
from rosbags.serde import SerdeError

from fruit_perception.errors import InputError
from fruit_perception.messages.serialization import IMAGE_TYPE, TF_MESSAGE_TYPE, get_standard_typestore
from fruit_perception.sources.bags import mcap, ros1, sqlite
from fruit_perception.sources.bags.files import find_storage_files
from fruit_perception.sources.bags.storage import CorruptBagError, RawMessage, Storage, Topic, decompress
from fruit_perception.utils.limits import MAX_COMPRESSION_RATIO, MAX_DECOMPRESSED_BYTES, InputTooLargeError

STORAGE_OPENERS = {mcap.MAGIC: mcap.open_mcap, sqlite.MAGIC: sqlite.open_sqlite, ros1.MAGIC: ros1.open_ros1}
MAX_MAGIC_SIZE = 16  # bytes
DECOMPRESSION_BLOCK_SIZE = 2**20  # bytes
TF_MESSAGE_TYPES = (TF_MESSAGE_TYPE, "tf/msg/tfMessage")
# The RealSense SDK writes a version in header.frame_id. In version "1", an Image has four undeclared trailing bytes.
REALSENSE_VERSION_1 = b"\x01\0\0\x001"
REALSENSE_TOPIC_PREFIX = "/device_"
ROS1_FRAME_ID_OFFSET = 12  # bytes: header.seq and header.stamp


class BagMessage(NamedTuple):
    topic: Topic
    time: float  # recording time in seconds
    content: Any


class Bag:
    """A bag of one or more storage files, of which one is open at a time. Use it with `contextlib.closing`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        files, missing_names = find_storage_files(path)
        # An ordered set.
        self._read_errors = dict.fromkeys(f"{path} is missing its storage file {name}" for name in missing_names)
        self._resources = ExitStack()
        self._current_file: Path | None = None
        self._current_storage: Storage | None = None
        self._file_message_counts = {file: self._open_storage(file).message_counts for file in files}
        self.message_counts = sum(self._file_message_counts.values(), Counter[Topic]())
        if not self.message_counts:
            self.close()
            if self._read_errors:
                raise InputError(f"{path} is truncated, and has no messages before that point")
            raise InputError(f"{path} has no messages")

    @property
    def read_errors(self) -> list[str]:
        """Descriptions of the missing, truncated and corrupt data found so far."""
        return list(self._read_errors)

    def read_messages(self, topics: Collection[Topic]) -> Iterator[BagMessage]:
        """Yield the deserialized messages on `topics`, and skip corrupt ones. Iterations must not be interleaved."""
        for file, message_counts in self._file_message_counts.items():
            if message_counts.keys().isdisjoint(topics):
                continue
            for raw_message in self._read_raw_messages(file, topics):
                try:
                    yield BagMessage(raw_message.topic, raw_message.time / 1e9, _deserialize_message(raw_message))
                except (SerdeError, CorruptBagError):
                    self._add_read_error(f"corrupt messages on {raw_message.topic.name} were skipped")

    def read_first_message(self, topic: Topic) -> BagMessage:
        """Return the first valid message on `topic`, or raise InputError if there is none."""
        for message in self.read_messages([topic]):
            return message
        raise InputError(f"{self.path}: no message on {topic.name} can be read as a {topic.message_type}")

    def close(self) -> None:
        self._current_file = None
        self._current_storage = None
        self._resources.close()

    def _add_read_error(self, description: str) -> None:
        self._read_errors[description] = None

    def _read_raw_messages(self, file: Path, topics: Collection[Topic]) -> Iterator[RawMessage]:
        storage = self._open_storage(file)
        try:
            yield from storage.read_messages(topics)
        except CorruptBagError as error:
            self._add_read_error(f"{file} is corrupt, and was read up to this error: {error}")

    def _open_storage(self, file: Path) -> Storage:
        if self._current_storage and self._current_file == file:
            return self._current_storage
        self.close()
        is_compressed = _read_magic(file).startswith(zstandard.FRAME_HEADER)
        uncompressed_file = self._decompress_file(file) if is_compressed else file
        open_storage = _find_storage_opener(_read_magic(uncompressed_file))
        if open_storage is None:
            raise InputError(f"{file} is not an MCAP, SQLite or ROS 1 bag: its file signature is unknown")
        storage = self._resources.enter_context(closing(open_storage(uncompressed_file)))
        if not storage.is_complete:
            self._add_read_error(f"{file} is truncated: all messages before that point were read")
        self._current_file = file
        self._current_storage = storage
        return storage

    def _decompress_file(self, file: Path) -> Path:
        """Decompress a zstd file into a temporary file, up to its first invalid block."""
        output_path = Path(self._resources.enter_context(TemporaryDirectory())) / file.stem
        max_size = max(MAX_DECOMPRESSED_BYTES, MAX_COMPRESSION_RATIO * file.stat().st_size)
        with zstandard.open(file) as source, output_path.open("wb") as output, suppress(zstandard.ZstdError):
            while block := source.read(DECOMPRESSION_BLOCK_SIZE):
                output.write(block)
                if output.tell() > max_size:
                    self.close()
                    raise InputTooLargeError(
                        f"{file} decompresses to over {MAX_COMPRESSION_RATIO} times its size: "
                        "decompress it with zstd first"
                    )
        return output_path


def _read_magic(file: Path) -> bytes:
    with file.open("rb") as stream:
        return stream.read(MAX_MAGIC_SIZE)


def _find_storage_opener(file_magic: bytes) -> Callable[[Path], Storage] | None:
    """Match the file signature. A file that is truncated within its signature matches too."""
    for magic, open_storage in STORAGE_OPENERS.items():
        if file_magic.startswith(magic) or magic.startswith(file_magic):
            return open_storage
    return None


def _deserialize_message(raw_message: RawMessage) -> Any:
    topic, _, data = raw_message
    typestore = get_standard_typestore()
    message_type = TF_MESSAGE_TYPE if topic.message_type in TF_MESSAGE_TYPES else topic.message_type
    if topic.is_ros1:
        is_realsense_image = message_type == IMAGE_TYPE and topic.name.startswith(REALSENSE_TOPIC_PREFIX)
        if is_realsense_image and data.startswith(REALSENSE_VERSION_1, ROS1_FRAME_ID_OFFSET):
            data = data[:-4]
        return typestore.deserialize_cdr(typestore.ros1_to_cdr(data, message_type), message_type)
    if data.startswith(zstandard.FRAME_HEADER):
        data = decompress(data, b"zstd")
    return typestore.deserialize_cdr(memoryview(data), message_type)
