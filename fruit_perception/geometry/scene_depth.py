"""A downsampled depth image with its pose, from which a planner tells free, occupied and occluded space apart."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from math import ceil

import cv2
import numpy as np
from numba import njit
from scipy.spatial import KDTree

from fruit_perception.camera import Camera
from fruit_perception.transforms import invert_transform, transform_points

MAX_COLUMN_COUNT = 160


@dataclass(frozen=True, eq=False)
class SceneDepth:
    depth: np.ndarray  # float32 meters: the minimum valid depth in each cell, or NaN
    camera: Camera  # without distortion
    pose: np.ndarray  # (4, 4), of the camera in the frame of the fruit positions

    @classmethod
    def from_depth_image(cls, depth: np.ndarray, camera: Camera, pose: np.ndarray) -> "SceneDepth":
        """Undistort `depth`, in meters, and downsample it to at most MAX_COLUMN_COUNT columns."""
        depth = np.ascontiguousarray(depth, np.float32)
        if camera.distortion:
            depth = cv2.remap(depth, *_get_undistortion_maps(camera), cv2.INTER_NEAREST)
        cell_size = ceil(camera.width / MAX_COLUMN_COUNT)
        downsampled = _min_pool_depth(depth, cell_size)
        cx = (camera.cx + 0.5) / cell_size - 0.5
        cy = (camera.cy + 0.5) / cell_size - 0.5
        height, width = downsampled.shape
        return cls(downsampled, Camera(width, height, camera.fx / cell_size, camera.fy / cell_size, cx, cy), pose)

    @property
    def viewpoint(self) -> np.ndarray:
        """The camera's (3,) position in the world frame."""
        return self.pose[:3, 3]

    @cached_property
    def camera_from_world(self) -> np.ndarray:
        return invert_transform(self.pose)

    def transform_to_camera(self, points: np.ndarray) -> np.ndarray:
        """Transform (..., 3) points from the world frame to the camera's optical frame."""
        return transform_points(self.camera_from_world, points)

    def convert_boxes_to_cells(self, xyxy: np.ndarray, camera: Camera) -> np.ndarray:
        """Convert (N, 4) boxes from the pixels of `camera` to the cells of this image."""
        corners = np.clip(xyxy.reshape(-1, 2).astype(int), 0, (camera.width - 1, camera.height - 1))
        corner_rays = camera.rays[corners[:, 1], corners[:, 0]]
        fx, fy, cx, cy = self.camera.intrinsics
        return (corner_rays * (fx, fy) + (cx + 0.5, cy + 0.5)).reshape(-1, 4)

    @cached_property
    def is_blank(self) -> bool:
        """Whether no cell has a valid depth."""
        return not (self.depth > 0).any()

    def make_blank(self) -> "SceneDepth":
        """Return a copy without depth, so that an invalid frame shows no space as free or as occupied."""
        return replace(self, depth=np.full_like(self.depth, np.nan))

    def remove_cells(self, cell_mask: np.ndarray) -> "SceneDepth":
        """Return a copy whose depth is NaN where `cell_mask` is True."""
        return replace(self, depth=np.where(cell_mask, np.float32(np.nan), self.depth))

    def back_project(self, cell_mask: np.ndarray) -> np.ndarray:
        """Return the (N, 3) points of the selected cells, in the camera frame."""
        z = self.depth[cell_mask][:, None]
        return np.hstack([self.camera.rays[cell_mask] * z, z])

    def get_points_outside_spheres(self, centers: np.ndarray, radii: np.ndarray) -> np.ndarray:
        """Return the float32 (M, 3) points, in the camera frame, that are more than a cell outside every sphere.

        `centers` is (N, 3) in the world frame, and `radii` is (N,), in meters.
        """
        points = self.back_project(np.isfinite(self.depth))
        camera_centers = self.transform_to_camera(centers)
        padded_radii = radii + np.abs(camera_centers[:, 2]) / self.camera.fx
        is_outside = np.ones(len(points), bool)
        for indices in KDTree(points, balanced_tree=False).query_ball_point(camera_centers, padded_radii):
            is_outside[indices] = False
        return points[is_outside]


@lru_cache(maxsize=2)
def _get_undistortion_maps(camera: Camera) -> tuple[np.ndarray, np.ndarray]:
    distortion = np.array(camera.distortion)
    size = (camera.width, camera.height)
    return cv2.initUndistortRectifyMap(camera.matrix, distortion, None, camera.matrix, size, cv2.CV_32FC1)


@njit(cache=True, nogil=True)
def _min_pool_depth(depth: np.ndarray, cell_size: int) -> np.ndarray:
    """Return each cell's minimum valid depth, or NaN. A mean would lose thin stems."""
    height, width = depth.shape
    pooled = np.empty((ceil(height / cell_size), ceil(width / cell_size)), np.float32)
    column_minima = np.empty(width, np.float32)
    for cell_row in range(len(pooled)):
        column_minima[:] = np.inf
        for row in range(cell_row * cell_size, min(height, (cell_row + 1) * cell_size)):
            for column in range(width):
                z = depth[row, column]
                column_minima[column] = z if (z > 0) & (z < column_minima[column]) else column_minima[column]
        for cell_column in range(pooled.shape[1]):
            z = np.float32(np.inf)
            for column in range(cell_column * cell_size, min(width, (cell_column + 1) * cell_size)):
                z = min(z, column_minima[column])
            pooled[cell_row, cell_column] = z if z < np.inf else np.nan
    return pooled
