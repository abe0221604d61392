# Poses of the tool center point, with z along the approach direction.

geometry_msgs/Pose pregrasp
geometry_msgs/Pose grasp     # at the fruit's center, averaged over its sway
geometry_msgs/Pose detach    # after the crop's pull and twist
geometry_msgs/Pose retreat
float64 clearance            # free radius around the approach, in meters: the gripper's tip radius plus its minimum clearance
