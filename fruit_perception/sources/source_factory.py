"""Opens a frame source of any type."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from fruit_perception.camera import Frame
from fruit_perception.errors import InputError
from fruit_perception.settings import Settings
from fruit_perception.sources.bags import is_bag
from fruit_perception.sources.replay import create_replay_source
from fruit_perception.sources.rgbd_directory import CAMERA_FILE, open_rgbd_directory
from fruit_perception.sources.simulated import open_simulation
from fruit_perception.sources.source import LazyFrame, Source
from fruit_perception.sources.stream_factory import get_stream_defaults, is_device, open_message_stream
from fruit_perception.utils.image_io import IMAGE_SUFFIXES, list_files, list_images, read_rgb

UNSUPPORTED_IMAGE_SUFFIXES = {".heic", ".heif", ".dng"}


@contextmanager
def open_source(name: str, settings: Settings) -> Iterator[Source]:
    """Open `sim:SEED`, `sdk[:SERIAL]`, or the path of a bag, an RGB-D directory, an image or an image directory."""
    path = Path(name).expanduser()
    if name.startswith("sim:"):
        yield open_simulation(name.removeprefix("sim:"), settings)
    elif (path / CAMERA_FILE).exists() or (path / "depth").is_dir():
        yield _clear_tf_frames(open_rgbd_directory(path, settings))
    elif is_bag(path) or (is_device(name) and not path.exists()):
        with open_message_stream(name, settings) as stream:
            yield create_replay_source(stream, settings.apply_defaults(get_stream_defaults(stream)))
    else:
        yield _clear_tf_frames(_open_images(path, settings))


def _open_images(path: Path, settings: Settings) -> Source:
    if not path.exists():
        raise InputError(f"{path} does not exist")
    if not path.is_dir() and path.suffix.lower() not in IMAGE_SUFFIXES:
        suffixes = ", ".join(sorted(IMAGE_SUFFIXES))
        raise InputError(f"{path} is not a recording, an image ({suffixes}), a directory, or sim:SEED")
    image_paths = list_images(path) if path.is_dir() else {path.stem: path}
    frames = [LazyFrame(name, partial(_read_image_frame, image_path)) for name, image_path in image_paths.items()]
    source = Source(frames, len(frames), "camera", settings, has_depth=False, is_sequence=False)
    skipped_files = [file for file in list_files(path, UNSUPPORTED_IMAGE_SUFFIXES) if file.stem not in image_paths]
    if skipped_files:
        source.notes.append(
            f"{len(skipped_files)} images such as {skipped_files[0].name} cannot be read: export them as JPEG"
        )
    return source


def _read_image_frame(path: Path) -> Frame:
    return Frame(read_rgb(path))


def _clear_tf_frames(source: Source) -> Source:
    """Unset `world_frame` and `arm_frame` for a source that has no TF."""
    if source.settings.world_frame or source.settings.arm_frame:
        source.notes.append("world_frame and arm_frame have no effect: this source has no TF")
        source.settings = source.settings.apply_overrides({"world_frame": "", "arm_frame": ""})
    return source
