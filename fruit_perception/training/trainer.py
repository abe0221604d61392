"""Ultralytics' trainer, with this project's networks, samples, losses, validation and checkpoints."""

import os
from pathlib import Path
from types import SimpleNamespace
from typing import Any, Final

import torch
from torch import Tensor, nn
from torch.utils.data import DataLoader
from ultralytics.engine.trainer import BaseTrainer
from ultralytics.nn.tasks import DetectionModel
from ultralytics.utils import LOGGER, RANK
from ultralytics.utils.torch_utils import EarlyStopping, ModelEMA, unwrap_model

from fruit_perception.detection import Detector
from fruit_perception.detection.backends.torch_backend import TorchBackend
from fruit_perception.errors import InputError
from fruit_perception.evaluation.model_metrics import compute_average_precision, predict_dataset
from fruit_perception.networks.architectures import get_enabled_modifications
from fruit_perception.networks.precision import create_autocast_context
from fruit_perception.settings import DetectionSettings
from fruit_perception.training.batches import BatchDataset, StepSampler, count_workers
from fruit_perception.training.box_losses import MpdIoU, WiseIoU
from fruit_perception.training.config import TrainingConfig
from fruit_perception.training.distillation import DistillationLoss, TokenTargets
from fruit_perception.training.losses import FruitLoss
from fruit_perception.training.muon import Muon
from fruit_perception.training.run_directory import RunDirectory
from fruit_perception.training.training_setup import TrainingSetup

# These lines describe Ultralytics' own data pipeline and weights, which a run does not use.
LOGGER.addFilter(
    lambda record: not any(text in record.getMessage() for text in ("engine/trainer", "val images", "Freezing"))
)


class ModelWithLoss(nn.Module):
    """A network with its loss, so that checkpoints include the loss's state (WIoU's running mean)."""

    def __init__(
        self, network: DetectionModel, box_measure: nn.Module | None, distillation: DistillationLoss | None = None
    ) -> None:
        super().__init__()
        self.distillation = distillation
        # The names of submodules are keys in checkpoint.pt.
        self.network = network
        self.box_measure = box_measure
        self.stride = network.stride
        self.criterion = FruitLoss(network, box_measure)

    def forward(self, batch: dict[str, Tensor]) -> tuple[Tensor, dict[str, Tensor]]:
        with create_autocast_context(batch["img"].device):
            outputs = self.network(batch["img"] / 255)
        losses = self.criterion(outputs, batch)
        if self.distillation:
            losses["token_loss"] = self.distillation(outputs["feats"], batch["tokens"])
        total = torch.stack(list(losses.values())).sum() * len(batch["img"])
        return total, {name: loss.detach() for name, loss in losses.items()}


class FruitTrainer(BaseTrainer):
    """Each DDP process rebuilds the trainer from Ultralytics' arguments, and reads the rest from the run directory."""

    best_fitness: float | None
    stopper: EarlyStopping
    _token_targets: TokenTargets | None = None

    def __init__(self, *arguments: Any, setup: TrainingSetup | None = None, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.run_directory = RunDirectory(Path(self.args.project))
        self.setup = setup or TrainingSetup.from_recipe(TrainingConfig.load(str(self.run_directory.recipe_path)))
        self.csv = self.run_directory.history_path

    @classmethod
    def from_setup(cls, setup: TrainingSetup, run_directory: RunDirectory, device: str) -> "FruitTrainer":
        """Create a trainer for the recipe of `setup`. `device` is in Ultralytics' notation."""
        recipe = setup.recipe
        overrides = {
            "project": str(run_directory.path.resolve()),
            "name": run_directory.ULTRALYTICS_DIRECTORY_NAME,  # Ultralytics empties this before it starts DDP
            "exist_ok": True,
            "model": "",
            "device": device,
            "imgsz": recipe.input_size,
            "epochs": recipe.epochs,
            "patience": recipe.patience,
            "batch": recipe.batch,
            "nbs": recipe.batch,
            "optimizer": recipe.optimiser,
            "lr0": recipe.learning_rate,
            "momentum": recipe.momentum,
            "weight_decay": recipe.weight_decay,
            "warmup_epochs": recipe.warm_up_epochs,
            "warmup_bias_lr": 0.0,
            "cls": recipe.class_gain,
            "seed": recipe.seed,
            "amp": False,  # ModelWithLoss applies autocast itself, also on a CPU, and keeps the losses in fp32
            "close_mosaic": 0,
            "deterministic": False,
            "plots": False,
        }
        return cls(overrides=overrides, setup=setup)

    def run_callbacks(self, event: str) -> None:
        """Seed each epoch. Ultralytics' callbacks are skipped, since they report to its hub and experiment trackers."""
        if event == "on_train_epoch_start":
            self.train_loader.sampler.set_epoch(self.epoch)
            torch.manual_seed(hash((self.args.seed, self.epoch, RANK)))  # the mask loss samples random points

    def get_dataset(self) -> dict[str, Any]:
        return {"train": "train", "val": "val"}

    def setup_model(self) -> None:
        manifest = self.setup.manifest
        network = self.setup.create_initial_network()
        network.to(self.device, memory_format=torch.channels_last)
        network.args = self.args
        modifications = get_enabled_modifications(manifest.architecture, manifest.without)
        box_measure: nn.Module | None = None
        if "wiou" in modifications:
            box_measure = WiseIoU(self.setup.recipe.wiou_version)
        elif "mpdiou" in modifications:
            box_measure = MpdIoU()
        distillation = None
        if self.setup.recipe.distill:
            self._token_targets = TokenTargets(self.setup.recipe.distill, self.device)
            neck_channel_counts = [branch[0].conv.in_channels for branch in network.model[-1].cv2]
            distillation = DistillationLoss(neck_channel_counts, self._token_targets.channel_count)
        self.model = ModelWithLoss(network, box_measure, distillation)

    def set_model_attributes(self) -> None:
        pass

    def get_dataloader(self, dataset_path: str, batch_size: int, rank: int, mode: str) -> Any:
        if mode == "val":
            return SimpleNamespace(dataset=self.setup.val.images)
        step_count = self.setup.count_steps_per_epoch()
        process_count = max(1, self.world_size)
        # On a CPU the network needs the cores more than the data loader does.
        worker_count = 1 if self.device.type == "cpu" else count_workers(process_count)
        return DataLoader(
            BatchDataset(self.setup.sample_generator, self.setup.recipe, step_count, process_count),
            sampler=StepSampler(step_count, max(0, RANK), process_count),
            collate_fn=_unwrap_batch,
            generator=torch.Generator(),  # otherwise, starting the workers would advance the epoch's seeded generator
            num_workers=worker_count,
            persistent_workers=True,
            pin_memory=self.device.type == "cuda",
        )

    def preprocess_batch(self, batch: dict[str, Tensor]) -> dict[str, Tensor]:
        batch = {name: value.to(self.device, non_blocking=True) for name, value in batch.items()}
        if self._token_targets:
            batch["tokens"] = self._token_targets.compute_tokens(batch["img"])
        return batch

    def build_optimizer(
        self, model: nn.Module, name: str, lr: float, momentum: float, decay: float, **options: Any
    ) -> Any:
        if name == "Muon":
            return Muon(model, lr, momentum, decay)
        return super().build_optimizer(model, name, lr, momentum, decay, **options)

    def get_validator(self) -> Any:
        return SimpleNamespace(metrics=SimpleNamespace(keys=[]))

    def validate(self) -> tuple[dict[str, float], float]:
        """Score the averaged weights on the val split with the inference code, and return the metrics and fitness."""
        if not self.loss.isfinite():
            raise InputError(f"training diverged: restart with a learning_rate below {self.setup.recipe.learning_rate}")
        if RANK > 0:
            return {}, 0.0
        backend = TorchBackend(self.ema.ema.network, str(self.device))
        detector = Detector(backend, self.setup.manifest, DetectionSettings()).make_ranking_detector()
        predictions = predict_dataset(detector, self.setup.val, self.setup.crop)
        iou_type: Final = "mask" if predictions.has_masks else "box"
        scores = compute_average_precision(predictions, iou_type)
        LOGGER.info(f"val: {iou_type} mAP50 {scores.map50:.3f}, mAP50-95 {scores.map50_95:.3f}")
        fitness = (scores.map50 + scores.map50_95) / 2
        self.best_fitness = max(fitness, self.best_fitness or 0.0)
        return {"mAP50": scores.map50, "mAP50-95": scores.map50_95}, fitness

    def _get_checkpoint_components(self) -> dict[str, Any]:
        return {"trainee": unwrap_model(self.model), "average": self.ema.ema, "optimiser": self.optimizer}

    def save_model(self) -> bool:
        """Save tensors and plain values atomically. Ultralytics' checkpoints pickle code, and a kill truncates them."""
        if self.fitness == self.best_fitness or self.setup.recipe.keep == "last":
            self.run_directory.save_best_weights(self.ema.ema.network)
        checkpoint = {
            "epoch": self.epoch,
            "done": self.stop,
            "updates": self.ema.updates,
            "stopper": vars(self.stopper),
            "classes": self.setup.manifest.classes,
        }
        for key, component in self._get_checkpoint_components().items():
            checkpoint[key] = component.state_dict()
        self.run_directory.save_checkpoint(checkpoint)
        return True

    def resume_training(self, _: None) -> None:
        """Create the weight average, and restore the checkpoint if there is one."""
        # Ultralytics' defaults ramp up too slowly for a short run.
        self.ema = ModelEMA(self.model, decay=0.997, tau=500)
        if self.device.type == "cpu":
            torch.set_num_threads(len(os.sched_getaffinity(0)))  # Ultralytics leaves a core idle
        checkpoint = self.run_directory.load_checkpoint()
        if not checkpoint:
            return
        if checkpoint["classes"] != self.setup.manifest.classes:
            raise InputError(
                f"the run in {self.run_directory.path} has the classes {checkpoint['classes']}, but its dataset now "
                f"gives {self.setup.manifest.classes}: pass a new directory to --output"
            )
        for key, component in self._get_checkpoint_components().items():
            component.load_state_dict(checkpoint[key])
        vars(self.stopper).update(checkpoint["stopper"])
        self.start_epoch = checkpoint["epoch"] + 1
        self.best_fitness = self.stopper.best_fitness
        self.ema.updates = checkpoint["updates"]

    def progress_string(self) -> str:
        headings = ("epoch", "GPU", *self.loss_names, "fruit", "width")
        return "\n" + "".join(f"{heading:>11}" for heading in headings)

    def final_eval(self) -> None:
        pass


def _unwrap_batch(batches: list[dict[str, Tensor]]) -> dict[str, Tensor]:
    return batches[0]
