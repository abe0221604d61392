"""Conversion between the core's types and ROS messages. Messages can be built and serialized without ROS."""
