"""The message stream of one camera in a ROS bag."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import Any

from fruit_perception.camera.camera_info import adapt_info_to_topic, decode_camera_info, get_info_topic
from fruit_perception.camera.decoding import decode_color, decode_depth, stamp_to_seconds
from fruit_perception.camera.frame_synchronizer import COLOR_IMAGE, COLOR_INFO, DEPTH_IMAGE, DEPTH_INFO, TF, TF_STATIC
from fruit_perception.camera.optical_frames import COLOR_KEYWORDS, resolve_optical_frame
from fruit_perception.camera.plausibility import MetadataError
from fruit_perception.camera.tf_buffer import TransformBuffer
from fruit_perception.errors import InputError
from fruit_perception.messages.common import make_time_message
from fruit_perception.settings import InputSettings
from fruit_perception.sources.bags import Bag, Topic
from fruit_perception.sources.bags.bag import TF_MESSAGE_TYPES
from fruit_perception.sources.message_stream import TimedMessage
from fruit_perception.sources.topic_discovery import NO_DEPTH, ImageStream, ImageStreamFinder

MAX_LATENCY = 1.0  # seconds; a larger difference between stamp and arrival time indicates different clocks
TF_SAMPLE_COUNT = 200  # messages
FORMAT_SAMPLE_COUNT = 10  # messages


class Recording:
    """A `MessageStream` that yields camera_info and the static transforms first, however late they were recorded.

    Attributes:
        topics: Image topic name of each image channel.
        info_topics: camera_info topic name of each info channel.
        clock_offset: The recorder's clock minus the clock of the header stamps, in seconds.
    """

    color_image_count: int | None

    def __init__(self, bag: Bag, settings: InputSettings) -> None:
        self._bag = bag
        self._notes: list[str] = []
        color, depth = self._select_streams(settings)
        self.optical_frame = color.frame_id
        self.color_image_count = bag.message_counts[color.topic]

        self._image_streams = {COLOR_IMAGE: color}
        self._info_streams: dict[str, ImageStream] = {}
        self._tf_topics: dict[str, list[Topic]] = {TF: [], TF_STATIC: []}
        if depth:
            self._image_streams[DEPTH_IMAGE] = depth
            self._info_streams = {COLOR_INFO: color, DEPTH_INFO: depth}
            self._tf_topics = {channel: self._find_tf_topics(channel, color) for channel in (TF, TF_STATIC)}
        self.topics = {channel: stream.topic.name for channel, stream in self._image_streams.items()}
        self.image_types = {channel: stream.topic.message_type for channel, stream in self._image_streams.items()}
        self.info_topics = {
            channel: stream.info_topic.name for channel, stream in self._info_streams.items() if stream.info_topic
        }

        image_topics = [stream.topic for stream in self._image_streams.values()]
        self._unstamped_topics = [topic for topic in image_topics if self._has_zero_stamps(topic)]
        for topic in self._unstamped_topics:
            self._notes.append(
                f"{topic.name} is stamped 0, so recording times are used: set header.stamp in the driver"
            )
        first_arrival_time = bag.read_first_message(color.topic).time
        latency = first_arrival_time - stamp_to_seconds(color.first_image.header.stamp)
        has_clock_offset = color.topic not in self._unstamped_topics and abs(latency) > MAX_LATENCY
        self.clock_offset = latency if has_clock_offset else 0.0
        self._start_time = first_arrival_time - self.clock_offset

        self._check_decodable(color.topic, decode_color)
        if depth:
            self._check_decodable(depth.topic, partial(decode_depth, unit=settings.depth_unit))
        self._initial_infos = {channel: self._read_first_info(stream) for channel, stream in self._info_streams.items()}
        self._static_tf_messages = self._read_static_tf_messages()
        with suppress(MetadataError):  # the frame synchronizer reports it with each frame
            self.optical_frame = resolve_optical_frame(self._build_static_tf_buffer(), color.frame_id, COLOR_KEYWORDS)

    def read_messages(self) -> Iterator[TimedMessage]:
        """Yield the initial camera_info and static transforms, then all of the camera's messages in recorded order."""
        for channel, info in self._initial_infos.items():
            yield TimedMessage(self._start_time, channel, info)
        for message in self._static_tf_messages:
            yield TimedMessage(self._start_time, TF_STATIC, message)
        topic_channels = self._map_topics_to_channels()
        for topic, recording_time, message in self._bag.read_messages(topic_channels):
            time = recording_time - self.clock_offset
            if topic in self._unstamped_topics:
                message.header.stamp = make_time_message(time)
            for channel in topic_channels[topic]:
                if channel in self._info_streams:
                    image_topic = self._info_streams[channel].topic
                    yield TimedMessage(time, channel, adapt_info_to_topic(image_topic.name, message))
                else:
                    yield TimedMessage(time, channel, message)

    def get_notes(self) -> list[str]:
        """Return the warnings about missing topics, zero stamps and unreadable data."""
        return self._notes + self._bag.read_errors

    def get_moving_frames(self) -> list[str]:
        """Return the camera's ancestor TF frames that it is not rigidly attached to, nearest first."""
        tf_buffer = self._build_static_tf_buffer()
        rigid_frames = tf_buffer.get_ancestor_frames(self.optical_frame)
        for message in islice(self._bag.read_messages(self._tf_topics[TF]), TF_SAMPLE_COUNT):
            tf_buffer.add_transforms(message.content, is_static=False)
        return tf_buffer.get_ancestor_frames(self.optical_frame)[len(rigid_frames) :]

    def _select_streams(self, settings: InputSettings) -> tuple[ImageStream, ImageStream | None]:
        """Return the color and depth streams. If depth is unusable, return None for it and note the cause."""
        finder = ImageStreamFinder(self._bag)
        color = finder.find_color_stream(settings.color_topic, settings.depth_topic)
        if settings.depth_topic == NO_DEPTH:
            return color, None
        depth = finder.find_depth_stream(settings.depth_topic, color)
        if depth is None and (reason := finder.describe_undecodable_depth(color)):
            self._notes.append(f"fruit gets no position, because of {reason}")
            return color, None
        if missing_input := _describe_missing_input(color, depth):
            self._notes.append(
                f"{self._bag.path} has no {missing_input}, so fruit gets no position: record that topic too"
            )
            return color, None
        return color, depth

    def _map_topics_to_channels(self) -> dict[Topic, list[str]]:
        """A topic can serve several channels: color and depth may share one camera_info."""
        topic_channels: dict[Topic, list[str]] = {}
        for channel, stream in self._image_streams.items():
            topic_channels.setdefault(stream.topic, []).append(channel)
        for channel, stream in self._info_streams.items():
            if stream.info_topic:
                topic_channels.setdefault(stream.info_topic, []).append(channel)
        for channel, topics in self._tf_topics.items():
            for topic in topics:
                topic_channels.setdefault(topic, []).append(channel)
        return topic_channels

    def _build_static_tf_buffer(self) -> TransformBuffer:
        tf_buffer = TransformBuffer()
        for message in self._static_tf_messages:
            tf_buffer.add_transforms(message, is_static=True)
        return tf_buffer

    def _has_zero_stamps(self, topic: Topic) -> bool:
        """Check two messages, because the first stamp of a simulation can be a valid 0."""
        messages = islice(self._bag.read_messages([topic]), 2)
        stamps = [stamp_to_seconds(message.content.header.stamp) for message in messages]
        return stamps == [0, 0]

    def _find_tf_topics(self, channel: str, color: ImageStream) -> list[Topic]:
        """Return the TF topics of `channel`. In a multi-robot bag, prefer those in the camera's namespace."""
        tf_topics = [topic for topic in self._bag.message_counts if topic.message_type in TF_MESSAGE_TYPES]
        topics = [topic for topic in tf_topics if f"/{topic.name}".endswith(channel)]
        base_name = channel.removeprefix("/")
        camera_topics = [topic for topic in topics if color.topic.name.startswith(topic.name.removesuffix(base_name))]
        return camera_topics or topics

    def _read_first_info(self, stream: ImageStream) -> Any:
        assert stream.info_topic
        adapt_info = partial(adapt_info_to_topic, stream.topic.name)
        self._check_decodable(stream.info_topic, lambda info: decode_camera_info(adapt_info(info)))
        return adapt_info(self._bag.read_first_message(stream.info_topic).content)

    def _read_static_tf_messages(self) -> list[Any]:
        """Return the messages that introduce a child frame, latest first, so that each frame's earliest pose wins."""
        messages = []
        known_frames: set[str] = set()
        for message in self._bag.read_messages(self._tf_topics[TF_STATIC]):
            child_frames = {transform.child_frame_id for transform in message.content.transforms}
            if not child_frames <= known_frames:
                messages.append(message.content)
                known_frames |= child_frames
        return messages[::-1]

    def _check_decodable(self, topic: Topic, decode: Callable[[Any], object]) -> None:
        """Raise InputError if none of the first messages can be decoded. A single corrupt message is tolerated."""
        last_error = None
        for message in islice(self._bag.read_messages([topic]), FORMAT_SAMPLE_COUNT):
            try:
                decode(message.content)
                return
            except InputError as error:
                last_error = error
        raise InputError(f"{topic.name}: {last_error}")


def _describe_missing_input(color: ImageStream, depth: ImageStream | None) -> str:
    """Return the first missing input that localization requires, or "" if there is none."""
    if depth is None:
        return "depth images"
    for stream in (color, depth):
        if not stream.info_topic:
            return get_info_topic(stream.topic.name)
    return ""
