"""A grid of the confirmed tracks that are far from the camera, so that a frame's cost does not grow with the map."""

from itertools import product

import numpy as np

from fruit_perception.mapping.statistics import compute_diameter_sums

Cell = tuple[int, ...]
NEIGHBOR_OFFSETS = np.array(list(product((-1, 0, 1), repeat=3)))
SEARCH_MARGIN = 0.1  # meters from an observation to its track


class TrackGrid:
    """Tracks by cubic cell. Positions are in the map frame, in meters."""

    def __init__(self, empty_tracks: np.ndarray, cell_size: float) -> None:
        self._cell_size = cell_size
        self.cells: dict[Cell, np.ndarray] = {}
        self.diameter_sums = compute_diameter_sums(empty_tracks)

    def load_tracks(self, viewpoint: np.ndarray, centers: np.ndarray) -> list[np.ndarray]:
        """Remove and return the tracks of the cells around `viewpoint`, and around the distant (N, 3) `centers`."""
        if not self.cells:
            return []
        distant_centers = centers[np.linalg.norm(centers - viewpoint, axis=1) > self._cell_size - SEARCH_MARGIN]
        camera_cells = self._compute_cells(viewpoint) + NEIGHBOR_OFFSETS
        distant_cells = self._compute_cells(distant_centers[:, None] + SEARCH_MARGIN * NEIGHBOR_OFFSETS).reshape(-1, 3)
        requested_cells = set(map(tuple, np.vstack([camera_cells, distant_cells]).tolist()))
        return [self._pop_cell(cell) for cell in sorted(self.cells.keys() & requested_cells)]

    def store_tracks(self, tracks: np.ndarray, is_idle: np.ndarray, viewpoint: np.ndarray) -> np.ndarray:
        """Store the idle tracks that are outside the cells around `viewpoint`, and return the remaining tracks."""
        idle_indices = np.flatnonzero(is_idle)
        cells = self._compute_cells(tracks["center"][idle_indices])
        is_distant = (np.abs(cells - self._compute_cells(viewpoint)) > 1).any(axis=1)
        if not is_distant.any():
            return tracks
        for cell in sorted(set(map(tuple, cells[is_distant].tolist()))):
            stored_tracks = [self._pop_cell(cell)] if cell in self.cells else []
            new_tracks = tracks[idle_indices[(cells == cell).all(axis=1)]]
            self._insert_cell(cell, np.concatenate([*stored_tracks, new_tracks]))
        return np.delete(tracks, idle_indices[is_distant])

    def remove_expired_tracks(self, min_stamp: float) -> None:
        """Remove the tracks that were last detected before `min_stamp`. Each call checks one cell, round-robin."""
        if not self.cells:
            return
        cell = next(iter(self.cells))
        tracks = self._pop_cell(cell)
        is_recent = tracks["detection_stamp"] >= min_stamp
        if is_recent.any():
            self._insert_cell(cell, tracks[is_recent])

    def _compute_cells(self, points: np.ndarray) -> np.ndarray:
        return np.floor(points / self._cell_size).astype(int)

    def _insert_cell(self, cell: Cell, tracks: np.ndarray) -> None:
        self.cells[cell] = tracks
        self.diameter_sums += compute_diameter_sums(tracks)

    def _pop_cell(self, cell: Cell) -> np.ndarray:
        tracks = self.cells.pop(cell)
        self.diameter_sums -= compute_diameter_sums(tracks)
        return tracks
