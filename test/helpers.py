"""Factories of small test scenes with exact ground truth."""

from pathlib import Path
from types import SimpleNamespace

import cv2
import numpy as np
import pytest

from fruit_perception.camera import Camera
from fruit_perception.datasets.labels import Annotation, Dataset, LabeledImage
from fruit_perception.datasets.polygons import make_ellipse_polygon
from fruit_perception.geometry import SceneDepth
from fruit_perception.mapping import Fruit, FruitState, Scene
from fruit_perception.utils.image_io import write_rgb

ROOT = Path(__file__).parents[1]
CAMERA = Camera(width=848, height=480, fx=608.0, fy=607.0, cx=428.3, cy=236.9)
MATURITY_LEVELS = ("green", "turning", "pink", "light_red", "red")


def get_shared_path(name):
    """Return the path of `name` in ../shared, or skip the test if it is missing."""
    path = ROOT.parent / "shared" / name
    if not path.exists():
        pytest.skip(f"needs ../shared/{name}, which is not part of the repository")
    return path


def render_sphere(center, diameter=0.028, camera=CAMERA, background_depth=1.0):
    """Return the exact depth image and the mask of a sphere in front of a plane at z = `wall`."""
    rays = np.dstack([camera.rays, np.ones((camera.height, camera.width))])
    # |z * ray - center| = radius is the quadratic a * z^2 - 2 * b * z + c = 0.
    a = (rays**2).sum(-1)
    b = rays @ np.asarray(center)
    c = np.dot(center, center) - diameter**2 / 4
    discriminant = b**2 - a * c
    mask = discriminant > 0
    sphere_depth = (b - np.sqrt(np.abs(discriminant))) / a
    return np.where(mask, sphere_depth, background_depth).astype(np.float32), mask


def make_fruit(fruit_id, center, maturity="red", **overrides):
    """Return a confirmed, fully visible Fruit, with `overrides` applied to its fields."""
    fields = {
        "state": FruitState.CONFIRMED,
        "maturity_probabilities": np.array([float(level == maturity) for level in MATURITY_LEVELS]),
        "confidence": 0.9,
        "last_seen": 0.0,
        "center": None if center is None else np.array(center, float),
        "covariance": 1e-6 * np.eye(3),
        "stem_direction": np.array([0.0, -1.0, 0.0]),
        "stem_uncertainty": 1.0,
        "diameter": 0.028,
        "length": 0.028,
        "visible_fraction": 1.0,
        "box": np.array([0.0, 0.0, 10.0, 10.0]),
    }
    return Fruit(id=fruit_id, maturity=maturity, **fields | overrides)


def render_spheres(centers, diameter=0.028, background_depth=1.0):
    """Return the depth image of several spheres in front of a plane at z = `wall`."""
    return np.min([render_sphere(center, diameter, background_depth=background_depth)[0] for center in centers], axis=0)


def make_scene(fruits, stamp=0.0, depth=None, frame_is_fixed=True, pose=None):
    """Return a Scene from CAMERA. By default, the camera is at the origin and the depth is 1 m everywhere."""
    if depth is None:
        depth = np.ones((CAMERA.height, CAMERA.width), np.float32)
    if pose is None:
        pose = np.eye(4)
    return Scene(stamp, fruits, SceneDepth.from_depth_image(depth, CAMERA, pose), frame_is_fixed)


def make_header(seconds, frame_id=""):
    """Return an object with the fields of a std_msgs/Header."""
    sec, nanosec = divmod(round(seconds * 1e9), 10**9)
    return SimpleNamespace(stamp=SimpleNamespace(sec=sec, nanosec=nanosec), frame_id=frame_id)


def make_disc_dataset(directory, image_count, colors, size=(64, 64), radius=13, has_polygons=True):
    """Write images of one disc on a random background, and return their Dataset.

    `colors` maps class names to RGB. Every fourth image is in the val split.
    """
    rng = np.random.default_rng(0)
    class_names = tuple(colors)
    directory.mkdir(parents=True, exist_ok=True)
    images = []
    for index in range(image_count):
        class_name = class_names[index // 4 % len(class_names)]
        center = rng.integers(radius + 1, np.subtract(size, radius + 1))
        rgb = cv2.resize(rng.integers(0, 70, (6, 6, 3), np.uint8), size)
        cv2.circle(rgb, center.tolist(), radius, colors[class_name], cv2.FILLED)
        path = directory / f"IMG_{index}.png"
        write_rgb(path, rgb)
        box = np.r_[center - radius, center + radius + 1].astype(float)
        annotation = Annotation(class_name, box, make_ellipse_polygon(box) if has_polygons else None)
        split = "val" if index % 4 == 3 else "train"
        images.append(LabeledImage(path.stem, path, size, (annotation,), split))
    return Dataset(class_names, tuple(images))
