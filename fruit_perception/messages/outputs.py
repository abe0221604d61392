"""The message of each output topic, for both the nodes and `--record`."""

from collections.abc import Callable
from typing import Any

from fruit_perception.camera import Frame
from fruit_perception.mapping import Scene
from fruit_perception.messages.common import make_cloud_message, make_image_message
from fruit_perception.messages.markers import make_detections_message, make_markers_message
from fruit_perception.messages.plans import make_grasps_message, plan_to_message
from fruit_perception.messages.scenes import (
    frame_status_to_message,
    scene_depth_to_message,
    scene_to_message,
    statistics_to_message,
)
from fruit_perception.messages.types import std
from fruit_perception.pipeline import Perception
from fruit_perception.planning import Plan
from fruit_perception.visualization import draw_fruits

SCENE_TOPICS = {
    "frame_status": "fruit_perception/msg/FrameStatus",
    "fruits": "fruit_perception/msg/FruitArray",
    "scene_depth": "fruit_perception/msg/SceneDepth",
    "obstacles": "sensor_msgs/msg/PointCloud2",
    "census": "fruit_perception/msg/FruitCensus",
    "markers": "visualization_msgs/msg/MarkerArray",
    "detections": "vision_msgs/msg/Detection2DArray",
    "annotated": "sensor_msgs/msg/Image",
}
PLAN_TOPICS = {
    "pick_candidates": "fruit_perception/msg/PickCandidateArray",
    "pick_poses": "geometry_msgs/msg/PoseArray",
}


def make_scene_message_factories(
    scene: Scene, frame: Frame, perception: Perception, image_header: Any
) -> dict[str, Callable[[], Any]]:
    """Return a message factory for each available topic of SCENE_TOPICS, so that unused messages cost nothing."""
    header = std.Header(stamp=image_header.stamp, frame_id=perception.settings.world_frame or image_header.frame_id)
    fruit_array = scene_to_message(scene, perception.crop, header)
    levels = perception.crop.maturity_levels
    factories: dict[str, Callable[[], Any]] = {
        "frame_status": lambda: frame_status_to_message(scene, header),
        "fruits": lambda: fruit_array,
    }
    if scene.depth:
        factories["scene_depth"] = lambda: scene_depth_to_message(scene, header)
        if not scene.depth.is_blank:  # an empty cloud would mean that there are no obstacles
            factories["obstacles"] = lambda: make_cloud_message(scene.get_obstacle_points(), image_header)
    return factories | {
        "census": lambda: statistics_to_message(perception.map.get_statistics(), header),
        "markers": lambda: make_markers_message(fruit_array),
        "detections": lambda: make_detections_message(fruit_array, image_header),
        "annotated": lambda: make_image_message(draw_fruits(frame.rgb, scene.fruits, levels), "rgb8", image_header),
    }


def make_plan_messages(plan: Plan, header: Any) -> dict[str, Any]:
    """Return the message of each topic of PLAN_TOPICS."""
    candidate_array = plan_to_message(plan, header)
    return {"pick_candidates": candidate_array, "pick_poses": make_grasps_message(candidate_array)}
