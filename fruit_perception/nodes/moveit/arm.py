"""Planning motions of the tool center through move_group."""

from geometry_msgs.msg import Pose
from moveit_msgs.msg import (
    BoundingVolume,
    Constraints,
    MotionPlanRequest,
    MoveItErrorCodes,
    OrientationConstraint,
    PlanningScene,
    PlanningSceneComponents,
    PositionConstraint,
    RobotState,
    RobotTrajectory,
)
from moveit_msgs.srv import GetCartesianPath, GetMotionPlan, GetPlanningScene, GetPositionFK
from rclpy.duration import Duration
from sensor_msgs.msg import JointState
from shape_msgs.msg import SolidPrimitive
from std_msgs.msg import Header

from fruit_perception.camera.decoding import stamp_to_seconds
from fruit_perception.nodes.moveit.client import BlockingServiceClient, ServiceCallError, get_error_name

PLANNING_TIME = 5.0  # seconds
POSITION_TOLERANCE = 0.0005  # meters
ANGLE_TOLERANCE = 0.005  # radians
CARTESIAN_STEP = 0.002  # meters along a straight path
JUMP_THRESHOLD = 5.0  # times the mean step of the joints; more means that IK has flipped to another posture


class MotionPlanningError(ServiceCallError):
    """move_group found no collision-free path."""


class Arm:
    """Plans motions of `moveit.link`. `speed` is a fraction of the joints' velocity limits."""

    def __init__(self, client: BlockingServiceClient, speed: float) -> None:
        self._settings = client.settings
        self._speed = speed
        resolve_name = client.resolve_move_group_name
        planning_timeout = client.settings.timeout + PLANNING_TIME
        self._get_scene = client.create_call(GetPlanningScene, resolve_name("get_planning_scene"))
        self._compute_fk = client.create_call(GetPositionFK, resolve_name("compute_fk"))
        self._plan_kinematic_path = client.create_call(
            GetMotionPlan, resolve_name("plan_kinematic_path"), planning_timeout
        )
        self._compute_cartesian_path = client.create_call(
            GetCartesianPath, resolve_name("compute_cartesian_path"), planning_timeout
        )

    def get_scene(self, components: int) -> PlanningScene:
        """Return the planning scene's parts that the PlanningSceneComponents bit mask selects."""
        return self._get_scene(components=PlanningSceneComponents(components=components)).scene

    def plan_to_pose(self, pose: Pose, frame_id: str) -> RobotTrajectory:
        """Plan a collision-free path from the current state to `pose`. Raises `MotionPlanningError`."""
        link_fields = {"header": Header(frame_id=frame_id), "link_name": self._settings.link, "weight": 1.0}
        sphere = SolidPrimitive(type=SolidPrimitive.SPHERE, dimensions=[POSITION_TOLERANCE])
        region = BoundingVolume(primitives=[sphere], primitive_poses=[Pose(position=pose.position)])
        tolerances = {f"absolute_{axis}_axis_tolerance": ANGLE_TOLERANCE for axis in "xyz"}
        goal = Constraints(
            position_constraints=[PositionConstraint(constraint_region=region, **link_fields)],
            orientation_constraints=[OrientationConstraint(orientation=pose.orientation, **link_fields, **tolerances)],
        )
        request = MotionPlanRequest(
            group_name=self._settings.group,
            start_state=RobotState(is_diff=True),
            goal_constraints=[goal],
            allowed_planning_time=PLANNING_TIME,
            max_velocity_scaling_factor=self._speed,
            max_acceleration_scaling_factor=self._speed,
        )
        response = self._plan_kinematic_path(motion_plan_request=request).motion_plan_response
        if response.error_code.val != MoveItErrorCodes.SUCCESS:
            raise MotionPlanningError(f"no path to the pre-grasp pose: {get_error_name(response.error_code)}")
        return response.trajectory

    def plan_cartesian_path(
        self, poses: list[Pose], frame_id: str, after: RobotTrajectory | None = None
    ) -> RobotTrajectory:
        """Plan straight segments through `poses`, from the end of `after` or from the current state."""
        start_state = _make_robot_state(after, -1) if after else RobotState(is_diff=True)
        response = self._compute_cartesian_path(
            header=Header(frame_id=frame_id),
            start_state=start_state,
            group_name=self._settings.group,
            link_name=self._settings.link,
            waypoints=poses,
            max_step=CARTESIAN_STEP,
            jump_threshold=JUMP_THRESHOLD,
            avoid_collisions=True,
        )
        if response.error_code.val != MoveItErrorCodes.SUCCESS or response.fraction < 0.999:
            raise MotionPlanningError(f"only {max(0, response.fraction):.0%} of a straight path is collision-free")
        return _scale_speed(response.solution, self._speed)

    def plan_return(self, trajectory: RobotTrajectory) -> RobotTrajectory:
        """Plan a straight path from the current state to the start of `trajectory`.

        The target comes from joint positions, so it is still correct after the claim's TF frame has jumped.
        """
        response = self._compute_fk(fk_link_names=[self._settings.link], robot_state=_make_robot_state(trajectory, 0))
        if response.error_code.val != MoveItErrorCodes.SUCCESS:
            raise ServiceCallError(
                f"compute_fk returned {get_error_name(response.error_code)} for link '{self._settings.link}'"
            )
        [target] = response.pose_stamped
        return self.plan_cartesian_path([target.pose], target.header.frame_id)


def _make_robot_state(trajectory: RobotTrajectory, point_index: int) -> RobotState:
    path = trajectory.joint_trajectory
    joint_state = JointState(name=path.joint_names, position=path.points[point_index].positions)
    return RobotState(is_diff=True, joint_state=joint_state)


def _scale_speed(trajectory: RobotTrajectory, speed: float) -> RobotTrajectory:
    """Scale the trajectory's timing in place, since Humble's compute_cartesian_path has no speed fields."""
    for point in trajectory.joint_trajectory.points:
        point.time_from_start = Duration(seconds=stamp_to_seconds(point.time_from_start) / speed).to_msg()
        point.velocities = [velocity * speed for velocity in point.velocities]
        point.accelerations = [acceleration * speed**2 for acceleration in point.accelerations]
    return trajectory
