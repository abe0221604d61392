"""Training samples, and their deterministic grouping into batches."""

import os
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.utils.data import Dataset, Sampler

from fruit_perception.training.config import TrainingConfig

IGNORED = -1  # instance id of pixels that are excluded from the loss
NEGATIVE = -2  # background that is known to show no fruit, where hard negatives are mined
MAX_WORKER_COUNT = 24  # data loader workers for one GPU
LARGE_WINDOW_PERIOD = 5  # steps; attention pools over the whole image, so some batches are close to a frame's size


class TrainingSample(NamedTuple):
    rgb: np.ndarray  # (H, W, 3) uint8
    instances: np.ndarray  # (H, W) int16: 0 for background, a box's index plus 1, IGNORED or NEGATIVE
    xyxy: np.ndarray  # (N, 4) in pixels
    classes: np.ndarray  # (N,) class indices


# Generates a random sample with the given (height, width).
SampleGenerator = Callable[[np.random.Generator, tuple[int, int]], TrainingSample]


def count_workers(process_count: int = 1) -> int:
    """Return the data loader worker count for each of `process_count` GPU processes, which each reserve one core."""
    return max(1, min(MAX_WORKER_COUNT, len(os.sched_getaffinity(0)) // process_count - 1))


def collate_samples(samples: list[TrainingSample]) -> dict[str, Tensor]:
    """Return a batch in Ultralytics' format, with uint8 images in channels-last layout and normalized xywh boxes."""
    images, instance_maps, boxes, classes = zip(*samples, strict=True)
    height, width = images[0].shape[:2]
    xyxy = np.vstack(boxes) / (width, height, width, height)
    box_centers = (xyxy[:, :2] + xyxy[:, 2:]) / 2
    box_sizes = xyxy[:, 2:] - xyxy[:, :2]
    sample_indices = np.repeat(range(len(samples)), [len(sample.xyxy) for sample in samples])
    return {
        "img": torch.from_numpy(np.stack(images)).permute(0, 3, 1, 2),
        "instances": torch.from_numpy(np.stack(instance_maps)),
        "batch_idx": torch.tensor(sample_indices, dtype=torch.float32),
        "cls": torch.tensor(np.concatenate(classes), dtype=torch.float32),
        "bboxes": torch.tensor(np.hstack([box_centers, box_sizes]), dtype=torch.float32),
    }


class BatchDataset(Dataset):
    """A dataset whose items are batches. Each is seeded by its index, so that a resumed run gets the same batches."""

    def __init__(
        self, generate_sample: SampleGenerator, recipe: TrainingConfig, steps_per_epoch: int, process_count: int = 1
    ) -> None:
        self._generate_sample = generate_sample
        self._recipe = recipe
        self._steps_per_epoch = steps_per_epoch
        self._process_count = process_count

    def __len__(self) -> int:
        return self._steps_per_epoch

    def __getitem__(self, batch_index: int) -> dict[str, Tensor]:
        recipe = self._recipe
        step = batch_index // self._process_count
        if recipe.window and (step + 1) % LARGE_WINDOW_PERIOD == 0:
            shape = recipe.large_window
            batch_size = round(recipe.batch * recipe.window**2 / np.prod(shape))  # keeps the pixel count
        else:
            side = recipe.window or recipe.input_size
            shape = (side, side)
            batch_size = recipe.batch
        sample_count = max(2, batch_size // self._process_count)
        rng = np.random.default_rng([recipe.seed, batch_index])
        return collate_samples([self._generate_sample(rng, shape) for _ in range(sample_count)])


class StepSampler(Sampler[int]):
    """Yields the indices of the current epoch's batches that belong to the process with `rank`."""

    def __init__(self, steps_per_epoch: int, rank: int = 0, process_count: int = 1) -> None:
        self._steps_per_epoch = steps_per_epoch
        self._rank = rank
        self._process_count = process_count
        self._epoch = 0

    def set_epoch(self, epoch: int) -> None:
        self._epoch = epoch

    def __len__(self) -> int:
        return self._steps_per_epoch

    def __iter__(self) -> Iterator[int]:
        first_step = self._epoch * self._steps_per_epoch
        steps = range(first_step, first_step + self._steps_per_epoch)
        return (step * self._process_count + self._rank for step in steps)
