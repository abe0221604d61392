"""Every bag storage format, complete and truncated."""

import shutil
import sqlite3
import tracemalloc
from contextlib import closing

import cv2
import mcap.writer
import numpy as np
import pytest
import yaml
from helpers import CAMERA, get_shared_path
from recordings import START_TIME, get_type_name, make_camera_info, make_camera_messages, make_raw_image, write_bag

from fruit_perception.camera.decoding import decode_color, decode_depth
from fruit_perception.errors import InputError
from fruit_perception.messages.serialization import serialize_message
from fruit_perception.settings import Settings
from fruit_perception.sources.bags import Bag
from fruit_perception.sources.source_factory import open_source

SMALL_CAMERA = CAMERA.apply_binning(8, 8)
NOISE_IMAGE = np.random.default_rng(0).integers(1, 256, (SMALL_CAMERA.height, SMALL_CAMERA.width, 3), np.uint8)
STORAGE_FORMATS = [
    *(("mcap", compression) for compression in (None, "storage", "file", "message")),
    *(("sqlite3", compression) for compression in (None, "file", "message")),
    *(("ros1", compression) for compression in (None, "lz4", "bz2")),
]
REAL_BAGS = "data/bags/ctu-spot-codecs"


def make_entries(frame_indices):
    """Create small, incompressible frames. Frame i has a depth of i + 1 mm and is stamped at i / 10 s."""
    rng = np.random.default_rng(frame_indices[0])
    entries = []
    for index in frame_indices:
        color = make_raw_image(rng.permuted(NOISE_IMAGE), "rgb8")
        depth = make_raw_image(np.full(NOISE_IMAGE.shape[:2], index + 1, np.uint16), "16UC1")
        entries += make_camera_messages(color, depth, make_camera_info(SMALL_CAMERA), times=[index / 10])
    return entries


def read_frame_indices(path):
    """Return the frame indices that `make_entries` encoded, and the source's notes."""
    frame_indices = []
    with open_source(str(path), Settings()) as source:
        for position, lazy_frame in enumerate(source.frames):
            frame = lazy_frame.read_frame()
            index = round(1000 * frame.depth.max()) - 1
            assert round(10 * (frame.stamp - START_TIME)) == index
            assert int(lazy_frame.name) == position
            frame_indices.append(index)
    return frame_indices, source.notes


def get_storage_file(path):
    if path.is_file():
        return path
    return next(file for file in path.iterdir() if file.name != "metadata.yaml")


@pytest.mark.parametrize(("storage", "compression"), STORAGE_FORMATS)
def test_bag_opens_from_its_path_its_storage_file_and_a_directory_without_metadata(tmp_path, storage, compression):
    path = write_bag(tmp_path / ("a.bag" if storage == "ros1" else "a"), make_entries(range(5)), storage, compression)
    directory = tmp_path / "rangée #1, 50% ?"
    directory.mkdir()
    storage_file = get_storage_file(path)
    copied_file = shutil.copy(storage_file, directory / storage_file.name.upper())
    for source_path in (path, copied_file, directory):
        assert read_frame_indices(source_path) == ([0, 1, 2, 3, 4], [])


@pytest.mark.parametrize(("storage", "compression"), STORAGE_FORMATS)
def test_truncated_bag_yields_the_frames_before_the_truncation(tmp_path, storage, compression):
    path = write_bag(tmp_path / ("a.bag" if storage == "ros1" else "a"), make_entries(range(200)), storage, compression)
    storage_file = get_storage_file(path)
    content = storage_file.read_bytes()
    max_frames_lost_in_block = {"bz2": 30, None: 3, "message": 5}.get(compression, 10)
    for fraction in (0.3, 0.77):
        storage_file.write_bytes(content[: int(fraction * len(content))])
        frame_indices, [note] = read_frame_indices(path)
        assert "is truncated" in note
        assert frame_indices == list(range(len(frame_indices)))
        assert 200 * fraction - max_frames_lost_in_block <= len(frame_indices) <= 200 * fraction + 3


def test_truncated_database_is_read_without_its_interior_pages(tmp_path):
    file = get_storage_file(write_bag(tmp_path / "a", make_entries(range(2000)), "sqlite3"))
    file.write_bytes(file.read_bytes()[: file.stat().st_size // 20])
    frame_indices, _ = read_frame_indices(file)
    assert 97 <= len(frame_indices) <= 101


def test_ros1_bag_is_read_from_an_unfinished_chunk(tmp_path):
    content = bytearray(write_bag(tmp_path / "a.bag", make_entries(range(5)), "ros1").read_bytes())
    length_offset = content.index(b"size=") + len(b"size=") + 4  # after the last field of the chunk's header
    data_offset = length_offset + 4
    chunk_end = data_offset + int.from_bytes(content[length_offset:data_offset], "little")
    content[length_offset:data_offset] = bytes(4)
    path = tmp_path / "b.bag.active"
    path.write_bytes(content[: chunk_end - 100])
    frame_indices, _ = read_frame_indices(path)
    assert frame_indices == [0, 1, 2, 3]


def test_database_includes_the_messages_in_its_write_ahead_log(tmp_path):
    file = get_storage_file(write_bag(tmp_path / "first", make_entries(range(3)), "sqlite3"))
    later_file = get_storage_file(write_bag(tmp_path / "later", make_entries(range(3, 6)), "sqlite3"))
    with closing(sqlite3.connect(file)) as database, closing(sqlite3.connect(later_file)) as later_database:
        database.execute("PRAGMA journal_mode = WAL")
        later_rows = later_database.execute("SELECT topic_id, timestamp, data FROM messages")
        database.executemany("INSERT INTO messages VALUES (NULL, ?, ?, ?)", later_rows)
        database.commit()
        shutil.copytree(file.parent, tmp_path / "crashed")
    frame_indices, _ = read_frame_indices(tmp_path / "crashed")
    assert frame_indices == list(range(6))


@pytest.mark.parametrize("storage", ["mcap", "sqlite3"])
def test_split_bag_is_read_in_order_and_reports_missing_and_empty_files(tmp_path, storage):
    directory = tmp_path / "split"
    directory.mkdir()
    for index in range(12):
        file = get_storage_file(write_bag(tmp_path / f"row_{index}", make_entries([2 * index, 2 * index + 1]), storage))
        file.rename(directory / file.name)
    assert read_frame_indices(directory) == (list(range(24)), [])

    relative_paths = [f"split/row_{index}{file.suffix}" for index in range(12)]
    metadata = {"rosbag2_bagfile_information": {"relative_file_paths": relative_paths}}
    (directory / "metadata.yaml").write_text(yaml.safe_dump(metadata))
    (directory / f"row_1{file.suffix}").unlink()
    (directory / f"row_11{file.suffix}").write_bytes(b"")
    frame_indices, (missing_note, truncated_note) = read_frame_indices(directory)
    assert frame_indices == [0, 1, *range(4, 22)]
    assert "is missing its storage file row_1." in missing_note
    assert "row_11" in truncated_note


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"use_chunking": False},
        {"index_types": mcap.writer.IndexType.CHUNK},
        {"compression": mcap.writer.CompressionType.LZ4},
    ],
)
def test_mcap_reader_accepts_files_of_the_reference_writer(tmp_path, options):
    with (tmp_path / "a.mcap").open("wb") as file:
        writer = mcap.writer.Writer(file, **options)
        writer.start("ros2")
        json_schema_id = writer.register_schema("note", "jsonschema", b"{}")
        writer.add_message(writer.register_channel("/notes", "json", json_schema_id), 0, b"{}", 0)
        channel_ids = {}
        for time, topic, message in make_entries(range(4)):
            message_type = get_type_name(message)
            if topic not in channel_ids:
                schema_id = writer.register_schema(message_type, "ros2msg", b"")
                channel_ids[topic] = writer.register_channel(topic, "cdr", schema_id)
            data = bytes(serialize_message(message, message_type))
            writer.add_message(channel_ids[topic], round(time * 1e9), data, 0)
        writer.finish()
    assert read_frame_indices(tmp_path / "a.mcap") == ([0, 1, 2, 3], [])


@pytest.mark.parametrize(
    ("files", "expected_error"),
    [
        ({"a.mcap": b"hello there, this is text"}, "is not an MCAP"),
        ({"a.db3": b""}, "no messages"),
        ({"east.bag": b"", "west.bag": b""}, "not one recording"),
    ],
)
def test_open_source_rejects_an_invalid_bag(tmp_path, files, expected_error):
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=expected_error):
        read_frame_indices(tmp_path)


@pytest.mark.parametrize("storage", ["mcap", "sqlite3", "ros1"])
def test_replay_memory_does_not_grow_with_the_bag_size(tmp_path, storage):
    peak_sizes = {}
    for frame_count in (5, 100, 1000):  # the first is a warm-up
        path = write_bag(tmp_path / f"{frame_count}.bag", make_entries(range(frame_count)), storage)
        tracemalloc.start()
        with open_source(str(path), Settings()) as source:
            assert sum(lazy_frame.read_frame().depth.size > 0 for lazy_frame in source.frames) == frame_count
        _, peak_sizes[frame_count] = tracemalloc.get_traced_memory()
        tracemalloc.stop()
    bytes_per_frame = (peak_sizes[1000] - peak_sizes[100]) / 900
    assert bytes_per_frame < 1500  # allows for the bag's index; a frame has 32,000 bytes


def test_real_images_decode_equally_in_all_transports():
    images = {}
    for transport in ("raw", "compressed", "compressedDepth"):
        with closing(Bag(get_shared_path(f"{REAL_BAGS}/{transport}.bag"))) as bag:
            images |= {topic.name: bag.read_first_message(topic).content for topic in bag.message_counts}

    depth_topic = "/spot/depth/frontleft/image"
    depth = decode_depth(images[depth_topic], 0.001)
    assert depth.shape == (240, 424)
    assert 0.3 < np.median(depth[depth > 0]) < 5
    for transport in ("compressed", "compressedDepth"):
        assert np.array_equal(decode_depth(images[f"{depth_topic}/{transport}"], 0.001), depth)

    color_topic = "/spot/camera/hand_color/image"
    raw_rgb = cv2.blur(decode_color(images[color_topic]).astype(float), (9, 9))
    jpeg_rgb = cv2.blur(decode_color(images[f"{color_topic}/compressed"]).astype(float), (9, 9))
    assert np.abs(raw_rgb - jpeg_rgb).mean() < 2
    assert np.abs(raw_rgb - jpeg_rgb[..., ::-1]).mean() > 2


@pytest.mark.parametrize("transport", ["raw", "compressed"])
def test_run_gives_2d_results_for_a_real_bag_without_camera_info(run_source, transport):
    exit_status, [record], output = run_source(get_shared_path(f"{REAL_BAGS}/{transport}.bag"))
    assert exit_status == 0
    assert record["frame_id"] is None
    assert "no /spot/camera/hand_color/camera_info" in output


def test_run_rejects_a_real_bag_without_color_images(run_source):
    exit_status, _, output = run_source(get_shared_path(f"{REAL_BAGS}/compressedDepth.bag"))
    assert exit_status == 1
    assert "has no color images" in output
