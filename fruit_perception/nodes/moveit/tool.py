"""Converting poses of the tool center to poses of the link that MoveIt moves."""

import numpy as np
from geometry_msgs.msg import Pose, PoseStamped, Vector3, Vector3Stamped
from moveit_msgs.msg import Grasp, GripperTranslation
from std_msgs.msg import Header

import fruit_perception.msg as msg
from fruit_perception.messages.common import make_vector_message, matrix_to_pose, pose_to_matrix
from fruit_perception.planning.gripper import Gripper
from fruit_perception.settings import Settings
from fruit_perception.transforms import make_transform, make_transform_from_rpy


class Tool:
    def __init__(self, settings: Settings) -> None:
        tool = settings.tool
        self._gripper = Gripper(settings.gripper)
        self._grip_from_link = np.linalg.inv(
            make_transform_from_rpy((tool.roll, tool.pitch, tool.yaw), (tool.x, tool.y, tool.z))
        )

    def compute_link_pose(self, pose: Pose, diameter: float) -> Pose:
        """Return the pose of `moveit.link`, in the same frame, for a planner pose and a fruit diameter in meters."""
        center_from_grip = make_transform(np.eye(3), (0, 0, self._gripper.compute_grip_offset(diameter)))
        return matrix_to_pose(pose_to_matrix(pose) @ center_from_grip @ self._grip_from_link)

    def make_grasps(
        self, candidate: msg.PickCandidate, indices: list[int], object_id: str, header: Header
    ) -> list[Grasp]:
        """Return a Grasp, which has no twist, for each of the planner's approaches at `indices`.

        `object_id` is the fruit's id in the planning scene. A Grasp's id ends in the approach's index.
        """
        approaches = {index: candidate.approaches[index] for index in indices}
        return [
            Grasp(
                id=f"{object_id}.{index}",
                grasp_pose=PoseStamped(header=header, pose=self.compute_link_pose(approach.grasp, candidate.diameter)),
                grasp_quality=candidate.score / (1 + rank),
                pre_grasp_approach=_make_gripper_translation(approach.pregrasp, approach.grasp, header),
                post_grasp_retreat=_make_gripper_translation(approach.grasp, approach.retreat, header),
                allowed_touch_objects=[object_id],
            )
            for rank, (index, approach) in enumerate(approaches.items())
        ]


def _make_gripper_translation(start: Pose, end: Pose, header: Header) -> GripperTranslation:
    displacement = (pose_to_matrix(end) - pose_to_matrix(start))[:3, 3]
    length = float(np.linalg.norm(displacement))
    direction = Vector3Stamped(header=header, vector=make_vector_message(Vector3, displacement / length))
    return GripperTranslation(direction=direction, desired_distance=length, min_distance=length)
