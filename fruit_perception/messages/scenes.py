"""Conversion of scenes, for the topics `frame_status`, `fruits`, `census` and `scene_depth`."""

from array import array
from math import isnan, nan
from typing import Any

import numpy as np

from fruit_perception.camera.camera_info import decode_camera_info
from fruit_perception.camera.decoding import stamp_to_seconds
from fruit_perception.crop import Crop
from fruit_perception.frame_status import FrameStatus
from fruit_perception.geometry import SceneDepth
from fruit_perception.mapping import Fruit, FruitState, MaturityStatistics, Scene
from fruit_perception.messages.common import (
    camera_to_message,
    make_time_message,
    make_vector_message,
    matrix_to_pose,
    pose_to_matrix,
)
from fruit_perception.messages.types import geometry, msg, std
from fruit_perception.transforms import make_rotation_from_z_axis, matrix_to_quaternion

UNKNOWN_POSE = geometry.PoseWithCovariance(
    pose=geometry.Pose(
        position=make_vector_message(geometry.Point, [nan] * 3),
        orientation=make_vector_message(geometry.Quaternion, [nan] * 4),
    ),
    covariance=np.full(36, nan),
)
OPTIONAL_FIELDS = ("diameter", "length", "visible_fraction", "disease_probability")  # None is sent as NaN


def scene_to_message(scene: Scene, crop: Crop, header: std.Header) -> msg.FruitArray:
    """Convert the scene's fruit to a FruitArray."""
    poses = dict(zip(scene.localized_fruits, _make_pose_messages(scene.localized_fruits), strict=True))
    fruits = [_fruit_to_message(fruit, poses.get(fruit, UNKNOWN_POSE), header) for fruit in scene.fruits]
    return msg.FruitArray(header=header, crop=crop.name, maturity_levels=crop.maturity_levels, fruits=fruits)


def _fruit_to_message(fruit: Fruit, pose: geometry.PoseWithCovariance, header: std.Header) -> msg.Fruit:
    optional_values = {}
    for name in OPTIONAL_FIELDS:
        value = getattr(fruit, name)
        optional_values[name] = nan if value is None else float(value)
    return msg.Fruit(
        id=fruit.id,
        state=int(fruit.state),
        pose=pose,
        maturity=fruit.maturity or "",
        maturity_probabilities=array("f", fruit.maturity_probabilities),
        diseased=fruit.diseased,
        confidence=fruit.confidence,
        last_seen=header.stamp if fruit.in_view else make_time_message(fruit.last_seen),
        in_view=fruit.in_view,
        box=np.full(4, nan if fruit.box is None else fruit.box, np.float32),
        **optional_values,
    )


def _make_pose_messages(fruits: list[Fruit]) -> list[geometry.PoseWithCovariance]:
    """Return the pose of each localized fruit, with z toward the stem. All are computed in one batch for speed."""
    if not fruits:
        return []
    centers = np.array([fruit.center for fruit in fruits]).tolist()
    stem_directions = np.array([fruit.stem_direction for fruit in fruits])
    quaternions = matrix_to_quaternion(make_rotation_from_z_axis(stem_directions, (0, 1, 0))).tolist()
    stem_variances = np.array([fruit.stem_uncertainty for fruit in fruits]) ** 2
    covariances = np.zeros((len(fruits), 6, 6))
    covariances[:, :3, :3] = [fruit.covariance for fruit in fruits]
    covariances[:, 3:, 3:] = stem_variances[:, None, None] * np.eye(3)
    poses = []
    for (x, y, z), (qx, qy, qz, qw), covariance in zip(centers, quaternions, covariances.reshape(-1, 36), strict=True):
        position = geometry.Point(x=x, y=y, z=z)
        orientation = geometry.Quaternion(x=qx, y=qy, z=qz, w=qw)
        pose = geometry.Pose(position=position, orientation=orientation)
        poses.append(geometry.PoseWithCovariance(pose=pose, covariance=covariance))
    return poses


def frame_status_to_message(scene: Scene, header: std.Header) -> msg.FrameStatus:
    """Convert the scene's status to a FrameStatus message."""
    return msg.FrameStatus(header=header, status=int(scene.status), message=scene.status_message)


def statistics_to_message(statistics: list[MaturityStatistics], header: std.Header) -> msg.FruitCensus:
    """Convert the statistics of each maturity group to a FruitCensus. None becomes NaN."""
    groups, counts, means, deviations = zip(*statistics, strict=True)
    return msg.FruitCensus(
        header=header,
        groups=groups,
        counts=counts,
        mean_diameters=np.array(means, float).tolist(),
        diameter_deviations=np.array(deviations, float).tolist(),
    )


def scene_depth_to_message(scene: Scene, header: std.Header) -> msg.SceneDepth:
    """Convert the scene's depth, which must not be None, to a SceneDepth message."""
    assert scene.depth is not None
    return msg.SceneDepth(
        header=header,
        frame_is_fixed=scene.frame_is_fixed,
        camera_pose=matrix_to_pose(scene.depth.pose),
        camera=camera_to_message(scene.depth.camera, std.Header(stamp=header.stamp)),
        depth=array("f", scene.depth.depth.tobytes()),
    )


def message_to_scene(
    fruit_array: msg.FruitArray, scene_depth: msg.SceneDepth, frame_status: msg.FrameStatus | None = None
) -> Scene:
    """Rebuild a scene from the messages of one frame. Without `frame_status`, its status is OK."""
    camera = decode_camera_info(scene_depth.camera)
    depth = np.frombuffer(scene_depth.depth, np.float32).reshape(camera.height, camera.width)
    return Scene(
        stamp_to_seconds(fruit_array.header.stamp),
        [message_to_fruit(fruit) for fruit in fruit_array.fruits],
        SceneDepth(depth, camera, pose_to_matrix(scene_depth.camera_pose)),
        scene_depth.frame_is_fixed,
        FrameStatus(frame_status.status) if frame_status else FrameStatus.OK,
        frame_status.message if frame_status else "",
    )


def message_to_fruit(fruit: msg.Fruit) -> Fruit:
    """Convert a Fruit message to a Fruit. NaN fields become None."""
    known_values: dict[str, Any] = {}
    for name in OPTIONAL_FIELDS:
        value = getattr(fruit, name)
        if not isnan(value):
            known_values[name] = value
    if fruit.state != FruitState.NO_DEPTH:
        position = fruit.pose.pose.position
        covariance = fruit.pose.covariance.reshape(6, 6)
        known_values["center"] = np.array([position.x, position.y, position.z])
        known_values["covariance"] = covariance[:3, :3]
        known_values["stem_direction"] = _compute_z_axis(fruit.pose.pose.orientation)
        known_values["stem_uncertainty"] = covariance[3, 3] ** 0.5
    return Fruit(
        id=fruit.id,
        state=FruitState(fruit.state),
        maturity=fruit.maturity or None,
        maturity_probabilities=np.array(fruit.maturity_probabilities),
        confidence=fruit.confidence,
        last_seen=stamp_to_seconds(fruit.last_seen),
        diseased=fruit.diseased,
        box=fruit.box if fruit.in_view else None,
        **known_values,
    )


def _compute_z_axis(quaternion: geometry.Quaternion) -> np.ndarray:
    """Return the third column of the quaternion's rotation matrix."""
    x = 2 * (quaternion.x * quaternion.z + quaternion.w * quaternion.y)
    y = 2 * (quaternion.y * quaternion.z - quaternion.w * quaternion.x)
    z = 1 - 2 * (quaternion.x * quaternion.x + quaternion.y * quaternion.y)
    return np.array([x, y, z])
