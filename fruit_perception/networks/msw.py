"""MSW-YOLOv8n-Seg: YOLOv8n-Seg with MobileViTv3 blocks in the backbone and SK attention in the neck."""

from collections.abc import Collection

from torch import nn
from ultralytics.nn.tasks import SegmentationModel, yaml_model_load

from fruit_perception.networks.mobilevit import MobileViTv3
from fruit_perception.networks.selective_kernel import SelectiveKernel

BACKBONE_C2F_LAYERS = (2, 4, 6, 8)
NECK_C2F_LAYERS = (12, 15, 18)


def build_msw(class_count: int, modifications: Collection[str]) -> SegmentationModel:
    """Return YOLOv8n-Seg with the named modifications applied."""
    network = SegmentationModel(yaml_model_load("yolov8n-seg.yaml") | {"nc": class_count}, verbose=False)
    if "mobilevit" in modifications:
        for index in BACKBONE_C2F_LAYERS:
            c2f = network.model[index]
            c2f.m = nn.ModuleList(MobileViTv3(c2f.c) for _ in c2f.m)
    if "sk" in modifications:
        for index in NECK_C2F_LAYERS:
            c2f = network.model[index]
            c2f.cv2 = nn.Sequential(c2f.cv2, SelectiveKernel(c2f.cv2.conv.out_channels))
    return network
