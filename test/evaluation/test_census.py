"""The table of fruit counts by maturity."""

import pytest

from fruit_perception.evaluation.scoring.census import create_census_table


def test_census_table_counts_all_fruit_and_averages_the_known_diameters():
    fruits = [{"maturity": "red", "diseased": False, "diameter": diameter} for diameter in (0.02, 0.03, None)]
    fruits.append({"maturity": "red", "diseased": True, "diameter": None})
    assert create_census_table(fruits, ("green", "red")).rows == [
        ["green", 0, None, None],
        ["red", 3, pytest.approx(0.025), pytest.approx(0.005)],
        ["diseased", 1, None, None],
    ]


def test_census_table_lists_each_level_without_fruit():
    assert create_census_table([], ("green", "red")).rows == [["green", 0, None, None], ["red", 0, None, None]]
