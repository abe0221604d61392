"""Model predictions as labels, for manual correction."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import numpy as np

from fruit_perception.camera.decoding import decode_color
from fruit_perception.crop import Crop
from fruit_perception.datasets.labels import Annotation, LabeledImage
from fruit_perception.datasets.polygons import trace_polygon
from fruit_perception.detection import Detector
from fruit_perception.errors import InputError
from fruit_perception.mapping.observations import select_class_indices
from fruit_perception.sources.bags import Bag, is_bag
from fruit_perception.sources.rgbd_directory import CAMERA_FILE
from fruit_perception.sources.topic_discovery import ImageStreamFinder
from fruit_perception.utils.image_io import list_images, read_rgb, write_rgb


def iterate_source_images(
    source: Path, frame_directory: Path, topic: str | None, period: float
) -> Iterator[tuple[str, Path]]:
    """Yield the name and path of each image in `source`: an image file, a directory or a bag.

    One frame of a bag's color `topic` is written to `frame_directory` every `period` seconds.
    """
    if is_bag(source):
        for message_index, rgb in _sample_color_frames(source, topic, period):
            path = frame_directory / f"{source.stem}_{message_index:06}.png"
            write_rgb(path, rgb)
            yield path.stem, path
    elif (source / CAMERA_FILE).is_file() and (source / "color").is_dir():
        yield from list_images(source / "color").items()
    elif source.is_dir():
        yield from list_images(source, recursive=True).items()
    else:
        yield source.stem, source


def _sample_color_frames(path: Path, topic: str | None, period: float) -> Iterator[tuple[int, np.ndarray]]:
    """Yield the message index and the RGB image of one frame every `period` seconds."""
    with closing(Bag(path)) as bag:
        color_topic = ImageStreamFinder(bag).find_color_stream(topic or "", option="--topic").topic
        next_time = 0.0
        for message_index, message in enumerate(bag.read_messages([color_topic])):
            if message.time >= next_time:
                next_time = message.time + period
                yield message_index, decode_color(message.content)
        if bag.read_errors:
            raise InputError("; ".join(bag.read_errors))


def prelabel_image(name: str, path: Path, detector: Detector, crop: Crop) -> LabeledImage:
    """Return the image at `path` with a label for each detection: a contour if the model segments, else a box."""
    rgb = read_rgb(path)
    size = (rgb.shape[1], rgb.shape[0])
    detections = detector(rgb)
    is_disease_class = np.isin(detector.classes, crop.disease_classes)
    labels = []
    for index, class_index in enumerate(select_class_indices(detections, is_disease_class)):
        if detections.masks:
            # About one pixel of the network's input, which leaves few enough vertices to edit by hand.
            tolerance = 0.7 * max(1, detections.downscale_factor)
            points = trace_polygon(detections.masks[index], tolerance)
        else:
            points = detections.xyxy[index].reshape(2, 2)
        if points is not None:
            labels.append(Annotation.from_points(detector.classes[class_index], points, size))
    return LabeledImage(name, path, size, tuple(labels))
