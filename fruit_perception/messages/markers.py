"""Conversion of a FruitArray to RViz markers and to vision_msgs detections."""

from typing import Any

from fruit_perception.mapping import FruitState
from fruit_perception.messages.scenes import UNKNOWN_POSE
from fruit_perception.messages.types import builtin, geometry, msg, std, visualization
from fruit_perception.visualization import get_maturity_color

MARKER_TYPE_SPHERE = 2
MARKER_ID_MODULUS = 2**31  # Marker.id is an int32
# Markers are replaced by id and expire. Deleting all of them for each frame would flicker.
MARKER_LIFETIME = builtin.Duration(sec=1)


def make_markers_message(fruit_array: msg.FruitArray) -> visualization.MarkerArray:
    """Return an ellipsoid for each tentative or confirmed fruit. It is opaque if confirmed and in view."""
    markers = []
    for fruit in fruit_array.fruits:
        if fruit.state not in (FruitState.TENTATIVE, FruitState.CONFIRMED):
            continue
        red, green, blue = get_maturity_color(fruit.maturity or None, tuple(fruit_array.maturity_levels))
        opacity = 1.0 if fruit.state == FruitState.CONFIRMED and fruit.in_view else 0.4
        marker = visualization.Marker(
            header=fruit_array.header,
            ns=fruit_array.crop,
            id=fruit.id % MARKER_ID_MODULUS,
            type=MARKER_TYPE_SPHERE,
            pose=fruit.pose.pose,
            scale=geometry.Vector3(x=fruit.diameter, y=fruit.diameter, z=fruit.length),
            color=std.ColorRGBA(r=red / 255, g=green / 255, b=blue / 255, a=opacity),
            lifetime=MARKER_LIFETIME,
        )
        markers.append(marker)
    return visualization.MarkerArray(markers=markers)


def make_detections_message(fruit_array: msg.FruitArray, image_header: std.Header) -> Any:
    """Return a Detection2DArray with the pixel box of each fruit in view, except those with an invalid shape."""
    from vision_msgs.msg import Detection2D, Detection2DArray, ObjectHypothesis, ObjectHypothesisWithPose

    detections = []
    for fruit in fruit_array.fruits:
        if not fruit.in_view or fruit.state == FruitState.INVALID_SHAPE:
            continue
        hypothesis = ObjectHypothesis(class_id=fruit.maturity, score=fruit.confidence)
        results = [ObjectHypothesisWithPose(hypothesis=hypothesis, pose=UNKNOWN_POSE)]
        detection = Detection2D(header=image_header, id=str(fruit.id), results=results)
        x1, y1, x2, y2 = fruit.box.tolist()
        detection.bbox.center.position.x = (x1 + x2) / 2
        detection.bbox.center.position.y = (y1 + y2) / 2
        detection.bbox.size_x = x2 - x1
        detection.bbox.size_y = y2 - y1
        detections.append(detection)
    return Detection2DArray(header=image_header, detections=detections)
