"""30 Hz frame sequences, held in memory so that their generation is never timed."""

from pathlib import Path

import cv2
import numpy as np

from fruit_perception.camera import Camera, Frame
from fruit_perception.datasets.formats import read_dataset
from fruit_perception.datasets.labels import LabeledImage
from fruit_perception.datasets.polygons import rasterize_polygon
from fruit_perception.simulation import Simulator
from fruit_perception.simulation.simulator import WRIST_CAMERA
from fruit_perception.simulation.stereo import StereoSensor
from fruit_perception.utils.image_io import read_rgb

FRAME_RATE = 30  # Hz
CAMERA_480P = WRIST_CAMERA
CAMERA_720P = Camera(1280, 720, 917.0, 917.0, 640.0, 360.0)
IMAGE_COUNT = 20
FRAMES_PER_IMAGE = 12
FRUIT_DIAMETER = 0.028  # meters
BACKGROUND_DEPTH = 1.5  # meters


def render_simulated_frames(seed: int, camera: Camera, frame_count: int, crop: str = "tomato") -> list[Frame]:
    simulator = Simulator(seed, camera, crop=crop)
    return [simulator.render(index / FRAME_RATE)[0] for index in range(frame_count)]


def load_dataset_frames(dataset_path: Path, split: str, camera: Camera) -> list[Frame]:
    """Repeat each real image for 0.4 s, as from a static camera. Depth is synthesized from the labels."""
    frames: list[Frame] = []
    rng = np.random.default_rng(0)
    for image in read_dataset(dataset_path).select_split(split).images[:IMAGE_COUNT]:
        rgb, depth = _synthesize_rgbd(image, camera)
        for _ in range(FRAMES_PER_IMAGE):
            frames.append(
                Frame(rgb, StereoSensor().measure_depth(depth, camera, rng), camera, len(frames) / FRAME_RATE)
            )
    return frames


def _synthesize_rgbd(image: LabeledImage, camera: Camera) -> tuple[np.ndarray, np.ndarray]:
    """Return a center crop of the camera's size, and depth with a sphere at each label in front of a plane."""
    size = np.array([camera.width, camera.height])
    scale = (size / image.size).max()
    crop_origin = ((scale * np.array(image.size) - size) / 2).astype(int)
    rgb = cv2.resize(read_rgb(image.path), None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    depth = np.full((camera.height, camera.width), BACKGROUND_DEPTH, np.float32)
    for label in image.fruit:
        mask = rasterize_polygon(scale * label.polygon - crop_origin, tuple(size))
        corners = scale * label.xyxy.reshape(2, 2) - crop_origin
        x, y = corners.mean(axis=0)
        radius = np.ptp(corners, axis=0).max() / 2
        rows, columns = np.mgrid[mask.region]
        surface_heights = np.sqrt(np.maximum(0, 1 - ((columns - x) ** 2 + (rows - y) ** 2) / radius**2))  # in radii
        depth[mask.region][mask.pixels] = (FRUIT_DIAMETER / 2 * (camera.fx / radius - surface_heights))[mask.pixels]
    left, top = crop_origin
    return np.ascontiguousarray(rgb[top : top + camera.height, left : left + camera.width]), depth
