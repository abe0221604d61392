"""The schema of metrics.json, and the comparison of two runs."""

from typing import Any, Literal, NamedTuple

from pydantic import Field

from fruit_perception.evaluation.scoring.metrics import METRICS, NEITHER, Metric, format_value
from fruit_perception.utils.config_files import StrictModel

MAX_CASES_PER_CATEGORY = 4


class Table(StrictModel, coerce_numbers_to_str=False):
    title: str
    headings: list[str]
    forms: list[str]  # each column's key in metrics.FORMATS
    rows: list[list[str | int | float | None]]

    def format_cells(self) -> list[list[str]]:
        """Return the rows as formatted text."""
        return [list(map(format_value, row, self.forms)) for row in self.rows]


class ErrorCase(StrictModel):
    kind: str  # the error category
    text: str
    severity: float  # comparable only within a category
    frame: str
    box: list[float]


class RunMetrics(StrictModel):
    """The content of metrics.json. Each scorer writes its own entries."""

    format_version: Literal[1] = 1
    source: str = ""
    model: str | None = None  # model, crop and version are absent from results of version 0.1.0
    crop: str | None = None
    version: str | None = None  # of this package
    truth: str | None = None
    frame_id: str | None = None
    notes: list[str] = Field(default_factory=list)
    metrics: dict[str, int | float | None] = Field(default_factory=dict)
    tables: dict[str, Table] = Field(default_factory=dict)
    worst: list[ErrorCase] = Field(default_factory=list)


class _CaseRecord(NamedTuple):
    """An `ErrorCase` before validation, which is too slow to run for every observation."""

    severity: float
    text: str
    frame_name: str
    box: Any


class WorstCaseTracker:
    """Keeps the most severe errors of each category, at most one per fruit."""

    def __init__(self) -> None:
        self._cases_by_category: dict[str, dict[object, _CaseRecord]] = {}

    def add_case(self, category: str, fruit_key: object, severity: float, text: str, frame_name: str, box: Any) -> None:
        cases = self._cases_by_category.setdefault(category, {})
        if fruit_key not in cases or severity > cases[fruit_key].severity:
            cases[fruit_key] = _CaseRecord(severity, text, frame_name, box)
        if len(cases) > MAX_CASES_PER_CATEGORY:
            del cases[min(cases, key=lambda key: cases[key].severity)]

    def get_cases(self) -> list[ErrorCase]:
        """Return the cases by category, most severe first."""
        return [
            ErrorCase(kind=category, text=case.text, severity=case.severity, frame=case.frame_name, box=list(case.box))
            for category, cases in self._cases_by_category.items()
            for case in sorted(cases.values(), key=lambda case: -case.severity)
        ]


def build_metric_rows(run_metrics: RunMetrics, baseline: RunMetrics | None = None) -> list[list[str]]:
    """Return [name, label, value] per metric. A `baseline` appends its value, the change, and "better" or "worse"."""
    rows = []
    for name, metric in METRICS.items():
        value = run_metrics.metrics.get(name)
        baseline_value = baseline.metrics.get(name) if baseline else None
        if value is None and baseline_value is None:
            continue
        row = [name, metric.label, format_value(value, metric.format_name)]
        if baseline:
            row.append(format_value(baseline_value, metric.format_name))
            row.extend(_describe_change(metric, value, baseline_value))
        rows.append(row)
    return rows


def _describe_change(metric: Metric, value: float | None, baseline_value: float | None) -> tuple[str, str]:
    """Return the signed difference and its assessment. Both are empty if the values print the same."""
    if value is None or baseline_value is None:
        return "", ""
    if format_value(value, metric.format_name) == format_value(baseline_value, metric.format_name):
        return "", ""
    change = value - baseline_value
    sign = "+" if change > 0 else ""
    change_text = sign + format_value(change, metric.format_name)
    if metric.direction == NEITHER:
        return change_text, ""
    return change_text, "better" if metric.direction * change > 0 else "worse"
