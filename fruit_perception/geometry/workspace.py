"""The robot's self-filter, and the region that it harvests in."""

from collections.abc import Mapping
from typing import Any, Literal

import numpy as np
from pydantic import NonNegativeFloat, field_validator

from fruit_perception.errors import InputError
from fruit_perception.geometry.scene_depth import SceneDepth
from fruit_perception.geometry.shapes import CollisionPrimitive, Shape
from fruit_perception.utils.builtin_resources import BUILTIN_WORKSPACES
from fruit_perception.utils.config_files import StrictModel, find_config_file, read_config_file, validate_config

# Frame names that need no TF lookup.
CAMERA_FRAME = ""
WORLD_FRAME = "world_frame"


class WorkspaceFile(StrictModel):
    format_version: Literal[1] = 1
    padding: NonNegativeFloat = 0.005
    robot: tuple[Shape, ...] = ()
    region: tuple[Shape, ...] = ()

    @field_validator("robot", "region", mode="before")
    @classmethod
    def _convert_none_to_empty(cls, shapes: Any) -> Any:
        """YAML gives None for a list whose entries are all commented out."""
        return () if shapes is None else shapes


class Workspace:
    """The collision primitives of a workspace file."""

    def __init__(self, config: WorkspaceFile) -> None:
        self.robot = [CollisionPrimitive(shape, config.padding) for shape in config.robot]
        self.region = [CollisionPrimitive(shape) for shape in config.region]
        primitives = self.robot + self.region
        self.is_empty = not primitives
        self.tf_frames = sorted({primitive.frame for primitive in primitives} - {CAMERA_FRAME, WORLD_FRAME})

    @classmethod
    def load(cls, name_or_path: str) -> "Workspace":
        """Load a built-in workspace or a YAML file. An empty string gives an empty workspace."""
        if not name_or_path:
            return cls(WorkspaceFile())
        path = find_config_file(name_or_path, BUILTIN_WORKSPACES, "workspace", "file")
        config = validate_config(WorkspaceFile, read_config_file(path), path)
        if not config.robot and not config.region:
            raise InputError(f"{path} has no shapes under 'robot' or 'region'")
        return cls(config)

    def project_to_view(self, scene_depth: SceneDepth, camera_from: Mapping[str, np.ndarray]) -> "WorkspaceView":
        """Position the workspace in one camera frame. `camera_from` has a (4, 4) transform for each of `tf_frames`."""
        for frame_id in self.tf_frames:
            if frame_id not in camera_from:
                raise InputError(f"the workspace has a shape on '{frame_id}', but Frame.camera_from has no TF for it")
        transforms = {**camera_from, CAMERA_FRAME: np.eye(4), WORLD_FRAME: scene_depth.camera_from_world}
        return WorkspaceView(self, scene_depth, transforms)


class WorkspaceView:
    """A workspace with the transforms of one frame. `robot_cells` masks the robot in that frame's `SceneDepth`."""

    def __init__(self, workspace: Workspace, scene_depth: SceneDepth, camera_from: Mapping[str, np.ndarray]) -> None:
        self._workspace = workspace
        self._camera_from = camera_from
        depth = scene_depth.depth
        self.robot_cells = np.zeros(depth.shape, bool)
        for primitive in workspace.robot:
            self.robot_cells |= primitive.render_mask(camera_from[primitive.frame], scene_depth.camera.rays, depth)

    def find_excluded_detections(self, boxes: np.ndarray, centers: np.ndarray) -> np.ndarray:
        """Return (N,) booleans: whether each detection is on the robot, in its gripper or outside the region.

        `boxes` is (N, 4) xyxy in `SceneDepth` cells. `centers` is (N, 3) in the camera frame, and NaN where unknown.
        """
        is_excluded = self._is_inside_any(self._workspace.robot, centers)
        if self._workspace.robot:
            is_excluded |= np.array([self._is_box_on_robot(*box) for box in boxes.tolist()], bool)
        if self._workspace.region:
            is_excluded |= np.isfinite(centers[:, 0]) & ~self._is_inside_any(self._workspace.region, centers)
        return is_excluded

    def _is_box_on_robot(self, x1: float, y1: float, x2: float, y2: float) -> bool:
        """Return whether the robot covers most of the box's central half."""
        rows = slice(max(0, int((3 * y1 + y2) / 4)), max(0, int((y1 + 3 * y2) / 4) + 1))
        columns = slice(max(0, int((3 * x1 + x2) / 4)), max(0, int((x1 + 3 * x2) / 4) + 1))
        central_cells = self.robot_cells[rows, columns]
        return bool(2 * np.count_nonzero(central_cells) > central_cells.size)

    def _is_inside_any(self, primitives: list[CollisionPrimitive], points: np.ndarray) -> np.ndarray:
        is_inside = np.zeros(len(points), bool)
        for primitive in primitives:
            is_inside |= primitive.contains(self._camera_from[primitive.frame], points)
        return is_inside
