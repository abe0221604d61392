"""Decoding and checking sensor_msgs/CameraInfo, and image_transport's topic naming conventions."""

import re
from copy import copy
from typing import Any

import numpy as np

from fruit_perception.camera.model import Camera
from fruit_perception.camera.plausibility import check_intrinsics
from fruit_perception.errors import InputError

DISTORTION_MODELS = ("plumb_bob", "rational_polynomial")
MAX_FOCAL_MISMATCH = 0.1  # relative, between K and P


def decode_camera_info(info: Any) -> Camera:
    """Return the camera of the published image. CameraInfo describes the whole sensor, before ROI and binning."""
    fx, _, cx, _, fy, cy, *_ = map(float, info.k)
    if not (fx and info.width):
        raise InputError(
            f"camera_info is empty (fx={fx:g}, width={info.width}): "
            "calibrate the camera, or load the calibration in its driver"
        )
    if any(info.d) and info.distortion_model not in DISTORTION_MODELS:
        raise InputError(
            f"distortion_model '{info.distortion_model}' is not one of {', '.join(DISTORTION_MODELS)}: "
            "use image_proc's image_rect topic"
        )
    roi = info.roi
    width = roi.width or info.width
    height = roi.height or info.height
    distortion = tuple(map(float, info.d))
    roi_camera = Camera(width, height, fx, fy, cx - roi.x_offset, cy - roi.y_offset, distortion)
    return roi_camera.apply_binning(info.binning_x or 1, info.binning_y or 1)


def check_camera_info(info: Any) -> str:
    """Return an error message that names the implausible field of a decodable CameraInfo, or ""."""
    fx, _, cx, _, fy, cy, *_ = map(float, info.k)
    roi = info.roi
    if roi.x_offset + roi.width > info.width or roi.y_offset + roi.height > info.height:
        return (
            f"roi is {roi.width}x{roi.height} at ({roi.x_offset}, {roi.y_offset}), outside width and height "
            f"({info.width}x{info.height}): give the size and K of the whole sensor"
        )
    if error := check_intrinsics(Camera(info.width, info.height, fx, fy, cx, cy)):
        return f"in K, {error}"
    # Without distortion or stereo rectification, K and P describe the same image.
    projected_fx = float(info.p[0])
    has_same_center = abs(info.p[2] - cx) < 1 and abs(info.p[6] - cy) < 1
    if has_same_center and not any(info.d) and abs(projected_fx / fx - 1) > MAX_FOCAL_MISMATCH:
        return f"K has fx={fx:g} and P has fx={projected_fx:g}, although D is zero: calibrate the camera"
    return ""


def get_base_topic(image_topic: str) -> str:
    """Return `image_topic` without its transport suffix."""
    return re.sub("/(compressed|compressedDepth|zstd)$", "", image_topic)


def get_info_topic(image_topic: str) -> str:
    """Return the camera_info topic in the namespace of `image_topic`."""
    return re.sub("[^/]*$", "camera_info", get_base_topic(image_topic), count=1)


def adapt_info_to_topic(image_topic: str, info: Any) -> Any:
    """Return `info`, or for a rectified topic a copy with K taken from P and no distortion.

    image_proc's raw and rectified images share one camera_info, so only the topic name shows that P applies.
    """
    is_rectified = get_base_topic(image_topic).endswith(("image_rect", "image_rect_color"))
    if not (is_rectified and any(info.d) and info.p[0]):
        return info
    rectified_info = copy(info)
    rectified_info.k = np.reshape(info.p, (3, 4))[:, :3].ravel()
    rectified_info.d = []
    return rectified_info
