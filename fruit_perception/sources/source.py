"""The common type of all frame sources."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from fruit_perception.camera import Frame
from fruit_perception.settings import Settings


class LazyFrame(NamedTuple):
    name: str
    read_frame: Callable[[], Frame]  # deferred, so that a corrupt frame does not end the iteration
    header: Any = None  # of the color image, if it was a message


@dataclass
class Source:
    frames: Iterable[LazyFrame]
    frame_count: int | None  # upper bound on the number of frames; None if unknown
    optical_frame: str
    settings: Settings  # with the defaults and overrides of this source
    has_depth: bool = True
    is_sequence: bool = True  # False for independent frames without timestamps
    # These two are updated while `frames` is iterated.
    drop_counts: dict[str, int] = field(default_factory=dict)  # number of images that produced no frame, by cause
    notes: list[str] = field(default_factory=list)

    @property
    def frame_id(self) -> str | None:
        """The TF frame of the output poses, or None if the source has no depth."""
        if not self.has_depth:
            return None
        return self.settings.world_frame or self.optical_frame
