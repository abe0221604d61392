"""Loading networks from safetensors files and Ultralytics checkpoints, without running code from the file."""

from collections.abc import Collection
from pathlib import Path
from tempfile import TemporaryDirectory

from safetensors import SafetensorError
from safetensors.torch import load_file
from ultralytics.nn.tasks import DetectionModel, guess_model_task, torch_safe_load

from fruit_perception.errors import InputError
from fruit_perception.networks.architectures import build_network


def load_safetensors(path: Path, architecture: str, class_count: int, without: Collection[str]) -> DetectionModel:
    """Build `architecture` without the named modifications, and load its weights from `path`."""
    network = build_network(architecture, class_count, without)
    try:
        network.load_state_dict(load_file(path))
    except (OSError, RuntimeError, SafetensorError) as error:
        raise InputError(f"{path} is missing, corrupt, or does not match architecture '{architecture}'") from error
    return network


def load_ultralytics(path: Path) -> tuple[DetectionModel, int]:
    """Return the network in a checkpoint, and its training image size in pixels."""
    with TemporaryDirectory() as temporary_directory:
        # Ultralytics rewrites a path with a quote or "yolov5n" in it, and downloads the missing file.
        link = Path(temporary_directory, "checkpoint.pt")
        link.symlink_to(path.absolute())
        try:
            checkpoint, _ = torch_safe_load(str(link), safe_only=True)
        except (TypeError, RuntimeError, OSError, ImportError) as error:
            cause = str(error).replace(str(link), "it")
            raise InputError(f"{path} is not an Ultralytics checkpoint that loads safely: {cause}") from error
    network = checkpoint.get("ema") or checkpoint.get("model")
    if not isinstance(network, DetectionModel) or guess_model_task(network) not in ("detect", "segment"):
        raise InputError(f"{path} holds no Ultralytics detection or segmentation model")
    if network.end2end:
        network.end2end = False  # selects the head that outputs all class scores
    if network.end2end:
        raise InputError(f"{path} was saved fused, without its class scores: pass the unfused training checkpoint")
    image_size = checkpoint.get("train_args", {}).get("imgsz", 640)
    return network, image_size if isinstance(image_size, int) else max(image_size)
