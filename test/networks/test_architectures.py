import pytest
import torch
from ultralytics.nn.tasks import DetectionModel, SegmentationModel

from fruit_perception.errors import InputError
from fruit_perception.networks.architectures import build_network

MODULES = {
    "msw-yolov8n-seg": {"mobilevit": "MobileViTv3", "sk": "SelectiveKernel"},
    "yolov11-nsddil": {"sddil": "SDDil", "zoom_cat": "ZoomCat", "scalseq": "DynamicScalSeq"},
}
ABLATIONS = [(architecture, modification) for architecture in MODULES for modification in MODULES[architecture]]


@pytest.mark.parametrize(("architecture", "modification"), ABLATIONS)
def test_build_network_disables_single_modification(architecture, modification):
    network = build_network(architecture, 3, [modification])
    class_names = {type(module).__name__ for module in network.modules()}
    disabled = {name for name, class_name in MODULES[architecture].items() if class_name not in class_names}
    assert disabled == {modification}
    outputs = network(torch.rand(2, 3, 64, 96))
    sum(value.sum() for value in outputs.values() if torch.is_tensor(value)).backward()
    assert outputs["scores"].shape == (2, 3, 126)
    assert [name for name, weight in network.named_parameters() if weight.requires_grad and weight.grad is None] == []


@pytest.mark.parametrize(
    ("architecture", "network_class", "config"),
    [("msw-yolov8n-seg", SegmentationModel, "yolov8n-seg.yaml"), ("yolov11-nsddil", DetectionModel, "yolo11n.yaml")],
)
def test_build_network_without_all_matches_stock_network(architecture, network_class, config):
    network = build_network(architecture, 3, ["all"])
    stock_network = network_class(config, nc=3, verbose=False)
    network.load_state_dict(stock_network.state_dict())
    images = torch.rand(2, 3, 64, 64)
    torch.testing.assert_close(network(images)["boxes"], stock_network(images)["boxes"])


def test_build_network_rejects_unknown_modification():
    with pytest.raises(InputError, match="no 'sk' to leave out; `without` accepts: sddil"):
        build_network("yolov11-nsddil", 3, ["sk"])
