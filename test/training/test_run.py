import csv
import os
import signal
import subprocess
import sys
import time
from dataclasses import replace

import numpy as np
import pytest
import torch
from helpers import MATURITY_LEVELS, make_disc_dataset
from safetensors.torch import load_file
from ultralytics.utils import DEFAULT_CFG_DICT

from fruit_perception.datasets import yolo
from fruit_perception.datasets.formats import read_dataset
from fruit_perception.datasets.labels import Annotation, Dataset, LabeledImage
from fruit_perception.datasets.polygons import trace_polygon
from fruit_perception.detection import Detector, Mask
from fruit_perception.detection.backends.openvino_backend import OpenVinoBackend
from fruit_perception.detection.detections import compute_iou_matrix
from fruit_perception.detection.model import Model
from fruit_perception.detection.network_loading import load_network
from fruit_perception.errors import InputError
from fruit_perception.settings import DetectionSettings
from fruit_perception.training.box_losses import MpdIoU, WiseIoU
from fruit_perception.training.config import TrainingConfig
from fruit_perception.training.run import resolve_start
from fruit_perception.training.run_directory import RunDirectory
from fruit_perception.training.trainer import FruitTrainer
from fruit_perception.training.training_setup import TrainingSetup
from fruit_perception.utils.image_io import read_rgb, write_rgb

COLORS = {"plum": (90, 60, 220), "lemon": (240, 230, 40)}
SMALL_RECIPE = {"input_size": 64, "window": 0, "batch": 8, "steps_per_epoch": 3, "epochs": 3}
COMMAND = [sys.executable, "-c", "from fruit_perception.cli import main; main()"]


def run_command(*arguments):
    """Run the CLI in a subprocess and return its stderr. Training forks, which is unsafe once DDS has started."""
    result = subprocess.run([*COMMAND, *arguments], capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stderr


def make_set_options(**values):
    return [argument for key, value in (SMALL_RECIPE | values).items() for argument in ("--set", f"{key}={value}")]


@pytest.fixture
def data_directory(tmp_path):
    yolo.write_dataset(make_disc_dataset(tmp_path / "images", 16, COLORS), tmp_path / "data")
    return tmp_path / "data"


def create_trainer(data_directory, directory, preset, **values):
    setup = TrainingSetup.from_recipe(
        TrainingConfig.load(preset).apply_overrides(SMALL_RECIPE | values | {"data": data_directory})
    )
    run_directory = RunDirectory(directory)
    run_directory.register_recipe(setup.recipe)
    return FruitTrainer.from_setup(setup, run_directory, "cpu")


def test_fine_tuning_learns_new_classes_in_both_export_formats(tmp_path, data_directory, run_cli):
    run_command(
        "train", data_directory, "-o", tmp_path / "run", *make_set_options(steps_per_epoch=50, warm_up_epochs=0.2)
    )
    run_command("export", tmp_path / "run/model", "-o", tmp_path / "m.onnx")
    for model in ("run/model", "m.onnx"):
        detector = Detector.load(str(tmp_path / model), "cpu", DetectionSettings())
        for image in read_dataset(data_directory).select_split("val").images:
            detections = detector(read_rgb(image.path))
            assert detector.classes[detections.class_probabilities[0].argmax()] == image.labels[0].name
            assert detections.xyxy[0] == pytest.approx(image.labels[0].xyxy, abs=3)
            assert detections.masks[0].pixels.sum() == pytest.approx(np.pi * 13.5**2, rel=0.2)
    exported, builtin = (OpenVinoBackend(Model.load(name)) for name in (str(tmp_path / "run/model"), "tomato"))
    assert (
        exported._get_compiled_graph(96, 96)[1].keys() == builtin._get_compiled_graph(96, 96)[1].keys() != set()
    )  # its head is sparse too
    exit_code, output = run_cli("train", data_directory, "-o", tmp_path / "run", *make_set_options(steps_per_epoch=51))
    assert exit_code == 1
    assert "another steps_per_epoch" in output


def test_resumed_run_matches_the_weights_of_an_uninterrupted_run(tmp_path, data_directory):
    arguments = [
        "train",
        data_directory,
        "--preset",
        "msw",
        "--device",
        "cpu",
        *make_set_options(epochs=6, optimiser="Muon"),
    ]
    process = subprocess.Popen([*COMMAND, *arguments, "-o", tmp_path / "a"], start_new_session=True)
    while not (tmp_path / "a/checkpoint.pt").exists():
        assert process.poll() is None
        time.sleep(0.01)
    with pytest.raises(InputError, match="another process"), RunDirectory(tmp_path / "a").acquire_lock():
        pass
    os.killpg(process.pid, signal.SIGKILL)
    process.wait()
    assert not RunDirectory(tmp_path / "a").load_checkpoint()["done"]
    assert "resuming after epoch" in run_command(*arguments, "-o", tmp_path / "a")
    assert "resuming" not in run_command(*arguments, "-o", tmp_path / "b")
    resumed, uninterrupted = (RunDirectory(tmp_path / name).load_checkpoint() for name in "ab")
    assert resumed["done"]
    assert resumed["trainee"]["box_measure.running_mean"] != 1
    for key in ("trainee", "average"):
        torch.testing.assert_close(resumed[key], uninterrupted[key])


def test_nsddil_preset_trains_on_boxes(tmp_path):
    yolo.write_dataset(make_disc_dataset(tmp_path / "images", 8, COLORS, has_polygons=False), tmp_path / "data")
    arguments = ["train", tmp_path / "data", "-o", tmp_path / "run", "--preset", "nsddil", "--without", "sddil"]
    run_command(*arguments, *make_set_options(epochs=2))
    history = (tmp_path / "run/history.csv").read_text()
    assert [row["epoch"] for row in csv.DictReader(history.splitlines())] == ["1", "2"]
    assert "mask_loss" not in history
    model = Model.load(str(tmp_path / "run/model"))
    assert model.manifest.without == ("sddil",)
    assert "SDDil" not in repr(load_network(model))
    run_command(*arguments, *make_set_options(epochs=2))  # a finished run is not modified
    assert (tmp_path / "run/history.csv").read_text() == history


@pytest.mark.parametrize(
    ("preset", "without", "expected_loss_type"),
    [("msw", "", WiseIoU), ("msw", "wiou", None), ("nsddil", "", MpdIoU), ("nsddil", "all", None)],
)
def test_ddp_process_rebuilds_the_trainer_with_its_box_loss(
    tmp_path, data_directory, preset, without, expected_loss_type
):
    parent = create_trainer(data_directory, tmp_path / "run", preset, without=without)
    child = FruitTrainer(
        cfg=DEFAULT_CFG_DICT | {"save_dir": ""}, overrides=vars(parent.args), _callbacks=parent.callbacks
    )
    child.setup_model()
    assert child.setup.manifest == parent.setup.manifest
    assert isinstance(child.model.box_measure, expected_loss_type or type(None))
    assert child.save_dir.parent == tmp_path / "run"  # Ultralytics deletes save_dir before DDP


def test_initial_network_copies_class_outputs_by_name(tmp_path):
    colors = {"red": (200, 30, 20), "moldy": (200, 200, 200), "green": (90, 160, 60)}
    yolo.write_dataset(make_disc_dataset(tmp_path / "images", 12, colors), tmp_path / "data")
    setup = TrainingSetup.from_recipe(TrainingConfig.load("finetune").apply_overrides({"data": tmp_path / "data"}))
    assert setup.manifest.classes == ("red", "moldy", "green")
    builtin = load_file(Model.load("tomato").weights)
    initial_weights = setup.create_initial_network().state_dict()
    assert initial_weights["model.22.cv3.0.2.weight"][[0, 2]].equal(builtin["model.22.cv3.0.2.weight"][[4, 0]].float())
    assert initial_weights["model.0.conv.weight"].equal(builtin["model.0.conv.weight"].float())


def test_setup_refines_three_coarse_classes_to_five_levels(tmp_path, frame_and_truth):
    frame, ground_truth = frame_and_truth
    coarse_classes = ("green", "green", "half_ripened", "half_ripened", "fully_ripened")
    path = tmp_path / "row.png"
    write_rgb(path, frame.rgb)
    fruit_indices = np.flatnonzero(ground_truth.visible_fractions > 0.7)
    fruit_indices = [index for index in fruit_indices if np.count_nonzero(ground_truth.instances == index) > 400]
    contours = [trace_polygon(Mask.from_image(ground_truth.instances == index)) for index in fruit_indices]
    labels = tuple(
        Annotation.from_points(coarse_classes[ground_truth.classes[index]], contour, (848, 480))
        for index, contour in zip(fruit_indices, contours, strict=True)
    )
    image = LabeledImage("row", path, (848, 480), labels)
    yolo.write_dataset(Dataset.from_images([image, replace(image, split="val")]), tmp_path / "data")
    setup = TrainingSetup.from_recipe(TrainingConfig.load("finetune").apply_overrides({"data": tmp_path / "data"}))
    refined_levels = [MATURITY_LEVELS.index(label.name) for label in setup.map_to_model_classes().images[0].labels]
    assert setup.manifest.classes == MATURITY_LEVELS
    assert set(refined_levels) == {0, 1, 2, 3, 4}
    assert [coarse_classes[level] for level in refined_levels] == [label.name for label in labels]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--set", "epoch=3"], "did you mean 'epochs'"),
        (["--set", "window=100"], "multiple of 32"),
        (["--preset", "mws"], "nor one of: cashew, finetune, msw"),
        (["--preset", "msw", "--without", "sddil"], "no 'sddil' to leave out"),
        (["--without", "sk"], "another architecture"),
        (["--preset", "tomato"], "`dataset prepare`"),
        (["--device", "cuda:7"], "cannot be used"),
    ],
)
def test_train_rejects_invalid_options_without_creating_a_directory(
    tmp_path, data_directory, run_cli, arguments, message
):
    exit_code, output = run_cli("train", data_directory, "-o", tmp_path / "run", *arguments)
    assert exit_code == 1
    assert message in output
    assert not (tmp_path / "run").exists()


def test_export_reads_a_version_0_1_checkpoint(tmp_path, frame_and_truth, run_cli):
    weights = load_network(Model.load("tomato")).state_dict()
    torch.save(
        {"step": 1, "network": {}, "average": weights, "box_loss": {}, "muon": {}, "adam": {}}, tmp_path / "old.pt"
    )
    assert run_cli("export", tmp_path / "old.pt", "-o", tmp_path / "old.onnx")[0] == 0
    migrated, builtin = (
        Detector.load(name, "cpu", DetectionSettings()) for name in (str(tmp_path / "old.onnx"), "tomato")
    )
    ious = compute_iou_matrix(migrated(frame_and_truth[0].rgb).xyxy, builtin(frame_and_truth[0].rgb).xyxy)
    assert migrated.classes == MATURITY_LEVELS
    assert np.median(ious.max(axis=0)) > 0.95
    exit_code, output = run_cli("export", tmp_path / "old.pt", "-o", tmp_path / "int8")
    assert exit_code == 1
    assert "--data" in output


def test_train_rejects_box_labels_for_a_segmentation_network(tmp_path, run_cli):
    yolo.write_dataset(make_disc_dataset(tmp_path / "images", 8, COLORS, has_polygons=False), tmp_path / "data")
    exit_code, output = run_cli("train", tmp_path / "data", "-o", tmp_path / "run")
    assert exit_code == 1
    assert "dataset masks" in output


def test_train_does_not_modify_a_nonempty_output_directory(data_directory, run_cli):
    original_paths = sorted(data_directory.rglob("*"))
    exit_code, output = run_cli("train", data_directory, "-o", data_directory)
    assert exit_code == 1
    assert "already holds" in output
    assert sorted(data_directory.rglob("*")) == original_paths


def test_new_crop_without_a_model_starts_from_the_tomato_model(tmp_path, data_directory):
    profile = tmp_path / "plum.yaml"
    profile.write_text(
        "name: plum\nmodel: run/model\nmaturity_levels: [ripe]\n"
        "diameter_range: [0.02, 0.06]\npicking: {levels: [ripe]}\n"
    )
    recipe = TrainingConfig.load("finetune").apply_overrides({"data": data_directory, "crop": profile})
    assert TrainingSetup.from_recipe(recipe).recipe.start == "tomato"
    run_directory = RunDirectory(tmp_path / "run")
    run_directory.register_recipe(TrainingSetup.from_recipe(recipe).recipe)
    # The finished run contains the crop's model, and the same command must still be accepted.
    run_directory.model_directory.mkdir()
    assert resolve_start(recipe, run_directory).start == "tomato"
