"""Boxes, spheres and cylinders that are attached to TF frames."""

import numpy as np
from numba import njit
from pydantic import PositiveFloat, model_validator

from fruit_perception.transforms import compute_row_norms, invert_transform, make_transform_from_rpy, transform_points
from fruit_perception.utils.config_files import StrictModel

Vector3 = tuple[float, float, float]


class Shape(StrictModel):
    """An entry of a workspace file, in meters and radians."""

    frame: str = ""  # empty: the camera's optical frame
    xyz: Vector3 = (0, 0, 0)
    rpy: Vector3 = (0, 0, 0)
    box: tuple[PositiveFloat, PositiveFloat, PositiveFloat] | None = None
    sphere: PositiveFloat | None = None  # radius
    cylinder: tuple[PositiveFloat, PositiveFloat] | None = None  # radius, and length along z

    @model_validator(mode="after")
    def _check_shape_type(self) -> "Shape":
        if [self.box, self.sphere, self.cylinder].count(None) != 2:
            raise ValueError("a shape takes exactly one of box, sphere and cylinder")
        return self


class CollisionPrimitive:
    """A padded shape, as the intersection of a box and a radius limit over its first 0, 2 or 3 axes."""

    def __init__(self, shape: Shape, padding: float = 0.0) -> None:
        self.frame = shape.frame.lstrip("/")
        self._frame_from_shape = make_transform_from_rpy(shape.rpy, shape.xyz)
        if shape.box:
            size = shape.box
            self._radial_axis_count = 0
        elif shape.cylinder:
            radius, length = shape.cylinder
            size = (2 * radius, 2 * radius, length)
            self._radial_axis_count = 2
        else:
            assert shape.sphere
            diameter = 2 * shape.sphere
            size = (diameter, diameter, diameter)
            self._radial_axis_count = 3
        self._half_extents = np.divide(size, 2) + padding

    def contains(self, camera_from_frame: np.ndarray, points: np.ndarray) -> np.ndarray:
        """Return whether each of the (N, 3) points, in the camera frame, is inside the primitive."""
        shape_from_camera = invert_transform(camera_from_frame @ self._frame_from_shape)
        local_points = transform_points(shape_from_camera, points)
        is_within_radius = compute_row_norms(local_points[:, : self._radial_axis_count]) <= self._half_extents[0]
        return is_within_radius & (np.abs(local_points) <= self._half_extents).all(axis=1)

    def render_mask(self, camera_from_frame: np.ndarray, rays: np.ndarray, depth: np.ndarray) -> np.ndarray:
        """Return a boolean image of the cells of `depth` whose view ray reaches the primitive unoccluded."""
        shape_from_camera = invert_transform(camera_from_frame @ self._frame_from_shape)
        return _cast_rays(shape_from_camera, self._half_extents, self._radial_axis_count, rays, depth)


@njit(cache=True, nogil=True, error_model="numpy")
def _cast_rays(
    pose: np.ndarray, half_extents: np.ndarray, radial_axis_count: int, rays: np.ndarray, depth: np.ndarray
) -> np.ndarray:
    """Intersect each ray with the box by the slab method, then with the radius limit. `pose` is shape_from_camera."""
    mask = np.zeros(depth.shape, np.bool_)
    for row in range(depth.shape[0]):
        for column in range(depth.shape[1]):
            entry_depth = -np.inf
            exit_depth = np.inf
            # The ray crosses the radius limit where a z^2 + 2 b z + c = 0.
            a = 1e-18
            b = 0.0
            c = -(half_extents[0] ** 2)
            for axis in range(3):
                origin = pose[axis, 3]
                direction = pose[axis, 0] * rays[row, column, 0] + pose[axis, 1] * rays[row, column, 1] + pose[axis, 2]
                lower_crossing = (-half_extents[axis] - origin) / direction
                upper_crossing = (half_extents[axis] - origin) / direction
                entry_depth = max(entry_depth, min(lower_crossing, upper_crossing))
                exit_depth = min(exit_depth, max(lower_crossing, upper_crossing))
                if axis < radial_axis_count:
                    a += direction * direction
                    b += direction * origin
                    c += origin * origin
            if entry_depth < exit_depth and exit_depth > 0 and b * b > a * c:
                root = np.sqrt(b * b - a * c)
                entry_depth = max(entry_depth, (-b - root) / a)
                exit_depth = min(exit_depth, (-b + root) / a)
                z = depth[row, column]
                is_occluded = z < entry_depth  # False for NaN
                # A primitive that contains the camera masks only points inside it, or it would mask the whole image.
                is_masked = not is_occluded if entry_depth > 0 else z <= exit_depth
                mask[row, column] = entry_depth < exit_depth and is_masked
    return mask
