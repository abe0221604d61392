import struct
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
from helpers import CAMERA
from recordings import make_camera_info, make_compressed_depth, make_raw_image

from fruit_perception.camera import Frame
from fruit_perception.camera.camera_info import decode_camera_info
from fruit_perception.camera.decoding import decode_color, decode_depth
from fruit_perception.errors import InputError

RGB = np.arange(2 * 3 * 3, dtype=np.uint8).reshape(2, 3, 3)
MILLIMETERS = np.array([[0, 400, 1000], [65535, 1, 256]])


@pytest.mark.parametrize("padding", [0, 3])
@pytest.mark.parametrize(
    ("encoding", "channel_order"),
    [("rgb8", [0, 1, 2]), ("bgr8", [2, 1, 0]), ("rgba8", [0, 1, 2, 0]), ("bgra8", [2, 1, 0, 0])],
)
def test_decode_color_converts_encoding_to_rgb(encoding, channel_order, padding):
    assert np.array_equal(decode_color(make_raw_image(RGB[..., channel_order], encoding, padding)), RGB)


@pytest.mark.parametrize("padding", [0, 3])
@pytest.mark.parametrize(
    ("encoding", "dtype"), [("16UC1", "<u2"), ("mono16", ">u2"), ("32FC1", "<f4"), ("32FC1", ">f4")]
)
def test_decode_depth_converts_encoding_to_meters(encoding, dtype, padding):
    pixels = (MILLIMETERS / 1000 if "f" in dtype else MILLIMETERS).astype(dtype)
    depth = decode_depth(make_raw_image(pixels, encoding, padding), 0.001)
    assert depth.dtype == np.float32
    assert depth == pytest.approx(MILLIMETERS / 1000)


def test_decode_camera_info_returns_camera():
    assert decode_camera_info(make_camera_info()) == CAMERA


def test_decode_depth_reads_reference_rvl_bytes():
    """The values 0, 0, 5, 4 are encoded as the integers 2, 2, 10 and 1, of which 10 needs two nibbles."""
    data = bytes(12) + struct.pack("<III", 2, 2, 0x22A11000)
    assert decode_depth(SimpleNamespace(format="16UC1; compressedDepth rvl", data=data), 1).tolist() == [[0, 0], [5, 4]]


@pytest.mark.parametrize("codec", ["png", "rvl"])
def test_decode_depth_rejects_truncated_compressed_depth(codec):
    rng = np.random.default_rng(0)
    values = (rng.integers(0, 2**16, (9, 14)) * (rng.random((9, 14)) < 0.7)).astype(np.uint16)
    message = make_compressed_depth(values, codec)
    assert np.array_equal(decode_depth(message, 1), values)
    for length in range(len(message.data) - 24):
        with pytest.raises(InputError, match="corrupt"):
            decode_depth(SimpleNamespace(format=message.format, data=message.data[:length]), 1)


def test_camera_undistorts_corners_of_wide_angle_image():
    camera = replace(CAMERA, distortion=(-0.3, 0.1, 0.001, 0.001, 0.0))
    pixels = np.array([(1, 1), (846, 478), (400, 200)])
    points = np.c_[camera.rays[pixels[:, 1], pixels[:, 0]], np.ones(3)]
    assert camera.project(points) == pytest.approx(pixels, abs=0.01)
    assert np.isnan(camera.project(np.array([(0, 0, -1.0), (3, 0, 1), (0, 0, 0)]))).all()


@pytest.mark.parametrize(
    ("decode", "expected_message"),
    [
        (lambda: decode_depth(make_raw_image(RGB[..., 0], "mono8"), 0.001), "mono8"),
        (lambda: decode_color(make_raw_image(RGB, "bayer_rggb8")), "bayer_rggb8"),
        (lambda: decode_color(SimpleNamespace(**vars(make_raw_image(RGB, "rgb8")) | {"data": b"123"})), "from 3 bytes"),
        (lambda: decode_camera_info(make_camera_info(k=[0] * 9)), "empty"),
        (lambda: decode_camera_info(make_camera_info(d=[0.1, 0, 0, 0], distortion_model="equidistant")), "equidistant"),
        (lambda: Frame(RGB, np.ones((480, 848), np.float32), CAMERA), "color image is 3x2"),
    ],
)
def test_decoding_error_names_invalid_value(decode, expected_message):
    with pytest.raises(InputError, match=expected_message):
        decode()
