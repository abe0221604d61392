"""Rejection of detections whose depth is not that of a fruit, whatever the network's score."""

import cv2
import numpy as np

from fruit_perception.camera import Camera
from fruit_perception.geometry.convexity import measure_concave_fractions
from fruit_perception.geometry.localization import Sphere
from fruit_perception.geometry.separation import LimbCriteria, find_limbs

MIN_CURVATURE = 0.5  # relative to the fitted sphere's
CURVATURE_SIGMAS = 1.5
UNCERTAIN_CURVATURE_SIGMAS = 2.0  # for an occluded or elongated fruit, whose sphere fits less well
MIN_VISIBLE_FRACTION = 0.5  # below it, the fit is too uncertain for the concavity and hand size tests
MIN_HAND_RADIUS = 0.025  # meters
MAX_FINGER_RADIUS = 0.011
MIN_ANGULAR_RADIUS = 0.05  # radius over range; noise dominates the relief of a smaller body
MAX_CONCAVE_FRACTION = 0.17
ELONGATED_PROTRUSION = 0.045  # meters by which an elongated fruit, such as a cashew with its nut, exceeds its sphere

# Foliage can imitate a short limb. So less evidence suffices only for a body of a hand's size.
# At a finger's size, depth noise is a larger fraction of the radius.
DEFAULT_CRITERIA = LimbCriteria(
    min_length=4.0,
    min_valid_fraction=0.65,
    max_height_step=0.6,
    min_joint_height=0.25,
    min_mean_flank_drop=0.03,
    max_flank_drop=0.4,
)
HAND_SIZE_CRITERIA = DEFAULT_CRITERIA._replace(min_length=2.75, min_valid_fraction=0.5)
FINGER_SIZE_CRITERIA = DEFAULT_CRITERIA._replace(
    min_valid_fraction=0.5, max_height_step=0.9, min_joint_height=0.0, min_mean_flank_drop=0.0, max_flank_drop=0.7
)


def validate_shapes(depth: np.ndarray, camera: Camera, spheres: list[Sphere | None], elongated: bool) -> np.ndarray:
    """Return a boolean for each sphere: False if `depth` shows it as flat, cylindrical, concave, or attached to a limb.

    `depth` is in meters, and `spheres` are all those located in it, in the camera frame. None gives True.
    """
    is_valid = np.ones(len(spheres), bool)
    indices = [index for index, sphere in enumerate(spheres) if sphere]
    if not indices:
        return is_valid
    located = [sphere for sphere in spheres if sphere]
    centers = np.array([sphere.center for sphere in located])
    diameters, visible_fractions, curvatures, curvature_errors = np.array(
        [(sphere.diameter, sphere.visible_fraction, sphere.curvature, sphere.curvature_error) for sphere in located]
    ).T
    radii = diameters / 2
    is_visible = visible_fractions >= MIN_VISIBLE_FRACTION
    sigmas = np.where(is_visible & (not elongated), CURVATURE_SIGMAS, UNCERTAIN_CURVATURE_SIGMAS)
    may_be_convex = curvatures + sigmas * curvature_errors > MIN_CURVATURE
    spheres_array = np.column_stack([centers, radii])
    intrinsics = _compute_local_intrinsics(camera, centers)
    depth = np.ascontiguousarray(depth, np.float32)

    is_resolved = (radii > MIN_ANGULAR_RADIUS * centers[:, 2]) & is_visible
    is_concave = is_resolved.copy()
    concave_fractions = measure_concave_fractions(depth, intrinsics[is_resolved], spheres_array[is_resolved])
    is_concave[is_resolved] = concave_fractions > MAX_CONCAVE_FRACTION

    criteria = np.where(radii[:, None] < MAX_FINGER_RADIUS, FINGER_SIZE_CRITERIA, DEFAULT_CRITERIA)
    if elongated:
        min_lengths = criteria[:, LimbCriteria._fields.index("min_length")]
        np.maximum(min_lengths, 1 + ELONGATED_PROTRUSION / radii, out=min_lengths)
    else:
        criteria[is_resolved & (radii > MIN_HAND_RADIUS)] = HAND_SIZE_CRITERIA
    has_limb = find_limbs(depth, intrinsics, spheres_array, criteria, may_be_convex)
    is_valid[indices] = may_be_convex & ~is_concave & ~has_limb
    return is_valid


def _compute_local_intrinsics(camera: Camera, centers: np.ndarray) -> np.ndarray:
    """Return (N, 4) fx, fy, cx and cy, of the pinhole model that approximates the camera around each center."""
    intrinsics = np.tile(camera.intrinsics, (len(centers), 1))
    if camera.distortion:
        zero = np.zeros(3)
        pixels, jacobian = cv2.projectPoints(centers, zero, zero, camera.matrix, np.array(camera.distortion))
        translation_jacobian = jacobian[:, 3:5].reshape(-1, 2, 2)  # d(column, row) / d(x, y)
        intrinsics[:, :2] = translation_jacobian.diagonal(axis1=1, axis2=2) * centers[:, 2:]
        intrinsics[:, 2:] = pixels[:, 0] - intrinsics[:, :2] * centers[:, :2] / centers[:, 2:]
    return intrinsics
