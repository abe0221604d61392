# The simulated robot. Copy this file, and pass its path as `workspace`.
format_version: 1

# A shape is a `box: [x, y, z]`, a `sphere: RADIUS` or a `cylinder: [RADIUS, LENGTH]` along z, in meters. Its center
# is at `xyz`, rotated by `rpy` in radians, in a TF `frame`. Without a frame, it is in the camera's optical frame.

# The robot's parts. They are neither fruit nor obstacles, and the space behind them is occluded.
padding: 0.002
robot:
  - {box: [0.014, 0.016, 0.09], xyz: [-0.033, 0.042, 0.095]}
  - {box: [0.014, 0.016, 0.09], xyz: [0.033, 0.042, 0.095]}

# Only fruit inside one of these shapes is mapped; an empty list maps all fruit.
# The name `world_frame` refers to the frame of the output poses.
region:
  - {frame: world_frame, box: [100, 1.4, 10]}
