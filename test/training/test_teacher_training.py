from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import torch
from helpers import make_disc_dataset
from transformers import Dinov2Config, Dinov2Model

from fruit_perception.datasets import yolo
from fruit_perception.datasets.labels import IGNORE_CLASS, Annotation, Dataset, LabeledImage
from fruit_perception.datasets.polygons import make_ellipse_polygon, rasterize_polygon
from fruit_perception.datasets.teacher_labels import complete_labels
from fruit_perception.detection import Detections
from fruit_perception.detection.detections import compute_iou_matrix
from fruit_perception.training import teacher_training
from fruit_perception.training.config import TrainingConfig
from fruit_perception.training.run_directory import RunDirectory
from fruit_perception.training.trainer import FruitTrainer
from fruit_perception.training.training_setup import TrainingSetup

SIZE = (200, 100)
CLASSES = ("unripe", "ripe")
BOX = np.array([20.0, 20, 60, 60])
RED = {"red": (220, 30, 30)}


def create_detections(boxes, confidences):
    """Return detections of ripe fruit with elliptical masks."""
    probabilities = np.tile([0.0, 1.0], (len(boxes), 1))
    masks = [rasterize_polygon(make_ellipse_polygon(box), SIZE) for box in boxes]
    return Detections(np.reshape(boxes, (-1, 4)), np.array(confidences), probabilities, probabilities, masks, 1)


def run_complete_labels(labels, detections, seeds=()):
    return complete_labels(
        LabeledImage("a", Path("a.png"), SIZE, tuple(labels)), list(seeds), detections, CLASSES
    ).labels


@pytest.mark.parametrize(("confidence", "expected"), [(0.9, "ripe"), (0.3, IGNORE_CLASS)])
def test_complete_labels_accepts_only_a_confident_unmatched_detection(confidence, expected):
    [label] = run_complete_labels([], create_detections([BOX], [confidence]))
    assert label.name == expected


def test_complete_labels_gives_a_loose_box_a_tight_contour():
    [label] = run_complete_labels([Annotation("unripe", BOX + (-10, -10, 10, 10))], create_detections([BOX], [0.2]))
    assert label.name == "unripe"
    assert label.xyxy == pytest.approx(BOX, abs=1)


def test_complete_labels_ignores_a_box_without_a_detection():
    [label] = run_complete_labels([Annotation("ripe", BOX)], create_detections([], []))
    assert label.name == IGNORE_CLASS


@pytest.mark.parametrize(
    "manual_label", [Annotation("unripe", BOX, make_ellipse_polygon(BOX)), Annotation(IGNORE_CLASS, BOX)]
)
def test_complete_labels_keeps_a_manual_contour_or_ignore_region(manual_label):
    assert run_complete_labels([manual_label], create_detections([BOX + 2], [0.9])) == (manual_label,)


def test_complete_labels_prefers_a_matching_seed_contour():
    seed = Annotation("ripe", BOX + 1, make_ellipse_polygon(BOX + 1))
    [label] = run_complete_labels([Annotation("ripe", BOX)], create_detections([BOX], [0.9]), [seed])
    assert np.array_equal(label.contour, seed.contour)


@pytest.fixture(scope="module")
def backbone_directory(tmp_path_factory):
    """Save a small untrained DINOv2, and return its directory."""
    directory = tmp_path_factory.mktemp("backbone")
    torch.manual_seed(0)
    Dinov2Model(Dinov2Config(hidden_size=16, num_hidden_layers=2, num_attention_heads=2)).save_pretrained(directory)
    return str(directory)


def test_complete_dataset_labels_new_images_and_keeps_the_val_split(tmp_path, backbone_directory, monkeypatch):
    monkeypatch.setattr(teacher_training, "BoxMasker", lambda size: None)  # every label has a contour already
    monkeypatch.setattr(teacher_training.TeacherOptions, "recipe", TrainingConfig(input_size=64, batch=4))
    *labeled, unlabeled = make_disc_dataset(tmp_path, 13, RED).images
    options = teacher_training.TeacherOptions(torch.device("cpu"), False, 150, 1, 64, backbone_directory)
    result = teacher_training.complete_dataset(
        Dataset(("red",), tuple(labeled)), [replace(unlabeled, labels=())], options
    )
    [label] = next(image for image in result.images if image.name == unlabeled.name).fruit
    assert compute_iou_matrix(label.xyxy[None], unlabeled.labels[0].xyxy[None]) > 0.7
    assert result.select_split("val").images == tuple(image for image in labeled if image.split == "val")


def test_teach_rejects_a_dataset_without_fruit(tmp_path, run_cli):
    [image] = make_disc_dataset(tmp_path / "images", 1, RED).images
    yolo.write_dataset(Dataset(("red",), (replace(image, labels=(Annotation(IGNORE_CLASS, BOX),)),)), tmp_path / "data")
    exit_code, output = run_cli("dataset", "teach", tmp_path / "data", "-o", tmp_path / "out")
    assert exit_code == 1
    assert "needs labeled fruit" in output
    assert not (tmp_path / "out").exists()


def test_distillation_trains_the_network_and_keeps_the_backbone_out_of_checkpoints(tmp_path, backbone_directory):
    yolo.write_dataset(make_disc_dataset(tmp_path / "images", 4, RED), tmp_path / "data")
    options = {"data": tmp_path / "data", "distill": backbone_directory, "input_size": 64, "window": 0, "batch": 2}
    setup = TrainingSetup.from_recipe(TrainingConfig.load("finetune").apply_overrides(options))
    run_directory = RunDirectory(tmp_path / "run")
    run_directory.register_recipe(setup.recipe)
    trainer = FruitTrainer.from_setup(setup, run_directory, "cpu")
    trainer.setup_model()
    batch = trainer.preprocess_batch(trainer.get_dataloader("", 2, 0, "train").dataset[0])
    outputs = trainer.model.network(batch["img"] / 255)
    trainer.model.distillation(outputs["feats"], batch["tokens"]).backward()
    assert trainer.model.network.model[0].conv.weight.grad.any()
    assert "token_loss" in trainer.model(batch)[1]
    assert not any("transformer" in name for name in trainer.model.state_dict())
