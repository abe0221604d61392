"""rosbag2's SQLite files. The recovery of a truncated file follows sqlite.org/fileformat.html."""

import sqlite3
import struct
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import closing, suppress
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import BinaryIO

from fruit_perception.sources.bags.storage import CorruptBagError, RawMessage, SequentialReader, Storage, Topic

MAGIC = b"SQLite format 3\0"
MIN_PAGE_SIZE = 512  # bytes
MAX_PAGE_SIZE = 2**16  # stored as 1
TABLE_LEAF_PAGE_TYPE = 13
LEAF_HEADER_SIZE = 8  # bytes
PAGE_NUMBER_SIZE = 4  # bytes
# Serial types of the record format.
INTEGER_SIZES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}  # bytes
INTEGER_CONSTANTS = {8: 0, 9: 1}
INTEGER_TYPES = INTEGER_SIZES.keys() | INTEGER_CONSTANTS.keys()
MIN_BLOB_TYPE = 12  # every even type from here on is a blob


def open_sqlite(path: Path) -> Storage:
    """Open the file as a database, or scan its pages if SQLite rejects it."""
    with suppress(sqlite3.DatabaseError):
        return _IndexedReader(path)
    return SequentialReader(partial(_scan_messages, path))


class _IndexedReader:
    is_complete = True

    def __init__(self, path: Path) -> None:
        self._connection = _connect_read_only(path)
        self._topics = dict(_read_topics(self._connection))
        self.message_counts = Counter[Topic]()
        for topic_id, count in self._connection.execute("SELECT topic_id, count(*) FROM messages GROUP BY topic_id"):
            if topic_id in self._topics:
                self.message_counts[self._topics[topic_id]] += count

    def read_messages(self, topics: Collection[Topic]) -> Iterator[RawMessage]:
        topic_ids = ",".join(str(topic_id) for topic_id, topic in self._topics.items() if topic in topics)
        query = f"SELECT topic_id, timestamp, data FROM messages WHERE topic_id IN ({topic_ids}) ORDER BY timestamp"
        try:
            for topic_id, time, data in self._connection.execute(query):
                yield RawMessage(self._topics[topic_id], time, data)
        except sqlite3.DatabaseError as error:
            raise CorruptBagError(str(error)) from error

    def close(self) -> None:
        self._connection.close()


def _connect_read_only(path: Path) -> sqlite3.Connection:
    """Connect without writing. A crashed recorder can leave messages in a write-ahead log, which `immutable` skips."""
    mode = "mode=ro" if Path(f"{path}-wal").exists() else "immutable=1"
    return sqlite3.connect(f"{path.absolute().as_uri()}?{mode}", uri=True, check_same_thread=False)


def _read_topics(connection: sqlite3.Connection) -> Iterator[tuple[int, Topic]]:
    for topic_id, name, message_type in connection.execute("SELECT id, name, type FROM topics"):
        yield topic_id, Topic(name, message_type)


def _scan_messages(path: Path) -> Iterator[RawMessage]:
    """Read the messages from the leaf pages of a truncated file, then raise CorruptBagError.

    SQL cannot reach these rows, because a table's interior pages are written after its leaves.
    """
    topics: dict[int, Topic] = {}
    with closing(_connect_read_only(path)) as connection, suppress(sqlite3.DatabaseError):
        connection.execute("PRAGMA writable_schema = ON")  # accepts a file that is shorter than its header declares
        topics.update(_read_topics(connection))
    with path.open("rb") as file:
        page_size = _read_page_size(file)
        for page_offset in range(page_size, path.stat().st_size, page_size):
            file.seek(page_offset)
            page = file.read(page_size)
            if page[0] != TABLE_LEAF_PAGE_TYPE:
                continue
            for cell_offset in _read_cell_offsets(page):
                message = _parse_message_row(_read_cell_payload(file, page, cell_offset), topics)
                if message:
                    yield message
    raise CorruptBagError("the database is truncated")


def _read_page_size(file: BinaryIO) -> int:
    file.seek(len(MAGIC))
    page_size = int.from_bytes(file.read(2), "big")
    if page_size == 1:
        return MAX_PAGE_SIZE
    if page_size < MIN_PAGE_SIZE:
        raise CorruptBagError(f"invalid page size {page_size}")
    return page_size


def _read_cell_offsets(page: bytes) -> tuple[int, ...]:
    cell_count = int.from_bytes(page[3:5], "big")
    try:
        return struct.unpack_from(f">{cell_count}H", page, LEAF_HEADER_SIZE)
    except struct.error as error:
        raise CorruptBagError(f"a page of {len(page)} bytes cannot hold {cell_count} cells") from error


def _read_cell_payload(file: BinaryIO, page: bytes, cell_offset: int) -> bytes:
    """Return a cell's payload including its overflow pages, or b"" if those are truncated."""
    page_size = len(page)
    cell = BytesIO(page[cell_offset:])
    payload_size = _read_varint(cell)
    _read_varint(cell)  # the rowid
    payload = bytearray(cell.read(_compute_local_size(payload_size, page_size)))
    next_page_number = int.from_bytes(cell.read(PAGE_NUMBER_SIZE), "big")
    while len(payload) < payload_size and next_page_number:
        file.seek((next_page_number - 1) * page_size)
        next_page_number = int.from_bytes(file.read(PAGE_NUMBER_SIZE), "big")
        payload += file.read(page_size - PAGE_NUMBER_SIZE)
    return bytes(payload[:payload_size]) if len(payload) >= payload_size else b""


def _compute_local_size(payload_size: int, page_size: int) -> int:
    """Return the number of payload bytes on the leaf page itself (section 1.6 of the file format)."""
    max_local_size = page_size - 35
    if payload_size <= max_local_size:
        return payload_size
    min_local_size = (page_size - 12) * 32 // 255 - 23
    local_size = min_local_size + (payload_size - min_local_size) % (page_size - PAGE_NUMBER_SIZE)
    return local_size if local_size <= max_local_size else min_local_size


def _parse_message_row(payload: bytes, topics: dict[int, Topic]) -> RawMessage | None:
    """Parse a row (id, topic_id, timestamp, data). Return None for another table's row or an unknown topic_id."""
    row = BytesIO(payload)
    header_size = _read_varint(row)
    serial_types = []
    while row.tell() < min(header_size, len(payload)):
        serial_types.append(_read_varint(row))
    if len(serial_types) != 4:
        return None
    _, topic_id_type, time_type, data_type = serial_types
    is_blob = data_type >= MIN_BLOB_TYPE and data_type % 2 == 0
    if not (topic_id_type in INTEGER_TYPES and time_type in INTEGER_TYPES and is_blob):
        return None
    topic_id = _read_integer(row, topic_id_type)
    time = _read_integer(row, time_type)
    return RawMessage(topics[topic_id], time, row.read()) if topic_id in topics else None


def _read_integer(stream: BinaryIO, serial_type: int) -> int:
    if serial_type in INTEGER_CONSTANTS:
        return INTEGER_CONSTANTS[serial_type]
    return int.from_bytes(stream.read(INTEGER_SIZES[serial_type]), "big")


def _read_varint(stream: BinaryIO) -> int:
    """Read a big-endian integer with 7 bits per byte. The high bit marks a continuation."""
    value = 0
    while byte := stream.read(1):
        value = (value << 7) | (byte[0] & 0x7F)
        if not byte[0] & 0x80:
            break
    return value
