from dataclasses import replace

import numpy as np
import pytest
from helpers import CAMERA, make_fruit, make_scene, render_sphere

from fruit_perception.camera import Camera
from fruit_perception.errors import InputError
from fruit_perception.geometry import SceneDepth, Workspace
from fruit_perception.geometry.shapes import CollisionPrimitive, Shape
from fruit_perception.pipeline import Pipeline
from fruit_perception.transforms import make_transform, make_transform_from_rpy, transform_points

WALL = np.ones((480, 848), np.float32)


@pytest.mark.parametrize("size", [{"box": (0.05, 0.1, 0.02)}, {"sphere": 0.04}, {"cylinder": (0.02, 0.12)}])
def test_primitive_mask_matches_ray_marching(size):
    primitive = CollisionPrimitive(Shape(xyz=(0.02, 0, 0), rpy=(0.4, 0.9, 0.2), **size))
    pose = make_transform_from_rpy((0.3, 0, 1), (0, 0.02, 0.3))
    scene_depth = SceneDepth.from_depth_image(WALL, CAMERA, np.eye(4))
    rays = np.dstack([scene_depth.camera.rays, np.ones(scene_depth.depth.shape)]).reshape(-1, 3)
    expected_mask = np.any([primitive.contains(pose, z * rays) for z in np.arange(0.2, 0.4, 0.001)], axis=0)
    mask = primitive.render_mask(pose, scene_depth.camera.rays, scene_depth.depth)
    assert expected_mask.sum() > 200
    assert (mask.ravel() != expected_mask).sum() < 0.02 * expected_mask.sum()
    assert (primitive.render_mask(pose, scene_depth.camera.rays, np.nan * scene_depth.depth) == mask).all()
    assert not primitive.render_mask(pose, scene_depth.camera.rays, 0.2 * scene_depth.depth).any()  # occluded


def test_primitive_around_camera_masks_only_interior_points():
    scene_depth = SceneDepth.from_depth_image(render_sphere((0, 0, 0.08))[0], CAMERA, np.eye(4))
    mask = CollisionPrimitive(Shape(sphere=0.1)).render_mask(np.eye(4), scene_depth.camera.rays, scene_depth.depth)
    assert (mask == (scene_depth.depth < 0.5)).all()


def load_pipeline(tmp_path, text):
    (tmp_path / "robot.yaml").write_text(text)
    return Pipeline.load(device="cpu", workspace=tmp_path / "robot.yaml")


def test_workspace_removes_gripped_fruit_from_fruits_and_obstacles(tmp_path, frame_and_truth):
    frame, _ = frame_and_truth
    unfiltered = Pipeline.load(device="cpu").process(frame).scene
    held_fruit = max(unfiltered.localized_fruits, key=lambda fruit: fruit.visible_fraction)
    camera_center = unfiltered.depth.transform_to_camera(held_fruit.center)
    pipeline = load_pipeline(tmp_path, "robot:\n  - {frame: /tool0, sphere: 0.014}\nregion:\n")
    filtered = pipeline.process(replace(frame, camera_from={"tool0": make_transform(np.eye(3), camera_center)})).scene
    assert len(filtered.fruits) == len(unfiltered.fruits) - 1
    assert min(np.linalg.norm(fruit.center - held_fruit.center) for fruit in filtered.localized_fruits) > 0.02
    assert np.linalg.norm(filtered.get_obstacle_points() - camera_center, axis=1).min() > 0.018
    with pytest.raises(InputError, match="'tool0'"):
        pipeline.process(frame)


def test_sim_workspace_masks_gripper_fingers(frame_and_truth):
    frame, _ = frame_and_truth
    all_points = Pipeline.load(device="cpu", workspace="").process(frame).scene.get_obstacle_points()
    filtered_points = Pipeline.load(device="cpu", workspace="sim").process(frame).scene.get_obstacle_points()
    assert (all_points[:, 2] < 0.15).sum() > 20
    assert not (filtered_points[:, 2] < 0.15).any()
    assert len(filtered_points) > 0.9 * len(all_points)


def test_workspace_excludes_fruit_outside_region(tmp_path, frame_and_truth):
    unfiltered = Pipeline.load(device="cpu").process(frame_and_truth[0]).scene.localized_fruits
    boundary_x = np.median([fruit.center[0] for fruit in unfiltered]) + 1e-4
    pipeline = load_pipeline(
        tmp_path, f"region: [{{frame: world_frame, box: [2, 9, 9], xyz: [{boundary_x + 1}, 0, 0]}}]"
    )
    actual_x = [fruit.center[0] for fruit in pipeline.process(frame_and_truth[0]).scene.localized_fruits]
    assert actual_x == [fruit.center[0] for fruit in unfiltered if fruit.center[0] > boundary_x]
    assert actual_x


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("robot: [{sphere: 0.1, box: [1, 1, 1]}]", "exactly one"),
        ("robot: [{frame: tool0}]", "exactly one"),
        ("robot: [{cylinder: [0.1, -1]}]", "cylinder.1"),
        ("", "no shapes"),
        ("regoin: []", "did you mean 'region'"),
        ("format_version: 2", "format_version"),
    ],
)
def test_workspace_load_reports_invalid_file(tmp_path, text, message):
    (tmp_path / "robot.yaml").write_text(text)
    with pytest.raises(InputError, match=message):
        Workspace.load(str(tmp_path / "robot.yaml"))


def test_obstacle_points_include_wire_and_exclude_fruit():
    depth, _ = render_sphere((0, 0, 0.4))
    pose = make_transform_from_rpy((0.1, 0.2, 0.3), (1, 2, 3))
    depth[:, 470] = 0.39
    fruit = make_fruit(1, transform_points(pose, np.array([0, 0, 0.4])))
    points = make_scene([fruit], depth=depth, pose=pose).get_obstacle_points()
    wire_points = points[points[:, 2] < 0.9]
    assert len(wire_points) == 80
    assert wire_points[:, 0] == pytest.approx(0.027, abs=0.002)
    assert make_scene([], depth=0 * depth).get_obstacle_points().shape == (0, 3)


def test_scene_depth_removes_lens_distortion():
    camera = Camera(848, 480, 608.0, 607.0, 428.3, 236.9, (-0.25, 0.05, 0, 0))
    scene_depth = SceneDepth.from_depth_image(render_sphere((0.22, 0.1, 0.4), camera=camera)[0], camera, np.eye(4))
    points = scene_depth.get_points_outside_spheres(np.zeros((0, 3)), np.zeros(0))
    assert np.linalg.norm(points[points[:, 2] < 0.9] - (0.22, 0.1, 0.4), axis=1).max() < 0.018
