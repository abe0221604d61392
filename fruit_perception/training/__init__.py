"""Training samples, losses, the training loop and export. Requires the `train` extra."""

from fruit_perception.utils import telemetry  # noqa: F401
