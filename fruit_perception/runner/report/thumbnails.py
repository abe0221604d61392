"""Annotated frames as JPEG data URIs, small enough to embed in a page."""

from base64 import b64encode
from pathlib import Path

import cv2
import numpy as np

from fruit_perception.utils.image_io import read_image, read_image_size

MAX_FRAME_SIZE = 1000  # pixels
CROP_SIZE = 260  # pixels
BOX_PADDING = 8  # pixels
JPEG_QUALITY = 75
READ_FLAGS_BY_REDUCTION = {
    1: cv2.IMREAD_COLOR,
    2: cv2.IMREAD_REDUCED_COLOR_2,
    4: cv2.IMREAD_REDUCED_COLOR_4,
    8: cv2.IMREAD_REDUCED_COLOR_8,
}


def encode_frame_thumbnail(path: Path) -> str:
    """Return the image at `path`, downscaled to at most MAX_FRAME_SIZE."""
    image_size = max(read_image_size(path))
    reduction = max((factor for factor in READ_FLAGS_BY_REDUCTION if factor * MAX_FRAME_SIZE <= image_size), default=1)
    bgr = read_image(path, READ_FLAGS_BY_REDUCTION[reduction])
    scale = MAX_FRAME_SIZE / max(bgr.shape)
    if scale < 1:
        height, width = bgr.shape[:2]
        size = (max(1, int(scale * width)), max(1, int(scale * height)))
        bgr = cv2.resize(bgr, size, interpolation=cv2.INTER_AREA)
    return _encode_data_uri(bgr)


def encode_box_thumbnail(path: Path, box: list[float]) -> str:
    """Return a square crop around the xyxy `box`, which is outlined in white."""
    corners = np.reshape(box, (2, 2))
    scale = CROP_SIZE / max(3 * np.ptp(corners, axis=0).max(), 60)
    offset = CROP_SIZE / 2 - scale * corners.mean(axis=0)
    affine = np.column_stack([scale * np.eye(2), offset])
    crop = cv2.warpAffine(read_image(path, cv2.IMREAD_COLOR), affine, (CROP_SIZE, CROP_SIZE))
    top_left, bottom_right = (scale * corners + offset + [[-BOX_PADDING], [BOX_PADDING]]).astype(int).tolist()
    return _encode_data_uri(cv2.rectangle(crop, top_left, bottom_right, (255, 255, 255), 2))


def _encode_data_uri(bgr: np.ndarray) -> str:
    _, jpeg = cv2.imencode(".jpg", bgr, [cv2.IMWRITE_JPEG_QUALITY, JPEG_QUALITY])
    return "data:image/jpeg;base64," + b64encode(jpeg).decode()
