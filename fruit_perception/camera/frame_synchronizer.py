"""Combining a camera's messages and TF into frames. Live nodes and replay share it, so their results are equal."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from fruit_perception.camera.camera_info import check_camera_info, decode_camera_info
from fruit_perception.camera.decoding import (
    FLOAT_DEPTH_ENCODINGS,
    decode_color,
    decode_depth,
    get_encoding,
    stamp_to_seconds,
)
from fruit_perception.camera.frame import Frame
from fruit_perception.camera.model import Camera
from fruit_perception.camera.optical_frames import (
    COLOR_KEYWORDS,
    DEPTH_KEYWORDS,
    check_frames_coincide,
    check_orientation,
    resolve_optical_frame,
)
from fruit_perception.camera.plausibility import MetadataError
from fruit_perception.camera.tf_buffer import DEFAULT_CAPACITY, TfMessageFilter, TransformBuffer, TransformLookupError
from fruit_perception.camera.time_sync import Matcher, TimeSynchronizer, match_nearest
from fruit_perception.camera.validation import DepthCalibration, DepthValidator
from fruit_perception.errors import InputError
from fruit_perception.settings import Settings
from fruit_perception.transforms import invert_transform

# The input channels, which have the names of perception_node's topics.
COLOR_IMAGE = "color/image"
DEPTH_IMAGE = "depth/image"
COLOR_INFO = "color/camera_info"
DEPTH_INFO = "depth/camera_info"
TF = "/tf"
TF_STATIC = "/tf_static"
IMAGE_CHANNELS = (COLOR_IMAGE, DEPTH_IMAGE)
INFO_CHANNELS = (COLOR_INFO, DEPTH_INFO)

MIN_COMPENSATED_SKEW = 0.001  # seconds between color and depth, above which camera motion is compensated
MISSING_TF_HINT = "provide that TF, or check world_frame, arm_frame and the workspace's frames"


class IndexedImage(NamedTuple):
    """An image message with its index in its stream."""

    header: Any
    image: Any
    sequence_number: int  # 0-based


@dataclass(frozen=True)
class EncodedFrame:
    """The messages and poses of a frame. Decoding is deferred, because the frame may be dropped."""

    color: IndexedImage
    depth: IndexedImage
    color_info: Any
    depth_info: Any
    color_from_depth: np.ndarray  # 4x4, between the two sensors
    poses: dict[str, np.ndarray]  # by TF frame: `frame_from_color`
    motion: np.ndarray  # 4x4: the color camera at the depth stamp, in that camera at the color stamp
    topics: Mapping[str, str]  # by channel
    validator: DepthValidator
    metadata_error: str = ""  # from the check of the frame ids

    def decode(self, settings: Settings) -> Frame:
        """Return the frame. If its metadata is invalid, it has a `metadata_error` and no depth values."""
        with _prefix_errors(self.topics[COLOR_IMAGE]):
            rgb = decode_color(self.color.image)
        with _prefix_errors(self.topics[COLOR_INFO]):
            camera = decode_camera_info(self.color_info)
            camera.check_size(rgb, "the color image")
        metadata_error = ""
        try:
            depth = self._register_depth(rgb, camera, settings.input.depth_unit)
        except MetadataError as error:
            metadata_error = str(error)
            depth = np.zeros(rgb.shape[:2], np.float32)
        return Frame(
            rgb,
            depth,
            camera,
            stamp_to_seconds(self.color.header.stamp),
            self.poses.get(settings.world_frame),
            {name: invert_transform(pose) for name, pose in self.poses.items()},
            metadata_error,
        )

    def _register_depth(self, rgb: np.ndarray, camera: Camera, depth_unit: float) -> np.ndarray:
        if self.metadata_error:
            raise MetadataError(self.metadata_error)
        if error := check_camera_info(self.color_info):
            raise MetadataError(f"{self.topics[COLOR_INFO]}: {error}")
        with _prefix_errors(self.topics[DEPTH_IMAGE]):
            depth = decode_depth(self.depth.image, depth_unit)
        if get_encoding(self.depth.image) in FLOAT_DEPTH_ENCODINGS:
            depth = self.validator.correct_float_unit(depth, depth_unit, self.topics[DEPTH_IMAGE])
        frame_id = self.depth_info.header.frame_id
        with _prefix_errors(self.topics[DEPTH_INFO]):
            depth_camera = decode_camera_info(self.depth_info)
            has_color_intrinsics = depth_camera.has_equivalent_intrinsics(camera)
            if not frame_id and not has_color_intrinsics:
                raise InputError(
                    "depth is not registered to color, and has no frame_id: enable alignment in the driver"
                )
            if not has_color_intrinsics and (error := check_camera_info(self.depth_info)):
                raise MetadataError(error)
        is_in_color_frame = frame_id == self.color_info.header.frame_id
        calibration = DepthCalibration(
            self.topics[DEPTH_INFO], depth_camera, self.color_from_depth, is_in_color_frame, frame_id
        )
        return self.validator.register_depth(rgb, camera, depth, calibration, self.motion)


@contextmanager
def _prefix_errors(topic: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise type(error)(f"{topic}: {error}") from error


class FrameSynchronizer:
    """Pairs color and depth images, and queues each pair until its CameraInfo and transforms are available."""

    def __init__(
        self,
        settings: Settings,
        tf_frames: Iterable[str],
        matcher: Matcher = match_nearest,
        capacity: int = DEFAULT_CAPACITY,
        pending_capacity: int = 0,
        topics: Mapping[str, str] | None = None,
        notes: list[str] | None = None,
    ) -> None:
        """Frames get their poses in the world frame and in `tf_frames`. The capacities are those of the TF queue.

        `topics` has the name of each channel, for messages. Corrections of the metadata are appended to `notes`.
        """
        self._topics = {channel: channel for channel in IMAGE_CHANNELS + INFO_CHANNELS} | dict(topics or {})
        self.notes = [] if notes is None else notes
        self._validator = DepthValidator(self.notes)
        self._world_frame = settings.world_frame
        self.tf_frames = {self._world_frame, *tf_frames} - {""}
        self._pairs: list[tuple[IndexedImage, IndexedImage]] = []
        self._time_synchronizer = TimeSynchronizer(
            settings.input.max_skew, lambda *pair: self._pairs.append(pair), matcher
        )
        self.tf_filter = TfMessageFilter(self._create_frame, capacity, pending_capacity)
        self._latest_messages: dict[str, Any] = {}  # by channel
        self.received_count = dict.fromkeys(IMAGE_CHANNELS, 0)
        self.pair_count = 0

    def add_message(self, channel: str, message: Any) -> list[EncodedFrame]:
        """Add a message from `channel`, and return the frames that it completes, oldest first."""
        if channel in (TF, TF_STATIC):
            return self.tf_filter.add_transforms(message, channel == TF_STATIC)
        self._latest_messages[channel] = message
        if channel in INFO_CHANNELS:
            return self.tf_filter.resolve_queued_items()
        image = IndexedImage(message.header, message, self.received_count[channel])
        self._time_synchronizer.add(IMAGE_CHANNELS.index(channel), image)
        self.received_count[channel] += 1
        pairs = self._pairs
        self._pairs = []
        self.pair_count += len(pairs)
        frames = []
        for color, depth in pairs:
            frames += self.tf_filter.add((color, depth), stamp_to_seconds(color.header.stamp))
        return frames

    def get_missing_info_channels(self) -> list[str]:
        """Return the required CameraInfo channels without a message. Depth in the color frame requires none."""
        frame_ids = {
            self._latest_messages[channel].header.frame_id
            for channel in IMAGE_CHANNELS
            if channel in self._latest_messages
        }
        required_channels = (COLOR_INFO,) if len(frame_ids) == 1 else INFO_CHANNELS
        return [channel for channel in required_channels if channel not in self._latest_messages]

    def get_pairing_error(self) -> str:
        """Return an error message with the stamp difference between the latest color and depth images."""
        color_stamp = stamp_to_seconds(self._latest_messages[COLOR_IMAGE].header.stamp)
        depth_stamp = stamp_to_seconds(self._latest_messages[DEPTH_IMAGE].header.stamp)
        skew = abs(color_stamp - depth_stamp)
        return f"color and depth are stamped {skew:.3f} s apart: synchronize them, or increase input.max_skew"

    def _create_frame(self, pair: tuple[IndexedImage, IndexedImage], tf_buffer: TransformBuffer) -> EncodedFrame:
        color, depth = pair
        if self.get_missing_info_channels():
            raise TransformLookupError("")
        color_info = self._latest_messages[COLOR_INFO]
        depth_info = self._latest_messages.get(DEPTH_INFO, color_info)
        color_time = stamp_to_seconds(color.header.stamp)
        depth_time = stamp_to_seconds(depth.header.stamp)
        metadata_error = ""
        try:
            image_frame, color_frame, depth_frame = self._resolve_frames(
                tf_buffer, color.header, color_info, depth_info
            )
        except MetadataError as error:
            metadata_error = str(error)
            image_frame = color_frame = depth_frame = color.header.frame_id
        if image_frame != color.header.frame_id:
            color = color._replace(header=copy(color.header))
            color.header.frame_id = image_frame
        try:
            color_from_depth = tf_buffer.lookup_transform(color_frame, depth_frame, depth_time)
        except TransformLookupError as error:
            raise type(error)(
                f"depth is not registered to color, and {error}: "
                "provide the driver's /tf_static, or enable alignment in the driver"
            ) from error
        motion = np.eye(4)
        try:
            poses = {name: tf_buffer.lookup_transform(name, image_frame, color_time) for name in self.tf_frames}
            if self._world_frame and abs(color_time - depth_time) > MIN_COMPENSATED_SKEW:
                motion = np.linalg.solve(
                    poses[self._world_frame], tf_buffer.lookup_transform(self._world_frame, image_frame, depth_time)
                )
        except TransformLookupError as error:
            raise type(error)(f"{error}: {MISSING_TF_HINT}") from error
        if self._world_frame not in ("", image_frame) and (
            message := check_orientation(image_frame, poses[self._world_frame])
        ):
            metadata_error = metadata_error or f"{self._topics[COLOR_IMAGE]}: {message}"
        return EncodedFrame(
            color,
            depth,
            color_info,
            depth_info,
            color_from_depth,
            poses,
            motion,
            self._topics,
            self._validator,
            metadata_error,
        )

    def _resolve_frames(
        self, tf_buffer: TransformBuffer, header: Any, color_info: Any, depth_info: Any
    ) -> tuple[str, str, str]:
        """Return the optical frames of the color image with `header`, and of the two CameraInfo messages."""
        image_frame = self._resolve_frame(tf_buffer, COLOR_IMAGE, header.frame_id, COLOR_KEYWORDS)
        color_frame = self._resolve_frame(tf_buffer, COLOR_INFO, color_info.header.frame_id, COLOR_KEYWORDS)
        if error := check_frames_coincide(tf_buffer, image_frame, color_frame, stamp_to_seconds(header.stamp)):
            raise MetadataError(f"{self._topics[COLOR_INFO]}: {error}")
        if depth_info.header.frame_id == color_info.header.frame_id and np.array_equal(depth_info.k, color_info.k):
            return image_frame, color_frame, color_frame
        depth_keywords = DEPTH_KEYWORDS + COLOR_KEYWORDS
        depth_frame = self._resolve_frame(tf_buffer, DEPTH_INFO, depth_info.header.frame_id, depth_keywords)
        return image_frame, color_frame, depth_frame

    def _resolve_frame(self, tf_buffer: TransformBuffer, channel: str, frame_id: str, keywords: Sequence[str]) -> str:
        topic = self._topics[channel]
        with _prefix_errors(topic):
            optical_frame = resolve_optical_frame(tf_buffer, frame_id, keywords)
        if optical_frame != frame_id:
            self._validator.add_note(
                f"{topic}: header.frame_id '{frame_id}' is a body frame, so its optical frame '{optical_frame}' is used"
            )
        return optical_frame
