"""Keeping fruit in the planning scene as spheres."""

import re
from collections.abc import Collection

import numpy as np
from geometry_msgs.msg import Point, Pose
from moveit_msgs.msg import CollisionObject, PlanningScene, PlanningSceneComponents
from moveit_msgs.srv import ApplyPlanningScene, GetPlanningScene
from rclpy.node import Node
from shape_msgs.msg import SolidPrimitive
from std_msgs.msg import Header

import fruit_perception.msg as msg
from fruit_perception.nodes.moveit.client import BlockingServiceClient, ServiceCallError
from fruit_perception.transforms import make_transform_from_quaternion, transform_points

UPDATE_TOLERANCE = 0.002  # meters by which a sphere may change before it is sent again
SCENE_COMPONENTS = PlanningSceneComponents(
    components=PlanningSceneComponents.WORLD_OBJECT_NAMES
    | PlanningSceneComponents.ROBOT_STATE_ATTACHED_OBJECTS
    | PlanningSceneComponents.TRANSFORMS
)


def make_object_id(node: Node, fruit_id: int | str) -> str:
    """Return a collision object id such as `harvest.fruit_7`. MoveIt would parse a slash as a subframe separator."""
    return ".".join([*filter(None, node.get_namespace().split("/")), f"fruit_{fruit_id}"])


class PlanningSceneUpdater:
    """Reads the scene before each diff, so that it recovers from a restart of the bridge or of move_group."""

    def __init__(self, client: BlockingServiceClient) -> None:
        self._get_scene = client.create_call(GetPlanningScene, client.resolve_move_group_name("get_planning_scene"))
        self._apply_scene = client.create_call(
            ApplyPlanningScene, client.resolve_move_group_name("apply_planning_scene")
        )
        self._id_prefix = make_object_id(client.node, "")
        # By object id: (x, y, z, radius) in the planning frame, in meters.
        self.applied_spheres: dict[str, np.ndarray] = {}

    def update_scene(self, fruits: msg.FruitArray, excluded_ids: Collection[int]) -> None:
        """Apply a diff that gives each fruit a sphere, except those in `excluded_ids`, on which a gripper may close.

        An INVALID_SHAPE body is never a candidate, so its sphere stays as an obstacle.
        """
        scene = self._get_scene(components=SCENE_COMPONENTS).scene
        id_pattern = re.compile(re.escape(self._id_prefix) + r"\d+")
        world_ids = [collision_object.id for collision_object in scene.world.collision_objects]
        existing_ids = set(filter(id_pattern.fullmatch, world_ids))
        attached_ids = {attached.object.id for attached in scene.robot_state.attached_collision_objects}
        expected_fruits = {}
        for fruit in fruits.fruits:
            object_id = f"{self._id_prefix}{fruit.id}"
            if fruit.id not in excluded_ids and object_id not in attached_ids:
                expected_fruits[object_id] = fruit

        obsolete_ids = existing_ids - expected_fruits.keys()
        changes = [CollisionObject(id=object_id, operation=CollisionObject.REMOVE) for object_id in obsolete_ids]
        spheres = {
            object_id: sphere
            for object_id, sphere in self.applied_spheres.items()
            if object_id in existing_ids and object_id in expected_fruits
        }
        # MoveIt fixes an object to its planning frame, which may move with the robot's base.
        frame_id = fruits.header.frame_id
        planning_from_frame = _get_planning_from_frame(scene, frame_id)
        for object_id, fruit in expected_fruits.items():
            if fruit.state == msg.Fruit.NO_DEPTH:  # its last sphere stays
                continue
            center = fruit.pose.pose.position
            radius = max(fruit.diameter, fruit.length) / 2
            planning_center = transform_points(planning_from_frame, np.array([center.x, center.y, center.z]))
            sphere = np.append(planning_center, radius)
            if object_id not in spheres or np.linalg.norm(sphere - spheres[object_id]) > UPDATE_TOLERANCE:
                changes.append(_make_sphere(object_id, fruits.header, center, radius))
                spheres[object_id] = sphere
        if changes:
            diff = PlanningScene(is_diff=True)
            diff.robot_state.is_diff = True
            diff.world.collision_objects = changes
            self.applied_spheres = {}  # a diff that fails may have been applied in part
            if not self._apply_scene(scene=diff).success:
                raise ServiceCallError(f"move_group rejected the scene diff: check that it has TF to '{frame_id}'")
        self.applied_spheres = spheres


def _get_planning_from_frame(scene: PlanningScene, frame_id: str) -> np.ndarray:
    """Return the (4, 4) transform, or the identity. MoveIt puts `frame_id`, not the planning frame, in its header."""
    for stamped_transform in scene.fixed_frame_transforms:
        if stamped_transform.header.frame_id == frame_id:
            rotation = stamped_transform.transform.rotation
            translation = stamped_transform.transform.translation
            quaternion = (rotation.x, rotation.y, rotation.z, rotation.w)
            return make_transform_from_quaternion(quaternion, (translation.x, translation.y, translation.z))
    return np.eye(4)


def _make_sphere(object_id: str, header: Header, center: Point, radius: float) -> CollisionObject:
    return CollisionObject(
        id=object_id,
        header=header,
        operation=CollisionObject.ADD,
        pose=Pose(position=center),
        primitives=[SolidPrimitive(type=SolidPrimitive.SPHERE, dimensions=[radius])],
        primitive_poses=[Pose()],
    )
