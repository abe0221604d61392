"""The top-level algorithm: detect, localize, map and plan."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import compress
from typing import Any

import numpy as np

from fruit_perception.camera import Frame
from fruit_perception.crop import Crop
from fruit_perception.detection import Detections, Detector
from fruit_perception.frame_status import FrameStatus
from fruit_perception.frame_validation import TfJumpDetector, validate_frame
from fruit_perception.geometry import (
    SceneDepth,
    Sphere,
    Workspace,
    locate,
    locate_boxes,
    transform_spheres,
    validate_shapes,
)
from fruit_perception.illumination import IlluminationMonitor
from fruit_perception.mapping import (
    FrameContext,
    Fruit,
    FruitMap,
    MaturityMapper,
    MaturityStatistics,
    Observation,
    Scene,
)
from fruit_perception.planning import Candidate, Plan, Planner
from fruit_perception.settings import Settings

WORLD_UP = np.array([0.0, 0.0, 1.0])
IMAGE_UP = np.array([0.0, -1.0, 0.0])
UNKNOWN_CENTER = np.full(3, np.nan)

# Called with the name of each stage when it ends. The caller does the timing, because the core reads no clock.
StageCallback = Callable[[str], object]


def ignore_stage(stage: str) -> None:
    """Do nothing. This is the default StageCallback."""


class Perception:
    """Converts frames to scenes. `perception_node` runs this class, and `planner_node` runs a `Planner`."""

    def __init__(self, settings: Settings, first_id: int = 1) -> None:
        self.settings = settings
        self.crop = Crop.load(settings.crop)
        self.detector = Detector.load(settings.model or self.crop.model, settings.device, settings.detection)
        self.workspace = Workspace.load(settings.workspace)
        self.map = FruitMap(self.crop.maturity_levels, settings.map, first_id)
        self._maturity_mapper = MaturityMapper(self.crop, self.detector.classes)
        self._jump_detector = TfJumpDetector(settings.map.short_memory)
        self._illumination = IlluminationMonitor()
        self._has_world_pose = False
        self._was_single_frame = False
        self._stamp = 0.0

    def process(self, frame: Frame, on_stage_end: StageCallback = ignore_stage) -> Scene:
        """Detect and localize the fruit in `frame`, update the map, and return the fruit around the camera."""
        self._start_frame(frame)
        pose = _get_camera_pose(frame)

        detections = self.detector(frame.rgb)
        on_stage_end("detect")

        depth = _downsample_depth(frame, pose)
        spheres = self._fit_spheres(frame, detections)
        spheres, depth, geometry_status = self._validate_geometry(frame, spheres, depth)
        color_status = self._check_color(frame, detections)
        observations = self._create_observations(frame, detections, spheres, pose)
        depth, observations = self._apply_workspace_filter(frame, depth, observations)
        on_stage_end("locate")

        context = self._create_context(pose, depth, color_status)
        fruits = self.map.update(observations, context)
        on_stage_end("map")

        status = color_status if geometry_status is FrameStatus.OK else geometry_status
        status_message = frame.metadata_error or status.description
        return Scene(self._stamp, fruits, depth, self._is_frame_fixed, status, status_message)

    @property
    def _is_frame_fixed(self) -> bool:
        return self._has_world_pose or self.settings.static_camera

    def _start_frame(self, frame: Frame) -> None:
        """Reset the map if its positions are from another scene or coordinate frame."""
        has_world_pose = frame.world_from_camera is not None
        is_single_frame = frame.stamp is None
        stamp = frame.stamp or 0.0
        is_new_scene = is_single_frame or self._was_single_frame or stamp < self._stamp
        if is_new_scene or has_world_pose != self._has_world_pose or self._jump_detector.has_timed_out(stamp):
            self.map.reset(is_single_frame)
            self._jump_detector.reset()
            self._illumination.reset()
        self._has_world_pose = has_world_pose
        self._was_single_frame = is_single_frame
        self._stamp = stamp

    def _fit_spheres(self, frame: Frame, detections: Detections) -> list[Sphere | None]:
        """Return a sphere in the camera frame for each detection, or None where the fit fails."""
        if frame.depth is None or frame.camera is None:
            return [None] * len(detections)
        noise = self.settings.locate.scale_noise(max(1.0, detections.downscale_factor))
        if detections.masks is None or self.crop.elongated:
            return locate_boxes(frame.depth, frame.camera, detections.xyxy, noise, self.crop.elongated)
        return locate(frame.depth, frame.camera, detections.masks, noise)

    def _validate_geometry(
        self, frame: Frame, spheres: list[Sphere | None], depth: SceneDepth | None
    ) -> tuple[list[Sphere | None], SceneDepth | None, FrameStatus]:
        """Return the spheres within `diameter_range`, the depth and the status. An invalid frame keeps neither."""
        min_diameter, max_diameter = self.crop.diameter_range
        valid_spheres = [
            sphere if sphere and min_diameter <= sphere.diameter <= max_diameter else None for sphere in spheres
        ]
        centers = np.reshape([sphere.center for sphere in valid_spheres if sphere], (-1, 3))
        rejected_count = valid_spheres.count(None) - spheres.count(None)
        status = validate_frame(frame, depth, len(centers), rejected_count)
        if depth is not None and status is FrameStatus.OK:
            status = self._jump_detector.check_frame(centers, depth.pose, self._stamp)
        if status.has_valid_geometry:
            return valid_spheres, depth, status
        blank_depth = None if depth is None else depth.make_blank()
        return [None] * len(spheres), blank_depth, status

    def _check_color(self, frame: Frame, detections: Detections) -> FrameStatus:
        """Return OK if the image's colors show maturity, or else the cause."""
        self._illumination.update(frame.rgb, detections.xyxy, self._stamp)
        if frame.is_grayscale:
            return FrameStatus.GRAYSCALE
        return FrameStatus.COLOR_CAST if self._illumination.has_color_cast else FrameStatus.OK

    def _create_observations(
        self, frame: Frame, detections: Detections, spheres: list[Sphere | None], pose: np.ndarray
    ) -> list[Observation]:
        """Combine each detection with its maturity, its shape check and its sphere in the world frame."""
        has_valid_shape = None
        if frame.depth is not None and frame.camera is not None:
            has_valid_shape = validate_shapes(frame.depth, frame.camera, spheres, self.crop.elongated)
        world_spheres = transform_spheres(spheres, pose)
        return self._maturity_mapper.create_observations(detections, world_spheres, has_valid_shape)

    def _apply_workspace_filter(
        self, frame: Frame, depth: SceneDepth | None, observations: list[Observation]
    ) -> tuple[SceneDepth | None, list[Observation]]:
        """Remove the robot from the depth, and the observations that are on the robot or outside the region."""
        if depth is None or frame.camera is None or self.workspace.is_empty:
            return depth, observations
        view = self.workspace.project_to_view(depth, frame.camera_from)
        boxes = np.reshape([observation.box for observation in observations], (-1, 4))
        centers = [observation.sphere.center if observation.sphere else UNKNOWN_CENTER for observation in observations]
        cell_boxes = depth.convert_boxes_to_cells(boxes, frame.camera)
        camera_centers = depth.transform_to_camera(np.reshape(centers, (-1, 3)))
        is_excluded = view.find_excluded_detections(cell_boxes, camera_centers)
        return depth.remove_cells(view.robot_cells), list(compress(observations, ~is_excluded))

    def _create_context(self, pose: np.ndarray, depth: SceneDepth | None, color_status: FrameStatus) -> FrameContext:
        up = WORLD_UP if self._has_world_pose else IMAGE_UP
        has_valid_color = color_status is FrameStatus.OK
        has_stable_exposure = self._illumination.has_stable_exposure
        return FrameContext(self._stamp, pose, up, self._is_frame_fixed, depth, has_valid_color, has_stable_exposure)


def _get_camera_pose(frame: Frame) -> np.ndarray:
    """Return the 4x4 world_from_camera. Without one, the camera frame is the world frame."""
    if frame.world_from_camera is None:
        return np.eye(4)
    return np.asarray(frame.world_from_camera, float)


def _downsample_depth(frame: Frame, pose: np.ndarray) -> SceneDepth | None:
    if frame.depth is None or frame.camera is None:
        return None
    return SceneDepth.from_depth_image(frame.depth, frame.camera, pose)


@dataclass(frozen=True)
class Result:
    """The output of `Pipeline.process` for one frame."""

    scene: Scene
    plan: Plan  # up to one planning period older than the scene

    @property
    def fruits(self) -> list[Fruit]:
        return self.scene.fruits

    @property
    def candidates(self) -> list[Candidate]:
        return self.plan.candidates


class Pipeline:
    """Perception and planning in one object, without ROS."""

    def __init__(self, perception: Perception) -> None:
        self.perception = perception
        self.planner = Planner(perception.crop, perception.settings)

    @classmethod
    def load(cls, **settings: Any) -> "Pipeline":
        """Create a pipeline with these settings, as in `load(crop="tomato", device="cpu", planner={"reach": 0.6})`."""
        return cls(Perception(Settings().apply_overrides(settings)))

    def process(
        self, frame: Frame, arm_position: np.ndarray | None = None, on_stage_end: StageCallback = ignore_stage
    ) -> Result:
        """Run perception and planning on `frame`.

        Args:
            frame: The camera frame.
            arm_position: (3,) position of the arm in the world frame, in meters. The default is the origin of
                `frame.camera_from[arm_frame]`, or else the camera's position.
            on_stage_end: Called with the name of each stage when it ends.
        """
        scene = self.perception.process(frame, on_stage_end)
        camera_from_arm = frame.camera_from.get(self.perception.settings.arm_frame)
        if arm_position is None and camera_from_arm is not None and scene.depth:
            world_from_arm = scene.depth.pose @ camera_from_arm
            arm_position = world_from_arm[:3, 3]
        plan = self.planner.update(scene, arm_position)
        on_stage_end("plan")
        return Result(scene, plan)

    def census(self) -> list[MaturityStatistics]:
        """Return the count and diameter statistics of the confirmed fruit in the whole map, by maturity group."""
        return self.perception.map.get_statistics()
