"""The torch modules of the network architectures. Requires the `torch` extra."""

from fruit_perception.utils import telemetry  # noqa: F401
