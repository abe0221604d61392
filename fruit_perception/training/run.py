"""Entry points that train a model and export it."""

import logging
import re
from pathlib import Path

import torch
from ultralytics.nn.tasks import DetectionModel

from fruit_perception.datasets.formats import read_dataset
from fruit_perception.detection.model import Model
from fruit_perception.detection.network_loading import load_network
from fruit_perception.errors import InputError
from fruit_perception.networks.architectures import ARCHITECTURES, build_network
from fruit_perception.training.config import TrainingConfig
from fruit_perception.training.export import create_calibration_images, export_model_directory, export_onnx
from fruit_perception.training.migration import load_legacy_checkpoint
from fruit_perception.training.run_directory import RunDirectory
from fruit_perception.training.trainer import FruitTrainer
from fruit_perception.training.training_setup import TrainingSetup

log = logging.getLogger(__name__)


def run_training(recipe: TrainingConfig, output_directory: Path, device: str = "auto") -> Path:
    """Start or resume the run in `output_directory`, and return the directory of the exported model."""
    devices = _parse_devices(device)
    run_directory = RunDirectory(output_directory)
    setup = TrainingSetup.from_recipe(resolve_start(recipe, run_directory))
    _ = setup.sample_generator  # may raise InputError, which must happen before the directory is created
    run_directory.register_recipe(setup.recipe)
    with run_directory.acquire_lock():
        checkpoint = run_directory.load_checkpoint()
        if not checkpoint.get("done"):
            log.info("classes: %s", ", ".join(setup.manifest.classes))
            log.info("images: %d for training, %d for validation", len(setup.train.images), len(setup.val.images))
            if checkpoint:
                log.info("resuming after epoch %d", checkpoint["epoch"] + 1)
            FruitTrainer.from_setup(setup, run_directory, devices).train()
        if not run_directory.model_directory.exists():
            images = create_calibration_images(setup.train, setup.manifest.input_size)
            network = _load_best_network(run_directory, setup)
            export_model_directory(network, setup.manifest, images, run_directory.model_directory)
    return run_directory.model_directory


def resolve_start(recipe: TrainingConfig, run_directory: RunDirectory) -> TrainingConfig:
    """Replace `start: crop` by an existing run's start model, since the crop's model may now be that run's result."""
    if recipe.start == "crop" and run_directory.recipe_path.is_file():
        return recipe.apply_overrides({"start": TrainingConfig.load(str(run_directory.recipe_path)).start})
    return recipe


def export_model(source: str, output_path: Path, data: Path | None) -> None:
    """Export a model or a training run, finished or not, to an .onnx file or a model directory.

    `data` is the dataset for int8 calibration. For a run, it defaults to the run's train split.
    """
    source_path = Path(source).expanduser()
    run_directory = RunDirectory(source_path)
    dataset = read_dataset(data) if data else None
    if run_directory.recipe_path.is_file():
        setup = TrainingSetup.from_recipe(TrainingConfig.load(str(run_directory.recipe_path)))
        network = _load_best_network(run_directory, setup)
        manifest = setup.manifest
        dataset = dataset or setup.train
    elif network := load_legacy_checkpoint(source_path):
        manifest = Model.load("tomato").manifest
    else:
        model = Model.load(source)
        network = load_network(model)
        manifest = model.manifest
    if output_path.suffix.lower() == ".onnx":
        export_onnx(network, manifest, output_path)
        return
    if manifest.architecture not in ARCHITECTURES:
        raise InputError(
            f"{source} has architecture '{manifest.architecture}', but a model directory requires one of "
            f"{', '.join(ARCHITECTURES)}: export it as .onnx"
        )
    if dataset is None:
        raise InputError(f"int8 export of {source} needs representative images for calibration: pass them with --data")
    export_model_directory(network, manifest, create_calibration_images(dataset, manifest.input_size), output_path)


def _load_best_network(run_directory: RunDirectory, setup: TrainingSetup) -> DetectionModel:
    network = build_network(setup.manifest.architecture, len(setup.manifest.classes), setup.manifest.without)
    run_directory.load_best_weights(network)
    return network


def _parse_devices(device: str) -> str:
    """Convert `device` to Ultralytics' notation: `cpu`, or comma-separated GPU indices."""
    if device == "cpu" or (device == "auto" and not torch.cuda.is_available()):
        return "cpu"
    if not re.fullmatch(r"auto|cuda(:\d+(,\d+)*)?", device):
        raise InputError(f"device '{device}' is not auto, cpu, cuda, cuda:N or a list such as cuda:0,1")
    gpu_indices = device.partition(":")[2] or "0"
    if max(map(int, gpu_indices.split(","))) >= torch.cuda.device_count():
        raise InputError(f"device '{device}' cannot be used: torch detects {torch.cuda.device_count()} GPUs")
    return gpu_indices
