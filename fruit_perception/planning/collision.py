"""Collision checks against spheres and depth images, and the search for the approaches with the most clearance.

Lengths are in meters. Unless stated otherwise, positions are relative to the target fruit's center, in world axes.
"""

from typing import NamedTuple

import numpy as np
from numba import njit

from fruit_perception.utils.numba_options import NO_ALLOCATION, VECTORIZED

RAW_DEPTH_SLOT = 0  # holds the newest depth image without preprocessing
BLOCK_SIZE = 4  # cells; blocks of distant background are skipped
ROBOT_RADIUS = 0.15  # around the camera, where the field of view is too narrow to show free space
MAX_APPROACH_COUNT = 3
SEPARATION_COSINE = np.cos(0.4)  # of the smallest angle between two approaches
COLLISION = -1.0  # in place of a clearance or a score
MIN_IMPROVEMENT = 0.0003  # of the clearance, for the search to continue
ROLL_COST = 0.001  # clearance per radian of roll
CARRY_TOLERANCE = 0.001  # overlap with a neighbor that the error of two sphere fits explains


class DepthImageStack(NamedTuple):
    """Depth images, indexed by slot."""

    free_depth: np.ndarray  # (slots, rows, columns): the depth up to which each cell is free, or 0
    block_minima: np.ndarray
    intrinsics: np.ndarray  # (slots, 4)
    camera_from_world: np.ndarray  # (slots, 3, 3)


class CarriedFruit(NamedTuple):
    """The picked fruit as a capsule around the origin, which moves back along the approach."""

    radius: float
    half_axis: np.ndarray  # (3,) from the center to the center of an end cap; zero for a round fruit
    distance: float  # from the grasp to the retreat
    neighbors: np.ndarray  # (N, 4) centers and radii of the other fruit
    core_radius: float  # for the test against depth, whose cells widen every obstacle
    shell_radius: float  # depth points within it are the fruit itself, its ends and its calyx


class CollisionContext(NamedTuple):
    """The obstacles and the views of one target fruit."""

    spheres: np.ndarray  # (N, 4) centers and radii of the other fruit and of the target's stem
    slots: np.ndarray  # (V,) of the target's views, newest first
    target_centers: np.ndarray  # (V, 3) in each view's camera frame
    shell_radius: float  # within it, depth points and the space behind them belong to the target
    camera_position: np.ndarray


@njit(**VECTORIZED)
def find_best_approaches(
    directions: np.ndarray,
    costs: np.ndarray,
    rolls: np.ndarray,
    y_hint: np.ndarray,
    swept_spheres: np.ndarray,
    carried: CarriedFruit,
    context: CollisionContext,
    images: DepthImageStack,
    margin: float,
    sufficient_clearance: float,
) -> tuple[np.ndarray, np.ndarray]:
    """Return the (K, 3, 3) tool rotations and the (K,) clearances of the collision-free approaches, best first.

    The score of each of the (N, 3) `directions` is its clearance, up to `sufficient_clearance`, minus its cost.
    `swept_spheres` are (M, 4) in the tool frame. A clearance below `margin` is a collision.
    """
    rotations = np.zeros((len(directions), 3, 3))
    clearances = np.zeros(len(directions))
    scores = np.full(len(directions), COLLISION)
    score_bounds = np.full(len(directions), COLLISION)  # the score that each direction must exceed
    rotation = np.empty((3, 3))
    sufficient_count = 0
    sphere_order = np.arange(len(swept_spheres))
    cached_view_indices = np.zeros(len(swept_spheres), np.int64)
    for index in np.argsort(costs):
        for roll in rolls:
            cost = costs[index] + ROLL_COST * abs(roll)
            min_clearance = max(margin, score_bounds[index] + cost)
            if min_clearance >= sufficient_clearance or sufficient_count == MAX_APPROACH_COUNT:
                continue
            _set_tool_rotation(rotation, directions[index], y_hint, roll)
            clearance = _compute_min_clearance(
                rotation,
                swept_spheres,
                sphere_order,
                cached_view_indices,
                context,
                images,
                min_clearance,
                sufficient_clearance,
            )
            if clearance == COLLISION:
                colliding_index = sphere_order[0]
                if swept_spheres[colliding_index, 0] == swept_spheres[colliding_index, 1] == 0:
                    break  # a sphere on the tool axis collides at every roll
                continue
            if not _can_carry_fruit(directions[index], carried, context, images):
                break
            rotations[index] = rotation
            clearances[index] = clearance
            scores[index] = clearance - cost
            _suppress_similar_directions(score_bounds, directions, index, scores[index] + MIN_IMPROVEMENT)
            sufficient_count += int(clearance > sufficient_clearance - MIN_IMPROVEMENT)

    selected_indices = np.empty(MAX_APPROACH_COUNT, np.int64)
    selected_count = 0
    score_bounds[:] = COLLISION
    for index in np.argsort(-scores):
        if scores[index] > score_bounds[index] and selected_count < MAX_APPROACH_COUNT:
            selected_indices[selected_count] = index
            selected_count += 1
            _suppress_similar_directions(score_bounds, directions, index, scores[index])
    return rotations[selected_indices[:selected_count]], clearances[selected_indices[:selected_count]]


@njit(**NO_ALLOCATION)
def _can_carry_fruit(
    direction: np.ndarray, carried: CarriedFruit, context: CollisionContext, images: DepthImageStack
) -> bool:
    """Return whether the fruit can retreat against `direction` without hitting a neighbor or a depth point."""
    neighbors = carried.neighbors
    for index in range(len(neighbors)):
        for end in (-1.0, 0.0, 1.0):
            x = neighbors[index, 0] - end * carried.half_axis[0]
            y = neighbors[index, 1] - end * carried.half_axis[1]
            z = neighbors[index, 2] - end * carried.half_axis[2]
            # For a neighbor at p, the squared distance after a retreat by t is |p|^2 - 2 t (p . -direction) + t^2.
            initial_squared = x * x + y * y + z * z
            projection = -(x * direction[0] + y * direction[1] + z * direction[2])
            closest_travel = min(max(projection, 0.0), carried.distance)
            closest_squared = initial_squared - 2 * closest_travel * projection + closest_travel**2
            # Fitted spheres may overlap at the start, so only a further penetration is a collision.
            contact_distance = min(np.sqrt(initial_squared), carried.radius + neighbors[index, 3])
            if closest_squared < max(0.0, contact_distance - CARRY_TOLERANCE) ** 2:
                return False

    target = (context.target_centers[0, 0], context.target_centers[0, 1], context.target_centers[0, 2])
    radius = carried.core_radius
    step_count = int(2 * carried.distance / carried.radius) + 1
    for step in range(1, step_count + 1):
        travel = carried.distance * step / step_count
        offset = (-travel * direction[0], -travel * direction[1], -travel * direction[2])
        free_radius = _compute_free_radius(
            images, RAW_DEPTH_SLOT, target, offset, carried.shell_radius, radius, radius + MIN_IMPROVEMENT, True
        )
        if free_radius < radius:
            return False
    return True


@njit(**NO_ALLOCATION)
def _suppress_similar_directions(score_bounds: np.ndarray, directions: np.ndarray, index: int, score: float) -> None:
    """Raise the bounds of the directions near `directions[index]` to `score`, as in non-maximum suppression."""
    x, y, z = directions[index]
    for other_index in range(len(directions)):
        cosine = x * directions[other_index, 0] + y * directions[other_index, 1] + z * directions[other_index, 2]
        if cosine > SEPARATION_COSINE:
            score_bounds[other_index] = max(score_bounds[other_index], score)


@njit(**NO_ALLOCATION)
def _set_tool_rotation(rotation: np.ndarray, z: np.ndarray, y_hint: np.ndarray, roll: float) -> None:
    """Write `make_rotation_from_z_axis(z, y_hint)`, rolled about z, into `rotation` without allocating."""
    # x = cross(y_hint, z), or any perpendicular of z if they are parallel
    x = (y_hint[1] * z[2] - y_hint[2] * z[1], y_hint[2] * z[0] - y_hint[0] * z[2], y_hint[0] * z[1] - y_hint[1] * z[0])
    if x[0] * x[0] + x[1] * x[1] + x[2] * x[2] < 1e-12:
        x = (z[1], -z[0], 0.0) if abs(z[2]) < 0.5 else (0.0, z[2], -z[1])
    length = np.sqrt(x[0] * x[0] + x[1] * x[1] + x[2] * x[2])
    # y = cross(z, x)
    y = (z[1] * x[2] - z[2] * x[1], z[2] * x[0] - z[0] * x[2], z[0] * x[1] - z[1] * x[0])
    cosine = np.cos(roll) / length
    sine = np.sin(roll) / length
    for axis in range(3):
        rotation[axis, 0] = cosine * x[axis] + sine * y[axis]
        rotation[axis, 1] = cosine * y[axis] - sine * x[axis]
        rotation[axis, 2] = z[axis]


@njit(**NO_ALLOCATION)
def _compute_min_clearance(
    rotation: np.ndarray,
    swept_spheres: np.ndarray,
    sphere_order: np.ndarray,
    cached_view_indices: np.ndarray,
    context: CollisionContext,
    images: DepthImageStack,
    min_clearance: float,
    max_clearance: float,
) -> float:
    """Return the smallest clearance of the swept spheres, up to `max_clearance`, or COLLISION below `min_clearance`.

    To speed up the next call, a colliding sphere moves to the front of `sphere_order`, and `cached_view_indices`
    records the best view of each sphere.
    """
    obstacles, slots, centers, shell_radius, camera = context
    clearance = max_clearance
    for order_index in range(len(sphere_order)):
        sphere_index = sphere_order[order_index]
        tool_x = swept_spheres[sphere_index, 0]
        tool_y = swept_spheres[sphere_index, 1]
        tool_z = swept_spheres[sphere_index, 2]
        radius = swept_spheres[sphere_index, 3]
        # (x, y, z) = rotation @ (tool_x, tool_y, tool_z)
        x = rotation[0, 0] * tool_x + rotation[0, 1] * tool_y + rotation[0, 2] * tool_z
        y = rotation[1, 0] * tool_x + rotation[1, 1] * tool_y + rotation[1, 2] * tool_z
        z = rotation[2, 0] * tool_x + rotation[2, 1] * tool_y + rotation[2, 2] * tool_z
        required_radius = radius + min_clearance
        free_radius = radius + clearance
        for index in range(len(obstacles)):
            squared_distance = (
                (x - obstacles[index, 0]) ** 2 + (y - obstacles[index, 1]) ** 2 + (z - obstacles[index, 2]) ** 2
            )
            if squared_distance < (free_radius + obstacles[index, 3]) ** 2:
                free_radius = np.sqrt(squared_distance) - obstacles[index, 3]

        # The surfaces in the newest view always block. Any single view can show that the remaining space is free.
        if free_radius >= required_radius:
            target = (centers[0, 0], centers[0, 1], centers[0, 2])
            free_radius = _compute_free_radius(
                images, RAW_DEPTH_SLOT, target, (x, y, z), shell_radius, required_radius, free_radius, True
            )
        squared_camera_distance = (x - camera[0]) ** 2 + (y - camera[1]) ** 2 + (z - camera[2]) ** 2
        if free_radius >= required_radius and squared_camera_distance > ROBOT_RADIUS**2:
            best_radius = 0.0
            first_view_index = cached_view_indices[sphere_index]
            for step in range(len(slots)):
                view_index = (first_view_index + step) % len(slots)
                target = (centers[view_index, 0], centers[view_index, 1], centers[view_index, 2])
                min_radius = max(best_radius, required_radius)
                view_radius = _compute_free_radius(
                    images, slots[view_index], target, (x, y, z), shell_radius, min_radius, free_radius, False
                )
                if view_radius > best_radius:
                    best_radius = view_radius
                    cached_view_indices[sphere_index] = view_index
                    if best_radius > free_radius - MIN_IMPROVEMENT:
                        break
            free_radius = best_radius
        if free_radius < required_radius:
            for index in range(order_index, 0, -1):
                sphere_order[index] = sphere_order[index - 1]
            sphere_order[0] = sphere_index
            return COLLISION
        clearance = free_radius - radius
    return clearance


@njit(**NO_ALLOCATION)
def _compute_free_radius(
    images: DepthImageStack,
    slot: int,
    target: tuple[float, float, float],
    offset: tuple[float, float, float],
    shell_radius: float,
    min_radius: float,
    max_radius: float,
    surfaces_only: bool,
) -> float:
    """Return the distance from a point to the space that one image does not show as free, up to `max_radius`.

    The point is at `offset` (world axes) from `target` (camera frame). Space within `shell_radius` of the target is
    free. With `surfaces_only`, so is occluded and unobserved space. Below `min_radius`, the search returns 0 early.
    """
    rotations = images.camera_from_world
    target_x, target_y, target_z = target
    dx, dy, dz = offset
    # (x, y, z) = target + rotations[slot] @ offset
    x = target_x + rotations[slot, 0, 0] * dx + rotations[slot, 0, 1] * dy + rotations[slot, 0, 2] * dz
    y = target_y + rotations[slot, 1, 0] * dx + rotations[slot, 1, 1] * dy + rotations[slot, 1, 2] * dz
    z = target_z + rotations[slot, 2, 0] * dx + rotations[slot, 2, 1] * dy + rotations[slot, 2, 2] * dz
    if z < 1.5 * max_radius:
        return max_radius if surfaces_only else 0.0
    fx, fy, cx, cy = images.intrinsics[slot]
    _, height, width = images.free_depth.shape
    u = fx * x / z + cx
    v = fy * y / z + cy
    distance = np.sqrt(x * x + y * y + z * z)
    if not surfaces_only:
        border_distance = min(min(u + 0.5, width - 0.5 - u) / fx, min(v + 0.5, height - 0.5 - v) / fy)
        max_radius = min(max_radius, border_distance * z * z / distance)
        if max_radius < min_radius or images.free_depth[slot, int(v + 0.5), int(u + 0.5)] < z - shell_radius:
            return 0.0
    projected_radius = max(fx, fy) * max_radius * distance / (z * (z - max_radius))
    top = max(0, int(v - projected_radius + 1))
    bottom = min(height - 1, int(v + projected_radius))
    left = max(0, int(u - projected_radius + 1))
    right = min(width - 1, int(u + projected_radius))
    min_squared_distance = max_radius * max_radius
    max_depth = z + max_radius
    for block_row in range(top // BLOCK_SIZE, bottom // BLOCK_SIZE + 1):
        block_top = BLOCK_SIZE * block_row
        for block_column in range(left // BLOCK_SIZE, right // BLOCK_SIZE + 1):
            if images.block_minima[slot, block_row, block_column] >= max_depth:
                continue
            block_left = BLOCK_SIZE * block_column
            for row in range(max(top, block_top), min(bottom + 1, block_top + BLOCK_SIZE)):
                for column in range(max(left, block_left), min(right + 1, block_left + BLOCK_SIZE)):
                    depth = float(images.free_depth[slot, row, column])
                    if depth >= max_depth or (surfaces_only and depth == 0):
                        continue
                    # The cell's ray is t * r with r = (ray_x, ray_y, 1). It is nearest to p at t = (r . p) / |r|^2.
                    ray_x = (column - cx) / fx
                    ray_y = (row - cy) / fy
                    inverse_squared_norm = 1 / (ray_x * ray_x + ray_y * ray_y + 1)
                    # shell_radius^2 - |depth * r - target|^2, which is positive inside the shell
                    shell_excess = shell_radius * shell_radius - (
                        (ray_x * depth - target_x) ** 2 + (ray_y * depth - target_y) ** 2 + (depth - target_z) ** 2
                    )
                    if shell_excess > 0:
                        if surfaces_only:
                            continue
                        # Advance to where the ray exits the shell.
                        mid_depth = (ray_x * target_x + ray_y * target_y + target_z) * inverse_squared_norm
                        depth = mid_depth + np.sqrt((mid_depth - depth) ** 2 + shell_excess * inverse_squared_norm)
                    if not surfaces_only:
                        depth = max(depth, (ray_x * x + ray_y * y + z) * inverse_squared_norm)
                    squared_distance = (ray_x * depth - x) ** 2 + (ray_y * depth - y) ** 2 + (depth - z) ** 2
                    min_squared_distance = min(min_squared_distance, squared_distance)
            if min_squared_distance < min_radius * min_radius:
                return 0.0
    return np.sqrt(min_squared_distance)


@njit(cache=True, nogil=True)
def compute_block_minima(free_depth: np.ndarray) -> np.ndarray:
    """Return the minimum of each square of `BLOCK_SIZE` cells in an (H, W) image."""
    height, width = free_depth.shape
    shape = ((height + BLOCK_SIZE - 1) // BLOCK_SIZE, (width + BLOCK_SIZE - 1) // BLOCK_SIZE)
    minima = np.full(shape, np.inf, np.float32)
    for row in range(height):
        for column in range(width):
            block = (row // BLOCK_SIZE, column // BLOCK_SIZE)
            minima[block] = min(minima[block], free_depth[row, column])
    return minima
