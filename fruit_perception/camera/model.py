"""The pinhole camera model with lens distortion."""

from dataclasses import dataclass
from functools import lru_cache

import cv2
import numpy as np

from fruit_perception.errors import InputError
from fruit_perception.utils.limits import check_pixel_count

# With OpenCV's default of five iterations, the error in a wide-angle image's corners is several pixels.
UNDISTORT_CRITERIA = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 50, 0.001)


@dataclass(frozen=True)
class Camera:
    """Intrinsics in an optical frame (z forward, x right, y down). Pixel centers have integer coordinates."""

    width: int
    height: int
    fx: float
    fy: float
    cx: float
    cy: float
    distortion: tuple[float, ...] = ()  # OpenCV's order: k1, k2, p1, p2, k3, ...

    def __post_init__(self) -> None:
        object.__setattr__(self, "distortion", tuple(self.distortion) if any(self.distortion) else ())
        if not (np.isfinite(self.matrix).all() and min(self.width, self.height, self.fx, self.fy) > 0):
            raise InputError(f"{self} is not calibrated: its size and focal lengths must be positive")
        check_pixel_count(self.width, self.height, "the camera's image")
        if not np.isfinite(self.distortion).all():
            raise InputError(f"the distortion coefficients must be finite, not {self.distortion}")
        if len(self.distortion) not in (0, 4, 5, 8, 12, 14):
            raise InputError(f"distortion takes 4, 5, 8, 12 or 14 coefficients, not {len(self.distortion)}")

    @property
    def matrix(self) -> np.ndarray:
        """The 3x3 intrinsic matrix K."""
        return np.array([[self.fx, 0, self.cx], [0, self.fy, self.cy], [0, 0, 1]], float)

    @property
    def intrinsics(self) -> tuple[float, float, float, float]:
        """fx, fy, cx and cy, all as floats, so that kernels compile for one signature."""
        return float(self.fx), float(self.fy), float(self.cx), float(self.cy)

    @property
    def rays(self) -> np.ndarray:
        """The read-only (height, width, 2) view rays: x/z and y/z of each pixel, undistorted."""
        return _compute_rays(self)

    def project(self, points: np.ndarray) -> np.ndarray:
        """Project (N, 3) points in the optical frame to (N, 2) pixels. Points outside the image give NaN."""
        with np.errstate(all="ignore"):
            pixels = points[:, :2] / points[:, 2:]
        # Far outside the image, the distortion polynomial is not monotonic and can map a point back into it.
        border_rays = np.concatenate([self.rays[0], self.rays[-1], self.rays[:, 0], self.rays[:, -1]])
        is_within_border = (pixels == pixels.clip(border_rays.min(axis=0), border_rays.max(axis=0))).all(axis=1)
        is_projectable = (points[:, 2] > 0) & is_within_border
        if is_projectable.any():
            zero_vector = np.zeros(3)
            distortion = np.array(self.distortion or (0.0,) * 4)
            projected, _ = cv2.projectPoints(points[is_projectable], zero_vector, zero_vector, self.matrix, distortion)
            pixels[is_projectable] = projected[:, 0]
        is_in_image = is_projectable & (pixels == pixels.clip(0, (self.width - 1, self.height - 1))).all(axis=1)
        return np.where(is_in_image[:, None], pixels, np.nan)

    def apply_binning(self, binning_x: float, binning_y: float) -> "Camera":
        """Return the camera with the same field of view and pixels that are larger by these factors."""
        if binning_x == binning_y == 1:
            return self
        width = int(self.width / binning_x + 1e-6)
        height = int(self.height / binning_y + 1e-6)
        cx = (self.cx + 0.5) / binning_x - 0.5
        cy = (self.cy + 0.5) / binning_y - 0.5
        return Camera(width, height, self.fx / binning_x, self.fy / binning_y, cx, cy, self.distortion)

    def resize(self, width: int, height: int) -> "Camera":
        """Return the camera of the image resized to `width` x `height`."""
        return self.apply_binning(self.width / width, self.height / height)

    def has_equivalent_intrinsics(self, camera: "Camera") -> bool:
        """Return whether `camera`, resized to this resolution, has the same intrinsics within half a pixel."""
        resized_camera = camera.resize(self.width, self.height)
        return np.allclose(resized_camera.intrinsics, self.intrinsics, rtol=0, atol=0.5)

    def check_size(self, image: np.ndarray, name: str) -> None:
        """Raise InputError, with `name` in its message, unless `image` has this camera's size."""
        if image.shape[:2] != (self.height, self.width):
            size = "x".join(str(length) for length in reversed(image.shape[:2]))
            raise InputError(f"{name} is {size}, but the camera is calibrated for {self.width}x{self.height}")


@lru_cache(maxsize=4)
def _compute_rays(camera: Camera) -> np.ndarray:
    pixels = np.dstack(np.meshgrid(np.arange(camera.width), np.arange(camera.height))).astype(np.float32)
    if camera.distortion:
        undistort = getattr(cv2, "undistortPointsIter", cv2.undistortPoints)  # OpenCV 5 merged the two
        distortion = np.array(camera.distortion)
        rays = undistort(
            pixels.reshape(-1, 1, 2), camera.matrix, distortion, R=None, P=None, criteria=UNDISTORT_CRITERIA
        )
    else:
        rays = ((pixels - (camera.cx, camera.cy)) / (camera.fx, camera.fy)).astype(np.float32)
    rays = rays.reshape(pixels.shape)
    rays.flags.writeable = False
    return rays
