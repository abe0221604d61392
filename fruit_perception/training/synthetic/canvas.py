"""An image and its instance map, into which fruit and clutter are drawn."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import cv2
import numpy as np
from scipy.ndimage import find_objects

from fruit_perception.datasets.labels import IGNORE_CLASS, Dataset, LabeledImage
from fruit_perception.datasets.polygons import rasterize_polygon
from fruit_perception.detection.detector import PADDING_COLOR
from fruit_perception.errors import InputError
from fruit_perception.training.batches import IGNORED, TrainingSample
from fruit_perception.utils.image_io import read_rgb

BACKGROUND = 0
# A fruit whose visible part is smaller than either limit is ignored.
MIN_AREA = 60  # pixels
MIN_SIDE = 5  # pixels


@dataclass
class Canvas:
    rgb: np.ndarray  # (H, W, 3) uint8
    instances: np.ndarray  # (H, W) int16: BACKGROUND, IGNORED, or a fruit's instance id, which is its index plus 1
    maturities: np.ndarray  # (N,) each fruit's class index, or a tomato's ripeness from 0 to 1

    @classmethod
    def from_background(cls, rgb: np.ndarray) -> "Canvas":
        return cls(rgb, np.zeros(rgb.shape[:2], np.int16), np.zeros(0))

    @classmethod
    def from_labeled_image(cls, image: LabeledImage, classes: tuple[str, ...]) -> "Canvas":
        """Read `image` and rasterize its labels: ignored regions first, then fruit from the largest to the smallest."""
        canvas = cls.from_background(read_rgb(image.path))
        labels = sorted(
            image.labels, key=lambda label: (label.name != IGNORE_CLASS, -np.ptp(label.polygon, axis=0).prod())
        )
        for label in labels:
            mask = rasterize_polygon(label.polygon, image.size)
            instance_id = IGNORED if label.name == IGNORE_CLASS else canvas.add_fruit(classes.index(label.name))
            canvas.instances[mask.region][mask.pixels] = instance_id
        return canvas

    def add_fruit(self, maturity: float) -> int:
        """Register a fruit without drawing it, and return its instance id."""
        self.maturities = np.append(self.maturities, maturity)
        return len(self.maturities)

    def iterate_regions(self, margin: int = 0) -> Iterator[tuple[int, tuple[slice, ...], np.ndarray]]:
        """Yield each visible fruit's index, its box plus `margin` pixels as slices, and its mask inside that box."""
        if not len(self.maturities):
            return
        for index, box in enumerate(find_objects(self.instances, len(self.maturities))):
            if box:
                region = tuple(slice(max(0, side.start - margin), side.stop + margin) for side in box)
                yield index, region, self.instances[region] == index + 1

    def warp(self, linear: np.ndarray, center: np.ndarray, shape: tuple[int, ...]) -> "Canvas":
        """Return a (height, width) canvas, transformed by the 2x2 matrix `linear` and centered on the xy `center`."""
        size = shape[::-1]
        affine = np.column_stack([linear, np.divide(size, 2) - linear @ center])
        return Canvas(
            cv2.warpAffine(self.rgb, affine, size, borderValue=PADDING_COLOR),
            cv2.warpAffine(self.instances, affine, size, flags=cv2.INTER_NEAREST),
            self.maturities.copy(),
        )

    def paste(
        self, rgb: np.ndarray, alpha: np.ndarray, center: np.ndarray, instance_ids: int | np.ndarray = BACKGROUND
    ) -> None:
        """Alpha-blend a patch at the xy `center`, clipped to the canvas. Where `alpha` > 0.5, write `instance_ids`."""
        patch_size = alpha.shape[::-1]
        origin = (center - np.divide(patch_size, 2)).astype(int)
        x1, y1 = np.maximum(origin, 0)
        x2, y2 = np.minimum(origin + patch_size, self.instances.shape[::-1])
        if x1 >= x2 or y1 >= y2:
            return
        origin_x, origin_y = origin
        source = np.s_[y1 - origin_y : y2 - origin_y, x1 - origin_x : x2 - origin_x]
        target = np.s_[y1:y2, x1:x2]
        self.rgb[target] = cv2.blendLinear(rgb[source], self.rgb[target], alpha[source], 1 - alpha[source])
        patch_instances = np.broadcast_to(instance_ids, alpha.shape)
        np.copyto(self.instances[target], patch_instances[source], where=alpha[source] > 0.5)

    def to_sample(self, classes: np.ndarray) -> TrainingSample:
        """Return a sample with the sufficiently visible fruit, renumbered. `classes` has each fruit's class index."""
        # A lookup table by old instance id. The extra last element is the one that IGNORED (-1) indexes.
        new_instance_ids = np.full(len(self.maturities) + 2, IGNORED, np.int16)
        new_instance_ids[BACKGROUND] = BACKGROUND
        kept_indices = []
        boxes = []
        for index, (rows, columns), mask in self.iterate_regions():
            if mask.sum() >= MIN_AREA and min(mask.shape) >= MIN_SIDE:
                kept_indices.append(index)
                boxes.append((columns.start, rows.start, columns.stop, rows.stop))
                new_instance_ids[index + 1] = len(kept_indices)
        instances = new_instance_ids[self.instances]
        return TrainingSample(self.rgb, instances, np.reshape(boxes, (-1, 4)), classes[kept_indices])


def load_canvas_sets(dataset: Dataset, classes: tuple[str, ...], set_names: Iterable[str]) -> dict[str, list[Canvas]]:
    """Read the images of each subdirectory in `set_names`. Raises InputError if one is empty or classes differ."""
    image_sets = {name: [image for image in dataset.images if image.name.startswith(f"{name}/")] for name in set_names}
    if dataset.classes != classes or not all(image_sets.values()):
        raise InputError(
            "the recipe key `scenes` needs the dataset that `dataset prepare` writes, with the classes "
            f"{', '.join(classes)} and the subdirectories {', '.join(sorted(image_sets))}"
        )
    return {
        name: [Canvas.from_labeled_image(image, classes) for image in images] for name, images in image_sets.items()
    }
