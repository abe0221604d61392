"""Camera presets and the DDS environment, shared by the launch file and the demo."""

import os
from pathlib import Path
from typing import NamedTuple

from ament_index_python import get_package_share_directory

from fruit_perception.camera.camera_info import get_info_topic
from fruit_perception.camera.frame_synchronizer import IMAGE_CHANNELS, INFO_CHANNELS
from fruit_perception.settings import Settings
from fruit_perception.simulation import robot
from fruit_perception.sources.stream_factory import check_stream_for_nodes, get_stream_defaults, open_message_stream

CONFIG_DIRECTORY = Path(get_package_share_directory("fruit_perception")) / "config"
FAST_DDS_2_PROFILE_VARIABLE = "FASTRTPS_DEFAULT_PROFILES_FILE"
FAST_DDS_3_PROFILE_VARIABLE = "FASTDDS_DEFAULT_PROFILES_FILE"
DDS_PROFILE_VARIABLES = (FAST_DDS_3_PROFILE_VARIABLE, FAST_DDS_2_PROFILE_VARIABLE)
# Fast DDS loads these from the working directory.
DDS_PROFILE_FILES = ("DEFAULT_FASTDDS_PROFILES.xml", "DEFAULT_FASTRTPS_PROFILES.xml")
# TF stays under the namespace, so that a demo or a recording cannot feed a live robot.
ISOLATED_TF_REMAPPINGS = {"/tf": "tf", "/tf_static": "tf_static"}


def get_dds_environment() -> dict[str, str]:
    """Return the variable that selects our Fast DDS profile, unless the user chose a profile or transports."""
    has_profile = any(map(os.environ.get, DDS_PROFILE_VARIABLES)) or any(map(os.path.exists, DDS_PROFILE_FILES))
    has_transports = os.environ.get("FASTDDS_BUILTIN_TRANSPORTS", "") not in ("", "DEFAULT")
    if has_profile or has_transports:
        return {}
    has_fast_dds_2 = os.environ.get("ROS_DISTRO") in ("humble", "iron", "jazzy")
    variable = FAST_DDS_2_PROFILE_VARIABLE if has_fast_dds_2 else FAST_DDS_3_PROFILE_VARIABLE
    return {variable: str(CONFIG_DIRECTORY / "fastdds.xml")}


class Preset(NamedTuple):
    """The configuration that the launch argument `camera` selects."""

    remappings: dict[str, str]
    optical_frame: str
    defaults: dict[str, str]  # for settings that are left empty
    source: str = ""  # camera_node's `camera.source`; empty for an external driver


def _make_driver_preset(optical_frame: str, color_topic: str, depth_topic: str) -> Preset:
    topics = (color_topic, depth_topic, get_info_topic(color_topic), get_info_topic(depth_topic))
    remappings = dict(zip(IMAGE_CHANNELS + INFO_CHANNELS, topics, strict=True))
    return Preset(remappings, optical_frame, defaults={})


PRESETS = {
    "realsense": _make_driver_preset(
        "camera_color_optical_frame",
        "/camera/camera/color/image_raw",
        "/camera/camera/aligned_depth_to_color/image_raw",
    ),
    # realsense-ros 4.55 and 4.56 give a D405's color topic another name.
    "d405": _make_driver_preset(
        "camera_color_optical_frame",
        "/camera/camera/color/image_rect_raw",
        "/camera/camera/aligned_depth_to_color/image_raw",
    ),
    "orbbec": _make_driver_preset("camera_color_optical_frame", "/camera/color/image_raw", "/camera/depth/image_raw"),
    "zed": _make_driver_preset(
        "zed_left_camera_frame_optical", "/zed/zed_node/rgb/color/rect/image", "/zed/zed_node/depth/depth_registered"
    ),
    # depthai-ros v2 aligns depth to the rectified color image.
    "oak": _make_driver_preset("oak_rgb_camera_optical_frame", "/oak/rgb/image_rect", "/oak/stereo/image_raw"),
    "sdk": Preset({}, "camera_color_optical_frame", {}, "sdk"),
    "sim": Preset(ISOLATED_TF_REMAPPINGS, robot.OPTICAL_FRAME, robot.SETTINGS, "sim"),
}


def make_bag_preset(path: str, settings: Settings) -> Preset:
    """Return the preset that plays the recording at `path`, with its TF and clock under the namespace."""
    source = str(Path(path).expanduser().absolute())
    with open_message_stream(source, settings) as stream:
        check_stream_for_nodes(stream)
        return Preset(
            ISOLATED_TF_REMAPPINGS | {"/clock": "clock"}, stream.optical_frame, get_stream_defaults(stream), source
        )
