"""Self-training: a teacher network is trained on a few labels, and then labels every image."""

import logging
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.utils.data import DataLoader

from fruit_perception.datasets.box_masks import BoxMasker, add_polygons
from fruit_perception.datasets.labels import Dataset, LabeledImage
from fruit_perception.datasets.teacher_labels import MIN_CONFIDENCE, complete_labels
from fruit_perception.detection import Detector
from fruit_perception.detection.backends.teacher_backend import TeacherBackend
from fruit_perception.detection.model import Manifest
from fruit_perception.errors import InputError
from fruit_perception.networks.backbone import DINOV2, Backbone
from fruit_perception.networks.precision import create_autocast_context
from fruit_perception.networks.teacher import Teacher
from fruit_perception.settings import DetectionSettings
from fruit_perception.training.batches import BatchDataset, SampleGenerator, count_workers
from fruit_perception.training.config import TrainingConfig
from fruit_perception.training.image_samples import ImageSampleGenerator
from fruit_perception.training.losses import FruitLoss
from fruit_perception.training.muon import Muon
from fruit_perception.utils.image_io import read_rgb

log = logging.getLogger(__name__)

WINDOW_SIZE = 256  # pixels
HEAD_LEARNING_RATE = 0.003
BACKBONE_LEARNING_RATE = 3e-5
WARM_UP_FRACTION = 0.08
LOSS_GAINS = SimpleNamespace(box=7.5, cls=1.0, dfl=1.5)
REPLAY_COUNT = 6  # steps for each batch that a frozen backbone computes
REPLAY_CAPACITY = 48  # batches, of 13 MB each

Batch = dict[str, Tensor]


@dataclass(frozen=True)
class TeacherOptions:
    device: torch.device
    fine_tune: bool  # also train the backbone, which needs a GPU's speed
    step_count: int = 600  # in each round
    round_count: int = 2  # each round trains on the labels of the round before
    input_size: int = 640
    backbone: str = DINOV2

    @classmethod
    def from_available_device(cls, fine_tune: bool | None = None, **options: Any) -> "TeacherOptions":
        """Create options that use a GPU if one is available. By default, `fine_tune` is true only on a GPU."""
        has_gpu = torch.cuda.is_available()
        return cls(torch.device("cuda" if has_gpu else "cpu"), has_gpu if fine_tune is None else fine_tune, **options)

    @property
    def recipe(self) -> TrainingConfig:
        batch_size = 48 if self.fine_tune else 8
        return TrainingConfig(input_size=self.input_size, window=WINDOW_SIZE, batch=batch_size)


def complete_dataset(
    dataset: Dataset,
    unlabeled: list[LabeledImage],
    options: TeacherOptions,
    progress: Callable[[Iterable], Iterable] = iter,
) -> Dataset:
    """Complete the train split's labels, and add the `unlabeled` images to it.

    The teacher neither sees nor labels the other splits, whose boxes only get SAM's contours.
    """
    train = dataset.select_split("train")
    if not any(image.fruit for image in train.images):
        raise InputError("the teacher needs labeled fruit in the train split, and there is none")
    masker = BoxMasker(options.input_size)
    segmented = Dataset(dataset.classes, tuple(add_polygons(image, masker) for image in progress(dataset.images)))
    targets = Dataset(dataset.classes, (*train.images, *unlabeled))
    images, _ = label_with_teacher(targets, segmented.select_split("train"), options, progress=progress)
    held_out = [image for image in segmented.images if image.split != "train"]
    return Dataset(dataset.classes, (*images, *held_out))


def label_with_teacher(
    dataset: Dataset,
    seeds: Dataset,
    options: TeacherOptions,
    create_sample_generator: Callable[[Dataset], SampleGenerator] | None = None,
    progress: Callable[[Iterable], Iterable] = iter,
) -> tuple[list[LabeledImage], Teacher]:
    """Return the images of `dataset` with complete labels, and the teacher that made them.

    `seeds` contains its manually labeled images, with contours. The first round trains on these.
    `create_sample_generator` replaces the default augmentation.
    """
    torch.manual_seed(0)
    teacher = Teacher(Backbone(options.backbone), len(seeds.classes))
    teacher.to(options.device, memory_format=torch.channels_last)  # type: ignore[call-overload]
    seed_labels = {image.path: image.fruit for image in seeds.images}
    labeled = seeds
    for round_index in range(options.round_count):
        log.info("round %d of %d: training on %d images", round_index + 1, options.round_count, len(labeled.images))
        if create_sample_generator:
            generate_sample = create_sample_generator(labeled)
        else:
            generate_sample = ImageSampleGenerator(labeled, options.recipe)
        fit_teacher(teacher, generate_sample, options, round_index, progress)
        detector = create_detector(teacher, seeds.classes, options.input_size)
        images = [
            complete_labels(image, seed_labels.get(image.path, []), detector(read_rgb(image.path)), seeds.classes)
            for image in progress(dataset.images)
        ]
        labeled = Dataset(seeds.classes, tuple(images))
    return list(labeled.images), teacher


def create_detector(teacher: Teacher, classes: tuple[str, ...], input_size: int) -> Detector:
    """Wrap `teacher` in a detector with the confidence threshold that `complete_labels` expects."""
    manifest = Manifest(architecture="teacher", classes=classes, input_size=input_size, licence="")
    return Detector(TeacherBackend(teacher), manifest, DetectionSettings(min_confidence=MIN_CONFIDENCE))


def fit_teacher(
    teacher: Teacher,
    generate_sample: SampleGenerator,
    options: TeacherOptions,
    seed: int,
    progress: Callable[[Iterable], Iterable] = iter,
) -> None:
    """Train for `options.step_count` steps, with a warm-up and then a linear decay."""
    teacher.train()
    teacher.head.args = LOSS_GAINS  # type: ignore[assignment]
    criterion = FruitLoss(teacher.head, None)  # type: ignore[arg-type]
    optimizers: list[torch.optim.Optimizer] = [Muon(teacher.head, HEAD_LEARNING_RATE, 0.9, 0.05)]
    if options.fine_tune:
        optimizers.append(torch.optim.AdamW(teacher.backbone.parameters(), BACKBONE_LEARNING_RATE))

    def compute_rate_factor(step: int) -> float:
        return float(np.interp(step / options.step_count, (0, WARM_UP_FRACTION, 1), (0.02, 1, 0.02)))

    schedulers = [torch.optim.lr_scheduler.LambdaLR(optimizer, compute_rate_factor) for optimizer in optimizers]
    batches = _load_batches(generate_sample, options, seed)
    if not options.fine_tune:
        batches = _replay_batches(batches, teacher.backbone, np.random.default_rng(seed))
    for _ in progress(range(options.step_count)):
        batch = next(batches)
        with create_autocast_context(options.device):
            tokens = teacher.backbone(batch["img"]) if options.fine_tune else batch["tokens"].float()
            outputs = teacher.head(batch["img"], tokens)
        torch.stack(list(criterion(outputs, batch).values())).sum().backward()
        torch.nn.utils.clip_grad_norm_(teacher.parameters(), 10.0)
        for optimizer, scheduler in zip(optimizers, schedulers, strict=True):
            optimizer.step()
            optimizer.zero_grad()
            scheduler.step()


def _load_batches(generate_sample: SampleGenerator, options: TeacherOptions, seed: int) -> Iterator[Batch]:
    loader = DataLoader(
        BatchDataset(generate_sample, options.recipe.apply_overrides({"seed": seed}), options.step_count),
        batch_size=None,
        num_workers=count_workers() if options.fine_tune else 0,
        pin_memory=options.device.type == "cuda",
    )
    for batch in loader:
        batch = {name: value.to(options.device, non_blocking=True) for name, value in batch.items()}
        yield batch | {"img": batch["img"] / 255}


def _replay_batches(batches: Iterator[Batch], backbone: Backbone, rng: np.random.Generator) -> Iterator[Batch]:
    """Add a frozen backbone's tokens to each batch. They are most of a step's cost, so recent batches are reused."""
    recent: deque[Batch] = deque(maxlen=REPLAY_CAPACITY)
    for batch in batches:
        with torch.no_grad(), create_autocast_context(batch["img"].device):
            recent.append(batch | {"tokens": backbone(batch["img"]).half()})
        yield recent[-1]
        for index in rng.permutation(len(recent))[: REPLAY_COUNT - 1]:
            yield recent[index]
