"""Both crops through each interface, on a small and a large input: `python benchmarks/interfaces.py`."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

import cv2
import numpy as np

from fruit_perception.datasets import yolo
from fruit_perception.datasets.labels import Annotation, Dataset, LabeledImage
from fruit_perception.runner.simulated_bag import write_simulated_bag
from fruit_perception.settings import Settings
from fruit_perception.simulation import Simulator
from fruit_perception.utils.image_io import write_rgb

SEED = 304
BAG_FRAME_COUNTS = (10, 100)
IMAGE_COUNTS = (2, 20)
LOADER_WARM_UP_STEPS = 10
LOADER_TIMED_STEPS = 20
FIRST_RESULT_SCRIPT = """
import sys, numpy as np
from fruit_perception.camera import Camera, Frame
from fruit_perception.pipeline import Pipeline
arrays = np.load(sys.argv[2])
frame = Frame(arrays["rgb"], arrays["depth"], Camera(848, 480, 608, 607, 428.3, 236.9))
assert Pipeline.load(crop=sys.argv[1]).process(frame).scene.localized_fruits
"""


def time_process(*arguments: object) -> float:
    start_time = time.perf_counter()
    subprocess.run(list(map(str, arguments)), check=True, capture_output=True)
    return time.perf_counter() - start_time


def write_dataset(directory: Path, crop: str, image_count: int, scale: float) -> Dataset:
    """Write simulated images, resized by `scale`, and return them with convex polygon labels."""
    simulator = Simulator(SEED, crop=crop)
    directory.mkdir()
    images = []
    for image_index in range(image_count):
        frame, truth = simulator.render(5.0 * image_index)
        rgb = cv2.resize(frame.rgb, None, fx=scale, fy=scale)
        height, width = rgb.shape[:2]
        path = directory / f"{image_index}.jpg"
        write_rgb(path, rgb)
        labels = []
        for truth_index in np.flatnonzero(truth.visible_fractions > 0.5):
            pixels = np.argwhere(truth.instances == truth_index)[:, ::-1].astype(np.int32)
            polygon = scale * cv2.convexHull(pixels)[:, 0]
            labels.append(
                Annotation.from_points(simulator.classes[truth.classes[truth_index]], polygon, (width, height))
            )
        images.append(LabeledImage(path.stem, path, (width, height), tuple(labels)))
    return Dataset(simulator.classes, tuple(images))


def measure_loader_rate(dataset: Dataset) -> float:
    """Return the training samples per second of one loader process, after it has read each image."""
    from fruit_perception.training.batches import BatchDataset
    from fruit_perception.training.config import TrainingConfig
    from fruit_perception.training.image_samples import ImageSampleGenerator

    config = TrainingConfig.load("finetune").apply_overrides({"input_size": 640})
    step_count = LOADER_WARM_UP_STEPS + LOADER_TIMED_STEPS
    batches = BatchDataset(ImageSampleGenerator(dataset, config), config, step_count)
    for step in range(LOADER_WARM_UP_STEPS):
        _ = batches[step]
    start_time = time.perf_counter()
    sample_count = sum(len(batches[step]["img"]) for step in range(LOADER_WARM_UP_STEPS, step_count))
    return sample_count / (time.perf_counter() - start_time)


def time_interfaces(crop: str, directory: Path) -> None:
    def time_command(*arguments: object) -> float:
        return time_process("fruit-perception", *arguments, "--crop", crop, "-o", tempfile.mkdtemp(dir=directory))

    def print_frame_cost(title: str, arguments: list, frame_counts: tuple[int, int]) -> None:
        small_count, large_count = frame_counts
        small_time = time_command(*arguments, "--frames", small_count)
        large_time = time_command(*arguments, "--frames", large_count)
        marginal_ms = 1000 * (large_time - small_time) / (large_count - small_count)
        print(f"  {title}: {small_time:.1f} s for {small_count}, {large_time:.1f} s for {large_count}", end="; ")
        print(f"{marginal_ms:.0f} ms per additional frame", flush=True)

    frame, _ = Simulator(SEED, crop=crop).render(0.0)
    assert frame.depth is not None
    frame_path = directory / "frame.npz"
    np.savez(frame_path, rgb=frame.rgb, depth=frame.depth)
    startup_time = min(time_process(sys.executable, "-c", FIRST_RESULT_SCRIPT, crop, frame_path) for _ in range(3))
    print(f"{crop}\n  Python, from start to exit with one result: {startup_time:.1f} s")

    bag_path = directory / "bag"
    settings = Settings().apply_overrides({"crop": crop, "simulator.seed": SEED})
    write_simulated_bag(bag_path, settings, max(BAG_FRAME_COUNTS) / settings.simulator.rate)
    for command in (["run"], ["run", "--record"], ["evaluate"]):
        print_frame_cost(f"{' '.join(command)}, a bag", [*command, bag_path], BAG_FRAME_COUNTS)

    for megapixels, scale in (("0.4", 1.0), ("12", 5.4)):
        image_directory = directory / megapixels
        dataset_directory = directory / f"data-{megapixels}"
        dataset = write_dataset(image_directory, crop, max(IMAGE_COUNTS), scale)
        print_frame_cost(f"run, {megapixels} MP images", ["run", image_directory], IMAGE_COUNTS)
        yolo.write_dataset(dataset, dataset_directory)
        print(f"  validate, {len(dataset.images)} images: {time_command('validate', dataset_directory):.1f} s")
        print(f"  training data loader: {measure_loader_rate(dataset):.0f} samples per second", flush=True)


if __name__ == "__main__":
    for crop in ("tomato", "cashew"):
        with tempfile.TemporaryDirectory() as temporary_directory:
            time_interfaces(crop, Path(temporary_directory))
