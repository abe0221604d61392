"""Gather indices for evaluating two stacked convolutions at selected cells. A cell is a flat index into a grid."""

import numpy as np
from numba import njit

LANE_COUNT = 16  # patches per row of an index array; the CPU's convolution kernels are unrolled along that axis


@njit(cache=True, nogil=True)
def fill_gather_indices(
    cells: np.ndarray, height: int, width: int, first_indices: np.ndarray, second_indices: np.ndarray
) -> int:
    """Write each convolution's input patches for as many of `cells` as fit, and return that count.

    `first_indices` selects 3x3 patches of the `height` by `width` features. `second_indices` selects patches of the
    first convolution's outputs: 3x3, or 2x2 if `cells` are the corners between feature cells. Index -1 is padding.
    """
    first_indices.fill(-1)
    second_indices.fill(-1)
    kernel_size = second_indices.shape[1] // LANE_COUNT
    patch_area = kernel_size * kernel_size
    output_width = width + 3 - kernel_size
    patch_indices = np.full(height * width, -1, np.int32)  # of each feature cell's patch in `first_indices`
    patch_count = 0
    for index, cell in enumerate(cells):
        if patch_area * index == second_indices.size or 9 * (patch_count + patch_area) > first_indices.size:
            return index
        row, column = divmod(cell, output_width)
        second_top = index // LANE_COUNT * kernel_size
        second_left = index % LANE_COUNT * kernel_size
        for y in range(max(0, row - 1), min(height, row - 1 + kernel_size)):
            for x in range(max(0, column - 1), min(width, column - 1 + kernel_size)):
                feature_cell = y * width + x
                if patch_indices[feature_cell] < 0:
                    first_top = patch_count // LANE_COUNT * 3
                    first_left = patch_count % LANE_COUNT * 3
                    for i in range(max(0, y - 1), min(height, y + 2)):
                        for j in range(max(0, x - 1), min(width, x + 2)):
                            first_indices[first_top + i - y + 1, first_left + j - x + 1] = i * width + j
                    patch_indices[feature_cell] = patch_count
                    patch_count += 1
                second_indices[second_top + y - row + 1, second_left + x - column + 1] = patch_indices[feature_cell]
    return len(cells)


@njit(cache=True, nogil=True)
def map_cells_to_corners(cells: np.ndarray, height: int, width: int) -> tuple[np.ndarray, np.ndarray]:
    """Map cells of the 2x upsampled grid to the corners of the `height` by `width` feature grid that they touch.

    Returns the unique corners, and each cell's index in an output that has four cells per corner.
    """
    corners = np.empty(len(cells), np.int64)
    corner_count = 0
    corner_indices = np.full((height + 1) * (width + 1), -1, np.int32)
    output_indices = np.empty(len(cells), np.int64)
    for index, cell in enumerate(cells):
        y = cell // (2 * width) + 1
        x = cell % (2 * width) + 1
        corner = y // 2 * (width + 1) + x // 2
        if corner_indices[corner] < 0:
            corner_indices[corner] = corner_count
            corners[corner_count] = corner
            corner_count += 1
        output_indices[index] = 4 * corner_indices[corner] + y % 2 * 2 + x % 2
    return corners[:corner_count], output_indices
