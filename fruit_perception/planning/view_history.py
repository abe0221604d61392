"""Recent depth images. Each is stored relative to the fruit that it shows, so sway and drift do not misalign it."""

from collections import defaultdict
from itertools import islice
from typing import NamedTuple

import numpy as np

from fruit_perception.geometry import SceneDepth
from fruit_perception.mapping import Fruit, Scene
from fruit_perception.planning.collision import RAW_DEPTH_SLOT, DepthImageStack, compute_block_minima
from fruit_perception.planning.depth_preprocessing import compute_free_depth
from fruit_perception.settings import PlannerSettings

NEWEST_SLOT = RAW_DEPTH_SLOT + 1  # the later slots are a ring buffer of keyframes
SLOT_COUNT = 256
MIN_KEYFRAME_TRANSLATION = 0.03  # meters
MIN_KEYFRAME_ROTATION = 0.08  # radians
DIRECTION_BIN_SIZE = 0.15  # radians; a fruit keeps one view for each bin
MAX_VIEW_COUNT = 24  # for each fruit

DirectionBin = tuple[int, ...]


class View(NamedTuple):
    slot: int
    center: list[float]  # of the fruit, in the camera frame


class ViewHistory:
    """Stores the depth images for collision checks, and indexes them by fruit."""

    _keyframe_slot: int

    def __init__(self, settings: PlannerSettings) -> None:
        self._settings = settings
        self._allocate_images((0, 0))

    def add_scene(self, scene: Scene) -> None:
        """Store the scene's depth as the newest image, and also as a keyframe if the camera has moved."""
        depth = scene.depth
        if depth is None:
            return
        if depth.depth.shape != self.images.free_depth.shape[1:] or scene.stamp < self._stamps[NEWEST_SLOT]:
            self._allocate_images(depth.depth.shape)
        free_depth = compute_free_depth(depth.depth, depth.camera.fx, self._settings.stereo_baseline)
        self._store_image(RAW_DEPTH_SLOT, np.nan_to_num(depth.depth), depth, scene.stamp)
        self._store_image(NEWEST_SLOT, free_depth, depth, scene.stamp)
        self._newest_depth = depth
        if scene.frame_is_fixed and self._has_camera_moved(depth.pose):
            self._keyframe_slot = max(NEWEST_SLOT + 1, (self._keyframe_slot + 1) % SLOT_COUNT)
            self._keyframe_pose = depth.pose
            self._remove_slot_views(self._keyframe_slot)
            self._store_image(self._keyframe_slot, free_depth, depth, scene.stamp)
            self._index_views(self._keyframe_slot, [fruit for fruit in scene.localized_fruits if fruit.in_view], depth)

    def get_views(self, fruit: Fruit) -> tuple[np.ndarray, np.ndarray]:
        """Return the (V,) slots of the fruit's views, newest first, and its (V, 3) centers in their camera frames."""
        assert fruit.center is not None
        min_stamp = self._stamps[NEWEST_SLOT] - self._settings.view_memory
        keyframe_views = islice(reversed(self._views_by_fruit.get(fruit.id, {}).values()), MAX_VIEW_COUNT)
        views = [View(NEWEST_SLOT, self._newest_depth.transform_to_camera(fruit.center).tolist())]
        views += [view for view in keyframe_views if self._stamps[view.slot] > min_stamp]
        return np.array([view.slot for view in views], np.int64), np.array([view.center for view in views])

    def remove_fruit_views(self, fruit_id: int) -> None:
        """Discard the keyframe views of a fruit, as when an arm has disturbed its surroundings."""
        self._views_by_fruit.pop(fruit_id, None)

    def _allocate_images(self, shape: tuple[int, ...]) -> None:
        free_depth = np.zeros((SLOT_COUNT, *shape), np.float32)
        block_minima = np.zeros((SLOT_COUNT, *compute_block_minima(free_depth[0]).shape), np.float32)
        self.images = DepthImageStack(free_depth, block_minima, np.zeros((SLOT_COUNT, 4)), np.zeros((SLOT_COUNT, 3, 3)))
        self._stamps = [-np.inf] * SLOT_COUNT
        self._keyframe_slot = NEWEST_SLOT
        self._keyframe_pose = np.zeros((4, 4))
        self._views_by_fruit: dict[int, dict[DirectionBin, View]] = defaultdict(dict)
        self._keys_by_slot: dict[int, list[tuple[int, DirectionBin]]] = {}

    def _has_camera_moved(self, pose: np.ndarray) -> bool:
        _, _, optical_axis_change, translation = np.linalg.norm(pose - self._keyframe_pose, axis=0)
        return bool(translation > MIN_KEYFRAME_TRANSLATION or optical_axis_change > MIN_KEYFRAME_ROTATION)

    def _store_image(self, slot: int, free_depth: np.ndarray, depth: SceneDepth, stamp: float) -> None:
        self.images.free_depth[slot] = free_depth
        self.images.block_minima[slot] = compute_block_minima(free_depth)
        self.images.intrinsics[slot] = depth.camera.intrinsics
        self.images.camera_from_world[slot] = depth.pose[:3, :3].T
        self._stamps[slot] = stamp

    def _remove_slot_views(self, slot: int) -> None:
        for fruit_id, direction_bin in self._keys_by_slot.pop(slot, []):
            views = self._views_by_fruit[fruit_id]
            if direction_bin in views and views[direction_bin].slot == slot:
                del views[direction_bin]
            if not views:
                del self._views_by_fruit[fruit_id]

    def _index_views(self, slot: int, fruits: list[Fruit], depth: SceneDepth) -> None:
        centers = np.reshape([fruit.center for fruit in fruits], (-1, 3))
        view_rays = centers - depth.viewpoint
        directions = view_rays / np.linalg.norm(view_rays, axis=1, keepdims=True)
        direction_bins = map(tuple, np.rint(directions / DIRECTION_BIN_SIZE).astype(int).tolist())
        keys = [(fruit.id, direction_bin) for fruit, direction_bin in zip(fruits, direction_bins, strict=True)]
        self._keys_by_slot[slot] = keys
        for (fruit_id, direction_bin), center in zip(keys, depth.transform_to_camera(centers).tolist(), strict=True):
            views = self._views_by_fruit[fruit_id]
            views.pop(direction_bin, None)  # so that the new view is last in the dict's order
            views[direction_bin] = View(slot, center)
