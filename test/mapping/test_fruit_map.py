from dataclasses import replace

import numpy as np
import pytest
from helpers import CAMERA, MATURITY_LEVELS, render_sphere, render_spheres

from fruit_perception.geometry import SceneDepth, Sphere, locate
from fruit_perception.mapping import FrameContext, FruitMap, FruitState, Observation
from fruit_perception.settings import MapSettings
from fruit_perception.transforms import make_transform

UP = np.array([0.0, -1.0, 0.0])


def make_observation(x, level=4, has_depth=True, disease=None, y=0.0, z=0.4, diameter=0.028, visible=1.0):
    sphere = Sphere(np.array([x, y, z]), diameter, 1e-6 * np.eye(3), visible) if has_depth else None
    probabilities = np.zeros(5) if level is None else np.eye(5)[level]
    return Observation(np.array([1500 * x, 0, 1500 * x + 42, 42]), 0.9, probabilities, sphere, disease)


class MapHarness:
    def __init__(self, is_fixed=True, **settings):
        self.map = FruitMap(MATURITY_LEVELS, MapSettings(**settings))
        self.is_fixed = is_fixed
        self.stamp = 0.0

    def add_frames(self, *observations, interval=0.1, frame_count=1, camera_x=0.0, depth=None):
        """Add `frame_count` identical frames, and return the fruit after the last one."""
        pose = make_transform(np.eye(3), (camera_x, 0, 0))
        depth = None if depth is None else SceneDepth.from_depth_image(depth, CAMERA, pose)
        for _ in range(frame_count):
            self.stamp += interval
            fruits = self.map.update(list(observations), FrameContext(self.stamp, pose, UP, self.is_fixed, depth))
        return fruits


def test_map_confirms_fruit_after_three_observations():
    harness = MapHarness()
    states = [harness.add_frames(make_observation(0))[0].state for _ in range(3)]
    assert states == [FruitState.TENTATIVE, FruitState.TENTATIVE, FruitState.CONFIRMED]


def test_map_keeps_ids_of_touching_fruit_in_any_order():
    harness = MapHarness()
    left, right = harness.add_frames(make_observation(0), make_observation(0.028))
    assert [fruit.id for fruit in harness.add_frames(make_observation(0.031), make_observation(0.003))] == [
        right.id,
        left.id,
    ]


def test_map_lists_out_of_view_fruit_with_its_age_in_fixed_frame():
    harness = MapHarness()
    [first] = harness.add_frames(make_observation(0), frame_count=3)
    [out_of_view] = harness.add_frames(interval=20)
    assert (out_of_view.id, out_of_view.in_view, out_of_view.last_seen) == (first.id, False, first.last_seen)
    assert np.trace(out_of_view.covariance) > np.trace(first.covariance)
    assert [fruit.id for fruit in harness.add_frames(make_observation(0.002))] == [first.id]
    assert harness.add_frames(interval=3601) == []


def test_map_follows_fruit_without_lag_or_stale_tracks_in_moving_frame():
    harness = MapHarness(is_fixed=False)
    fruits = [harness.add_frames(make_observation(0.008 * step))[0] for step in range(5)]
    assert len({fruit.id for fruit in fruits}) == 1
    assert fruits[-1].center[0] == pytest.approx(0.032)
    assert harness.add_frames() == []


def test_map_keeps_id_and_omits_position_without_depth():
    harness = MapHarness()
    [localized] = harness.add_frames(make_observation(0), frame_count=3)
    [unlocalized] = harness.add_frames(make_observation(0, has_depth=False))
    assert (unlocalized.id, unlocalized.state, unlocalized.maturity) == (localized.id, FruitState.NO_DEPTH, "red")
    for name in ("center", "diameter", "covariance", "visible_fraction"):
        assert getattr(unlocalized, name) is None


def test_map_never_reuses_ids():
    harness = MapHarness()
    ids = [harness.add_frames(make_observation(0))[0].id]
    harness.map.reset()
    ids += [harness.add_frames(make_observation(0), interval=interval)[0].id for interval in (0.1, 4000, -50)]
    assert len(set(ids)) == 4


def test_map_merges_duplicate_detections():
    harness = MapHarness()
    [first] = harness.add_frames(make_observation(0))
    assert [fruit.id for fruit in harness.add_frames(make_observation(0.003), make_observation(0), frame_count=3)] == [
        first.id
    ]


def test_map_fuses_maturity_but_does_not_associate_green_with_red():
    harness = MapHarness()
    [red] = harness.add_frames(make_observation(0), frame_count=5)
    assert harness.add_frames(make_observation(0, level=3))[0].maturity == "red"
    green, displaced = harness.add_frames(make_observation(0.005, level=0))
    assert green.id != red.id
    assert green.maturity == "green"
    assert displaced.state == FruitState.TENTATIVE
    assert [fruit.id for fruit in harness.add_frames(make_observation(0.005, level=0), frame_count=2)] == [green.id]


def test_unmapped_class_and_disease_override_earlier_maturity():
    harness = MapHarness()
    harness.add_frames(make_observation(0), make_observation(0.1, disease=0.0), frame_count=5)
    unmapped, _ = harness.add_frames(make_observation(0, level=None), make_observation(0.1, disease=0.8))
    _, diseased = harness.add_frames(make_observation(0), make_observation(0.1, disease=0.0))
    assert unmapped.maturity is None
    assert diseased.diseased
    assert diseased.maturity is None


def test_map_keeps_disease_of_merged_duplicate():
    harness = MapHarness()
    harness.add_frames(make_observation(0, disease=0.0), frame_count=3)
    [fruit] = harness.add_frames(make_observation(0, disease=0.0), make_observation(0.006, disease=0.9))
    assert fruit.diseased


def test_map_keeps_ids_after_large_jump_in_moving_frame():
    harness = MapHarness(is_fixed=False)
    positions = [(0, 0), (0.03, 0.005), (0.065, -0.01), (0.01, 0.04), (0.1, 0.03)]
    first, second = (
        harness.add_frames(*(make_observation(x + jump, y=y) for x, y in positions)) for jump in (0, 0.032)
    )
    assert [fruit.id for fruit in first] == [fruit.id for fruit in second]
    assert second[0].center[0] == pytest.approx(0.032)


def test_covariance_is_bounded_by_calibration_and_range_error():
    [fruit] = MapHarness().add_frames(make_observation(0), frame_count=200, interval=0.01)
    assert 0.001 < np.sqrt(np.linalg.eigvalsh(fruit.covariance)).min() < 0.0011
    assert fruit.covariance[2, 2] ** 0.5 == pytest.approx(np.hypot(0.001, 0.005 * 0.4), rel=0.02)


def test_covariance_is_bounded_by_systematic_error():
    uncertain = replace(
        make_observation(0), sphere=Sphere(np.array([0, 0, 0.4]), 0.028, 0.02**2 * np.eye(3), 0.6, systematic_std=0.02)
    )
    harness = MapHarness()
    [fruit] = harness.add_frames(uncertain, frame_count=200, interval=0.03)
    assert np.sqrt(np.linalg.eigvalsh(fruit.covariance)).min() == pytest.approx(0.02, rel=0.01)
    [fruit] = harness.add_frames(make_observation(0))
    assert np.sqrt(np.linalg.eigvalsh(fruit.covariance)).max() < np.hypot(0.002, 0.005 * 0.4)


def test_occluded_observation_does_not_move_well_observed_track():
    harness = MapHarness()
    harness.add_frames(make_observation(0), frame_count=10)
    [fruit] = harness.add_frames(make_observation(0.01, diameter=0.04, visible=0.3), frame_count=5)
    assert fruit.center[0] < 0.002
    assert fruit.diameter == pytest.approx(0.028, abs=0.0002)


def test_map_follows_displaced_fruit():
    harness = MapHarness()
    [first] = harness.add_frames(make_observation(0), frame_count=30)
    [moved] = harness.add_frames(make_observation(0.01), frame_count=3)
    assert moved.id == first.id
    assert moved.center[0] == pytest.approx(0.01, abs=0.0015)


def test_map_removes_track_after_three_free_space_frames():
    harness = MapHarness()
    background_depth, _ = render_sphere((0, 0, 0.43))
    harness.add_frames(make_observation(0), frame_count=30)
    assert [fruit.state for fruit in harness.add_frames(depth=background_depth)] == [FruitState.TENTATIVE]
    assert harness.add_frames(depth=background_depth, frame_count=2) == []
    assert sum(group.fruit for group in harness.map.get_statistics()) == 0


@pytest.mark.parametrize(
    "depth",
    [np.full((480, 848), value, np.float32) for value in (0, np.nan, np.inf, 0.2)]
    + [render_sphere((0.004, 0, 0.403))[0]],
    ids=["zero", "nan", "infinity", "occluded by the gripper", "present but undetected"],
)
def test_map_keeps_track_with_invalid_or_nearer_depth(depth):
    harness = MapHarness()
    [first] = harness.add_frames(make_observation(0), frame_count=3)
    assert [(fruit.id, fruit.state) for fruit in harness.add_frames(depth=depth, frame_count=200)] == [
        (first.id, FruitState.CONFIRMED)
    ]


def test_map_keeps_track_after_single_missed_frame():
    harness = MapHarness()
    [first] = harness.add_frames(make_observation(0), frame_count=3)
    for _ in range(5):
        harness.add_frames(depth=np.ones((480, 848), np.float32))
        [fruit] = harness.add_frames(depth=render_spheres([(0, 0, 0.4)]))
    assert (fruit.id, fruit.state) == (first.id, FruitState.CONFIRMED)


def test_fast_camera_motion_reduces_observation_weight():
    def observe_with_oscillating_camera(step):
        harness = MapHarness()
        for index in range(6):
            fruits = harness.add_frames(make_observation(0), interval=0.02, camera_x=step * (index % 2))
        return fruits[0]

    slow = observe_with_oscillating_camera(0.002)
    fast = observe_with_oscillating_camera(0.04)
    assert (slow.state, fast.state) == (FruitState.CONFIRMED, FruitState.TENTATIVE)
    assert fast.covariance[0, 0] > 0.01**2 > 20 * slow.covariance[0, 0]


ROW_POSITIONS = np.random.default_rng(0).uniform(-0.012, 0.012, (200, 2)) + np.outer(np.arange(200), (0.055, 0))


def scan_row(harness, camera_positions, drift, is_occluded=lambda x: False):
    """Return the ids of each fruit, the last frame's fruit, and the final odometry error. `drift` is per meter."""
    ids = {}
    offsets = drift * np.append(0, np.cumsum(np.abs(np.diff(camera_positions))))
    for x, offset in zip(camera_positions, offsets, strict=True):
        indices = [] if is_occluded(x) else np.flatnonzero(np.abs(ROW_POSITIONS[:, 0] - x) < 0.25)
        fruits = harness.add_frames(
            *(make_observation(ROW_POSITIONS[index, 0] + offset, y=ROW_POSITIONS[index, 1]) for index in indices),
            camera_x=x + offset,
            interval=0.2,
        )
        for index, fruit in zip(indices, fruits, strict=False):
            if fruit.state == FruitState.CONFIRMED:
                ids.setdefault(index, set()).add(fruit.id)
    return ids, fruits, offsets[-1]


@pytest.mark.parametrize("is_occluded", [lambda x: False, lambda x: x > 1], ids=["always in view", "after a gap"])
def test_map_keeps_ids_and_positions_under_odometry_drift(is_occluded):
    harness = MapHarness()
    outbound = np.arange(0, 4, 0.04)
    ids, fruits, offset = scan_row(harness, np.append(outbound, outbound[::-1]), 0.005, is_occluded)
    assert offset > 0.028
    assert all(len(fruit_ids) == 1 for fruit_ids in ids.values())
    indices = {next(iter(fruit_ids)): index for index, fruit_ids in ids.items()}
    assert max(abs(fruit.center[0] - offset - ROW_POSITIONS[indices[fruit.id], 0]) for fruit in fruits) < 0.003
    assert sum(not fruit.in_view for fruit in fruits) > 5


def test_map_counts_long_row_with_few_active_tracks():
    harness = MapHarness()
    ids, fruits, _ = scan_row(harness, np.arange(-0.3, 11.3, 0.05), 0)
    assert len(ids) == len(harness.map.get_all_fruits()) == harness.map.get_statistics()[4].fruit == len(ROW_POSITIONS)
    assert len(fruits) < 15
    assert len(harness.map._tracks) < 40
    harness.add_frames(interval=3601, camera_x=11.3, frame_count=30)
    assert harness.map.get_all_fruits() == []
    assert harness.map.get_statistics()[4].fruit == 0


def test_map_keeps_id_of_fruit_beyond_radius():
    harness = MapHarness()
    [first] = harness.add_frames(make_observation(0, z=2.5), frame_count=3)
    assert harness.add_frames(interval=2, frame_count=2) == []
    assert [fruit.id for fruit in harness.add_frames(make_observation(0, z=2.5))] == [first.id]


def test_statistics_give_counts_and_diameters_by_group():
    harness = MapHarness()
    observations = [
        make_observation(0, diameter=0.02),
        make_observation(0.1, diameter=0.03),
        make_observation(0.2, 0),
        make_observation(0.3, disease=0.9),
    ]
    harness.add_frames(*observations, make_observation(0.4, None), frame_count=3)
    harness.add_frames(make_observation(0.5))  # only tentative
    statistics = {group.group: group[1:] for group in harness.map.get_statistics()}
    assert statistics["red"] == pytest.approx((2, 0.025, 0.005))
    assert statistics["pink"] == (0, None, None)
    assert [statistics[group][0] for group in ("green", "diseased", "unknown")] == [1, 1, 1]


def test_stem_tilts_toward_truss_and_is_upright_without_neighbors():
    truss = [make_observation(0.014 * (-1) ** index, y=0.016 * index) for index in range(4)]
    *truss_fruits, single_fruit = MapHarness().add_frames(*truss, make_observation(0.2), frame_count=3)
    assert all(
        -fruit.stem_direction[0] * np.sign(fruit.center[0]) > 0.4 and fruit.stem_direction @ UP > 0.7
        for fruit in truss_fruits
    )
    assert single_fruit.stem_direction == pytest.approx(UP)
    assert single_fruit.stem_uncertainty > truss_fruits[0].stem_uncertainty


def render_spheroid(center, axis, radius, half_length):
    rays = np.dstack([CAMERA.rays, np.ones((480, 848))])
    quadric = (np.eye(3) - np.outer(axis, axis)) / radius**2 + np.outer(axis, axis) / half_length**2
    # The depth t along each ray solves a t^2 - 2 b t + c = 0.
    a = ((rays @ quadric) * rays).sum(-1)
    b = rays @ quadric @ center
    c = center @ quadric @ center - 1
    mask = b**2 > a * c
    return np.where(mask, (b - np.sqrt(np.abs(b**2 - a * c))) / a, 1).astype(np.float32), mask


@pytest.mark.parametrize("half_length", [0.018, 0.0115], ids=["long", "flat"])
@pytest.mark.parametrize("tilt", [-0.5, 0.3])
def test_spheroid_gives_stem_direction_and_length(half_length, tilt):
    axis = np.array([np.sin(tilt), -np.cos(tilt), 0])
    depth, mask = render_spheroid(np.array([0, 0, 0.35]), axis, 0.014, half_length)
    [fruit] = MapHarness().add_frames(replace(make_observation(0), sphere=locate(depth, CAMERA, [mask])[0]))
    assert fruit.stem_direction == pytest.approx(axis, abs=0.03)
    assert fruit.length == pytest.approx(2 * half_length, rel=0.05)


def test_sphere_in_image_corner_has_no_ellipse():
    depth, mask = render_sphere((0.2, 0.11, 0.35))
    assert locate(depth, CAMERA, [mask])[0].ellipse is None
