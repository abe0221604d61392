"""Builds bags of one static scene in the formats that camera drivers and recorders produce.

An entry is a tuple of recording time in seconds, topic name and message.
"""

import struct
from dataclasses import replace
from functools import cache
from itertools import groupby
from operator import itemgetter
from types import SimpleNamespace

import cv2
import numpy as np
from helpers import CAMERA, make_header
from rosbags import rosbag1, rosbag2
from rosbags.typesys import Stores, get_typestore

from fruit_perception.camera import Camera
from fruit_perception.messages.serialization import (
    CAMERA_INFO_TYPE,
    COMPRESSED_IMAGE_TYPE,
    IMAGE_TYPE,
    TF_MESSAGE_TYPE,
    serialize_message,
)
from fruit_perception.simulation import Simulator, robot
from fruit_perception.transforms import make_transform_from_rpy, matrix_to_quaternion

START_TIME = 1_700_000_000.0
DEFAULT_TIMES = (0, 0.1, 0.2)  # seconds after START_TIME
OPTICAL_FRAME = "color_optical"
WORLD_FROM_CAMERA = robot.compute_camera_pose(0.0)
DEPTH_CAMERA = Camera(640, 400, 400.0, 400.0, 318.0, 203.0)
COLOR_FROM_DEPTH = make_transform_from_rpy((0.004, -0.01, 0.008), (0.015, 0.001, -0.002))
MAX_DEPTH = 3.0  # meters
# image_transport's inverse depth is scale / depth + offset. These are its defaults.
INVERSE_DEPTH_SCALE = 100 * 101.0
INVERSE_DEPTH_OFFSET = 1 - INVERSE_DEPTH_SCALE / 10


@cache
def render_rgbd(camera=CAMERA, unaligned=False):
    """Return RGB and noise-free uint16 depth in millimeters. With `unaligned`, render from the depth sensor's pose."""
    pose = WORLD_FROM_CAMERA @ COLOR_FROM_DEPTH if unaligned else WORLD_FROM_CAMERA
    frame, ground_truth = Simulator(1, camera).render(0.0, pose)
    depth = np.where(ground_truth.depth < MAX_DEPTH, ground_truth.depth, 0)
    return frame.rgb, np.rint(1000 * depth).astype(np.uint16)


def render_distorted(distortion=(-0.12, 0.03, 0.002, -0.001, 0.0)):
    """Return a camera with lens distortion, and its RGB and depth images."""
    camera = replace(CAMERA, distortion=distortion)
    pixel_map = (camera.rays * (CAMERA.fx, CAMERA.fy) + (CAMERA.cx, CAMERA.cy)).astype(np.float32)
    rgb, depth = render_rgbd()
    distorted_rgb = cv2.remap(rgb, pixel_map, None, cv2.INTER_CUBIC)
    distorted_depth = cv2.remap(depth, pixel_map, None, cv2.INTER_NEAREST)
    return camera, distorted_rgb, distorted_depth


def make_raw_image(pixels, encoding, padding=0):
    """Create a sensor_msgs/Image without a header, with `padding` extra bytes per row."""
    height, width = pixels.shape[:2]
    rows = np.frombuffer(pixels.tobytes(), np.uint8).reshape(height, -1)
    padded_rows = np.pad(rows, ((0, 0), (0, padding)))
    return SimpleNamespace(
        height=height,
        width=width,
        step=padded_rows.shape[1],
        encoding=encoding,
        is_bigendian=pixels.dtype.byteorder == ">",
        data=padded_rows.ravel(),
    )


def make_compressed_image(pixels, suffix, image_format, prefix=b""):
    """Create a sensor_msgs/CompressedImage without a header. `suffix` selects the codec."""
    _, encoded = cv2.imencode(suffix, pixels)
    return SimpleNamespace(format=image_format, data=np.frombuffer(prefix + encoded.tobytes(), np.uint8))


def rgb_to_yuyv(rgb):
    """Convert to 4:2:2 YUV with BT.601 coefficients and limited range."""
    coefficients = np.array([[65.481, 128.553, 24.966], [-37.797, -74.203, 112], [112, -93.786, -18.214]])
    y, u, v = np.moveaxis(rgb / 255 @ coefficients.T + (16, 128, 128), 2, 0)
    chroma = np.dstack([(plane[:, ::2] + plane[:, 1::2]) / 2 for plane in (u, v)]).reshape(y.shape)
    return np.dstack([y, chroma]).round().astype(np.uint8)


def encode_rvl(depth):
    """Encode uint16 depth as alternating run lengths of zeros and nonzeros, the latter followed by zigzag deltas."""
    runs = [list(run) for _, run in groupby(depth.ravel().tolist(), key=bool)]
    if runs[0][0] != 0:
        runs.insert(0, [])
    if len(runs) % 2:
        runs.append([])
    codes = []
    previous_value = 0
    for zero_run, nonzero_run in zip(runs[::2], runs[1::2], strict=True):
        codes += [len(zero_run), len(nonzero_run)]
        for value in nonzero_run:
            delta = value - previous_value
            codes.append(2 * delta if delta >= 0 else -2 * delta - 1)
            previous_value = value

    # Each nibble has three value bits and a continuation bit. Eight nibbles form a little-endian word.
    nibbles = []
    for code in codes:
        while code > 0b111:
            nibbles.append((code & 0b111) | 0b1000)
            code >>= 3
        nibbles.append(code)
    while len(nibbles) % 8:
        nibbles.append(0)
    hex_digits = "".join(f"{nibble:x}" for nibble in nibbles)
    words = np.frombuffer(bytes.fromhex(hex_digits), ">u4").astype("<u4")
    height, width = depth.shape
    return struct.pack("<II", width, height) + words.tobytes()


def make_compressed_depth(depth_mm, codec="png", inverse=False):
    """Create a message of the compressedDepth transport. With `inverse`, store it as a 32FC1 image is stored."""
    if inverse:
        inverse_depth = INVERSE_DEPTH_SCALE * 1000 / np.maximum(depth_mm, 1) + INVERSE_DEPTH_OFFSET
        values = np.where(depth_mm > 160, inverse_depth, 0).astype(np.uint16)
        config_header = struct.pack("<iff", 0, INVERSE_DEPTH_SCALE, INVERSE_DEPTH_OFFSET)
        encoding = "32FC1"
    else:
        values = depth_mm
        config_header = b"\xab" * 12  # unused for 16-bit depth
        encoding = "16UC1"
    image_format = f"{encoding}; compressedDepth {codec}".strip()
    if codec == "rvl":
        return SimpleNamespace(format=image_format, data=np.frombuffer(config_header + encode_rvl(values), np.uint8))
    return make_compressed_image(values, ".png", image_format, config_header)


def make_camera_info(camera=CAMERA, **overrides):
    """Create a sensor_msgs/CameraInfo without a header."""
    fields = {
        "width": camera.width,
        "height": camera.height,
        "distortion_model": "plumb_bob",
        "d": camera.distortion or [0.0] * 5,
        "k": camera.matrix.ravel(),
        "p": (camera.matrix @ np.eye(3, 4)).ravel(),
        "binning_x": 0,
        "binning_y": 0,
        "roi": SimpleNamespace(x_offset=0, y_offset=0, width=0, height=0),
    }
    return SimpleNamespace(**(fields | overrides))


def make_transform_message(stamp, parent_frame, child_frame, pose):
    """Create a tf2_msgs/TFMessage with one transform."""
    translation = SimpleNamespace(**dict(zip("xyz", pose[:3, 3], strict=True)))
    rotation = SimpleNamespace(**dict(zip("xyzw", matrix_to_quaternion(pose), strict=True)))
    stamped_transform = SimpleNamespace(
        header=make_header(stamp, parent_frame),
        child_frame_id=child_frame,
        transform=SimpleNamespace(translation=translation, rotation=rotation),
    )
    return SimpleNamespace(transforms=[stamped_transform])


def make_pose_entries(world_frame, times, compute_pose):
    """Return /tf entries for the optical frame. `compute_pose` maps seconds after START_TIME to a 4x4 pose."""
    return [
        (
            START_TIME + time,
            "/tf",
            make_transform_message(START_TIME + time, world_frame, OPTICAL_FRAME, compute_pose(time)),
        )
        for time in times
    ]


def get_transport_suffix(image):
    if hasattr(image, "encoding"):
        return ""
    return "/compressedDepth" if "compressedDepth" in image.format else "/compressed"


def make_image_stream(base_topic, image, camera_info, frame_id=OPTICAL_FRAME, times=DEFAULT_TIMES):
    """Return the entries of `image`, and of `camera_info` unless that is None, at each of `times`."""
    namespace, _, _ = base_topic.partition("/image")
    messages = {f"{namespace}/camera_info": camera_info} if camera_info else {}
    messages[base_topic + get_transport_suffix(image)] = image
    entries = []
    for time in times:
        stamp = START_TIME + time
        for topic, message in messages.items():
            entries.append((stamp, topic, SimpleNamespace(**vars(message), header=make_header(stamp, frame_id))))
    return entries


def make_camera_messages(
    color=None,
    depth=None,
    color_info=None,
    depth_info=None,
    depth_frame=OPTICAL_FRAME,
    times=DEFAULT_TIMES,
    depth_times=None,
    namespace="/camera",
    image_name="image_raw",
):
    """Return the entries of an RGB-D camera. By default, it publishes the rendered scene with aligned depth."""
    rgb, depth_mm = render_rgbd()
    color = color or make_raw_image(rgb, "rgb8")
    depth = depth or make_raw_image(depth_mm, "16UC1")
    color_info = color_info or make_camera_info()
    depth_info = depth_info or color_info
    if depth_times is None:
        depth_times = times
    color_entries = make_image_stream(f"{namespace}/color/{image_name}", color, color_info, times=times)
    depth_entries = make_image_stream(f"{namespace}/depth/{image_name}", depth, depth_info, depth_frame, depth_times)
    return color_entries + depth_entries


def make_unaligned_messages(tf_static_time=0.0, **options):
    """Return the entries of a camera with unaligned depth. A `tf_static_time` of None omits the extrinsics."""
    _, depth_mm = render_rgbd(DEPTH_CAMERA, unaligned=True)
    entries = make_camera_messages(
        depth=make_raw_image(depth_mm, "16UC1"), depth_info=make_camera_info(DEPTH_CAMERA), depth_frame="ir", **options
    )
    if tf_static_time is None:
        return entries
    extrinsics = make_transform_message(0, OPTICAL_FRAME, "ir", COLOR_FROM_DEPTH)
    return [(START_TIME + tf_static_time, "/tf_static", extrinsics), *entries]


def get_type_name(message):
    """Infer the ROS message type from a field that only this type has."""
    types_by_field = {
        "transforms": TF_MESSAGE_TYPE,
        "k": CAMERA_INFO_TYPE,
        "format": COMPRESSED_IMAGE_TYPE,
        "encoding": IMAGE_TYPE,
    }
    return next(message_type for field, message_type in types_by_field.items() if hasattr(message, field))


def write_bag(path, entries, storage="mcap", compression=None):
    """Write `entries` in time order, and return `path`. `storage` is "mcap", "sqlite3" or "ros1"."""
    ros2_typestore = get_typestore(Stores.ROS2_JAZZY)
    if storage == "ros1":
        writer = rosbag1.Writer(path)
        typestore = get_typestore(Stores.ROS1_NOETIC)
        typestore.register({TF_MESSAGE_TYPE: ros2_typestore.fielddefs[TF_MESSAGE_TYPE]})
        if compression:
            writer.set_compression(rosbag1.Writer.CompressionFormat[compression.upper()])
    else:
        writer = rosbag2.Writer(path, version=9, storage_plugin=rosbag2.StoragePlugin[storage.upper()])
        typestore = ros2_typestore
        if compression:
            writer.set_compression(rosbag2.CompressionMode[compression.upper()], rosbag2.CompressionFormat.ZSTD)
    with writer:
        connections = {}
        for time, topic, message in sorted(entries, key=itemgetter(0)):
            message_type = get_type_name(message)
            if topic not in connections:
                connections[topic] = writer.add_connection(topic, message_type, typestore=typestore)
            data = serialize_message(message, message_type)
            if storage == "ros1":
                data = ros2_typestore.cdr_to_ros1(data, message_type)
            writer.write(connections[topic], round(time * 1e9), data)
    return path
