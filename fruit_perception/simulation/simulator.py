"""RGB-D frames of a simulated crop row, with their ground truth."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import cv2
import numpy as np
from scipy.spatial import KDTree

from fruit_perception.camera import Camera, Frame
from fruit_perception.errors import InputError
from fruit_perception.simulation import robot
from fruit_perception.simulation.contact import SAMPLE_SPACING, sample_mesh_surface
from fruit_perception.simulation.greenhouse import build_greenhouse
from fruit_perception.simulation.mesh import Mesh, merge_meshes, normalize_vectors
from fruit_perception.simulation.orchard import CASHEW_CLASSES, build_orchard
from fruit_perception.simulation.raster import Ellipsoids, rasterize_scene
from fruit_perception.simulation.ripening import LEVELS
from fruit_perception.simulation.row import DEFAULT_SWAY_AMPLITUDE, ROW_LENGTH, apply_sway
from fruit_perception.simulation.shading import FruitColors, Lighting, shade_pixels
from fruit_perception.simulation.stereo import StereoSensor
from fruit_perception.simulation.textures import Texture, generate_smooth_noise
from fruit_perception.transforms import make_rotation_from_z_axis, make_transform, transform_points

WRIST_CAMERA = Camera(width=848, height=480, fx=608.0, fy=607.0, cx=428.3, cy=236.9)
SUN_CAMERA = Camera(width=900, height=900, fx=2200.0, fy=2200.0, cx=450.0, cy=450.0)
SUN_DISTANCE = 10.0  # meters
# Corners of the region that a gripper can enter.
COLLISION_REGION_MIN = (-0.7, -0.6, 0.62)
COLLISION_REGION_MAX = (ROW_LENGTH + 0.7, 0.6, 1.9)
SIMULATED_CROPS = ("tomato", "cashew")
NO_FRUIT = -1


def check_simulated_crop(crop: str) -> None:
    """Raise InputError unless `crop`, a profile's `name`, has a simulated scene."""
    if crop not in SIMULATED_CROPS:
        raise InputError(
            f"crop '{crop}' has no simulated scene; the simulator renders only {' and '.join(SIMULATED_CROPS)}. "
            "Use a recording or a camera, or, for a variety of one of those, set `name` in the crop profile to it"
        )


@dataclass(frozen=True)
class GroundTruth:
    """The images are aligned with the frame. The other arrays cover all N fruits of the scene, visible or not."""

    depth: np.ndarray  # (H, W) meters, without sensor noise
    instances: np.ndarray  # (H, W) fruit index of each pixel, or -1
    centers: np.ndarray  # (N, 3) in the world frame; NaN for a picked fruit
    diameters: np.ndarray  # (N,) of the sphere with the same volume
    ripeness: np.ndarray  # (N,) in [0, 1]; meaningful for tomatoes only
    classes: np.ndarray  # (N,) indices into the classes of the crop's built-in model
    visible_fractions: np.ndarray  # (N,)


class SurfaceSamples(NamedTuple):
    points: np.ndarray  # (N, 3) in the world frame, without sway, sorted by x
    fruit_indices: np.ndarray  # (N,) NO_FRUIT for a point that belongs to no fruit
    is_calyx: np.ndarray  # (N,)


class Simulator:
    """A deterministic renderer: the same seed, time and picks always give the same frame."""

    def __init__(
        self,
        seed: int,
        camera: Camera = WRIST_CAMERA,
        sensor: StereoSensor | None = None,
        crop: str = "tomato",
        sway: float = DEFAULT_SWAY_AMPLITUDE,
    ) -> None:
        """Generate a scene whose plants sway with an amplitude of `sway` meters.

        Raises:
            InputError: `crop`, a profile's `name`, has no simulated scene.
        """
        check_simulated_crop(crop)
        self.camera = camera
        self.classes = CASHEW_CLASSES if crop == "cashew" else LEVELS
        self._seed = seed
        self._sway_amplitude = sway
        self._sensor = sensor or StereoSensor()
        rng = np.random.default_rng(seed)
        self._row = build_orchard(rng) if crop == "cashew" else build_greenhouse(rng)
        self._gripper = robot.build_gripper_mesh()
        fruits = self._row.fruits

        # The merged mesh holds the gripper, then the swaying meshes, then the static structure.
        fruit_parts = [part for fruit in fruits for part in fruit.parts]
        part_fruit_indices = [index for index, fruit in enumerate(fruits) for _ in fruit.parts]
        swaying_meshes = [self._row.plants, *fruit_parts]
        meshes = [self._gripper, *swaying_meshes, self._row.structure]
        mesh_fruit_indices = [NO_FRUIT, NO_FRUIT, *part_fruit_indices, NO_FRUIT]
        self._mesh = merge_meshes(meshes)
        self._swaying_vertices = merge_meshes(swaying_meshes).vertices
        self._triangle_fruit_indices = np.repeat(mesh_fruit_indices, [len(mesh.triangles) for mesh in meshes])

        self._semi_axes = np.array([np.multiply(fruit.radius, (1, 1, fruit.elongation)) for fruit in fruits])
        self._centers = np.array([fruit.center for fruit in fruits])
        self._class_indices = np.array([fruit.class_index for fruit in fruits])
        fruit_from_world = np.array([make_rotation_from_z_axis(fruit.axis).T for fruit in fruits])
        self._to_unit_sphere = fruit_from_world / self._semi_axes[..., None]
        self._fruit_colors = FruitColors(
            ripeness=np.array([fruit.ripeness for fruit in fruits]),
            palettes=np.square([fruit.palette for fruit in fruits]),
        )

        self._sun_direction = normalize_vectors((rng.uniform(-1, 1), rng.uniform(-1.4, 0.5), 1))
        self._cloud_phase = rng.uniform(0, 2 * np.pi)
        sun_position = (ROW_LENGTH / 2, 0.3, 1.0) + SUN_DISTANCE * self._sun_direction
        world_from_sun = make_transform(make_rotation_from_z_axis(-self._sun_direction), sun_position)
        self._sun_from_world = np.linalg.inv(world_from_sun)
        mesh, ellipsoids = self._transform_scene(self._sun_from_world, time=0.0)
        self._shadow_map = rasterize_scene(SUN_CAMERA, mesh, ellipsoids, self._row.textures).depth

    def render(self, time: float, world_from_camera: np.ndarray | None = None) -> tuple[Frame, GroundTruth]:
        """Render the scene at `time` seconds. The 4x4 `world_from_camera` defaults to the robot's wrist camera."""
        if world_from_camera is None:
            world_from_camera = robot.compute_camera_pose(time)
        rng = np.random.default_rng([self._seed, round(time * 1e6)])
        mesh, ellipsoids = self._transform_scene(np.linalg.inv(world_from_camera), time)
        textures = self._row.textures
        buffers = rasterize_scene(self.camera, mesh, ellipsoids, textures)
        lighting = self._compute_lighting(world_from_camera, time)
        rgb = shade_pixels(self.camera.rays, buffers, mesh, textures, ellipsoids, self._fruit_colors, lighting)
        image_noise = cv2.cvtColor(2 * generate_smooth_noise(rng, rgb.shape, 2), cv2.COLOR_GRAY2RGB)
        rgb = cv2.add(cv2.GaussianBlur(rgb, (3, 3), 0.7), image_noise, dtype=cv2.CV_8U)
        depth = self._sensor.measure_depth(buffers.depth, self.camera, rng)

        is_ellipsoid = buffers.ellipsoid_indices >= 0
        visible_areas = np.bincount(buffers.ellipsoid_indices[is_ellipsoid], minlength=len(self._centers))
        is_triangle = buffers.triangle_indices >= 0
        mesh_instances = np.where(is_triangle, self._triangle_fruit_indices[buffers.triangle_indices], NO_FRUIT)
        ground_truth = GroundTruth(
            depth=buffers.depth,
            instances=np.where(is_ellipsoid, buffers.ellipsoid_indices, mesh_instances),
            centers=self.centers_at(time),
            diameters=2 * np.cbrt(self._semi_axes.prod(axis=1)),
            ripeness=self._fruit_colors.ripeness,
            classes=self._class_indices,
            visible_fractions=visible_areas / np.maximum(buffers.unoccluded_areas, 1),
        )
        return Frame(rgb, depth, self.camera, time, world_from_camera), ground_truth

    def centers_at(self, time: float) -> np.ndarray:
        """Return the (N, 3) fruit centers in the world frame at `time` seconds. A picked fruit's center is NaN."""
        return apply_sway(self._centers, time, self._sway_amplitude)

    def pick(self, index: int) -> None:
        """Remove the fruit with this ground-truth index from all later frames. Its calyx and stalk remain."""
        self._centers[index] = np.nan
        self._mesh.triangles[self._triangle_fruit_indices == index] = 0  # degenerate triangles are not drawn

    def get_surface_points_near(
        self, center: np.ndarray, radius: float, time: float, target: int
    ) -> tuple[np.ndarray, ...]:
        """Return the surface samples within `radius` meters of `center` at `time`, as offsets from `center`.

        Returns:
            The (N, 3) obstacle points, which exclude the fruit with index `target`, the picked fruits and their
            calyxes; and the (M, 3) points on those calyxes.
        """
        points, fruit_indices, is_calyx = self._surface_samples
        half_width = radius + self._sway_amplitude
        start, end = np.searchsorted(points[:, 0], [center[0] - half_width, center[0] + half_width])
        squared_distances = np.square(points[start:end] - center).sum(axis=1)
        nearby_indices = start + np.flatnonzero(squared_distances < (radius + 2 * self._sway_amplitude) ** 2)
        nearby_fruit_indices = fruit_indices[nearby_indices]
        is_picked = (nearby_fruit_indices != NO_FRUIT) & np.isnan(self._centers[nearby_fruit_indices, 0])
        is_excluded = is_picked | (nearby_fruit_indices == target)
        offsets = apply_sway(points[nearby_indices], time, self._sway_amplitude) - center
        return offsets[~is_excluded], offsets[is_excluded & is_calyx[nearby_indices]]

    @cached_property
    def _surface_samples(self) -> SurfaceSamples:
        """Samples of all surfaces in the collision region, except the gripper's."""
        rng = np.random.default_rng(self._seed)
        is_collidable = _is_in_collision_region(self._mesh.vertices[self._mesh.triangles[:, 0]])
        is_collidable[: len(self._gripper.triangles)] = False
        mesh_points, triangle_indices = sample_mesh_surface(
            self._mesh, np.flatnonzero(is_collidable), self._row.textures, rng
        )
        mesh_fruit_indices = self._triangle_fruit_indices[triangle_indices]
        is_calyx = self._mesh.texture_indices[triangle_indices] == Texture.CALYX
        _, nearest_fruit_indices = KDTree([fruit.top for fruit in self._row.fruits]).query(mesh_points[is_calyx])
        mesh_fruit_indices[is_calyx] = nearest_fruit_indices

        ellipsoid_indices = np.flatnonzero(_is_in_collision_region(self._centers))
        samples_per_fruit = int(4 * np.pi * self._semi_axes.max() ** 2 / SAMPLE_SPACING**2)
        unit_sphere_points = normalize_vectors(rng.normal(size=(samples_per_fruit, 3)))
        from_unit_sphere = np.linalg.inv(self._to_unit_sphere[ellipsoid_indices])
        offsets = unit_sphere_points @ from_unit_sphere.transpose(0, 2, 1)
        ellipsoid_points = self._centers[ellipsoid_indices, None] + offsets

        points = np.vstack([mesh_points, *ellipsoid_points])
        fruit_indices = np.append(mesh_fruit_indices, np.repeat(ellipsoid_indices, samples_per_fruit))
        is_calyx = np.pad(is_calyx, (0, len(points) - len(mesh_points)))
        order = np.argsort(points[:, 0])
        return SurfaceSamples(points[order], fruit_indices[order], is_calyx[order])

    def _transform_scene(self, camera_from_world: np.ndarray, time: float) -> tuple[Mesh, Ellipsoids]:
        """Return the scene at `time` in the camera frame. The gripper is defined in that frame already."""
        inverse_rotation = camera_from_world[:3, :3].T
        plant_vertices = apply_sway(self._swaying_vertices, time, self._sway_amplitude)
        world_vertices = np.vstack([plant_vertices, self._row.structure.vertices])
        world_normals = self._mesh.normals[len(self._gripper.normals) :]
        mesh = self._mesh._replace(
            vertices=np.vstack([self._gripper.vertices, transform_points(camera_from_world, world_vertices)]),
            normals=np.vstack([self._gripper.normals, world_normals @ inverse_rotation]),
        )
        centers = transform_points(camera_from_world, self.centers_at(time))
        return mesh, Ellipsoids(centers, self._to_unit_sphere @ inverse_rotation, self._semi_axes.max(axis=1))

    def _compute_lighting(self, world_from_camera: np.ndarray, time: float) -> Lighting:
        """Return the lighting in the camera frame. Cloud cover varies it between warm and direct, and cool and soft."""
        sky_clearness = 0.5 + 0.5 * np.sin(0.35 * time + self._cloud_phase)
        rotation = world_from_camera[:3, :3]
        return Lighting(
            up=tuple(rotation[2]),
            sun_direction=tuple(self._sun_direction @ rotation),
            sun_color=tuple((0.1 + 0.9 * sky_clearness) * np.array([1.0, 0.94, 0.82])),
            sky_color=tuple((0.85 - 0.15 * sky_clearness) * np.array([0.94, 1.0, 1.05])),
            shadow_map=self._shadow_map,
            shadow_projection=SUN_CAMERA.matrix @ (self._sun_from_world @ world_from_camera)[:3],
        )


def _is_in_collision_region(points: np.ndarray) -> np.ndarray:
    return ((points >= COLLISION_REGION_MIN) & (points <= COLLISION_REGION_MAX)).all(axis=1)
