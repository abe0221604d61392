"""Totals of why ripe fruit was not a pick candidate."""

from collections import Counter, defaultdict
from typing import Any

from fruit_perception.evaluation.scoring.run_metrics import Table


class SkipReasonCounter:
    def __init__(self, pickable_levels: tuple[str, ...]) -> None:
        self._pickable_levels = pickable_levels
        self._reason_counts_by_id: defaultdict[int, Counter[str]] = defaultdict(Counter)
        self._candidate_ids: set[int] = set()

    def add_frame(self, record: dict[str, Any]) -> None:
        """Count the skip reasons of the ripe fruit in view, from a record of frames.jsonl."""
        self._candidate_ids.update(candidate["fruit_id"] for candidate in record["candidates"])
        ripe_ids = {fruit["id"] for fruit in record["fruits"] if fruit["box"] and self._is_ripe(fruit)}
        for skipped_fruit in record["skipped"]:
            if skipped_fruit["fruit_id"] in ripe_ids:
                self._reason_counts_by_id[skipped_fruit["fruit_id"]][skipped_fruit["reason"]] += 1

    def create_table(self, fruits: list[dict[str, Any]]) -> Table:
        """Return a row for each reason. A ripe fruit that was never a candidate counts for its most frequent one."""
        ripe_ids = {fruit["id"] for fruit in fruits if self._is_ripe(fruit)}
        observation_counts = Counter[str]()
        fruit_counts = Counter[str]()
        for fruit_id, reason_counts in self._reason_counts_by_id.items():
            observation_counts.update(reason_counts)
            if fruit_id in ripe_ids and fruit_id not in self._candidate_ids:
                fruit_counts[max(reason_counts, key=reason_counts.__getitem__)] += 1
        reasons = sorted(observation_counts, key=lambda reason: (-fruit_counts[reason], -observation_counts[reason]))
        rows: list[list[Any]] = [[reason, fruit_counts[reason], observation_counts[reason]] for reason in reasons]
        if rows:
            rows.append(["total", fruit_counts.total(), observation_counts.total()])
        return Table(
            title=f"Why ripe fruit was not offered ({len(ripe_ids - self._candidate_ids)} of {len(ripe_ids)})",
            headings=["reason", "fruit never offered", "observations skipped"],
            forms=["", "count", "count"],
            rows=rows,
        )

    def _is_ripe(self, fruit: dict[str, Any]) -> bool:
        return fruit["maturity"] in self._pickable_levels
