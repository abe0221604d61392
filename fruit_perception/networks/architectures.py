"""The architectures by name. Each is a stock Ultralytics model with modifications that can be disabled separately."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from torch import nn
from ultralytics.nn.modules import Conv
from ultralytics.nn.tasks import DetectionModel
from ultralytics.utils.torch_utils import initialize_weights

from fruit_perception.errors import InputError
from fruit_perception.networks import msw, nsddil


class Architecture(NamedTuple):
    build: Callable[[int, Collection[str]], DetectionModel]
    modifications: tuple[str, ...]  # wiou and mpdiou affect only the loss; relu is not from the papers
    predicts_masks: bool  # whether it predicts masks


ARCHITECTURES = {
    "msw-yolov8n-seg": Architecture(msw.build_msw, ("mobilevit", "sk", "wiou", "relu"), predicts_masks=True),
    "yolov11-nsddil": Architecture(
        nsddil.build_nsddil, ("sddil", "zoom_cat", "scalseq", "mpdiou", "relu"), predicts_masks=False
    ),
}


def get_enabled_modifications(architecture: str, without: Collection[str] = ()) -> set[str]:
    """Return the architecture's modifications except those in `without`. "all" disables every one."""
    if architecture not in ARCHITECTURES:
        raise InputError(f"architecture '{architecture}' is not one of: {', '.join(ARCHITECTURES)}")
    modifications = ARCHITECTURES[architecture].modifications
    unknown_names = set(without) - {*modifications, "all"}
    if unknown_names:
        raise InputError(
            f"{architecture} has no '{min(unknown_names)}' to leave out; "
            f"`without` accepts: {', '.join(modifications)}, all"
        )
    return set() if "all" in without else set(modifications) - set(without)


def build_network(architecture: str, class_count: int, without: Collection[str] = ()) -> DetectionModel:
    """Return a randomly initialized network, with the modifications in `without` disabled."""
    modifications = get_enabled_modifications(architecture, without)
    network = ARCHITECTURES[architecture].build(class_count, modifications)
    if "relu" in modifications:  # ReLU fuses into an int8 convolution at no cost; SiLU does not
        for module in network.modules():
            if isinstance(module, Conv) and isinstance(module.act, nn.SiLU):
                module.act = nn.ReLU(inplace=True)
    initialize_weights(network)
    return network
