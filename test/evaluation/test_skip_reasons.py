"""Totals of skip reasons."""

from fruit_perception.evaluation.scoring.skip_reasons import SkipReasonCounter


def test_counter_totals_ripe_fruit_by_its_most_frequent_reason():
    maturities = {1: "red", 2: "red", 3: "green"}
    fruits = [{"id": fruit_id, "maturity": maturity, "box": [0, 0, 9, 9]} for fruit_id, maturity in maturities.items()]
    counter = SkipReasonCounter(("red",))
    for reasons in ({1: "tentative", 2: "tentative", 3: "unripe"}, {1: "blocked"}, {1: "blocked"}):
        skipped = [{"fruit_id": fruit_id, "reason": reason} for fruit_id, reason in reasons.items()]
        candidates = [] if 2 in reasons else [{"fruit_id": 2}]
        counter.add_frame({"fruits": fruits, "candidates": candidates, "skipped": skipped})
    assert counter.create_table(fruits).rows == [["blocked", 1, 2], ["tentative", 0, 2], ["total", 1, 4]]
