"""The message stream of a live RealSense, through pyrealsense2."""

import time
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import numpy as np

from fruit_perception.camera import Camera
from fruit_perception.camera.frame_synchronizer import COLOR_IMAGE, DEPTH_IMAGE
from fruit_perception.errors import InputError
from fruit_perception.messages.common import make_image_message
from fruit_perception.messages.serialization import IMAGE_TYPE
from fruit_perception.sources.message_stream import TimedMessage
from fruit_perception.sources.realsense.driver import (
    OPTICAL_FRAMES,
    extrinsics_to_matrix,
    make_camera,
    make_extrinsics_message,
    make_header,
    make_info_and_image_messages,
)

FRAME_TIMEOUT_MS = 5000
ANY_FRAME_RATE = 0


class RealSenseDevice:
    """Streams color and depth at the SDK's default resolutions. Use it with `contextlib.closing`."""

    optical_frame = OPTICAL_FRAMES[COLOR_IMAGE]
    color_image_count: int | None = None

    def __init__(self, serial: str) -> None:
        """Start the device with this serial number, or any device if `serial` is empty."""
        try:
            import pyrealsense2 as rs
        except ImportError as error:
            raise InputError(f"a live RealSense needs this package's [realsense] extra: {error}") from error
        self.image_types = {COLOR_IMAGE: IMAGE_TYPE, DEPTH_IMAGE: IMAGE_TYPE}
        self._hardware_clock = rs.timestamp_domain.hardware_clock
        self._notes: list[str] = []
        try:
            self._pipeline = rs.pipeline()
            config = rs.config()
            if serial:
                config.enable_device(serial)
            config.enable_stream(rs.stream.color, rs.format.rgb8, ANY_FRAME_RATE)
            config.enable_stream(rs.stream.depth, rs.format.z16, ANY_FRAME_RATE)
            if not config.can_resolve(rs.pipeline_wrapper(self._pipeline)):  # `start` would fail only after 15 s
                raise RuntimeError("no device with color and depth is connected")
            profile = self._pipeline.start(config)
        except RuntimeError as error:
            device_name = f"RealSense {serial}" if serial else "RealSense"
            raise InputError(
                f"cannot start the {device_name} ({error}): "
                "check its cable, its udev rules, and that no other process is using it"
            ) from error
        extrinsics = profile.get_stream(rs.stream.depth).get_extrinsics_to(profile.get_stream(rs.stream.color))
        self._color_from_depth = extrinsics_to_matrix(extrinsics.rotation, extrinsics.translation)

    def read_messages(self) -> Iterator[TimedMessage]:
        """Yield the extrinsics, then camera_info and images until the device times out. Depth is in meters."""
        yield make_extrinsics_message(time.time(), self._color_from_depth)
        while True:
            try:
                frameset = self._pipeline.wait_for_frames(FRAME_TIMEOUT_MS)
            except RuntimeError as error:
                self._notes = [f"the RealSense has stopped ({error}): check its cable"]
                return
            color_frame = frameset.get_color_frame()
            depth_frame = frameset.get_depth_frame()
            arrival_time = time.time()
            if not (color_frame and depth_frame):
                continue
            rgb = np.asarray(color_frame.get_data())
            depth = np.asarray(depth_frame.get_data()) * np.float32(depth_frame.get_units())
            timestamp_domains = (color_frame.frame_timestamp_domain, depth_frame.frame_timestamp_domain)
            uses_host_clock = self._hardware_clock not in timestamp_domains
            for channel, frame, pixels, encoding in (
                (COLOR_IMAGE, color_frame, rgb, "rgb8"),
                (DEPTH_IMAGE, depth_frame, depth, "32FC1"),
            ):
                stamp = frame.timestamp / 1000 if uses_host_clock else arrival_time
                image = make_image_message(pixels, encoding, make_header(stamp, channel))
                yield from make_info_and_image_messages(arrival_time, channel, image, _get_frame_camera(frame))

    def get_notes(self) -> list[str]:
        """Return the reason why the stream ended, if it has."""
        return self._notes

    def close(self) -> None:
        with suppress(RuntimeError):  # the device may be unplugged
            self._pipeline.stop()


def _get_frame_camera(frame: Any) -> Camera:
    intrinsics = frame.profile.as_video_stream_profile().intrinsics
    parameters = (intrinsics.fx, intrinsics.fy, intrinsics.ppx, intrinsics.ppy)
    return make_camera(intrinsics.width, intrinsics.height, parameters, str(intrinsics.model), intrinsics.coeffs)
