"""Format-independent types for labeled images. Coordinates are in pixels, after EXIF rotation."""

import logging
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from fruit_perception.errors import InputError

log = logging.getLogger(__name__)

IGNORE_CLASS = "ignore"  # regions of this class are excluded from losses and scores
SPLITS = ("train", "val", "test")
UNIT_SIZE = (1, 1)  # for an image that is not loaded, so that its coordinates are normalized
MAX_OVERHANG = 0.05  # fraction of the image's size; labeling tools let a shape extend slightly past the border


class DegenerateShapeError(ValueError):
    """A shape has no area, as after an accidental click. It is reported as a warning."""

    def __str__(self) -> str:
        return "a shape without area is skipped"


def parse_class_name(value: object) -> str:
    """Normalize the whitespace and Unicode form of a class name. Raises ValueError if `value` is not a valid name."""
    name = " ".join(str(value).split()) if isinstance(value, str | int) and not isinstance(value, bool) else ""
    if not name or any(unicodedata.category(character) == "Cc" for character in name):
        raise ValueError(f"{value!r} is not a valid class name; in YAML, quote a name such as 'no'")
    return unicodedata.normalize("NFC", name)


@dataclass(frozen=True, eq=False)
class Annotation:
    """One labeled fruit or ignored region."""

    name: str  # of its class
    xyxy: np.ndarray  # (4,)
    contour: np.ndarray | None = None  # (N, 2), or None for a box annotation

    @classmethod
    def from_points(cls, name: str, points: np.ndarray, size: tuple[int, int]) -> "Annotation":
        """Create a box from 2 points or a contour from more, clipped to an image whose (width, height) is `size`.

        Raises ValueError if the (N, 2) `points` are not finite, lie outside the image, or enclose no area.
        """
        if not np.isfinite(points).all():
            raise ValueError("a coordinate is not a number")
        if not (np.abs(points / size - 0.5) <= 0.5 + MAX_OVERHANG).all():
            raise ValueError(f"the shape lies outside the image, which is {size[0]}x{size[1]}")
        points = points.clip(0, size)
        if len(points) < 2 or not np.ptp(points, axis=0).all():
            raise DegenerateShapeError
        xyxy = np.concatenate([points.min(axis=0), points.max(axis=0)])
        return cls(name, xyxy, points if len(points) > 2 else None)

    @property
    def polygon(self) -> np.ndarray:
        """The (N, 2) contour, or the four corners of the box if there is none."""
        if self.contour is not None:
            return self.contour
        x1, y1, x2, y2 = self.xyxy
        return np.array([[x1, y1], [x2, y1], [x2, y2], [x1, y2]])


@dataclass(frozen=True, eq=False)
class LabeledImage:
    name: str  # unique in its split, with any subdirectories, and without a suffix
    path: Path
    size: tuple[int, int]  # width, height
    labels: tuple[Annotation, ...] = ()
    split: str = "train"

    @property
    def fruit(self) -> list[Annotation]:
        """The labels, without the ignored regions."""
        return [label for label in self.labels if label.name != IGNORE_CLASS]


@dataclass(frozen=True)
class Dataset:
    classes: tuple[str, ...]  # without IGNORE_CLASS
    images: tuple[LabeledImage, ...]

    @classmethod
    def from_images(cls, images: list[LabeledImage], classes: tuple[str, ...] = ()) -> "Dataset":
        """Create a dataset whose classes are `classes`, followed by any others that the labels use."""
        used_classes = sorted({label.name for image in images for label in image.labels})
        return cls(
            tuple(name for name in dict.fromkeys([*classes, *used_classes]) if name != IGNORE_CLASS), tuple(images)
        )

    @property
    def splits(self) -> list[str]:
        return [split for split in SPLITS if any(image.split == split for image in self.images)]

    @property
    def has_polygons(self) -> bool:
        return all(label.contour is not None for image in self.images for label in image.fruit)

    def select_split(self, split: str) -> "Dataset":
        """Return the dataset with only the images of `split`. Raises InputError if there are none."""
        if split not in self.splits:
            raise InputError(f"the dataset has no split '{split}'; its splits are: {', '.join(self.splits)}")
        return replace(self, images=tuple(image for image in self.images if image.split == split))


class ErrorCollector:
    """Collects a dataset's errors and warnings, so that one attempt reports all of them."""

    MAX_REPORTED_COUNT = 30

    def __init__(self) -> None:
        self._messages: list[str] = []
        self._warning_locations: dict[str, list[object]] = {}

    def add_warning(self, location: object, message: str) -> None:
        """Record that a label was skipped or reinterpreted. `raise_if_any` logs each message once, with a count."""
        self._warning_locations.setdefault(message, []).append(location)

    @contextmanager
    def collect_errors(self, location: object) -> Iterator[None]:
        """Record a ValueError or OSError from the block under `location`, and continue."""
        try:
            yield
        except (ValueError, OSError) as error:
            self.add_error(location, error)

    def add_error(self, location: object, error: Exception) -> None:
        """Record `error` under `location`. A DegenerateShapeError is only logged."""
        if isinstance(error, DegenerateShapeError):
            log.warning("%s: %s", location, error)
        elif isinstance(error, InputError):  # its message already has the path
            self._messages.append(str(error))
        elif isinstance(error, KeyError):
            self._messages.append(f"{location}: missing key {error}")
        else:
            self._messages.append(f"{location}: {error}")

    def raise_if_any(self) -> None:
        """Log the warnings, and raise one InputError that lists the errors, if there are any."""
        for message, locations in self._warning_locations.items():
            count_text = f" ({len(locations)} times in the dataset)" if len(locations) > 1 else ""
            log.warning("%s: %s%s", locations[0], message, count_text)
        self._warning_locations.clear()
        lines = self._messages[: self.MAX_REPORTED_COUNT]
        omitted_count = len(self._messages) - len(lines)
        if omitted_count:
            lines.append(f"and {omitted_count} more")
        if lines:
            raise InputError("\n".join(lines))
