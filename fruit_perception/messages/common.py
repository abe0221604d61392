"""Conversion of times, poses, cameras, images and point clouds."""

import logging
from array import array
from collections.abc import Iterable
from functools import cache
from typing import Any

import numpy as np

from fruit_perception.camera import Camera
from fruit_perception.messages.types import HAS_ROS, builtin, geometry, sensor, std, tf2
from fruit_perception.transforms import make_transform_from_quaternion, matrix_to_quaternion

logger = logging.getLogger(__name__)

POINT_FIELD_FLOAT32 = 7
FLOAT32_SIZE = 4  # bytes


def make_time_message(seconds: float) -> builtin.Time:
    """Convert seconds to a Time, rounded to the nanosecond."""
    whole_seconds, nanoseconds = divmod(round(seconds * 1e9), 10**9)
    return builtin.Time(sec=whole_seconds, nanosec=nanoseconds)


def make_vector_message(message_class: type, values: Iterable[float]) -> Any:
    """Return a Point, Vector3 or Quaternion with `values` in the order x, y, z, w."""
    return message_class(**dict(zip("xyzw", map(float, values), strict=False)))


def matrix_to_pose(matrix: np.ndarray) -> geometry.Pose:
    """Convert a 4x4 transform to a Pose."""
    return geometry.Pose(
        position=make_vector_message(geometry.Point, matrix[:3, 3]),
        orientation=make_vector_message(geometry.Quaternion, matrix_to_quaternion(matrix)),
    )


def pose_to_matrix(pose: geometry.Pose) -> np.ndarray:
    """Convert a Pose to a 4x4 transform."""
    position = pose.position
    orientation = pose.orientation
    return make_transform_from_quaternion(
        (orientation.x, orientation.y, orientation.z, orientation.w), (position.x, position.y, position.z)
    )


def make_tf_message(stamp: builtin.Time, *links: tuple[str, str, np.ndarray]) -> tf2.TFMessage:
    """Return a TFMessage. Each link is a parent frame, a child frame and the 4x4 `parent_from_child`."""
    transforms = [
        geometry.TransformStamped(
            header=std.Header(stamp=stamp, frame_id=parent),
            child_frame_id=child,
            transform=geometry.Transform(
                translation=make_vector_message(geometry.Vector3, matrix[:3, 3]),
                rotation=make_vector_message(geometry.Quaternion, matrix_to_quaternion(matrix)),
            ),
        )
        for parent, child, matrix in links
    ]
    return tf2.TFMessage(transforms=transforms)


def camera_to_message(camera: Camera, header: std.Header) -> sensor.CameraInfo:
    """Convert a Camera to a CameraInfo without ROI, binning or rectification."""
    return sensor.CameraInfo(
        header=header,
        width=camera.width,
        height=camera.height,
        distortion_model="rational_polynomial" if len(camera.distortion) > 5 else "plumb_bob",
        d=camera.distortion or (0.0,) * 5,
        k=camera.matrix.ravel(),
        r=np.eye(3).ravel(),
        p=(camera.matrix @ np.eye(3, 4)).ravel(),
        binning_x=0,
        binning_y=0,
        roi=sensor.RegionOfInterest(x_offset=0, y_offset=0, width=0, height=0),
    )


def make_cloud_message(points: np.ndarray, header: std.Header) -> sensor.PointCloud2:
    """Convert (N, 3) finite points to an unorganized float32 PointCloud2."""
    fields = [
        sensor.PointField(name=name, offset=FLOAT32_SIZE * index, datatype=POINT_FIELD_FLOAT32, count=1)
        for index, name in enumerate("xyz")
    ]
    point_step = FLOAT32_SIZE * len(fields)
    return sensor.PointCloud2(
        header=header,
        height=1,
        width=len(points),
        fields=fields,
        point_step=point_step,
        row_step=point_step * len(points),
        data=array("B", points.astype("<f4").tobytes()),
        is_dense=True,
    )


def make_image_message(pixels: np.ndarray, encoding: str, header: std.Header) -> sensor.Image:
    """Convert a (height, width) or (height, width, channels) array, which is already in `encoding`, to an Image."""
    bridge = get_cv_bridge() if HAS_ROS else None
    if bridge:
        # Setting the encoding afterward avoids cv_bridge's extension module, which some installs lack.
        image = bridge.cv2_to_imgmsg(pixels)
    else:
        height, width = pixels.shape[:2]
        data = array("B", pixels.tobytes())
        image = sensor.Image(height=height, width=width, is_bigendian=0, step=pixels[0].nbytes, data=data)
    image.encoding = encoding
    image.header = header
    return image


@cache
def get_cv_bridge() -> Any:
    """Return a CvBridge, or None if it is not installed or was built for another NumPy or OpenCV version."""
    try:
        from cv_bridge import CvBridge

        return CvBridge()
    except (ImportError, AttributeError, SystemError) as error:
        logger.debug("images are converted without cv_bridge: %s", error)
        return None
