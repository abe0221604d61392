"""Fusion of disease, shape validity and maturity over frames."""

from dataclasses import replace

import numpy as np
import pytest
from helpers import CAMERA, MATURITY_LEVELS, render_sphere

from fruit_perception.geometry import SceneDepth, Sphere
from fruit_perception.mapping import FrameContext, FruitMap, FruitState, Observation, Scene
from fruit_perception.settings import MapSettings
from fruit_perception.transforms import make_transform

SPHERE = Sphere(np.array([0, 0, 0.4]), 0.028, 1e-6 * np.eye(3), 1.0)
HEALTHY = Observation(np.array([0.0, 0, 42, 42]), 0.9, np.eye(5)[4], SPHERE, disease_probability=0.05)
DISEASED = replace(HEALTHY, disease_probability=0.9)
INVALID = replace(HEALTHY, has_valid_shape=False)


class MapHarness:
    def __init__(self):
        self.map = FruitMap(MATURITY_LEVELS, MapSettings())
        self.stamp = 0.0

    def add_frames(self, observation, frame_count, camera_x=0.0, **lighting):
        """Return the fruit after `frame_count` frames at 10 Hz."""
        pose = make_transform(np.eye(3), (camera_x, 0, 0))
        for _ in range(frame_count):
            self.stamp += 0.1
            [fruit] = self.map.update(
                [observation], FrameContext(self.stamp, pose, np.array([0.0, -1, 0]), True, **lighting)
            )
        return fruit

    def count_fruits(self):
        return sum(group.fruit for group in self.map.get_statistics())


@pytest.fixture
def harness():
    return MapHarness()


@pytest.mark.parametrize("earlier_frame_count", [1, 100])
def test_map_flags_disease_on_first_positive_frame(harness, earlier_frame_count):
    harness.add_frames(HEALTHY, earlier_frame_count)
    assert harness.add_frames(DISEASED, 1).diseased


def test_map_clears_single_positive_frame_from_same_viewpoint(harness):
    for _ in range(3):
        harness.add_frames(DISEASED, 1)
        fruit = harness.add_frames(HEALTHY, 3)
    assert fruit.maturity == "red"
    assert fruit.disease_probability == pytest.approx(0.05)


def test_map_keeps_single_positive_frame_from_other_viewpoint(harness):
    harness.add_frames(DISEASED, 1)
    assert harness.add_frames(HEALTHY, 100, camera_x=0.3).diseased


def test_map_keeps_single_positive_frame_while_fruit_is_occluded(harness):
    harness.add_frames(DISEASED, 1)
    assert harness.add_frames(replace(HEALTHY, sphere=replace(SPHERE, visible_fraction=0.6)), 20).diseased


def test_map_latches_disease_after_two_positive_frames(harness):
    harness.add_frames(HEALTHY, 50)
    harness.add_frames(DISEASED, 2)
    assert harness.add_frames(HEALTHY, 300).diseased


def test_map_latches_intermittent_disease(harness):
    for _ in range(5):
        harness.add_frames(DISEASED, 1)
        harness.add_frames(HEALTHY, 2)
    assert harness.add_frames(HEALTHY, 50).diseased


def test_map_does_not_latch_disease_in_dark_frames(harness):
    assert harness.add_frames(DISEASED, 10, has_stable_exposure=False).diseased
    assert not harness.add_frames(HEALTHY, 3).diseased


def test_map_excludes_invalid_shape_from_statistics(harness):
    assert harness.add_frames(INVALID, 10).state == FruitState.INVALID_SHAPE
    assert harness.count_fruits() == 0


def test_map_keeps_invalid_shape_after_single_valid_frame(harness):
    harness.add_frames(INVALID, 5)
    assert harness.add_frames(HEALTHY, 1).state == FruitState.INVALID_SHAPE


def test_map_invalidates_confirmed_fruit_on_third_invalid_frame(harness):
    harness.add_frames(HEALTHY, 50)
    assert harness.add_frames(INVALID, 2).state == FruitState.CONFIRMED
    assert harness.add_frames(INVALID, 1).state == FruitState.INVALID_SHAPE
    assert harness.add_frames(HEALTHY, 5).state == FruitState.CONFIRMED


@pytest.mark.parametrize(("observation", "is_obstacle"), [(HEALTHY, False), (INVALID, True)])
def test_scene_obstacles_include_invalid_shape(harness, observation, is_obstacle):
    depth = SceneDepth.from_depth_image(render_sphere(SPHERE.center)[0], CAMERA, np.eye(4))
    obstacles = Scene(0.0, [harness.add_frames(observation, 3)], depth, True).get_obstacle_points()
    assert (obstacles[:, 2] < 0.5).any() == is_obstacle


def test_map_ignores_maturity_of_frames_without_valid_color(harness):
    green = replace(HEALTHY, maturity_probabilities=np.eye(5)[0])
    assert harness.add_frames(HEALTHY, 30, has_valid_color=False).maturity is None
    assert harness.add_frames(green, 1).maturity == "green"
    fruit = harness.add_frames(HEALTHY, 30, has_valid_color=False)
    assert fruit.maturity_probabilities == pytest.approx(green.maturity_probabilities)
