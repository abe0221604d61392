"""Loading the torch network of a `Model`. Requires the `torch` extra."""

from ultralytics.nn.tasks import DetectionModel

from fruit_perception.detection.model import WEIGHTS_FILE, Model
from fruit_perception.errors import InputError
from fruit_perception.networks.loading import load_safetensors, load_ultralytics


def load_network(model: Model) -> DetectionModel:
    """Load the network from the model's safetensors file or Ultralytics checkpoint."""
    if model.weights is None:
        raise InputError(
            f"ONNX model '{model.onnx}' has no weights that torch can load: pass its .pt file or model directory"
        )
    if model.weights.name != WEIGHTS_FILE:
        network, _ = load_ultralytics(model.weights)
        return network
    manifest = model.manifest
    return load_safetensors(model.weights, manifest.architecture, len(manifest.classes), manifest.without)
