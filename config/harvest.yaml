# Every parameter with its default value. Copy this file, and pass it as params_file:=.
/**:
  ros__parameters:
    # Name of a built-in crop, or the path of a crop profile.
    crop: tomato
    # Model directory, or an Ultralytics .pt or .onnx file. If empty, the crop's model.
    model: ''
    # Inference device: auto, cpu, cuda or tensorrt. Append :N to select GPU N.
    device: auto
    # Fixed TF frame of the output poses. If empty, the camera's frame.
    world_frame: ''
    # TF frame from which reach and pick order are measured. If empty, the camera's frame.
    arm_frame: ''
    # If true, the camera never moves, so its frame is a fixed frame.
    static_camera: false
    # Workspace file with the shapes of the robot's parts and of the working region.
    workspace: ''
    # If true, perception_node configures and activates itself. Set it to false for a lifecycle manager.
    autostart: true

    input:
      # Color image topic, raw or compressed. If empty, the preset's topic, or the only color topic of a bag.
      color_topic: ''
      # Depth image topic, raw or compressed. If empty, the preset's topic, or the only depth topic of a bag. With a recording, none disables depth.
      depth_topic: ''
      # Unit of integer depth images, and of float images whose values are too large to be meters. (1e-06 to 1 m)
      depth_unit: 0.001
      # Maximum stamp difference between paired color and depth images. 0 derives it from their frame rates. (0 to 1 s)
      max_skew: 0.0
      # Time without input after which a node reports that its input has stopped. (0.05 to 60 s)
      timeout: 0.5

    detection:
      # Minimum confidence of a detection. (0.01 to 1)
      min_confidence: 0.4
      # IoU threshold of class-agnostic non-maximum suppression. (0 to 1)
      max_overlap: 0.55
      # Length of the longer side of the network input. 0 uses the model's size. (0 to 2048 px)
      input_size: 0

    locate:
      # Standard deviation of depth at 0.5 m. It is proportional to range squared. (1e-05 to 0.05 m)
      depth_noise: 0.0012
      # Standard deviation of a mask's boundary, at the network's input size. (0.1 to 20 px)
      outline_noise: 1.0

    map:
      # Number of full-weight observations with depth that confirm a fruit. (1 to 100 frames)
      confirm_after: 3
      # Position error common to all views, added to each covariance. (0 to 0.1 m)
      calibration_error: 0.001
      # Number of frames with free space at a fruit's position that remove the fruit. (1 to 100 frames)
      remove_after: 3
      # Relative error of the depth scale, added to each covariance. (0 to 0.2)
      range_error: 0.005
      # Error of an image's stamp relative to TF. (0 to 1 s)
      stamp_error: 0.005
      # Maximum drift of world_frame, as a fraction of the distance traveled. (0 to 1)
      odometry_error: 0.02
      # Speed of a fruit relative to the camera above which its observations have a lower weight. (0.001 to 100 m/s)
      steady_speed: 0.5
      # Expected speed of a swaying fruit in a fixed frame. (0 to 1 m/s)
      sway_speed: 0.01
      # Time for which a fruit that is out of view stays in the map, in a fixed frame. (0 to 86400 s)
      memory: 3600.0
      # Time for which a fruit that is out of view stays in the map, in a moving frame or if it has no depth. (0 to 60 s)
      short_memory: 0.5
      # Maximum distance from the camera at which a fruit that is out of view is published. (0.2 to 1000 m)
      radius: 1.0

    planner:
      # Time between plans, measured by the image stamps. (0 to 10 s)
      period: 0.2
      # Time after its image's stamp for which a plan is valid. (0.05 to 60 s)
      valid_for: 0.5
      # Maximum time since a candidate was last localized. (0 to 600 s)
      max_age: 0.5
      # Maximum standard deviation of a candidate's center, in any direction. (0 to 1 m)
      max_uncertainty: 0.005
      # Maximum sway amplitude of a candidate. (0 to 1 m)
      max_sway: 0.004
      # Maximum distance of a candidate from arm_frame, or from the camera if arm_frame is empty. (0 to 100 m)
      reach: 0.9
      # Distance from the fruit's surface to the pre-grasp pose. (0.001 to 1 m)
      standoff: 0.06
      # Minimum free radius around the approach to a partly occluded fruit. (0 to 1 m)
      min_clearance: 0.01
      # Minimum clearance between the gripper and anything except the target fruit. (0 to 0.05 m)
      margin: 0.003
      # Occluded space within this distance of the fruit's surface counts as free. It scales with diameters above 40 mm. (0 to 0.05 m)
      shell: 0.004
      # Maximum angle between an approach direction and the view ray. (0 to 1.5 rad)
      max_tilt: 0.9
      # Time for which an earlier view is evidence of free space. (0 to 3600 s)
      view_memory: 60.0
      # Baseline of the depth camera, which bounds the occlusion shadows at depth edges. 0 for time of flight. (0 to 0.3 m)
      stereo_baseline: 0.05
      # Time after which a claim expires unless it is renewed. (0.1 to 600 s)
      lease: 15.0
      # Maximum displacement of a claimed fruit that a renewal accepts. (0 to 1 m)
      max_claim_shift: 0.01
      # Number of failed picks after which a fruit is skipped. (1 to 100)
      max_attempts: 2

    gripper:
      # Gripper type: suction or fingers.
      kind: suction
      # Diameter of the suction cup and its tube. Smaller fruit is skipped. (0.002 to 0.2 m)
      cup_diameter: 0.018
      # Distance between the open fingers. Larger fruit is skipped. (0.005 to 0.3 m)
      opening: 0.045
      # Diameter of the cylinder that encloses one finger. (0.001 to 0.1 m)
      finger_width: 0.008
      # Distance from the cup's opening or the fingertips to the gripper body. (0.005 to 0.5 m)
      tip_length: 0.05
      # Diameter of the gripper body. (0.002 to 0.5 m)
      body_diameter: 0.036
      # Length of the gripper, from its tip, that is checked for collisions. (0.005 to 1 m)
      length: 0.08

    tool:
      # X coordinate in moveit.link of the tool center point: the cup's opening, or the point between the fingers. (-2 to 2 m)
      x: 0.0
      # Y coordinate of the tool center point in moveit.link. (-2 to 2 m)
      y: 0.0
      # Z coordinate of the tool center point in moveit.link. (-2 to 2 m)
      z: 0.0
      # Roll of the tool frame in moveit.link. In the tool frame, z is the approach direction and the fingers close along x. (-7 to 7 rad)
      roll: 0.0
      # Pitch of the tool frame in moveit.link. (-7 to 7 rad)
      pitch: 0.0
      # Yaw of the tool frame in moveit.link. (-7 to 7 rad)
      yaw: 0.0

    moveit:
      # Planning group of the arm.
      group: manipulator
      # Link to which the gripper is attached.
      link: tool0
      # Namespace of move_group's services.
      namespace: /
      # Timeout of move_group's services, excluding planning time. (0.05 to 600 s)
      timeout: 2.0
      # Time for which an inverse kinematics result is cached while the pose is unchanged. (0.05 to 600 s)
      ik_lifetime: 2.0

    picker:
      # If true, example_picker moves the arm. If false, it only plans.
      execute: false
      # Fraction of the maximum joint velocities that example_picker uses. (0.001 to 1)
      speed: 0.1
      # Timeout of example_picker's call to the grip service. (0.05 to 600 s)
      grip_timeout: 10.0
      # Timeout of the renew_pick call, after which example_picker stops the arm. (0.05 to 60 s)
      renew_timeout: 0.5

    camera:
      # Source that camera_node publishes: sim, sdk, sdk:SERIAL or the path of a recording.
      source: sim
      # Playback speed of a recording, relative to real time. (0.01 to 100)
      speed: 1.0

    simulator:
      # Random seed of the scene that camera_node renders. (0 to 2147483648)
      seed: 1
      # Maximum frame rate at which camera_node renders. (0.1 to 60 Hz)
      rate: 10.0
