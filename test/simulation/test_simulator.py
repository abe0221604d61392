"""The simulator's determinism, ground truth and depth noise."""

import numpy as np
import pytest
from helpers import CAMERA
from scipy.spatial.distance import pdist, squareform

from fruit_perception.simulation import Simulator
from fruit_perception.simulation.ripening import ripeness_to_level
from fruit_perception.simulation.stereo import StereoSensor
from fruit_perception.transforms import transform_points


def test_render_is_determined_by_seed_and_time(frame_and_truth):
    frame, _ = frame_and_truth
    same_seed_frame, _ = Simulator(1).render(0.0)
    different_seed_frame, _ = Simulator(2).render(0.0)
    assert np.array_equal(same_seed_frame.rgb, frame.rgb)
    assert np.array_equal(same_seed_frame.depth, frame.depth)
    assert not np.array_equal(different_seed_frame.rgb, frame.rgb)


def test_fruit_pixels_lie_on_the_ground_truth_surface(frame_and_truth):
    frame, ground_truth = frame_and_truth
    is_fruit = ground_truth.instances >= 0
    depths = ground_truth.depth[is_fruit][:, None]
    fruit_indices = ground_truth.instances[is_fruit]
    points = transform_points(frame.world_from_camera, np.hstack([frame.camera.rays[is_fruit] * depths, depths]))
    distances = np.linalg.norm(points - ground_truth.centers[fruit_indices], axis=1)
    relative_distances = distances / (ground_truth.diameters[fruit_indices] / 2)
    # The fruits are slightly ellipsoidal.
    assert 0.96 < relative_distances.min() < 0.99
    assert 1.01 < relative_distances.max() < 1.045
    assert ground_truth.visible_fractions.max() == 1


def test_scene_shows_all_maturity_classes(frame_and_truth):
    _, ground_truth = frame_and_truth
    assert set(ground_truth.classes[ground_truth.visible_fractions > 0.5]) == {0, 1, 2, 3, 4}


def test_fruits_do_not_intersect(frame_and_truth):
    _, ground_truth = frame_and_truth
    radii = ground_truth.diameters / 2
    clearances = squareform(pdist(ground_truth.centers)) - (radii + radii[:, None])
    np.fill_diagonal(clearances, np.inf)
    assert clearances.min() > -0.001


def test_fruits_sway_and_the_gripper_moves_with_the_camera(simulator, frame_and_truth):
    frame, ground_truth = frame_and_truth
    later_frame, later_ground_truth = simulator.render(9.0)
    assert 0.001 < np.linalg.norm(later_ground_truth.centers - ground_truth.centers, axis=1).max() < 0.005
    assert np.linalg.norm((later_frame.world_from_camera - frame.world_from_camera)[:3, 3]) > 0.2
    is_gripper = ground_truth.depth < 0.141
    assert is_gripper.mean() > 0.02
    assert np.allclose(later_ground_truth.depth[is_gripper], ground_truth.depth[is_gripper])


def test_lighting_changes_over_time(simulator, frame_and_truth):
    initial_frame, _ = frame_and_truth
    mean_intensities = []
    for time in (0, 4.5, 9, 13.5):
        frame, _ = simulator.render(time, initial_frame.world_from_camera)
        mean_intensities.append(frame.rgb.mean())
    assert np.ptp(mean_intensities) > 3


@pytest.mark.parametrize(("distance", "expected_std"), [(0.5, 0.0012), (1.0, 0.0048)])
def test_stereo_noise_is_correlated_and_grows_with_range_squared(distance, expected_std):
    sensor = StereoSensor(depth_unit=1e-5, dropout_threshold=99)
    depth = sensor.measure_depth(np.full((480, 848), distance, np.float32), CAMERA, np.random.default_rng(0))
    errors = depth[:, 30:] - distance  # the leftmost columns have no stereo match
    assert errors.std() == pytest.approx(expected_std, rel=0.05)
    assert np.corrcoef(errors[:, 2:].ravel(), errors[:, :-2].ravel())[0, 1] > 0.7


def test_stereo_depth_has_blurred_edges_dropouts_occlusions_and_a_minimum_range():
    true_depth = np.full((480, 848), 0.6, np.float32)
    true_depth[:, 400:500] = 0.3
    true_depth[:, 700:] = 0.1
    depth = StereoSensor().measure_depth(true_depth, CAMERA, np.random.default_rng(0))
    assert 0.35 < np.median(depth[:, 500]) < 0.55
    assert 0.005 < (depth[:, 50:350] == 0).mean() < 0.05
    assert not depth[:, 385:399].any()
    assert not depth[:, 700:].any()


def test_ripeness_to_level_follows_the_usda_bounds():
    ripeness = np.array([0.09, 0.1, 0.29, 0.3, 0.59, 0.6, 0.89, 0.9])
    assert ripeness_to_level(ripeness).tolist() == [0, 1, 1, 2, 2, 3, 3, 4]
