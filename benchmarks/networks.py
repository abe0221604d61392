"""Each built-in network against its stock one, exported to int8 the same way: `python benchmarks/networks.py`."""

import tempfile
import time
from pathlib import Path

import numpy as np
import torch

from fruit_perception.camera import Camera
from fruit_perception.detection.backends.openvino_backend import OpenVinoBackend
from fruit_perception.detection.model import Model
from fruit_perception.networks.architectures import build_network
from fruit_perception.simulation import Simulator
from fruit_perception.training.export import export_model_directory

ITERATION_COUNT = 300


def compare_networks(crop: str, export_directory: Path) -> None:
    simulator = Simulator(0, Camera(640, 384, 460, 460, 320, 192), crop=crop)
    images = [simulator.render(5.0 * index)[0].rgb for index in range(8)]
    builtin_model = Model.load(crop)
    stock_network = build_network(builtin_model.manifest.architecture, len(builtin_model.manifest.classes), ["all"])
    with torch.no_grad():
        for _ in range(30):  # update the batch norm statistics, so that it quantizes like a trained network
            stock_network(torch.from_numpy(np.stack(images[:2])).permute(0, 3, 1, 2) / 255)
    export_model_directory(stock_network, builtin_model.manifest, images, export_directory)
    backends = {
        builtin_model.manifest.architecture: OpenVinoBackend(builtin_model, sparse=False),
        "stock": OpenVinoBackend(Model.load(str(export_directory)), sparse=False),
    }
    durations_by_name: dict[str, list[float]] = {name: [] for name in backends}
    for index in range(ITERATION_COUNT):
        for name, backend in backends.items():  # alternate, so that both run under the same load
            start_time = time.perf_counter()
            backend(images[index % len(images)], 1.0)
            durations_by_name[name].append(time.perf_counter() - start_time)
    for name, durations in durations_by_name.items():
        print(f"{name}: median {1000 * np.median(durations):.2f} ms at 384x640")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary_directory:
        for crop in ("tomato", "cashew"):
            compare_networks(crop, Path(temporary_directory, crop))
