"""The cashew model on held-out images and simulated trees: `python benchmarks/cashew.py DATASET [MODEL] [SPLIT]`.

DATASET is what `fruit-perception dataset prepare cashew` writes.
"""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np
import typer

from fruit_perception.camera import Frame
from fruit_perception.datasets.formats import read_dataset
from fruit_perception.datasets.labels import LabeledImage
from fruit_perception.datasets.polygons import rasterize_polygon
from fruit_perception.detection.detections import compute_iou_matrix
from fruit_perception.pipeline import Pipeline
from fruit_perception.simulation import Simulator
from fruit_perception.simulation.orchard import CASHEW_CLASSES
from fruit_perception.utils.image_io import read_rgb

BACKGROUNDS_PER_IMAGE = 4
SEEDS = range(100, 110)
FRAME_TIMES = np.arange(0, 24, 0.25)

Sample = tuple[LabeledImage, np.ndarray]  # the labels, and the RGB pixels to evaluate
FruitKey = tuple[int, int, str]  # the seed, the ground truth index and the class name


def compute_foreground_mask(image: LabeledImage) -> np.ndarray:
    width, height = image.size
    pixels = np.zeros((height, width), np.uint8)
    for label in image.fruit:
        mask = rasterize_polygon(label.polygon, image.size)
        pixels[mask.region] |= mask.pixels
    return pixels


def inpaint_fruits(image: LabeledImage) -> np.ndarray:
    """Return the image's background. Blackened stalks and the fruit's shadow remain."""
    mask = cv2.dilate(compute_foreground_mask(image), np.ones((21, 21)))
    return cv2.inpaint(read_rgb(image.path), mask, 5, cv2.INPAINT_TELEA)


def replace_backgrounds(images: list[LabeledImage], backgrounds: list[np.ndarray]) -> Iterator[Sample]:
    """Composite each image's fruit onto randomly chosen `backgrounds`."""
    rng = np.random.default_rng(0)
    for image in images:
        background_indices = rng.permutation(len(backgrounds))[:BACKGROUNDS_PER_IMAGE]
        if not image.fruit:
            continue
        alpha = cv2.GaussianBlur(compute_foreground_mask(image).astype(np.float32), (0, 0), 1)
        for index in background_indices:
            yield image, cv2.blendLinear(read_rgb(image.path), backgrounds[index], alpha, 1 - alpha)


def print_image_scores(title: str, pipeline: Pipeline, samples: list[Sample]) -> None:
    counts = Counter[str]()
    for image, rgb in samples:
        fruits = pipeline.process(Frame(rgb)).fruits
        boxes = np.reshape([fruit.box for fruit in fruits if fruit.box is not None], (-1, 4))
        label_boxes = np.reshape([label.xyxy for label in image.labels], (-1, 4))
        counts["any detection"] += bool(fruits)
        counts["a labeled fruit detected"] += bool((compute_iou_matrix(boxes, label_boxes) >= 0.5).any())
        counts["flagged"] += any(fruit.diseased for fruit in fruits)
    summary = ", ".join(f"{name} {count} ({count / len(samples):.0%})" for name, count in counts.items())
    print(f"{title}, {len(samples)}: {summary}")


def print_simulation_scores(model: str) -> None:
    errors_mm = []
    unoccluded: set[FruitKey] = set()
    offered: set[FruitKey] = set()
    flagged: set[FruitKey] = set()
    for seed in SEEDS:
        simulator = Simulator(seed, crop="cashew")
        pipeline = Pipeline.load(crop="cashew", model=model, device="cpu")
        for time in FRAME_TIMES.tolist():
            frame, truth = simulator.render(time)
            result = pipeline.process(frame)
            keys = [(seed, index, CASHEW_CLASSES[class_index]) for index, class_index in enumerate(truth.classes)]
            unoccluded.update(keys[index] for index in np.flatnonzero(truth.visible_fractions > 0.8))
            candidate_ids = {candidate.fruit_id for candidate in result.candidates}
            for fruit in result.fruits:
                if fruit.center is None:
                    continue
                distances = np.linalg.norm(truth.centers - fruit.center, axis=1)
                if fruit.id in candidate_ids:
                    errors_mm.append(1000 * distances.min())
                    offered.add(keys[distances.argmin()])
                if fruit.diseased and distances.min() < 0.02:
                    flagged.add(keys[distances.argmin()])
    unoccluded_counts = Counter(name for _, _, name in unoccluded)
    flagged_counts = Counter(name for _, _, name in flagged & unoccluded)
    offered_counts = Counter(name for _, _, name in offered)
    for name in CASHEW_CLASSES:
        print(
            f"simulated {name}: {unoccluded_counts[name]} unoccluded, {flagged_counts[name]} of them flagged", end="; "
        )
        print(f"{offered_counts[name]} became candidates")
    percentiles = np.percentile(errors_mm, (50, 95, 100)).round(1)
    print("center error of candidates in mm, median, 95th percentile and maximum:", percentiles)


def main(
    data: Path, model: str = typer.Argument(""), split: str = typer.Argument("test"), simulate: bool = True
) -> None:
    images = read_dataset(data).select_split(split).images
    pipeline = Pipeline.load(crop="cashew", model=model, device="cpu")
    groups = {
        name: [image for image in images if image.name.startswith(name)]
        for name in ("anthracnose", "healthy", "foliage")
    }
    for name, group in groups.items():
        print_image_scores(name, pipeline, [(image, read_rgb(image.path)) for image in group])
    foliage_backgrounds = [read_rgb(image.path) for image in groups["foliage"]]
    paper_backgrounds = [inpaint_fruits(image) for image in groups["anthracnose"]]
    uniform_backgrounds = [np.full_like(rgb, np.median(rgb, axis=(0, 1))) for rgb in paper_backgrounds]
    for name, description, backgrounds in (
        ("anthracnose", "foliage", foliage_backgrounds),
        ("healthy", "the anthracnose images' backgrounds", paper_backgrounds),
        ("healthy", "those backgrounds' median colors", uniform_backgrounds),
    ):
        print_image_scores(f"{name} on {description}", pipeline, list(replace_backgrounds(groups[name], backgrounds)))
    if simulate:
        print_simulation_scores(model)


if __name__ == "__main__":
    typer.run(main)
