import numpy as np
from helpers import make_fruit

from fruit_perception.planning.pick_order import PickSequencer

CAMERA_POSITION = np.zeros(3)


def get_sorted_ids(sequencer, fruits, arm=CAMERA_POSITION, blocked=()):
    ranked = sequencer.sort_fruits(fruits, list(blocked), np.array(arm), CAMERA_POSITION)
    scores = [score for _, score in ranked]
    assert scores == sorted(scores, reverse=True)
    assert all(0 < score <= 1 for score in scores)
    return [fruit.id for fruit, _ in ranked]


def test_order_finishes_one_side_before_crossing():
    x_positions = [-0.1, 0.11, -0.14, 0.15, -0.18, 0.19]
    assert get_sorted_ids(
        PickSequencer(0.8, 0.012), [make_fruit(index, (x, 0, 0.4)) for index, x in enumerate(x_positions)]
    ) == [0, 2, 4, 1, 3, 5]


def test_blocking_fruit_is_first_even_if_farther_and_occluded():
    behind = make_fruit(1, (0, 0, 0.45))
    in_front = make_fruit(2, (0.015, 0, 0.4), visible_fraction=0.6)
    assert get_sorted_ids(PickSequencer(0.8, 0.012), [behind, in_front], arm=(0, 0, 0.8)) == [2, 1]


def test_unblocking_fruit_precedes_nearer_fruit():
    fruits = [make_fruit(1, (0.1, 0, 0.35)), make_fruit(2, (0, 0, 0.4))]
    assert get_sorted_ids(PickSequencer(0.8, 0.012), fruits) == [1, 2]
    assert get_sorted_ids(PickSequencer(0.8, 0.012), fruits, blocked=[make_fruit(3, (0.005, 0, 0.43))]) == [2, 1]


def test_order_is_stable_under_noise_and_follows_arm_position():
    rng = np.random.default_rng(0)
    sequencer = PickSequencer(0.8, 0.012)
    grid = [(x, y, 0.4) for x in np.arange(-2, 3) * 0.05 for y in np.arange(-2, 3) * 0.05]

    def make_noisy_fruits():
        return [
            make_fruit(index, rng.normal(center, 0.001), visible_fraction=rng.uniform(0.75, 0.9))
            for index, center in enumerate(grid)
        ]

    get_sorted_ids(sequencer, [make_fruit(index, center) for index, center in enumerate(grid)])
    assert len({tuple(get_sorted_ids(sequencer, make_noisy_fruits())) for _ in range(30)}) == 1
    assert len({tuple(get_sorted_ids(PickSequencer(0.8, 0.012), make_noisy_fruits())) for _ in range(30)}) > 10
    assert grid[get_sorted_ids(sequencer, make_noisy_fruits(), arm=(0.5, 0, 0.4))[0]][0] == 0.1
