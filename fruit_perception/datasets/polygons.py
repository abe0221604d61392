"""Conversion between polygons and masks. A polygon's (0, 0) is the first pixel's top left corner, not its center."""

from functools import reduce

import cv2
import numpy as np
from scipy.spatial.distance import cdist

from fruit_perception.detection.detections import Mask

SUPERSAMPLING = 4  # OpenCV draws and traces through pixel centers, an error of half a pixel at the original size
SUBPIXEL_BITS = 4  # of the fixed-point coordinates for cv2.fillPoly
MIN_PART_FRACTION = 0.05  # of a mask's largest component; smaller components are noise


def rasterize_polygon(polygon: np.ndarray, size: tuple[int, int]) -> Mask:
    """Return the pixels that are mostly inside the (N, 2) `polygon`, in an image whose (width, height) is `size`."""
    origin = np.floor(polygon.min(axis=0)).clip(0, size).astype(int)
    width, height = np.ceil(polygon.max(axis=0)).clip(0, size).astype(int) - origin
    if not width or not height:
        return Mask(0, 0, np.zeros((0, 0), bool))
    supersampled = np.zeros((height * SUPERSAMPLING, width * SUPERSAMPLING), np.uint8)
    vertices = (polygon - origin) * SUPERSAMPLING - 0.5
    fixed_point_vertices = np.round(2**SUBPIXEL_BITS * vertices).astype(np.int32)
    cv2.fillPoly(supersampled, [fixed_point_vertices], (255,), shift=SUBPIXEL_BITS)
    coverage = cv2.resize(supersampled, (width, height), interpolation=cv2.INTER_AREA)
    return Mask(int(origin[0]), int(origin[1]), coverage > 140)


def trace_polygon(mask: Mask, tolerance: float = 0.4) -> np.ndarray | None:
    """Return one (N, 2) polygon for all parts of `mask`, accurate to `tolerance` pixels, or None if it is empty."""
    padded = np.pad(mask.pixels, 1).astype(np.uint8) * 255
    supersampled = cv2.resize(padded, None, fx=SUPERSAMPLING, fy=SUPERSAMPLING) > 100
    contours, _ = cv2.findContours(supersampled.view(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    areas = np.array([cv2.contourArea(contour) for contour in contours])
    large_contours = [
        contour for contour, area in zip(contours, areas, strict=True) if area >= MIN_PART_FRACTION * areas.max()
    ]
    parts = [cv2.approxPolyDP(contour, tolerance * SUPERSAMPLING, True)[:, 0] for contour in large_contours]
    parts = [(part + 0.5) / SUPERSAMPLING + (mask.x - 1, mask.y - 1) for part in parts if len(part) > 2]
    return join_polygons(parts) if parts else None


def trace_pixel_edges(mask: Mask) -> np.ndarray | None:
    """Return an (N, 2) polygon along the pixel edges, or None if `mask` is empty.

    Holes and small components are kept, so that a manually drawn mask is converted without loss.
    """
    supersampled = np.kron(np.pad(mask.pixels, 1), np.ones((SUPERSAMPLING, SUPERSAMPLING), np.uint8))
    contours, _ = cv2.findContours(supersampled, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
    parts = []
    for contour in contours:
        vertices = np.round((contour[:, 0] + 0.5) / SUPERSAMPLING) + (mask.x - 1, mask.y - 1)
        differs_from_previous = (vertices != np.roll(vertices, 1, axis=0)).any(axis=1)
        parts.append(vertices[differs_from_previous])
    return join_polygons(parts) if parts else None


def join_polygons(parts: list[np.ndarray]) -> np.ndarray:
    """Join (N, 2) polygons, such as the parts of a fruit behind a stem, by zero-width edges at their nearest points."""
    return reduce(_join_pair, parts)


def _join_pair(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    distances = cdist(first, second)
    first_index, second_index = np.unravel_index(distances.argmin(), distances.shape)
    return np.vstack([first[: first_index + 1], second[second_index:], second[: second_index + 1], first[first_index:]])


def compute_enclosing_box(points: np.ndarray, size: tuple[int, int]) -> np.ndarray:
    """Return the (2, 2) corners of the upright box around (N, 2) `points`, clipped to a (width, height) image."""
    return np.array([points.min(axis=0), points.max(axis=0)], float).clip(0, size)


def make_ellipse_polygon(xyxy: np.ndarray, vertex_count: int = 32) -> np.ndarray:
    """Return (vertex_count, 2) points on the ellipse that is inscribed in the box."""
    angles = np.linspace(0, 2 * np.pi, vertex_count, endpoint=False)
    unit_circle = np.column_stack([np.cos(angles), np.sin(angles)])
    box_size = xyxy[2:] - xyxy[:2]
    return (xyxy[:2] + xyxy[2:] + box_size * unit_circle) / 2
