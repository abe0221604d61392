"""Models on disk: a directory with a manifest, an OpenVINO graph and torch weights."""

import hashlib
import shutil
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import yaml
from pydantic import Field

from fruit_perception.errors import InputError
from fruit_perception.utils.builtin_resources import BUILTIN_MODELS, list_builtins, resolve_name_or_path
from fruit_perception.utils.cache import get_cache_directory
from fruit_perception.utils.config_files import StrictModel, read_config_file, validate_config

MANIFEST_FILE = "manifest.yaml"
GRAPH_FILE = "graph.xml"
WEIGHTS_FILE = "weights.safetensors"


class Manifest(StrictModel):
    format_version: Literal[1] = 1
    architecture: str
    without: tuple[str, ...] = ()  # the architecture's modifications that are disabled
    classes: tuple[str, ...] = Field(min_length=1)
    input_size: int = Field(gt=0)
    licence: str

    def save(self, directory: Path) -> None:
        """Write the manifest file into `directory`."""
        (directory / MANIFEST_FILE).write_text(yaml.safe_dump(self.model_dump(mode="json"), sort_keys=False))


@dataclass(frozen=True)
class Model:
    """A model's manifest and the paths of its files."""

    manifest: Manifest
    graph: Path
    weights: Path | None  # for torch: a safetensors file, or the user's own .pt
    onnx: Path | None = None

    @classmethod
    def load(cls, name_or_path: str) -> "Model":
        """Load a built-in model by name, a model directory, or an Ultralytics .pt or .onnx file."""
        path = resolve_name_or_path(name_or_path, BUILTIN_MODELS)
        suffix = path.suffix.lower()
        weights: Path | None
        if (path / MANIFEST_FILE).is_file():
            directory = path
            weights = path / WEIGHTS_FILE
        elif path.is_file() and suffix in (".pt", ".onnx"):
            directory = _convert_cached(path)
            weights = path if suffix == ".pt" else None
        else:
            raise InputError(
                f"model '{name_or_path}' is not a .pt or .onnx file that exists, "
                f"a directory with a {MANIFEST_FILE}, or one of: {', '.join(list_builtins(BUILTIN_MODELS))}"
            )
        manifest = validate_config(Manifest, read_config_file(directory / MANIFEST_FILE), directory / MANIFEST_FILE)
        return cls(manifest, directory / GRAPH_FILE, weights, None if weights else path)


def compute_file_digest(path: Path) -> str:
    """Return the first 24 hexadecimal digits of the file's SHA-256."""
    return hashlib.sha256(path.read_bytes()).hexdigest()[:24]


def _convert_cached(path: Path) -> Path:
    """Return the cached conversion of `path`, keyed by its content. The directory is created atomically."""
    directory = get_cache_directory() / f"model-{compute_file_digest(path)}"
    if not directory.exists():
        from fruit_perception.detection.conversion import convert_model

        temporary_directory = Path(tempfile.mkdtemp(dir=directory.parent))
        try:
            convert_model(path, temporary_directory)
            if not directory.exists():
                temporary_directory.rename(directory)
        finally:
            shutil.rmtree(temporary_directory, ignore_errors=True)
    return directory
