"""A fake move_group with the real message types, and the behavior that MoveIt 2's source shows."""

import time

import numpy as np
from geometry_msgs.msg import Point, Pose, PoseStamped, TransformStamped
from moveit_msgs.action import ExecuteTrajectory
from moveit_msgs.msg import (
    AttachedCollisionObject,
    CollisionObject,
    MoveItErrorCodes,
    PlanningSceneComponents,
    RobotTrajectory,
)
from moveit_msgs.srv import (
    ApplyPlanningScene,
    GetCartesianPath,
    GetMotionPlan,
    GetPlanningScene,
    GetPositionFK,
    GetPositionIK,
)
from rclpy.action import ActionServer, CancelResponse
from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.node import SubscriptionEventCallbacks
from rclpy.task import Future
from sensor_msgs.msg import JointState
from std_msgs.msg import Header, String
from std_srvs.srv import SetBool
from trajectory_msgs.msg import JointTrajectoryPoint

from fruit_perception.messages.common import make_vector_message, pose_to_matrix

SUCCESS = MoveItErrorCodes(val=MoveItErrorCodes.SUCCESS)
NO_EVENTS = SubscriptionEventCallbacks(use_default_callbacks=False)
JOINT_NAMES = ["x", "y", "z"]
MODEL_FRAME = "base_link"
START_TOLERANCE = 0.002  # meters; move_group rejects a trajectory that does not start at the current state
BRAKING_TIME = 0.3  # seconds for which the arm keeps moving after move_group has reported PREEMPTED
BRAKING_DISTANCE = 0.01  # meters


class FakeMoveGroup:
    """Its arm is a gantry: the joints are the link's x, y and z in `MODEL_FRAME`.

    `events` has each grip request, each executed trajectory's last point, and each cancel or effective stop.
    """

    def __init__(self, node):
        self.objects = {"table": None}
        self.attached = []
        self.diffs = []
        self.ik_requests = []
        self.events = []
        self.octomap = [1, 2, 3]
        self.base_offset = 0.0
        self.known_frame = "odom"
        self.has_ik_solution = lambda pose: True
        self.is_waypoint_free = lambda pose: True
        self.grip_succeeds = True
        self.grip_response = None  # a Future that delays the response to a closing request
        self.frame_offset = np.zeros(3)  # of `known_frame` in `MODEL_FRAME`; a change is a TF jump
        self.slow_motion_index = None  # the motion that stays halfway until it is stopped
        self.validation = None  # a Future that delays the start of execution
        self.obeys_stop = True
        self.goal_count = 0
        self.stop_event_count = 0
        self._position = np.zeros(3)
        self._braking_vector = np.zeros(3)
        self._stop_time = 0.0
        self._stop_future = None  # while the slow motion runs
        for service_type, name, callback in (
            (GetPlanningScene, "get_planning_scene", self._get_scene),
            (ApplyPlanningScene, "apply_planning_scene", self._apply_scene),
            (GetPositionIK, "compute_ik", self._compute_ik),
            (GetPositionFK, "compute_fk", self._compute_fk),
            (GetMotionPlan, "plan_kinematic_path", self._plan_kinematic_path),
            (GetCartesianPath, "compute_cartesian_path", self._compute_cartesian_path),
        ):
            node.create_service(service_type, name, callback)
        node.create_service(SetBool, "grip", self._handle_grip, callback_group=ReentrantCallbackGroup())
        self.event_subscription = node.create_subscription(
            String, "trajectory_execution_event", self._receive_event, 10, event_callbacks=NO_EVENTS
        )
        options = {"cancel_callback": self._cancel_goal, "callback_group": ReentrantCallbackGroup()}
        self.server = ActionServer(node, ExecuteTrajectory, "execute_trajectory", self._execute_trajectory, **options)

    @property
    def position(self):
        braking_fraction = min(1.0, (time.monotonic() - self._stop_time) / BRAKING_TIME)
        return self._position + braking_fraction * self._braking_vector

    @property
    def is_moving(self):
        return self._stop_future is not None

    def _get_scene(self, request, response):
        components = request.components.components
        scene = response.scene
        if components & PlanningSceneComponents.WORLD_OBJECT_NAMES:
            scene.world.collision_objects = [CollisionObject(id=name) for name in self.objects]
        if components & PlanningSceneComponents.ROBOT_STATE_ATTACHED_OBJECTS:
            attached_objects = [AttachedCollisionObject(object=CollisionObject(id=name)) for name in self.attached]
            scene.robot_state.attached_collision_objects = attached_objects
        if components & PlanningSceneComponents.TRANSFORMS:
            fixed_transform = TransformStamped(child_frame_id=MODEL_FRAME)
            scene.fixed_frame_transforms = [fixed_transform]
            fixed_transform.header.frame_id = self.known_frame
            fixed_transform.transform.translation.x = -self.base_offset
        if components & PlanningSceneComponents.ROBOT_STATE:
            scene.robot_state.joint_state = JointState(name=JOINT_NAMES, position=self.position.tolist())
        if components & PlanningSceneComponents.OCTOMAP:
            scene.world.octomap.octomap.data = self.octomap
        return response

    def _apply_scene(self, request, response):
        scene = request.scene
        self.diffs.append(scene)
        response.success = True
        if not scene.is_diff:
            self.objects.clear()
        for change in scene.world.collision_objects:
            if change.operation == CollisionObject.ADD and change.header.frame_id == self.known_frame:
                self.objects[change.id] = change
            elif change.operation == CollisionObject.REMOVE and not change.id:
                self.objects.clear()
            elif change.operation == CollisionObject.REMOVE and change.id in self.objects:
                del self.objects[change.id]
            else:
                response.success = False
        return response

    def _compute_ik(self, request, response):
        ik_request = request.ik_request
        self.ik_requests.append(ik_request)
        reachable = self.has_ik_solution(pose_to_matrix(ik_request.pose_stamped.pose))
        response.error_code.val = MoveItErrorCodes.SUCCESS if reachable else MoveItErrorCodes.NO_IK_SOLUTION
        if ik_request.group_name != "manipulator":
            response.error_code.val = MoveItErrorCodes.INVALID_GROUP_NAME
        return response

    def _compute_fk(self, request, response):
        pose = Pose(position=make_vector_message(Point, self._get_position(request.robot_state)))
        response.pose_stamped = [PoseStamped(header=Header(frame_id=MODEL_FRAME), pose=pose)]
        is_known_link = list(request.fk_link_names) == ["tool0"]
        response.error_code.val = MoveItErrorCodes.SUCCESS if is_known_link else MoveItErrorCodes.INVALID_LINK_NAME
        return response

    def _get_position(self, robot_state):
        return np.array(robot_state.joint_state.position) if robot_state.joint_state.name else self.position

    def _make_trajectory(self, start_state, poses, frame_id):
        offset = np.zeros(3) if frame_id == MODEL_FRAME else self.frame_offset
        positions = [self._get_position(start_state), *(pose_to_matrix(pose)[:3, 3] + offset for pose in poses)]
        trajectory = RobotTrajectory()
        trajectory.joint_trajectory.joint_names = JOINT_NAMES
        for second, position in enumerate(positions):
            point = JointTrajectoryPoint(positions=position.tolist(), velocities=[1.0] * 3)
            point.time_from_start.sec = second
            trajectory.joint_trajectory.points.append(point)
        return trajectory

    def _plan_kinematic_path(self, request, response):
        [goal] = request.motion_plan_request.goal_constraints
        [constraint] = goal.position_constraints
        response.motion_plan_response.trajectory = self._make_trajectory(
            request.motion_plan_request.start_state,
            constraint.constraint_region.primitive_poses,
            constraint.header.frame_id,
        )
        response.motion_plan_response.error_code = SUCCESS
        return response

    def _compute_cartesian_path(self, request, response):
        """It reports success even for a partial path."""
        response.error_code = SUCCESS
        response.solution = self._make_trajectory(request.start_state, request.waypoints, request.header.frame_id)
        is_path_free = all(
            self.is_waypoint_free(pose) and not self._is_in_collision(pose)
            for pose in map(pose_to_matrix, request.waypoints)
        )
        response.fraction = 1.0 if is_path_free or not request.avoid_collisions else 0.4
        return response

    def _is_in_collision(self, link_pose):
        centers = [
            pose_to_matrix(collision_object.pose)[:3, 3]
            for collision_object in self.objects.values()
            if collision_object
        ]
        return any(np.linalg.norm(center - link_pose[:3, 3]) < 0.014 for center in centers)

    async def _handle_grip(self, request, response):
        self.events.append(f"grip {request.data}")
        if request.data and self.grip_response is not None:
            await self.grip_response
        response.success = self.grip_succeeds or not request.data
        return response

    async def _execute_trajectory(self, goal):
        motion_index = self.goal_count
        self.goal_count += 1
        if self.validation is not None:
            await self.validation
        points = goal.request.trajectory.joint_trajectory.points
        start = np.array(points[0].positions)
        end = np.array(points[-1].positions)
        is_braking = time.monotonic() < self._stop_time + BRAKING_TIME
        if self.is_moving or is_braking or np.linalg.norm(start - self.position) > START_TOLERANCE:
            return _abort_goal(goal, MoveItErrorCodes.CONTROL_FAILED)
        self.events.append(points[-1])
        self._braking_vector = np.zeros(3)
        if motion_index != self.slow_motion_index:
            self._position = end
            goal.succeed()
            return ExecuteTrajectory.Result(error_code=SUCCESS)

        self._position = (start + end) / 2
        self._stop_future = Future()
        await self._stop_future
        self._stop_future = None
        self._stop_time = time.monotonic()
        self._braking_vector = BRAKING_DISTANCE * (end - start) / np.linalg.norm(end - start)
        return _abort_goal(goal, MoveItErrorCodes.PREEMPTED)

    def _cancel_goal(self, goal):
        """move_group accepts the request, and the motion continues."""
        self.events.append("cancel")
        return CancelResponse.ACCEPT

    def _receive_event(self, event):
        """A stop that arrives before the execution has started is dropped."""
        self.stop_event_count += 1
        if event.data == "stop" and self.obeys_stop and self.is_moving and not self._stop_future.done():
            self.events.append("stop")
            self._stop_future.set_result(None)


def _abort_goal(goal, error_code):
    goal.abort()
    return ExecuteTrajectory.Result(error_code=MoveItErrorCodes(val=error_code))
