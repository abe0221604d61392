"""RealSense recordings and the live interface, tested against the SDK without a physical camera."""

import time

import numpy as np
import pytest
from helpers import CAMERA, get_shared_path
from recordings import COLOR_FROM_DEPTH, DEPTH_CAMERA, START_TIME, render_rgbd
from rosbags import rosbag1

from fruit_perception.camera.registration import register_depth
from fruit_perception.settings import Settings
from fruit_perception.sources.source_factory import open_source

rs = pytest.importorskip("pyrealsense2", exc_type=ImportError)
REAL_RECORDING = "data/bags/librealsense-sdk/single_depth_color_640x480.bag"
D405_DEPTH_UNIT = 0.0001  # meters


def read_frames(path):
    with open_source(str(path), Settings()) as source:
        return [lazy_frame.read_frame() for lazy_frame in source.frames]


def make_video_stream(stream_id, camera, stream_type, pixel_format, bytes_per_pixel):
    intrinsics = rs.intrinsics()
    intrinsics.width = camera.width
    intrinsics.height = camera.height
    intrinsics.model = rs.distortion.inverse_brown_conrady
    intrinsics.fx, intrinsics.fy, intrinsics.ppx, intrinsics.ppy = camera.intrinsics
    stream = rs.video_stream()
    stream.uid = stream_id
    stream.type = stream_type
    stream.fmt = pixel_format
    stream.bpp = bytes_per_pixel
    stream.width = camera.width
    stream.height = camera.height
    stream.fps = 10
    stream.intrinsics = intrinsics
    return stream


def make_video_frame(index, image, profile):
    frame = rs.software_video_frame()
    frame.stride = image[0].nbytes
    frame.bpp = image[0, 0].nbytes
    frame.pixels = np.ascontiguousarray(image)
    frame.timestamp = 1000 * START_TIME + 100 * index
    frame.domain = rs.timestamp_domain.global_time
    frame.frame_number = index
    frame.profile = profile.as_video_stream_profile()
    frame.depth_units = D405_DEPTH_UNIT
    return frame


@pytest.fixture(scope="module")
def recording_path(tmp_path_factory):
    """The simulated scene, recorded by the SDK from a software device."""
    path = tmp_path_factory.mktemp("sdk") / "scene.db3"
    rgb, _ = render_rgbd()
    _, depth_mm = render_rgbd(DEPTH_CAMERA, unaligned=True)
    raw_depth = 10 * depth_mm  # in D405_DEPTH_UNIT

    device = rs.software_device()
    color_sensor = device.add_sensor("RGB Camera")
    depth_sensor = device.add_sensor("Stereo Module")
    depth_sensor.add_read_only_option(rs.option.depth_units, D405_DEPTH_UNIT)
    color_stream = make_video_stream(0, CAMERA, rs.stream.color, rs.format.rgb8, bytes_per_pixel=3)
    depth_stream = make_video_stream(1, DEPTH_CAMERA, rs.stream.depth, rs.format.z16, bytes_per_pixel=2)
    color_profile = color_sensor.add_video_stream(color_stream, True)
    depth_profile = depth_sensor.add_video_stream(depth_stream, True)
    extrinsics = rs.extrinsics()
    extrinsics.rotation = COLOR_FROM_DEPTH[:3, :3].ravel("F").tolist()
    extrinsics.translation = COLOR_FROM_DEPTH[:3, 3].tolist()
    depth_profile.register_extrinsics_to(color_profile, extrinsics)

    recorder = rs.recorder(str(path), device)
    for sensor, profile in zip(recorder.sensors, (color_profile, depth_profile), strict=True):
        sensor.open(profile)
        sensor.start(lambda frame: None)
    for index in range(8):
        color_sensor.on_video_frame(make_video_frame(index, rgb, color_profile))
        depth_sensor.on_video_frame(make_video_frame(index, raw_depth, depth_profile))
        time.sleep(0.1)
    for sensor in recorder.sensors:
        sensor.stop()
        sensor.close()
    del sensor, recorder  # the recorder's destructor finalizes the file
    return path


def assert_frame_matches_scene(frame):
    expected_rgb, _ = render_rgbd()
    _, depth_mm = render_rgbd(DEPTH_CAMERA, unaligned=True)
    expected_depth = register_depth(depth_mm / np.float32(1000), DEPTH_CAMERA, CAMERA, COLOR_FROM_DEPTH)
    assert np.array_equal(frame.rgb, expected_rgb)
    assert frame.camera.intrinsics == pytest.approx(CAMERA.intrinsics)
    assert np.mean(np.abs(frame.depth - expected_depth) < 1e-5) > 0.995


def test_sdk_recording_uses_its_depth_unit_extrinsics_and_stamps(recording_path):
    frames = read_frames(recording_path)
    assert [frame.stamp - START_TIME for frame in frames] == pytest.approx(np.arange(8) / 10, abs=1e-5)
    assert_frame_matches_scene(frames[0])


def test_device_source_streams_registered_frames(recording_path, monkeypatch, run_source):
    config = rs.config()
    config.enable_device_from_file(str(recording_path), repeat_playback=True)
    monkeypatch.setattr(rs, "config", lambda: config)
    with open_source("sdk", Settings()) as source:
        assert_frame_matches_scene(next(iter(source.frames)).read_frame())
    exit_status, records, _ = run_source("sdk", "--frames", "2")
    assert exit_status == 0
    assert len(records) == 2
    assert sum(bool(fruit["center"]) for fruit in records[0]["fruits"]) > 15


def test_run_reports_a_missing_device(run_source):
    exit_status, _, output = run_source("sdk:0000")
    assert exit_status == 1
    assert "cannot start the RealSense 0000" in output
    assert "cable" in output


def test_registration_of_a_real_recording_matches_the_sdk():
    path = get_shared_path(REAL_RECORDING)
    [frame] = read_frames(path)
    config = rs.config()
    config.enable_device_from_file(str(path), repeat_playback=False)
    pipeline = rs.pipeline()
    pipeline.start(config).get_device().as_playback().set_real_time(False)
    aligned_frames = rs.align(rs.stream.color).process(pipeline.wait_for_frames())
    expected_depth = np.asarray(aligned_frames.get_depth_frame().get_data()) / 1000
    assert np.array_equal(frame.rgb, np.asarray(aligned_frames.get_color_frame().get_data()))
    pipeline.stop()
    is_valid = (expected_depth > 0) & (frame.depth > 0)
    assert is_valid.sum() > 0.9 * np.count_nonzero(expected_depth)
    assert np.median(np.abs(frame.depth[is_valid] / expected_depth[is_valid] - 1)) < 0.01


def test_real_recording_gives_the_same_frame_after_conversion_to_db3(tmp_path):
    path = get_shared_path(REAL_RECORDING)
    converted_path = tmp_path / "converted.db3"
    rs.context().convert_bag_to_db3(str(path), str(converted_path))
    [expected_frame] = read_frames(path)
    [frame] = read_frames(converted_path)
    assert frame.stamp == pytest.approx(expected_frame.stamp)
    assert np.array_equal(frame.rgb, expected_frame.rgb)
    assert np.mean(np.abs(frame.depth - expected_frame.depth) < 1e-4) > 0.995


def test_bag_reader_ignores_the_trailing_bytes_of_version_1_images(tmp_path):
    original_path = get_shared_path(REAL_RECORDING)
    modified_path = tmp_path / "version_1.bag"
    with rosbag1.Reader(original_path) as reader, rosbag1.Writer(modified_path) as writer:
        output_connections = {
            connection.id: writer.add_connection(
                connection.topic, connection.msgtype, msgdef=connection.msgdef.data, md5sum=connection.digest
            )
            for connection in reader.connections
        }
        for connection, stamp, data in reader.messages():
            if connection.topic.endswith("image/data"):
                data = data[:16] + b"1" + data[17:] + bytes(4)  # byte 16 is header.frame_id, which holds the version
            writer.write(output_connections[connection.id], stamp, data)
    [frame] = read_frames(modified_path)
    [expected_frame] = read_frames(original_path)
    assert np.array_equal(frame.depth, expected_frame.depth)
