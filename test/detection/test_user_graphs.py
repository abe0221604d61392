"""Users' graphs that differ from the built-in ones."""

import shutil

import numpy as np
import onnx
import openvino as ov
import openvino.opset13 as ops
import pytest
import torch
from ultralytics.nn.tasks import SegmentationModel, yaml_model_load

from fruit_perception.detection.backends.onnx_backend import OnnxBackend
from fruit_perception.detection.backends.openvino_backend import OpenVinoBackend
from fruit_perception.detection.model import Manifest, Model
from fruit_perception.utils.builtin_resources import BUILTIN_MODELS

RGB = np.random.default_rng(0).integers(0, 256, (224, 224, 3), np.uint8)


@pytest.mark.parametrize("name", ["tomato", "cashew"])
def test_openvino_backend_keeps_sparse_head_for_user_int8_model(tmp_path, caplog, name):
    OpenVinoBackend(Model.load(str(shutil.copytree(BUILTIN_MODELS / name, tmp_path / name))))
    assert caplog.text == ""


def test_openvino_backend_uses_dense_graph_for_nonstandard_box_decoding(tmp_path, caplog):
    graph = ov.Core().read_model(BUILTIN_MODELS / "cashew/graph.xml")
    box_input = graph.get_results()[0].input_value(0).get_node().input(0)
    box_input.replace_source_output(ops.multiply(box_input.get_source_output(), np.float32(0.5)).output(0))
    ov.save_model(graph, tmp_path / "graph.xml", compress_to_fp16=False)
    model = Model(Model.load("cashew").manifest, tmp_path / "graph.xml", None)
    actual = OpenVinoBackend(model)(RGB, 0).rows
    assert "without the sparse head" in caplog.text
    assert np.array_equal(actual, OpenVinoBackend(model, sparse=False)(RGB, 0).rows)


def test_sparse_head_handles_16_mask_coefficients(tmp_path, caplog):
    config = yaml_model_load("yolov8n-seg.yaml")
    segment_arguments = config["head"][-1][-1]
    segment_arguments[1] = 16  # the mask coefficient count
    network = SegmentationModel(config, nc=2, verbose=False)
    for module in network.modules():
        if isinstance(module, torch.nn.BatchNorm2d):  # a bias of 0 would be removed from the graph
            torch.nn.init.normal_(module.bias, std=0.1)
    torch.save({"model": network, "train_args": {"imgsz": 224}}, tmp_path / "best.pt")
    model = Model.load(str(tmp_path / "best.pt"))
    backend = OpenVinoBackend(model)
    _, sparse_branches = backend._get_compiled_graph(224, 224)
    assert sparse_branches, caplog.text
    expected_rows = OpenVinoBackend(model, sparse=False)(RGB, 0).rows
    assert expected_rows.shape[1] == 4 + 2 + 16
    np.testing.assert_allclose(backend(RGB, 0).rows, expected_rows, atol=0.01)


@pytest.mark.parametrize("create_backend", [OpenVinoBackend, lambda model: OnnxBackend(model, "cpu")])
def test_backends_run_a_graph_with_a_fixed_batch_size(tmp_path, create_backend):
    graph = onnx.parser.parse_model("""
        <ir_version: 8, opset_import: ["" : 17]>
        detector (float[2, 3, 64, 80] images) => (float[2, 5, 3072] output) <int64[3] shape = {2, 5, 3072}>
        { output = Reshape(images, shape) }
    """)
    path = tmp_path / "model.onnx"
    onnx.save(graph, path)
    manifest = Manifest(architecture="test", classes=("ripe",), input_size=80, licence="none")
    rgb = np.ascontiguousarray(RGB[:64, :80])
    rows = create_backend(Model(manifest, path, None, path))(rgb, 0).rows
    np.testing.assert_allclose(rows.T.ravel(), rgb.transpose(2, 0, 1).ravel() / 255, atol=1e-6)
