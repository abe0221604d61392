"""Decoding sensor_msgs images. Only their fields are accessed, so live and recorded messages both work."""

from typing import Any

import cv2
import numpy as np

from fruit_perception.camera.depth_codecs import decode_compressed_depth
from fruit_perception.camera.transports import describe_unsupported_format
from fruit_perception.camera.zstd_codec import decompress_zstd_image, read_zstd_encoding
from fruit_perception.errors import InputError
from fruit_perception.utils.image_io import decode_image

# The channel count and OpenCV's conversion to RGB, by encoding.
COLOR_ENCODINGS = {
    "rgb8": (3, None),
    "bgr8": (3, cv2.COLOR_BGR2RGB),
    "rgba8": (4, cv2.COLOR_RGBA2RGB),
    "bgra8": (4, cv2.COLOR_BGRA2RGB),
    **dict.fromkeys(("yuyv", "yuv422_yuy2", "YUYV"), (2, cv2.COLOR_YUV2RGB_YUYV)),
    **dict.fromkeys(("uyvy", "yuv422"), (2, cv2.COLOR_YUV2RGB_UYVY)),
}
DEPTH_ENCODINGS = {"16UC1": "u2", "mono16": "u2", "16SC1": "i2", "32FC1": "f4", "64FC1": "f8"}
FLOAT_DEPTH_ENCODINGS = ("32FC1", "64FC1")
IMAGE_FILE_FORMATS = ("jpeg", "jpg", "png", "tif", "webp", "bmp")
DEPTH_TOPIC_HINT = "use the raw depth topic or its compressedDepth, because other transports truncate depth to 8 bits"


def stamp_to_seconds(stamp: Any) -> float:
    """Convert a builtin_interfaces Time or Duration to seconds."""
    return stamp.sec + stamp.nanosec / 1e9


def is_compressed(image: Any) -> bool:
    """Return whether `image` is a CompressedImage."""
    return hasattr(image, "format")


def get_encoding(image: Any) -> str:
    """Return the pixel encoding before any compression. Older publishers state only a format, such as "jpeg"."""
    if _is_zstd(image):
        return read_zstd_encoding(image.data)
    if not is_compressed(image):
        return image.encoding
    encoding, _, _ = image.format.partition(";")
    return encoding.strip()


def decode_color(image: Any) -> np.ndarray:
    """Decode an Image or a CompressedImage to a (height, width, 3) uint8 RGB array."""
    if _is_zstd(image):
        image = decompress_zstd_image(image.data)
    if is_compressed(image):
        pixels = _decompress_image(image, cv2.IMREAD_COLOR | cv2.IMREAD_IGNORE_ORIENTATION)
        return pixels if "compressed rgb" in image.format else cv2.cvtColor(pixels, cv2.COLOR_BGR2RGB)
    if image.encoding not in COLOR_ENCODINGS:
        raise InputError(
            f"the color encoding is '{image.encoding}': "
            f"configure the driver or image_proc to publish one of {', '.join(COLOR_ENCODINGS)}"
        )
    channel_count, conversion = COLOR_ENCODINGS[image.encoding]
    pixels = _view_pixels(image, "u1", channel_count)
    if channel_count == 2 and image.width % 2:
        raise InputError(f"a {image.encoding} image must have an even width, not {image.width}")
    return pixels if conversion is None else cv2.cvtColor(pixels, conversion)


def decode_depth(image: Any, unit: float) -> np.ndarray:
    """Decode an Image or a CompressedImage to (height, width) float32 meters. `unit` scales integer images."""
    if _is_zstd(image):
        image = decompress_zstd_image(image.data)
    if not is_compressed(image):
        if image.encoding not in DEPTH_ENCODINGS:
            raise InputError(
                f"the depth encoding is '{image.encoding}', not one of {', '.join(DEPTH_ENCODINGS)}: {DEPTH_TOPIC_HINT}"
            )
        pixels = _view_pixels(image, DEPTH_ENCODINGS[image.encoding], 1)[..., 0]
    elif "compressedDepth" in image.format:
        _, _, codec = image.format.partition("compressedDepth")
        if codec.strip() not in ("", "png", "rvl"):
            raise InputError(describe_unsupported_format(image.format))
        is_inverse_depth = get_encoding(image) == "32FC1"
        pixels = decode_compressed_depth(image.data, "rvl" in codec, is_inverse_depth)
    else:
        pixels = _decompress_image(image, cv2.IMREAD_UNCHANGED)
    if pixels.itemsize == 1 or pixels.ndim != 2:
        raise InputError(
            f"the depth format is '{image.format}', which is not 16 bits in one channel: {DEPTH_TOPIC_HINT}"
        )
    return np.multiply(pixels, 1 if pixels.dtype.kind == "f" else unit, dtype=np.float32)


def _is_zstd(image: Any) -> bool:
    return is_compressed(image) and image.format == "zstd"


def _decompress_image(image: Any, flags: int) -> np.ndarray:
    pixels = decode_image(image.data, flags, "a compressed image")
    if pixels is not None:
        return pixels
    if any(name in image.format.lower() for name in IMAGE_FILE_FORMATS):
        raise InputError(f"a compressed image ('{image.format}') is corrupt")
    raise InputError(describe_unsupported_format(image.format))


def _view_pixels(image: Any, type_code: str, channel_count: int) -> np.ndarray:
    """Return a (height, width, channel_count) view of the data that respects row padding and byte order."""
    byte_order = ">" if image.is_bigendian else "<"
    dtype = np.dtype(byte_order + type_code)
    pixel_size = channel_count * dtype.itemsize
    if not (0 < image.width * pixel_size <= image.step and 0 < image.height * image.step <= len(image.data)):
        raise InputError(
            f"a {image.width}x{image.height} {image.encoding} image with a step of {image.step} bytes "
            f"cannot be read from {len(image.data)} bytes"
        )
    shape = (image.height, image.width, channel_count)
    strides = (image.step, pixel_size, dtype.itemsize)
    return np.ndarray(shape, dtype, image.data, 0, strides)
