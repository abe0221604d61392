"""The harvest graph: perception and the planner, fed by a camera, a recording or the simulator.

This file runs under the Python of `ros2`, which ignores a virtual environment, so it imports only ROS and the standard
library. `fruit_perception.nodes.launch_resolver` validates the arguments in a child process.
"""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from ament_index_python import get_package_prefix, get_package_share_path
from launch.actions import DeclareLaunchArgument, OpaqueFunction, Shutdown
from launch.events.process import ProcessExited
from launch.logging import get_logger
from launch_ros.actions import Node
from launch_ros.parameter_descriptions import ParameterValue

from launch import LaunchContext, LaunchDescription

PACKAGE = "fruit_perception"
EXIT_STARTUP_ERROR = 1  # a node's exit status after a configuration error, which a respawn would repeat
RESPAWN_DELAY = 1.0  # seconds
BOOLEAN_CHOICES = ["true", "false", "True", "False"]
BOOLEAN_ARGUMENTS = {"moveit": "Start moveit_bridge.", "rviz": "Open RViz.", "use_sim_time": "Follow /clock."}
# Listed by --show-args. Every other parameter is accepted too.
PARAMETER_ARGUMENTS = {
    "crop": "A built-in crop's name, or the path of a crop profile.",
    "model": "A model directory, or an Ultralytics .pt or .onnx.",
    "device": "auto, cpu, cuda or tensorrt.",
    "world_frame": "Fixed TF frame for the poses.",
    "arm_frame": "TF frame that reach and order are measured from.",
    "static_camera": "true if the camera never moves.",
    "workspace": "A file of shapes: the robot's own parts, and the working region.",
    "autostart": "false leaves perception_node unconfigured, for a lifecycle manager.",
    "color_topic": "Replaces the preset's color topic.",
    "depth_topic": "Replaces the preset's depth topic.",
}


def get_own_argument_names(context: LaunchContext) -> list[str]:
    """Return the names on the command line, unless they were given to a launch file that includes this one."""
    is_top_level = any(Path(argument).name == Path(__file__).name for argument in sys.argv)
    return [argument.partition(":=")[0] for argument in context.argv] if is_top_level else []


def run_resolver(context: LaunchContext) -> dict[str, Any]:
    """Return the resolver's response. Raises RuntimeError, which stops the launch before any node starts."""
    arguments = {name: value for name, value in context.launch_configurations.items() if isinstance(value, str)}
    request = json.dumps({"arguments": arguments, "own_names": get_own_argument_names(context)})
    executable = Path(get_package_prefix(PACKAGE), "lib", PACKAGE, "launch_resolver")
    process = subprocess.run([executable], input=request, stdout=subprocess.PIPE, text=True)
    if process.returncode or not process.stdout:
        raise RuntimeError(
            f"{shutil.which('python3')} cannot run {PACKAGE} (exit status {process.returncode}): "
            "activate the virtual environment that has its dependencies, then run `fruit-perception doctor`"
        )
    response = json.loads(process.stdout)
    if "error" in response:
        raise RuntimeError(response["error"])
    return response


def shut_down_on_startup_error(event: ProcessExited, context: LaunchContext) -> list[Shutdown]:
    return [Shutdown()] if event.returncode == EXIT_STARTUP_ERROR else []


def create_nodes(context: LaunchContext) -> list[Node]:
    response = run_resolver(context)
    for warning in response["warnings"]:
        get_logger(PACKAGE).warning(warning)
    common_options = {
        "namespace": context.launch_configurations["namespace"],
        "remappings": list(response["remappings"].items()),
        "additional_env": response["environment"],
        "output": "screen",
    }
    nodes = []
    for description in response["nodes"]:
        values = description["parameters"]
        node = Node(
            package=PACKAGE,
            executable=description["executable"],
            parameters=[{name: ParameterValue(value, value_type=type(value)) for name, value in values.items()}],
            respawn=description["respawn"],
            respawn_delay=RESPAWN_DELAY,
            on_exit=shut_down_on_startup_error if description["respawn"] else Shutdown(),
            **common_options,
        )
        nodes.append(node)
    if response["rviz"]:
        nodes.append(Node(package="rviz2", executable="rviz2", **response["rviz"], **common_options))
    return nodes


def generate_launch_description() -> LaunchDescription:
    default_params_file = str(get_package_share_path(PACKAGE) / "config/harvest.yaml")
    declarations = [
        DeclareLaunchArgument(
            "camera", default_value="realsense", description="realsense, d405, orbbec, zed, oak, sdk or sim."
        ),
        DeclareLaunchArgument("bag", default_value="", description="A recording to play instead of the camera."),
        DeclareLaunchArgument(
            "params_file",
            default_value=default_params_file,
            description="Parameter values. Any parameter is also a launch argument, as in planner.reach:=0.6.",
        ),
        DeclareLaunchArgument("namespace", default_value="harvest", description="For all topics and services."),
    ]
    for name, description in PARAMETER_ARGUMENTS.items():
        declarations.append(DeclareLaunchArgument(name, default_value="", description=description))
    for name, description in BOOLEAN_ARGUMENTS.items():
        declarations.append(
            DeclareLaunchArgument(name, default_value="false", choices=BOOLEAN_CHOICES, description=description)
        )
    return LaunchDescription([*declarations, OpaqueFunction(function=create_nodes)])
