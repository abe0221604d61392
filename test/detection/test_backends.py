"""Backend selection, and each backend's agreement with the fp32 torch network."""

import numpy as np
import onnxruntime
import pytest
import torch

from fruit_perception.detection import Detector
from fruit_perception.detection.backends import cuda_backend, onnx_backend, selection
from fruit_perception.detection.backends.onnx_backend import OnnxBackend
from fruit_perception.detection.backends.openvino_backend import OpenVinoBackend
from fruit_perception.detection.backends.selection import check_agreement, choose_backend
from fruit_perception.detection.backends.torch_backend import TorchBackend
from fruit_perception.detection.detections import compute_iou_matrix
from fruit_perception.detection.model import Model
from fruit_perception.detection.network_loading import load_network
from fruit_perception.errors import InputError
from fruit_perception.settings import DetectionSettings
from fruit_perception.training.export import export_onnx

DEFAULTS = DetectionSettings()
SHAPE = (96, 160)
needs_gpu = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a CUDA GPU")


class HalfPrecisionCpuBackend(TorchBackend):
    """The CUDA backend's arithmetic, without its graph."""

    def __init__(self, network, device):
        super().__init__(network, "cpu")
        self._network.convert_to_half()

    def _forward(self, rgb):
        return self._network(torch.from_numpy(rgb)[None].permute(0, 3, 1, 2).half() / 255)


@pytest.fixture(scope="module")
def tomato():
    return Model.load("tomato")


@pytest.fixture(scope="module")
def onnx_model(tomato, tmp_path_factory):
    path = tmp_path_factory.mktemp("onnx") / "tomato.onnx"
    export_onnx(load_network(tomato), tomato.manifest, path)
    return Model.load(str(path))


@pytest.fixture
def fake_gpu(monkeypatch):
    monkeypatch.setattr(selection, "has_nvidia_gpu", lambda: True)


def assert_same_detections(backend, reference, model, rgb):
    actual = Detector(backend, model.manifest, DEFAULTS)(rgb)
    expected = Detector(reference, model.manifest, DEFAULTS)(rgb)
    confident_indices = np.flatnonzero(expected.confidence > 0.6)
    ious = compute_iou_matrix(expected.xyxy[confident_indices], actual.xyxy)
    assert len(confident_indices) > 15
    assert ious.max(axis=1).min() > 0.95
    expected_areas = [expected.masks[index].pixels.sum() for index in confident_indices]
    actual_areas = [actual.masks[index].pixels.sum() for index in ious.argmax(axis=1)]
    assert np.median(np.abs(np.divide(expected_areas, actual_areas) - 1)) < 0.005


def assert_close_after_quantization(actual, expected):
    """An activation halfway between two int8 levels may round to either, which slightly changes its neighbors."""
    errors = np.abs(actual - expected).max(axis=1)
    assert np.mean(errors > 1e-3) < 0.01
    assert errors.max() < 0.01 * np.abs(expected).max()


@pytest.mark.parametrize("name", ["tomato", "tomato-research", "cashew"])
@pytest.mark.parametrize("threshold", [0, 0.01])
def test_sparse_head_matches_dense_graph(frame_and_truth, name, threshold):
    model = Model.load(name)
    rgb = np.ascontiguousarray(frame_and_truth[0].rgb[:256, 300:716])
    sparse_backend = OpenVinoBackend(model)
    actual = sparse_backend(rgb, threshold)
    expected = OpenVinoBackend(model, sparse=False)(rgb, threshold)
    _, sparse_branches = sparse_backend._get_compiled_graph(256, 416)
    assert sparse_branches
    assert len(expected.rows) > 10
    assert_close_after_quantization(actual.rows, expected.rows)
    if name != "cashew":
        cells = np.random.default_rng(0).permutation(64 * 104)[:3000]
        errors = np.abs(actual.prototypes(cells) - expected.prototypes(cells))
        standard_deviation = expected.prototypes(cells).std()
        is_on_border = np.isin(cells // 104, (0, 63)) | np.isin(cells % 104, (0, 103))
        assert errors[~is_on_border].mean() < 0.02 * standard_deviation
        assert errors[is_on_border].mean() < 0.1 * standard_deviation


@pytest.mark.parametrize("name", ["tomato", "cashew"])
def test_check_agreement_accepts_fp16(name):
    model = Model.load(name)
    network = load_network(model)
    check_agreement(HalfPrecisionCpuBackend(network, "cpu"), TorchBackend(network, "cpu"), SHAPE, model)


@pytest.mark.parametrize("fault", ["stale", "nan", "masks"])
def test_check_agreement_rejects_faulty_backend(tomato, fault):
    reference = TorchBackend(load_network(tomato), "cpu")
    inputs = []

    def faulty_backend(rgb, threshold):
        inputs.append(rgb)
        proposals = reference(inputs[0] if fault == "stale" else rgb, threshold)
        if fault == "nan":
            return proposals._replace(rows=np.full_like(proposals.rows, np.nan))
        if fault == "masks":
            return proposals._replace(prototypes=lambda cells: np.zeros_like(proposals.prototypes(cells)))
        return proposals

    faulty_backend.name = "the graph"
    with pytest.raises(RuntimeError, match="plain forward pass"):
        check_agreement(faulty_backend, reference, SHAPE, tomato)


@needs_gpu
def test_cuda_backend_matches_torch_across_input_shapes(frame_and_truth, tomato):
    backend = choose_backend(tomato, "cuda")
    reference = TorchBackend(load_network(tomato), "cpu")
    for rgb in (frame_and_truth[0].rgb, frame_and_truth[0].rgb[:, :700], frame_and_truth[0].rgb[:, ::-1]):
        assert_same_detections(backend, reference, tomato, np.ascontiguousarray(rgb))


@needs_gpu
def test_cuda_backend_accepts_model_without_masks():
    assert isinstance(choose_backend(Model.load("cashew"), "cuda"), cuda_backend.CudaBackend)


def test_onnx_backend_matches_torch(frame_and_truth, tomato, onnx_model):
    assert_same_detections(
        OnnxBackend(onnx_model, "cpu"), TorchBackend(load_network(tomato), "cpu"), tomato, frame_and_truth[0].rgb
    )


def test_onnx_export_contains_no_source_paths(onnx_model):
    content = onnx_model.onnx.read_bytes()
    assert b"site-packages" not in content
    assert b"inference_model.py" not in content


def test_tensorrt_engine_cache_is_separate_per_model(onnx_model, tmp_path):
    modified_path = tmp_path / "tomato.onnx"
    modified_path.write_bytes(onnx_model.onnx.read_bytes() + b" ")
    modified_model = Model(onnx_model.manifest, onnx_model.graph, None, modified_path)
    provider, options = onnx_backend._get_providers(onnx_model, "tensorrt:1")[0]
    _, modified_options = onnx_backend._get_providers(modified_model, "tensorrt")[0]
    assert provider in onnxruntime.get_all_providers()
    assert options["trt_engine_cache_enable"]
    assert options["device_id"] == 1
    assert options["trt_engine_cache_path"] != modified_options["trt_engine_cache_path"]


@pytest.mark.filterwarnings("ignore:Specified provider")
def test_choose_backend_rejects_unavailable_onnx_provider(onnx_model, tomato, fake_gpu, monkeypatch):
    if "CUDAExecutionProvider" in onnxruntime.get_available_providers():
        pytest.skip("needs ONNX Runtime's CPU build")
    with pytest.raises(InputError, match="export MODEL"):
        choose_backend(tomato, "tensorrt")
    with pytest.raises(InputError, match="onnxruntime-gpu"):
        choose_backend(onnx_model, "tensorrt")
    monkeypatch.setattr(onnxruntime, "get_available_providers", onnxruntime.get_all_providers)
    with pytest.raises(InputError, match="CUDAExecutionProvider did not load"):
        choose_backend(onnx_model, "cuda")


def test_detector_without_gpu_uses_cpu_for_auto_and_rejects_cuda(monkeypatch, caplog):
    caplog.set_level("INFO")
    monkeypatch.setattr(selection, "has_nvidia_gpu", lambda: False)
    Detector.load("tomato", "auto", DEFAULTS)
    assert "OpenVINO on the CPU" in caplog.text
    assert "GPU" not in caplog.text
    with pytest.raises(InputError, match="no NVIDIA GPU"):
        Detector.load("tomato", "cuda", DEFAULTS)


def test_choose_backend_auto_uses_working_gpu_or_logs_reason(tomato, fake_gpu, monkeypatch, caplog):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    assert isinstance(choose_backend(tomato, "auto"), OpenVinoBackend)
    assert "there is a GPU, but detection runs on the CPU: torch" in caplog.text

    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(torch.cuda, "device_count", lambda: 1)
    monkeypatch.setattr(cuda_backend, "CudaBackend", lambda network, device: TorchBackend(network, "cpu"))
    monkeypatch.setattr("fruit_perception.detection.backends.torch_backend.TorchBackend", cuda_backend.CudaBackend)
    assert choose_backend(tomato, "auto").name == "torch on cpu"
    with pytest.raises(InputError, match="the last GPU is cuda:0"):
        choose_backend(tomato, "cuda:1")
