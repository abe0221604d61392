"""ROS 1 bag files."""

from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import BinaryIO

from rosbags.rosbag1.reader import (
    Chunk,
    Header,
    Reader,
    ReaderError,
    RecordType,
    decompressors,
    read_bytes,
    read_uint32,
)
from rosbags.typesys.msg import normalize_msgtype

from fruit_perception.sources.bags.storage import (
    CorruptBagError,
    RawMessage,
    SequentialReader,
    Storage,
    Topic,
    decompress,
    iterate_parser,
    translate_parser_errors,
)

MAGIC = b"#ROSBAG V2.0\n"
MAX_OPEN_CHUNK_SIZE = 2**28  # bytes


def open_ros1(path: Path) -> Storage:
    """Open the file through its index, or scan it if the index is missing or invalid."""
    with suppress(CorruptBagError):
        return _IndexedReader(path)
    return SequentialReader(partial(_scan_messages, path))


class _BoundedReader(Reader):
    """rosbags' reader, with a limit on the size of a decompressed chunk."""

    def read_chunk(self) -> Chunk:
        chunk = super().read_chunk()
        compression = next(name for name, function in decompressors.items() if function is chunk.decompressor)
        return chunk._replace(decompressor=partial(decompress, compression=compression.encode()))


class _IndexedReader:
    is_complete = True

    def __init__(self, path: Path) -> None:
        self._reader = _BoundedReader(path)
        with translate_parser_errors(ReaderError):
            self._reader.open()
        self._topics = {}
        self.message_counts = Counter[Topic]()
        for connection in self._reader.connections:
            topic = Topic(connection.topic, connection.msgtype, is_ros1=True)
            self._topics[connection.id] = topic
            self.message_counts += Counter({topic: connection.msgcount})

    def read_messages(self, topics: Collection[Topic]) -> Iterator[RawMessage]:
        connections = [connection for connection in self._reader.connections if self._topics[connection.id] in topics]
        for connection, time, data in iterate_parser(self._reader.messages(connections), ReaderError):
            yield RawMessage(self._topics[connection.id], time, data)

    def close(self) -> None:
        self._reader.close()


def _scan_messages(path: Path) -> Iterator[RawMessage]:
    """Read a bag that has no valid index. It always ends in CorruptBagError."""
    topics = {}
    with path.open("rb") as file:
        file.seek(len(MAGIC))
        for header, stream in _scan_records(file):
            with translate_parser_errors(ReaderError):
                record_type = header.get_uint8("op")
                if record_type == RecordType.CONNECTION:
                    message_type = normalize_msgtype(Header.read(stream).get_string("type"))
                    topics[header.get_uint32("conn")] = Topic(header.get_string("topic"), message_type, is_ros1=True)
                    continue
                data = read_bytes(stream, read_uint32(stream))
                if record_type != RecordType.MSGDATA:
                    continue
                topic = topics[header.get_uint32("conn")]
                time = header.get_time("time")
            yield RawMessage(topic, time, data)


def _scan_records(file: BinaryIO) -> Iterator[tuple[Header, BinaryIO]]:
    """Yield each record's header, with the stream positioned at its data."""
    while True:
        with translate_parser_errors(ReaderError):
            header = Header.read(file)
            record_type = header.get_uint8("op")
        if record_type != RecordType.CHUNK:
            yield header, file
            continue
        with translate_parser_errors(ReaderError):
            compression = header.get_string("compression")
            # The chunk that was open when the recorder crashed has no length yet.
            data = file.read(read_uint32(file) or MAX_OPEN_CHUNK_SIZE)
        content = decompress(data, compression.encode())
        chunk = BytesIO(content)
        while chunk.tell() < len(content):
            with translate_parser_errors(ReaderError):
                header = Header.read(chunk)
            yield header, chunk
