"""The pipeline with the built-in tomato model, on simulated frames with ground truth and on real images."""

import json
import subprocess
import sys
from collections import defaultdict
from dataclasses import replace

import cv2
import numpy as np
import pytest
from helpers import MATURITY_LEVELS, get_shared_path, render_sphere

from fruit_perception.camera import Frame
from fruit_perception.mapping import FruitState
from fruit_perception.pipeline import Pipeline
from fruit_perception.planning.plan import SkipReason
from fruit_perception.transforms import transform_points
from fruit_perception.utils.image_io import list_images, read_rgb, write_rgb


@pytest.fixture
def pipeline():
    return Pipeline.load(crop="tomato", device="cpu")


def find_nearest(centers, point):
    """Return the index of the center nearest to `point`, and its distance."""
    distances = np.linalg.norm(centers - point, axis=1)
    return distances.argmin(), distances.min()


def get_grasp_position(candidate):
    return candidate.approaches[0].grasp[:3, 3]


def test_pipeline_selects_only_ripe_fruit_and_keeps_ids_during_scan(pipeline, simulator):
    ids_by_truth_index = defaultdict(set)
    position_errors = []
    candidate_truth_indices = set()
    for frame_index in range(30):
        frame, truth = simulator.render(frame_index / 10)
        result = pipeline.process(frame)
        if frame_index < 2:
            assert not result.candidates
        for fruit in result.fruits:
            if fruit.in_view and fruit.state == FruitState.CONFIRMED and fruit.visible_fraction > 0.5:
                truth_index, error = find_nearest(truth.centers, fruit.center)
                if truth.centers[truth_index, 1] < 0.5:  # excludes the next plant row
                    ids_by_truth_index[truth_index].add(fruit.id)
                    position_errors.append(error)
        for candidate in result.candidates:
            truth_index, error = find_nearest(truth.centers, get_grasp_position(candidate))
            assert error < 0.005
            assert truth.ripeness[truth_index] > 0.5
            candidate_truth_indices.add(truth_index)

    id_sets = list(ids_by_truth_index.values())
    assert len(id_sets) > 20
    assert len(candidate_truth_indices) >= 5
    assert np.mean([len(ids) == 1 for ids in id_sets]) > 0.9
    assert len(set.union(*id_sets)) == sum(map(len, id_sets)), "an id was assigned to two fruit"
    assert np.median(position_errors) < 0.001


def test_pipeline_uses_camera_frame_without_world_pose(pipeline, frame_and_truth):
    frame, truth = frame_and_truth
    expected_centers = transform_points(np.linalg.inv(frame.world_from_camera), truth.centers)
    pipeline.process(frame)
    for frame_index in range(1, 4):
        result = pipeline.process(replace(frame, world_from_camera=None, stamp=frame_index / 30))
    assert result.candidates
    assert not result.scene.frame_is_fixed
    for candidate in result.candidates:
        _, error = find_nearest(expected_centers, get_grasp_position(candidate))
        assert error < 0.005


@pytest.mark.parametrize("depth_scale", [0, np.nan, 0.1, 10, 1000])
def test_pipeline_has_no_candidates_with_missing_or_misscaled_depth(pipeline, frame_and_truth, depth_scale):
    frame, _ = frame_and_truth
    frame = replace(frame, depth=frame.depth * np.float32(depth_scale))
    for frame_index in range(4):
        result = pipeline.process(replace(frame, stamp=frame_index / 10))
    assert len(result.fruits) > 15
    assert not result.candidates
    assert np.mean([fruit.center is None for fruit in result.fruits]) > 0.9


def test_pipeline_processes_frames_without_stamp_independently(pipeline, frame_and_truth):
    frame, _ = frame_and_truth
    first_fruits = pipeline.process(Frame(frame.rgb)).fruits
    second_fruits = pipeline.process(Frame(frame.rgb)).fruits
    assert len(first_fruits) > 15
    assert len(second_fruits) == len(first_fruits)
    assert {fruit.id for fruit in first_fruits}.isdisjoint(fruit.id for fruit in second_fruits)


def test_pipeline_detects_every_maturity_level_in_real_images(pipeline):
    levels = set()
    for path in list_images(get_shared_path("data/tomato/laboro/images/val")).values():
        fruits = pipeline.process(Frame(read_rgb(path))).fruits
        assert {fruit.state for fruit in fruits} == {FruitState.NO_DEPTH}
        levels.update(fruit.maturity for fruit in fruits)
    assert levels == set(MATURITY_LEVELS)


def test_cpu_pipeline_does_not_import_torch_ros_or_telemetry():
    program = """
import sys, numpy
from fruit_perception.camera import Frame
from fruit_perception.pipeline import Pipeline
assert Pipeline.load(device="cpu").process(Frame(numpy.zeros((48, 64, 3), "uint8"))).fruits == []
print([name for name in ("torch", "ultralytics", "rclpy", "openvino_telemetry") if sys.modules.get(name)])
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "[]"


def test_pipeline_matches_run_command_for_frame_without_stamp(pipeline, frame_and_truth, run_source, tmp_path):
    frame, _ = frame_and_truth
    input_directory = tmp_path / "rgbd"
    for stream in ("color", "depth"):
        (input_directory / stream).mkdir(parents=True)
    millimeters = np.rint(frame.depth * 1000).astype(np.uint16)
    write_rgb(input_directory / "color/a.png", frame.rgb)
    cv2.imwrite(str(input_directory / "depth/a.png"), millimeters)
    (input_directory / "camera.json").write_text(json.dumps(vars(frame.camera) | {"depth_unit_m": 0.001}))

    _, [record], _ = run_source(input_directory, "--device", "cpu")
    result = pipeline.process(Frame(frame.rgb, millimeters * np.float32(0.001), frame.camera))

    expected_centers = {fruit["id"]: fruit["center"] for fruit in record["fruits"]}
    expected = [expected_centers[candidate["fruit_id"]] for candidate in record["candidates"]]
    centers = {fruit.id: fruit.center for fruit in result.fruits}
    assert expected
    np.testing.assert_allclose([centers[candidate.fruit_id] for candidate in result.candidates], expected, atol=1e-5)


def test_pipeline_skips_detected_fruit_that_is_attached_to_arm(pipeline, frame_and_truth):
    frame, _ = frame_and_truth
    frame = replace(frame, stamp=None, world_from_camera=None)
    result = pipeline.process(frame)
    target = next(fruit for fruit in result.fruits if fruit.id == result.candidates[0].fruit_id)
    arm_direction = np.array([1, 0, -0.4])
    depth = frame.depth.copy()
    for offset in np.arange(0.4, 3, 0.1) * target.diameter:
        arm_depth, mask = render_sphere(target.center + offset * arm_direction, 0.8 * target.diameter, frame.camera)
        is_in_front = mask & ((arm_depth < depth) | (depth == 0))
        depth[is_in_front] = arm_depth[is_in_front]

    result = pipeline.process(replace(frame, depth=depth))

    body = min(result.scene.localized_fruits, key=lambda fruit: np.linalg.norm(fruit.center - target.center))
    assert result.plan.skipped[body.id] == SkipReason.INVALID_SHAPE
