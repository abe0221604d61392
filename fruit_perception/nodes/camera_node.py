"""A camera driver for the simulator, a recording or a RealSense: images, their camera_info and TF."""

import time
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from enum import Enum, auto
from functools import partial
from threading import Event, Thread
from typing import Any

from rclpy.node import Node
from rclpy.publisher import Publisher
from rosgraph_msgs.msg import Clock

from fruit_perception.camera.frame_synchronizer import COLOR_IMAGE, IMAGE_CHANNELS
from fruit_perception.crop import Crop
from fruit_perception.errors import InputError, describe_error
from fruit_perception.messages.common import make_time_message
from fruit_perception.messages.serialization import CHANNEL_TYPES, serialize_message
from fruit_perception.messages.types import get_message_type
from fruit_perception.nodes.compilation import CompilationMonitor
from fruit_perception.nodes.diagnostics import STEADY_CLOCK, Fault, Severity, Status, report_diagnostics
from fruit_perception.nodes.playback import Playback
from fruit_perception.nodes.presets import ISOLATED_TF_REMAPPINGS
from fruit_perception.nodes.runtime import declare_settings, get_time_seconds, run_node
from fruit_perception.nodes.tf_input import TF_QOS
from fruit_perception.simulation import Simulator, robot
from fruit_perception.simulation.simulator import check_simulated_crop
from fruit_perception.sources.message_stream import MessageStream
from fruit_perception.sources.simulated import make_driver_messages
from fruit_perception.sources.stream_factory import check_stream_for_nodes, is_device, open_message_stream

CLOCK_PERIOD = 0.02  # seconds
POLL_PERIOD = 0.02  # seconds
RETRY_PERIOD = 1.0  # seconds
SETTLING_TIME = 0.5  # seconds for the subscribers' other subscriptions to connect


class CameraFault(Enum):
    SOURCE_ERROR = auto()
    DEVICE_STOPPED = auto()
    END_OF_RECORDING = auto()
    SOURCE_WARNING = auto()


class CameraNode(Node):
    """Starts publishing when an image topic has its first subscriber."""

    def __init__(self, **options: Any) -> None:
        super().__init__("camera_node", automatically_declare_parameters_from_overrides=True, **options)
        self._settings = declare_settings(self)
        self._crop_name = Crop.load(self._settings.crop).name
        self._resources = ExitStack()
        self._stop_event = Event()
        self._frame_count = 0
        self._fault: Fault | None = None
        self._stream: MessageStream | None = None
        source = self._settings.camera.source
        self._message_types = dict(CHANNEL_TYPES)
        if source == "sim":
            check_simulated_crop(self._crop_name)
            messages = self._generate_simulated_messages()
        else:
            messages = self._open_source(source)
        # Only a real camera's TF may reach a live robot's tree. For the others, the names are relative.
        remappings = {} if is_device(source) else ISOLATED_TF_REMAPPINGS
        self._publishers_by_channel = {
            channel: self.create_publisher(
                get_message_type(message_type), remappings.get(channel, channel), TF_QOS.get(channel, 2)
            )
            for channel, message_type in self._message_types.items()
        }
        report_diagnostics(self, self._get_status)
        self._thread = Thread(target=self._publish_messages, args=(messages,), daemon=True)
        self._thread.start()

    def destroy_node(self) -> None:
        self._stop_event.set()
        self._thread.join()
        self._resources.close()
        super().destroy_node()

    def _open_source(self, source: str) -> Iterator[tuple[str, Any]]:
        stream = self._resources.enter_context(open_message_stream(source, self._settings))
        self._stream = stream
        check_stream_for_nodes(stream)
        self._message_types |= stream.image_types
        if is_device(source):
            return self._read_device(source)
        playback = Playback(stream, self._settings.camera.speed, self._stop_event.wait)
        publish_clock = partial(self._publish_clock, playback, self.create_publisher(Clock, "clock", 1))
        self.create_timer(CLOCK_PERIOD, publish_clock, clock=STEADY_CLOCK)
        return self._play_recording(playback, CompilationMonitor(self))

    def _play_recording(self, playback: Playback, monitor: CompilationMonitor) -> Iterator[tuple[str, Any]]:
        """Pause messages and clock while a node compiles: a first start would otherwise drop a minute of frames."""
        for channel_and_message in playback.iterate_messages():
            while monitor.is_compiling():
                if self._stop_event.wait(POLL_PERIOD):
                    return
            yield channel_and_message

    def _read_device(self, source: str) -> Iterator[tuple[str, Any]]:
        """Yield the device's messages. If it stops, try to reopen it every `RETRY_PERIOD`."""
        while self._stream:
            for timed_message in self._stream.read_messages():
                yield timed_message.channel, timed_message.message
            self._resources.close()
            self._fault = Fault(Severity.ERROR, CameraFault.DEVICE_STOPPED, f"reopening camera.source '{source}'")
            stopped_stream = self._stream
            while self._stream is stopped_stream:
                if self._stop_event.wait(RETRY_PERIOD):
                    return
                with suppress(InputError):
                    self._stream = self._resources.enter_context(open_message_stream(source, self._settings))
            self._fault = None

    def _publish_messages(self, messages: Iterator[tuple[str, Any]]) -> None:
        if not self._wait_for_subscribers() or self._stop_event.wait(SETTLING_TIME):
            return
        try:
            for channel, message in messages:
                if self._stop_event.is_set():
                    return
                data = bytes(serialize_message(message, self._message_types[channel]))
                self._publishers_by_channel[channel].publish(data)
                if channel == COLOR_IMAGE:
                    self._frame_count += 1
            self._fault = Fault(Severity.STALE, CameraFault.END_OF_RECORDING, "the recording has ended")
        except Exception as error:  # the node keeps running to report it
            self._fault = Fault(Severity.ERROR, CameraFault.SOURCE_ERROR, describe_error(error))

    def _wait_for_subscribers(self) -> bool:
        """Block until an image topic has a subscriber. Return False if the node stops first."""
        while not any(self._publishers_by_channel[channel].get_subscription_count() for channel in IMAGE_CHANNELS):
            if self._stop_event.wait(POLL_PERIOD):
                return False
        return not self._stop_event.is_set()

    def _generate_simulated_messages(self) -> Iterator[tuple[str, Any]]:
        simulator = Simulator(self._settings.simulator.seed, crop=self._crop_name)
        settings = self._settings.apply_defaults(robot.SETTINGS)
        start_time = get_time_seconds(self)
        while self._wait_for_subscribers():
            next_frame_time = time.monotonic() + 1 / settings.simulator.rate
            frame, _ = simulator.render(max(0.0, get_time_seconds(self) - start_time))
            # Rendering models the exposure time, so the stamp is taken after it.
            yield from make_driver_messages(frame, self.get_clock().now().to_msg(), settings)
            self._stop_event.wait(next_frame_time - time.monotonic())

    def _publish_clock(self, playback: Playback, publisher: Publisher) -> None:
        stamp = playback.get_clock_time()
        if stamp is not None:
            publisher.publish(Clock(clock=make_time_message(stamp)))

    def _get_status(self) -> Status:
        notes = self._stream.get_notes() if self._stream else []
        fault = self._fault
        if fault:
            fault = fault._replace(message="; ".join([fault.message, *notes]))
        elif notes:
            fault = Fault(Severity.WARN, CameraFault.SOURCE_WARNING, "; ".join(notes))
        return fault, {"frames": self._frame_count}


def main() -> None:
    run_node(CameraNode)


if __name__ == "__main__":
    main()
