from dataclasses import replace

import numpy as np
import pytest
from helpers import CAMERA, render_sphere
from localization_samples import CHI_SQUARE_95, LocalizationSample, generate_localization_samples, perturb_mask

from fruit_perception.detection import Mask
from fruit_perception.errors import InputError
from fruit_perception.geometry import SceneDepth, locate, locate_boxes
from fruit_perception.transforms import transform_points


def get_mask_box(mask):
    """Return the (1, 4) xyxy box around an image-sized mask."""
    x, y, pixels = Mask.from_image(mask)
    height, width = pixels.shape
    return np.array([[x, y, x + width, y + height]], float)


def test_locate_meets_accuracy_targets_in_simulation():
    samples = LocalizationSample(*np.array(list(generate_localization_samples(seeds=(10, 11, 12), view_count=8))).T)
    is_localized = np.isfinite(samples.center_error)
    assert is_localized.sum() > 300
    assert is_localized.mean() > 0.95
    assert samples.range.min() < 0.2
    assert samples.range.max() > 0.68
    assert np.median(samples.center_error[is_localized]) <= 0.001
    assert np.percentile(samples.center_error[is_localized], 95) <= 0.003
    assert np.median(np.abs(samples.diameter_error[is_localized])) <= 0.0005
    assert samples.in_ellipsoid.mean() >= 0.9
    assert np.median(samples.ellipsoid_length[is_localized]) <= 0.005
    assert np.median(np.abs(samples.visible_fraction_error[is_localized])) <= 0.05


def test_locate_widens_covariance_when_noise_exceeds_depth_noise():
    depth, mask = render_sphere((0, 0, 0.4))
    noisy_depth = depth + np.random.default_rng(0).normal(0, 0.004, depth.shape)
    [clean_sphere] = locate(depth, CAMERA, [mask])
    [noisy_sphere] = locate(noisy_depth, CAMERA, [mask])
    assert noisy_sphere.center == pytest.approx((0, 0, 0.4), abs=0.001)
    assert noisy_sphere.covariance[2, 2] > 2 * clean_sphere.covariance[2, 2]


def test_locate_covariance_covers_shifted_mask():
    depth, mask = render_sphere((0, 0, 0.5))
    [sphere] = locate(depth, CAMERA, [np.roll(mask, (1, 1), (0, 1))])
    center_error = sphere.center - (0, 0, 0.5)
    assert np.linalg.norm(center_error) > 0.0005
    assert center_error @ np.linalg.solve(sphere.covariance, center_error) < CHI_SQUARE_95


def test_perturb_mask_moves_contour_by_about_one_pixel():
    _, mask = render_sphere((0, 0, 0.3))
    perturbed = np.zeros_like(mask)
    cropped = perturb_mask(Mask.from_image(mask), np.random.default_rng(0), mask.shape)
    perturbed[cropped.region] = cropped.pixels
    perimeter = 2 * np.sqrt(np.pi * mask.sum())
    assert 0.5 < (perturbed ^ mask).sum() / perimeter < 1.2


@pytest.mark.parametrize("center", [(0, 0, 0.15), (0.02, -0.01, 0.4), (0.4, 0.22, 0.7)])
@pytest.mark.parametrize("distortion", [(), (-0.15, 0.05, 0.001, -0.001, 0)])
def test_locate_returns_sphere_center_and_diameter(center, distortion):
    camera = replace(CAMERA, distortion=distortion)
    depth, mask = render_sphere(center, camera=camera)
    [sphere] = locate(depth, camera, [mask])
    assert sphere.center == pytest.approx(center, abs=2e-4)
    assert sphere.diameter == pytest.approx(0.028, abs=2e-4)
    assert sphere.visible_fraction == pytest.approx(1, abs=0.03)


@pytest.mark.parametrize("occluder_depth", [0.35, 0.0], ids=["leaf", "gripper in the blind zone"])
@pytest.mark.parametrize("columns", [slice(0, 426), slice(422, 434)], ids=["half occluded", "split by a stem"])
def test_locate_keeps_center_and_diameter_under_occlusion(occluder_depth, columns):
    depth, mask = render_sphere((0, 0, 0.4))
    unoccluded_area = mask.sum()
    depth[:, columns] = occluder_depth
    mask[:, columns] = False
    [sphere] = locate(depth, CAMERA, [mask])
    assert sphere.center == pytest.approx((0, 0, 0.4), abs=4e-4)
    assert sphere.diameter == pytest.approx(0.028, abs=4e-4)
    assert sphere.visible_fraction == pytest.approx(mask.sum() / unoccluded_area, abs=0.03)


def test_locate_treats_image_border_as_occluder():
    center = (0.4 * (CAMERA.width - 0.5 - CAMERA.cx) / CAMERA.fx, 0, 0.4)
    depth, mask = render_sphere(center)
    [sphere] = locate(depth, CAMERA, [mask])
    assert sphere.center == pytest.approx(center, abs=5e-4)
    assert sphere.visible_fraction == pytest.approx(0.5, abs=0.04)


@pytest.mark.parametrize("depth_value", [0, np.nan, np.inf, -np.inf, -0.4])
def test_locate_returns_none_for_invalid_depth(depth_value):
    depth, mask = render_sphere((0, 0, 0.4))
    depth[mask] = depth_value
    assert locate(depth, CAMERA, [mask]) == [None]


def test_locate_returns_none_for_sparse_or_random_depth():
    depth, mask = render_sphere((0, 0, 0.4))
    rng = np.random.default_rng(0)
    sparse = np.where(rng.random(depth.shape) < 0.1, depth, 0)
    scattered = rng.uniform(0.2, 1, depth.shape).astype(np.float32)
    assert locate(sparse, CAMERA, [mask]) == [None]
    assert locate(scattered, CAMERA, [mask]) == [None]


def test_locate_returns_none_for_degenerate_masks():
    depth, mask = render_sphere((0, 0, 0.4))
    empty, dot, line = np.zeros((3, *mask.shape), bool)
    dot[240, 428] = True
    line[240] = True
    assert locate(depth, CAMERA, [empty, dot, line, ~empty]) == [None] * 4


def test_locate_boxes_fits_sphere_behind_stem():
    depth, mask = render_sphere((0.05, 0.02, 0.4))
    left = Mask.from_image(mask).x
    depth[:, left + 4 : left + 10] = 0.33  # a stem in front
    [sphere] = locate_boxes(depth, CAMERA, get_mask_box(mask))
    assert sphere.center == pytest.approx((0.05, 0.02, 0.4), abs=1e-3)
    assert sphere.diameter == pytest.approx(0.028, abs=1e-3)
    assert sphere.visible_fraction < 0.92


def test_locate_boxes_covariance_covers_error_of_mostly_occluded_fruit():
    depth, mask = render_sphere((0, 0, 0.4))
    depth[:, :432] = 0.33
    depth[:228] = 0.33
    [sphere] = locate_boxes(depth, CAMERA, get_mask_box(mask & (depth > 0.35)))
    center_error = sphere.center - (0, 0, 0.4)
    assert center_error @ np.linalg.solve(sphere.covariance, center_error) < CHI_SQUARE_95
    assert np.linalg.eigvalsh(sphere.covariance).min() > 0.004**2


def render_cashew(apple=(0.02, 0.0, 0.4), nut_offset=(0.012, 0.032, 0)):
    """Return the depth image and the box of a 44 mm cashew apple with its nut."""
    apple_depth, apple_mask = render_sphere(apple, 0.044)
    nut_depth, nut_mask = render_sphere(np.add(apple, nut_offset), 0.024)
    return np.minimum(apple_depth, nut_depth), get_mask_box(apple_mask | nut_mask)


@pytest.mark.parametrize("nut_offset", [(0, 0.033, 0), (0.02, 0.027, 0), (-0.033, 0, 0), (0, -0.03, 0.01)])
def test_locate_boxes_fits_widest_part_of_elongated_fruit(nut_offset):
    depth, box = render_cashew(nut_offset=nut_offset)
    [sphere] = locate_boxes(depth, CAMERA, box, elongated=True)
    assert sphere.center == pytest.approx((0.02, 0, 0.4), abs=0.001)
    assert sphere.diameter == pytest.approx(0.044, abs=0.002)
    assert np.linalg.eigvalsh(sphere.covariance).max() < 0.005**2


def test_locate_boxes_widens_covariance_of_ambiguous_elongated_fruit():
    depth, box = render_cashew()
    occluded_depth = np.minimum(depth, render_sphere((0.03, 0.012, 0.34), 0.05)[0])
    only_nut_in_view = render_cashew(apple=(0, -0.175, 0.4))
    for depth, xyxy in ((occluded_depth, box), only_nut_in_view):
        [sphere] = locate_boxes(depth, CAMERA, xyxy, elongated=True)
        assert sphere is None or np.linalg.eigvalsh(sphere.covariance).max() > 0.005**2
    assert locate_boxes(0 * depth, CAMERA, box, elongated=True) == [None]


def test_locate_rejects_invalid_depth_type_and_mask_size():
    depth, mask = render_sphere((0, 0, 0.4))
    with pytest.raises(InputError, match="2D float array"):
        locate((1000 * depth).astype(np.uint16), CAMERA, [mask])
    with pytest.raises(InputError, match="a mask is 424x240"):
        locate(depth, CAMERA, [mask[::2, ::2]])
    with pytest.raises(InputError, match="outside the image"):
        locate(depth, CAMERA, [Mask(840, 0, mask[:20, :20])])


def test_scene_depth_keeps_thin_wire_and_marks_invalid_cells():
    depth = np.ones((480, 848), np.float32)
    depth[:, 500] = 0.3
    depth[:12, :12] = 0
    scene_depth = SceneDepth.from_depth_image(depth, CAMERA, np.eye(4))
    assert np.isnan(scene_depth.depth[:2, :2]).all()
    assert np.isnan(scene_depth.depth).sum() == 4
    points = transform_points(scene_depth.pose, scene_depth.get_points_outside_spheres(np.zeros((0, 3)), np.zeros(0)))
    wire = points[points[:, 2] < 0.5]
    assert len(wire) == scene_depth.camera.height
    assert wire[:, 0] == pytest.approx(0.3 * (500 - CAMERA.cx) / CAMERA.fx, abs=0.0015)
