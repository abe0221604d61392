"""Message classes: the generated ROS classes if this package's messages are built, or else SimpleNamespace."""

from importlib import import_module
from importlib.util import find_spec
from types import SimpleNamespace
from typing import Any

HAS_ROS = find_spec("fruit_perception.msg") is not None


class _FallbackPackage:
    """Substitutes for a message package without ROS. Every message class is SimpleNamespace."""

    def __getattr__(self, name: str) -> type:
        return SimpleNamespace


def _import_messages(package_name: str) -> Any:
    return import_module(f"{package_name}.msg") if HAS_ROS else _FallbackPackage()


builtin: Any = _import_messages("builtin_interfaces")
std: Any = _import_messages("std_msgs")
geometry: Any = _import_messages("geometry_msgs")
sensor: Any = _import_messages("sensor_msgs")
tf2: Any = _import_messages("tf2_msgs")
visualization: Any = _import_messages("visualization_msgs")
msg: Any = _import_messages("fruit_perception")


def get_message_type(type_name: str) -> Any:
    """Return the message class for a name such as sensor_msgs/msg/Image."""
    package_name, _, class_name = type_name.split("/")
    return getattr(_import_messages(package_name), class_name)
