"""RealSense cameras without their ROS driver: the SDK's recordings, and a live device."""
