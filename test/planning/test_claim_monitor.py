"""Renewals against synthetic scenes with exact depth. test_simulated_claims.py runs the whole pipeline."""

from dataclasses import replace

import numpy as np
import pytest
from helpers import CAMERA, make_fruit, make_scene, render_sphere

from fruit_perception.crop import Crop
from fruit_perception.frame_status import FrameStatus
from fruit_perception.mapping import FruitState
from fruit_perception.planning import Outcome, PickErrorCode, PickRequestError, Planner
from fruit_perception.settings import Settings
from fruit_perception.transforms import invert_transform, make_transform_from_rpy, transform_points

CENTER = np.array([0, 0, 0.4])
LANDMARK_CENTER = np.array([0.15, 0, 0.5])
OK = None


class ClaimHarness:
    """An open claim on fruit 1. Fruit 2 is a green landmark."""

    def __init__(self):
        self.planner = Planner(Crop.load("tomato"), Settings())
        self.stamp = 0.0
        self.add_frame()
        self.claim = self.planner.claim("arm", self.stamp)

    def add_frame(self, fruits=None, depth=None, pose=None, status=FrameStatus.OK):
        self.stamp += 0.1
        if fruits is None:
            fruits = [make_fruit(1, CENTER), make_fruit(2, LANDMARK_CENTER, "green")]
        fruits = [replace(fruit, last_seen=self.stamp) if fruit.in_view else fruit for fruit in fruits]
        frame = make_scene(fruits, self.stamp, render_sphere(CENTER)[0] if depth is None else depth, pose=pose)
        if not status.has_valid_geometry:
            frame = replace(frame, depth=frame.depth.make_blank())
        return self.planner.update(replace(frame, status=status))

    def get_renewal_code(self, delay=0.0):
        try:
            self.planner.renew(self.claim.token, self.stamp + delay)
        except PickRequestError as refusal:
            return refusal.code
        return OK


@pytest.fixture
def harness():
    return ClaimHarness()


def render_gripper(tip, direction):
    """Return the depth and the mask of the default suction gripper, with its cup's mouth at `tip`."""
    parts = [(distance, 0.018) for distance in (0.009, 0.02, 0.03, 0.04, 0.05)]
    parts += [(distance, 0.036) for distance in (0.068, 0.085, 0.1, 0.12)]
    depth = np.min([render_sphere(tip - distance * direction, diameter)[0] for distance, diameter in parts], axis=0)
    return depth, depth < 1


def test_renew_refuses_stale_input_and_keeps_the_reservation(harness):
    assert harness.get_renewal_code(delay=14) == PickErrorCode.STALE_INPUT
    harness.stamp += 20
    assert harness.add_frame().claimed == [1]
    assert harness.get_renewal_code() is OK


@pytest.mark.parametrize("status", [status for status in FrameStatus if not status.has_valid_geometry])
def test_renew_refuses_invalid_frame_until_next_valid_one(harness, status):
    harness.add_frame(status=status)
    assert harness.get_renewal_code() == (
        PickErrorCode.TF_JUMP if status is FrameStatus.TF_JUMP else PickErrorCode.INVALID_FRAME
    )
    harness.add_frame()
    assert harness.get_renewal_code() is OK


@pytest.mark.parametrize("is_jump_detected", [True, False])
def test_tf_jump_voids_claim_and_withholds_the_same_fruit(harness, is_jump_detected):
    jump = make_transform_from_rpy((0, 0, 0), (0, 0.1, 0))
    if is_jump_detected:
        harness.add_frame(status=FrameStatus.TF_JUMP, pose=jump)
    same_fruit = make_fruit(3, transform_points(jump, CENTER))
    assert harness.add_frame([same_fruit], pose=jump).skipped == {3: "near_claim"}
    assert harness.get_renewal_code() == (PickErrorCode.TF_JUMP if is_jump_detected else PickErrorCode.FRUIT_MISSING)

    harness.planner.report(harness.claim.token, Outcome.CANCELLED, harness.stamp)
    assert harness.planner.claim("second arm", harness.stamp).candidate.fruit_id == 3


def test_renew_follows_small_shift_and_keeps_approach_indices(harness):
    shifted_center = CENTER + (0.007, 0, 0)
    for _ in range(35):
        harness.add_frame([make_fruit(1, shifted_center)], render_sphere(shifted_center)[0])
        renewed = harness.planner.renew(harness.claim.token, harness.stamp)
    assert len(renewed.candidate.approaches) == 3
    for actual, claimed in zip(renewed.candidate.approaches, harness.claim.candidate.approaches, strict=True):
        assert actual.grasp[:3, :3] == pytest.approx(claimed.grasp[:3, :3])
        assert actual.grasp[:3, 3] == pytest.approx(shifted_center)


@pytest.mark.parametrize("fruit_id", [1, 3], ids=["same track", "new track"])
def test_renew_refuses_moved_fruit(harness, fruit_id):
    moved_center = CENTER + (0.025, 0, 0)
    harness.add_frame([make_fruit(fruit_id, moved_center)], render_sphere(moved_center)[0])
    assert harness.get_renewal_code() == PickErrorCode.FRUIT_MOVED


@pytest.mark.parametrize("has_stereo_shadow", [False, True])
def test_renew_refuses_when_moved_neighbor_occludes_the_fruit(harness, has_stereo_shadow):
    neighbor_depth, _ = render_sphere(CENTER + (0.016, 0, -0.03))
    if has_stereo_shadow:
        neighbor_depth[150:330, 400:440] = np.nan
    else:
        neighbor_depth = np.minimum(neighbor_depth, render_sphere(CENTER + (-0.01, 0, -0.03))[0])
    harness.add_frame([make_fruit(1, CENTER, box=None)], neighbor_depth)
    assert harness.get_renewal_code() == PickErrorCode.FRUIT_MOVED


def test_renew_refuses_missing_fruit_even_after_the_gripper_arrives(harness):
    empty_depth = np.ones((CAMERA.height, CAMERA.width), np.float32)
    harness.add_frame([make_fruit(1, CENTER, state=FruitState.TENTATIVE, box=None)], empty_depth)
    assert harness.get_renewal_code() == PickErrorCode.FRUIT_MISSING
    harness.add_frame([], empty_depth)
    harness.add_frame([], empty_depth, pose=make_transform_from_rpy((0, 0, 0), (0, 0, 0.3)))
    assert harness.get_renewal_code() == PickErrorCode.FRUIT_MISSING


@pytest.mark.parametrize("background_depth", [0.403, np.nan], ids=["close background", "invalid background"])
def test_renew_refuses_missing_fruit_that_the_map_keeps(harness, background_depth):
    depth, mask = render_sphere(CENTER)
    depth[mask] = background_depth
    harness.add_frame([make_fruit(1, CENTER, box=None)], depth)
    assert harness.get_renewal_code() == PickErrorCode.FRUIT_MISSING


def test_claim_holds_while_self_filtered_arm_passes_in_front(harness):
    depth, _ = render_sphere(CENTER)
    depth[200:280] = np.nan
    harness.add_frame([make_fruit(1, CENTER, box=None)], depth)
    assert harness.get_renewal_code() is OK


def test_renew_accepts_new_track_at_the_same_position(harness):
    harness.add_frame([make_fruit(3, CENTER)])
    assert harness.get_renewal_code() is OK


@pytest.mark.parametrize("changes", [{"diseased": True}, {"maturity": "green"}, {"state": FruitState.INVALID_SHAPE}])
def test_renew_refuses_fruit_that_is_no_longer_pickable(harness, changes):
    harness.add_frame([make_fruit(1, CENTER, **changes)])
    assert harness.get_renewal_code() == PickErrorCode.FRUIT_NOT_PICKABLE


@pytest.mark.parametrize("approach_index", [0, 1, 2])
def test_renew_refuses_obstacle_in_any_approach(harness, approach_index):
    obstacle_center = harness.claim.candidate.approaches[approach_index].pregrasp[:3, 3]
    harness.add_frame(depth=np.minimum(render_sphere(CENTER)[0], render_sphere(obstacle_center, 0.016)[0]))
    with pytest.raises(PickRequestError, match=f"obstacle in approach .*{approach_index}") as refusal:
        harness.planner.renew(harness.claim.token, harness.stamp)
    assert refusal.value.code == PickErrorCode.APPROACH_BLOCKED
    harness.add_frame()
    assert harness.get_renewal_code() is OK


@pytest.mark.parametrize("is_self_filtered", [True, False])
@pytest.mark.parametrize("has_obstacle", [False, True])
def test_claim_distinguishes_gripper_from_obstacle_with_external_camera(harness, is_self_filtered, has_obstacle):
    direction = harness.claim.candidate.approaches[1].grasp[:3, 2]
    gripper_depth, gripper_mask = render_gripper(CENTER - 0.1 * direction, direction)
    depth = np.minimum(render_sphere(CENTER)[0], gripper_depth)
    if is_self_filtered:
        depth[gripper_mask] = np.nan
    if has_obstacle:
        depth = np.minimum(depth, render_sphere(CENTER - 0.04 * direction, 0.012)[0])
    harness.add_frame(depth=depth)
    assert harness.get_renewal_code() == (PickErrorCode.APPROACH_BLOCKED if has_obstacle else OK)


@pytest.mark.parametrize("is_self_filtered", [True, False])
def test_claim_holds_through_pick_with_external_camera(harness, is_self_filtered):
    direction = harness.claim.candidate.approaches[1].grasp[:3, 2]
    approach_distances = np.linspace(0.12, 0, 13)
    retreat_distances = np.linspace(0.005, 0.1, 12)
    for index, distance in enumerate([*approach_distances, *retreat_distances]):
        tool_center = CENTER - distance * direction
        fruit_center = CENTER if index < len(approach_distances) else tool_center
        fruit_depth, fruit_mask = render_sphere(fruit_center)
        gripper_depth, gripper_mask = render_gripper(tool_center - 0.011 * direction, direction)
        depth = np.minimum(fruit_depth, gripper_depth)
        if is_self_filtered:
            depth[gripper_mask] = np.nan
        visible_fraction = 1 - gripper_mask[fruit_mask].mean()
        is_tracked = np.linalg.norm(fruit_center - CENTER) < 0.02
        harness.add_frame([make_fruit(1 if is_tracked else 3, fruit_center, visible_fraction=visible_fraction)], depth)
        renewed = harness.planner.renew(harness.claim.token, harness.stamp)
        assert renewed.candidate.center == pytest.approx(CENTER)


def test_part_that_moves_with_the_camera_is_not_an_obstacle():
    planner = Planner(Crop.load("tomato"), Settings())
    part_center = np.array([0.06, 0, 0.2])  # in the camera frame
    part_depth, _ = render_sphere(part_center, 0.02)
    planner.update(make_scene([make_fruit(1, CENTER)], 0, np.minimum(render_sphere(CENTER)[0], part_depth)))
    claim = planner.claim("arm", 0)

    pose = make_transform_from_rpy((0, 0, 0), claim.candidate.approaches[0].pregrasp[:3, 3] - part_center)
    depth = np.minimum(render_sphere(transform_points(invert_transform(pose), CENTER))[0], part_depth)
    planner.update(make_scene([make_fruit(1, CENTER, last_seen=1)], 1, depth, pose=pose))
    assert planner.renew(claim.token, 1).stamp == 1


def test_renew_refuses_poorly_localized_fruit_that_moved_away_from_the_camera(harness):
    moved_center = CENTER + (0, 0, 0.025)
    harness.add_frame([make_fruit(1, moved_center, visible_fraction=0.4)], render_sphere(moved_center)[0])
    assert harness.get_renewal_code() == PickErrorCode.FRUIT_MISSING


def test_claim_holds_for_detected_fruit_with_invalid_depth(harness):
    depth, mask = render_sphere(CENTER)
    depth[mask] = np.nan
    harness.add_frame([make_fruit(1, None, state=FruitState.NO_DEPTH, covariance=None, visible_fraction=None)], depth)
    assert harness.get_renewal_code() is OK


def test_renew_refuses_missing_fruit_after_depth_dropout_of_wrist_camera(harness):
    pose = make_transform_from_rpy((0, 0, 0), (0, 0, 0.08))
    harness.add_frame([make_fruit(1, CENTER, box=None)], pose=pose, status=FrameStatus.NO_DEPTH)
    empty_depth = np.ones((CAMERA.height, CAMERA.width), np.float32)
    harness.add_frame([make_fruit(1, CENTER, state=FruitState.TENTATIVE, box=None)], empty_depth, pose)
    assert harness.get_renewal_code() == PickErrorCode.FRUIT_MISSING


def test_renew_follows_shifted_fruit_after_the_arm_has_left_it(harness):
    depth, _ = render_sphere(CENTER)
    depth[100:380] = np.nan  # a self-filtered arm covers the grasp poses
    harness.add_frame([make_fruit(1, CENTER, box=None)], depth)
    shifted_center = CENTER + (0.009, 0, 0)
    for _ in range(35):
        harness.add_frame([make_fruit(1, shifted_center)], render_sphere(shifted_center)[0])
    renewed = harness.planner.renew(harness.claim.token, harness.stamp)
    assert renewed.candidate.center == pytest.approx(shifted_center)
