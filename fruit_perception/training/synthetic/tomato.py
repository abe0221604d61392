"""Synthetic tomato scenes: image crops near their native scale, with recolored, pasted and occluded fruit."""

from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np

from fruit_perception.datasets.labels import Dataset
from fruit_perception.simulation.ripening import LEVEL_BOUNDS, LEVELS, ripeness_to_level, sample_ripeness
from fruit_perception.training.batches import TrainingSample
from fruit_perception.training.color_augmentation import augment_colors
from fruit_perception.training.config import Augmentation
from fruit_perception.training.synthetic import clutter
from fruit_perception.training.synthetic.canvas import Canvas, load_canvas_sets
from fruit_perception.training.synthetic.tomato_skin import has_tomato_color, measure_ripeness, recolor_tomato

SET_WEIGHTS = {
    "makeml-cc0": 0.37,
    "field-green": 0.26,
    "plantfactory": 0.07,
    "field-mit": 0.03,
    "simulator": 0.18,
    "foliage": 0.05,
    "negatives": 0.04,
}
CUTOUT_SETS = ("makeml-cc0", "field-green", "field-mit")  # real images under white light
REQUIRED_SETS = {"makeml-cc0", "simulator"}
WALL_PROBABILITY = 0.05
MIN_FRUIT_SIZE = 14  # pixels across, at the network's input
MAX_FRUIT_FRACTION = 0.8  # of the window's height
MIN_RECOLOR_RIPENESS = 0.6  # riper fruit can be separated from leaves and calyx by hue


class Cutout(NamedTuple):
    rgb: np.ndarray
    mask: np.ndarray
    ripeness: float


def _extract_cutouts(canvas: Canvas) -> Iterator[Cutout]:
    """Yield the large fruit that at most a calyx or a thin stalk occludes, with slightly eroded masks."""
    for index, region, mask in canvas.iterate_regions(margin=3):
        hull = cv2.convexHull(cv2.findNonZero(mask.astype(np.uint8)))
        _, radius = cv2.minEnclosingCircle(hull)
        is_truncated = mask[[0, -1]].any() or mask[:, [0, -1]].any()
        if radius < 18 or is_truncated or mask.sum() < max(0.7 * np.pi * radius**2, 0.95 * cv2.contourArea(hull)):
            continue
        hull_mask = cv2.fillConvexPoly(np.zeros(mask.shape, np.float32), hull, (1,))
        if _is_elliptical(hull_mask > 0):
            smoothed_mask = cv2.GaussianBlur(hull_mask, (0, 0), 3, borderType=cv2.BORDER_CONSTANT) > 0.7
            if has_tomato_color(canvas.rgb[region], smoothed_mask):
                yield Cutout(canvas.rgb[region], smoothed_mask, canvas.maturities[index])


def _is_elliptical(mask: np.ndarray) -> bool:
    """Return False for a convex mask that a leaf or a box truncates. For its area, an ellipse has minimum variance."""
    area = mask.sum()
    ellipse_area = 4 * np.pi * np.sqrt(np.linalg.det(np.cov(np.nonzero(mask))))
    return bool(area > 0.988 * ellipse_area)


def _extract_leaf_patches(canvas: Canvas, size: int = 80) -> Iterator[np.ndarray]:
    for y, x in np.ndindex(*np.floor_divide(canvas.instances.shape, size)):
        region = np.s_[y * size : (y + 1) * size, x * size : (x + 1) * size]
        red, green, blue = cv2.mean(canvas.rgb[region])[:3]
        if green > 1.25 * max(red, blue) and not canvas.instances[region].any():
            yield canvas.rgb[region]


def _convert_levels_to_ripeness(canvas: Canvas) -> None:
    """Replace each fruit's level index by its measured ripeness, clipped to that level's range."""
    bounds = np.array([0, *LEVEL_BOUNDS, 1])
    levels = canvas.maturities.astype(int)
    canvas.maturities = bounds[levels]
    for index, region, mask in canvas.iterate_regions():
        level = levels[index]
        ripeness = measure_ripeness(canvas.rgb[region], mask)
        canvas.maturities[index] = np.clip(ripeness, bounds[level], bounds[level + 1] - 1e-3)


class TomatoSceneGenerator:
    """A sample generator for the dataset of `dataset prepare tomato`."""

    def __init__(self, dataset: Dataset, augment: Augmentation) -> None:
        self._augment = augment
        available_sets = {image.name.partition("/")[0] for image in dataset.images}
        self._sets = load_canvas_sets(
            dataset, LEVELS, [set_name for set_name in SET_WEIGHTS if set_name in available_sets | REQUIRED_SETS]
        )
        weights = np.array([SET_WEIGHTS[set_name] for set_name in self._sets])
        self._probabilities = weights / weights.sum()
        for canvases in self._sets.values():
            for canvas in canvases:
                _convert_levels_to_ripeness(canvas)
        self._boxes = {
            set_name: [[region for _, region, _ in canvas.iterate_regions()] for canvas in canvases]
            for set_name, canvases in self._sets.items()
        }
        images = [canvas for set_name in CUTOUT_SETS for canvas in self._sets.get(set_name, ())]
        self._cutouts = [fruit for canvas in images for fruit in _extract_cutouts(canvas)]
        self._leaves = [patch for canvas in images for patch in _extract_leaf_patches(canvas)]

    def __call__(self, rng: np.random.Generator, shape: tuple[int, int]) -> TrainingSample:
        set_name = str(rng.choice(list(self._sets), p=self._probabilities))
        if rng.random() < WALL_PROBABILITY:
            set_name = "wall"
            canvas = clutter.create_wall(rng, shape)
        else:
            index = rng.integers(len(self._sets[set_name]))
            canvas = _sample_crop(self._sets[set_name][index], self._boxes[set_name][index], rng, shape)
        if set_name != "simulator":
            _recolor_fruit(canvas, rng)
        relative_area = shape[0] * shape[1] / 256**2
        clutter_density = 5 if set_name == "wall" else 0.4  # mean count in 256 x 256 pixels
        for _ in range(rng.poisson(relative_area * clutter_density)):
            self._add_clutter(canvas, rng, rng.uniform(0, shape[::-1]))
        if set_name != "simulator":  # its palette is redder than that of real images, so the two are not mixed
            self._add_trusses(canvas, rng, rng.poisson(relative_area * 0.7))
            _shade_fruit(canvas, rng)
        canvas.rgb = _degrade_image(canvas.rgb, rng)
        canvas.rgb = augment_colors(canvas.rgb, rng, self._augment)
        return canvas.to_sample(ripeness_to_level(canvas.maturities))

    def _add_clutter(self, canvas: Canvas, rng: np.random.Generator, center: np.ndarray) -> None:
        random_value = rng.random()
        if random_value < 0.1:
            clutter.add_hand(canvas, rng, center)
        elif random_value < 0.62:
            clutter.add_hardware(canvas, rng, center)
        elif random_value < 0.85:
            clutter.add_cup(canvas, rng, center)
        else:
            cutout = self._cutouts[rng.integers(len(self._cutouts))]
            clutter.add_sphere(canvas, rng, center, cutout.rgb, cutout.mask)

    def _add_trusses(self, canvas: Canvas, rng: np.random.Generator, count: int) -> None:
        """Draw `count` trusses, sometimes behind the brightest foliage, which gives occlusions with real edges."""
        original = Canvas(canvas.rgb.copy(), canvas.instances.copy(), canvas.maturities)
        for _ in range(count):
            self._add_truss(canvas, rng, rng.uniform(0, canvas.instances.shape[::-1]))
        if count and rng.random() < 0.2:
            brightness = cv2.blur(cv2.medianBlur(original.rgb[..., 1].copy(), 5), (7, 7)).astype(np.float32)
            threshold = np.percentile(brightness[::8, ::8], rng.uniform(55, 85))
            alpha = cv2.blur((brightness > threshold).astype(np.float32), (3, 3))
            canvas.paste(original.rgb, alpha, np.divide(alpha.shape[::-1], 2), original.instances)

    def _add_truss(self, canvas: Canvas, rng: np.random.Generator, position: np.ndarray) -> None:
        """Draw fruit on alternating sides of a rachis, from back to front, with calyxes and leaves."""
        size = _sample_fruit_size(rng, canvas.instances.shape)
        count = int(rng.integers(1, 5 if size > 80 else 10))
        aspect = rng.uniform(0.62, 0.9) if rng.random() < 0.25 else rng.uniform(0.92, 1.12)
        is_unripe = rng.random() < 0.3
        steps = np.arange(count + 1)[:, None]
        rachis = position + size * (
            rng.uniform(0.3, 0.55) * (steps - count / 2) * (rng.normal(0, 0.35), 1)
            + rng.normal(0, 0.06, (count + 1, 2))
        )
        exposure = np.clip(canvas.rgb[::16, ::16].mean() * rng.uniform(0.7, 1.8), 50, 205)
        stalk_draw_index = rng.integers(count + 1)
        for draw_index, node_index in enumerate(rng.permutation(count)):
            if draw_index == stalk_draw_index:
                clutter.add_stalk(canvas, rng, rachis - (0, size / 2), size * rng.uniform(0.05, 0.14))
            side_sign = -1 if node_index % 2 else 1
            center = rachis[node_index] + size * rng.normal((side_sign * 0.4 * aspect, 0), 0.12)
            fruit_size = size * rng.uniform(0.8, 1.15) * np.array([aspect, 1])
            ripeness = rng.uniform(0, 0.08) if is_unripe else _sample_target_ripeness(rng)
            # Fruit at the back is darker.
            lighting = np.interp(draw_index, (-1, count - 1), (0.65, 1.05)) * rng.uniform(0.9, 1.1)
            self._add_fruit(canvas, rng, center, fruit_size, exposure * lighting, ripeness)
            if rng.random() < 0.4:  # a calyx
                base = center + size * rng.normal((0, -0.38), (0.12, 0.08))
                for tip in base + size * rng.normal(0, (0.24, 0.12), (4, 2)):
                    clutter.add_stalk(canvas, rng, np.array([base, tip]), size * 0.04)
        for _ in range(rng.poisson(0.7)):
            foliage = self._leaves[rng.integers(len(self._leaves))]
            clutter.add_leaf(canvas, rng, position + rng.normal(0, size, 2), int(size * rng.uniform(1, 2.5)), foliage)

    def _add_fruit(
        self,
        canvas: Canvas,
        rng: np.random.Generator,
        center: np.ndarray,
        fruit_size: np.ndarray,
        exposure: float,
        new_ripeness: float,
    ) -> None:
        size = fruit_size.max()
        candidates = [self._cutouts[index] for index in rng.integers(len(self._cutouts), size=1 + int(size / 30))]
        rgb, mask, ripeness = max(candidates, key=lambda cutout: cutout.mask.size)  # enlarging would blur it
        rgb = cv2.convertScaleAbs(rgb, alpha=min(2.2, exposure / max(cv2.mean(rgb, mask.astype(np.uint8)))))
        scaled_size = np.maximum(8, fruit_size * rng.uniform(1.05, 1.2, 2))
        interpolation = cv2.INTER_AREA if size < 0.75 * max(mask.shape) else cv2.INTER_CUBIC
        soft_mask = cv2.GaussianBlur(mask * np.uint8(255), (5, 5), 0)
        layers = cv2.resize(np.dstack([rgb, soft_mask]), scaled_size.astype(int), interpolation=interpolation)
        if rng.choice([True, False]):
            layers = np.fliplr(layers)
        sharpness = max(1.0, rng.uniform(1, 2) * size / max(mask.shape))
        rgb = layers[..., :3].copy()
        alpha = np.clip((layers[..., 3] / 255 - 0.5) * sharpness + 0.5, 0, 1, dtype=np.float32)
        if ripeness > MIN_RECOLOR_RIPENESS and rng.random() < 0.85:
            rgb = recolor_tomato(rgb, alpha > 0.5, new_ripeness, rng)
        ripeness = measure_ripeness(rgb, alpha > 0.5)
        canvas.paste(rgb, alpha, center, canvas.add_fruit(ripeness))


def _sample_fruit_size(rng: np.random.Generator, shape: tuple[int, ...]) -> float:
    return float(np.exp(rng.uniform(np.log(MIN_FRUIT_SIZE), np.log(MAX_FRUIT_FRACTION * shape[0]))))


def _shade_fruit(canvas: Canvas, rng: np.random.Generator) -> None:
    """Darken some fruit, as inside the canopy. Green fruit also takes on the deep color of the leaves."""
    for index, region, mask in canvas.iterate_regions(margin=2):
        if rng.random() < 0.25:
            gains = np.full(3, rng.uniform(0.45, 0.95))
            if canvas.maturities[index] < LEVEL_BOUNDS[0]:
                gains *= (rng.uniform(0.8, 1), 1, rng.uniform(0.4, 1.2))
            weight = cv2.blur(mask.astype(np.float32), (3, 3))
            patch = canvas.rgb[region]
            patch[:] = cv2.blendLinear(cv2.transform(patch, np.diag(gains)), patch, weight, 1 - weight)


def _degrade_image(rgb: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Add uneven light, the saturated greens of a phone camera, motion blur and JPEG artifacts."""
    if rng.random() < 0.25:
        gains = cv2.resize(rng.integers(50, 170, (4, 4), np.uint8), rgb.shape[1::-1])
        rgb = cv2.multiply(rgb, cv2.cvtColor(gains, cv2.COLOR_GRAY2RGB), scale=1 / 128)
    if rng.random() < 0.3:
        red, green, blue = cv2.split(rgb)
        excess = cv2.subtract(green, cv2.max(red, blue))
        red = cv2.addWeighted(red, 1, excess, rng.uniform(0, 0.4), 0)
        blue = cv2.addWeighted(blue, 1, excess, -rng.uniform(0, 1.5), 0)
        rgb = cv2.merge([red, green, blue])
    if rng.random() < 0.07:
        offset = rng.integers(-3, 4, 2)
        kernel = cv2.line(np.zeros((7, 7), np.float32), (3 - offset).tolist(), (3 + offset).tolist(), (1,))
        rgb = cv2.filter2D(rgb, -1, kernel / kernel.sum())
    if rng.random() < 0.15:
        _, encoded = cv2.imencode(".jpg", rgb, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(35, 90))])
        rgb = np.asarray(cv2.imdecode(encoded, cv2.IMREAD_COLOR))
    return rgb


def _sample_target_ripeness(rng: np.random.Generator) -> float:
    """Return a random ripeness. Green is oversampled: it is the hardest to detect, and the rarest in the images."""
    return float(rng.uniform(0, 0.06) if rng.random() < 0.25 else sample_ripeness(rng, 1)[0])


def _sample_crop(
    canvas: Canvas, boxes: list[tuple[slice, ...]], rng: np.random.Generator, shape: tuple[int, int]
) -> Canvas:
    """Return a randomly scaled and rotated (height, width) crop of `canvas`, usually near one of its `boxes`."""
    source_size = np.array(canvas.instances.shape[::-1])
    target_size = np.array(shape[::-1])
    center = rng.uniform(0, source_size)
    scale = np.exp(rng.uniform(-0.6, 0.4))
    if boxes and rng.random() < 0.85:
        rows, columns = boxes[rng.integers(len(boxes))]
        size = max(rows.stop - rows.start, columns.stop - columns.start)
        scale = np.clip(_sample_fruit_size(rng, shape) / size, 0.5, 2.0)
        center = (columns.start, rows.start) + rng.uniform(-0.4, 0.4, 2) * target_size / scale
    scale = max(scale, 0.8 * min(target_size / source_size))
    half_size = np.minimum(target_size / scale, source_size) / 2
    center = np.clip(center, half_size, source_size - half_size)
    angle_degrees = rng.normal(0, 8) if rng.random() < 0.85 else rng.uniform(0, 360)
    linear = cv2.getRotationMatrix2D((0, 0), angle_degrees, scale)[:, :2] * (rng.choice([-1, 1]), rng.uniform(0.9, 1.1))
    return canvas.warp(linear, center, shape)


def _recolor_fruit(canvas: Canvas, rng: np.random.Generator) -> None:
    for index, region, mask in canvas.iterate_regions(margin=3):
        if canvas.maturities[index] > MIN_RECOLOR_RIPENESS and mask.sum() > 150 and rng.random() < 0.5:
            is_unoccluded = np.isin(canvas.instances[region], (0, index + 1))[..., None]
            recolored = recolor_tomato(canvas.rgb[region], mask, _sample_target_ripeness(rng), rng)
            np.copyto(canvas.rgb[region], recolored, where=is_unoccluded)
            canvas.maturities[index] = measure_ripeness(canvas.rgb[region], mask)
