"""Inference through ONNX Runtime, whose TensorRT provider supports Jetson devices."""

from typing import Any

import numpy as np
import onnxruntime

from fruit_perception.detection.backends.outputs import (
    Proposals,
    decode_dense_outputs,
    repeat_for_batch,
    warn_about_fixed_batch,
)
from fruit_perception.detection.model import Model, compute_file_digest
from fruit_perception.utils.cache import get_cache_directory

PROVIDERS = {"tensorrt": "TensorrtExecutionProvider", "cuda": "CUDAExecutionProvider", "cpu": "CPUExecutionProvider"}


class OnnxBackend:
    def __init__(self, model: Model, device: str) -> None:
        """Create the session. Raise RuntimeError if ONNX Runtime would fall back to another provider."""
        self.name = f"ONNX Runtime on {device}"
        self._class_count = len(model.manifest.classes)
        providers = _get_providers(model, device)
        provider, _ = providers[0]
        if provider not in onnxruntime.get_available_providers():
            raise RuntimeError(f"this build of ONNX Runtime has no {provider}: replace it with onnxruntime-gpu")
        if device != "cpu" and hasattr(onnxruntime, "preload_dlls"):  # JetPack's older builds lack it
            onnxruntime.preload_dlls()  # CUDA and cuDNN from pip are not on the library path
        self._session = onnxruntime.InferenceSession(str(model.onnx), providers=providers)
        if self._session.get_providers()[0] != provider:
            raise RuntimeError(f"{provider} did not load: check the CUDA, cuDNN and TensorRT versions")
        self._session.disable_fallback()
        model_input = self._session.get_inputs()[0]
        self._input_name = model_input.name
        self._input_dtype = np.float16 if "16" in model_input.type else np.float32
        batch_size, _, height, width = model_input.shape
        self.fixed_shape = (height, width) if isinstance(height, int) else None
        self._batch_size = batch_size if isinstance(batch_size, int) else 1
        if device != "cpu":  # on the CPU it is only the reference for another device
            warn_about_fixed_batch(model.onnx, self._batch_size)

    def __call__(self, rgb: np.ndarray, min_confidence: float) -> Proposals:
        image = np.multiply(rgb.transpose(2, 0, 1), 1 / 255, dtype=np.float32, order="C")
        images = repeat_for_batch(image, self._batch_size)
        outputs = self._session.run(None, {self._input_name: images.astype(self._input_dtype, copy=False)})
        return decode_dense_outputs(outputs, self._class_count, min_confidence)


def _get_providers(model: Model, device: str) -> list[tuple[str, dict[str, Any]]]:
    """Return the providers and their options, by priority. CUDA runs the layers that TensorRT does not support."""
    device_type, _, index = device.partition(":")
    gpu_options = {"device_id": int(index or 0)}
    if device_type != "tensorrt":
        return [(PROVIDERS[device_type], gpu_options if device_type == "cuda" else {})]
    assert model.onnx
    # An engine takes minutes to build, and TensorRT does not invalidate its cache when the weights change.
    engine_directory = get_cache_directory() / f"tensorrt-{onnxruntime.__version__}-{compute_file_digest(model.onnx)}"
    engine_directory.mkdir(exist_ok=True)
    tensorrt_options = {
        "trt_fp16_enable": True,
        "trt_engine_cache_enable": True,
        "trt_engine_cache_path": str(engine_directory),
    }
    return [(PROVIDERS[device_type], gpu_options | tensorrt_options), (PROVIDERS["cuda"], gpu_options)]
