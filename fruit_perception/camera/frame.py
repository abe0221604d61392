"""The input of the pipeline: one camera frame."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from fruit_perception.camera.model import Camera
from fruit_perception.errors import InputError


@dataclass(frozen=True, eq=False)
class Frame:
    """A color image with optional registered depth, timestamp and camera pose."""

    rgb: np.ndarray  # uint8, (height, width, 3)
    depth: np.ndarray | None = None  # meters along z; 0, NaN and infinity are invalid
    camera: Camera | None = None
    stamp: float | None = None  # seconds; without it, the frame is processed independently of all others
    world_from_camera: np.ndarray | None = None  # 4x4; without it, results are in the camera's frame
    camera_from: Mapping[str, np.ndarray] = field(default_factory=dict)  # 4x4, for the workspace's TF frames
    metadata_error: str = ""  # why the camera's metadata is invalid; if set, no position is reported

    def __post_init__(self) -> None:
        if self.rgb.dtype != np.uint8 or self.rgb.shape[2:] != (3,) or not self.rgb.size:
            raise InputError(f"rgb must be uint8 (height, width, 3), not {self.rgb.dtype} {self.rgb.shape}")
        if self.depth is not None:
            if self.camera is None:
                raise InputError("camera is None, but a frame with depth requires a camera")
            self.camera.check_size(self.rgb, "the color image")
            check_depth(self.depth, self.camera)
        poses = {f"camera_from['{name}']": pose for name, pose in self.camera_from.items()}
        for name, pose in {"world_from_camera": self.world_from_camera, **poses}.items():
            if pose is not None and (np.shape(pose) != (4, 4) or not np.isfinite(pose).all()):
                raise InputError(f"{name} must be a finite 4x4 matrix, not {np.asarray(pose).tolist()}")

    @property
    def is_grayscale(self) -> bool:
        """Whether the three channels are equal, in a subsample of the pixels."""
        sample = self.rgb[::8, ::8]
        return all(np.array_equal(sample[..., 0], sample[..., channel]) for channel in (1, 2))


def check_depth(depth: np.ndarray, camera: Camera) -> None:
    """Raise InputError unless `depth` is a 2D float array of the camera's size."""
    if depth.dtype.kind != "f" or depth.ndim != 2:
        raise InputError(f"depth must be a 2D float array in meters, not {depth.dtype} {depth.shape}")
    camera.check_size(depth, "the depth image")
