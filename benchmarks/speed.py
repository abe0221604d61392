"""Latency from frame to candidates, against an Ultralytics baseline: `python benchmarks/speed.py WEIGHTS LABORO`."""

import argparse
import os
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from baseline import Baseline, export_int8
from streams import CAMERA_480P, CAMERA_720P, FRAME_RATE, load_dataset_frames, render_simulated_frames

from fruit_perception.camera import Frame
from fruit_perception.detection import Detector
from fruit_perception.detection.backends.outputs import Proposals
from fruit_perception.detection.backends.selection import Backend
from fruit_perception.pipeline import Pipeline
from fruit_perception.settings import DetectionSettings

SEEDS = (301, 302, 303)
FRAMES_PER_SEED = 60
BLOCK_SIZE = 12  # consecutive frames per method
WARM_UP_COUNT = 3  # untimed frames before each block
Method = Callable[[Frame], int]  # returns the number of fruit in view


class StageMeasurement(NamedTuple):
    """One frame. Times are in seconds."""

    fruit_count: int
    network_time: float
    planner_time: float
    other_time: float


def create_pipeline_method(device: str) -> Method:
    pipeline = Pipeline.load(static_camera=True, device=device)
    return lambda frame: sum(fruit.in_view for fruit in pipeline.process(frame).fruits)


def create_detector_method(device: str) -> Method:
    detector = Detector.load("tomato", device, DetectionSettings())
    return lambda frame: len(detector(frame.rgb))


def compare_methods(
    title: str, frames: list[Frame], create_method: Callable[[], Method], baselines: dict[str, Method]
) -> None:
    """Time the methods in alternating blocks, so that all run under the same load. Frames arrive at up to 30 Hz."""
    methods = {"ours": create_method()} | baselines
    # A second instance loads every kernel, so that the timed instance's map stays empty.
    warm_up_methods = methods | {"ours": create_method()}
    for frame in frames[:: len(frames) // 10]:
        warm_up_methods["ours"](frame)
    methods["ours"](replace(frames[0], stamp=None))
    total_times = dict.fromkeys(methods, 0.0)
    fruit_counts = Counter[str]()
    for block_start in range(0, len(frames), BLOCK_SIZE):
        for name, method in methods.items():
            time.sleep(0.3)  # until the previous method's threads have stopped spinning
            for _ in range(WARM_UP_COUNT):
                warm_up_methods[name](frames[block_start])
            for frame in frames[block_start : block_start + BLOCK_SIZE]:
                start_time = time.perf_counter()
                fruit_counts[name] += method(frame)
                duration = time.perf_counter() - start_time
                total_times[name] += duration
                time.sleep(max(0, 1 / FRAME_RATE - duration))
    print(title)
    for name, total_time in total_times.items():
        ratio = "" if name == "ours" else f", {total_time / total_times['ours']:.2f}x ours"
        print(
            f"  {name}: {1000 * total_time / len(frames):.1f} ms, {fruit_counts[name] / len(frames):.0f} fruit{ratio}"
        )


class TimedBackend:
    """Accumulates the network's time in seconds, including the mask prototypes."""

    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self.name = backend.name
        self.fixed_shape = backend.fixed_shape
        self.total_time = 0.0

    def __call__(self, rgb: np.ndarray, min_confidence: float) -> Proposals:
        rows, compute_prototypes = self._call_timed(self._backend, rgb, min_confidence)
        if not compute_prototypes:
            return Proposals(rows, None)
        return Proposals(rows, lambda cells: self._call_timed(compute_prototypes, cells))

    def _call_timed(self, function: Callable, *arguments: object) -> Any:
        start_time = time.perf_counter()
        result = function(*arguments)
        self.total_time += time.perf_counter() - start_time
        return result


def measure_stages(frames: list[Frame], crop: str, device: str) -> list[StageMeasurement]:
    """Return a measurement per frame, after a warm-up block."""
    pipeline = Pipeline.load(crop=crop, device=device)
    backend = TimedBackend(pipeline.perception.detector.backend)
    pipeline.perception.detector.backend = backend
    end_times: dict[str, float] = {}

    def record_stage(stage: str) -> None:
        end_times[stage] = time.perf_counter()

    measurements = []
    for frame in frames[:BLOCK_SIZE] + frames:
        backend.total_time = 0.0
        start_time = time.perf_counter()
        result = pipeline.process(frame, None, record_stage)
        measurement = StageMeasurement(
            fruit_count=sum(fruit.in_view for fruit in result.fruits),
            network_time=backend.total_time,
            planner_time=end_times["plan"] - end_times["map"],
            other_time=end_times["map"] - start_time - backend.total_time,
        )
        measurements.append(measurement)
    return measurements[BLOCK_SIZE:]


def print_stage_times(title: str, measurements: list[StageMeasurement]) -> None:
    if not measurements:
        print(f"{title}: none")
        return
    mean = StageMeasurement(*np.mean(measurements, axis=0))
    print(
        f"{title}, {mean.fruit_count:.0f} fruit: network {1000 * mean.network_time:.1f} ms, "
        f"planner {1000 * mean.planner_time:.1f} ms, all else {1000 * mean.other_time:.1f} ms"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("weights", type=Path, help="A YOLOv8n-Seg checkpoint for tomatoes.")
    parser.add_argument("dataset", type=Path, help="Its dataset, in YOLO's format.")
    parser.add_argument("--device", default="cpu", choices=["cpu", "cuda"])
    arguments = parser.parse_args()
    device = arguments.device
    if device == "cuda":
        baselines = {"torch fp16": Baseline(arguments.weights, device=0, half=True)}
    else:
        baselines = {
            "torch": Baseline(arguments.weights),
            "OpenVINO int8": Baseline(export_int8(arguments.weights, arguments.dataset)),
        }
    localizers: dict[str, Method] = {name: baseline.locate_fruits for name, baseline in baselines.items()}
    detectors: dict[str, Method] = {
        f"{name}, predict only": baseline.detect_fruits for name, baseline in baselines.items()
    }

    import torch

    for camera in (CAMERA_480P, CAMERA_720P):
        size = f"{camera.width}x{camera.height}"
        simulated_frames = [frame for seed in SEEDS for frame in render_simulated_frames(seed, camera, FRAMES_PER_SEED)]
        for baseline in baselines.values():
            baseline.locate_fruits(simulated_frames[0])
        torch.set_num_threads(len(os.sched_getaffinity(0)))  # Ultralytics' first prediction sets one thread too few
        real_frames = load_dataset_frames(arguments.dataset, "val", camera)
        for title, frames in (("real images", real_frames), ("simulated rows", simulated_frames)):
            compare_methods(f"{title} at {size}", frames, lambda: create_pipeline_method(device), localizers)
            if device == "cuda":
                compare_methods("  detection only", frames, lambda: create_detector_method(device), detectors)
        measurements = measure_stages(simulated_frames, "tomato", device)
        print_stage_times(f"tomato at {size}", measurements)
        typical_measurements = [measurement for measurement in measurements if 27 <= measurement.fruit_count <= 33]
        print_stage_times("  its frames with 27 to 33", typical_measurements)
        cashew_frames = render_simulated_frames(SEEDS[0], camera, FRAMES_PER_SEED, "cashew")
        print_stage_times(f"cashew at {size}", measure_stages(cashew_frames, "cashew", device))


if __name__ == "__main__":
    main()
