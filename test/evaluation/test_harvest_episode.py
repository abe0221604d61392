"""The closed-loop benchmark: its contact model, sensor errors and scoring, and a short episode."""

import numpy as np
import pytest
from harvest_episode import PLANNING_TIMES, HarvestEpisode
from helpers import make_fruit

from fruit_perception.crop import Crop
from fruit_perception.evaluation.identity import IdentityScore, IdentityScorer
from fruit_perception.settings import GripperSettings, Settings
from fruit_perception.simulation import Simulator, scan
from fruit_perception.simulation.contact import compute_swept_cylinders, has_contact
from fruit_perception.simulation.sensor_errors import SensorErrors
from fruit_perception.transforms import make_rotation_from_z_axis

PICKING_RULES = Crop.load("tomato").picking


@pytest.mark.parametrize(
    ("gripper_kind", "point", "expected_contact"),
    [
        ("suction", (0.008, 0, -0.02), True),
        ("suction", (0.01, 0, -0.02), False),
        ("suction", (0.017, 0, -0.15), True),
        ("suction", (0, 0, -0.2), False),
        ("fingers", (0.027, 0, -0.001), True),
        ("fingers", (0, 0.027, -0.001), False),
        ("fingers", (0, 0.027, -0.021), True),  # only after the twist
    ],
)
def test_has_contact_detects_points_in_the_swept_volume(gripper_kind, point, expected_contact):
    rotation = make_rotation_from_z_axis(np.array([0.6, 0.8, 0]))
    cylinders = compute_swept_cylinders(GripperSettings(kind=gripper_kind), 0.028, 0.06, PICKING_RULES)
    assert has_contact(np.array([rotation @ point]), rotation, cylinders) == expected_contact


def test_surface_points_match_the_depth_image_and_exclude_picked_fruit():
    simulator = Simulator(1)
    frame, truth = simulator.render(0.0)
    index = np.bincount(truth.instances[truth.instances >= 0]).argmax()
    center = truth.centers[index]
    rays = np.dstack([frame.camera.rays, np.ones(truth.depth.shape)])
    points = (rays * truth.depth[..., None]) @ frame.world_from_camera[:3, :3].T + frame.world_from_camera[:3, 3]
    nearby_offsets = points[np.linalg.norm(points - center, axis=2) < 0.06][::50] - center
    surface_offsets = np.vstack(simulator.get_surface_points_near(center, 0.07, 0.0, -2))
    assert len(nearby_offsets) > 100
    assert max(np.linalg.norm(surface_offsets - offset, axis=1).min() for offset in nearby_offsets) < 0.003

    simulator.pick(index)
    obstacle_offsets, sepal_offsets = simulator.get_surface_points_near(center, 0.07, 0.0, -2)
    assert len(sepal_offsets) > 0
    assert len(surface_offsets) - len(obstacle_offsets) - len(sepal_offsets) > 2000
    assert index not in simulator.render(0.0)[1].instances


def test_sensor_errors_stay_within_their_limits():
    samples = [SensorErrors.sample(np.random.default_rng(seed)) for seed in range(200)]
    assert max(abs(errors.range_bias) for errors in samples) == pytest.approx(0.005, rel=0.05)
    assert max(np.linalg.norm(errors.hand_eye[:3, 3]) for errors in samples) == pytest.approx(0.001, rel=0.05)
    assert max(abs(errors.stamp_offset) for errors in samples) == pytest.approx(0.005, rel=0.05)
    assert max(errors.sway for errors in samples) == pytest.approx(0.002, rel=0.05)
    assert max(np.linalg.norm(errors.drift) for errors in samples) == pytest.approx(0.005, rel=0.05)


def test_sensor_errors_apply_range_bias_and_drift_to_the_frame(simulator):
    errors = SensorErrors.sample(np.random.default_rng(0))
    frame, _ = simulator.render(5.0, scan.compute_camera_pose(5.0))
    distance_traveled = 10
    reported = errors.apply_to_frame(frame, scan.compute_camera_pose, distance_traveled)
    position_error = (reported.world_from_camera - frame.world_from_camera)[:3, 3]
    assert reported.depth.sum() / frame.depth.sum() == pytest.approx(1 + errors.range_bias, abs=1e-5)
    assert position_error == pytest.approx(distance_traveled * errors.drift, abs=0.002)


def test_identity_scorer_counts_misses_duplicates_and_switches_separately(frame_and_truth):
    _, truth = frame_and_truth
    indices = np.flatnonzero(truth.visible_fractions > 0.9)[:3]
    scorer = IdentityScorer(np.isin(np.arange(len(truth.centers)), indices))
    for switching_id in (2, 3):
        fruits = [make_fruit(1, truth.centers[indices[0]]), make_fruit(switching_id, truth.centers[indices[1]])]
        scorer.add_frame(fruits, truth, np.zeros(3))
    expected = IdentityScore(expected_count=3, missed_count=1, surplus_count=1, occluded_count=0, id_switch_count=1)
    assert scorer.compute_score([1, 2, 3]) == expected


def test_planner_has_at_most_a_quarter_of_the_baseline_contacts(monkeypatch):
    monkeypatch.setattr("harvest_episode.PLANNING_TIMES", PLANNING_TIMES[:65])
    attempts = HarvestEpisode(1, Settings(device="cpu")).run_planner()
    baseline_attempts = HarvestEpisode(1, Settings(device="cpu")).run_baseline()
    assert len(attempts) >= 15
    assert all(attempt.is_on_target for attempt in attempts)
    assert all(attempt.class_index >= 2 for attempt in attempts)
    assert len({attempt.truth_index for attempt in attempts}) == len(attempts)
    baseline_contact_count = sum(attempt.has_contact for attempt in baseline_attempts)
    assert baseline_contact_count > 0
    assert 4 * sum(attempt.has_contact for attempt in attempts) <= baseline_contact_count
