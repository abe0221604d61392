"""The cashew scene: the edge of a tree crown, whose shoots end in a whorl of leaves and a panicle of fruit."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from fruit_perception.simulation.mesh import (
    Material,
    Mesh,
    make_panel,
    make_tube,
    merge_meshes,
    normalize_vectors,
    triangulate_grid,
)
from fruit_perception.simulation.row import ROW_LENGTH, UP, CropRow, SimulatedFruit
from fruit_perception.simulation.textures import Texture, make_textures
from fruit_perception.transforms import Vector

CASHEW_CLASSES = ("unripe", "semi_ripe", "ripe", "overripe", "anthracnose")
CLASS_PROBABILITIES = (0.26, 0.17, 0.32, 0.1, 0.15)

GREEN = (0.45, 0.6, 0.25)
LIME = (0.7, 0.72, 0.25)
YELLOW = (0.93, 0.76, 0.16)
ORANGE = (0.92, 0.42, 0.14)
RED = (0.8, 0.16, 0.1)
BLACK = (0.11, 0.09, 0.08)
BROWN = (0.42, 0.2, 0.1)
GRAY = (0.56, 0.52, 0.42)
RIPE_COLORS = (YELLOW, ORANGE, RED)

BARK = Material((0.42, 0.35, 0.26), Texture.STEM)
STALK = Material((0.45, 0.42, 0.2), Texture.STEM)
SOIL = Material((0.62, 0.5, 0.36), Texture.STAINED)


class CashewAppearance(NamedTuple):
    min_radius: float  # meters
    max_radius: float
    shoulder_color: Vector
    base_color: Vector
    nut_color: Vector


def build_orchard(rng: np.random.Generator) -> CropRow:
    """Generate a random cashew scene in the world frame."""
    builder = CashewTreeBuilder(rng, leaf_color=np.array([0.27, 0.45, 0.18]) * rng.uniform(0.85, 1.15, 3))
    for x in np.arange(-0.5, ROW_LENGTH + 0.5, 0.16):
        for height in (1.14, 1.36):
            builder.add_shoot(np.array([x, 0.04, height]) + rng.normal(0, (0.04, 0.035, 0.04)), has_fruit=True)
    for tip in rng.uniform((-1.2, 0.2, 0.55), (ROW_LENGTH + 1.2, 0.9, 1.9), (260, 3)):
        builder.add_shoot(tip, has_fruit=False)
    ground = make_panel((-5, -1.5, 0), (12, 0, 0), (0, 5.5, 0), SOIL, cell_size=0.5)
    distant_foliage = Material(builder.leaf_color * 0.9, Texture.STAINED)
    background = make_panel((-5, 4, 0), (12, 0, 0), (0, 0, 2), distant_foliage, cell_size=1)
    trunk = make_tube(np.linspace((ROW_LENGTH / 2, 1.3, 0), (ROW_LENGTH / 2, 1.2, 2), 9), 0.09, BARK, side_count=10)
    structure = merge_meshes([ground, background, trunk])
    return CropRow(merge_meshes(builder.meshes), structure, builder.fruits, make_textures(rng))


@dataclass
class CashewTreeBuilder:
    """Accumulates the meshes and fruits of random shoots."""

    rng: np.random.Generator
    leaf_color: np.ndarray
    meshes: list[Mesh] = field(default_factory=list)
    fruits: list[SimulatedFruit] = field(default_factory=list)

    def add_shoot(self, tip: np.ndarray, has_fruit: bool) -> None:
        """Add a shoot that ends at `tip`, in the world frame."""
        rng = self.rng
        shoot_direction = normalize_vectors(rng.normal((0, -1, 0.2), 0.35))
        shoot_path = tip - np.linspace(0.5, 0, 5)[:, None] * shoot_direction
        self.meshes.append(make_tube(shoot_path, np.linspace(0.008, 0.004, 5), BARK))
        upward_bias = 0.7 * UP if has_fruit else 0
        for _ in range(rng.integers(5, 9)):
            radial_direction = normalize_vectors(np.cross(shoot_direction, rng.normal(size=3)))
            leaf_direction = normalize_vectors(radial_direction + 0.2 * shoot_direction + upward_bias)
            self._add_leaf(tip - rng.uniform(0, 0.08) * shoot_direction, leaf_direction, shoot_direction)
        if has_fruit:
            for _ in range(rng.integers(1, 4)):
                self._add_fruit(tip, center=tip + rng.normal((0, -0.06, -0.1), (0.05, 0.02, 0.03)))

    def _add_leaf(self, base: np.ndarray, direction: np.ndarray, mean_normal: np.ndarray) -> None:
        rng = self.rng
        lateral = normalize_vectors(np.cross(direction, mean_normal + rng.normal(0, 0.4, 3)))
        v, u = np.mgrid[0:1:5j, -1:1:5j][..., None]
        curl = rng.uniform(0, 0.12) * np.abs(u) - rng.uniform(0, 0.2) * v**2
        length = rng.uniform(0.09, 0.16)
        points = base + length * (v * direction + 0.3 * u * lateral + curl * np.cross(lateral, direction))
        color = self.leaf_color * rng.uniform(0.75, 1.3) * rng.uniform(0.92, 1.08, 3)
        self.meshes.append(triangulate_grid(points, Material(color, Texture.OVAL_LEAF, gloss=0.15)))

    def _add_fruit(self, shoot_tip: np.ndarray, center: np.ndarray) -> None:
        """Add a cashew apple with its nut and stalk, unless it would be too close to another fruit."""
        rng = self.rng
        class_index = rng.choice(len(CASHEW_CLASSES), p=CLASS_PROBABILITIES)
        appearance = self._sample_appearance(CASHEW_CLASSES[class_index])
        axis = normalize_vectors(rng.normal(UP, 0.2))
        radius = rng.uniform(appearance.min_radius, appearance.max_radius)
        elongation = rng.uniform(1.1, 1.35)
        gradient = np.linspace(appearance.shoulder_color, appearance.base_color, 256)
        palette = np.clip(gradient * rng.uniform(0.93, 1.07, 3), 0, 1)
        top = center + axis * radius * elongation
        bottom = center - axis * radius * elongation
        nut = self._make_nut(bottom, axis, appearance.nut_color)
        neck_path = np.linspace(center + 0.6 * (top - center), top + 0.25 * radius * axis, 4)
        neck_radii = radius * np.array([0.78, 0.6, 0.42, 0.1])
        neck = make_tube(neck_path, neck_radii, Material(palette[45], gloss=0.6), side_count=12)
        fruit = SimulatedFruit(center, axis, radius, elongation, class_index, palette, ripeness=0.5, parts=[nut, neck])
        if fruit.has_clearance(self.fruits, min_clearance=0.012):
            self.fruits.append(fruit)
            self._add_stalk(shoot_tip, fruit)

    def _sample_appearance(self, class_name: str) -> CashewAppearance:
        ripe_color = RIPE_COLORS[self.rng.integers(len(RIPE_COLORS))]
        diseased_colors = (BLACK, GREEN, ripe_color)
        diseased_color = diseased_colors[self.rng.integers(len(diseased_colors))]
        appearances = {
            "unripe": CashewAppearance(0.011, 0.016, GREEN, GREEN, GREEN),
            "semi_ripe": CashewAppearance(0.016, 0.021, GREEN, np.add(LIME, ripe_color) / 2, np.add(GREEN, GRAY) / 2),
            "ripe": CashewAppearance(0.019, 0.026, ripe_color, np.multiply(ripe_color, (1, 0.85, 1)), GRAY),
            "overripe": CashewAppearance(0.018, 0.024, np.multiply(ripe_color, (0.7, 0.5, 0.8)), BROWN, GRAY),
            "anthracnose": CashewAppearance(0.011, 0.022, diseased_color, BLACK, BLACK),
        }
        return appearances[class_name]

    def _add_stalk(self, shoot_tip: np.ndarray, fruit: SimulatedFruit) -> None:
        """Add the stalk from `shoot_tip` to `fruit`, with a few withered flowers."""
        rng = self.rng
        midpoint = (shoot_tip + fruit.top) / 2 + 0.02 * UP
        flower_node = fruit.top + 0.02 * fruit.axis
        self.meshes.append(make_tube(np.array([shoot_tip, midpoint, flower_node, fruit.top]), 0.002, STALK))
        flower_count = rng.integers(8)
        flower_radii = np.array([0.0005, 0.001, 0.0025])
        for flower_tip in flower_node + rng.normal(0, 0.012, (flower_count, 3)):
            material = Material(np.array([0.5, 0.28, 0.2]) * rng.uniform(0.6, 1.5))
            self.meshes.append(make_tube(np.linspace(flower_node, flower_tip, 3), flower_radii, material, side_count=4))

    def _make_nut(self, attachment_point: np.ndarray, axis: np.ndarray, color: Vector) -> Mesh:
        """Create a kidney shape: a thick tube along an arc, closed at both ends."""
        lateral = normalize_vectors(np.cross(axis, self.rng.normal(size=3)))
        arc_positions = np.cos(np.linspace(np.pi, 0, 13))[:, None]  # in [-1, 1], denser at the ends
        angles = 1.9 * arc_positions
        size = self.rng.uniform(0.009, 0.011)
        path = attachment_point + size * ((np.cos(angles) - 0.2) * lateral - (0.95 + np.sin(angles) * 0.9) * axis)
        radii = 0.8 * size * (1 - arc_positions**6) ** 0.5
        return make_tube(path, radii, Material(color, Texture.STAINED, gloss=0.3), side_count=10)
