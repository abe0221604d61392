"""Checks and times the CUDA backend, and trains for a few steps: `python benchmarks/gpu.py`.

It needs the [torch] extra, and neither OpenVINO nor any data: its frames come from the simulator.
"""

import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
import torch
from ultralytics import YOLO

from fruit_perception.datasets import yolo
from fruit_perception.datasets.labels import Dataset
from fruit_perception.detection import Detector, Mask
from fruit_perception.detection.backends.outputs import Proposals
from fruit_perception.detection.backends.selection import Backend
from fruit_perception.detection.backends.torch_backend import TorchBackend
from fruit_perception.detection.detections import compute_iou_matrix
from fruit_perception.detection.model import Model
from fruit_perception.detection.network_loading import load_network
from fruit_perception.settings import DetectionSettings
from fruit_perception.simulation import Simulator
from fruit_perception.simulation.ripening import LEVELS
from fruit_perception.training.config import TrainingConfig
from fruit_perception.training.run_directory import RunDirectory
from fruit_perception.training.synthetic.simulated import generate_simulated_images
from fruit_perception.training.trainer import FruitTrainer
from fruit_perception.training.training_setup import TrainingSetup
from fruit_perception.utils import telemetry  # noqa: F401

SETTINGS = DetectionSettings()
SEED = 301
FRAME_TIMES = (0, 20, 40, 60)  # seconds along a simulated row
WARM_UP_COUNT = 20  # frames
TIMED_COUNT = 200
CONFIDENCE_MARGIN = 0.05  # a detection this close to the threshold may fall on either side of it in fp16
MIN_MEAN_IOU = 0.97


class TimedBackend:
    """Records when the network starts and ends."""

    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self.name = backend.name
        self.fixed_shape = backend.fixed_shape
        self.start_time = 0.0
        self.end_time = 0.0

    def __call__(self, rgb: np.ndarray, min_confidence: float) -> Proposals:
        self.start_time = time.perf_counter()
        proposals = self._backend(rgb, min_confidence)
        self.end_time = time.perf_counter()
        return proposals


def compute_mask_iou(first: Mask, second: Mask, image_shape: tuple[int, ...]) -> float:
    images = np.zeros((2, *image_shape), bool)
    for image, mask in zip(images, (first, second), strict=True):
        image[mask.region] = mask.pixels
    return int(images.all(axis=0).sum()) / max(1, int(images.any(axis=0).sum()))


def check_results(crop: str, frames: list[np.ndarray], device: str) -> bool:
    """Compare the detections of the GPU backend with those of fp32 on the CPU."""
    model = Model.load(crop)
    gpu_detector = Detector.load(crop, device, SETTINGS)
    reference_detector = Detector(TorchBackend(load_network(model), "cpu"), model.manifest, SETTINGS)
    box_ious = []
    mask_ious = []
    confidence_errors = []
    for rgb in frames:
        actual = gpu_detector(rgb)
        expected = reference_detector(rgb)
        for index in np.flatnonzero(expected.confidence >= SETTINGS.min_confidence + CONFIDENCE_MARGIN):
            ious = compute_iou_matrix(expected.xyxy[index, None], actual.xyxy)[0]
            box_ious.append(ious.max(initial=0))
            if len(ious):
                confidence_errors.append(abs(actual.confidence[ious.argmax()] - expected.confidence[index]))
            if len(ious) and expected.masks and actual.masks:
                mask_ious.append(compute_mask_iou(expected.masks[index], actual.masks[ious.argmax()], rgb.shape[:2]))
    print(f"{crop}, {gpu_detector.backend.name}, against fp32 on {len(box_ious)} fruit:")
    print(f"  box IoU: mean {np.mean(box_ious):.4f}, lowest {min(box_ious):.3f}")
    print(f"  largest confidence error: {max(confidence_errors, default=np.nan):.4f}")
    if mask_ious:
        print(f"  mask IoU: mean {np.mean(mask_ious):.4f}, lowest {min(mask_ious):.3f}")
    lowest_mean_iou = min(float(np.mean(box_ious)), float(np.mean(mask_ious or [1])))
    return min(box_ious) >= 0.5 and lowest_mean_iou >= MIN_MEAN_IOU


def print_stage_times(name: str, time_frame: Callable[[np.ndarray], list[float]], frames: list[np.ndarray]) -> None:
    measurements = [time_frame(frames[index % len(frames)]) for index in range(WARM_UP_COUNT + TIMED_COUNT)]
    resize, network, decoding, total = np.median(measurements[WARM_UP_COUNT:], axis=0)
    print(f"  {name}: resizing {resize:.2f}, network {network:.2f}, NMS and masks {decoding:.2f}, total {total:.2f}")


def time_detector(frames: list[np.ndarray], device: str) -> None:
    detector = Detector.load("tomato", device, SETTINGS)
    backend = TimedBackend(detector.backend)
    detector.backend = backend

    def time_frame(rgb: np.ndarray) -> list[float]:
        start_time = time.perf_counter()
        detector(rgb)
        times = 1000 * np.array([start_time, backend.start_time, backend.end_time, time.perf_counter()])
        return [*np.diff(times), times[-1] - times[0]]

    print_stage_times("ours", time_frame, frames)


def time_ultralytics(frames: list[np.ndarray], device: str) -> None:
    """Time the built-in weights, which decode the same fruit, and then an untrained stock network."""
    options = {"conf": SETTINGS.min_confidence, "iou": SETTINGS.max_overlap, "agnostic_nms": True, "verbose": False}
    builtin_model = YOLO("yolov8n-seg.yaml")
    builtin_model.model = load_network(Model.load("tomato"))
    stock_model = YOLO("yolov8n-seg.yaml")
    bgr_frames = [cv2.cvtColor(rgb, cv2.COLOR_RGB2BGR) for rgb in frames]
    for name, model in (
        ("Ultralytics fp16, same weights", builtin_model),
        ("Ultralytics fp16, stock, no fruit", stock_model),
    ):

        def time_frame(bgr: np.ndarray, model: YOLO = model) -> list[float]:
            start_time = time.perf_counter()
            [result] = model.predict(bgr, device=device, quantize=16, **options)
            return [*result.speed.values(), 1000 * (time.perf_counter() - start_time)]

        print_stage_times(name, time_frame, bgr_frames)


def check_training(device: str) -> bool:
    """Fine-tune on simulator frames, and check that the averaged weights still detect their fruit."""
    with tempfile.TemporaryDirectory() as name:
        directory = Path(name)
        *train, val = generate_simulated_images("tomato", LEVELS, 1, directory, 4)
        yolo.write_dataset(Dataset(LEVELS, (*train, replace(val, split="val"))), directory / "data")
        options = {"data": directory / "data", "epochs": 1, "steps_per_epoch": 10, "learning_rate": 2e-4}
        setup = TrainingSetup.from_recipe(TrainingConfig.load("finetune").apply_overrides(options))
        run = RunDirectory(directory / "run")
        run.register_recipe(setup.recipe)
        trainer = FruitTrainer.from_setup(setup, run, device)
        trainer.train()
    print(
        f"after 10 training steps: loss {float(trainer.loss.detach()):.1f}, mask mAP50 {trainer.metrics['mAP50']:.2f}"
    )
    return trainer.metrics["mAP50"] > 0.3


def render_frames(crop: str) -> list[np.ndarray]:
    simulator = Simulator(SEED, crop=crop)
    return [simulator.render(frame_time)[0].rgb for frame_time in FRAME_TIMES]


def main() -> None:
    if not torch.cuda.is_available():
        sys.exit(f"torch {torch.__version__} sees no CUDA GPU")
    print(f"{torch.cuda.get_device_name()}, torch {torch.__version__}")
    frames = {crop: render_frames(crop) for crop in ("tomato", "cashew")}
    passed = {f"{crop} results": check_results(crop, frames[crop], "cuda") for crop in frames}
    print("median milliseconds from an 848x480 frame to masks:")
    time_detector(frames["tomato"], "cuda")
    time_ultralytics(frames["tomato"], "cuda")
    passed["training"] = check_training("0")
    failed = [name for name, has_passed in passed.items() if not has_passed]
    if failed:
        sys.exit(f"failed: {', '.join(failed)}")
    print("all checks passed")


if __name__ == "__main__":
    main()
