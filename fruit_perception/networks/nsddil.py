"""YOLOv11-NSDDil: YOLO11n with SDDil after the backbone, and Zoom_cat and DynamicScalSeq in the neck."""

from collections.abc import Collection

from torch import nn
from ultralytics.nn.modules import Conv
from ultralytics.nn.tasks import DetectionModel, yaml_model_load

from fruit_perception.networks.scale_fusion import DynamicScalSeq, ZoomCat
from fruit_perception.networks.sddil import SDDil

# Layer indices in the stock model.
P2 = 2
P3 = 4
P4 = 6
P5 = 10
TOP_DOWN_P4 = 13
TOP_DOWN_P3 = 16
HEAD = 23


def build_nsddil(class_count: int, modifications: Collection[str]) -> DetectionModel:
    """Return YOLO11n with the named modifications applied."""
    network = DetectionModel(yaml_model_load("yolo11n.yaml") | {"nc": class_count}, verbose=False)
    layers = network.model
    channels = {index: layers[index].cv2.conv.out_channels for index in (P2, P3, P4, P5, TOP_DOWN_P4, TOP_DOWN_P3)}

    def replace_layer(index: int, module: nn.Module, inputs: int | list[int] = -1) -> None:
        layers[index] = module
        # Ultralytics routes tensors by a layer's index `i` and input indices `f`, and keeps the outputs in `save`.
        layers[index].i = index
        layers[index].f = inputs
        if isinstance(inputs, list):
            network.save += inputs

    if "sddil" in modifications:
        replace_layer(P5, nn.Sequential(layers[P5], SDDil(channels[P5])))
    if "zoom_cat" in modifications:
        for block_index, inputs in ((TOP_DOWN_P4, [P3, P4, P5]), (TOP_DOWN_P3, [P2, P3, TOP_DOWN_P4])):
            replace_layer(block_index - 2, nn.Identity())  # the stock upsampling
            replace_layer(block_index - 1, ZoomCat(), inputs)
            layers[block_index].cv1 = Conv(
                sum(channels[index] for index in inputs), layers[block_index].cv1.conv.out_channels
            )
    if "scalseq" in modifications:
        head = layers[HEAD]
        layers.append(head)
        scale_sequence = DynamicScalSeq([channels[P3], channels[P4], channels[P5]], channels[TOP_DOWN_P3])
        replace_layer(HEAD, scale_sequence, [P3, P4, P5, TOP_DOWN_P3])
        replace_layer(HEAD + 1, head, [HEAD, *head.f[1:]])
    return network
