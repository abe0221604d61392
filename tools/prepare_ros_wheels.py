"""Prepares the ROS 2 wheels in this environment for building messages, and writes the tf2_msgs that they lack."""

import re
import sys
import sysconfig
from pathlib import Path

import numpy as np
from rosbags.typesys import Stores, get_typestore

PACKAGE_XML = """<package format="3">
  <name>tf2_msgs</name>
  <version>0.0.0</version>
  <description>TFMessage alone, for machines without ROS.</description>
  <maintainer email="maintainers@example.invalid">fruit_perception maintainers</maintainer>
  <license>BSD-3-Clause</license>
  <member_of_group>rosidl_interface_packages</member_of_group>
  <export><build_type>ament_cmake</build_type></export>
</package>
"""
CMAKE_LISTS = """cmake_minimum_required(VERSION 3.16)
project(tf2_msgs)
find_package(ament_cmake REQUIRED)
find_package(geometry_msgs REQUIRED)
find_package(rosidl_default_generators REQUIRED)
rosidl_generate_interfaces(tf2_msgs msg/TFMessage.msg DEPENDENCIES geometry_msgs)
ament_package()
"""


def patch_include_paths() -> None:
    """Replace the build machine's include directories in the wheels' CMake exports with this environment's."""
    for path in Path(sys.prefix).glob("share/*/cmake/*.cmake"):
        original = path.read_text()
        text = re.sub(r'/opt/python/[^";]*/numpy/[^";]*', np.get_include(), original)
        text = re.sub(r'/opt/python/[^";]*/include/python[^";]*', sysconfig.get_path("include"), text)
        if text != original:
            path.write_text(text)


def write_tf2_msgs(package_directory: Path) -> None:
    """Write the source of a tf2_msgs package that has only TFMessage."""
    definition, _ = get_typestore(Stores.LATEST).generate_msgdef("tf2_msgs/msg/TFMessage", ros_version=2)
    (package_directory / "msg").mkdir(parents=True, exist_ok=True)
    (package_directory / "msg/TFMessage.msg").write_text(definition.partition("=")[0])
    (package_directory / "package.xml").write_text(PACKAGE_XML)
    (package_directory / "CMakeLists.txt").write_text(CMAKE_LISTS)


if __name__ == "__main__":
    patch_include_paths()
    write_tf2_msgs(Path(sys.argv[1]))
