"""Finds one camera's color, depth and camera_info topics in a bag, by their content and names."""

from collections.abc import Callable, Iterable
from os.path import commonpath
from pathlib import PurePosixPath
from typing import Any, NamedTuple, TypeVar

from fruit_perception.camera.camera_info import get_base_topic, get_info_topic
from fruit_perception.camera.decoding import DEPTH_ENCODINGS, DEPTH_TOPIC_HINT, get_encoding, is_compressed
from fruit_perception.camera.transports import describe_unsupported_format, is_video_type
from fruit_perception.errors import InputError
from fruit_perception.messages.serialization import CAMERA_INFO_TYPE, COMPRESSED_IMAGE_TYPE, IMAGE_TYPE
from fruit_perception.sources.bags import Bag, Topic

T = TypeVar("T")
NO_DEPTH = "none"  # the value of `input.depth_topic` that disables depth
NON_DEPTH_KEYWORDS = ("infra", "/ir/", "/ir_", "confidence", "disparity")  # topics that can have a depth encoding


class ImageStream(NamedTuple):
    topic: Topic
    first_image: Any
    info_topic: Topic | None

    @property
    def frame_id(self) -> str:
        return self.first_image.header.frame_id

    @property
    def encoding(self) -> str:
        return get_encoding(self.first_image)

    @property
    def base_topic(self) -> str:
        return get_base_topic(self.topic.name)

    @property
    def is_grayscale(self) -> bool:
        return self.encoding in ("mono8", "8UC1")

    @property
    def has_depth_encoding(self) -> bool:
        return self.encoding in DEPTH_ENCODINGS or self.topic.name.endswith("compressedDepth")

    @property
    def has_lossless_depth(self) -> bool:
        return self.has_depth_encoding and "jpeg" not in getattr(self.first_image, "format", "")

    @property
    def has_depth_name(self) -> bool:
        return _has_depth_name(self.topic)

    @property
    def has_sibling_info_topic(self) -> bool:
        return self.info_topic is not None and self.info_topic.name == get_info_topic(self.topic.name)


class ImageStreamFinder:
    """Selects among the image topics of a bag."""

    def __init__(self, bag: Bag) -> None:
        self._bag = bag
        self._first_infos = self._read_first_messages(CAMERA_INFO_TYPE)
        first_images = self._read_first_messages(IMAGE_TYPE, COMPRESSED_IMAGE_TYPE)
        self._streams = [
            ImageStream(topic, image, self._find_info_topic(topic, image))
            for topic, image in sorted(first_images.items())
        ]
        self._video_topics = sorted(topic for topic in bag.message_counts if is_video_type(topic.message_type))

    def find_color_stream(self, topic_name: str, depth_topic_name: str = "", option: str = "--color") -> ImageStream:
        """Return the stream on `topic_name`, or the only color stream if that is empty.

        Raises:
            InputError: No stream or several streams match. The message refers to the CLI flag `option`.
        """
        if topic_name:
            return self._find_stream_by_name(topic_name, option)
        candidates = [stream for stream in self._streams if not (stream.has_depth_encoding or stream.is_grayscale)]
        if all(stream.has_depth_name for stream in candidates):
            self._check_undecodable_color(has_fallback=bool(candidates))
        candidates = _filter_preferred(candidates, lambda stream: not stream.has_depth_name)
        candidates = self._select_best_transports(candidates)
        candidates = _filter_preferred(candidates, lambda stream: stream.has_sibling_info_topic)
        # Several streams of one sensor, such as raw and rectified, count as one camera.
        streams_with_depth = {}
        for depth in self._find_depth_candidates(depth_topic_name):
            for stream in _deduplicate_by_frame(_select_nearest_streams(candidates, depth)):
                streams_with_depth[stream.topic] = stream
        return self._get_single_stream(list(streams_with_depth.values()) or candidates, "color", option)

    def find_depth_stream(self, topic_name: str, color: ImageStream) -> ImageStream | None:
        """Return the stream on `topic_name`, or the depth stream nearest to `color` if that is empty."""
        candidates = _select_nearest_streams(self._find_depth_candidates(topic_name), color)
        if not candidates:
            return None
        return self._get_single_stream(_deduplicate_by_frame(candidates), "depth", "--depth")

    def describe_undecodable_depth(self, color: ImageStream) -> str:
        """Return the topic, format and conversion of a depth stream that cannot be decoded, or "" if there is none."""
        for topic in self._video_topics:
            if _has_depth_name(topic):
                return _describe_video_topic(topic)
        for stream in self._streams:
            if stream.has_depth_name and stream.base_topic != color.base_topic and not stream.has_depth_encoding:
                return f"{stream.topic.name}: '{stream.encoding}' is not a depth encoding: {DEPTH_TOPIC_HINT}"
        return ""

    def _read_first_messages(self, *message_types: str) -> dict[Topic, Any]:
        topics = [topic for topic in self._bag.message_counts if topic.message_type in message_types]
        return {topic: self._bag.read_first_message(topic).content for topic in topics}

    def _check_undecodable_color(self, has_fallback: bool) -> None:
        """Raise InputError if a stream is the color camera's, but cannot be decoded."""
        for topic in self._video_topics:
            if not _has_depth_name(topic):
                raise InputError(_describe_video_topic(topic))
        for stream in self._streams:
            if stream.is_grayscale and not stream.has_depth_name and not has_fallback:
                raise InputError(
                    f"{stream.topic.name} is '{stream.encoding}', which has one channel: record the camera's color "
                    f"topic, or convert a Bayer image with image_proc; {_format_topic_list(self._streams)}"
                )

    def _find_depth_candidates(self, topic_name: str) -> list[ImageStream]:
        if topic_name == NO_DEPTH:
            return []
        if topic_name:
            return [self._find_stream_by_name(topic_name, "--depth")]
        candidates = [stream for stream in self._streams if _is_depth_candidate(stream)]
        candidates = _filter_preferred(candidates, lambda stream: stream.has_lossless_depth)
        candidates = _filter_preferred(candidates, lambda stream: stream.has_depth_name)
        return self._select_best_transports(candidates)

    def _select_best_transports(self, streams: list[ImageStream]) -> list[ImageStream]:
        """Keep one transport per base topic: the raw one, unless it was recorded at less than half the rate."""

        def compute_score(stream: ImageStream) -> int:
            message_count = self._bag.message_counts[stream.topic]
            return message_count if is_compressed(stream.first_image) else 2 * message_count

        best_streams = {stream.base_topic: stream for stream in sorted(streams, key=compute_score)}
        return [best_streams[base_topic] for base_topic in sorted(best_streams)]

    def _find_info_topic(self, image_topic: Topic, image: Any) -> Topic | None:
        """Return the sibling camera_info topic, or else the nearest one with the image's frame_id."""
        infos = self._first_infos
        candidates = [topic for topic in infos if topic.name == get_info_topic(image_topic.name)]
        if not candidates:
            candidates = [topic for topic, info in infos.items() if info.header.frame_id == image.header.frame_id]
            image_width = getattr(image, "width", None)
            candidates = _filter_preferred(candidates, lambda topic: infos[topic].width == image_width)
        return max(candidates, key=lambda topic: _count_common_namespaces(topic, image_topic), default=None)

    def _find_stream_by_name(self, topic_name: str, option: str) -> ImageStream:
        absolute_name = _make_absolute(topic_name)
        matches = [
            stream
            for stream in self._streams
            if absolute_name in (_make_absolute(stream.base_topic), stream.topic.name)
        ]
        if matches:
            return _filter_preferred(matches, lambda stream: stream.topic.name == absolute_name)[0]
        for topic in self._video_topics:
            base_topic, _, _ = topic.name.rpartition("/")
            if absolute_name in (topic.name, base_topic):
                raise InputError(_describe_video_topic(topic))
        raise InputError(
            f"{self._bag.path} has no images on {topic_name}: choose with {option}; {_format_topic_list(self._streams)}"
        )

    def _get_single_stream(self, streams: list[ImageStream], modality: str, option: str) -> ImageStream:
        path = self._bag.path
        if not streams:
            raise InputError(f"{path} has no {modality} images: record them too; {_format_topic_list(self._streams)}")
        if len(streams) > 1:
            raise InputError(
                f"{path} has {modality} images from several cameras: "
                f"choose with {option}; {_format_topic_list(streams)}"
            )
        return streams[0]


def _has_depth_name(topic: Topic) -> bool:
    name = topic.name.lower()
    return name.rfind("depth") > max(name.rfind("/color"), name.rfind("/rgb"))


def _is_depth_candidate(stream: ImageStream) -> bool:
    if any(keyword in stream.topic.name.lower() for keyword in NON_DEPTH_KEYWORDS):
        return False
    if stream.has_depth_encoding:
        return True
    # A depth topic with an unusable encoding stays a candidate, so that the error reports that encoding.
    return stream.has_depth_name and (stream.is_grayscale or is_compressed(stream.first_image))


def _make_absolute(topic_name: str) -> str:
    return "/" + topic_name.strip("/")


def _describe_video_topic(topic: Topic) -> str:
    return f"{topic.name}: {describe_unsupported_format(topic.message_type)}"


def _format_topic_list(streams: Iterable[ImageStream]) -> str:
    topic_names = ", ".join(sorted(stream.topic.name for stream in streams))
    return f"its image topics are: {topic_names or 'none'}"


def _filter_preferred(candidates: list[T], is_preferred: Callable[[T], bool]) -> list[T]:
    """Return the preferred candidates, or all candidates if none is preferred."""
    return list(filter(is_preferred, candidates)) or candidates


def _count_common_namespaces(topic_a: Topic, topic_b: Topic) -> int:
    return len(PurePosixPath(commonpath([f"/{topic_a.name}", f"/{topic_b.name}"])).parts)


def _select_nearest_streams(streams: list[ImageStream], reference: ImageStream) -> list[ImageStream]:
    """Prefer the streams with the frame_id of `reference`, then those that share its longest namespace prefix."""
    streams = _filter_preferred(streams, lambda stream: stream.frame_id == reference.frame_id)
    prefix_lengths = {stream.topic: _count_common_namespaces(stream.topic, reference.topic) for stream in streams}
    max_length = max(prefix_lengths.values(), default=0)
    return [stream for stream in streams if prefix_lengths[stream.topic] == max_length]


def _deduplicate_by_frame(streams: list[ImageStream]) -> list[ImageStream]:
    """Keep the first stream of each frame_id."""
    return list({stream.frame_id: stream for stream in reversed(streams)}.values())
