"""High-wire cherry tomato plants: a stem, compound leaves and fishbone trusses."""

from dataclasses import dataclass, field

import numpy as np

from fruit_perception.simulation.mesh import Material, Mesh, make_tube, normalize_vectors, triangulate_grid
from fruit_perception.simulation.ripening import ripeness_to_level, ripeness_to_rgb, sample_ripeness
from fruit_perception.simulation.row import UP, SimulatedFruit
from fruit_perception.simulation.textures import Texture

TOMATO_PALETTE = ripeness_to_rgb(np.linspace(0, 1, 256))
TWINE = Material((0.85, 0.84, 0.78))
LEAFLET_POSITIONS = ((12, 0), (4, -1), (4, 1), (7, -1), (7, 1), (10, -1), (10, 1))  # rachis node and side; 0 is the tip
PEDICEL_LENGTHS = (0.01, 0.016, 0.022, 0.03)  # meters; the shortest that avoids a collision is used
NEIGHBOR_FRUIT_COUNT = 100  # covers the current plant and the two before it


@dataclass
class TomatoPlantBuilder:
    """Accumulates the meshes and fruits of random plants."""

    rng: np.random.Generator
    leaf_color: np.ndarray
    meshes: list[Mesh] = field(default_factory=list)
    fruits: list[SimulatedFruit] = field(default_factory=list)

    def add_plant(self, root: np.ndarray) -> None:
        """Add a plant whose stem starts at `root`, in the world frame."""
        rng = self.rng
        heights = np.linspace(0, 1.4, 29)[:, None]
        bend_offsets = 0.015 * np.sin(heights * rng.uniform(6, 14, 3) + rng.uniform(0, 7, 3)) * (1, 1, 0)
        growth_direction = UP + (rng.normal(0.06, 0.04), rng.normal(0, 0.02), 0)
        centerline = root + heights * growth_direction
        stem = centerline + bend_offsets
        self.meshes.append(make_tube(stem, rng.uniform(0.005, 0.0075), self._sample_stem_material(), side_count=8))
        self.meshes.append(make_tube(centerline + (0.008, 0, 0), 0.001, TWINE, side_count=3))
        for node in range(rng.integers(4, 7), len(stem), 2):
            # Growers strip most of the leaves on the aisle side of the ripening trusses.
            avoids_aisle = node < 17 and rng.random() < 0.75
            heading = rng.uniform(-0.3, np.pi + 0.3) if avoids_aisle else rng.uniform(0, 7)
            self._add_leaf(stem[node], heading)
        for node in range(rng.integers(9, 12), 22, 4):
            self._add_truss(stem[node], heading=rng.normal(-np.pi / 2, 0.8))

    def _sample_stem_material(self) -> Material:
        color = self.leaf_color * (1.65, 1.3, 1.15) * self.rng.uniform(0.85, 1.1)
        return Material(color, Texture.STEM, gloss=0.05)

    def _add_leaf(self, base: np.ndarray, heading: float) -> None:
        rng = self.rng
        rachis = _compute_rachis_path(
            base, heading, length=rng.uniform(0.2, 0.32), rise=rng.uniform(0.2, 0.8), droop=rng.uniform(0.2, 1.1)
        )
        radii = np.linspace(0.003, 0.0012, len(rachis))
        self.meshes.append(make_tube(rachis, radii, self._sample_stem_material(), side_count=4))
        color = self.leaf_color * rng.uniform(0.8, 1.25) * rng.uniform(0.92, 1.08, 3)
        if rng.random() < 0.06:
            color *= (2.0, 1.35, 0.9)  # an old, yellowing leaf
        lateral = np.array([-np.sin(heading), np.cos(heading), 0])
        for node, side in LEAFLET_POSITIONS:
            tangent = normalize_vectors(rachis[node] - rachis[node - 1])
            sag = rng.uniform(0.2, 1.0)
            direction = normalize_vectors(0.6 * tangent + side * lateral - sag * UP + rng.normal(0, 0.15, 3))
            self._add_leaflet(rachis[node], direction, rng.uniform(0.06, 0.115), color)

    def _add_leaflet(self, base: np.ndarray, direction: np.ndarray, length: float, color: np.ndarray) -> None:
        rng = self.rng
        lateral = normalize_vectors(np.cross(direction, UP + rng.normal(0, 0.6, 3)))
        v, u = np.mgrid[0:1:5j, -1:1:5j][..., None]
        curl = rng.uniform(-0.1, 0.12) * np.abs(u) - rng.uniform(0, 0.35) * v**2 + rng.normal(0, 0.012, u.shape)
        points = base + length * (v * direction + 0.3 * u * lateral + curl * np.cross(lateral, direction))
        texture = Texture.LEAFLET if rng.random() < 0.5 else Texture.LOBED_LEAFLET
        self.meshes.append(triangulate_grid(points, Material(color * rng.uniform(0.92, 1.08), texture, gloss=0.06)))

    def _add_truss(self, base: np.ndarray, heading: float) -> None:
        rng = self.rng
        rachis = _compute_rachis_path(base, heading, length=rng.uniform(0.18, 0.23), rise=0.5, droop=1.5)
        stem_material = self._sample_stem_material()
        self.meshes.append(make_tube(rachis, np.linspace(0.003, 0.0015, len(rachis)), stem_material))
        nodes = range(4, rng.integers(10, 14))
        descending_ripeness = np.sort(sample_ripeness(rng, len(nodes)))[::-1]  # a truss ripens from the top
        ripeness_values = descending_ripeness ** np.exp(rng.normal(-0.2, 0.7))
        for node, ripeness in zip(nodes, ripeness_values, strict=True):
            side = 1 if node % 2 == 0 else -1
            azimuth = heading + side * rng.normal(1.35, 0.45)
            direction = normalize_vectors((np.cos(azimuth), np.sin(azimuth), rng.uniform(-1.0, -0.3)))
            radius = rng.uniform(0.0115, 0.0155) + 0.0015 * ripeness
            elongation = rng.uniform(0.95, 1.06)
            for pedicel_length in PEDICEL_LENGTHS:
                fruit = SimulatedFruit(
                    center=rachis[node] + direction * (pedicel_length + radius),
                    axis=normalize_vectors(0.3 * UP - direction),
                    radius=radius,
                    elongation=elongation,
                    class_index=int(ripeness_to_level(ripeness)),
                    palette=TOMATO_PALETTE,
                    ripeness=ripeness,
                )
                if fruit.has_clearance(self.fruits[-NEIGHBOR_FRUIT_COUNT:]):
                    self._add_fruit(fruit, rachis[node], stem_material)
                    break

    def _add_fruit(self, fruit: SimulatedFruit, attachment_point: np.ndarray, stem_material: Material) -> None:
        """Add `fruit` with its pedicel and calyx."""
        self.fruits.append(fruit)
        pedicel_path = np.array([attachment_point, fruit.top + 0.006 * fruit.axis, fruit.top])
        self.meshes.append(make_tube(pedicel_path, 0.0013, stem_material, side_count=4))
        lateral = normalize_vectors(np.cross(fruit.axis, self.rng.normal(size=3)))
        v, u = np.mgrid[-1:1:5j, -1:1:5j][..., None]
        heights = 0.05 + self.rng.uniform(-0.35, 0.3) * (u**2 + v**2)
        calyx = fruit.top + fruit.radius * (u * lateral + v * np.cross(fruit.axis, lateral) + heights * fruit.axis)
        self.meshes.append(triangulate_grid(calyx, Material(self.leaf_color * 1.1, Texture.CALYX)))


def _compute_rachis_path(base: np.ndarray, heading: float, length: float, rise: float, droop: float) -> np.ndarray:
    """Return (13, 3) points on an arch whose pitch goes from `rise` to `-droop`, in radians."""
    pitches = np.interp(np.arange(12), (0, 5, 11), (rise, -0.8 * droop, -droop))[:, None]
    tangents = np.cos(pitches) * (np.cos(heading), np.sin(heading), 0) + np.sin(pitches) * UP
    return np.vstack([base, base + np.cumsum(tangents * length / 12, axis=0)])
