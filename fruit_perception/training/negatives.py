"""Hard negatives: images without fruit, used as whole samples and as objects pasted over other samples."""

from pathlib import Path

import cv2
import numpy as np

from fruit_perception.detection.detector import resize_image
from fruit_perception.training.batches import NEGATIVE, SampleGenerator, TrainingSample
from fruit_perception.training.color_augmentation import augment_colors
from fruit_perception.training.config import Augmentation
from fruit_perception.training.synthetic.canvas import Canvas
from fruit_perception.utils.image_io import list_images, read_image, read_rgb

WHOLE_IMAGE_PROBABILITY = 0.08
PASTE_PROBABILITY = 0.25
MAX_SIDE = 640  # pixels of a cached image
SIZE_RANGE = (90, 800)  # pixels along an image's long side, at the network's input
NO_COLOR_AUGMENTATION = {"jitter": 0, "blur": 0, "noise": 0}


def read_negative(path: Path) -> np.ndarray:
    """Return an (H, W, 4) RGBA image. Alpha marks the object to paste, and is all zero if the file has no alpha."""
    stored = read_image(path, cv2.IMREAD_UNCHANGED)
    if stored.shape[2:] == (4,) and stored.dtype == np.uint8:
        rgba = cv2.cvtColor(stored, cv2.COLOR_BGRA2RGBA)
    else:
        rgba = np.pad(read_rgb(path), ((0, 0), (0, 0), (0, 1)))
    size = np.array(rgba.shape[1::-1])
    return resize_image(rgba, np.ceil(size * min(1, MAX_SIDE / size.max())).astype(int))


class NegativeSampleGenerator:
    """Adds negatives to samples, then augments their colors. `generate_sample` must not augment colors itself."""

    def __init__(self, generate_sample: SampleGenerator, directory: Path, augment: Augmentation) -> None:
        self._generate_sample = generate_sample
        self._augment = augment
        self._images = [read_negative(path) for path in list_images(directory, recursive=True).values()]
        self._objects = [rgba for rgba in self._images if rgba[..., 3].any()]

    def __call__(self, rng: np.random.Generator, shape: tuple[int, int]) -> TrainingSample:
        if rng.random() < WHOLE_IMAGE_PROBABILITY:
            sample = self._crop_negative(rng, shape)
        else:
            sample = self._generate_sample(rng, shape)
            if self._objects and rng.random() < PASTE_PROBABILITY:
                sample = self._paste_object(sample, rng)
        return sample._replace(rgb=augment_colors(sample.rgb, rng, self._augment))

    def _crop_negative(self, rng: np.random.Generator, shape: tuple[int, int]) -> TrainingSample:
        rgba = _recolor_object(self._images[rng.integers(len(self._images))], rng)
        rgb = _warp_randomly(rgba[..., :3].copy(), rng, shape, cv2.BORDER_REFLECT)
        return TrainingSample(_add_detail(rgb, rng), np.full(shape, NEGATIVE, np.int16), np.zeros((0, 4)), np.zeros(0))

    def _paste_object(self, sample: TrainingSample, rng: np.random.Generator) -> TrainingSample:
        rgba = _recolor_object(self._objects[rng.integers(len(self._objects))], rng)
        rgba = _warp_randomly(rgba, rng, sample.instances.shape, cv2.BORDER_CONSTANT)
        alpha = rgba[..., 3] / np.float32(255)
        canvas = Canvas(sample.rgb, sample.instances, sample.classes)
        canvas.paste(_add_detail(rgba[..., :3].copy(), rng), alpha, np.divide(alpha.shape[::-1], 2))
        sample = canvas.to_sample(sample.classes)
        sample.instances[alpha > 0.5] = NEGATIVE
        return sample


def _recolor_object(rgba: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Recolor the object with a random skin tone or glove color, and keep its shading."""
    alpha = rgba[..., 3].copy()
    random_value = rng.random()
    if random_value < 0.3 or not alpha.any():
        return rgba
    rgb = rgba[..., :3].copy()
    mean = np.maximum(cv2.mean(rgb, alpha)[:3], 10)
    if random_value < 0.75:
        skin = rng.uniform(60, 245) * np.power(
            (1, rng.uniform(0.7, 0.82), rng.uniform(0.55, 0.75)), rng.uniform(0.5, 2)
        )
        transform = np.diag(skin / mean)
    else:
        hue = rng.uniform(-20, 70) % 360 if rng.random() < 0.6 else rng.uniform(0, 360)
        hsv = np.array([[[hue, rng.uniform(0.1, 0.95), rng.uniform(70, 235)]]], np.float32)
        transform = np.outer(cv2.cvtColor(hsv, cv2.COLOR_HSV2RGB), np.ones(3) / mean.sum())
    weight = alpha / np.float32(255)
    return np.dstack([cv2.blendLinear(cv2.transform(rgb, transform), rgb, weight, 1 - weight), alpha])


def _warp_randomly(image: np.ndarray, rng: np.random.Generator, shape: tuple[int, ...], border: int) -> np.ndarray:
    """Scale, rotate and mirror `image`, and move a point near its center to a random position in `shape`."""
    size = np.array(image.shape[1::-1])
    scale = np.exp(rng.uniform(*np.log(SIZE_RANGE))) / size.max()
    linear = cv2.getRotationMatrix2D((0, 0), rng.uniform(0, 360), scale)[:, :2]
    linear *= (rng.choice([-1, 1]), rng.uniform(0.75, 1.3))
    offset = rng.uniform(0.1, 0.9, 2) * shape[::-1] - linear @ (size * rng.uniform(0.3, 0.7, 2))
    return cv2.warpAffine(image, np.column_stack([linear, offset]), shape[::-1], borderMode=border)


def _add_detail(rgb: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Sharpen and texture an enlarged image, so that blur alone does not distinguish it from fruit."""
    amount = rng.uniform(0, 2)
    sharpened = cv2.addWeighted(rgb, 1 + amount, cv2.blur(rgb, (5, 5)), -amount, 0)
    amplitude = rng.integers(0, 12)
    noise = rng.integers(128 - amplitude, 129 + amplitude, np.floor_divide(rgb.shape[:2], rng.integers(1, 4)), np.uint8)
    texture = cv2.cvtColor(cv2.resize(noise, rgb.shape[1::-1]), cv2.COLOR_GRAY2RGB)
    return cv2.multiply(sharpened, texture, scale=1 / 128)
