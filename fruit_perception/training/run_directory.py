"""The files of a training run. Each is replaced atomically, so a killed run loses at most one epoch."""

import fcntl
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file, save_file
from torch import nn

from fruit_perception.errors import InputError
from fruit_perception.training.config import TrainingConfig
from fruit_perception.utils.filesystem import check_directory_is_empty


class RunDirectory:
    """Reads and writes the recipe, checkpoint and best weights of one run."""

    ULTRALYTICS_DIRECTORY_NAME = "ultralytics"

    def __init__(self, path: Path) -> None:
        self.path = path
        self.recipe_path = path / "recipe.yaml"
        self.history_path = path / "history.csv"
        self.model_directory = path / "model"
        self._checkpoint_path = path / "checkpoint.pt"
        self._best_weights_path = path / "best.safetensors"
        self._temporary_path = path / "partial.tmp"

    def register_recipe(self, recipe: TrainingConfig) -> None:
        """Create the directory and store `recipe`. Raises InputError if it contains other files or another run."""
        if not self.recipe_path.exists():
            check_directory_is_empty(self.path)
            self.path.mkdir(parents=True, exist_ok=True)
            recipe.save(self.recipe_path)
        stored_recipe = TrainingConfig.load(str(self.recipe_path))
        for key, value in recipe:
            stored_value = getattr(stored_recipe, key)
            if value != stored_value:
                raise InputError(
                    f"{self.path} contains a run with another {key} ({stored_value!r}, not {value!r}): "
                    "repeat its command to resume it, or pass a new directory to --output"
                )

    @contextmanager
    def acquire_lock(self) -> Iterator[None]:
        """Hold the run's exclusive lock. Raises InputError if another process holds it."""
        with (self.path / "lock").open("w") as file:
            try:
                fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError as error:
                raise InputError(f"another process is training in {self.path}") from error
            yield

    def save_checkpoint(self, state: dict[str, Any]) -> None:
        torch.save(state, self._temporary_path)
        self._temporary_path.replace(self._checkpoint_path)

    def load_checkpoint(self) -> dict[str, Any]:
        """Return the last saved state, or an empty dict if there is none."""
        return torch.load(self._checkpoint_path, "cpu", weights_only=True) if self._checkpoint_path.exists() else {}

    def save_best_weights(self, network: nn.Module) -> None:
        save_file({name: value.contiguous() for name, value in network.state_dict().items()}, self._temporary_path)
        self._temporary_path.replace(self._best_weights_path)

    def load_best_weights(self, network: nn.Module) -> None:
        if not self._best_weights_path.exists():
            raise InputError(f"the run in {self.path} has not finished its first epoch")
        network.load_state_dict(load_file(self._best_weights_path))
