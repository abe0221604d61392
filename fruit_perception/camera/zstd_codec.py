"""image_transport's zstd: an Image's layout in a header, then its data as Zstandard or, in older releases, deflate."""

import struct
import zlib
from typing import Any, NamedTuple

import zstandard

from fruit_perception.errors import InputError
from fruit_perception.utils.limits import MAX_DECOMPRESSED_BYTES, InputTooLargeError, check_pixel_count

HEADER = struct.Struct("<IIBII")  # height, width, is_bigendian, step, length of the encoding
MAX_ENCODING_LENGTH = 64
ZLIB_OR_GZIP = zlib.MAX_WBITS + 32


class RawImage(NamedTuple):
    """The fields of a sensor_msgs/Image."""

    height: int
    width: int
    is_bigendian: int
    step: int
    encoding: str
    data: bytes


def read_zstd_encoding(data: Any) -> str:
    """Return the image encoding in the header of `data`, or "" if the header is invalid."""
    if len(data) < HEADER.size:
        return ""
    *_, length = HEADER.unpack_from(data)
    if length > MAX_ENCODING_LENGTH:
        return ""
    return bytes(data[HEADER.size : HEADER.size + length]).decode("ascii", "replace")


def decompress_zstd_image(data: Any) -> RawImage:
    """Return the image in the `data` of a CompressedImage with the format 'zstd'."""
    encoding = read_zstd_encoding(data)
    if not encoding:
        raise InputError(f"a 'zstd' image of {len(data)} bytes lacks image_transport's header: record the raw topic")
    height, width, is_bigendian, step, length = HEADER.unpack_from(data)
    check_pixel_count(width, height, "a 'zstd' image")
    byte_count = height * step
    if byte_count > MAX_DECOMPRESSED_BYTES:
        raise InputTooLargeError(f"a 'zstd' image has {byte_count} bytes, over the limit of {MAX_DECOMPRESSED_BYTES}")
    payload = bytes(data[HEADER.size + length :])
    try:
        if payload.startswith(zstandard.FRAME_HEADER):
            pixels = zstandard.ZstdDecompressor().stream_reader(payload).read(byte_count)
        else:
            pixels = zlib.decompressobj(ZLIB_OR_GZIP).decompress(payload, max(byte_count, 1))  # 0 is unlimited
    except (zstandard.ZstdError, zlib.error) as error:
        raise InputError(f"a 'zstd' image of {len(data)} bytes is corrupt: {error}") from error
    return RawImage(height, width, is_bigendian, step, encoding, pixels)
