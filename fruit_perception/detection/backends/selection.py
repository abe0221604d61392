"""Selecting a backend for a device, and verifying a GPU backend against a reference."""

import ctypes
import logging
from importlib.util import find_spec
from math import ceil
from typing import Protocol

import cv2
import numpy as np

from fruit_perception.detection.backends.outputs import MASK_STRIDE, Proposals
from fruit_perception.detection.model import WEIGHTS_FILE, Model
from fruit_perception.errors import InputError

log = logging.getLogger(__name__)

# Allowed differences between fp16 and fp32.
SCORE_TOLERANCE = 0.05
BOX_TOLERANCE = 2.0  # pixels
PROTOTYPE_TOLERANCE = 0.05  # fraction of the largest absolute value
COMPARED_BOX_COUNT = 20  # of the highest-scoring anchors; background anchors have arbitrary boxes


class Backend(Protocol):
    name: str
    fixed_shape: tuple[int, int] | None  # (height, width), if the graph has a static input shape

    def __call__(self, rgb: np.ndarray, min_confidence: float) -> Proposals:
        """Run the network on a uint8 (height, width, 3) image whose sides are multiples of 32."""


def choose_backend(model: Model, device: str) -> Backend:
    """Create the backend for `device`. "auto" falls back to the CPU; any other unusable device raises InputError."""
    if device != "cpu":
        has_gpu = has_nvidia_gpu()
        failure_reason = "there is no NVIDIA GPU with a working driver"
        try:
            if has_gpu:
                return _create_gpu_backend(model, "cuda" if device == "auto" else device)
        except Exception as error:  # torch, the driver and ONNX Runtime raise unrelated exception types
            failure_reason = str(error)
        if device != "auto":
            raise InputError(f"device '{device}' cannot be used: {failure_reason}")
        if has_gpu:
            log.warning("there is a GPU, but detection runs on the CPU: %s", failure_reason)
    from fruit_perception.detection.backends.openvino_backend import OpenVinoBackend

    return OpenVinoBackend(model)


def has_nvidia_gpu() -> bool:
    """Return whether the CUDA driver initializes. Importing torch for this would cost seconds and memory."""
    try:
        return ctypes.CDLL("libcuda.so.1").cuInit(0) == 0
    except OSError:
        return False


def _create_gpu_backend(model: Model, device: str) -> Backend:
    create_backends = _create_onnx_backends if model.onnx else _create_torch_backends
    backend, reference = create_backends(model, device)
    input_size = model.manifest.input_size
    widescreen_shape = (32 * ceil(input_size * 9 / 16 / 32), 32 * ceil(input_size / 32))
    check_agreement(backend, reference, backend.fixed_shape or widescreen_shape, model)
    return backend


def _create_onnx_backends(model: Model, device: str) -> tuple[Backend, Backend]:
    """Return the GPU backend and its reference."""
    if not find_spec("onnxruntime"):
        raise RuntimeError("an .onnx model needs ONNX Runtime to run on a GPU: install onnxruntime-gpu")
    from fruit_perception.detection.backends.onnx_backend import OnnxBackend

    return OnnxBackend(model, device), OnnxBackend(model, "cpu")


def _create_torch_backends(model: Model, device: str) -> tuple[Backend, Backend]:
    """Return the GPU backend and its reference."""
    if device.startswith("tensorrt"):
        raise RuntimeError("it needs an .onnx model: run `fruit-perception export MODEL -o model.onnx`")
    if not all(map(find_spec, ("torch", "ultralytics", "safetensors"))):
        raise RuntimeError("install this package with its [torch] extra")
    import torch

    if not torch.cuda.is_available():
        raise RuntimeError(f"torch {torch.__version__} has no CUDA support compatible with this driver")
    if int(device.partition(":")[2] or 0) >= torch.cuda.device_count():
        raise RuntimeError(f"the last GPU is cuda:{torch.cuda.device_count() - 1}")
    from fruit_perception.detection.backends.cuda_backend import CudaBackend
    from fruit_perception.detection.backends.torch_backend import TorchBackend
    from fruit_perception.detection.conversion import check_checkpoint_loads_safely
    from fruit_perception.detection.network_loading import load_network

    if model.weights and model.weights.name != WEIGHTS_FILE:
        check_checkpoint_loads_safely(model.weights)
    network = load_network(model)
    return CudaBackend(network, device), TorchBackend(network, device)


def check_agreement(backend: Backend, reference: Backend, shape: tuple[int, int], model: Model) -> None:
    """Raise RuntimeError unless both backends agree on two (height, width) images. The second detects stale buffers."""
    height, width = shape
    cells = np.arange(height * width // MASK_STRIDE**2)
    for seed in range(2):
        rgb = _render_test_image(height, width, np.random.default_rng(seed))
        if not _are_proposals_close(backend(rgb, 0), reference(rgb, 0), len(model.manifest.classes), cells):
            raise RuntimeError(f"the outputs of {backend.name} differ from a plain forward pass: use device 'cpu'")


def _are_proposals_close(actual: Proposals, expected: Proposals, class_count: int, cells: np.ndarray) -> bool:
    """Compare scores, boxes, and the prototypes at `cells`. NaN fails each comparison."""
    if actual.rows.shape != expected.rows.shape:
        return False
    score_columns = slice(4, 4 + class_count)
    errors = np.abs(actual.rows - expected.rows)
    top_indices = expected.rows[:, score_columns].sum(axis=1).argsort()[-COMPARED_BOX_COUNT:]
    if not (errors[:, score_columns].max() <= SCORE_TOLERANCE and np.median(errors[top_indices, :4]) <= BOX_TOLERANCE):
        return False
    if not (actual.prototypes and expected.prototypes):
        return True
    expected_prototypes = expected.prototypes(cells)
    prototype_error = np.abs(actual.prototypes(cells) - expected_prototypes).max()
    return bool(prototype_error <= PROTOTYPE_TOLERANCE * np.abs(expected_prototypes).max())


def _render_test_image(height: int, width: int, rng: np.random.Generator) -> np.ndarray:
    """Return red to green discs on a smooth, dark background."""
    rgb = cv2.resize(rng.integers(0, 120, (9, 16, 3), np.uint8), (width, height))
    for x, y, red in rng.integers(0, (width, height, 255), (12, 3)).tolist():
        cv2.circle(rgb, (x, y), height // 16, (red, 255 - red, 40), cv2.FILLED, cv2.LINE_AA)
    return rgb
