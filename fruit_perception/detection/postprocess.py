"""Non-maximum suppression and mask decoding."""

from collections.abc import Callable

import numpy as np
from numba import njit

from fruit_perception.detection.detections import Mask, compute_iou
from fruit_perception.utils.numba_options import VECTORIZED


@njit(cache=True, nogil=True)
def apply_nms(
    xyxy: np.ndarray, scores: np.ndarray, ranked_indices: np.ndarray, max_iou: float, max_count: int
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Apply class-agnostic NMS to (N, 4) boxes with (N, classes) scores, visiting `ranked_indices` in order.

    Returns the (M,) indices of the kept boxes, and the (M, classes) sums and maxima of the scores of the boxes that
    overlap each. Including the suppressed boxes makes the class more stable than that of the kept box alone.
    """
    kept_indices = np.empty(len(ranked_indices), np.int64)
    kept_count = 0
    is_suppressed = np.zeros(len(xyxy), np.bool_)
    score_sums = np.zeros(scores.shape)
    score_maxima = np.zeros(scores.shape)
    for box_index in ranked_indices:
        if is_suppressed[box_index] or kept_count == max_count:
            continue
        for neighbor_index in range(len(xyxy)):
            iou = compute_iou(xyxy[box_index], xyxy[neighbor_index])
            if iou > min(max_iou, 0.99):  # a box overlaps itself even if max_iou is 1
                is_suppressed[neighbor_index] |= iou > max_iou
                for class_index in range(scores.shape[1]):
                    score = scores[neighbor_index, class_index]
                    score_sums[kept_count, class_index] += score
                    score_maxima[kept_count, class_index] = max(score_maxima[kept_count, class_index], score)
        kept_indices[kept_count] = box_index
        kept_count += 1
    return kept_indices[:kept_count], score_sums[:kept_count], score_maxima[:kept_count]


def decode_masks(
    get_prototypes: Callable[[np.ndarray], np.ndarray],
    grid_shape: tuple[int, int],
    coefficients: np.ndarray,
    xyxy: np.ndarray,
    cells_per_pixel: np.ndarray,
) -> list[Mask]:
    """Return a mask for each box, by interpolating its logits directly to the image's pixels.

    Args:
        get_prototypes: Maps flat cell indices to (cells, channels) prototypes. Only cells under a box are requested.
        grid_shape: (height, width) of the prototype grid.
        coefficients: (N, channels) mask coefficients.
        xyxy: (N, 4) boxes in image pixels.
        cells_per_pixel: (2,) scale along x and y.
    """
    top_lefts = xyxy[:, :2].astype(int)
    bottom_rights = np.ceil(xyxy[:, 2:]).astype(int)
    # The centers of each box's first and last pixel, in cells. A window holds the cells that they lie between.
    first_centers = (top_lefts + 0.5) * cells_per_pixel - 0.5
    last_centers = (bottom_rights - 0.5) * cells_per_pixel - 0.5
    grid_height, grid_width = grid_shape
    last_cell = np.array([grid_width - 1, grid_height - 1])
    first_cells = first_centers.astype(int).clip(0, last_cell)
    last_cells = (last_centers + 1).astype(int).clip(0, last_cell)
    windows = np.hstack([first_cells, last_cells])
    cells, row_indices = _collect_cells(windows, grid_height, grid_width)
    prototypes = get_prototypes(cells)
    step_u, step_v = cells_per_pixel.tolist()
    sizes = bottom_rights - top_lefts
    masks = []
    for (x, y), (width, height), (u, v), window, mask_coefficients in zip(
        top_lefts.tolist(), sizes.tolist(), first_centers.tolist(), windows, coefficients, strict=True
    ):
        pixels = _render_mask(prototypes, row_indices, window, mask_coefficients, u, v, step_u, step_v, width, height)
        masks.append(Mask(x, y, pixels))
    return masks


@njit(cache=True, nogil=True)
def _collect_cells(windows: np.ndarray, height: int, width: int) -> tuple[np.ndarray, np.ndarray]:
    """Return the unique flat indices of the windows' cells, and a grid of each cell's index in that list, or -1."""
    cells = np.empty(height * width, np.int64)
    list_indices = np.full((height, width), -1, np.int32)
    cell_count = 0
    for left, top, right, bottom in windows:
        for row in range(top, bottom + 1):
            for column in range(left, right + 1):
                if list_indices[row, column] < 0:
                    cells[cell_count] = row * width + column
                    list_indices[row, column] = cell_count
                    cell_count += 1
    return cells[:cell_count], list_indices


@njit(**VECTORIZED)
def _render_mask(
    prototypes: np.ndarray,
    row_indices: np.ndarray,
    window: np.ndarray,
    coefficients: np.ndarray,
    start_u: float,
    start_v: float,
    step_u: float,
    step_v: float,
    width: int,
    height: int,
) -> np.ndarray:
    """Interpolate the window's logits bilinearly, along x and then along y, and threshold them at 0.

    Mask pixel (x, y) is at the cell coordinates (start_u + x * step_u, start_v + y * step_v). `row_indices` maps a
    cell to its row of `prototypes`.
    """
    left, top, right, bottom = window
    logits = np.zeros(right - left + 2, np.float32)
    interpolated_rows = np.zeros((bottom - top + 2, width), np.float32)
    for row in range(bottom - top + 1):
        for column in range(right - left + 1):
            row_index = row_indices[top + row, left + column]
            logit = np.float32(0)
            for channel in range(len(coefficients)):
                logit += prototypes[row_index, channel] * coefficients[channel]
            logits[column] = logit
        for x in range(width):
            u = min(max(start_u + x * step_u, left), right) - left
            index = int(u)
            interpolated_rows[row, x] = logits[index] + (u - index) * (logits[index + 1] - logits[index])
    pixels = np.empty((height, width), np.bool_)
    for y in range(height):
        v = min(max(start_v + y * step_v, top), bottom) - top
        above = interpolated_rows[int(v)]
        below = interpolated_rows[int(v) + 1]
        weight = np.float32(v - int(v))
        for x in range(width):
            pixels[y, x] = above[x] + weight * (below[x] - above[x]) > 0
    return pixels
