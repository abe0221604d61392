"""Errors of `locate` against the simulator's ground truth."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import cv2
import numpy as np

from fruit_perception.detection import Detector, Mask
from fruit_perception.geometry.localization import DEFAULT_LOCATE_SETTINGS, locate
from fruit_perception.simulation import Simulator, robot
from fruit_perception.simulation.textures import generate_smooth_noise
from fruit_perception.transforms import transform_points

RANGE_LIMITS = (0.15, 0.7)  # meters
MIN_VISIBLE_FRACTION = 0.5
CHI_SQUARE_95 = 7.815  # three degrees of freedom


class LocalizationSample(NamedTuple):
    """One fruit in one view, in meters. The errors are NaN if it was not localized."""

    range: float
    visible_fraction: float
    center_error: float = np.nan
    diameter_error: float = np.nan
    visible_fraction_error: float = np.nan
    in_ellipsoid: bool = False  # True if the 95% confidence ellipsoid contains the true center
    ellipsoid_length: float = np.nan  # the full length of its major axis


def perturb_mask(mask: Mask, rng: np.random.Generator, shape: tuple[int, ...], pixels: float = 1.0) -> Mask:
    """Displace the mask's boundary by smooth noise with a standard deviation of `pixels`, in an image of `shape`."""
    padding = 4
    inside = np.pad(mask.pixels, padding).astype(np.uint8)
    inner_distances = cv2.distanceTransform(inside, cv2.DIST_L2, cv2.DIST_MASK_PRECISE)
    outer_distances = cv2.distanceTransform(1 - inside, cv2.DIST_L2, cv2.DIST_MASK_PRECISE)
    signed_distances = np.where(inside, inner_distances - 0.5, 0.5 - outer_distances)
    noise = pixels * generate_smooth_noise(rng, inside.shape, 8)
    canvas = np.zeros(np.add(shape, 2 * padding), bool)
    canvas[Mask(mask.x, mask.y, inside).region] = signed_distances + noise > 0
    return Mask.from_image(canvas[padding:-padding, padding:-padding])


def generate_localization_samples(
    seeds: Iterable[int], view_count: int, detector: Detector | None = None
) -> Iterator[LocalizationSample]:
    """Localize fruit in `view_count` frames per seed, from the detector's masks or else from perturbed true masks."""
    for seed in seeds:
        simulator = Simulator(seed)
        rng = np.random.default_rng(seed)
        for time, distance in zip(rng.uniform(0, 200, view_count), np.linspace(0.27, 0.75, view_count), strict=True):
            pose = robot.compute_camera_pose(time)
            pose[1, 3] = -distance
            frame, truth = simulator.render(time, pose)
            assert frame.depth is not None
            centers = transform_points(np.linalg.inv(pose), truth.centers)
            ranges = np.linalg.norm(centers, axis=1)
            is_in_range = ranges == ranges.clip(*RANGE_LIMITS)
            indices = np.flatnonzero((truth.visible_fractions >= MIN_VISIBLE_FRACTION) & is_in_range)
            true_masks = (truth.instances == index for index in indices)
            if detector:
                detections = detector(frame.rgb)
                masks = [_find_matching_mask(detections.masks or [], true_mask) for true_mask in true_masks]
                noise = DEFAULT_LOCATE_SETTINGS.scale_noise(detections.downscale_factor)
            else:
                masks = [perturb_mask(Mask.from_image(true_mask), rng, frame.depth.shape) for true_mask in true_masks]
                noise = DEFAULT_LOCATE_SETTINGS
            for index, sphere in zip(indices, locate(frame.depth, simulator.camera, masks, noise), strict=True):
                sample = LocalizationSample(ranges[index], truth.visible_fractions[index])
                if sphere is not None:
                    residual = sphere.center - centers[index]
                    sample = sample._replace(
                        center_error=float(np.linalg.norm(residual)),
                        diameter_error=sphere.diameter - truth.diameters[index],
                        visible_fraction_error=sphere.visible_fraction - sample.visible_fraction,
                        in_ellipsoid=residual @ np.linalg.solve(sphere.covariance, residual) <= CHI_SQUARE_95,
                        ellipsoid_length=2 * np.sqrt(CHI_SQUARE_95 * np.linalg.eigvalsh(sphere.covariance)[-1]),
                    )
                yield sample


def _find_matching_mask(masks: list[Mask], true_mask: np.ndarray) -> Mask:
    """Return the first mask with an IoU of at least 0.5, or else an empty mask."""
    true_area = np.count_nonzero(true_mask)
    for mask in masks:
        intersection = np.count_nonzero(true_mask[mask.region] & mask.pixels)
        union = true_area + np.count_nonzero(mask.pixels) - intersection
        if 2 * intersection >= union:
            return mask
    return Mask(0, 0, np.zeros((0, 0), bool))
