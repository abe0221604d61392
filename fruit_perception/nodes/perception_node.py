"""Subscribes to the camera's topics, and publishes the fruit map."""

import secrets
import time
from enum import Enum, auto
from importlib.util import find_spec
from math import inf
from threading import Event
from typing import Any

from rclpy.lifecycle import LifecycleNode, LifecycleState, TransitionCallbackReturn
from std_msgs.msg import Header
from std_srvs.srv import Trigger

from fruit_perception.camera import Frame
from fruit_perception.camera.frame_synchronizer import EncodedFrame
from fruit_perception.errors import InputError, describe_error
from fruit_perception.geometry import Workspace
from fruit_perception.mapping import Scene
from fruit_perception.messages.outputs import SCENE_TOPICS, make_scene_message_factories
from fruit_perception.messages.types import get_message_type
from fruit_perception.nodes.camera_input import CameraInput
from fruit_perception.nodes.diagnostics import Fault, Severity, Status, get_frame_fault, report_diagnostics
from fruit_perception.nodes.heartbeat import monitor_perception_nodes
from fruit_perception.nodes.lifecycle import reject_invalid_transitions
from fruit_perception.nodes.qos import FRAME_STATUS_DEPTH
from fruit_perception.nodes.runtime import create_executor, declare_settings, get_time_seconds, run_node
from fruit_perception.nodes.worker import LatestItemWorker
from fruit_perception.pipeline import Perception

# A random offset keeps ids unique across restarts, after which a robot's clock may repeat. JSON numbers hold 53 bits.
ID_OFFSET = secrets.randbits(52)
SLOW_FRAME_THRESHOLD = 2.0  # seconds
# These are published even without a subscriber, since one may have matched before the publisher counts it.
UNCONDITIONAL_TOPICS = ("frame_status", "fruits")


class PerceptionFault(Enum):
    CONFIGURATION_FAILED = auto()
    NOT_ACTIVE = auto()
    INVALID_INPUT = auto()
    PROCESSING_FAILED = auto()
    SLOW_FRAME = auto()


class PerceptionNode(LifecycleNode):
    """Configuring loads the model, and activating starts the worker. With `autostart`, the node does both itself."""

    _worker: LatestItemWorker[EncodedFrame] | None = None  # while active

    def __init__(self, **options: Any) -> None:
        super().__init__("perception_node", automatically_declare_parameters_from_overrides=True, **options)
        self._settings = declare_settings(self)
        self._perception: Perception | None = None
        self._reset_requested = Event()
        self._configuration_fault: Fault | None = None
        self._frame_fault: Fault | None = None  # of the newest processed frame
        self._started_frame_count = 0
        self._processed_frame_count = 0
        self._latency = 0.0  # seconds from the frame's stamp to its publication
        self._frame_start_time = inf  # on the steady clock; inf while idle

        message_types = {
            topic: message_type
            for topic, message_type in SCENE_TOPICS.items()
            if find_spec(message_type.partition("/")[0])
        }
        self._publishers_by_topic = {
            topic: self.create_publisher(
                get_message_type(message_type), topic, FRAME_STATUS_DEPTH if topic == "frame_status" else 2
            )
            for topic, message_type in message_types.items()
        }
        tf_frames = Workspace.load(self._settings.workspace).tf_frames
        self._input = CameraInput(self, self._settings, tf_frames, self._submit_frame)
        self.create_service(Trigger, "reset_map", self._reset_map)
        self._perception_nodes = monitor_perception_nodes(self)
        self._perception_nodes.start_publishing()
        report_diagnostics(self, self._get_status)
        reject_invalid_transitions(self)
        if self._settings.autostart:
            self.trigger_configure()
            if self._configuration_fault:
                raise InputError(self._configuration_fault.message)
            self.trigger_activate()

    def on_configure(self, state: LifecycleState) -> TransitionCallbackReturn:
        try:
            # Fewer than one id is used per microsecond, so ids also increase across reconfigurations.
            self._perception = Perception(self._settings, first_id=ID_OFFSET + time.monotonic_ns() // 1000)
        except Exception as error:  # rclpy would discard it without logging
            self._configuration_fault = Fault(
                Severity.ERROR, PerceptionFault.CONFIGURATION_FAILED, describe_error(error)
            )
            return TransitionCallbackReturn.FAILURE
        self._configuration_fault = None
        return TransitionCallbackReturn.SUCCESS

    def on_activate(self, state: LifecycleState) -> TransitionCallbackReturn:
        self._frame_fault = None
        self._worker = LatestItemWorker(self._process_frame)
        return TransitionCallbackReturn.SUCCESS

    def on_deactivate(self, state: LifecycleState | None) -> TransitionCallbackReturn:
        if self._worker:
            self._worker.stop()
            self._worker = None
        return TransitionCallbackReturn.SUCCESS

    def on_cleanup(self, state: LifecycleState) -> TransitionCallbackReturn:
        self._perception = None
        return TransitionCallbackReturn.SUCCESS

    on_shutdown = on_deactivate

    def destroy_node(self) -> None:
        self.on_deactivate(None)
        super().destroy_node()

    def _submit_frame(self, encoded_frame: EncodedFrame) -> None:
        if self._worker:
            self._worker.submit(encoded_frame)

    def _process_frame(self, encoded_frame: EncodedFrame) -> None:
        assert self._perception is not None
        self._started_frame_count += 1
        self._frame_start_time = time.monotonic()
        if self._reset_requested.is_set():
            self._reset_requested.clear()
            self._perception.map.reset()
        try:
            frame = encoded_frame.decode(self._settings)
            scene = self._perception.process(frame)
            self._publish_scene(scene, frame, encoded_frame.color.header)
        except InputError as error:
            self._frame_fault = Fault(Severity.ERROR, PerceptionFault.INVALID_INPUT, str(error))
        except Exception as error:  # a failed frame must not terminate the worker thread
            message = f"a frame failed with {error!r}: if this persists, run `fruit-perception doctor` and restart"
            self._frame_fault = Fault(Severity.ERROR, PerceptionFault.PROCESSING_FAILED, message)
        else:
            self._frame_fault = get_frame_fault(scene)
            self._latency = get_time_seconds(self) - scene.stamp
            self._processed_frame_count += 1
        self._frame_start_time = inf

    def _publish_scene(self, scene: Scene, frame: Frame, image_header: Header) -> None:
        assert self._perception is not None
        for topic, make_message in make_scene_message_factories(scene, frame, self._perception, image_header).items():
            publisher = self._publishers_by_topic.get(topic)
            if publisher and (topic in UNCONDITIONAL_TOPICS or publisher.get_subscription_count()):
                publisher.publish(make_message())

    def _reset_map(self, request: Trigger.Request, response: Trigger.Response) -> Trigger.Response:
        self._reset_requested.set()
        return Trigger.Response(success=True, message="the next frame starts a new map")

    def _get_fault(self) -> Fault | None:
        if fault := self._perception_nodes.get_fault() or self._configuration_fault:
            return fault
        if not self._worker:
            return Fault(Severity.WARN, PerceptionFault.NOT_ACTIVE, "the node is not active")
        if fault := self._input.get_fault():
            return fault
        processing_time = time.monotonic() - self._frame_start_time
        if processing_time > SLOW_FRAME_THRESHOLD:
            message = f"a frame has taken {processing_time:.0f} s so far: the first start compiles for about a minute"
            return Fault(Severity.STALE, PerceptionFault.SLOW_FRAME, message)
        return self._frame_fault

    def _get_status(self) -> Status:
        return self._get_fault(), {
            "backend": self._perception.detector.backend.name if self._perception else "none",
            "pairing": self._input.pairing_name,
            "frames_received": self._input.received_frame_count,
            "frames_processed": self._processed_frame_count,
            "frames_dropped": max(0, self._input.received_frame_count - self._started_frame_count),
            "latency": f"{self._latency:.3f}",
        }


def main() -> None:
    run_node(PerceptionNode, create_executor)


if __name__ == "__main__":
    main()
