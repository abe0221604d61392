"""Opens the message stream of a device or a recording."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from fruit_perception.camera.frame_synchronizer import DEPTH_IMAGE
from fruit_perception.errors import InputError
from fruit_perception.settings import Settings
from fruit_perception.simulation import robot
from fruit_perception.sources.bags import Bag
from fruit_perception.sources.message_stream import MessageStream
from fruit_perception.sources.realsense.device import RealSenseDevice
from fruit_perception.sources.realsense.recording import SdkRecording, is_sdk_recording
from fruit_perception.sources.recording import Recording


def is_device(name: str) -> bool:
    """Return whether `name` is `sdk` or `sdk:SERIAL`."""
    return name == "sdk" or name.startswith("sdk:")


@contextmanager
def open_message_stream(name: str, settings: Settings) -> Iterator[MessageStream]:
    """Open `sdk`, `sdk:SERIAL` or the path of a recording."""
    if is_device(name):
        _, _, serial = name.partition(":")
        with closing(RealSenseDevice(serial)) as device:
            yield device
        return
    path = Path(name).expanduser()
    if not path.exists():
        raise InputError(f"{path} does not exist")
    with closing(Bag(path)) as bag:
        yield SdkRecording(bag, settings.input) if is_sdk_recording(bag) else Recording(bag, settings.input)


def check_stream_for_nodes(stream: MessageStream) -> None:
    """Raise InputError if `stream` has no depth, which the nodes require."""
    if DEPTH_IMAGE not in stream.image_types:
        raise InputError("; ".join(["the live nodes need depth", *stream.get_notes()]))


def get_stream_defaults(stream: MessageStream) -> dict[str, str]:
    """Return the default settings for `stream`. A recording of the simulator gets those of `camera:=sim`."""
    return robot.SETTINGS if stream.optical_frame == robot.OPTICAL_FRAME else {}
