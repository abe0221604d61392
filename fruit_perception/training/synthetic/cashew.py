"""Synthetic cashew scenes.

Most diseased fruit was photographed on paper, and there is little ripe fruit. So fruit is pasted on every type of
background, and healthy fruit is recolored in place to produce the rare classes.
"""

import cv2
import numpy as np

from fruit_perception.datasets.labels import Dataset
from fruit_perception.simulation.orchard import CASHEW_CLASSES
from fruit_perception.training.batches import TrainingSample
from fruit_perception.training.color_augmentation import augment_colors
from fruit_perception.training.config import Augmentation
from fruit_perception.training.synthetic import clutter
from fruit_perception.training.synthetic.canvas import Canvas, load_canvas_sets
from fruit_perception.training.synthetic.cashew_skin import add_lesions, recolor_apple, recolor_nut

UNRIPE, SEMI_RIPE, RIPE, OVERRIPE, ANTHRACNOSE = range(len(CASHEW_CLASSES))
BACKGROUND_PROBABILITIES = {"healthy": 0.37, "anthracnose": 0.13, "foliage": 0.27, "simulator": 0.13, "wall": 0.1}
LEAF_CLOSE_UP_PROBABILITY = 0.15
CLUTTER_FUNCTIONS = (clutter.add_hardware, clutter.add_cup, clutter.add_hand)
CLUTTER_PROBABILITIES = (0.65, 0.23, 0.12)
CUTOUT_WEIGHTS = {UNRIPE: 0.42, RIPE: 0.28, SEMI_RIPE: 0.05, ANTHRACNOSE: 0.25}
APPLE_RECOLOR_PROBABILITIES = (0.12, 0.24, 0.3, 0.24, 0.1)  # by class
MIN_CUTOUT_SIZE = 50  # pixels
MIN_PASTED_SIZE = 16  # pixels
MIN_DISEASED_SIZE = 36  # pixels; a smaller black cutout looks like any gap between leaves


class CashewSceneGenerator:
    """A sample generator for the dataset of `dataset prepare cashew`."""

    def __init__(self, dataset: Dataset, augment: Augmentation) -> None:
        self._augment = augment
        self._sets = load_canvas_sets(dataset, CASHEW_CLASSES, BACKGROUND_PROBABILITIES.keys() - {"wall"})
        self._cutouts: dict[int, list[Canvas]] = {}
        # Cutouts are the large, nearly convex fruit that no border truncates, by class index.
        for image in self._sets["healthy"] + self._sets["anthracnose"]:
            for index, region, mask in image.iterate_regions(margin=4):
                hull_area = cv2.contourArea(cv2.convexHull(cv2.findNonZero(mask.view(np.uint8))))
                is_truncated = max(side.mean() for side in (mask[0], mask[-1], mask[:, 0], mask[:, -1])) > 0.3
                if max(mask.shape) >= MIN_CUTOUT_SIZE and mask.sum() > 0.85 * hull_area and not is_truncated:
                    cutout = Canvas(image.rgb[region], mask.astype(np.int16), image.maturities[[index]])
                    self._cutouts.setdefault(int(image.maturities[index]), []).append(cutout)

    def __call__(self, rng: np.random.Generator, shape: tuple[int, int]) -> TrainingSample:
        if rng.random() < LEAF_CLOSE_UP_PROBABILITY:
            canvas = self._create_leaf_close_up(rng, shape)
        else:
            canvas = self._create_scene(rng, shape)
        canvas.rgb = augment_colors(canvas.rgb, rng, self._augment)
        return canvas.to_sample(canvas.maturities.astype(int))

    def _create_leaf_close_up(self, rng: np.random.Generator, shape: tuple[int, int]) -> Canvas:
        """Create a hard negative: an elliptical leaf that fills the image resembles a nut."""
        leaf = self._sample_view("foliage", rng, shape, is_full_view=True)
        if rng.random() < 0.6:  # young leaves are yellow, pink or bronze
            gains = np.exp(rng.normal((0.15, 0, 0), (0.25, 0.08, 0.25)))
            leaf.rgb = cv2.multiply(leaf.rgb, (*gains, 0))
        if rng.random() < 0.5:
            return leaf
        height, width = shape
        canvas = clutter.create_wall(rng, shape)
        axes = min(shape) * rng.uniform(0.5, 1) * np.array([1, rng.uniform(0.55, 0.95)])
        mask = np.zeros(shape, np.float32)
        cv2.ellipse(mask, ((width / 2, height / 2), axes.tolist(), rng.uniform(0, 180)), (1.0,), cv2.FILLED)
        canvas.paste(leaf.rgb, cv2.blur(mask, (3, 3)), rng.uniform(0.42, 0.58, 2) * (width, height))
        return canvas

    def _create_scene(self, rng: np.random.Generator, shape: tuple[int, int]) -> Canvas:
        height, width = shape
        set_name = str(rng.choice(list(BACKGROUND_PROBABILITIES), p=list(BACKGROUND_PROBABILITIES.values())))
        canvas = clutter.create_wall(rng, shape) if set_name == "wall" else self._sample_view(set_name, rng, shape)
        is_background_only = set_name in ("foliage", "wall")
        relative_area = height * width / 256**2  # the densities below are mean counts in 256 x 256 pixels

        def sample_position() -> np.ndarray:
            return rng.uniform(0.05, 0.95, 2) * (width, height)

        clutter_density = 1.5 if set_name == "wall" else 0.12
        for _ in range(rng.poisson(relative_area * clutter_density)):
            add_clutter = CLUTTER_FUNCTIONS[rng.choice(len(CLUTTER_FUNCTIONS), p=CLUTTER_PROBABILITIES)]
            add_clutter(canvas, rng, sample_position())
        fruit_density = 0.5
        if is_background_only:
            for _ in range(rng.poisson(relative_area * 0.5)):  # reduced whole images, with their stalks and flowers
                side = int(rng.uniform(0.25, 0.6) * min(shape))
                view_set_name = "healthy" if rng.random() < 0.75 else "anthracnose"
                view = self._sample_view(view_set_name, rng, (side, side), is_full_view=True)
                self._paste_view(canvas, view, sample_position())
            if rng.random() < 0.45:  # a close-up
                center = rng.uniform(0.35, 0.65, 2) * (width, height)
                self._add_cutout(canvas, rng, center, rng.uniform(0.3, 0.9) * min(shape))
            else:
                fruit_density = 1.6
        for _ in range(rng.poisson(relative_area * fruit_density)):
            self._add_cutout(canvas, rng, sample_position(), np.exp(rng.uniform(*np.log([MIN_PASTED_SIZE, 110]))))
        for _ in range(rng.poisson(relative_area * 0.3)):
            center = sample_position()
            size = int(rng.uniform(30, 130))
            clutter.add_leaf(canvas, rng, center, size, self._sample_view("foliage", rng, (96, 96)).rgb)
        return canvas

    def _sample_view(
        self, set_name: str, rng: np.random.Generator, shape: tuple[int, int], is_full_view: bool = False
    ) -> Canvas:
        """Return a randomly warped crop of an image in the set. With `is_full_view`, it covers most of that image."""
        canvases = self._sets[set_name]
        canvas = canvases[rng.integers(len(canvases))]
        source_size = np.array(canvas.instances.shape[::-1])
        target_size = np.array(shape[::-1])
        if is_full_view:
            max_log_zoom = 0.15
        elif set_name == "foliage":
            max_log_zoom = 0.7
        else:
            max_log_zoom = 0.4
        scale = max(target_size / source_size) * np.exp(rng.uniform(-0.1, max_log_zoom))
        if set_name == "simulator":
            scale = max(scale * 0.8, np.exp(rng.uniform(np.log(0.45), 0)))
            linear = _sample_linear_transform(rng, scale, max_stretch=0.05, upright_probability=0.95)
        else:
            linear = _sample_linear_transform(rng, scale, max_stretch=0.25, upright_probability=0.6)
        half_size = np.minimum(target_size / scale, source_size) / 2
        view = canvas.warp(linear, rng.uniform(half_size, source_size - half_size), shape)
        if set_name != "simulator":
            _recolor_fruit(view, rng)
        return view

    @staticmethod
    def _paste_view(canvas: Canvas, view: Canvas, center: np.ndarray) -> None:
        instance_ids = np.where(view.instances > 0, view.instances + len(canvas.maturities), view.instances)
        canvas.maturities = np.append(canvas.maturities, view.maturities)
        canvas.paste(view.rgb, np.ones(instance_ids.shape, np.float32), center, instance_ids)

    def _add_cutout(self, canvas: Canvas, rng: np.random.Generator, center: np.ndarray, size: float) -> None:
        x, y = center.astype(int)
        covered_id = canvas.instances[y, x]
        if covered_id > 0 and np.count_nonzero(canvas.instances == covered_id) > 2 * size**2:
            return  # it would look like a blemish on the larger fruit
        patch = self._sample_cutout(rng, size)
        if patch.maturities[0] == ANTHRACNOSE and size < MIN_DISEASED_SIZE:
            return
        alpha = cv2.GaussianBlur(patch.instances.astype(np.float32), (0, 0), rng.uniform(0.5, 0.8 + size / 150))
        alpha = np.clip(1.3 * alpha - 0.3, 0, 1)
        if rng.random() < 0.3:  # its shadow, which is dark and nut-shaped, as a hard negative
            shadow = cv2.blur(alpha, (5, 5)) * rng.uniform(0.2, 0.5)
            canvas.paste(np.zeros_like(patch.rgb), shadow, center + size * rng.normal(0, 0.25, 2))
        if rng.random() < 0.5:
            stalk = np.array([center, center + size * rng.normal((0, -0.9), 0.35)])
            clutter.add_stalk(canvas, rng, stalk, size * rng.uniform(0.05, 0.2))
        # Some patches show only background, so that a pasted edge does not imply fruit.
        sources = self._sets["healthy" if rng.random() < 0.7 else "foliage"]
        source = sources[rng.integers(len(sources))]
        linear = _sample_linear_transform(rng, scale=1, max_stretch=0, upright_probability=0)
        distractor = source.warp(linear, rng.uniform(60, 340, 2), alpha.shape)
        if rng.random() < 0.25 and not distractor.instances[alpha > 0].any():
            canvas.paste(distractor.rgb, alpha, center)
        else:
            exposed_rgb = cv2.convertScaleAbs(patch.rgb, alpha=rng.uniform(0.8, 1.25))
            canvas.paste(exposed_rgb, alpha, center, canvas.add_fruit(patch.maturities[0]))

    def _sample_cutout(self, rng: np.random.Generator, size: float) -> Canvas:
        """Return one fruit, about `size` pixels long, randomly rotated and recolored."""
        class_indices = list(self._cutouts.keys() & CUTOUT_WEIGHTS.keys())
        weights = np.array([CUTOUT_WEIGHTS[class_index] for class_index in class_indices])
        cutouts = self._cutouts[int(rng.choice(class_indices, p=weights / weights.sum()))]
        candidates = [cutouts[index] for index in rng.integers(len(cutouts), size=1 + int(size / 90))]
        cutout = max(candidates, key=lambda candidate: candidate.instances.size)  # enlarging would blur it
        scale = size / max(cutout.instances.shape)
        if scale < 0.5:  # a warp alone would alias
            rgb = cv2.resize(cutout.rgb, None, fx=2 * scale, fy=2 * scale, interpolation=cv2.INTER_AREA)
            instances = cv2.resize(cutout.instances, rgb.shape[1::-1], interpolation=cv2.INTER_NEAREST_EXACT)
            cutout = Canvas(rgb, instances, cutout.maturities)
            scale = 0.5
        cutout_center = np.divide(cutout.instances.shape[::-1], 2)
        linear = _sample_linear_transform(rng, scale, max_stretch=0.25, upright_probability=0.5)
        patch_side = int(1.4 * size)
        patch = cutout.warp(linear, cutout_center, (patch_side, patch_side))
        _recolor_fruit(patch, rng)
        return patch


def _sample_linear_transform(
    rng: np.random.Generator, scale: float, max_stretch: float, upright_probability: float
) -> np.ndarray:
    """Return a random 2x2 matrix. It includes a stretch, since the source images were resized to squares."""
    angle = rng.normal(0, 10) if rng.random() < upright_probability else 90 * rng.integers(4) + rng.normal(0, 15)
    axis_scales = np.exp(np.array([0.5, -0.5]) * rng.uniform(-max_stretch, max_stretch)) * (rng.choice([-1, 1]), 1)
    return cv2.getRotationMatrix2D((0, 0), angle, scale)[:, :2] * axis_scales


def _recolor_fruit(canvas: Canvas, rng: np.random.Generator) -> None:
    """Recolor some healthy fruit in place, and update their classes."""
    for index, region, mask in list(canvas.iterate_regions(margin=2)):
        rgb = canvas.rgb[region]
        class_index = canvas.maturities[index]
        random_value = rng.random()
        if mask.sum() < 50:
            continue
        if class_index == RIPE and random_value < 0.75:
            new_class_index = rng.choice(len(CASHEW_CLASSES), p=APPLE_RECOLOR_PROBABILITIES)
            canvas.maturities[index] = new_class_index
            if new_class_index == ANTHRACNOSE:
                rgb[:] = add_lesions(rgb, mask, rng)
            else:
                rgb[:] = recolor_apple(rgb, mask, CASHEW_CLASSES[new_class_index], rng)
        elif class_index == UNRIPE and random_value < 0.15:
            canvas.maturities[index] = ANTHRACNOSE
            rgb[:] = add_lesions(rgb, mask, rng)
        elif class_index == UNRIPE and random_value < 0.4:
            rgb[:] = recolor_nut(rgb, mask, rng)
