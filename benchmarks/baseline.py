"""The speed baseline: Ultralytics `predict`, a polygon for each mask, and its median depth."""

import shutil
import tempfile
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import yaml

from fruit_perception.camera import Frame
from fruit_perception.detection.model import compute_file_digest
from fruit_perception.settings import DetectionSettings
from fruit_perception.utils import telemetry  # noqa: F401
from fruit_perception.utils.cache import get_cache_directory

INPUT_SHAPE = (384, 640)  # the same as our detector's for a 16:9 frame
MIN_CONFIDENCE = DetectionSettings().min_confidence


class Baseline:
    def __init__(self, model: Path, **options: Any) -> None:
        from ultralytics import YOLO

        self._model = YOLO(model, task="segment")
        self._options = {"imgsz": INPUT_SHAPE, "conf": MIN_CONFIDENCE, "verbose": False, "device": "cpu"} | options

    def predict(self, rgb: np.ndarray) -> Any:
        return self._model.predict(cv2.cvtColor(rgb, cv2.COLOR_RGB2BGR), **self._options)[0]

    def detect_fruits(self, frame: Frame) -> int:
        """Return the number of detections. Their boxes and masks stay on the device."""
        return len(self.predict(frame.rgb))

    def locate_fruits(self, frame: Frame) -> int:
        """Compute a point on each fruit's surface, and return the number of points."""
        camera = frame.camera
        assert camera is not None and frame.depth is not None
        masks = self.predict(frame.rgb).masks
        points = []
        for polygon in masks.xy if masks else ():
            vertices = polygon.astype(np.int32)
            x, y, width, height = cv2.boundingRect(vertices)
            patch = frame.depth[y : y + height, x : x + width]
            if patch.size:
                inside = cv2.fillPoly(np.zeros(patch.shape, np.uint8), [vertices], 1, offset=(-x, -y))
                depths = patch[(inside > 0) & (patch > 0)]
                z = float(np.median(depths)) if depths.size else np.nan
                u = x + width / 2 - camera.cx
                v = y + height / 2 - camera.cy
                points.append((u * z / camera.fx, v * z / camera.fy, z))
        return len(points)


def export_int8(weights: Path, dataset: Path) -> Path:
    """Return the directory of Ultralytics' OpenVINO export, calibrated on the training split. It is cached."""
    import torch
    from ultralytics import YOLO

    # The export calls torch.jit.trace, which torch 2.16 made private.
    torch.jit.trace = torch.jit._trace.trace  # type: ignore[attr-defined]
    model_directory = get_cache_directory() / f"baseline-{compute_file_digest(weights)}_openvino_model"
    if not model_directory.exists():
        with tempfile.TemporaryDirectory() as directory:
            config = yaml.safe_load((dataset / "data.yaml").read_text())
            for name in ("images", "labels"):  # copied, because Ultralytics writes a cache next to the labels
                shutil.copytree(dataset / name / "train", Path(directory, name, "train"))
            config_path = Path(directory, "data.yaml")
            config_path.write_text(yaml.safe_dump(config | {"path": directory, "val": config["train"]}))
            options = {"format": "openvino", "quantize": 8, "imgsz": INPUT_SHAPE, "data": str(config_path)}
            exported_path = YOLO(shutil.copy(weights, directory)).export(device="cpu", **options)
            shutil.move(exported_path, model_directory)
    return model_directory
