"""A TF buffer and message filter without ROS. The buffer follows tf2's cache, and never extrapolates."""

from bisect import bisect_left, bisect_right
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from math import inf
from operator import attrgetter
from typing import Any, Generic, NamedTuple, TypeVar

import numpy as np
from scipy.spatial.transform import Rotation

from fruit_perception.camera.decoding import stamp_to_seconds
from fruit_perception.transforms import make_transform, make_transform_from_quaternion

CACHE_DURATION = 10.0  # seconds; tf2's default
MIN_TIME_JUMP = 1.0  # seconds; a smaller step back is message reordering
QUATERNION_NORM_TOLERANCE = 0.01
DEFAULT_CAPACITY = 15  # items in a TfMessageFilter
_get_stamp = attrgetter("stamp")


class TransformLookupError(LookupError):
    """A lookup failed. The message names the link or the frames."""


class TransformPendingError(TransformLookupError):
    """The stamp is after a link's newest transform, so a later message may resolve the lookup."""


class _Sample(NamedTuple):
    stamp: float
    parent: str
    quaternion: tuple[float, ...]
    translation: tuple[float, ...]

    def to_matrix(self) -> np.ndarray:
        return make_transform_from_quaternion(self.quaternion, self.translation)


@dataclass
class _Link:
    """The poses of the frame `child` in its parent, sorted by stamp."""

    child: str
    is_static: bool
    samples: list[_Sample]
    # Those received since the newest stamp last advanced. If time has jumped back, they are the new history.
    late_samples: list[_Sample] = field(default_factory=list)

    def insert_sample(self, sample: _Sample) -> None:
        if sample.stamp >= self.samples[-1].stamp:
            self.late_samples.clear()
        elif self.late_samples and sample.stamp < self.late_samples[-1].stamp - MIN_TIME_JUMP:
            self.late_samples = [sample]
        else:
            _insert_sorted(self.late_samples, sample)
        _insert_sorted(self.samples, sample)

    def get_parent(self, stamp: float | None) -> str:
        if stamp is None:
            return self.samples[-1].parent
        samples = self._select_samples(stamp)
        index = bisect_right(samples, stamp, key=_get_stamp) - 1
        return samples[max(index, 0)].parent

    def interpolate_pose(self, stamp: float) -> np.ndarray:
        if self.is_static:
            return self.samples[0].to_matrix()
        samples = self._select_samples(stamp)
        index = bisect_left(samples, stamp, key=_get_stamp)
        if index == len(samples):
            newest = samples[-1]
            raise TransformPendingError(
                f"TF from '{newest.parent}' to '{self.child}' misses the image's stamp: "
                f"it ends {stamp - newest.stamp:.2f} s earlier"
            )
        after = samples[index]
        if after.stamp == stamp:
            return after.to_matrix()
        if index == 0:
            raise TransformLookupError(
                f"TF from '{after.parent}' to '{self.child}' misses the image's stamp: "
                f"it starts {after.stamp - stamp:.2f} s later"
            )
        before = samples[index - 1]
        if before.parent != after.parent:  # tf2 would hold the older pose
            raise TransformLookupError(
                f"TF from '{before.parent}' to '{self.child}' changes its parent to '{after.parent}' at the image stamp"
            )
        return _interpolate_samples(before, after, stamp)

    def _select_samples(self, stamp: float) -> list[_Sample]:
        is_before_cache = stamp < self.samples[-1].stamp - CACHE_DURATION
        return self.late_samples if is_before_cache and self.late_samples else self.samples


def _insert_sorted(samples: list[_Sample], sample: _Sample) -> None:
    """Insert `sample`, replacing one with the same stamp, and drop those older than `CACHE_DURATION`."""
    start = bisect_left(samples, sample.stamp, key=_get_stamp)
    end = bisect_right(samples, sample.stamp, lo=start, key=_get_stamp)
    samples[start:end] = [sample]
    del samples[: bisect_left(samples, samples[-1].stamp - CACHE_DURATION, key=_get_stamp)]


def _interpolate_samples(before: _Sample, after: _Sample, stamp: float) -> np.ndarray:
    fraction = (stamp - before.stamp) / (after.stamp - before.stamp)
    start_rotation = Rotation.from_quat(before.quaternion)
    relative_rotation = start_rotation.inv() * Rotation.from_quat(after.quaternion)
    rotation = start_rotation * Rotation.from_rotvec(fraction * relative_rotation.as_rotvec())
    translation = before.translation + fraction * np.subtract(after.translation, before.translation)
    return make_transform(rotation.as_matrix(), translation)


class TransformBuffer:
    """Stores the last CACHE_DURATION seconds of transforms, and interpolates between them."""

    def __init__(self) -> None:
        self._links: dict[str, _Link] = {}
        self._rejections: dict[str, str] = {}  # by child frame: why its last transform was ignored

    def add_transforms(self, message: Any, is_static: bool) -> None:
        """Insert the transforms of a tf2_msgs/TFMessage."""
        for transform in message.transforms:
            self.add_transform(transform, is_static)

    def add_transform(self, message: Any, is_static: bool) -> None:
        """Insert a geometry_msgs/TransformStamped. An invalid one is ignored, as in tf2."""
        rotation = message.transform.rotation
        offset = message.transform.translation
        quaternion = (rotation.x, rotation.y, rotation.z, rotation.w)
        translation = (offset.x, offset.y, offset.z)
        parent = message.header.frame_id.lstrip("/")
        child = message.child_frame_id.lstrip("/")
        if not parent or not child or parent == child:
            return
        if not (np.isfinite(translation).all() and abs(np.linalg.norm(quaternion) - 1) < QUATERNION_NORM_TOLERANCE):
            self._rejections[child] = (
                f"TF from '{parent}' to '{child}' is invalid (translation {translation}, quaternion {quaternion})"
            )
            return
        self._rejections.pop(child, None)
        sample = _Sample(stamp_to_seconds(message.header.stamp), parent, quaternion, translation)
        link = self._links.get(child)
        if is_static or link is None or link.is_static:
            self._links[child] = _Link(child, is_static, [sample])
        else:
            link.insert_sample(sample)

    def handle_time_jump(self, stamp: float) -> None:
        """Drop the dynamic transforms from before time jumped back to `stamp`, as tf2_ros does."""
        for child, link in list(self._links.items()):
            samples = [sample for sample in link.late_samples if sample.stamp < stamp + MIN_TIME_JUMP]
            if samples:
                self._links[child] = _Link(child, False, samples)
            elif not link.is_static:
                del self._links[child]

    def lookup_transform(self, target: str, source: str, stamp: float) -> np.ndarray:
        """Return the 4x4 `target_from_source` at `stamp`, or raise TransformLookupError. It never blocks."""
        if target == source:
            return np.eye(4)
        target_ancestors = self.get_ancestor_frames(target, stamp)
        source_ancestors = self.get_ancestor_frames(source, stamp)
        common = next((frame for frame in source_ancestors if frame in target_ancestors), None)
        if common is None:
            causes = "; ".join(self._describe_root(frames) for frames in (source_ancestors, target_ancestors))
            raise TransformLookupError(f"no TF chain joins '{source}' to '{target}' ({causes})")
        common_from_target = self._compose_links(target_ancestors[: target_ancestors.index(common)], stamp)
        common_from_source = self._compose_links(source_ancestors[: source_ancestors.index(common)], stamp)
        return np.linalg.solve(common_from_target, common_from_source)

    def get_ancestor_frames(self, frame: str, stamp: float | None = None) -> list[str]:
        """Return the frames from `frame` up to its root, at `stamp` or else by the newest transforms."""
        frames = [frame.lstrip("/")]
        while link := self._links.get(frames[-1]):
            parent = link.get_parent(stamp)
            if parent in frames:
                break
            frames.append(parent)
        return frames

    def iterate_descendants(self, frame: str) -> Iterator[tuple[str, np.ndarray]]:
        """Yield each frame below `frame`, with the 4x4 `frame_from_descendant` of the newest transforms."""
        root = frame.lstrip("/")
        stack = [(root, np.eye(4))]
        while stack:
            parent, root_from_parent = stack.pop()
            for child, link in self._links.items():
                if link.samples[-1].parent == parent and child != root:
                    root_from_child = root_from_parent @ link.samples[-1].to_matrix()
                    stack.append((child, root_from_child))
                    yield child, root_from_child

    def _describe_root(self, ancestors: list[str]) -> str:
        root = ancestors[-1]
        if root in self._links:
            return f"TF from '{self._links[root].get_parent(None)}' to '{root}' closes a loop"
        if root in self._rejections:
            return self._rejections[root]
        if len(ancestors) > 1:
            return f"the tree of '{ancestors[0]}' ends at '{root}'"
        return f"'{root}' has no parent"

    def _compose_links(self, frames: list[str], stamp: float) -> np.ndarray:
        pose = np.eye(4)
        for frame in frames:
            pose = self._links[frame].interpolate_pose(stamp) @ pose
        return pose


Item = TypeVar("Item")
Result = TypeVar("Result")


class TfMessageFilter(Generic[Item, Result]):
    """Queues items until their transforms are available, like tf2_ros::MessageFilter.

    Each method returns the results of the newly resolved items, in order. When an item is resolved, all earlier
    unresolved items are dropped.
    """

    def __init__(
        self,
        resolve: Callable[[Item, TransformBuffer], Result],
        capacity: int = DEFAULT_CAPACITY,
        pending_capacity: int = 0,
    ) -> None:
        """`resolve` may raise TransformLookupError. `pending_capacity` applies while a link's next sample is due."""
        self._resolve = resolve
        self._capacity = capacity
        self._queue: deque[Item] = deque(maxlen=max(capacity, pending_capacity))
        self._tf_buffer = TransformBuffer()
        self._last_stamp = -inf
        self.lookup_error = ""  # why items are queued

    def add(self, item: Item, stamp: float | None = None) -> list[Result]:
        """Queue `item`. If its `stamp` jumps back, as when a bag loops, earlier items and transforms are dropped."""
        if stamp is not None:
            if stamp < self._last_stamp - MIN_TIME_JUMP:
                self._queue.clear()
                self._tf_buffer.handle_time_jump(stamp)
            self._last_stamp = stamp
        self._queue.append(item)
        return self.resolve_queued_items()

    def add_transforms(self, message: Any, is_static: bool) -> list[Result]:
        """Insert the transforms of a tf2_msgs/TFMessage, and retry the queued items."""
        self._tf_buffer.add_transforms(message, is_static)
        return self.resolve_queued_items()

    def resolve_queued_items(self) -> list[Result]:
        """Retry the queued items."""
        results = []
        finished_count = 0
        is_pending = False
        for count, item in enumerate(self._queue, 1):
            if is_pending and count < len(self._queue):
                continue  # it needs the same link; only the newest item can be from after a time jump
            try:
                results.append(self._resolve(item, self._tf_buffer))
            except TransformLookupError as error:
                self.lookup_error = str(error)
                is_pending = isinstance(error, TransformPendingError)
            else:
                self.lookup_error = ""
                finished_count = count
        overflow_count = 0 if is_pending else len(self._queue) - self._capacity
        for _ in range(max(finished_count, overflow_count)):
            self._queue.popleft()
        return results
