"""Converts the SDK's calibration and images to the messages that a ROS driver would publish."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from fruit_perception.camera import Camera
from fruit_perception.camera.frame_synchronizer import COLOR_IMAGE, COLOR_INFO, DEPTH_IMAGE, DEPTH_INFO, TF_STATIC
from fruit_perception.errors import InputError
from fruit_perception.messages.common import camera_to_message, make_tf_message, make_time_message
from fruit_perception.messages.types import std
from fruit_perception.sources.message_stream import TimedMessage
from fruit_perception.transforms import make_transform

# Color uses the frame of realsense-ros. Depth does not, because a robot's URDF may already give that frame a parent.
OPTICAL_FRAMES = {COLOR_IMAGE: "camera_color_optical_frame", DEPTH_IMAGE: "sdk_depth_optical_frame"}


def make_camera(
    width: int, height: int, intrinsics: Sequence[float], distortion_model: str, distortion: Sequence[float]
) -> Camera:
    """Create a camera from the SDK's calibration. `intrinsics` is (fx, fy, cx, cy).

    The SDK's three Brown-Conrady models all equal OpenCV's model, except for second-order terms.
    """
    if any(distortion) and "brown" not in distortion_model.lower():
        raise InputError(f"the distortion model '{distortion_model}' is not supported: only Brown-Conrady models are")
    fx, fy, cx, cy = intrinsics
    return Camera(width, height, fx, fy, cx, cy, tuple(distortion))


def extrinsics_to_matrix(rotation: Sequence[float], translation: Sequence[float]) -> np.ndarray:
    """Convert the SDK's column-major rotation and its translation in meters to a 4x4 transform."""
    return make_transform(np.reshape(rotation, (3, 3), order="F"), translation)


def make_header(stamp: float, channel: str) -> Any:
    """Create the header of an image on `channel`, with `stamp` in seconds."""
    return std.Header(stamp=make_time_message(stamp), frame_id=OPTICAL_FRAMES[channel])


def make_extrinsics_message(time: float, color_from_depth: np.ndarray) -> TimedMessage:
    """Create the static transform between the two optical frames."""
    link = (OPTICAL_FRAMES[COLOR_IMAGE], OPTICAL_FRAMES[DEPTH_IMAGE], color_from_depth)
    return TimedMessage(time, TF_STATIC, make_tf_message(make_time_message(time), link))


def make_info_and_image_messages(time: float, channel: str, image: Any, camera: Camera) -> Iterator[TimedMessage]:
    """Yield the camera_info for `image`, then `image`."""
    info_channel = COLOR_INFO if channel == COLOR_IMAGE else DEPTH_INFO
    yield TimedMessage(time, info_channel, camera_to_message(camera, image.header))
    yield TimedMessage(time, channel, image)
