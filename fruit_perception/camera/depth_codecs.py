"""image_transport's compressedDepth: a 12-byte header, then 16-bit values as a PNG or in RVL."""

import struct
from typing import Any

import cv2
import numpy as np
from numba import njit

from fruit_perception.errors import InputError
from fruit_perception.utils.image_io import decode_image
from fruit_perception.utils.limits import check_pixel_count

HEADER = struct.Struct("<iff")  # format, and the scale and offset of inverse depth
RVL_HEADER = struct.Struct("<II")  # width, height
IMAGE_NAME = "a compressedDepth image"


def decode_compressed_depth(data: Any, is_rvl: bool, is_inverse_depth: bool) -> np.ndarray:
    """Return the (height, width) uint16 values, or float32 meters if they are quantized inverse depth."""
    payload = np.frombuffer(data, np.uint8)[HEADER.size :]
    values = None
    if len(payload) > RVL_HEADER.size:
        values = _decode_rvl(payload) if is_rvl else decode_image(payload, cv2.IMREAD_UNCHANGED, IMAGE_NAME)
    if values is None:
        raise InputError(f"{IMAGE_NAME} of {len(data)} bytes is corrupt")
    if not is_inverse_depth or values.dtype != np.uint16:
        return values
    _, scale, offset = HEADER.unpack_from(data)
    depth = np.zeros(values.shape, np.float32)
    return np.divide(scale, values - np.float32(offset), out=depth, where=values > 0)


def _decode_rvl(payload: np.ndarray) -> np.ndarray | None:
    """Decode Wilson's run-length variable-length format, or return None if `payload` is corrupt."""
    width, height = RVL_HEADER.unpack_from(payload.data)
    check_pixel_count(width, height, IMAGE_NAME)
    if width == 0 or height == 0:
        return None
    aligned_size = len(payload) // 4 * 4
    words = payload[RVL_HEADER.size : aligned_size].copy().view("<u4")
    values = np.zeros(width * height, np.uint16)
    return values.reshape(height, width) if _decode_runs(words, values) else None


@njit(cache=True, inline="always")
def _read_varint(words: np.ndarray, nibble_index: int) -> tuple[int, int]:
    """Return the integer at `nibble_index`, or -1 if it is invalid, and the index of the next nibble.

    A word has eight nibbles, the most significant first. A nibble has a continuation bit and three data bits.
    """
    value = 0
    for shift in range(0, 33, 3):
        if nibble_index >= 8 * len(words):
            break
        bits = int(words[nibble_index >> 3]) >> (28 - 4 * (nibble_index & 7))
        value |= (bits & 7) << shift
        nibble_index += 1
        if not bits & 8:
            return value, nibble_index
    return -1, nibble_index


@njit(cache=True, nogil=True)
def _decode_runs(words: np.ndarray, values: np.ndarray) -> bool:
    """Decode alternating runs of zeros and of zigzag-coded deltas into `values`. Return False if they are invalid."""
    nibble_index = 0
    decoded_count = 0
    value = 0
    while decoded_count < len(values):
        zero_count, nibble_index = _read_varint(words, nibble_index)
        nonzero_count, nibble_index = _read_varint(words, nibble_index)
        start = decoded_count + zero_count
        end = start + nonzero_count
        if min(zero_count, nonzero_count) < 0 or end > len(values):
            return False
        for index in range(start, end):
            zigzag_delta, nibble_index = _read_varint(words, nibble_index)
            if zigzag_delta < 0:
                return False
            value += (zigzag_delta >> 1) ^ -(zigzag_delta & 1)
            values[index] = value
        decoded_count = end
    return True
