"""Contradictory camera metadata is corrected or withholds positions, and undecodable streams are reported."""

import gzip
import json
import struct
import subprocess
import sys
import zlib
from dataclasses import replace
from types import SimpleNamespace

import cv2
import numpy as np
import pytest
import zstandard
from helpers import CAMERA
from recordings import (
    COLOR_FROM_DEPTH,
    OPTICAL_FRAME,
    START_TIME,
    WORLD_FROM_CAMERA,
    make_camera_info,
    make_camera_messages,
    make_image_stream,
    make_pose_entries,
    make_raw_image,
    make_transform_message,
    render_rgbd,
    write_bag,
)

from fruit_perception.camera import Camera
from fruit_perception.camera.decoding import decode_color, decode_depth
from fruit_perception.camera.plausibility import check_intrinsics
from fruit_perception.camera.registration import register_depth
from fruit_perception.errors import InputError
from fruit_perception.settings import Settings
from fruit_perception.sources.bags import mcap
from fruit_perception.sources.source_factory import open_source
from fruit_perception.transforms import invert_transform, make_transform_from_rpy

BODY_FROM_OPTICAL = make_transform_from_rpy((-np.pi / 2, 0, -np.pi / 2), (0, 0.015, 0))
WIDE_CAMERA = replace(CAMERA, fx=430.0, fy=430.0, cx=422.0, cy=240.0)


def read_frames(path, **settings):
    with open_source(str(path), Settings(**settings)) as source:
        frames = [lazy_frame.read_frame() for lazy_frame in source.frames]
    return frames, " ".join(source.notes)


def create_static_tf(parent, child, pose):
    return [(START_TIME, "/tf_static", make_transform_message(0, parent, child, pose))]


def create_messages_in_frame(frame_id):
    entries = make_camera_messages()
    for _, _, message in entries:
        message.header.frame_id = frame_id
    return entries


@pytest.mark.parametrize(
    "camera",
    [
        Camera(640, 480, 277, 277, 160, 120),
        Camera(640, 480, 910, 910, 645, 365),
        Camera(848, 480, 605, 605, 322, 244),
        Camera(640, 480, 554, 554, 240, 320),
        Camera(640, 480, 1.88, 1.88, 320, 240),
        Camera(640, 480, 554, 554, 0, 0),
    ],
)
def test_check_intrinsics_rejects_other_resolutions_and_units(camera):
    assert f"cx={camera.cx:g}" in check_intrinsics(camera)


@pytest.mark.parametrize(
    "camera",
    [
        Camera(636, 360, 608, 608, 216, 117),
        Camera(736, 480, 608, 608, 428, 237),
        Camera(400, 300, 608, 608, -20, 230),
        Camera(848, 480, 200, 200, 424, 240),
        Camera(640, 640, 455, 809, 320, 320),
        Camera(1920, 1080, 1058.5, 1134.1, 965.1, 583.3),
    ],
)
def test_check_intrinsics_accepts_crops_and_wide_lenses(camera):
    assert check_intrinsics(camera) == ""


@pytest.mark.parametrize(
    ("overrides", "field"),
    [
        ({"k": CAMERA.apply_binning(2, 2).matrix.ravel()}, "in K"),
        ({"p": make_camera_info(replace(CAMERA, fx=430.0, fy=430.0)).p}, "P has"),
        ({"roi": SimpleNamespace(x_offset=100, y_offset=0, width=CAMERA.width, height=CAMERA.height)}, "roi"),
    ],
)
def test_invalid_camera_info_names_the_topic_and_field(tmp_path, overrides, field):
    frames, _ = read_frames(write_bag(tmp_path / "bag", make_camera_messages(color_info=make_camera_info(**overrides))))
    assert frames[0].metadata_error.startswith("/camera/color/camera_info: ")
    assert field in frames[0].metadata_error


@pytest.mark.parametrize(
    ("depth_camera", "frame_id"), [(WIDE_CAMERA, OPTICAL_FRAME), (CAMERA, "ir"), (WIDE_CAMERA, "ir")]
)
def test_aligned_depth_with_the_depth_sensors_metadata_is_used_as_aligned(tmp_path, depth_camera, frame_id):
    entries = make_camera_messages(
        depth_info=make_camera_info(depth_camera), depth_frame=frame_id, times=np.arange(5) / 10
    )
    entries += create_static_tf(OPTICAL_FRAME, "ir", COLOR_FROM_DEPTH)
    frames, notes = read_frames(write_bag(tmp_path / "bag", entries))
    _, depth_mm = render_rgbd()
    np.testing.assert_allclose([frame.depth for frame in frames], [depth_mm / 1000] * 5, atol=1e-6)
    assert "/camera/depth/camera_info" in notes


def test_unaligned_depth_with_the_color_intrinsics_is_registered(tmp_path):
    _, depth_mm = render_rgbd(CAMERA, unaligned=True)
    entries = make_camera_messages(depth=make_raw_image(depth_mm, "16UC1"), depth_frame="ir")
    entries += create_static_tf(OPTICAL_FRAME, "ir", COLOR_FROM_DEPTH)
    frames, notes = read_frames(write_bag(tmp_path / "bag", entries))
    expected = register_depth(depth_mm * np.float32(0.001), CAMERA, CAMERA, COLOR_FROM_DEPTH)
    np.testing.assert_allclose(frames[0].depth, expected, atol=1e-6)
    assert notes == ""


def test_contradiction_that_the_images_cannot_resolve_withholds_positions(tmp_path):
    flat_depth = make_raw_image(np.full((CAMERA.height, CAMERA.width), 500, np.uint16), "16UC1")
    entries = make_camera_messages(depth=flat_depth, depth_info=make_camera_info(WIDE_CAMERA))
    frames, _ = read_frames(write_bag(tmp_path / "bag", entries))
    assert "/camera/depth/camera_info: by K" in frames[0].metadata_error


@pytest.mark.parametrize("roll", [0, np.pi])
def test_body_frame_is_replaced_by_its_optical_frame(tmp_path, roll):
    pose = WORLD_FROM_CAMERA @ make_transform_from_rpy((0, 0, roll), (0, 0, 0))
    entries = create_messages_in_frame("camera_link") + create_static_tf(
        "camera_link", OPTICAL_FRAME, BODY_FROM_OPTICAL
    )
    entries += create_static_tf("odom", "camera_link", pose @ invert_transform(BODY_FROM_OPTICAL))
    frames, notes = read_frames(write_bag(tmp_path / "bag", entries), world_frame="odom")
    assert frames[0].world_from_camera == pytest.approx(pose)
    assert "'camera_link' is a body frame" in notes


def test_body_frame_without_an_optical_frame_withholds_positions(tmp_path):
    entries = create_messages_in_frame("camera_link") + create_static_tf("odom", "camera_link", np.eye(4))
    frames, _ = read_frames(write_bag(tmp_path / "bag", entries), world_frame="odom")
    assert "/camera/color/image_raw: header.frame_id 'camera_link'" in frames[0].metadata_error


def test_rgbd_directory_with_intrinsics_for_another_resolution_withholds_positions(tmp_path):
    for name, pixels in zip(("color", "depth"), render_rgbd(), strict=True):
        (tmp_path / name).mkdir()
        cv2.imwrite(tmp_path / name / "a.png", pixels)
    config = vars(CAMERA.apply_binning(2, 2)) | {
        "width": CAMERA.width,
        "height": CAMERA.height,
        "depth_unit_m": 0.001,
    }
    (tmp_path / "camera.json").write_text(json.dumps(config))
    frames, _ = read_frames(tmp_path)
    assert "camera.json: fx=" in frames[0].metadata_error


def test_float_depth_in_millimeters_is_scaled(tmp_path):
    _, depth_mm = render_rgbd()
    entries = make_camera_messages(depth=make_raw_image(depth_mm.astype(np.float32), "32FC1"))
    frames, notes = read_frames(write_bag(tmp_path / "bag", entries))
    np.testing.assert_allclose(frames[0].depth, depth_mm / 1000, atol=1e-6)
    assert "input.depth_unit" in notes


@pytest.mark.parametrize("compress", [zstandard.compress, zlib.compress, gzip.compress])
def test_decode_depth_reads_the_zstd_transport(compress):
    values = np.arange(6, dtype=">u2").reshape(2, 3)
    data = struct.pack("<IIBII", 2, 3, 1, 6, 5) + b"16UC1" + compress(values.tobytes())
    assert decode_depth(SimpleNamespace(format="zstd", data=data), 1).tolist() == values.tolist()


def test_decode_color_names_a_video_format():
    with pytest.raises(InputError, match=r"'h264' cannot be decoded.*republish"):
        decode_color(SimpleNamespace(format="h264", data=bytes(64)))


def test_open_source_rejects_a_monochrome_stream(tmp_path):
    rgb, _ = render_rgbd()
    entries = make_image_stream("/camera/image_raw", make_raw_image(rgb[..., 0], "mono8"), make_camera_info())
    with pytest.raises(InputError, match="/camera/image_raw is 'mono8'"):
        read_frames(write_bag(tmp_path / "bag", entries))


def test_open_source_reports_a_missing_storage_file(tmp_path):
    path = write_bag(tmp_path / "bag", make_camera_messages(times=[0]))
    (path / "bag.mcap").unlink()
    with pytest.raises(InputError, match=r"bag\.mcap, which is missing"):
        read_frames(path)


def test_low_rate_link_loses_no_frames(tmp_path):
    small_camera = CAMERA.apply_binning(8, 8)
    rgb, depth = render_rgbd(small_camera)
    entries = make_camera_messages(
        make_raw_image(rgb, "rgb8"),
        make_raw_image(depth, "16UC1"),
        make_camera_info(small_camera),
        times=np.arange(90) / 30,
    )
    entries += make_pose_entries("map", (0, 3), lambda _: WORLD_FROM_CAMERA)
    frames, _ = read_frames(write_bag(tmp_path / "bag", entries), world_frame="map")
    assert len(frames) == 90


def test_bug_in_a_reader_is_not_reported_as_corruption(tmp_path, monkeypatch):
    path = write_bag(tmp_path / "bag", make_camera_messages(times=[0]))
    monkeypatch.setattr(mcap, "decompress", lambda *_: {}["bug"])
    with pytest.raises(KeyError, match="bug"):
        read_frames(path)


def test_importing_the_readers_leaves_rosbags_unchanged():
    script = """
from rosbags.rosbag1.reader import decompressors
from rosbags.rosbag2.storage_mcap import DECOMPRESSORS
before = [dict(decompressors), dict(DECOMPRESSORS)]
import fruit_perception.sources.bags
assert before == [decompressors, DECOMPRESSORS]
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
