"""Plans the approach directions and the pick poses of each fruit."""

import numpy as np
from scipy.spatial.distance import cdist

from fruit_perception.crop import PickingRules
from fruit_perception.mapping import Fruit, Scene
from fruit_perception.planning.collision import CARRY_TOLERANCE, CarriedFruit, CollisionContext, find_best_approaches
from fruit_perception.planning.gripper import Gripper, compute_swept_spheres
from fruit_perception.planning.plan import Approach
from fruit_perception.planning.sway_filter import SwayFilter
from fruit_perception.planning.view_history import ViewHistory
from fruit_perception.settings import PlannerSettings
from fruit_perception.transforms import make_transform_from_rpy

SUFFICIENT_EXTRA_CLEARANCE = 0.004  # meters beyond the margin; more clearance does not improve the score
MARGIN_HYSTERESIS = 0.0005  # meters of extra margin for a fruit that was not a candidate in the previous plan
# Cost terms, in meters of clearance.
TILT_COST = 0.003  # per radian from the view ray
STEM_COST = 0.006  # for an approach from the stem's side, where the calyx is; 0 if perpendicular to the stem
DIRECTION_HYSTERESIS = 0.002  # the bonus of the previous plan's direction
MIN_RETRY_ANGLE = 0.45  # radians from an approach that failed
SHELL_REFERENCE_DIAMETER = 0.04  # meters; a larger fruit deviates more from its sphere, so its shell scales with it
STEM_SPHERE_OFFSETS = np.array([0.002, 0.008])  # meters from the fruit's surface to the spheres that model the stem
STEM_RADIUS = 0.0015


def make_fibonacci_directions(count: int) -> np.ndarray:
    """Return (count, 3) unit vectors that are evenly distributed over the sphere."""
    heights = 1 - (2 * np.arange(count) + 1) / count
    azimuths = np.pi * (3 - 5**0.5) * np.arange(count)
    radii = np.sqrt(1 - heights**2)
    return np.column_stack([radii * np.cos(azimuths), radii * np.sin(azimuths), heights])


APPROACH_DIRECTIONS = make_fibonacci_directions(600)  # 8 degrees apart


def compute_shell_radius(diameter: float, settings: PlannerSettings) -> float:
    """Return the radius in meters within which a depth point belongs to the fruit itself."""
    return diameter / 2 + settings.shell * max(1.0, diameter / SHELL_REFERENCE_DIAMETER)


class ApproachPlanner:
    """Remembers each candidate's previous direction, so that noise does not change the plan."""

    def __init__(self, gripper: Gripper, picking: PickingRules, settings: PlannerSettings, sway: SwayFilter) -> None:
        self._gripper = gripper
        self._picking = picking
        self._settings = settings
        self._sway = sway
        self._twist = make_transform_from_rpy((0, 0, picking.twist), (0, 0, 0))
        self._previous_directions: dict[int, np.ndarray] = {}  # by fruit id
        self.view_history = ViewHistory(settings)

    def find_approaches(
        self, scene: Scene, targets: list[Fruit], obstacles: list[Fruit], failed_directions: dict[int, list[np.ndarray]]
    ) -> dict[int, list[Approach]]:
        """Return the approaches by fruit id, best first, and none if blocked. `view_history` must hold `scene`."""
        approaches_by_id = {}
        if targets:
            assert scene.depth is not None
            centers = np.array([fruit.center for fruit in obstacles])
            radii = np.array([fruit.diameter for fruit in obstacles]) / 2
            spheres = np.column_stack([centers, radii])
            distance_matrix = cdist([fruit.center for fruit in targets], centers) - radii
            is_same_fruit = np.equal.outer([fruit.id for fruit in targets], [fruit.id for fruit in obstacles])
            distance_matrix[is_same_fruit] = np.inf
            for fruit, distances in zip(targets, distance_matrix, strict=True):
                approaches_by_id[fruit.id] = self._search_approaches(
                    fruit, scene.depth.viewpoint, spheres, distances, failed_directions.get(fruit.id, [])
                )
        self._previous_directions = {
            fruit_id: approaches[0].grasp[:3, 2] for fruit_id, approaches in approaches_by_id.items() if approaches
        }
        return approaches_by_id

    def _search_approaches(
        self,
        fruit: Fruit,
        viewpoint: np.ndarray,
        spheres: np.ndarray,
        distances: np.ndarray,
        failed_directions: list[np.ndarray],
    ) -> list[Approach]:
        assert fruit.center is not None and fruit.diameter and fruit.stem_direction is not None and fruit.length
        settings = self._settings
        swept_spheres = compute_swept_spheres(self._gripper, round(fruit.diameter, 3), settings.standoff, self._picking)
        margin = self._compute_margin(fruit)
        sufficient_clearance = max(margin, settings.margin + SUFFICIENT_EXTRA_CLEARANCE) + 1e-4

        _, _, rearmost_z, rearmost_radius = swept_spheres[-1]
        neighbor_spheres = spheres[distances < rearmost_radius - rearmost_z + sufficient_clearance]
        neighbor_spheres[:, :3] -= fruit.center
        stem_spheres = np.full((len(STEM_SPHERE_OFFSETS), 4), STEM_RADIUS)
        stem_spheres[:, :3] = (fruit.length / 2 + STEM_SPHERE_OFFSETS[:, None]) * fruit.stem_direction
        slots, target_centers = self.view_history.get_views(fruit)
        context = CollisionContext(
            spheres=np.vstack([neighbor_spheres, stem_spheres]),
            slots=slots,
            target_centers=target_centers,
            shell_radius=compute_shell_radius(fruit.diameter, settings),
            camera_position=viewpoint - fruit.center,
        )
        carried = self._make_carried_fruit(fruit, spheres, distances)
        directions, costs = self._sample_directions(fruit, context, failed_directions)
        rotations, clearances = find_best_approaches(
            directions,
            costs,
            self._gripper.roll_angles,
            -fruit.stem_direction,
            swept_spheres,
            carried,
            context,
            self.view_history.images,
            margin,
            sufficient_clearance,
        )
        return self._make_approaches(fruit, rotations, clearances)

    def _compute_margin(self, fruit: Fruit) -> float:
        margin = self._settings.margin
        if fruit.id not in self._previous_directions:
            margin += MARGIN_HYSTERESIS
        if (fruit.visible_fraction or 0) < self._picking.open_visible:
            margin = max(margin, self._settings.min_clearance - self._gripper.tip_radius)
        return margin

    def _make_approaches(self, fruit: Fruit, rotations: np.ndarray, clearances: np.ndarray) -> list[Approach]:
        assert fruit.diameter is not None
        pregrasp_distance = fruit.diameter / 2 + self._settings.standoff
        pull = self._picking.pull
        # The second axis is pregrasp, grasp, detach and retreat. The last two are twisted.
        poses = np.zeros((len(rotations), 4, 4, 4))
        poses[:, :, :3, :3] = rotations[:, None]
        poses[:, :, 3, 3] = 1
        poses[:, 2:] = poses[:, 2:] @ self._twist
        distances = np.array([[pregrasp_distance], [0], [pull], [pull + pregrasp_distance]])
        poses[:, :, :3, 3] = self._sway.get_rest_center(fruit) - distances * rotations[:, None, :, 2]
        free_radii = (self._gripper.tip_radius + clearances).tolist()
        return [
            Approach(pregrasp, grasp, detach, retreat, free_radius)
            for (pregrasp, grasp, detach, retreat), free_radius in zip(poses, free_radii, strict=True)
        ]

    def _make_carried_fruit(self, fruit: Fruit, spheres: np.ndarray, distances: np.ndarray) -> CarriedFruit:
        """`spheres` are the (N, 4) other fruit, and `distances` go from the fruit's center to their surfaces."""
        assert fruit.center is not None and fruit.diameter and fruit.length and fruit.stem_direction is not None
        radius = fruit.diameter / 2
        half_length = fruit.bounding_radius - radius
        shell_thickness = compute_shell_radius(fruit.diameter, self._settings) - radius
        carry_distance = self._picking.pull + radius + self._settings.standoff
        return CarriedFruit(
            radius=radius,
            half_axis=half_length * fruit.stem_direction,
            distance=carry_distance,
            neighbors=spheres[distances < carry_distance + fruit.bounding_radius] - np.append(fruit.center, 0),
            core_radius=radius - CARRY_TOLERANCE,
            shell_radius=fruit.bounding_radius + 2 * shell_thickness,
        )

    def _sample_directions(
        self, fruit: Fruit, context: CollisionContext, failed_directions: list[np.ndarray]
    ) -> tuple[np.ndarray, np.ndarray]:
        """Return (N, 3) directions and their costs. They include the view rays, along which most space is observed."""
        camera_from_world = self.view_history.images.camera_from_world[context.slots]
        view_rays = (context.target_centers[:, None] @ camera_from_world)[:, 0]
        view_rays /= np.sqrt((view_rays * view_rays).sum(axis=1, keepdims=True))
        newest_ray = view_rays[0]
        directions = np.vstack([self._previous_directions.get(fruit.id, newest_ray), view_rays, APPROACH_DIRECTIONS])
        tilts = np.arccos(np.minimum(1, directions @ newest_ray) * (1 - 1e-12))
        is_allowed = tilts <= self._settings.max_tilt + 1e-5
        for failed_direction in failed_directions:
            is_allowed &= directions @ failed_direction < np.cos(MIN_RETRY_ANGLE)
        costs = TILT_COST * tilts + STEM_COST * np.maximum(0, -directions @ fruit.stem_direction)
        if fruit.id in self._previous_directions:
            costs[0] -= DIRECTION_HYSTERESIS
        return directions[is_allowed], costs[is_allowed]
