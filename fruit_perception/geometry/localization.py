"""Estimating the center and diameter of detected fruit from depth."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from fruit_perception.camera import Camera
from fruit_perception.camera.frame import check_depth
from fruit_perception.detection import Mask
from fruit_perception.errors import InputError
from fruit_perception.geometry.box_segmentation import ForegroundMask, segment_elongated_fruit, segment_round_fruit
from fruit_perception.geometry.mask_measurements import fit_ellipse
from fruit_perception.geometry.sphere_fit import fit_sphere
from fruit_perception.settings import LocateSettings
from fruit_perception.transforms import transform_points

MIN_UNOCCLUDED_CONTOUR_FRACTION = 0.9  # for the silhouette's ellipse to be meaningful
BOX_NOISE_FACTOR = 2.5  # the noise of a box's inscribed ellipse, relative to that of a predicted mask

DEFAULT_LOCATE_SETTINGS = LocateSettings()


class Ellipse(NamedTuple):
    """A fruit's silhouette."""

    axis: np.ndarray  # the major axis: a unit vector perpendicular to the view ray, of either sign
    major_length: float  # meters, end to end
    minor_length: float


@dataclass(frozen=True, eq=False)
class Sphere:
    """The sphere fitted to one detection."""

    center: np.ndarray  # meters; `locate` returns it in the camera's optical frame
    diameter: float
    covariance: np.ndarray  # (3, 3), of the center, assuming a perfect calibration
    visible_fraction: float  # of the disc that the unoccluded fruit would fill
    systematic_std: float = (
        0.0  # the standard deviation, included in `covariance`, that more frames of this view cannot reduce
    )
    ellipse: Ellipse | None = None  # only if the silhouette is unoccluded and clearly not circular
    curvature: float = 1.0  # the smaller principal curvature of its depth, relative to the sphere's
    curvature_error: float = 0.0  # standard error


def transform_spheres(spheres: list[Sphere | None], pose: np.ndarray) -> list[Sphere | None]:
    """Apply the (4, 4) rigid transform `pose` to each sphere. None stays None."""
    localized = [sphere for sphere in spheres if sphere]
    rotation = pose[:3, :3]
    centers = iter(transform_points(pose, np.reshape([sphere.center for sphere in localized], (-1, 3))))
    covariances = iter(rotation @ np.reshape([sphere.covariance for sphere in localized], (-1, 3, 3)) @ rotation.T)

    def transform_next_sphere(sphere: Sphere) -> Sphere:
        ellipse = sphere.ellipse
        if ellipse:
            ellipse = Ellipse(rotation @ ellipse.axis, ellipse.major_length, ellipse.minor_length)
        return Sphere(
            next(centers),
            sphere.diameter,
            next(covariances),
            sphere.visible_fraction,
            sphere.systematic_std,
            ellipse,
            sphere.curvature,
            sphere.curvature_error,
        )

    return [transform_next_sphere(sphere) if sphere else None for sphere in spheres]


def locate(
    depth: np.ndarray,
    camera: Camera,
    masks: Iterable[np.ndarray | Mask],
    settings: LocateSettings = DEFAULT_LOCATE_SETTINGS,
) -> list[Sphere | None]:
    """Return a sphere in the camera's optical frame for each mask, or None where the depth cannot localize it.

    `depth` is a float (height, width) image in meters. A mask is a boolean array of that shape, or a cropped `Mask`.
    """
    check_depth(depth, camera)
    depth = np.ascontiguousarray(depth, np.float32)
    rays = camera.rays
    return [_locate_mask(depth, rays, _crop_mask(mask, camera), settings) for mask in masks]


def locate_boxes(
    depth: np.ndarray,
    camera: Camera,
    xyxy: np.ndarray,
    settings: LocateSettings = DEFAULT_LOCATE_SETTINGS,
    elongated: bool = False,
) -> list[Sphere | None]:
    """Run `locate` on (N, 4) boxes in pixels. The sphere of an `elongated` fruit is fitted to its widest part."""
    check_depth(depth, camera)
    depth = np.ascontiguousarray(depth, np.float32)
    segment_fruit = segment_elongated_fruit if elongated else segment_round_fruit
    foregrounds = [segment_fruit(depth, camera, box) for box in xyxy]
    masks = [foreground.mask for foreground in foregrounds]
    spheres = locate(depth, camera, masks, settings.scale_noise(BOX_NOISE_FACTOR))
    return [
        _add_box_uncertainty(sphere, foreground, camera) if sphere else None
        for sphere, foreground in zip(spheres, foregrounds, strict=True)
    ]


def _crop_mask(mask: np.ndarray | Mask, camera: Camera) -> Mask:
    if not isinstance(mask, Mask):
        camera.check_size(mask, "a mask")
        return Mask.from_image(mask)
    height, width = mask.pixels.shape
    if min(mask.x, mask.y, camera.width - mask.x - width, camera.height - mask.y - height) < 0:
        raise InputError(
            f"the {width}x{height} mask at ({mask.x}, {mask.y}) extends outside the image, "
            f"which is {camera.width}x{camera.height}"
        )
    return Mask(int(mask.x), int(mask.y), np.ascontiguousarray(mask.pixels, bool))


def _add_box_uncertainty(sphere: Sphere, foreground: ForegroundMask, camera: Camera) -> Sphere:
    """Widen the covariance: a box ends at an occluder, so the fruit may extend about as far again behind it."""
    sigma = max((1 - sphere.visible_fraction) / 2, foreground.clutter_fraction) * sphere.diameter
    ellipse = _measure_ellipse(foreground.silhouette, camera.rays, sphere.center) if foreground.silhouette else None
    return replace(sphere, covariance=sphere.covariance + sigma**2 * np.eye(3), systematic_std=sigma, ellipse=ellipse)


def _locate_mask(depth: np.ndarray, rays: np.ndarray, mask: Mask, settings: LocateSettings) -> Sphere | None:
    center = np.empty(3)
    covariance = np.empty((3, 3))
    diameter, visible_fraction, contour_fraction, curvature, curvature_error = fit_sphere(
        mask.pixels, mask.x, mask.y, depth, rays, settings.outline_noise, settings.depth_noise, center, covariance
    )
    if not diameter:
        return None
    ellipse = _measure_ellipse(mask, rays, center) if contour_fraction > MIN_UNOCCLUDED_CONTOUR_FRACTION else None
    return Sphere(center, diameter, covariance, visible_fraction, 0.0, ellipse, curvature, curvature_error)


def _measure_ellipse(mask: Mask, rays: np.ndarray, center: np.ndarray) -> Ellipse | None:
    axis, major_length, minor_length = fit_ellipse(mask.pixels, mask.x, mask.y, rays, center)
    return Ellipse(axis, major_length, minor_length) if major_length else None
