"""Scene types common to all crops. A row runs along x at y = 0, z is up, and lengths are in meters."""

from dataclasses import dataclass, field

import numpy as np

from fruit_perception.simulation.mesh import Mesh

UP = np.array([0.0, 0.0, 1.0])
ROW_LENGTH = 1.6  # the camera's travel; plants continue past both ends
NEXT_ROW_Y = 0.7  # the y at which the region of the `sim` workspace ends
MIN_SWAY_HEIGHT = 0.6  # points below it are static
DEFAULT_SWAY_AMPLITUDE = 0.002


@dataclass(frozen=True, eq=False)
class SimulatedFruit:
    """The graspable part of a fruit, as a spheroid."""

    center: np.ndarray
    axis: np.ndarray  # unit vector toward the stem
    radius: float  # at the equator
    elongation: float  # length / width
    class_index: int  # into the classes of the crop's built-in model
    palette: np.ndarray  # (256, 3) sRGB in [0, 1]
    ripeness: float  # mean position on the palette, in [0, 1]; higher at the blossom end than at the shoulders
    parts: list[Mesh] = field(default_factory=list)  # meshes of the same instance, such as a cashew's nut

    @property
    def bounding_radius(self) -> float:
        return self.radius * max(1.0, self.elongation)

    @property
    def top(self) -> np.ndarray:
        """The point where the stem attaches."""
        return self.center + self.axis * self.radius * self.elongation

    def has_clearance(self, neighbors: "list[SimulatedFruit]", min_clearance: float = 0) -> bool:
        """Return whether the bounding sphere is more than `min_clearance` from that of every neighbor."""
        centers = np.reshape([neighbor.center for neighbor in neighbors], (-1, 3))
        radii = np.array([neighbor.bounding_radius for neighbor in neighbors])
        distances = np.linalg.norm(centers - self.center, axis=1)
        return bool(np.all(distances > radii + self.bounding_radius + min_clearance))


@dataclass(frozen=True)
class CropRow:
    plants: Mesh  # sways
    structure: Mesh  # static
    fruits: list[SimulatedFruit]
    textures: np.ndarray


def apply_sway(points: np.ndarray, time: float, amplitude: float) -> np.ndarray:
    """Displace (N, 3) world points by a horizontal wave that travels along the row."""
    x, _, z = points.T
    phases = 2.4 * time + 5 * x + 2 * z
    amplitudes = amplitude * np.clip((z - MIN_SWAY_HEIGHT) / 0.4, 0, 1)
    x_offsets = amplitudes * np.sin(phases)
    y_offsets = 0.6 * amplitudes * np.cos(0.7 * phases)
    return points + np.column_stack([x_offsets, y_offsets, np.zeros_like(z)])
