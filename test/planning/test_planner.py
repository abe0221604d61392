import numpy as np
import pytest
from helpers import make_fruit, make_scene, render_sphere

from fruit_perception.crop import Crop
from fruit_perception.mapping import FruitState
from fruit_perception.planning import Outcome, PickErrorCode, PickRequestError, Planner
from fruit_perception.settings import Settings

CENTER = (0, 0, 0.4)


@pytest.fixture
def planner():
    return Planner(Crop.load("tomato"), Settings())


def get_candidate_ids(plan):
    return [candidate.fruit_id for candidate in plan.candidates]


def add_frame(planner, stamp, center=CENTER):
    return planner.update(
        make_scene([make_fruit(1, center, last_seen=stamp), make_fruit(2, (0, 0.1, 0.5), last_seen=stamp)], stamp)
    )


def get_error_code(request, *arguments):
    with pytest.raises(PickRequestError) as error_info:
        request(*arguments)
    return error_info.value.code


def test_planner_orders_unoccluded_fruit_first_then_by_distance(planner):
    fruits = [
        make_fruit(1, (0, 0, 0.6)),
        make_fruit(2, (0.1, 0, 0.2), visible_fraction=0.6),
        make_fruit(3, (0, 0.1, 0.4), "light_red"),
    ]
    assert get_candidate_ids(planner.update(make_scene(fruits))) == [3, 1, 2]
    assert get_candidate_ids(planner.update(make_scene(fruits), arm_position=np.array([0, 0, 0.8]))) == [1, 3, 2]


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"maturity": "pink"}, "unripe"),
        ({"maturity": "light_red", "maturity_probabilities": np.array([0, 0, 0.45, 0.55, 0])}, "unripe"),
        ({"maturity": None}, "unknown_maturity"),
        ({"diseased": True}, "diseased"),
        ({"state": FruitState.NO_DEPTH, "covariance": None}, "no_depth"),
        ({"state": FruitState.TENTATIVE}, "tentative"),
        ({"last_seen": -0.6}, "stale"),
        ({"center": (0, 0, 0.95)}, "out_of_reach"),
        ({"diameter": 0.017}, "too_small"),
        ({"visible_fraction": 0.45}, "hidden"),
        ({"covariance": np.diag([1e-6, 1e-6, 0.006**2])}, "uncertain"),
    ],
)
def test_planner_reports_skip_reason(planner, changes, reason):
    plan = planner.update(make_scene([make_fruit(1, **{"center": CENTER} | changes)]))
    assert plan.candidates == []
    assert plan.skipped == {1: reason}


def test_unobstructed_approach_follows_view_ray(planner):
    center = np.array([0.14, 0, 0.48])
    direction = np.array([0.28, 0, 0.96])
    approach = planner.update(make_scene([make_fruit(1, center)])).candidates[0].approaches[0]
    poses = (approach.pregrasp, approach.grasp, approach.detach, approach.retreat)
    for pose, distance in zip(poses, (0.074, 0, 0.02, 0.094), strict=True):
        assert pose[:3, 3] == pytest.approx(center - distance * direction)
        assert pose[:3, 2] == pytest.approx(direction)
        assert np.linalg.det(pose) == pytest.approx(1)
    assert approach.detach[:3, 0] @ approach.grasp[:3, 1] == pytest.approx(1, abs=1e-3)  # a twist of 90 degrees


def test_planner_runs_at_five_hertz_but_removes_lost_fruit_immediately(planner):
    assert len({add_frame(planner, step / 30).stamp for step in range(30)}) == 5
    assert get_candidate_ids(planner.update(make_scene([make_fruit(2, (0, 0.1, 0.5), last_seen=0.97)], 0.97))) == [2]


def test_claim_is_exclusive(planner):
    add_frame(planner, 0)
    assert [planner.claim(picker, 0.1).candidate.fruit_id for picker in ("left", "right")] == [1, 2]
    assert get_error_code(planner.claim, "third", 0.1) == PickErrorCode.NO_CANDIDATE
    with pytest.raises(PickRequestError, match="claimed by 'left'"):
        planner.claim("third", 0.1, 1)
    assert planner.get_plan_at(0.1).claimed == [1, 2]


def test_claim_requires_fresh_input_in_fixed_frame(planner):
    assert get_error_code(planner.claim, "arm", 0) == PickErrorCode.STALE_INPUT
    add_frame(planner, 10)
    assert get_error_code(planner.claim, "arm", 10.6) == PickErrorCode.STALE_INPUT
    assert get_error_code(planner.claim, "arm", 2) == PickErrorCode.STALE_INPUT
    assert planner.get_plan_at(10.6).candidates == []
    assert get_candidate_ids(planner.update(make_scene([make_fruit(1, CENTER)], frame_is_fixed=False))) == [1]
    assert get_error_code(planner.claim, "arm", 0) == PickErrorCode.FRAME_NOT_FIXED


@pytest.mark.parametrize(
    ("outcomes", "reason"),
    [
        ([Outcome.PICKED], "picked"),
        ([Outcome.UNREACHABLE], "unreachable"),
        ([Outcome.FAILED], None),
        ([Outcome.FAILED, Outcome.FAILED], "failed"),
        ([Outcome.CANCELLED] * 3, None),
    ],
)
def test_report_outcome_sets_skip_reason(planner, outcomes, reason):
    for stamp, outcome in enumerate(outcomes):
        add_frame(planner, stamp)
        token = planner.claim("arm", stamp, 1).token
        planner.report(token, outcome, stamp + 0.1)
        assert 1 not in get_candidate_ids(planner.get_plan_at(stamp + 0.1))
    assert add_frame(planner, 5).skipped.get(1) == reason
    assert get_error_code(planner.report, token, outcome, 5) == PickErrorCode.UNKNOWN_TOKEN


def test_retry_avoids_failed_direction(planner):
    add_frame(planner, 0)
    claim = planner.claim("arm", 0, 1)
    assert get_error_code(planner.report, claim.token, Outcome.FAILED, 0, 3) == PickErrorCode.BAD_REQUEST
    planner.report(claim.token, Outcome.FAILED, 0, approach=1)
    first_direction, failed_direction, _ = (approach.grasp[:3, 2] for approach in claim.candidate.approaches)
    retries = [approach.grasp[:3, 2] for approach in add_frame(planner, 1).candidates[0].approaches]
    assert max(retry @ failed_direction for retry in retries) < np.cos(0.44) < first_direction @ failed_direction + 0.1


def test_fruit_must_be_observed_again_after_lease_expires(planner):
    add_frame(planner, 0)
    planner.claim("arm", 0, 1)
    add_frame(planner, 14.9)
    occluded_scene = make_scene([make_fruit(1, CENTER, last_seen=14.9, box=None)], 15.1)
    assert planner.update(occluded_scene).skipped == {1: "stale"}
    assert get_candidate_ids(add_frame(planner, 15.2)) == [1, 2]


def test_planner_skips_fruit_near_open_claim(planner):
    add_frame(planner, 0)
    planner.claim("left", 0, 1)
    carried = make_fruit(7, (0, 0, 0.35))
    adjacent = make_fruit(8, (0.03, 0, 0.4))
    distant = make_fruit(9, (0.15, 0, 0.4))
    landmark = make_fruit(2, (0, 0.1, 0.5))
    plan = planner.update(make_scene([carried, adjacent, distant, landmark], 0.1))
    assert plan.skipped == {7: "near_claim", 8: "near_claim"}
    assert set(get_candidate_ids(plan)) == {2, 9}
    assert plan.claimed == [1]


def test_update_gives_every_fruit_a_reason_between_plans(planner):
    add_frame(planner, 0)
    fruits = [make_fruit(1, CENTER), make_fruit(2, (0, 0.1, 0.5)), make_fruit(3, (0.1, 0, 0.5), "green")]
    plan = planner.update(make_scene(fruits, 0.03))
    assert plan.stamp == 0
    assert plan.skipped == {3: "unripe"}
    fruits[2] = make_fruit(3, (0.1, 0, 0.5), diseased=True)
    assert planner.update(make_scene(fruits, 0.06)).skipped == {3: "diseased"}
    assert planner.update(make_scene(fruits[:2], 0.09)).skipped == {}


def test_renew_extends_lease_and_updates_pose(planner):
    add_frame(planner, 0)
    claim = planner.claim("arm", 0)
    add_frame(planner, 10, center=(0.002, 0, 0.4))
    renewed = planner.renew(claim.token, 10)
    assert (claim.expires, renewed.expires, renewed.stamp) == (15, 25, 10)
    assert renewed.candidate.approaches[0].pregrasp[:3, 3] == pytest.approx((0.002, 0, 0.326))
    planner.update(make_scene([make_fruit(1, CENTER, last_seen=10, box=None)], 20, render_sphere(CENTER)[0]))
    assert planner.renew(claim.token, 20).stamp == 10  # no newer observation
    assert get_error_code(planner.renew, claim.token, 36) == PickErrorCode.UNKNOWN_TOKEN
    assert get_candidate_ids(add_frame(planner, 37)) == [1, 2]
