"""Message type stores and CDR serialization, without ROS."""

from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from rosbags.interfaces import Nodetype
from rosbags.typesys import Stores, get_types_from_msg, get_typestore
from rosbags.typesys.store import Typestore

from fruit_perception.camera.frame_synchronizer import IMAGE_CHANNELS, INFO_CHANNELS, TF, TF_STATIC

IMAGE_TYPE = "sensor_msgs/msg/Image"
COMPRESSED_IMAGE_TYPE = "sensor_msgs/msg/CompressedImage"
CAMERA_INFO_TYPE = "sensor_msgs/msg/CameraInfo"
TF_MESSAGE_TYPE = "tf2_msgs/msg/TFMessage"
CHANNEL_TYPES = {
    **dict.fromkeys(IMAGE_CHANNELS, IMAGE_TYPE),
    **dict.fromkeys(INFO_CHANNELS, CAMERA_INFO_TYPE),
    TF: TF_MESSAGE_TYPE,
    TF_STATIC: TF_MESSAGE_TYPE,
}
DEFINITION_DIRECTORY = Path(__file__).parents[1] / "_definitions"
NUMPY_TYPES = {"byte": "uint8", "char": "uint8"}


@cache
def get_standard_typestore() -> Typestore:
    """Return the standard ROS types. The input types are equal in all distributions, so a bag's are not needed."""
    return get_typestore(Stores.ROS2_JAZZY)


@cache
def get_full_typestore() -> Typestore:
    """Return the standard ROS types and this package's message types."""
    store = get_typestore(Stores.ROS2_JAZZY)
    for path in DEFINITION_DIRECTORY.glob("*.msg"):
        store.register(get_types_from_msg(path.read_text(), f"fruit_perception/msg/{path.stem}"))
    return store


def serialize_message(message: Any, type_name: str) -> memoryview:
    """Serialize any object with the fields of `type_name` to CDR. Missing fields are zero or empty."""
    return get_full_typestore().serialize_cdr(_convert_message(message, type_name), type_name)


def _convert_message(message: Any, type_name: str) -> Any:
    """Return `message` as an instance of rosbags' class for `type_name`."""
    store = get_full_typestore()
    _, field_definitions = store.fielddefs[type_name]
    values = [_convert_field(getattr(message, name, None), *definition) for name, definition in field_definitions]
    return store.types[type_name](*values)


def _convert_field(value: Any, node_type: Nodetype, type_details: Any) -> Any:
    """Return a field's value in rosbags' representation, or its default if `value` is None."""
    if node_type == Nodetype.NAME:
        return _convert_message(value, type_details)
    if node_type == Nodetype.BASE:
        if value is not None:
            return value
        base_type, _ = type_details
        return "" if base_type == "string" else 0

    (element_node_type, element_details), length = type_details
    if value is None:
        default_length = length if node_type == Nodetype.ARRAY else 0
        value = [_convert_field(None, element_node_type, element_details) for _ in range(default_length)]
    if element_node_type == Nodetype.NAME:
        return [_convert_message(element, element_details) for element in value]
    base_type, _ = element_details
    if base_type == "string":
        return list(value)
    return np.ascontiguousarray(value, NUMPY_TYPES.get(base_type, base_type))
