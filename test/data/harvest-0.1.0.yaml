/**:
  ros__parameters:
    crop: tomato
    model: ''
    device: auto
    world_frame: ''
    arm_frame: ''
    static_camera: false
    input:
      depth_unit: 0.001
      max_skew: 0.02
      timeout: 0.5
    detection:
      min_confidence: 0.4
      max_overlap: 0.55
      input_size: 0
    locate:
      depth_noise: 0.0012
      outline_noise: 1.0
    map:
      confirm_after: 3
      calibration_error: 0.001
      sway_speed: 0.01
      memory: 60.0
      short_memory: 0.5
    planner:
      period: 0.2
      valid_for: 0.5
      max_age: 0.5
      max_uncertainty: 0.005
      reach: 0.9
      standoff: 0.06
      min_clearance: 0.01
      lease: 15.0
      max_attempts: 2
    simulator:
      seed: 1
      rate: 10.0
