"""Size limits, tested with small files that would decompress to gigabytes."""

import bz2
import struct
import zlib
from types import SimpleNamespace

import cv2
import lz4.frame
import numpy as np
import pytest
import recordings
import zstandard

from fruit_perception.camera import Camera
from fruit_perception.camera.decoding import decode_color, decode_depth
from fruit_perception.errors import InputError
from fruit_perception.sources.bags import bag, storage
from fruit_perception.utils.config_files import read_config_file
from fruit_perception.utils.image_io import read_rgb
from fruit_perception.utils.limits import InputTooLargeError


def make_oversized_png(side):
    """Return an 8x8 PNG whose header declares a size of `side` x `side`."""
    content = bytearray(cv2.imencode(".png", np.zeros((8, 8), np.uint16))[1])
    content[16:24] = struct.pack(">II", side, side)
    content[29:33] = struct.pack(">I", zlib.crc32(content[12:29]))
    return bytes(content)


@pytest.mark.parametrize("side", [12_000, 30_000])
def test_oversized_image_is_rejected_before_decoding(tmp_path, side):
    content = make_oversized_png(side)
    (tmp_path / "huge.png").write_bytes(content)
    rvl = bytes(12) + struct.pack("<II", side, side) + bytes(8)
    for read_input in (
        lambda: read_rgb(tmp_path / "huge.png"),
        lambda: decode_color(SimpleNamespace(format="png", data=content)),
        lambda: decode_depth(SimpleNamespace(format="16UC1; compressedDepth", data=bytes(12) + content), 0.001),
        lambda: decode_depth(SimpleNamespace(format="16UC1; compressedDepth rvl", data=rvl), 0.001),
        lambda: Camera(side, side, 500, 500, 0, 0),
    ):
        with pytest.raises(InputTooLargeError, match="megapixels"):
            read_input()


@pytest.mark.parametrize(
    ("codec", "compress"), [("bz2", bz2.compress), ("lz4", lz4.frame.compress), ("zstd", zstandard.compress)]
)
def test_decompression_stops_at_byte_limit(monkeypatch, codec, compress):
    monkeypatch.setattr(storage, "MAX_DECOMPRESSED_BYTES", 10**6)
    assert storage.decompress(compress(bytes(10**6)), codec.encode()) == bytes(10**6)
    assert len(storage.DECOMPRESSORS[codec.encode()](compress(bytes(10**7)), 10**6)) == 10**6
    with pytest.raises(InputTooLargeError):
        storage.decompress(compress(bytes(10**7)), codec.encode())


@pytest.mark.parametrize(
    ("storage_format", "compression", "is_truncated"),
    [
        ("ros1", "bz2", False),
        ("ros1", "lz4", True),
        ("mcap", "storage", False),
        ("mcap", "storage", True),
        ("sqlite3", "message", False),
    ],
)
def test_run_rejects_bag_with_oversized_chunk(
    tmp_path, monkeypatch, run_source, storage_format, compression, is_truncated
):
    path = recordings.write_bag(tmp_path / "a.bag", recordings.make_camera_messages(), storage_format, compression)
    if is_truncated:
        path = next(path.glob("*.mcap"), path)
        path.write_bytes(path.read_bytes()[: path.stat().st_size * 3 // 4])
    monkeypatch.setattr(storage, "MAX_DECOMPRESSED_BYTES", 10**5)
    exit_status, records, output = run_source(path)
    assert exit_status == 1
    assert not records
    assert "decompresses to over" in output


def test_run_rejects_file_above_compression_ratio_limit(tmp_path, monkeypatch, run_source):
    (tmp_path / "a.mcap.zstd").write_bytes(zstandard.compress(bytes(10**8)))
    monkeypatch.setattr(bag, "MAX_DECOMPRESSED_BYTES", 10**6)
    exit_status, _, output = run_source(tmp_path / "a.mcap.zstd")
    assert exit_status == 1
    assert "1000 times its size" in output


def test_read_config_file_rejects_unbounded_expansion(tmp_path):
    alias_lines = [f"a{level + 1}: &a{level + 1} {{x: *a{level}, y: *a{level}}}" for level in range(60)]
    exponential_aliases = "\n".join(["a0: &a0 {x: 1}", *alias_lines])
    recursive_alias = "a: &a {b: *a}"
    deep_nesting = "[" * 10**4
    path = tmp_path / "config.yaml"
    for text in (exponential_aliases, recursive_alias, deep_nesting):
        path.write_text(text)
        with pytest.raises(InputError, match="cannot read"):
            read_config_file(path)


def test_read_config_file_does_not_execute_python_tags(tmp_path):
    path = tmp_path / "config.yaml"
    path.write_text(f"a: !!python/object/apply:os.mkdir [{tmp_path}/executed]")
    with pytest.raises(InputError, match="cannot read"):
        read_config_file(path)
    assert not (tmp_path / "executed").exists()


def test_read_config_file_expands_aliases(tmp_path):
    path = tmp_path / "config.yaml"
    path.write_text("a: &a {x: 1}\nb: *a")
    assert read_config_file(path) == {"a": {"x": 1}, "b": {"x": 1}}
