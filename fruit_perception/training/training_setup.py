"""Resolution of a recipe into a run's dataset splits, manifest, initial weights and sample generator."""

import logging
from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import numpy as np
import torch
from ultralytics.nn.tasks import DetectionModel

from fruit_perception.crop import Crop
from fruit_perception.datasets.classes import match_classes
from fruit_perception.datasets.formats import read_dataset
from fruit_perception.datasets.labels import Annotation, Dataset, LabeledImage
from fruit_perception.datasets.splitting import split_by_sequence
from fruit_perception.detection import Detector
from fruit_perception.detection.detections import compute_iou_matrix
from fruit_perception.detection.model import Manifest, Model
from fruit_perception.detection.network_loading import load_network
from fruit_perception.errors import InputError
from fruit_perception.networks.architectures import ARCHITECTURES, build_network, get_enabled_modifications
from fruit_perception.settings import DetectionSettings
from fruit_perception.training.batches import SampleGenerator
from fruit_perception.training.config import TrainingConfig
from fruit_perception.training.image_samples import ImageSampleGenerator
from fruit_perception.training.negatives import NO_COLOR_AUGMENTATION, NegativeSampleGenerator
from fruit_perception.training.synthetic import SCENE_GENERATORS
from fruit_perception.utils.builtin_resources import BUILTIN_MODELS
from fruit_perception.utils.image_io import read_rgb

log = logging.getLogger(__name__)

VAL_FRACTION = 0.15  # for a dataset that has no val split
DEFAULT_START_MODEL = "tomato"
DEFAULT_LICENSE = "AGPL-3.0-or-later"


@dataclass(frozen=True)
class TrainingSetup:
    """The validated inputs of a training run."""

    recipe: TrainingConfig  # with `start` and `input_size` resolved
    manifest: Manifest
    crop: Crop
    train: Dataset
    val: Dataset

    @classmethod
    def from_recipe(cls, recipe: TrainingConfig) -> "TrainingSetup":
        """Read the crop and dataset of `recipe`. Raises InputError if they cannot train its architecture."""
        crop = Crop.load(recipe.crop)
        dataset = read_dataset(recipe.data)
        if "val" not in dataset.splits:
            log.info(
                "the dataset has no val split, so %.0f%% of its images are held out, by sequence", 100 * VAL_FRACTION
            )
            dataset = split_by_sequence(dataset.select_split("train"), VAL_FRACTION)
        train = dataset.select_split("train")
        val = dataset.select_split("val")
        for name, split in (("train", train), ("val", val)):
            if not any(image.fruit for image in split.images):
                raise InputError(f"no image in the {name} split of {recipe.data} has a labeled fruit")
        if recipe.start == "crop":
            recipe = recipe.apply_overrides({"start": _select_start_model(crop)})
        manifest = _create_manifest(recipe, dataset.classes, crop)
        get_enabled_modifications(manifest.architecture, manifest.without)  # validates both arguments
        if ARCHITECTURES[manifest.architecture].predicts_masks and not train.has_polygons:
            raise InputError(
                f"{manifest.architecture} learns masks, and {recipe.data} has boxes without contours: "
                "generate them with `fruit-perception dataset masks`"
            )
        return cls(recipe.apply_overrides({"input_size": manifest.input_size}), manifest, crop, train, val)

    def create_initial_network(self) -> DetectionModel:
        """Build the network with the start model's weights, if any. Outputs for new classes are initialized."""
        torch.manual_seed(self.recipe.seed)
        network = build_network(self.manifest.architecture, len(self.manifest.classes), self.manifest.without)
        if not self.recipe.start:
            return network
        start_model = Model.load(self.recipe.start)
        start_network = load_network(start_model)
        start_classes = start_model.manifest.classes
        # cv3 has one classification branch for each feature level.
        for start_branch, branch in zip(start_network.model[-1].cv3, network.model[-1].cv3, strict=True):
            start_classifier = start_branch[-1]
            classifier = branch[-1]
            for class_index, name in enumerate(self.manifest.classes):
                if name in start_classes:
                    start_index = start_classes.index(name)
                    classifier.weight.data[class_index] = start_classifier.weight.data[start_index]
                    classifier.bias.data[class_index] = start_classifier.bias.data[start_index]
            start_branch[-1] = classifier  # so that the shapes in both state dicts match
        network.load_state_dict(start_network.state_dict())
        return network

    @cached_property
    def sample_generator(self) -> SampleGenerator:
        dataset = self.train if self.recipe.scenes else self.map_to_model_classes()
        return create_sample_generator(dataset, self.recipe)

    def count_steps_per_epoch(self) -> int:
        """Return the recipe's `steps_per_epoch`, or if that is 0, the step count of one pass over the train split."""
        recipe = self.recipe
        if recipe.steps_per_epoch:
            return recipe.steps_per_epoch
        windows_per_image = (recipe.input_size / recipe.window) ** 2 if recipe.window else 1
        sample_count = ImageSampleGenerator(self.train, recipe).repeats.sum() * windows_per_image
        return int(np.ceil(sample_count / recipe.batch))

    def map_to_model_classes(self) -> Dataset:
        """Return the train split with the model's classes.

        If a label's class covers several maturity levels, the start model selects one, so that training keeps them all.
        A fruit that it does not detect gets the level that is most frequent for its class.
        """
        classes = self.manifest.classes
        matches = match_classes(self.train.classes, classes, self.crop)
        predicted_indices: dict[Annotation, int] = {}
        if any(len(class_indices) > 1 for class_indices in matches.values()):
            log.info("the labels are coarser than the model's levels, so the start model refines them")
            detector = Detector.load(self.recipe.start, "cpu", DetectionSettings(min_confidence=0.05))
            for image in self.train.images:
                predicted_indices |= _predict_class_indices(detector, image, matches)
        counts = Counter((label.name, index) for label, index in predicted_indices.items())
        default_indices = {
            name: max(class_indices, key=lambda index: counts[name, index]) for name, class_indices in matches.items()
        }

        def map_label(label: Annotation) -> Annotation:
            if label.name not in default_indices:
                return label
            class_index = predicted_indices.get(label, default_indices[label.name])
            return replace(label, name=classes[class_index])

        images = (replace(image, labels=tuple(map(map_label, image.labels))) for image in self.train.images)
        return Dataset(classes, tuple(images))


def create_sample_generator(dataset: Dataset, recipe: TrainingConfig) -> SampleGenerator:
    """Create the sample generator that `recipe` specifies. `dataset` must have the model's classes."""
    if recipe.negatives:
        inner_recipe = recipe.model_copy(
            update={"negatives": "", "augment": recipe.augment.apply_overrides(NO_COLOR_AUGMENTATION)}
        )
        directory = Path(recipe.negatives).expanduser()
        return NegativeSampleGenerator(create_sample_generator(dataset, inner_recipe), directory, recipe.augment)
    if recipe.scenes:
        return SCENE_GENERATORS[recipe.scenes](dataset, recipe.augment)
    return ImageSampleGenerator(dataset, recipe)


def _select_start_model(crop: Crop) -> str:
    """Return the crop's model, or a built-in one if the crop's has not been trained yet."""
    if (BUILTIN_MODELS / crop.model).exists():
        return crop.model
    log.info(
        "the model of crop '%s', %s, does not exist yet: starting from '%s'", crop.name, crop.model, DEFAULT_START_MODEL
    )
    return DEFAULT_START_MODEL


def _create_manifest(recipe: TrainingConfig, classes: tuple[str, ...], crop: Crop) -> Manifest:
    if recipe.start:
        base_manifest = Model.load(recipe.start).manifest
        if base_manifest.architecture not in ARCHITECTURES:
            raise InputError(
                f"start model {recipe.start} has architecture '{base_manifest.architecture}', "
                f"but training requires one of {', '.join(ARCHITECTURES)}"
            )
        if recipe.architecture not in ("", base_manifest.architecture) or recipe.without not in (
            (),
            base_manifest.without,
        ):
            raise InputError(
                f"start model {recipe.start} has another architecture than the recipe's `architecture` and `without`: "
                "pass `--set start=` to train from scratch"
            )
        if all(match_classes(classes, base_manifest.classes, crop).values()):
            classes = base_manifest.classes
    elif recipe.architecture:
        base_manifest = Manifest(
            architecture=recipe.architecture,
            without=recipe.without,
            classes=classes,
            input_size=640,
            licence=DEFAULT_LICENSE,
        )
    else:
        raise InputError("the recipe needs a model to `start` from, or an `architecture`")
    input_size = recipe.input_size or base_manifest.input_size
    license_name = recipe.licence or base_manifest.licence
    return base_manifest.apply_overrides({"classes": classes, "input_size": input_size, "licence": license_name})


def _predict_class_indices(
    detector: Detector, image: LabeledImage, matches: dict[str, list[int]]
) -> dict[Annotation, int]:
    """Return, for each label that `detector` detects, the most probable of the class indices in its `matches`."""
    detections = detector(read_rgb(image.path))
    if not len(detections):
        return {}
    predicted_indices = {}
    for label in image.fruit:
        ious = compute_iou_matrix(label.xyxy[None], detections.xyxy)[0]
        if ious.max() > 0.5:
            class_indices = matches[label.name]
            probabilities = detections.class_probabilities[ious.argmax(), class_indices]
            predicted_indices[label] = class_indices[probabilities.argmax()]
    return predicted_indices
