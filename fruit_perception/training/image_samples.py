"""Training samples from labeled images, with geometric, mosaic and mixup augmentation."""

from typing import NamedTuple

import cv2
import numpy as np

from fruit_perception.datasets.labels import IGNORE_CLASS, Dataset, LabeledImage
from fruit_perception.datasets.polygons import rasterize_polygon
from fruit_perception.detection.detector import PADDING_COLOR, resize_image
from fruit_perception.training.batches import IGNORED, TrainingSample
from fruit_perception.training.color_augmentation import augment_colors
from fruit_perception.training.config import TrainingConfig
from fruit_perception.utils.image_io import read_rgb

CACHE_BYTES = 1 << 30
FRUIT_FOCUS_PROBABILITY = 0.7  # that a window is centered near a fruit
CENTER_CROP_AREA_FRACTION = 0.8
# A fruit that the tile's border truncates below either limit is ignored.
MIN_VISIBLE_FRACTION = 0.2
MIN_SIDE = 3  # pixels


class WarpedLabel(NamedTuple):
    class_index: int  # or IGNORED
    polygon: np.ndarray  # (N, 2) in pixels of the sample
    tile_xyxy: np.ndarray  # the region of the sample that shows the label's image

    @property
    def area(self) -> float:
        return cv2.contourArea(self.polygon.astype(np.float32))


class ImageSampleGenerator:
    """A sample generator. Images are scaled as the detector scales them, so fruit has the same size as at inference."""

    def __init__(self, dataset: Dataset, recipe: TrainingConfig) -> None:
        self._images = dataset.images
        self._classes = dataset.classes
        self._recipe = recipe
        self._augment = recipe.augment
        self.repeats = np.array(
            [max((recipe.repeats.get(label.name, 1) for label in image.fruit), default=1) for image in self._images]
        )
        weights = self.repeats
        if recipe.window:  # an image with more fruit yields more distinct windows
            weights = weights * [2 + len(image.fruit) for image in self._images]
        self._probabilities = weights / weights.sum()
        self._cache: dict[LabeledImage, np.ndarray] = {}

    def __call__(self, rng: np.random.Generator, shape: tuple[int, int]) -> TrainingSample:
        rgb, labels = self._compose_tiles(rng, shape)
        if rng.random() < self._augment.mixup:
            second_rgb, second_labels = self._compose_tiles(rng, shape)
            weight = rng.beta(32, 32)
            rgb = cv2.addWeighted(rgb, weight, second_rgb, 1 - weight, 0)
            labels += second_labels
        return _create_sample(augment_colors(rgb, rng, self._augment), labels)

    def _compose_tiles(self, rng: np.random.Generator, shape: tuple[int, int]) -> tuple[np.ndarray, list[WarpedLabel]]:
        """Return one warped image, or a mosaic of four, and the labels."""
        height, width = shape
        tiles = [(0, 0, width, height)]
        if rng.random() < self._augment.mosaic:
            x, y = (rng.uniform(0.25, 0.75, 2) * (width, height)).astype(int)
            tiles = [(0, 0, x, y), (x, 0, width, y), (0, y, x, height), (x, y, width, height)]
        rgb = np.empty((height, width, 3), np.uint8)
        labels = []
        for x1, y1, x2, y2 in tiles:
            image = self._images[rng.choice(len(self._images), p=self._probabilities)]
            resized_rgb = self._load_resized_image(image)
            tile_size = np.array([x2 - x1, y2 - y1])
            tile_from_image = self._sample_homography(rng, image, tile_size)
            # The labels' origin is a pixel's corner, and OpenCV's is its center.
            resize_factors = np.divide(image.size, resized_rgb.shape[1::-1])
            image_from_resized = np.diag([*resize_factors, 1]) @ _make_translation(0.5)
            tile_from_resized = _make_translation(-0.5) @ tile_from_image @ image_from_resized
            rgb[y1:y2, x1:x2] = cv2.warpPerspective(
                resized_rgb, tile_from_resized, tile_size, borderValue=PADDING_COLOR
            )
            for label in image.labels:
                polygon = cv2.perspectiveTransform(label.polygon[None], tile_from_image)[0] + (x1, y1)
                class_index = IGNORED if label.name == IGNORE_CLASS else self._classes.index(label.name)
                labels.append(WarpedLabel(class_index, polygon, np.array([x1, y1, x2, y2])))
        return rgb, labels

    def _load_resized_image(self, image: LabeledImage) -> np.ndarray:
        if image in self._cache:
            return self._cache[image]
        size = np.maximum(1, np.round(np.array(image.size) * self._recipe.input_size / max(image.size)))
        rgb = resize_image(read_rgb(image.path), size.astype(int))
        if len(self._cache) * rgb.nbytes < CACHE_BYTES:
            self._cache[image] = rgb
        return rgb

    def _sample_homography(self, rng: np.random.Generator, image: LabeledImage, tile_size: np.ndarray) -> np.ndarray:
        """Return a random 3x3 transform from the pixels of `image` to those of a (width, height) tile."""
        augment = self._augment
        image_size = np.array(image.size)
        stretch, rotation, tilt_x, tilt_y = rng.uniform(-1, 1, 4)
        zoom = np.exp(rng.uniform(*np.log([augment.min_zoom, augment.max_zoom])))
        scale = self._recipe.input_size / image_size.max() * zoom
        if rng.random() < augment.centre_crop:
            scale /= CENTER_CROP_AREA_FRACTION**0.5

        center = rng.uniform(0, image_size)
        if self._recipe.window and image.fruit and rng.random() < FRUIT_FOCUS_PROBABILITY:
            box = image.fruit[rng.integers(len(image.fruit))].xyxy
            center = (box[:2] + box[2:]) / 2 + rng.uniform(-0.4, 0.4, 2) * tile_size / scale
        half_size = np.minimum(tile_size / scale, image_size) / 2
        center = np.clip(center, half_size, image_size - half_size)
        center += rng.uniform(-1, 1, 2) * augment.translate * tile_size / scale

        axis_scales = np.exp(np.array([0.5, -0.5]) * stretch * augment.stretch)
        if rng.random() < augment.flip:
            axis_scales[0] *= -1
        if any(label.contour is None for label in image.fruit):
            rotation = 0  # a rotated box would no longer be tight
        affine = np.eye(3)
        affine[:2, :2] = cv2.getRotationMatrix2D((0, 0), rotation * augment.rotate, scale)[:, :2] * axis_scales
        perspective = np.eye(3)
        perspective[2, :2] = np.array([tilt_x, tilt_y]) * augment.perspective / image_size
        return _make_translation(tile_size / 2) @ affine @ perspective @ _make_translation(-center)


def _make_translation(offset: float | np.ndarray) -> np.ndarray:
    matrix = np.eye(3)
    matrix[:2, 2] = offset
    return matrix


def _create_sample(rgb: np.ndarray, labels: list[WarpedLabel]) -> TrainingSample:
    instances = np.zeros(rgb.shape[:2], np.int16)
    boxes = []
    classes = []
    # Ignored regions are drawn first. Where fruit overlap, the smaller is assumed to be in front.
    for label in sorted(labels, key=lambda label: (label.class_index != IGNORED, -label.area)):
        tile_origin, tile_end = label.tile_xyxy.reshape(2, 2)
        mask = rasterize_polygon(label.polygon - tile_origin, tile_end - tile_origin)
        if not mask.pixels.size:
            continue
        mask_x, mask_y = tile_origin + (mask.x, mask.y)
        mask_height, mask_width = mask.pixels.shape
        left, top, width, height = cv2.boundingRect(mask.pixels.view(np.uint8))
        is_visible = min(width, height) >= MIN_SIDE and mask.pixels.sum() >= MIN_VISIBLE_FRACTION * label.area
        instance_id = IGNORED
        if label.class_index != IGNORED and is_visible:
            boxes.append((mask_x + left, mask_y + top, mask_x + left + width, mask_y + top + height))
            classes.append(label.class_index)
            instance_id = len(boxes)
        region = instances[mask_y : mask_y + mask_height, mask_x : mask_x + mask_width]
        region[mask.pixels] = instance_id
    return TrainingSample(rgb, instances, np.reshape(boxes, (-1, 4)), np.array(classes))
