"""Accuracy of int8 with the sparse head, against fp32 torch: `python benchmarks/shortcuts.py LABORO`."""

import sys
from pathlib import Path

import numpy as np
from localization_samples import generate_localization_samples

from fruit_perception.crop import Crop
from fruit_perception.datasets.formats import read_dataset
from fruit_perception.detection import Detector
from fruit_perception.detection.backends.openvino_backend import OpenVinoBackend
from fruit_perception.detection.backends.selection import Backend
from fruit_perception.detection.backends.torch_backend import TorchBackend
from fruit_perception.detection.model import Model
from fruit_perception.detection.network_loading import load_network
from fruit_perception.evaluation.model_metrics import compute_average_precision, predict_dataset
from fruit_perception.settings import DetectionSettings

SEEDS = range(100, 104)
VIEW_COUNT = 8


def main(dataset_path: Path) -> None:
    dataset = read_dataset(dataset_path).select_split("val")
    crop = Crop.load("tomato")
    for model_name in ("tomato", "tomato-research"):
        model = Model.load(model_name)
        backends: dict[str, Backend] = {
            "fp32": TorchBackend(load_network(model), "cpu"),
            "int8": OpenVinoBackend(model),
        }
        for backend_name, backend in backends.items():
            detector = Detector(backend, model.manifest, DetectionSettings())
            predictions = predict_dataset(detector.make_ranking_detector(), dataset, crop)
            map50 = compute_average_precision(predictions, "mask").map50
            samples = generate_localization_samples(SEEDS, VIEW_COUNT, detector)
            error_mm = 1000 * np.nanmedian([sample.center_error for sample in samples])
            print(f"{model_name}, {backend_name}: mask mAP50 {map50:.3f} (real)", end=", ")
            print(f"median center error {error_mm:.2f} mm (simulated)", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
