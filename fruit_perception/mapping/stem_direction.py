"""Estimates each fruit's stem direction: from its ellipse, else from its truss, else from gravity."""

import numpy as np
from scipy.spatial.distance import cdist

from fruit_perception.mapping.observations import Observation
from fruit_perception.transforms import compute_row_norms

# The standard deviation of each estimate, in radians.
ELLIPSE_STD = 0.3
TRUSS_STD = 0.5
GRAVITY_STD = 1.0
MIN_ELLIPSE_FRACTION = 0.3  # of the observations; fewer ellipses are caused by leaves across a round fruit
TRUSS_RADIUS = 2.4  # in fruit diameters
MIN_NEIGHBOR_COUNT = 2
MAX_TILT_SLOPE = 0.9  # horizontal over vertical


def initialize_stem_directions(measurements: np.ndarray, observations: list[Observation], up: np.ndarray) -> None:
    """Set the stem fields of each measurement whose observation has an ellipse.

    The stem is on the ellipse axis that is closer to `up`. Its tilt toward the camera is not observable.
    """
    for index, observation in enumerate(observations):
        sphere = observation.sphere
        if sphere is None or sphere.ellipse is None:
            continue
        view_ray = measurements["view_ray"][index] / np.linalg.norm(measurements["view_ray"][index])
        axis = sphere.ellipse.axis
        length = sphere.ellipse.major_length
        minor_axis = np.cross(view_ray, axis)
        if abs(axis @ up) < abs(minor_axis @ up):
            axis = minor_axis
            length = sphere.ellipse.minor_length
        ray_component = view_ray @ up
        axis_component = np.copysign((1 - min(1, ray_component**2)) ** 0.5, axis @ up)
        measurements["stem_direction"][index] = axis_component * axis + ray_component * view_ray
        measurements["elongation"][index] = length / sphere.diameter
        measurements["ellipse_weight"][index] = measurements["size_weight"][index]


def estimate_stem_directions(
    tracks: np.ndarray, neighbors: np.ndarray, up: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return (N, 3) unit vectors, their standard deviations in radians, and the fruit lengths along them in meters."""
    # Fruit hangs around the stalk of its truss, so the stem tilts toward the neighbors.
    distances = cdist(tracks["center"], neighbors["center"])
    is_neighbor = (distances > 0) & (distances < TRUSS_RADIUS * tracks["diameter"][:, None])
    neighbor_counts = is_neighbor.sum(axis=1, keepdims=True)
    offsets = (is_neighbor @ neighbors["center"] - neighbor_counts * tracks["center"]) / np.maximum(neighbor_counts, 1)
    horizontal_offsets = (offsets - np.outer(offsets @ up, up)) / (tracks["diameter"][:, None] / 2)
    tilts = MAX_TILT_SLOPE * horizontal_offsets / np.maximum(1, compute_row_norms(horizontal_offsets)[:, None])

    has_truss = neighbor_counts[:, 0] >= MIN_NEIGHBOR_COUNT
    directions = up + np.where(has_truss[:, None], tilts, 0)
    uncertainties = np.where(has_truss, TRUSS_STD, GRAVITY_STD)

    has_ellipse = tracks["ellipse_weight"] > MIN_ELLIPSE_FRACTION * tracks["size_weight"]
    directions = np.where(has_ellipse[:, None], tracks["stem_direction"], directions)
    uncertainties = np.where(has_ellipse, ELLIPSE_STD, uncertainties)
    lengths = tracks["diameter"] * np.where(has_ellipse, tracks["elongation"], 1)
    return directions / compute_row_norms(directions)[:, None], uncertainties, lengths
