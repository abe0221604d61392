"""The noise model of a stereo depth camera."""

from dataclasses import dataclass

import cv2
import numpy as np

from fruit_perception.camera import Camera
from fruit_perception.simulation.textures import generate_smooth_noise

NOISE_REFERENCE_RANGE = 0.5  # meters
DROPOUT_CORRELATION_LENGTH = 10  # pixels


@dataclass(frozen=True)
class StereoSensor:
    """The defaults resemble a short-range wrist camera. The second imager is on the right. Lengths are in meters."""

    noise: float = 0.0012  # standard deviation at NOISE_REFERENCE_RANGE; it grows with range squared
    noise_correlation_length: float = 6.0  # pixels
    blur_sigma: float = 1.2  # standard deviation of the disparity blur, in pixels
    baseline: float = 0.018
    min_range: float = 0.12
    max_range: float = 3.0
    dropout_threshold: float = 2.0  # standard deviations of a smooth random field; invalidates about 2% of the pixels
    depth_unit: float = 0.001

    def measure_depth(self, true_depth: np.ndarray, camera: Camera, rng: np.random.Generator) -> np.ndarray:
        """Simulate a measurement of the (H, W) `true_depth`. Both are in meters, and 0 marks invalid depth."""
        depth = 1 / cv2.GaussianBlur(1 / true_depth, (0, 0), self.blur_sigma)
        unit_noise = generate_smooth_noise(rng, depth.shape, self.noise_correlation_length)
        depth += self.noise / NOISE_REFERENCE_RANGE**2 * depth**2 * unit_noise

        # A pixel has no match if it projects left of the right image, or behind a nearer surface in it.
        disparity = np.float32(camera.fx * self.baseline) / true_depth
        right_columns = np.arange(camera.width, dtype=np.float32) - disparity
        suffix_minimum = np.minimum.accumulate(right_columns[:, ::-1], axis=1)[:, ::-1]
        is_unmatched = (right_columns < 0) | (right_columns > suffix_minimum + 1)
        is_dropout = generate_smooth_noise(rng, depth.shape, DROPOUT_CORRELATION_LENGTH) > self.dropout_threshold
        is_out_of_range = (true_depth < self.min_range) | (true_depth > self.max_range)
        depth[is_unmatched | is_dropout | is_out_of_range] = 0
        return np.round(depth / self.depth_unit) * self.depth_unit
