"""Converting a user's Ultralytics .pt or .onnx file to a model directory."""

import logging
from pathlib import Path
from typing import TYPE_CHECKING

import openvino as ov
import yaml

from fruit_perception.detection.model import GRAPH_FILE, Manifest
from fruit_perception.errors import InputError

if TYPE_CHECKING:
    from torch.export import ExportedProgram

log = logging.getLogger(__name__)

# In older versions a crafted checkpoint can run code despite `weights_only` (CVE-2025-32434, CVE-2026-24747).
MIN_TORCH_FOR_CHECKPOINTS = "2.10"


def check_checkpoint_loads_safely(path: Path) -> None:
    """Raise InputError unless the installed torch can load the .pt at `path` without running code from it."""
    import torch

    if torch.__version__ < MIN_TORCH_FOR_CHECKPOINTS:  # TorchVersion compares as a version, not as text
        raise InputError(
            f"loading {path} safely needs torch {MIN_TORCH_FOR_CHECKPOINTS} or newer, not {torch.__version__}: "
            "upgrade torch, or run `fruit-perception export` on another machine and use the .onnx"
        )


def convert_model(path: Path, output_directory: Path) -> None:
    """Write the OpenVINO graph and the manifest of the .pt or .onnx file at `path`."""
    log.info("converting %s; the result is cached", path)
    read_graph = _read_onnx if path.suffix.lower() == ".onnx" else _read_checkpoint
    graph, class_names, input_size = read_graph(path)
    ov.save_model(graph, output_directory / GRAPH_FILE, compress_to_fp16=False)
    classes = tuple(class_names[index] for index in range(len(class_names)))
    manifest = Manifest(architecture="ultralytics", classes=classes, input_size=input_size, licence="its owner's")
    manifest.save(output_directory)


def convert_to_openvino(program: "ExportedProgram") -> ov.Model:
    """Convert `program` to an OpenVINO graph with dynamic height and width."""
    return ov.convert_model(program, input=[1, 3, -1, -1])


def _read_checkpoint(path: Path) -> tuple[ov.Model, dict[int, str], int]:
    """Return the graph, the class names by index, and the input size in pixels."""
    try:
        from fruit_perception.networks.inference_model import export_program
        from fruit_perception.networks.loading import load_ultralytics
    except ModuleNotFoundError as error:
        raise InputError(
            f"reading {path} needs {error.name}: install this package with its [torch] extra, or pass an .onnx export"
        ) from error
    check_checkpoint_loads_safely(path)
    network, input_size = load_ultralytics(path)
    return convert_to_openvino(export_program(network)), network.names, input_size


def _read_onnx(path: Path) -> tuple[ov.Model, dict[int, str], int]:
    """Return the graph, the class names by index, and the input size in pixels."""
    try:
        graph = ov.Core().read_model(path)
    except RuntimeError as error:
        raise InputError(f"{path} is not a readable ONNX model: it is corrupt or in another format") from error

    def get_metadata(key: str) -> str:
        return graph.get_rt_info(["framework", key]).astype(str) if graph.has_rt_info(["framework", key]) else ""

    if get_metadata("task") not in ("detect", "segment"):
        raise InputError(f"{path} is not an Ultralytics export of a detection or segmentation model")
    if get_metadata("end2end") == "True" or "'nms': True" in get_metadata("args"):
        raise InputError(f"{path} drops the class scores: export it without nms and end2end, or pass the .pt")
    return graph, yaml.safe_load(get_metadata("names")), max(yaml.safe_load(get_metadata("imgsz")))
