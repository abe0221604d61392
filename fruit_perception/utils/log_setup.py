"""Logging configuration, for use by entry points only."""

import logging


def set_log_handler(handler: logging.Handler) -> None:
    """Send the package's log records of level INFO and above to `handler` instead of the root logger."""
    logger = logging.getLogger("fruit_perception")
    logger.addHandler(handler)
    logger.setLevel(logging.INFO)
    logger.propagate = False
