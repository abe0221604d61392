"""Plain fp32 inference in torch: for validation during training, and as the reference for the faster backends."""

import numpy as np
import torch
from torch import Tensor
from ultralytics.nn.tasks import DetectionModel

from fruit_perception.detection.backends.outputs import Proposals, filter_by_score
from fruit_perception.networks.inference_model import InferenceModel


class TorchBackend:
    fixed_shape: tuple[int, int] | None = None

    def __init__(self, network: DetectionModel, device: str) -> None:
        self.name = f"torch on {device}"
        self._device = torch.device(device)
        self._class_count = network.model[-1].nc
        self._network = InferenceModel(network).to(self._device)

    @torch.inference_mode()
    def __call__(self, rgb: np.ndarray, min_confidence: float) -> Proposals:
        """Run the network. Only the proposals and the requested prototype cells are copied to the host."""
        predictions, *prototypes = (output[0] for output in self._forward(rgb))
        is_proposal = filter_by_score(predictions[4 : 4 + self._class_count], min_confidence)
        rows = self._copy_to_host(predictions[:, is_proposal].T)

        @torch.inference_mode()
        def get_prototypes(cells: np.ndarray) -> np.ndarray:
            return self._copy_to_host(prototypes[0].flatten(1).T[torch.from_numpy(cells).to(self._device)])

        return Proposals(rows, get_prototypes if prototypes else None)

    def _forward(self, rgb: np.ndarray) -> tuple[Tensor, ...]:
        return self._network(torch.from_numpy(rgb).to(self._device).permute(2, 0, 1)[None] / 255)

    def _copy_to_host(self, tensor: Tensor) -> np.ndarray:
        return tensor.float().contiguous().cpu().numpy()
