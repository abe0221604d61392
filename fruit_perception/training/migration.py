"""Checkpoints from version 0.1.0, which trained only the tomato model."""

import pickle
from pathlib import Path

import torch
from ultralytics.nn.tasks import DetectionModel

from fruit_perception.networks.architectures import build_network
from fruit_perception.simulation.ripening import LEVELS


def load_legacy_checkpoint(path: Path) -> DetectionModel | None:
    """Return a network with the checkpoint's averaged weights, or None if `path` is not a version 0.1.0 checkpoint."""
    try:
        state = torch.load(path, "cpu", weights_only=True)
    except (OSError, EOFError, RuntimeError, pickle.UnpicklingError):
        return None
    if not (isinstance(state, dict) and {"average", "muon"} <= state.keys()):
        return None
    network = build_network("msw-yolov8n-seg", len(LEVELS))
    network.load_state_dict(state["average"])
    return network
