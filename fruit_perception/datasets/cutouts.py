"""Segmentation of the central object in images without fruit, which training pastes in as a negative."""

from collections.abc import Callable, Iterable
from pathlib import Path

import cv2
import numpy as np

from fruit_perception.datasets.box_masks import BoxMasker
from fruit_perception.detection.detector import resize_image
from fruit_perception.utils.filesystem import create_directory_atomically
from fruit_perception.utils.image_io import list_images, read_rgb

SAM_SIZE = 512  # pixels
MAX_SIDE = 640  # pixels
PROMPT_POINTS = np.array([(0.5, 0.5), (0.5, 0.62), (0.4, 0.55), (0.6, 0.55), (0.5, 0.38)])  # fractions of the size
AREA_RANGE = (0.03, 0.55)  # fractions of the image
MIN_QUALITY = 0.8
MAX_BORDER_FRACTION = 0.2  # a mask that covers more of the image's border is background


def write_cutouts(
    source: Path, output_directory: Path, progress: Callable[[Iterable], Iterable] = iter
) -> tuple[int, int]:
    """Write a cutout for each image under `source`, and return the object count and the image count."""
    paths = list_images(source, recursive=True)
    with create_directory_atomically(output_directory) as temporary_directory:
        masker = BoxMasker(SAM_SIZE)
        has_object = [
            write_cutout(path, temporary_directory / f"{name}.png", masker) for name, path in progress(paths.items())
        ]
    return sum(has_object), len(has_object)


def write_cutout(source: Path, output_path: Path, masker: BoxMasker) -> bool:
    """Write the image as an RGBA PNG whose alpha channel marks the object, and return whether there is one."""
    rgb = read_rgb(source)
    size = np.array(rgb.shape[1::-1])
    rgb = resize_image(rgb, np.ceil(size * min(1, MAX_SIDE / size.max())).astype(int))
    mask = select_object(*masker.segment_points(rgb, PROMPT_POINTS * rgb.shape[1::-1]))
    alpha = cv2.GaussianBlur(cv2.erode(mask * np.uint8(255), np.ones((2, 2))), (3, 3), 0)
    output_path.parent.mkdir(parents=True, exist_ok=True)
    _, png = cv2.imencode(".png", np.dstack([rgb[..., ::-1], alpha]))
    png.tofile(output_path)
    return bool(mask.any())


def select_object(masks: np.ndarray, qualities: np.ndarray) -> np.ndarray:
    """Return the best of the (N, H, W) `masks` that is neither a detail nor the background, or an empty mask."""
    areas = masks.mean(axis=(1, 2))
    border_fractions = np.hstack([masks[:, 0], masks[:, -1], masks[:, :, 0], masks[:, :, -1]]).mean(axis=1)
    is_object = (areas >= AREA_RANGE[0]) & (areas <= AREA_RANGE[1]) & (border_fractions <= MAX_BORDER_FRACTION)
    is_object &= qualities >= MIN_QUALITY
    if not is_object.any():
        return np.zeros(masks.shape[1:], bool)
    return masks[np.argmax(np.where(is_object, qualities, 0))]
