"""Checking an image's frame_id against TF. Optical frames are z forward and y down; body frames are x forward."""

from collections.abc import Sequence

import numpy as np

from fruit_perception.camera.plausibility import MetadataError
from fruit_perception.camera.tf_buffer import TransformBuffer, TransformLookupError

COLOR_KEYWORDS = ("color", "rgb", "left")  # in the name of a sensor's frame, by priority
DEPTH_KEYWORDS = ("depth",)
POSE_TOLERANCE = 0.002  # meters and radians
MAX_SENSOR_OFFSET = 0.15  # meters from a camera's body frame
PARALLEL_COSINE = 0.99
DIVERGENT_COSINE = 0.7
UPWARD_COSINE = 0.85


def resolve_optical_frame(tf_buffer: TransformBuffer, frame_id: str, keywords: Sequence[str]) -> str:
    """Return `frame_id`, or the optical frame below it if TF shows that it is a body frame.

    `keywords` select among several optical frames. Raises MetadataError if the choice is ambiguous.
    """
    if _is_named_optical(frame_id):
        return frame_id
    candidates = {name: pose for name, pose in tf_buffer.iterate_descendants(frame_id) if _is_optical_child(name, pose)}
    if not candidates:
        return frame_id
    for keyword in keywords:
        matches = {name: pose for name, pose in candidates.items() if keyword in name.lower()}
        candidates = matches or candidates
    names = sorted(candidates)
    first_pose = candidates[names[0]]
    is_unique = all(np.allclose(pose, first_pose, 0, POSE_TOLERANCE) for pose in candidates.values())
    if not is_unique or np.linalg.norm(first_pose[:3, 3]) > MAX_SENSOR_OFFSET:
        raise MetadataError(
            f"header.frame_id '{frame_id}' is a body frame: set it to the camera's optical frame ({', '.join(names)})"
        )
    return names[0]


def check_frames_coincide(tf_buffer: TransformBuffer, image_frame: str, info_frame: str, stamp: float) -> str:
    """Return an error message if TF gives the frames of an image and of its CameraInfo different poses, or ""."""
    if image_frame == info_frame:
        return ""
    try:
        image_from_info = tf_buffer.lookup_transform(image_frame, info_frame, stamp)
    except TransformLookupError:
        return ""  # a name that TF lacks contradicts nothing
    if np.allclose(image_from_info, np.eye(4), 0, POSE_TOLERANCE):
        return ""
    return f"header.frame_id is '{info_frame}', but the image's is '{image_frame}': give both the optical frame"


def check_orientation(frame_id: str, world_from_camera: np.ndarray) -> str:
    """Return an error message if the frame has both the name and the upward z axis of a body frame, or ""."""
    if _is_named_optical(frame_id) or not frame_id.endswith("link") or world_from_camera[2, 2] < UPWARD_COSINE:
        return ""
    return (
        f"header.frame_id '{frame_id}' has its z axis up, like a body frame: "
        "set it to a frame with z forward, x right and y down, and 'optical' in its name"
    )


def _is_named_optical(frame_id: str) -> bool:
    return "optical" in frame_id.lower()


def _is_optical_child(name: str, parent_from_child: np.ndarray) -> bool:
    y_axis = parent_from_child[:3, 1]
    z_axis = parent_from_child[:3, 2]
    if _is_named_optical(name):
        return bool(z_axis[2] < DIVERGENT_COSINE)
    return bool(z_axis[0] > PARALLEL_COSINE and -y_axis[2] > PARALLEL_COSINE)
