# Feeds `obstacles` to move_group's octomap: stems, wires and leaves, without the fruit or the gripper.
# Load it with MoveItConfigsBuilder(...).sensors_3d(file_path=...). Set octomap_frame and point_cloud_topic for your robot.
octomap_frame: odom        # your world_frame
octomap_resolution: 0.005  # coarser cells close the gaps that the approaches pass through

sensors: [fruit_obstacles]
fruit_obstacles:
  sensor_plugin: occupancy_map_monitor/PointCloudOctomapUpdater
  point_cloud_topic: /harvest/obstacles
  max_range: 0.9
  point_subsample: 1
  padding_offset: 0.002  # around the robot and the scene's objects. A larger value erases the stems beside each fruit.
  padding_scale: 1.0
  max_update_rate: 2.0
  filtered_cloud_topic: ""
