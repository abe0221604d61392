"""Recognition on real images: `python benchmarks/recognition.py LABORO --hands DIRECTORY`."""

import argparse
from dataclasses import replace
from pathlib import Path

import numpy as np

from fruit_perception.crop import Crop
from fruit_perception.datasets.formats import read_dataset
from fruit_perception.datasets.labels import Dataset
from fruit_perception.detection import Detector
from fruit_perception.evaluation.validation import ValidationScores, validate_model
from fruit_perception.settings import Settings
from fruit_perception.utils.image_io import list_images, read_rgb

TUNING_STRIDE = 5  # every fifth image of the train split, in the order of their names, is for tuning


def select_images(dataset: Dataset, part: str) -> Dataset:
    if part == "val":
        return dataset.select_split("val")
    images = sorted(dataset.select_split("train").images, key=lambda image: image.path.name)
    is_tuning = part == "tuning"
    selected = (image for index, image in enumerate(images) if (index % TUNING_STRIDE == 0) == is_tuning)
    return replace(dataset, images=tuple(selected))


def print_scores(name: str, scores: ValidationScores) -> None:
    metrics = scores.confusion.compute_detection_metrics() | {
        "green recall": scores.confusion.compute_recall(scores.classes.index("green")),
        "box mAP50": scores.curves["box"].map50,
        "mask mAP50": scores.curves["mask"].map50,
        "mask mAP50-95": scores.curves["mask"].map50_95,
    }
    print(f"{name}, {scores.image_count} images:", ", ".join(f"{key} {value:.3f}" for key, value in metrics.items()))
    for label, row in zip(scores.classes, scores.confusion.counts, strict=False):
        print(f"  {label} predicted as", dict(zip([*scores.classes, "missed"], row.tolist(), strict=True)))


def count_pickable_images(directory: Path, settings: Settings) -> tuple[int, int]:
    """Return the number of images with a detection whose maturity allows picking, and the number of images."""
    crop = Crop.load(settings.crop)
    detector = Detector.load(settings.model or crop.model, settings.device, settings.detection)
    is_pickable = np.isin(crop.maturity_levels, crop.picking.levels)
    class_weights = crop.compute_level_weights(detector.classes) @ is_pickable
    paths = list_images(directory, recursive=True).values()
    probabilities = (detector(read_rgb(path)).class_probabilities @ class_weights for path in paths)
    return sum(bool((values >= crop.picking.min_probability).any()) for values in probabilities), len(paths)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("laboro", type=Path, nargs="?", help="Laboro Tomato, in YOLO's format.")
    parser.add_argument("--part", default="held-out", choices=["held-out", "tuning", "val"])
    parser.add_argument("--hands", type=Path, action="append", default=[], help="A directory of images without fruit.")
    parser.add_argument("--crop", default="tomato")
    parser.add_argument("--model", default="")
    arguments = parser.parse_args()
    settings = Settings(crop=arguments.crop, model=arguments.model, device="cpu")
    if arguments.laboro:
        dataset = select_images(read_dataset(arguments.laboro), arguments.part)
        cherry_images = {image for image in dataset.images if image.name.startswith("cherry")}
        for name, scores in validate_model(
            dataset, settings, {"cherry": cherry_images} if cherry_images else {}
        ).items():
            print_scores(name, scores)
    for directory in arguments.hands:
        pickable_count, image_count = count_pickable_images(directory, settings)
        print(f"{directory.name}: a pickable detection in {pickable_count} of {image_count} images")


if __name__ == "__main__":
    main()
