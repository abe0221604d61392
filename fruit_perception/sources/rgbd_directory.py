"""A directory with `color/NAME.png|jpg`, `depth/NAME.png` and `camera.json`."""

from functools import partial
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from pydantic import BaseModel, PositiveFloat, PositiveInt

from fruit_perception.camera import Camera, Frame
from fruit_perception.camera.plausibility import MetadataError, check_intrinsics
from fruit_perception.camera.validation import DepthCalibration, DepthValidator
from fruit_perception.errors import InputError
from fruit_perception.settings import Settings
from fruit_perception.sources.source import LazyFrame, Source
from fruit_perception.utils.config_files import read_config_file, validate_config
from fruit_perception.utils.image_io import list_images, read_image, read_rgb

CAMERA_FILE = "camera.json"
EXTRINSICS_KEY = "depth_to_color_4x4_m"
MAX_BASELINE = 1.0  # meters

MatrixRow = tuple[float, float, float, float]


class Intrinsics(BaseModel, allow_inf_nan=False):
    width: PositiveInt
    height: PositiveInt
    fx: PositiveFloat
    fy: PositiveFloat
    cx: float
    cy: float
    distortion: tuple[float, ...] | None = None

    def to_camera(self) -> Camera:
        return Camera(self.width, self.height, self.fx, self.fy, self.cx, self.cy, self.distortion or ())


class CaptureMetadata(BaseModel, allow_inf_nan=False):
    """The keys of camera.json that apply to both cameras. Unknown keys are allowed, for the user's own metadata."""

    depth_unit_m: PositiveFloat
    fps: PositiveFloat | None = None
    aligned_to_color: bool | None = None


class UnalignedCalibration(BaseModel, allow_inf_nan=False):
    color: Intrinsics
    depth: Intrinsics
    depth_to_color_4x4_m: tuple[MatrixRow, MatrixRow, MatrixRow, MatrixRow]


def open_rgbd_directory(directory: Path, settings: Settings) -> Source:
    """Return one frame per color image, with depth in meters and registered to the color camera."""
    config_path = directory / CAMERA_FILE
    config = read_config_file(config_path)
    metadata = validate_config(CaptureMetadata, config, config_path)
    color_camera, depth_camera, color_from_depth = _parse_calibration(config, metadata, config_path)
    color_paths = list_images(directory / "color")
    depth_paths = list_images(directory / "depth")
    notes: list[str] = []
    validator = DepthValidator(notes)

    def register_depth(rgb: np.ndarray, depth: np.ndarray) -> np.ndarray:
        for camera in (color_camera, depth_camera):
            if camera and (error := check_intrinsics(camera)):
                raise MetadataError(f"{config_path}: {error}")
        source_camera = depth_camera or _scale_camera_to_depth(color_camera, depth)
        source_camera.check_size(depth, "the depth image")
        calibration = DepthCalibration(
            str(config_path), source_camera, color_from_depth, is_in_color_frame=depth_camera is None
        )
        return validator.register_depth(rgb, color_camera, depth, calibration)

    def read_frame(name: str, stamp: float | None) -> Frame:
        if name not in depth_paths:
            raise InputError(f"{color_paths[name]} has no depth image: {directory / 'depth' / name}.png is missing")
        depth = _read_depth_image(depth_paths[name], metadata.depth_unit_m)
        # Depth is registered to the pixels as they are stored, so the EXIF orientation must not be applied.
        rgb = read_rgb(color_paths[name], apply_orientation=False)
        color_camera.check_size(rgb, "the color image")
        try:
            return Frame(rgb, register_depth(rgb, depth), color_camera, stamp)
        except MetadataError as error:
            return Frame(rgb, np.zeros(rgb.shape[:2], np.float32), color_camera, stamp, metadata_error=str(error))

    frames = []
    for index, name in enumerate(color_paths):
        stamp = index / metadata.fps if metadata.fps else None
        frames.append(LazyFrame(name, partial(read_frame, name, stamp)))
    return Source(frames, len(frames), "camera", settings, is_sequence=metadata.fps is not None, notes=notes)


def _read_depth_image(path: Path, depth_unit: float) -> np.ndarray:
    image = read_image(path, cv2.IMREAD_UNCHANGED)
    if image.dtype != np.uint16 or image.ndim != 2:
        raise InputError(f"{path} must be a 16-bit image with one channel, not {image.dtype} {image.shape}")
    return image * np.float32(depth_unit)


def _scale_camera_to_depth(color_camera: Camera, depth: np.ndarray) -> Camera:
    """Return the camera of an aligned depth image, whose resolution may differ but whose aspect ratio may not."""
    height, width = depth.shape
    has_same_aspect_ratio = abs(height * color_camera.width / color_camera.height - width) < 1
    return color_camera.resize(width, height) if has_same_aspect_ratio else color_camera


def _parse_calibration(
    config: dict[str, Any], metadata: CaptureMetadata, path: Path
) -> tuple[Camera, Camera | None, np.ndarray]:
    """Return the color camera, the depth camera (None if depth is aligned), and the 4x4 `color_from_depth`."""
    has_single_camera = "fx" in config or not isinstance(config.get("color"), dict)
    is_aligned = has_single_camera if metadata.aligned_to_color is None else metadata.aligned_to_color
    if is_aligned:
        color_config = config if has_single_camera else config["color"]
        return validate_config(Intrinsics, color_config, path).to_camera(), None, np.eye(4)
    if EXTRINSICS_KEY not in config:
        raise InputError(f"{path}: depth is not aligned to color, so set 'color', 'depth' and '{EXTRINSICS_KEY}'")
    calibration = validate_config(UnalignedCalibration, config, path)
    color_from_depth = np.array(calibration.depth_to_color_4x4_m)
    if not _is_plausible_extrinsics(color_from_depth):
        raise InputError(f"{path}: {EXTRINSICS_KEY} must be a rotation and a translation in meters, in row-major order")
    return calibration.color.to_camera(), calibration.depth.to_camera(), color_from_depth


def _is_plausible_extrinsics(transform: np.ndarray) -> bool:
    rotation = transform[:3, :3]
    is_rotation = np.linalg.det(rotation) > 0 and np.allclose(rotation @ rotation.T, np.eye(3), atol=0.01)
    is_affine = np.allclose(transform[3], (0, 0, 0, 1))
    return bool(is_rotation and is_affine and np.linalg.norm(transform[:3, 3]) < MAX_BASELINE)
