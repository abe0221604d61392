import numpy as np
import pytest
from helpers import CAMERA, make_fruit, make_scene, render_sphere, render_spheres

from fruit_perception.crop import Crop
from fruit_perception.planning import Planner
from fruit_perception.planning.depth_preprocessing import compute_free_depth
from fruit_perception.settings import Settings
from fruit_perception.simulation.contact import compute_swept_cylinders, has_contact
from fruit_perception.simulation.mesh import normalize_vectors
from fruit_perception.transforms import make_transform_from_rpy, transform_points

TOMATO = Crop.load("tomato")
CENTER = np.array([0, 0, 0.4])


def make_planner(**settings):
    return Planner(TOMATO, Settings().apply_overrides(settings))


def get_approaches(plan, fruit_id=1):
    return next((candidate.approaches for candidate in plan.candidates if candidate.fruit_id == fruit_id), [])


def plan_single_fruit(depth, **settings):
    return make_planner(**settings).update(make_scene([make_fruit(1, CENTER)], depth=depth))


def test_unobstructed_fruit_has_three_distinct_approaches():
    approaches = get_approaches(plan_single_fruit(render_sphere(CENTER)[0]))
    directions = np.array([approach.grasp[:3, 2] for approach in approaches])
    assert len(approaches) == 3
    assert (directions @ directions.T)[np.triu_indices(3, 1)].max() < np.cos(0.39)
    assert directions[0] == pytest.approx((0, 0, 1))
    assert approaches[0].clearance == pytest.approx(0.016, abs=0.0005)


def test_approach_avoids_wire():
    depth = render_sphere(CENTER)[0]
    depth[:, 440] = 0.36  # 7 mm to the side of the view ray
    wire = np.linspace((0.007, -0.2, 0.36), (0.007, 0.2, 0.36), 400) - CENTER
    sizes = Settings().gripper.model_copy(update={"cup_diameter": 0.018 + 2 * 0.002})
    cylinders = compute_swept_cylinders(sizes, 0.028, 0.06, TOMATO.picking)
    approaches = get_approaches(plan_single_fruit(depth))
    assert has_contact(wire, np.eye(3), cylinders)
    assert approaches
    assert not any(has_contact(wire, approach.grasp[:3, :3], cylinders) for approach in approaches)


def render_behind_occluder(aperture_radius, occluder_depth):
    """Return the depth of the fruit behind a plane with a circular aperture, whose radius is in pixels."""
    rows, columns = np.ogrid[:480, :848]
    return np.where(
        np.hypot(rows - CAMERA.cy, columns - CAMERA.cx) < aperture_radius,
        render_sphere(CENTER)[0],
        np.float32(occluder_depth),
    )


@pytest.mark.parametrize("occluder_depth", [0.1, 0, np.nan], ids=["distant occluder", "zero", "nan"])
def test_occluded_or_invalid_depth_is_not_free(occluder_depth):
    assert plan_single_fruit(render_behind_occluder(30, occluder_depth)).skipped == {1: "blocked"}
    assert get_approaches(plan_single_fruit(render_behind_occluder(150, occluder_depth)))


def test_space_outside_image_is_not_free():
    assert make_planner().update(make_scene([make_fruit(1, (0, 0.15, 0.4))])).skipped == {1: "blocked"}


def test_small_invalid_region_is_free_but_invalid_wire_blocks():
    depth = render_sphere(CENTER)[0]
    depth[228:240, 450:462] = 0
    assert get_approaches(plan_single_fruit(depth))[0].grasp[2, 2] > 0.999
    depth[:, 450:462] = 0
    assert all(approach.grasp[0, 2] > 0.05 for approach in get_approaches(plan_single_fruit(depth)))


def test_stereo_shadow_is_free_up_to_second_imager_ray():
    depth = np.tile(np.float32([1] * 4 + [np.nan] * 3 + [0.2] * 6), (9, 1))
    assert compute_free_depth(depth, 100, baseline=0.02)[4, 4:7] == pytest.approx([1 / 2, 1 / 3, 1 / 4])
    assert not compute_free_depth(depth, 100, baseline=0.005)[:, 4:7].any()  # too wide to be a shadow


def test_free_depth_is_reduced_for_thin_structure():
    depth = np.ones((20, 20), np.float32)
    depth[:, 3] = 0.5
    depth[5:15, 8:16] = 0.5
    free_depth = compute_free_depth(depth, 100, baseline=0)
    assert (free_depth[:, 3] < 0.47).all()
    assert (free_depth[:, 4:] == depth[:, 4:]).all()


def test_space_behind_target_is_free_only_within_shell():
    fingers = {"gripper.kind": "fingers", "planner.max_tilt": 0}
    assert get_approaches(plan_single_fruit(render_sphere(CENTER)[0], **fingers, **{"planner.margin": 0.001}))
    assert not get_approaches(plan_single_fruit(render_sphere(CENTER)[0], **{"planner.shell": 0}))


def test_large_nonspherical_fruit_does_not_block_itself():
    scene = make_scene([make_fruit(1, CENTER, diameter=0.08, length=0.08)], depth=render_sphere(CENTER, 0.09)[0])
    assert get_approaches(make_planner().update(scene))


def test_earlier_view_shows_free_space_until_contradicted_or_expired():
    def add_frame(planner, stamp, depth, shift=0.0):
        """Odometry drift moves the camera and the fruit alike."""
        pose = make_transform_from_rpy((0, 0, 0), (shift, 0, 0))
        return planner.update(
            make_scene([make_fruit(1, transform_points(pose, CENTER), last_seen=stamp)], stamp, depth, pose=pose)
        )

    occluded_depth = render_behind_occluder(30, 0.1)
    planner = make_planner()
    add_frame(planner, 0, render_sphere(CENTER)[0])
    assert get_approaches(add_frame(planner, 4, occluded_depth, shift=0.02))
    assert not get_approaches(
        add_frame(planner, 5, render_behind_occluder(14, 0.37), shift=0.02)
    )  # a leaf has moved in
    assert not get_approaches(add_frame(planner, 61, occluded_depth, shift=0.02))


def test_out_of_view_neighbor_is_an_obstacle():
    neighbor = make_fruit(2, CENTER + (0.015, 0, -0.03), "green", box=None)
    approaches = get_approaches(
        make_planner().update(make_scene([make_fruit(1, CENTER), neighbor], depth=render_sphere(CENTER)[0]))
    )
    assert approaches
    assert all(approach.grasp[0, 2] > 0.2 for approach in approaches)


def test_approach_avoids_stem():
    fruit = make_fruit(1, CENTER, stem_direction=np.array([0.0, 0, -1]))
    assert all(
        approach.grasp[2, 2] < 0.75
        for approach in get_approaches(make_planner().update(make_scene([fruit], depth=render_sphere(CENTER)[0])))
    )


def test_fingers_roll_between_neighbors_and_skip_large_fruit():
    crop_without_twist = TOMATO.model_copy(update={"picking": TOMATO.picking.model_copy(update={"twist": 0.0})})
    settings = Settings().apply_overrides({"gripper.kind": "fingers", "planner.max_tilt": 0})
    centers = [CENTER, CENTER + (0.035, 0, 0), CENTER - (0.035, 0, 0)]
    fruits = [
        make_fruit(index, center, "green" if index > 1 else "red", stem_direction=np.array([0.0, 0, 1]))
        for index, center in enumerate(centers, 1)
    ]
    [approach] = get_approaches(
        Planner(crop_without_twist, settings).update(make_scene(fruits, depth=render_spheres(centers)))
    )
    assert abs(approach.grasp[1, 0]) > 0.7  # the fingers close vertically
    assert Planner(crop_without_twist, settings).update(make_scene([make_fruit(1, CENTER, diameter=0.04)])).skipped == {
        1: "too_large"
    }


def test_partly_occluded_fruit_requires_min_clearance():
    scene = make_scene([make_fruit(1, CENTER, visible_fraction=0.7)], depth=render_behind_occluder(150, 0.3))
    assert get_approaches(make_planner().update(scene))
    assert make_planner(**{"planner.min_clearance": 0.08}).update(scene).skipped == {1: "blocked"}


@pytest.mark.parametrize("gripper_type", ["suction", "fingers"])
def test_approaches_avoid_fruit_in_random_clusters(gripper_type):
    rng = np.random.default_rng(0)
    settings = Settings().apply_overrides({"gripper.kind": gripper_type})
    cylinders = compute_swept_cylinders(settings.gripper, 0.028, 0.06, TOMATO.picking)
    surface_points = 0.014 * normalize_vectors(rng.normal(size=(2000, 3)))
    approach_count = 0
    for _ in range(8):
        centers = []
        for center in rng.normal(CENTER, 0.035, (14, 3)):
            if all(np.linalg.norm(center - existing) > 0.028 for existing in centers):
                centers.append(center)
        # Every second fruit is undetected, and appears only in the depth image.
        detected_fruits = [make_fruit(index, center) for index, center in enumerate(centers[::2])]
        for candidate in (
            Planner(TOMATO, settings).update(make_scene(detected_fruits, depth=render_spheres(centers))).candidates
        ):
            neighbor_centers = np.delete(centers, 2 * candidate.fruit_id, axis=0)
            for approach in candidate.approaches:
                approach_count += 1
                assert not has_contact(
                    (neighbor_centers[:, None] + surface_points).reshape(-1, 3) - approach.grasp[:3, 3],
                    approach.grasp[:3, :3],
                    cylinders,
                )
    assert approach_count > 8


@pytest.mark.parametrize(("is_detected", "tolerance"), [(True, 0.001), (False, 0.005)])
def test_carried_fruit_does_not_penetrate_neighbor(is_detected, tolerance):
    """An undetected neighbor is known only to one cell of the downsampled depth image, which adds 4 mm here."""
    diameter = 0.06
    neighbor_center = CENTER + (0.05, 0, -0.04)  # clear of the cup, but 10 mm into a straight retreat
    fruits = [make_fruit(1, CENTER, diameter=diameter, length=diameter)]
    if is_detected:
        fruits.append(make_fruit(2, neighbor_center, "green", diameter=diameter, length=diameter))
    approaches = get_approaches(
        make_planner().update(make_scene(fruits, depth=render_spheres([CENTER, neighbor_center], diameter)))
    )
    assert approaches
    for approach in approaches:
        carried_centers = np.linspace(approach.grasp[:3, 3], approach.retreat[:3, 3], 200)
        assert np.linalg.norm(carried_centers - neighbor_center, axis=1).min() > diameter - tolerance
