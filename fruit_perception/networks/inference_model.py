"""A trained Ultralytics model in the form that every backend runs."""

import warnings
from copy import deepcopy

import torch
from torch import Tensor, nn
from ultralytics.nn.modules import C2f
from ultralytics.nn.tasks import DetectionModel


class InferenceModel(nn.Module):
    """Maps NCHW RGB in 0..1, at any input size, to the outputs of an Ultralytics export.

    Those are the predictions (batch, xywh + class scores + mask coefficients, anchors), then the
    mask prototypes if the model segments.
    """

    def __init__(self, network: DetectionModel) -> None:
        super().__init__()
        self.network = deepcopy(network).float().eval().fuse(verbose=False)
        self.network.set_head_attr(export=True, dynamic=True)
        self.requires_grad_(False).eval()

    def forward(self, images: Tensor) -> tuple[Tensor, ...]:
        outputs = self.network(images)
        return outputs if isinstance(outputs, tuple) else (outputs,)

    def convert_to_half(self) -> None:
        """Convert to fp16 for a CUDA graph. Boxes are still decoded in fp32, and anchors are cached per shape."""
        self.half().to(memory_format=torch.channels_last)  # type: ignore[call-overload]
        head = self.network.model[-1]
        head.dynamic = False
        head.shape = None
        head.dfl.float()
        for branch in head.cv2:
            branch.register_forward_hook(lambda module, inputs, box_logits: box_logits.float())


def export_program(network: DetectionModel) -> torch.export.ExportedProgram:
    """Export the network's `InferenceModel` with dynamic height and width, for conversion to OpenVINO or ONNX."""
    inference_model = InferenceModel(network)
    head = inference_model.network.model[-1]
    head.stride = head.stride.tolist()
    for block in inference_model.modules():
        if isinstance(block, C2f):
            block.forward = block.forward_split  # `chunk` becomes slices, which do not stay in int8
    # The bounds only satisfy torch's shape guards. A converted graph is unbounded.
    dynamic_sides = {axis: 32 * torch.export.Dim(f"side{axis}", min=3, max=256) for axis in (2, 3)}
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "The tensor attributes")  # the head's anchors
        return torch.export.export(inference_model, (torch.zeros(1, 3, 384, 640),), dynamic_shapes=(dynamic_sides,))
