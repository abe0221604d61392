"""The run metrics: their names in metrics.json and in gates, their formats, and their directions."""

from difflib import get_close_matches
from typing import NamedTuple

from fruit_perception.errors import InputError

# The sign of an improvement.
HIGHER = 1
LOWER = -1
NEITHER = 0
GATE_OPTIONS = {HIGHER: "--fail-under", LOWER: "--fail-over"}

# The scale factor and pattern for a value in meters or seconds, or a fraction. The keys are stored in metrics.json.
FORMATS = {
    "share": (100, "{:.1f}%"),
    "m": (1000, "{:.2f} mm"),
    "ms": (1000, "{:.1f} ms"),
    "s": (1, "{:.2f} s"),
    "count": (1, "{:.0f}"),
    "number": (1, "{:.3f}"),
}


class Metric(NamedTuple):
    label: str
    format_name: str  # a key of FORMATS
    direction: int  # HIGHER, LOWER or NEITHER


METRICS = {
    "f1": Metric("Detection F1", "number", HIGHER),
    "precision": Metric("Precision", "number", HIGHER),
    "recall": Metric("Recall", "number", HIGHER),
    "maturity_accuracy": Metric("Maturity, mean recall", "number", HIGHER),
    "center_error": Metric("Center error, median", "m", LOWER),
    "center_error_p95": Metric("Center error, 95th percentile", "m", LOWER),
    "diameter_error": Metric("Diameter error, median", "m", LOWER),
    "diameter_bias": Metric("Diameter bias", "m", NEITHER),
    "count_error": Metric("Count error", "share", LOWER),
    "id_switches": Metric("Id switches", "count", LOWER),
    "scored_frames": Metric("Frames with ground truth", "count", NEITHER),
    "frames": Metric("Frames", "count", NEITHER),
    "fruit": Metric("Fruit", "count", NEITHER),
    "offered": Metric("Fruit ever offered", "count", NEITHER),
    "jitter": Metric("Jitter, median", "m", LOWER),
    "flicker": Metric("Flicker", "share", LOWER),
    "maturity_flicker": Metric("Maturity flicker", "share", LOWER),
    "depth_coverage": Metric("Pixels with depth", "share", HIGHER),
    "located": Metric("Observations with a position", "share", HIGHER),
    "unpaired_color": Metric("Unpaired color images", "count", LOWER),
    "unpaired_depth": Metric("Unpaired depth images", "count", LOWER),
    "frames_without_tf": Metric("Frames without TF", "count", LOWER),
    "unreadable_frames": Metric("Unreadable frames", "count", LOWER),
    "gaps": Metric("Gaps", "count", LOWER),
    "longest_gap": Metric("Longest gap", "s", LOWER),
    "frame_time": Metric("Time for a frame, mean", "ms", LOWER),
}


def format_value(value: object, format_name: str) -> str:
    """Format a number as FORMATS specifies. None becomes a dash, and text is unchanged."""
    if value is None:
        return "-"
    if not isinstance(value, int | float):
        return str(value)
    scale, pattern = FORMATS[format_name]
    return pattern.format(scale * value)


class Gate(NamedTuple):
    """A limit on a metric, which fails the command when it is violated."""

    name: str
    limit: float
    direction: int  # HIGHER if the limit is a minimum, LOWER if it is a maximum

    @classmethod
    def parse(cls, text: str, direction: int) -> "Gate":
        """Parse NAME=LIMIT. A limit without a name applies to f1."""
        option = GATE_OPTIONS[direction]
        name, _, limit = text.rpartition("=")
        name = name.strip() or "f1"
        if name not in METRICS:
            suggestions = get_close_matches(name, METRICS, 1) or METRICS
            raise InputError(f"{option}: there is no metric '{name}'; try {', '.join(suggestions)}")
        if METRICS[name].direction == -direction:
            raise InputError(f"{option} is the wrong direction for {name}: use {GATE_OPTIONS[-direction]}")
        try:
            return cls(name, float(limit), direction)
        except ValueError as error:
            raise InputError(f"{option} takes NAME=LIMIT in meters, seconds or fractions, not '{text}'") from error

    def get_failure_message(self, metrics: dict[str, float | None]) -> str:
        """Return the failure message, or "" if the metric is within the limit."""
        value = metrics.get(self.name)
        if value is None:
            return f"{self.name} could not be measured, so its gate fails"
        if self.direction * (value - self.limit) >= 0:
            return ""
        relation = "under" if self.direction == HIGHER else "over"
        return f"{self.name} is {value:.4g}, {relation} the limit of {self.limit:g}"
