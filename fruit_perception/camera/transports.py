"""Naming the image transports that cannot be decoded."""

import re

VIDEO_TYPE = re.compile(r"image_transport|theora|ffmpeg|video|h26[45]", re.IGNORECASE)


def is_video_type(message_type: str) -> bool:
    """Return whether `message_type`, as in foxglove_msgs/msg/CompressedVideo, carries encoded video."""
    return bool(VIDEO_TYPE.search(message_type))


def describe_unsupported_format(format_name: str) -> str:
    """Return a message that names a message type or a CompressedImage format, and how to convert it."""
    return (
        f"the format '{format_name}' cannot be decoded: use the raw, compressed, compressedDepth or zstd topic, "
        "or convert it to raw with `ros2 run image_transport republish`"
    )
