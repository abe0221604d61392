"""Every supported input format gives the same fruit, and an unsupported one gives an error with a fix."""

import json
from types import SimpleNamespace

import cv2
import numpy as np
import pytest
from helpers import CAMERA
from recordings import (
    COLOR_FROM_DEPTH,
    DEPTH_CAMERA,
    OPTICAL_FRAME,
    WORLD_FROM_CAMERA,
    make_camera_info,
    make_camera_messages,
    make_compressed_depth,
    make_compressed_image,
    make_image_stream,
    make_pose_entries,
    make_raw_image,
    make_unaligned_messages,
    render_distorted,
    render_rgbd,
    rgb_to_yuyv,
    write_bag,
)

from fruit_perception.camera import Frame
from fruit_perception.pipeline import Pipeline
from fruit_perception.simulation import Simulator
from fruit_perception.transforms import make_transform, transform_points
from fruit_perception.utils.image_io import write_rgb


def get_rgb():
    rgb, _ = render_rgbd()
    return rgb


def get_bgr():
    return get_rgb()[..., ::-1]


def get_depth_mm():
    _, depth_mm = render_rgbd()
    return depth_mm


def add_alpha_channel(pixels):
    return np.dstack([pixels, np.zeros_like(pixels[..., 0])])


def make_black_image():
    return make_raw_image(np.zeros_like(get_rgb()), "rgb8")


def make_distorted_messages():
    camera, rgb, depth = render_distorted()
    return make_camera_messages(make_raw_image(rgb, "rgb8"), make_raw_image(depth, "16UC1"), make_camera_info(camera))


def make_unaligned_distorted_messages():
    camera, rgb, _ = render_distorted()
    return make_unaligned_messages(color=make_raw_image(rgb, "rgb8"), color_info=make_camera_info(camera))


def make_rectified_messages():
    """K and D describe the raw image, and P describes the published one."""
    distorted_camera, _, _ = render_distorted()
    raw_camera = distorted_camera.apply_binning(0.9, 0.9)
    info = make_camera_info(k=raw_camera.matrix.ravel(), d=raw_camera.distortion)
    return make_camera_messages(color_info=info, image_name="image_rect")


def make_binned_roi_messages():
    """The image is a 2x2-binned region in the middle of a larger sensor."""
    roi_camera = CAMERA.apply_binning(0.5, 0.5)
    roi = SimpleNamespace(x_offset=200, y_offset=100, width=roi_camera.width, height=roi_camera.height)
    sensor_matrix = roi_camera.matrix + [[0, 0, roi.x_offset], [0, 0, roi.y_offset], [0, 0, 0]]
    info = make_camera_info(k=sensor_matrix.ravel(), width=2100, height=1200, roi=roi, binning_x=2, binning_y=2)
    return make_camera_messages(color_info=info)


def make_half_resolution_depth_messages():
    camera = CAMERA.apply_binning(2, 2)
    _, depth = render_rgbd(camera)
    return make_camera_messages(depth=make_raw_image(depth, "16UC1"), depth_info=make_camera_info(camera))


def make_realsense_ros_messages():
    """Return all topics of realsense-ros, except the aligned depth's camera_info."""
    namespace = "/camera/camera"
    aligned_topic = f"{namespace}/aligned_depth_to_color/image_raw"
    flipped_jpeg = make_compressed_image(get_bgr()[::-1], ".jpg", "jpeg")
    infrared = make_raw_image(get_depth_mm(), "mono16")
    return [
        *make_unaligned_messages(tf_static_time=None, namespace=namespace),
        *make_image_stream(f"{namespace}/color/image_raw", flipped_jpeg, None),
        *make_image_stream(aligned_topic, make_raw_image(get_depth_mm(), "16UC1"), None),
        *make_image_stream(aligned_topic, make_compressed_image(get_bgr(), ".jpg", "16UC1; jpeg"), None),
        *make_image_stream(f"{namespace}/infra1/image_rect_raw", infrared, make_camera_info(), "ir"),
        *make_image_stream("/harvest/image_annotated", make_black_image(), None),
    ]


def make_two_camera_messages():
    return make_camera_messages(namespace="/left") + make_camera_messages(make_black_image(), namespace="/right")


SUPPORTED_FORMATS = {
    "bgr8, padded": lambda: make_camera_messages(
        make_raw_image(get_bgr(), "bgr8", padding=5), make_raw_image(get_depth_mm(), "16UC1", padding=6)
    ),
    "rgba8, big-endian mono16": lambda: make_camera_messages(
        make_raw_image(add_alpha_channel(get_rgb()), "rgba8"), make_raw_image(get_depth_mm().astype(">u2"), "mono16")
    ),
    "bgra8, 32FC1": lambda: make_camera_messages(
        make_raw_image(add_alpha_channel(get_bgr()), "bgra8"),
        make_raw_image((get_depth_mm() / 1000).astype(">f4"), "32FC1"),
    ),
    "16SC1": lambda: make_camera_messages(depth=make_raw_image(get_depth_mm().astype("<i2"), "16SC1")),
    "YUYV": lambda: make_camera_messages(make_raw_image(rgb_to_yuyv(get_rgb()), "yuv422_yuy2")),
    "UYVY": lambda: make_camera_messages(make_raw_image(rgb_to_yuyv(get_rgb())[..., ::-1], "yuv422")),
    "JPEG, PNG depth": lambda: make_camera_messages(
        make_compressed_image(get_bgr(), ".jpg", "rgb8; jpeg compressed bgr8"), make_compressed_depth(get_depth_mm())
    ),
    "PNG, RVL": lambda: make_camera_messages(
        make_compressed_image(get_bgr(), ".png", "png"), make_compressed_depth(get_depth_mm(), "rvl")
    ),
    "inverse depth": lambda: make_camera_messages(depth=make_compressed_depth(get_depth_mm(), "", inverse=True)),
    "inverse RVL": lambda: make_camera_messages(depth=make_compressed_depth(get_depth_mm(), "rvl", inverse=True)),
    "16-bit PNG": lambda: make_camera_messages(
        depth=make_compressed_image(get_depth_mm(), ".png", "16UC1; png compressed ")
    ),
    "unaligned": make_unaligned_messages,
    "late tf_static": lambda: make_unaligned_messages(tf_static_time=30),
    "half-resolution depth": make_half_resolution_depth_messages,
    "distorted": make_distorted_messages,
    "unaligned, distorted": make_unaligned_distorted_messages,
    "rectified": make_rectified_messages,
    "binning and ROI": make_binned_roi_messages,
    "different rates": lambda: make_camera_messages(times=np.arange(9) / 30, depth_times=(0.01, 0.11, 0.21)),
    "unsynchronized": lambda: make_camera_messages(depth_times=(0.04, 0.14, 0.24)),
    "all realsense-ros topics": make_realsense_ros_messages,
}

# Each value is a factory of bag entries, the expected cause and the expected hint.
UNSUPPORTED_FORMATS = {
    "8-bit depth": (
        lambda: make_camera_messages(depth=make_raw_image((get_depth_mm() // 8).astype(np.uint8), "mono8")),
        "'mono8'",
        "compressedDepth",
    ),
    "JPEG depth": (
        lambda: make_camera_messages(depth=make_compressed_image(get_bgr(), ".jpg", "16UC1; jpeg compressed")),
        "not 16 bits",
        "raw depth",
    ),
    "empty camera_info": (
        lambda: make_camera_messages(color_info=make_camera_info(k=[0.0] * 9)),
        "color/camera_info: camera_info is empty",
        "calibrate",
    ),
    "fisheye": (
        lambda: make_camera_messages(color_info=make_camera_info(d=[0.1] * 4, distortion_model="equidistant")),
        "equidistant",
        "image_rect",
    ),
    "no extrinsics": (lambda: make_unaligned_messages(tf_static_time=None), "no TF chain joins 'ir'", "/tf_static"),
    "two cameras": (make_two_camera_messages, "/left/color/image_raw, /right/color/image_raw", "--color"),
    "different clocks": (
        lambda: make_camera_messages(depth_times=(5, 5.1, 5.2)),
        "stamped 5.000 s apart",
        "input.max_skew",
    ),
    "bayer": (
        lambda: make_camera_messages(make_raw_image(get_rgb()[..., 0], "bayer_rggb8")),
        "bayer_rggb8",
        "image_proc",
    ),
}


@pytest.fixture(scope="module")
def expected_fruits():
    """The mostly unoccluded fruits that the pipeline finds in the rendered arrays."""
    frame = Frame(get_rgb(), get_depth_mm() / np.float32(1000), CAMERA)
    fruits = Pipeline.load(device="cpu").process(frame).scene.localized_fruits
    return [fruit for fruit in fruits if fruit.visible_fraction > 0.8]


def assert_fruits_match(record, expected_fruits, world_from_camera=None):
    localized_fruits = [fruit for fruit in record["fruits"] if fruit["center"]]
    assert len(expected_fruits) >= 12
    for expected in expected_fruits:
        center = expected.center
        if world_from_camera is not None:
            center = transform_points(world_from_camera, center)
        actual = min(localized_fruits, key=lambda fruit: np.linalg.norm(fruit["center"] - center))
        assert np.linalg.norm(actual["center"] - center) < 0.001
        assert abs(actual["diameter"] - expected.diameter) < 0.001
        if expected.maturity_probabilities.max() >= 0.7:
            assert actual["maturity"] == expected.maturity


@pytest.mark.parametrize("format_name", SUPPORTED_FORMATS)
def test_run_finds_the_same_fruit_in_every_supported_format(run_source, tmp_path, expected_fruits, format_name):
    make_entries = SUPPORTED_FORMATS[format_name]
    exit_status, records, output = run_source(write_bag(tmp_path / "bag", make_entries()))
    assert exit_status == 0, output
    assert len(records) == 3
    assert "warning" not in output
    assert records[-1]["frame_id"] == OPTICAL_FRAME
    assert records[-1]["candidates"]
    assert_fruits_match(records[-1], expected_fruits)


def test_run_compensates_camera_motion_between_color_and_depth(run_source, tmp_path, expected_fruits):
    def compute_pose(time):
        return WORLD_FROM_CAMERA @ make_transform(np.eye(3), (0.1 * time, 0, 0.25 * time))

    depth_time = 0.018
    _, ground_truth = Simulator(1).render(0.0, compute_pose(depth_time))
    depth = make_raw_image(ground_truth.depth.astype(np.float32), "32FC1")
    entries = make_camera_messages(depth=depth, times=[0], depth_times=[depth_time])
    for stamp, topic, message in make_pose_entries("odom", (-0.1, 0.1), compute_pose):
        entries.append((stamp + 0.2, topic, message))  # TF arrives after the images
    bag_path = write_bag(tmp_path / "bag", entries)

    _, [record], _ = run_source(bag_path, "--set", "world_frame=odom")
    assert record["frame_id"] == "odom"
    assert_fruits_match(record, expected_fruits, WORLD_FROM_CAMERA)
    _, _, output = run_source(bag_path, "--overwrite")
    assert "add --set world_frame=odom" in output


@pytest.mark.parametrize("is_aligned", [False, True])
def test_rgbd_directory_accepts_depth_at_a_different_resolution(run_source, tmp_path, expected_fruits, is_aligned):
    if is_aligned:
        _, depth = render_rgbd(CAMERA.apply_binning(2, 2))
        calibration = vars(CAMERA)
    else:
        _, depth = render_rgbd(DEPTH_CAMERA, unaligned=True)
        calibration = {
            "color": vars(CAMERA),
            "depth": vars(DEPTH_CAMERA),
            "depth_to_color_4x4_m": COLOR_FROM_DEPTH.tolist(),
        }
    for name in ("color", "depth"):
        (tmp_path / name).mkdir()
    write_rgb(tmp_path / "color/a.png", get_rgb())
    cv2.imwrite(tmp_path / "depth/a.png", depth)
    config = calibration | {"depth_unit_m": 0.001, "aligned_to_color": is_aligned}
    (tmp_path / "camera.json").write_text(json.dumps(config))
    _, records, _ = run_source(tmp_path)
    assert_fruits_match(records[0], expected_fruits)


@pytest.mark.parametrize("format_name", UNSUPPORTED_FORMATS)
def test_run_rejects_an_unsupported_format_with_cause_and_hint(run_source, tmp_path, format_name):
    make_entries, expected_cause, expected_hint = UNSUPPORTED_FORMATS[format_name]
    exit_status, _, output = run_source(write_bag(tmp_path / "bag", make_entries()))
    assert exit_status == 1
    assert expected_cause in output
    assert expected_hint in output
    assert not (tmp_path / "out").exists()


def test_color_option_selects_a_camera_with_its_own_depth(run_source, tmp_path, expected_fruits):
    wrong_depth = make_raw_image(2 * get_depth_mm(), "16UC1")
    entries = make_camera_messages(namespace="/left")
    entries += make_camera_messages(make_black_image(), wrong_depth, namespace="/a_right")
    bag_path = write_bag(tmp_path / "bag", entries)
    _, _, output = run_source(bag_path, "--color", "/lfet")
    assert "its image topics are: /a_right/color/image_raw," in output
    _, records, _ = run_source(bag_path, "--color", "left/color/image_raw")
    assert_fruits_match(records[-1], expected_fruits)


def test_run_rejects_a_world_frame_that_is_not_in_the_bag(run_source, tmp_path):
    exit_status, _, output = run_source(
        write_bag(tmp_path / "bag", make_camera_messages()), "--set", "world_frame=odom"
    )
    assert exit_status == 1
    assert "no TF chain joins 'color_optical' to 'odom'" in output


@pytest.mark.parametrize("scale", [0.1, 4, 10])
def test_run_withholds_positions_for_a_wrong_depth_unit(run_source, tmp_path, scale):
    depth = make_raw_image(get_depth_mm() * np.float32(scale / 1000), "32FC1")
    _, records, output = run_source(write_bag(tmp_path / "bag", make_camera_messages(depth=depth)))
    assert "check the depth unit" in output
    assert len(records[-1]["fruits"]) > 15
    for record in records:
        assert not record["candidates"]
        assert not any(fruit["center"] for fruit in record["fruits"])


@pytest.mark.parametrize(
    ("omitted_name", "expected_note"), [("depth", "no depth images"), ("camera_info", "no /camera/color/camera_info")]
)
def test_run_gives_2d_results_without_depth_or_camera_info(run_source, tmp_path, omitted_name, expected_note):
    entries = [(time, topic, message) for time, topic, message in make_camera_messages() if omitted_name not in topic]
    exit_status, records, output = run_source(write_bag(tmp_path / "bag", entries))
    assert exit_status == 0
    assert expected_note in output
    assert len(records) == 3
    assert records[0]["frame_id"] is None
    _, *csv_rows = (tmp_path / "out/fruits.csv").read_text().splitlines()
    assert len(csv_rows) == len(records[0]["fruits"])
    assert len(csv_rows) >= 15


def test_run_skips_only_the_frame_with_a_truncated_image(run_source, tmp_path):
    entries = make_camera_messages()
    first_image = next(message for _, topic, message in entries if topic == "/camera/color/image_raw")
    first_image.data = first_image.data[:1000]
    exit_status, records, output = run_source(write_bag(tmp_path / "bag", entries))
    assert exit_status == 1
    assert [record["frame"] for record in records] == ["000001", "000002"]
    assert "from 1000 bytes" in output
