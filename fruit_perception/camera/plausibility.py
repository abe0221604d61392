"""Plausibility checks of intrinsics and extrinsics. Each returns an error message, or "" if the values are usable."""

from functools import lru_cache
from math import atan, degrees, isclose

import numpy as np

from fruit_perception.camera.model import Camera
from fruit_perception.errors import InputError

MIN_FIELD_OF_VIEW = 1.0  # degrees
MAX_FIELD_OF_VIEW = 160.0  # degrees; a pinhole model does not describe a wider lens
MAX_FOCAL_RATIO = 2.5  # fx to fy; resizing 16:9 to a square gives 1.8
CENTER_TOLERANCE = 0.15  # of half the image size, for the principal point of an uncropped image
RESOLUTION_TOLERANCE = 0.06  # relative
MIN_UNCROPPED_FIELD_OF_VIEW = 48.0  # degrees; below that of common RGB-D cameras
COMMON_RESOLUTIONS = (
    (320, 240),
    (424, 240),
    (480, 270),
    (512, 424),
    (640, 360),
    (640, 400),
    (640, 480),
    (640, 576),
    (800, 600),
    (848, 480),
    (960, 540),
    (1024, 768),
    (1280, 720),
    (1280, 800),
    (1280, 960),
    (1920, 1080),
    (2560, 1440),
    (3840, 2160),
)
MAX_BASELINE = 1.0  # meters between the depth and color cameras
MAX_AXIS_ANGLE = 60.0  # degrees between their optical axes


class MetadataError(InputError):
    """Camera metadata contradicts itself, TF or the images, so positions must be withheld."""


@lru_cache(maxsize=8)
def check_intrinsics(camera: Camera) -> str:
    """Check the focal lengths and the principal point against the image size."""
    values = f"fx={camera.fx:g}, fy={camera.fy:g}, cx={camera.cx:g}, cy={camera.cy:g}"
    size = f"{camera.width}x{camera.height}"
    field_of_view = _compute_field_of_view(camera.width / 2, camera.fx)
    if not MIN_FIELD_OF_VIEW < field_of_view < MAX_FIELD_OF_VIEW:
        return f"{values} give a {size} image a field of view of {field_of_view:.1f} degrees: give them in pixels"
    if not 1 / MAX_FOCAL_RATIO < camera.fx / camera.fy < MAX_FOCAL_RATIO:
        return f"{values} have focal lengths that differ more than {MAX_FOCAL_RATIO} times: calibrate the camera"
    if 0 <= camera.cx <= 1 and 0 <= camera.cy <= 1:
        return f"{values} put the principal point at the corner of the {size} image: give cx and cy in pixels"
    if _matches_other_resolution(camera):
        return (
            f"{values} are for an image of about {2 * camera.cx:.0f}x{2 * camera.cy:.0f}, but width and height are "
            f"{size}: calibrate at this resolution or, for a cropped image, give the sensor's size and the roi"
        )
    return ""


def check_extrinsics(color_from_depth: np.ndarray) -> str:
    """Check that the 4x4 pose, in meters, can join the two optical frames of one RGB-D camera."""
    baseline = np.linalg.norm(color_from_depth[:3, 3])
    if baseline > MAX_BASELINE:
        return f"puts the depth camera {baseline:.1f} m from the color camera: give the translation in meters"
    angle = np.degrees(np.arccos(np.clip(color_from_depth[2, 2], -1, 1)))
    if angle > MAX_AXIS_ANGLE:
        return f"rotates the depth camera {angle:.0f} degrees from the color camera: both must be optical frames"
    return ""


def _compute_field_of_view(half_size: float, focal_length: float) -> float:
    return 2 * degrees(atan(half_size / focal_length))


def _matches_other_resolution(camera: Camera) -> bool:
    """Return whether the principal point is the center of another plausible image. A crop's rarely is."""
    implied_width = 2 * camera.cx
    implied_height = 2 * camera.cy
    scale_x = implied_width / camera.width
    scale_y = implied_height / camera.height
    if max(abs(scale_x - 1), abs(scale_y - 1)) < CENTER_TOLERANCE:
        return False
    if _compute_field_of_view(max(camera.cx, camera.cy), camera.fx) < MIN_UNCROPPED_FIELD_OF_VIEW:
        return False
    if isclose(scale_x, scale_y, rel_tol=RESOLUTION_TOLERANCE):
        return True
    resolutions = [(camera.height, camera.width)]  # cx and cy swapped
    if (camera.width, camera.height) in COMMON_RESOLUTIONS:  # any other size is evidence of a crop
        resolutions += COMMON_RESOLUTIONS
    return any(
        isclose(implied_width, width, rel_tol=RESOLUTION_TOLERANCE)
        and isclose(implied_height, height, rel_tol=RESOLUTION_TOLERANCE)
        for width, height in resolutions
    )
