import numpy as np
import pytest
from helpers import make_fruit, make_scene

from fruit_perception.crop import Crop
from fruit_perception.planning import PickErrorCode, PickRequestError, Planner
from fruit_perception.settings import Settings

REST_CENTER = np.array([0, 0, 0.4])


@pytest.fixture
def planner():
    return Planner(Crop.load("tomato"), Settings())


def make_swaying_fruit(fruit_id, rest_center, stamp, amplitude, angular_frequency=2.4):
    offset = (amplitude * np.sin(angular_frequency * stamp), 0, 0)
    return make_fruit(fruit_id, np.add(rest_center, offset), last_seen=stamp)


def add_frames(planner, start, end, amplitude, angular_frequency=2.4, rate=10):
    """Return the plan after each frame of one swaying fruit."""
    plans = []
    for stamp in np.arange(start, end, 1 / rate).tolist():
        swaying = make_swaying_fruit(1, REST_CENTER, stamp, amplitude, angular_frequency)
        plans.append(planner.update(make_scene([swaying], stamp)))
    return plans


@pytest.mark.parametrize("rate", [5, 30])
@pytest.mark.parametrize("angular_frequency", [1.6, 2.4, 9.0])
def test_planner_skips_swaying_fruit_at_every_phase(planner, angular_frequency, rate):
    add_frames(planner, 0, 3, 0.01, angular_frequency, rate)
    plans = add_frames(planner, 3, 7, 0.01, angular_frequency, rate)
    assert all(plan.skipped == {1: "swaying"} for plan in plans)


def test_fruit_is_candidate_after_it_has_settled(planner):
    add_frames(planner, 0, 4, 0.01)
    plans = add_frames(planner, 4, 7.5, 0.001)
    assert plans[0].skipped == {1: "swaying"}
    assert plans[-1].candidates[0].center == pytest.approx(REST_CENTER, abs=0.0003)


def test_planner_skips_new_fruit_among_swaying_neighbors(planner):
    add_frames(planner, 0, 4, 0.01)
    fruits = [make_swaying_fruit(1, REST_CENTER, 4, 0.01), make_swaying_fruit(2, (0, 0.1, 0.5), 4, 0.01)]
    assert planner.update(make_scene(fruits, 4)).skipped == {1: "swaying", 2: "swaying"}


def test_plan_and_renewal_use_the_rest_center(planner):
    add_frames(planner, 0, 4, 0.003)
    claim = planner.claim("arm", 4)
    assert claim.candidate.center == pytest.approx(REST_CENTER, abs=0.0006)
    for stamp in np.arange(4, 7, 0.1).tolist():
        planner.update(make_scene([make_swaying_fruit(1, REST_CENTER, stamp, 0.003)], stamp))
        assert planner.renew(claim.token, stamp).candidate.center == pytest.approx(REST_CENTER, abs=0.0006)


def test_renew_refuses_fruit_that_starts_to_sway(planner):
    add_frames(planner, 0, 4, 0)
    claim = planner.claim("arm", 4)
    add_frames(planner, 4, 6.5, 0.008)
    with pytest.raises(PickRequestError, match="sways") as refusal:
        planner.renew(claim.token, 6.5)
    assert refusal.value.code == PickErrorCode.FRUIT_MOVED
