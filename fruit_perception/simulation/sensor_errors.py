"""Systematic errors of a robot's depth, hand-eye calibration, timestamps and odometry."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
from scipy.spatial.transform import Rotation

from fruit_perception.camera import Frame
from fruit_perception.simulation.mesh import normalize_vectors
from fruit_perception.transforms import make_transform


@dataclass(frozen=True)
class SensorErrors:
    range_bias: float  # fraction of the depth
    hand_eye: np.ndarray  # 4x4 calibration error
    stamp_offset: float  # seconds
    sway: float  # amplitude in meters
    drift: np.ndarray  # (3,) odometry error per meter traveled in either direction

    @classmethod
    def sample(cls, rng: np.random.Generator) -> "SensorErrors":
        """Sample errors with uniformly distributed magnitudes and random directions."""

        def sample_vector(max_norm: float, axis_mask: tuple[int, int, int] = (1, 1, 1)) -> np.ndarray:
            return rng.uniform(0, max_norm) * normalize_vectors(rng.normal(size=3) * axis_mask)

        range_bias = rng.uniform(-0.005, 0.005)
        rotation = Rotation.from_rotvec(sample_vector(np.radians(0.2)))
        translation = sample_vector(0.001)
        return cls(
            range_bias=range_bias,
            hand_eye=make_transform(rotation.as_matrix(), translation),
            stamp_offset=rng.uniform(-0.005, 0.005),
            sway=rng.uniform(0, 0.002),
            drift=sample_vector(0.005, axis_mask=(1, 1, 0)),
        )

    def apply_to_frame(
        self, frame: Frame, trajectory: Callable[[float], np.ndarray], distance_traveled: float
    ) -> Frame:
        """Return `frame` with the depth and pose that the robot would report.

        Args:
            frame: A frame rendered on `trajectory`.
            trajectory: Maps a time in seconds to the true 4x4 `world_from_camera`.
            distance_traveled: Distance traveled by the trolley, in meters.
        """
        assert frame.stamp is not None
        assert frame.depth is not None
        odometry_error = make_transform(np.eye(3), distance_traveled * self.drift)
        pose = odometry_error @ trajectory(frame.stamp + self.stamp_offset) @ self.hand_eye
        return replace(frame, depth=frame.depth * np.float32(1 + self.range_bias), world_from_camera=pose)
