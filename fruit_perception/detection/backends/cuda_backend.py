"""Inference on an NVIDIA GPU: fp16, replayed as one CUDA graph."""

from functools import lru_cache

import numpy as np
import torch
from torch import Tensor
from ultralytics.nn.tasks import DetectionModel

from fruit_perception.detection.backends.torch_backend import TorchBackend
from fruit_perception.networks.inference_model import InferenceModel

WARM_UP_RUN_COUNT = 3


class CudaBackend(TorchBackend):
    """Captures one CUDA graph per input shape."""

    def __init__(self, network: DetectionModel, device: str) -> None:
        super().__init__(network, device)
        self.name = f"a CUDA graph in fp16 on {device}"
        self._network.convert_to_half()
        self._get_graph = lru_cache(maxsize=4)(lambda shape: _CapturedGraph(self._network, shape, self._device))

    def _forward(self, rgb: np.ndarray) -> tuple[Tensor, ...]:
        with torch.cuda.device(self._device):
            return self._get_graph(rgb.shape).replay(rgb)

    def _copy_to_host(self, tensor: Tensor) -> np.ndarray:
        """Copy through pinned memory. torch pools those buffers, so this allocates only in the first frames."""
        return torch.empty(tensor.shape, dtype=torch.float32, pin_memory=True).copy_(tensor.float()).numpy()


class _CapturedGraph:
    """A CUDA graph of the network for one input shape, with its static input and output buffers."""

    def __init__(self, network: InferenceModel, shape: tuple[int, ...], device: torch.device) -> None:
        self._pinned_input = torch.empty(shape, dtype=torch.uint8, pin_memory=True)
        self._device_input = torch.zeros(shape, dtype=torch.uint8, device=device)

        def forward() -> tuple[Tensor, ...]:
            return network(self._device_input[None].permute(0, 3, 1, 2).half() / 255)

        stream = torch.cuda.Stream()
        stream.wait_stream(torch.cuda.current_stream())
        with torch.cuda.stream(stream):
            for _ in range(WARM_UP_RUN_COUNT):
                forward()
        torch.cuda.current_stream().wait_stream(stream)
        self._graph = torch.cuda.CUDAGraph()
        with torch.cuda.graph(self._graph, stream=stream, capture_error_mode="thread_local"):
            self._outputs = forward()
        head = network.network.model[-1]
        # The graph reads these tensors, and the head would free them at the next input shape.
        self._anchor_tensors = (head.anchors, head.strides)

    def replay(self, rgb: np.ndarray) -> tuple[Tensor, ...]:
        self._pinned_input.numpy()[:] = rgb
        self._device_input.copy_(self._pinned_input, non_blocking=True)
        self._graph.replay()
        return self._outputs
