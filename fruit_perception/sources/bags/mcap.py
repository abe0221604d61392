"""MCAP files, parsed by the mcap library. Chunks are decompressed here, because the library sets no size limit."""

import heapq
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from io import BytesIO
from itertools import count
from pathlib import Path
from typing import BinaryIO

from mcap.data_stream import ReadDataStream
from mcap.exceptions import McapError
from mcap.opcode import Opcode
from mcap.reader import SeekingReader
from mcap.records import Channel, Chunk, ChunkIndex, McapRecord, Message, Schema
from mcap.stream_reader import StreamReader, breakup_chunk
from mcap.summary import Summary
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

MAGIC = b"\x89MCAP0\r\n"
RECORD_PREFIX_SIZE = 9  # bytes: the opcode and the length


def open_mcap(path: Path) -> Storage:
    """Open the file through its summary section, or scan it if that is missing or incomplete."""
    summary = None
    with path.open("rb") as file, suppress(CorruptBagError), translate_parser_errors(McapError):
        summary = SeekingReader(file).get_summary()
    if summary and summary.chunk_indexes and summary.schemas and summary.statistics:
        message_counts = summary.statistics.channel_message_counts
        if message_counts and message_counts.keys() <= summary.channels.keys():
            return _IndexedReader(path, summary, message_counts)
    return SequentialReader(partial(_scan_messages, path))


class _IndexedReader:
    is_complete = True

    def __init__(self, path: Path, summary: Summary, message_counts: Mapping[int, int]) -> None:
        self._topics = {
            channel_id: _create_topic(channel, summary.schemas) for channel_id, channel in summary.channels.items()
        }
        self._chunk_indexes = sorted(summary.chunk_indexes, key=lambda index: index.message_start_time)
        self.message_counts = Counter[Topic]()
        for channel_id, message_count in message_counts.items():
            self.message_counts += Counter({self._topics[channel_id]: message_count})
        self._file = path.open("rb")

    def read_messages(self, topics: Collection[Topic]) -> Iterator[RawMessage]:
        """Yield the messages in log time order. The time ranges of chunks may overlap."""
        channel_ids = {channel_id for channel_id, topic in self._topics.items() if topic in topics}
        heap: list[tuple[int, int, RawMessage]] = []  # log time, tie-breaker, message
        sequence = count()
        for chunk_index in self._chunk_indexes:
            if chunk_index.message_index_offsets and channel_ids.isdisjoint(chunk_index.message_index_offsets):
                continue
            while heap and heap[0][0] <= chunk_index.message_start_time:
                yield heapq.heappop(heap)[-1]
            for message in self._read_chunk_records(chunk_index):
                if isinstance(message, Message) and message.channel_id in channel_ids:
                    raw_message = RawMessage(self._topics[message.channel_id], message.log_time, message.data)
                    heapq.heappush(heap, (raw_message.time, next(sequence), raw_message))
        while heap:
            yield heapq.heappop(heap)[-1]

    def close(self) -> None:
        self._file.close()

    def _read_chunk_records(self, index: ChunkIndex) -> list[McapRecord]:
        chunk = _read_chunk(self._file, index.chunk_start_offset)
        content = decompress(chunk.data, chunk.compression.encode())
        if len(content) != chunk.uncompressed_size:
            raise CorruptBagError(f"a chunk has {len(content)} bytes, not {chunk.uncompressed_size}")
        uncompressed_chunk = replace(chunk, compression="", data=content)
        with translate_parser_errors(McapError):
            return breakup_chunk(uncompressed_chunk, validate_crc=True)


def _create_topic(channel: Channel, schemas: Mapping[int, Schema]) -> Topic:
    schema = schemas.get(channel.schema_id)
    message_type = normalize_msgtype(schema.name) if schema and schema.name else ""
    return Topic(channel.topic, message_type, is_ros1=channel.message_encoding == "ros1")


def _read_chunk(file: BinaryIO, offset: int) -> Chunk:
    """Read the chunk record at `offset`. In a truncated file, its data is shorter than it declares."""
    with translate_parser_errors(McapError):
        file.seek(offset + RECORD_PREFIX_SIZE)
        return Chunk.read(ReadDataStream(file))


def _scan_messages(path: Path) -> Iterator[RawMessage]:
    schemas: dict[int, Schema] = {}
    topics: dict[int, Topic] = {}
    with path.open("rb") as file:
        for record in _scan_records(file):
            if isinstance(record, Schema):
                schemas[record.id] = record
            elif isinstance(record, Channel):
                topics[record.id] = _create_topic(record, schemas)
            elif isinstance(record, Message):
                if record.channel_id not in topics:
                    raise CorruptBagError(f"a message has the undefined channel {record.channel_id}")
                yield RawMessage(topics[record.channel_id], record.log_time, record.data)


def _scan_records(file: BinaryIO) -> Iterator[McapRecord]:
    """Yield the records in file order, including those at the start of a truncated chunk."""
    next_offset = 0
    try:
        for record in iterate_parser(StreamReader(file, emit_chunks=True).records, McapError):
            next_offset = file.tell()
            if isinstance(record, Chunk):
                yield from _scan_chunk(record)
            else:
                yield record
    except CorruptBagError:
        failed_offset = file.tell()
        file.seek(next_offset)
        if failed_offset > next_offset and file.read(1) == bytes([Opcode.CHUNK]):
            yield from _scan_chunk(_read_chunk(file, next_offset))
        raise


def _scan_chunk(chunk: Chunk) -> Iterator[McapRecord]:
    stream = BytesIO(decompress(chunk.data, chunk.compression.encode()))
    if not chunk.uncompressed_size:
        return
    for record in iterate_parser(StreamReader(stream, skip_magic=True, emit_chunks=True).records, McapError):
        yield record
        if stream.tell() >= chunk.uncompressed_size:
            return
