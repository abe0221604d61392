"""Depth images of hands, arms and flat prints, each with the mask of a false detection."""

from enum import Enum, auto

import cv2
import numpy as np
from scipy.spatial.transform import Rotation

from fruit_perception.simulation.stereo import StereoSensor


class NonFruit(Enum):
    FIST = auto()
    OPEN_HAND = auto()
    FINGERTIP = auto()
    FOREARM = auto()
    POSTER = auto()
    FLAT_DISC = auto()


def render_non_fruit(object_type, camera, background, rng):
    """Return the measured depth and the detection's mask, with a random pose, size and sensor noise."""
    center = np.array([rng.uniform(-0.3, 0.3), rng.uniform(-0.2, 0.2), 1]) * rng.uniform(0.22, 0.45)
    angles = (rng.uniform(-180, 180), rng.uniform(-40, 40), rng.uniform(-180, 180))
    rotation = Rotation.from_euler("xyz", angles, degrees=True)
    if object_type in (NonFruit.POSTER, NonFruit.FLAT_DISC):
        depth, mask = _render_print(object_type, camera, center, rng)
    else:
        depth, mask = _render_arm(object_type, camera, center, rotation, rng)
        if object_type in (NonFruit.FIST, NonFruit.OPEN_HAND) and rng.random() < 0.3:
            # A black sleeve gives no depth. The sensor drops values beyond its range.
            is_sleeve = np.isfinite(depth) & np.isinf(_render_spheres(camera, [center], [rng.uniform(0.065, 0.09)]))
            depth[is_sleeve] = np.inf
            background = np.where(is_sleeve, 2 * StereoSensor.max_range, background)
    # The background stays behind the detected part, and may occlude the rest of the arm.
    background = np.where(mask, np.inf, np.maximum(background, center[2]))
    sensor = StereoSensor(noise=rng.uniform(0.001, 0.003), blur_sigma=rng.uniform(1, 2.5))
    return sensor.measure_depth(np.minimum(depth, background).astype(np.float32), camera, rng), mask


def _render_print(object_type, camera, center, rng):
    slope = rng.uniform(-0.5, 0.5, 2)
    depth = (center[2] - center[:2] @ slope) / (1 - camera.rays @ slope)
    radius = rng.uniform(0.012, 0.04)
    mask = np.isfinite(_render_spheres(camera, [center], [radius]))
    extent = np.isfinite(_render_spheres(camera, [center], [0.1])) if object_type is NonFruit.POSTER else mask
    return np.where(extent, depth, np.inf), mask


def _render_arm(object_type, camera, center, rotation, rng):
    target, radius = {
        NonFruit.FIST: ((0, 0, 0.008), 0.052),
        NonFruit.OPEN_HAND: ((0, 0, 0), 0.05),
        NonFruit.FINGERTIP: ((0.115, 0.03, 0.003), 0.012),
        NonFruit.FOREARM: ((-0.14, 0, 0), 0.036),
    }[object_type]
    spheres = np.vstack([np.linspace(start, end, 14) for start, end in _make_capsules(object_type, rng)])
    scale = rng.uniform(0.8, 1.1)
    centers = center + scale * rotation.apply(spheres[:, :3] - target)
    depth = _render_spheres(camera, centers, scale * spheres[:, 3])
    detection_radius = scale * radius * rng.uniform(0.85, 1.1)
    mask = np.isfinite(depth) & np.isfinite(_render_spheres(camera, [center], [detection_radius]))
    # A network's mask is smooth, and covers the gaps between fingers.
    return depth, np.isfinite(depth) & (cv2.blur(mask.astype(np.float32), (5, 5)) > 0.5)


def _make_capsules(object_type, rng):
    """Return pairs of (x, y, z, radius) in meters. The fingers point along x, and the palm faces z."""
    elbow = Rotation.from_euler("yz", rng.uniform(-25, 25, 2), degrees=True).apply((-0.24, 0, 0))
    wrist = np.array([-0.05, 0, 0])
    capsules = [((*(wrist + (0, y, 0)), 0.02), (*(wrist + elbow + (0, y, 0)), 0.036)) for y in (-0.008, 0, 0.008)]
    if rng.random() < 0.5:  # a sleeve
        capsules.append(((*(wrist + 0.15 * elbow), 0.036), (*(wrist + elbow), 0.048)))
    for y in (0.03, 0.01, -0.01, -0.03):
        knuckle = (0.03, y, 0, 0.013)
        capsules.append(((-0.045, y / 2, 0, 0.018), knuckle))
        if object_type is NonFruit.OPEN_HAND or (object_type is NonFruit.FINGERTIP and y == 0.03):
            capsules.append(((0.03, y, 0, 0.011), (0.115, y, 0.003, 0.0085)))
        else:
            joint = (0.04, y, 0.035, 0.011)
            capsules.append((knuckle, joint))
            capsules.append((joint, (0.005, y, 0.035, 0.009)))
    capsules.append(((-0.035, 0.02, 0.01, 0.018), (0.015, 0.04, 0.035, 0.01)))  # the thumb
    return capsules


def _render_spheres(camera, centers, radii):
    depth = np.full((camera.height, camera.width), np.inf, np.float32)
    for center, radius in zip(centers, radii, strict=True):
        if center[2] < 2 * radius:
            continue
        pixel = center[:2] / center[2] * (camera.fx, camera.fy) + (camera.cx, camera.cy)
        extent = 1.5 * camera.fx * radius / (center[2] - radius)
        left, top = np.maximum(0, pixel - extent).astype(int)
        right, bottom = np.maximum(0, pixel + extent).astype(int)
        x = camera.rays[top:bottom, left:right, 0]
        y = camera.rays[top:bottom, left:right, 1]
        squared_norm = x * x + y * y + 1
        projection = x * float(center[0]) + y * float(center[1]) + float(center[2])
        discriminant = projection**2 - squared_norm * float(center @ center - radius**2)
        z = np.where(discriminant > 0, (projection - np.sqrt(np.abs(discriminant))) / squared_norm, np.inf)
        depth[top:bottom, left:right] = np.minimum(depth[top:bottom, left:right], z)
    return depth
