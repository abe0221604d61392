"""Loading built-in and user models, and running them on the real backends."""

import os
import shutil
from pathlib import Path

import numpy as np
import pytest
import torch
from helpers import get_shared_path
from ultralytics import YOLO
from ultralytics.nn.tasks import DetectionModel, PoseModel, SegmentationModel

from fruit_perception.detection import Detector
from fruit_perception.detection.backends.openvino_backend import OpenVinoBackend
from fruit_perception.detection.backends.torch_backend import TorchBackend
from fruit_perception.detection.detections import compute_iou_matrix
from fruit_perception.detection.model import Model
from fruit_perception.detection.network_loading import load_network
from fruit_perception.errors import InputError
from fruit_perception.networks.loading import load_ultralytics
from fruit_perception.settings import DetectionSettings
from fruit_perception.utils.image_io import list_images, read_rgb

DEFAULTS = DetectionSettings()
needs_gpu = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a CUDA GPU")


def save_checkpoint(network, path):
    network.names = {0: "ripe", 1: "unripe"}
    torch.save({"model": network, "train_args": {"imgsz": 160}}, path)
    return str(path)


@pytest.mark.parametrize("device", ["cpu", pytest.param("cuda", marks=needs_gpu)])
def test_int8_graph_matches_torch_weights(frame_and_truth, device):
    model = Model.load("tomato")
    frame, _ = frame_and_truth
    actual = Detector(OpenVinoBackend(model), model.manifest, DEFAULTS)(frame.rgb)
    expected = Detector(TorchBackend(load_network(model), device), model.manifest, DEFAULTS)(frame.rgb)
    confident_indices = np.flatnonzero(expected.confidence > 0.8)
    ious = compute_iou_matrix(expected.xyxy[confident_indices], actual.xyxy)
    matched_indices = ious.argmax(axis=1)
    assert len(confident_indices) > 15
    assert ious.max(axis=1).min() > 0.85
    probability_errors = expected.class_probabilities[confident_indices] - actual.class_probabilities[matched_indices]
    assert np.abs(probability_errors).mean() < 0.03
    expected_areas = [expected.masks[index].pixels.sum() for index in confident_indices]
    actual_areas = [actual.masks[index].pixels.sum() for index in matched_indices]
    assert np.median(np.abs(np.divide(expected_areas, actual_areas) - 1)) < 0.02


@pytest.mark.parametrize(
    ("network_class", "config_name"),
    [(DetectionModel, "yolo11n"), (SegmentationModel, "yolov8n-seg"), (DetectionModel, "yolo26n")],
)
def test_checkpoint_is_converted_once_and_matches_torch(tmp_path, monkeypatch, network_class, config_name):
    network = network_class(f"{config_name}.yaml", nc=2, verbose=False)
    for module in network.modules():
        if isinstance(module, torch.nn.BatchNorm2d):  # as after training: a bias of 0 would vanish from the graph
            torch.nn.init.normal_(module.bias, std=0.1)
    path = save_checkpoint(network, tmp_path / "best.pt")
    model = Model.load(path)
    assert model.manifest.classes == ("ripe", "unripe")
    assert model.manifest.input_size == 160
    rgb = np.random.default_rng(0).integers(0, 255, (96, 160, 3), np.uint8)
    backend = OpenVinoBackend(model)
    actual = backend(rgb, 0)
    expected = TorchBackend(load_network(model), "cpu")(rgb, 0)
    _, sparse_branches = backend._get_compiled_graph(96, 160)
    assert sparse_branches
    assert actual.rows.shape == (315, 38 if "seg" in config_name else 6)
    np.testing.assert_allclose(actual.rows, expected.rows, atol=2e-3)
    if "seg" in config_name:
        interior_cells = np.arange(960).reshape(24, 40)[1:-1, 1:-1].ravel()  # fusion is inexact at the border
        np.testing.assert_allclose(actual.prototypes(interior_cells), expected.prototypes(interior_cells), atol=1e-4)
    monkeypatch.setattr("fruit_perception.detection.conversion.convert_model", None)
    assert Model.load(path) == model


@pytest.mark.parametrize("file_format", ["pt", "onnx"])
def test_detector_matches_ultralytics_on_user_model(tmp_path, file_format):
    path = shutil.copy(get_shared_path("baseline/yolov8n-seg-laboro.pt"), tmp_path)
    rgb = read_rgb(next(iter(list_images(get_shared_path("data/tomato/laboro/images/val")).values())))
    [expected] = YOLO(path).predict(rgb[..., ::-1], conf=0.7, agnostic_nms=True, device="cpu", retina_masks=True)
    model = YOLO(path).export(format="onnx", simplify=False, device="cpu") if file_format == "onnx" else path
    actual = Detector.load(str(model), "cpu", DEFAULTS)(rgb)
    ious = compute_iou_matrix(expected.boxes.xyxy.numpy(), actual.xyxy)
    assert len(ious) >= 3
    assert ious.max(axis=1).min() > 0.8
    expected_masks = expected.masks.data.numpy()
    for index, expected_mask, label in zip(ious.argmax(axis=1), expected_masks, expected.boxes.cls, strict=True):
        mask = actual.masks[index]
        intersection = (expected_mask[mask.region] * mask.pixels).sum()
        assert intersection > 0.85 * max(expected_mask.sum(), mask.pixels.sum())
        assert actual.class_probabilities[index].argmax() == label


@pytest.mark.parametrize("shape", [(20, 640), (640, 20), (1, 2000)])
def test_detector_accepts_extreme_aspect_ratio(shape):
    assert len(Detector.load("tomato", "cpu", DEFAULTS)(np.zeros((*shape, 3), np.uint8))) == 0


@pytest.mark.parametrize(
    ("name", "similar_name"), [("yolov5n.pt", "yolov5nu.pt"), ("Jo's.pt", "Jos.pt"), ("A.PT", "a.pt")]
)
def test_load_ultralytics_reads_exact_path(tmp_path, name, similar_name):
    path = save_checkpoint(DetectionModel("yolov8n.yaml", nc=2, verbose=False), tmp_path / name)
    (tmp_path / similar_name).write_text("another file")
    assert load_ultralytics(Path(path))[0].names == {0: "ripe", 1: "unripe"}


def test_model_load_runs_no_code_from_checkpoint(tmp_path):
    class PicklePayload:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "executed"),)

    torch.save({"model": PicklePayload()}, tmp_path / "payload.pt")
    with pytest.raises(InputError, match="safely"):
        Model.load(str(tmp_path / "payload.pt"))
    assert not (tmp_path / "executed").exists()


@pytest.mark.parametrize("name", ["truncated.pt", "truncated.onnx", "notes.txt"])
def test_model_load_error_names_invalid_file(tmp_path, name):
    (tmp_path / name).write_bytes(b"PK\x03\x04 and no more")
    with pytest.raises(InputError, match=name):
        Model.load(str(tmp_path / name))


def test_model_load_rejects_pose_model(tmp_path):
    with pytest.raises(InputError, match="no Ultralytics detection or segmentation"):
        Model.load(save_checkpoint(PoseModel("yolov8n-pose.yaml", nc=2, verbose=False), tmp_path / "pose.pt"))
