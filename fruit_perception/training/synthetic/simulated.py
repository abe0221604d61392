"""Simulator frames as labeled images."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from scipy.ndimage import find_objects

from fruit_perception.datasets.labels import IGNORE_CLASS, Annotation, LabeledImage
from fruit_perception.datasets.polygons import trace_polygon
from fruit_perception.detection import Mask
from fruit_perception.simulation import Simulator, robot
from fruit_perception.transforms import make_transform_from_quaternion
from fruit_perception.utils.image_io import write_rgb

FIRST_SEED = 1000  # tests and benchmarks use lower seeds
# A fruit whose visible part does not exceed both limits is ignored.
MIN_VISIBLE_FRACTION = 0.2
MIN_AREA = 120  # pixels


def generate_simulated_images(
    crop: str, classes: tuple[str, ...], row_count: int, output_directory: Path, view_count: int = 8
) -> Iterator[LabeledImage]:
    """Render `view_count` random views of each of `row_count` crop rows to JPEG files, and yield them with labels."""
    for seed in range(FIRST_SEED, FIRST_SEED + row_count):
        simulator = Simulator(seed, crop=crop)
        rng = np.random.default_rng(seed)
        size = (simulator.camera.width, simulator.camera.height)
        for view_index, time in enumerate(rng.uniform(0, 200, view_count)):
            perturbation = make_transform_from_quaternion((*rng.normal(0, 0.1, 3), 1), rng.normal(0, 0.03, 3))
            frame, ground_truth = simulator.render(time, robot.compute_camera_pose(time) @ perturbation)
            labels = []
            for index, region in enumerate(find_objects(ground_truth.instances + 1)):
                if region is None:
                    continue
                rows, columns = region
                mask = Mask(columns.start, rows.start, ground_truth.instances[region] == index)
                contour = trace_polygon(mask)
                if contour is None:
                    continue
                is_visible = (
                    ground_truth.visible_fractions[index] > MIN_VISIBLE_FRACTION and mask.pixels.sum() > MIN_AREA
                )
                class_name = classes[ground_truth.classes[index]] if is_visible else IGNORE_CLASS
                labels.append(Annotation.from_points(class_name, contour, size))
            path = output_directory / f"{seed}-{view_index}.jpg"
            write_rgb(path, frame.rgb)
            yield LabeledImage(f"simulator/{path.stem}", path, size, tuple(labels))
