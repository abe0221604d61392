from dataclasses import replace

import numpy as np
import pytest
from hands import NonFruit, render_non_fruit
from helpers import CAMERA, render_sphere

from fruit_perception.crop import Crop
from fruit_perception.geometry import locate, validate_shapes
from fruit_perception.simulation.stereo import StereoSensor

MAX_DIAMETER = Crop.load("tomato").diameter_range[1]  # a larger fit gets no position
WALL = np.full((CAMERA.height, CAMERA.width), 0.8, np.float32)


def validate_masks(depth, masks, camera=CAMERA):
    spheres = locate(depth, camera, masks)
    assert all(spheres)
    return validate_shapes(depth, camera, spheres, elongated=False).tolist()


def render_spheres(centers, diameters, camera=CAMERA):
    """Return noisy depth, and the visible mask of each sphere."""
    depths = [render_sphere(center, diameter, camera)[0] for center, diameter in zip(centers, diameters, strict=True)]
    depth = np.min(depths, axis=0)
    masks = [(sphere_depth == depth) & (depth < 1) for sphere_depth in depths]
    return StereoSensor().measure_depth(depth, camera, np.random.default_rng(0)), masks


@pytest.mark.parametrize("object_type", NonFruit)
def test_validate_shapes_rejects_non_fruit(object_type):
    rng = np.random.default_rng(7)
    accepted_count = 0
    for _ in range(10):
        depth, mask = render_non_fruit(object_type, CAMERA, WALL, rng)
        spheres = locate(depth, CAMERA, [mask])
        if spheres[0] and spheres[0].diameter <= MAX_DIAMETER:
            accepted_count += validate_shapes(depth, CAMERA, spheres, elongated=False)[0]
    assert accepted_count <= 2


@pytest.mark.parametrize("diameter", [0.02, 0.03, 0.08])
def test_validate_shapes_accepts_row_of_touching_fruit(diameter):
    depth, masks = render_spheres([(index * diameter, 0, 0.4) for index in range(-2, 3)], [diameter] * 5)
    assert validate_masks(depth, masks) == [True] * 5


@pytest.mark.parametrize("distortion", [(), (-0.25, 0.05, 0, 0)])
@pytest.mark.parametrize(("limb_diameter", "is_valid"), [(0.006, True), (0.04, False)])
def test_validate_shapes_distinguishes_stem_from_arm(limb_diameter, is_valid, distortion):
    camera = replace(CAMERA, distortion=distortion)
    centers = np.linspace((0.19, 0.1, 0.4), (0.05, 0.1, 0.4), 20)
    depth, masks = render_spheres(centers, [0.06] + [limb_diameter] * 19, camera)
    assert validate_masks(depth, masks[:1], camera) == [is_valid]


def test_validate_shapes_accepts_half_occluded_fruit():
    depth, [mask] = render_spheres([(0, 0, 0.4)], [0.07])
    depth[:, 435:] = 0.35
    mask[:, 435:] = False
    assert validate_masks(depth, [mask]) == [True]
