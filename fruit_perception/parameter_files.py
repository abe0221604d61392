"""Reading settings from plain YAML and from ROS parameter files."""

from pathlib import Path
from typing import Any

from fruit_perception.errors import InputError
from fruit_perception.utils.config_files import flatten_keys, read_config_file

NODE_NAMES = ("camera_node", "perception_node", "planner_node", "moveit_bridge", "example_picker")
# Declared by rclpy, so `ros2 param dump` writes them. The last is a prefix.
ROS_BUILT_IN_PARAMETERS = ("use_sim_time", "start_type_description_service", "qos_overrides")


def is_ros_built_in(name: str) -> bool:
    """Return whether rclpy, and not this package, declares the parameter `name`."""
    return name.partition(".")[0] in ROS_BUILT_IN_PARAMETERS


def read_parameters(path: Path) -> dict[str, Any]:
    """Return the values by dotted name, from plain YAML or from this package's sections of a ROS parameter file.

    A node's section takes precedence over a wildcard section.
    """
    wildcard_values: dict[str, Any] = {}
    node_values: dict[str, Any] = {}
    for full_name, value in flatten_keys(read_config_file(path)):
        section, separator, name = full_name.rpartition(".ros__parameters.")
        if is_ros_built_in(name):
            continue
        if not separator or section.endswith("*"):
            wildcard_values[name] = value
        elif section.endswith(NODE_NAMES):
            first_value = node_values.setdefault(name, value)
            if first_value != value:
                raise InputError(
                    f"{path}: node sections disagree on '{name}' ({first_value!r} and {value!r}), "
                    "which must be equal in all nodes"
                )
    return wildcard_values | node_values
