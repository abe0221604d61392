"""Converts a message stream to frames as perception_node does, but without dropping any under load."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from fruit_perception.camera import Frame
from fruit_perception.camera.decoding import decode_color, stamp_to_seconds
from fruit_perception.camera.frame_synchronizer import COLOR_IMAGE, DEPTH_IMAGE, FrameSynchronizer
from fruit_perception.errors import InputError
from fruit_perception.geometry import Workspace
from fruit_perception.settings import Settings
from fruit_perception.sources.message_stream import MessageStream
from fruit_perception.sources.recording import Recording
from fruit_perception.sources.source import LazyFrame, Source

TF_QUEUE_CAPACITY = 40  # frames that can wait for TF
PENDING_QUEUE_CAPACITY = 300  # frames that can wait for a low-rate link: the TF cache's duration at 30 Hz


def create_replay_source(stream: MessageStream, settings: Settings) -> Source:
    """Return the frames of `stream`. Each is named after the index of its color image."""
    has_depth = DEPTH_IMAGE in stream.image_types
    source = Source((), stream.color_image_count, stream.optical_frame, settings, has_depth=has_depth)
    source.frames = _read_rgbd_frames(stream, source) if has_depth else _read_color_frames(stream, source)
    if isinstance(stream, Recording) and not settings.world_frame:
        moving_frames = stream.get_moving_frames()
        if moving_frames:
            suggested_frame = "odom" if "odom" in moving_frames else moving_frames[-1]
            source.notes.append(
                "positions are relative to a moving camera, so a fruit that re-enters the view is counted again: "
                f"for one map of the row, add --set world_frame={suggested_frame}"
            )
    return source


def create_replay_synchronizer(
    stream: MessageStream, settings: Settings, notes: list[str] | None = None
) -> FrameSynchronizer:
    """Return a synchronizer for `stream`, which appends its metadata corrections to `notes`."""
    tf_frames = [settings.arm_frame, *Workspace.load(settings.workspace).tf_frames]
    topics = stream.topics | stream.info_topics if isinstance(stream, Recording) else None
    return FrameSynchronizer(
        settings,
        tf_frames,
        capacity=TF_QUEUE_CAPACITY,
        pending_capacity=PENDING_QUEUE_CAPACITY,
        topics=topics,
        notes=notes,
    )


def _read_rgbd_frames(stream: MessageStream, source: Source) -> Iterator[LazyFrame]:
    """Yield the synchronized frames, and add the notes and drop counts to `source`."""
    settings = source.settings
    synchronizer = create_replay_synchronizer(stream, settings, source.notes)
    frame_count = 0
    try:
        for _, channel, message in stream.read_messages():
            for frame in synchronizer.add_message(channel, message):
                frame_count += 1
                yield LazyFrame(
                    f"{frame.color.sequence_number:06}", partial(frame.decode, settings), frame.color.header
                )
    finally:
        source.notes += stream.get_notes()
        source.drop_counts.update(
            unpaired_color=synchronizer.received_count[COLOR_IMAGE] - synchronizer.pair_count,
            unpaired_depth=synchronizer.received_count[DEPTH_IMAGE] - synchronizer.pair_count,
            frames_without_tf=synchronizer.pair_count - frame_count,
        )
    tf_error = synchronizer.tf_filter.lookup_error
    min_image_count = min(synchronizer.received_count.values())
    if frame_count == 0:
        pairing_error = synchronizer.get_pairing_error() if min_image_count else ""
        raise InputError(f"no frame can be used: {tf_error or pairing_error or '; '.join(source.notes)}")
    if synchronizer.pair_count > 2 * frame_count:
        source.notes.append(f"most frames were skipped because TF is missing. {tf_error}".strip())
    if min_image_count > 2 * synchronizer.pair_count:
        source.notes.append(f"most color and depth images could not be paired: {synchronizer.get_pairing_error()}")


def _read_color_frames(stream: MessageStream, source: Source) -> Iterator[LazyFrame]:
    try:
        for index, (_, _, image) in enumerate(stream.read_messages()):
            yield LazyFrame(f"{index:06}", partial(_decode_color_frame, image), image.header)
    finally:
        source.notes += stream.get_notes()


def _decode_color_frame(image: Any) -> Frame:
    return Frame(decode_color(image), stamp=stamp_to_seconds(image.header.stamp))
