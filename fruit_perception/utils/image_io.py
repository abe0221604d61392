"""Listing, reading, decoding and writing image files."""

import warnings
from collections import Counter
from io import BytesIO
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from natsort import natsorted, ns
from PIL import ExifTags, Image, ImageOps

from fruit_perception.errors import InputError
from fruit_perception.utils.limits import MAX_CAMERA_PIXELS, MAX_IMAGE_PIXELS, InputTooLargeError, check_pixel_count

IMAGE_SUFFIXES = {".jpg", ".jpeg", ".png", ".bmp", ".tif", ".tiff", ".webp"}
# Pillow's exceptions for a corrupt file. Ultralytics patches Pillow to then import a plugin that is not installed.
IMAGE_READ_ERRORS = (OSError, ValueError, ImportError)
FIRST_TRANSPOSED_ORIENTATION = 5  # EXIF orientations 5 to 8 swap width and height

warnings.simplefilter("ignore", Image.DecompressionBombWarning)  # utils/limits.py applies instead


def list_files(directory: Path, suffixes: set[str], recursive: bool = False) -> list[Path]:
    """Return the non-hidden files with one of the lowercase `suffixes`, in natural order (2 before 10)."""
    paths = []
    for path in directory.glob("**/*" if recursive else "*"):
        if path.suffix.lower() not in suffixes or not path.is_file():
            continue
        is_hidden = any(part.startswith(".") for part in path.relative_to(directory).parts)
        if not is_hidden:
            paths.append(path)
    return natsorted(paths, str, alg=ns.PRESORT)


def list_images(directory: Path, recursive: bool = False) -> dict[str, Path]:
    """Return the image paths by name. A name is the relative path, with the suffix only if it would be ambiguous."""
    relative_paths = [path.relative_to(directory) for path in list_files(directory, IMAGE_SUFFIXES, recursive)]
    if not relative_paths:
        raise InputError(f"there are no images in {directory}")
    name_counts = Counter(name for path in relative_paths for name in (path.with_suffix(""), path))
    paths_by_name = {}
    for path in relative_paths:
        short_name = path.with_suffix("")
        name = path if name_counts[short_name] > 1 else short_name
        paths_by_name[str(name)] = directory / path
    return paths_by_name


def read_image_size(path: Path) -> tuple[int, int]:
    """Return the width and height after EXIF rotation, without decoding the pixels."""
    try:
        with Image.open(path) as image:
            width, height = image.size
            if image.format == "TIFF":  # Pillow has already applied its orientation
                return width, height
            orientation = image.getexif().get(ExifTags.Base.Orientation, 1)
    except (*IMAGE_READ_ERRORS, Image.DecompressionBombError) as error:
        raise InputError(f"{path} is not a readable image: {error}") from error
    if orientation >= FIRST_TRANSPOSED_ORIENTATION:
        return height, width
    return width, height


def read_rgb(path: Path, apply_orientation: bool = True) -> np.ndarray:
    """Return a (height, width, 3) uint8 RGB image. If `apply_orientation` is true, apply its EXIF orientation."""
    # OpenCV 4.11, the last release for NumPy 1, ignores the orientation of WebP files.
    is_webp = path.suffix.lower() == ".webp"
    flags = cv2.IMREAD_COLOR
    if is_webp or not apply_orientation:
        flags |= cv2.IMREAD_IGNORE_ORIENTATION
    rgb = cv2.cvtColor(read_image(path, flags), cv2.COLOR_BGR2RGB)
    if not (apply_orientation and is_webp):
        return rgb
    image = Image.fromarray(rgb)
    with Image.open(path) as image_file:
        image.info = image_file.info
    return np.array(ImageOps.exif_transpose(image))


def read_image(path: Path, flags: int) -> np.ndarray:
    """Return the image decoded with OpenCV's IMREAD `flags`, or raise InputError."""
    try:
        content = np.fromfile(path, np.uint8)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error
    image = decode_image(content, flags, path, MAX_IMAGE_PIXELS)
    if image is None:
        raise InputError(f"{path} is not a readable image: it is corrupt or its format is unsupported")
    return image


def write_rgb(path: Path, rgb: np.ndarray) -> None:
    """Write a (height, width, 3) uint8 RGB image in the format of the path's suffix."""
    _, content = cv2.imencode(path.suffix, cv2.cvtColor(rgb, cv2.COLOR_RGB2BGR))
    content.tofile(path)


def decode_image(content: Any, flags: int, name: object, max_pixel_count: int = MAX_CAMERA_PIXELS) -> np.ndarray | None:
    """Decode the bytes `content` with OpenCV's IMREAD `flags`, or return None if they are corrupt.

    The size in the header is checked first, because a small file can decompress to gigabytes. `name` is for errors.
    """
    content = np.frombuffer(content, np.uint8)
    try:
        with Image.open(BytesIO(content.data)) as image:
            size = image.size
    except Image.DecompressionBombError as error:
        raise InputTooLargeError(
            f"{name} is over the limit of {max_pixel_count / 1e6:.0f} megapixels: reduce its resolution"
        ) from error
    except IMAGE_READ_ERRORS:
        size = (0, 0)  # OpenCV supports more TIFF variants than Pillow
    check_pixel_count(*size, name, max_pixel_count)
    return cv2.imdecode(content, flags) if content.size else None
