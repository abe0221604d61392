"""The simulator as a frame source, and its frames as a camera driver's messages."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np

from fruit_perception.camera import Frame
from fruit_perception.camera.frame_synchronizer import COLOR_IMAGE, DEPTH_IMAGE, INFO_CHANNELS, TF
from fruit_perception.crop import Crop
from fruit_perception.errors import InputError
from fruit_perception.messages.common import camera_to_message, make_image_message, make_tf_message
from fruit_perception.messages.types import std
from fruit_perception.settings import Settings
from fruit_perception.simulation import Simulator, robot
from fruit_perception.sources.source import LazyFrame, Source

FRAME_COUNT = 60
FRAME_RATE = 10  # Hz


def open_simulation(seed: str, settings: Settings) -> Source:
    """Return the source `sim:SEED`, whose poses are in the simulator's world frame."""
    if not seed.isdecimal():
        raise InputError(f"the simulator's seed must be a non-negative integer, as in sim:1, not '{seed}'")
    simulator = Simulator(int(seed), crop=Crop.load(settings.crop).name)

    def render_frame(index: int) -> Frame:
        frame, _ = simulator.render(index / FRAME_RATE)
        return frame

    frames = [LazyFrame(f"{index:04}", partial(render_frame, index)) for index in range(FRAME_COUNT)]
    source_settings = settings.apply_overrides({"world_frame": robot.SETTINGS["world_frame"]})
    return Source(frames, FRAME_COUNT, robot.OPTICAL_FRAME, source_settings)


def make_driver_messages(frame: Frame, stamp: Any, settings: Settings) -> Iterator[tuple[str, Any]]:
    """Yield (channel, message) for the TF, camera_info and images of a frame rendered from the wrist camera."""
    assert frame.stamp is not None
    assert frame.depth is not None
    assert frame.camera is not None
    arm_link = (settings.world_frame, settings.arm_frame, robot.compute_arm_pose(frame.stamp))
    camera_link = (settings.arm_frame, robot.OPTICAL_FRAME, robot.compute_wrist_pose(frame.stamp))
    yield TF, make_tf_message(stamp, arm_link, camera_link)
    header = std.Header(stamp=stamp, frame_id=robot.OPTICAL_FRAME)
    for channel in INFO_CHANNELS:
        yield channel, camera_to_message(frame.camera, header)
    yield COLOR_IMAGE, make_image_message(frame.rgb, "rgb8", header)
    raw_depth = np.rint(frame.depth / settings.input.depth_unit)
    raw_depth[raw_depth > np.iinfo(np.uint16).max] = 0
    yield DEPTH_IMAGE, make_image_message(raw_depth.astype(np.uint16), "16UC1", header)
