"""Checks of a message stream's topics, rates, stamps, depth registration and TF."""

from collections.abc import Iterator

import numpy as np

from fruit_perception.camera.decoding import stamp_to_seconds
from fruit_perception.camera.frame_synchronizer import COLOR_IMAGE, DEPTH_IMAGE, IMAGE_CHANNELS, EncodedFrame
from fruit_perception.doctor.check_result import CheckResult, CheckSeverity, make_check_result
from fruit_perception.doctor.frames import FrameChecker
from fruit_perception.settings import Settings
from fruit_perception.sources.message_stream import MessageStream
from fruit_perception.sources.recording import Recording
from fruit_perception.sources.replay import create_replay_synchronizer

MAX_COLOR_IMAGE_COUNT = 300
MAX_SUGGESTED_FRAMES = 5


def check_messages(stream: MessageStream, settings: Settings) -> Iterator[CheckResult]:
    """Check `stream` up to its first MAX_COLOR_IMAGE_COUNT color images."""
    topics = stream.topics if isinstance(stream, Recording) else {channel: channel for channel in stream.image_types}
    yield CheckResult(CheckSeverity.OK, "topics", ", ".join(topics.values()))
    has_depth = DEPTH_IMAGE in topics
    for note in stream.get_notes():
        yield CheckResult(CheckSeverity.NOTE if has_depth else CheckSeverity.FAULT, "topics", note)
    if has_depth:
        yield from _check_rgbd_messages(stream, topics, settings)


def _check_rgbd_messages(stream: MessageStream, topics: dict[str, str], settings: Settings) -> Iterator[CheckResult]:
    synchronizer = create_replay_synchronizer(stream, settings)
    frame_checker = FrameChecker(settings)
    stamps: dict[str, list[float]] = {channel: [] for channel in IMAGE_CHANNELS}
    arrival_times: dict[str, list[float]] = {channel: [] for channel in IMAGE_CHANNELS}
    last_frame = None
    frame_count = 0
    tf_error = ""
    for arrival_time, channel, message in stream.read_messages():
        if synchronizer.received_count[COLOR_IMAGE] >= MAX_COLOR_IMAGE_COUNT:
            break
        if channel in IMAGE_CHANNELS:
            stamps[channel].append(stamp_to_seconds(message.header.stamp))
            arrival_times[channel].append(arrival_time)
        for frame in synchronizer.add_message(channel, message):
            frame_checker.add_frame(frame)
            frame_count += 1
            last_frame = frame
        tf_error = synchronizer.tf_filter.lookup_error or tf_error

    max_age = settings.planner.valid_for
    for channel in IMAGE_CHANNELS:
        yield _check_rate(topics[channel], stamps[channel], max_age)
        if isinstance(stream, Recording) and stamps[channel]:
            recording_times = np.add(arrival_times[channel], stream.clock_offset)
            yield _check_stamps(topics[channel], stamps[channel], recording_times, max_age)
    if not all(stamps.values()):
        return

    pair_count = synchronizer.pair_count
    image_count = min(synchronizer.received_count.values())
    text = f"{pair_count} of {image_count} images are paired"
    yield make_check_result("pairing", text, 2 * pair_count < image_count, synchronizer.get_pairing_error())
    if pair_count:
        text = f"{frame_count} of {pair_count} frames have all their transforms"
        yield make_check_result("TF chain", text, 2 * frame_count < pair_count, tf_error)
    if isinstance(stream, Recording) and not (settings.world_frame or settings.static_camera):
        yield _report_missing_world_frame(stream)
    if last_frame:
        for note in synchronizer.notes:
            yield CheckResult(CheckSeverity.NOTE, "metadata", note)
        if not synchronizer.notes and not frame_checker.metadata_errors:
            yield _report_registration(last_frame)
        yield from frame_checker.run_checks(_estimate_period(stamps[COLOR_IMAGE]))


def _estimate_period(stamps: list[float]) -> float:
    """Return the median positive interval in seconds, or infinity if there is none."""
    intervals = np.diff(stamps)
    positive_intervals = intervals[intervals > 0]
    return float(np.median(positive_intervals)) if len(positive_intervals) else np.inf


def _check_rate(topic: str, stamps: list[float], max_interval: float) -> CheckResult:
    if len(stamps) < 2:
        return CheckResult(CheckSeverity.NOTE, "rate", f"{topic} has too few images to measure its rate")
    period = _estimate_period(stamps)
    longest_interval = np.diff(stamps).max()
    text = f"{topic} arrives at {1 / period:.1f} Hz, with intervals of up to {longest_interval:.2f} s"
    hint = "candidates expire between frames, so raise the rate, or configure the driver with config/fastdds.xml"
    severity = CheckSeverity.FAULT if period > max_interval else CheckSeverity.NOTE
    return make_check_result("rate", text, not 0 < longest_interval <= max_interval, hint, severity)


def _check_stamps(topic: str, stamps: list[float], recording_times: np.ndarray, max_age: float) -> CheckResult:
    if (np.diff(stamps) < 0).any():
        text = f"the stamps of {topic} jump back, as when a bag loops: this resets the map"
        return CheckResult(CheckSeverity.NOTE, "stamps", text)
    age = float(np.median(recording_times - stamps))
    text = f"{topic} arrives {abs(age):.3f} s {'after' if age >= 0 else 'before'} its stamp"
    hint = "the planner publishes no candidates, so synchronize the camera's clock with this host, or set use_sim_time"
    return make_check_result("stamps", text, abs(age) > max_age, hint)


def _report_missing_world_frame(recording: Recording) -> CheckResult:
    frame_names = ", ".join(recording.get_moving_frames()[:MAX_SUGGESTED_FRAMES])
    if frame_names:
        hint = f"set it to a fixed frame among {frame_names}"
    else:
        hint = "for a camera that never moves, set static_camera"
    return CheckResult(CheckSeverity.NOTE, "TF chain", f"no world_frame is set, so picks cannot be claimed: {hint}")


def _report_registration(frame: EncodedFrame) -> CheckResult:
    color_frame_id = frame.color_info.header.frame_id
    depth_frame_id = frame.depth_info.header.frame_id
    if color_frame_id == depth_frame_id:
        text = f"depth is in the color camera's frame, '{color_frame_id}'"
    else:
        baseline_mm = 1000 * np.linalg.norm(frame.color_from_depth[:3, 3])
        text = f"depth is reprojected from '{depth_frame_id}' into '{color_frame_id}', {baseline_mm:.0f} mm away"
    return CheckResult(CheckSeverity.OK, "registration", text)
