"""Reading, checking, splitting and generating datasets of labeled images."""

from fruit_perception.utils import telemetry  # noqa: F401
