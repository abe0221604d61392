# A downsampled depth image with its pose. Space in front of a depth value is free, and space behind it is occluded.

std_msgs/Header header           # equal to that of the FruitArray from the same image
bool frame_is_fixed              # whether a pose in header.frame_id stays valid when the camera moves
geometry_msgs/Pose camera_pose   # pose of the optical frame in header.frame_id
sensor_msgs/CameraInfo camera    # intrinsics of the downsampled image, without distortion
float32[] depth                  # row-major minimum depth of each cell in meters; NaN if invalid or on the robot
