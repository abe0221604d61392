"""Reader for a CSV of surveyed fruit positions."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from fruit_perception.crop import Crop
from fruit_perception.errors import InputError
from fruit_perception.evaluation.scoring.outcomes import DISEASED
from fruit_perception.evaluation.scoring.spreadsheet import BLANK_VALUES, Spreadsheet, normalize_name

COLUMNS = ("frame", "id", "frame_id", "x", "y", "z", "diameter", "maturity", "visible_fraction")
NUMERIC_COLUMNS = ("x", "y", "z", "diameter", "visible_fraction")
COLUMN_ALIASES = {"fruit_id": "id", "ripeness": "maturity", "diameter": "diameter"}
MAX_DIAMETER = 1.0  # meters


@dataclass(frozen=True, eq=False)
class Survey:
    """The arrays and `maturities` have one entry per CSV row. Lengths are in meters."""

    frame_id: str
    ids: list[str]  # one per fruit
    fruit_indices: np.ndarray  # into `ids`
    centers: np.ndarray
    diameters: np.ndarray  # NaN if unknown
    visible_fractions: np.ndarray  # NaN if unknown
    maturities: list[str]  # empty if unknown
    row_indices_by_frame: dict[int | str, list[int]]  # empty if every row applies to every frame

    @classmethod
    def read(cls, path: Path, crop: Crop) -> "Survey":
        """Parse and validate the file. An `InputError` names the first invalid line."""
        sheet = _read_spreadsheet(path)
        x, y, z, diameters, visible_fractions = (np.array(sheet.parse_numbers(name)) for name in NUMERIC_COLUMNS)
        frame_names = sheet.get_texts("frame")
        frame_ids = sheet.get_texts("frame_id")
        row_ids = [row.cells.get("id") or f"on line {row.line_number}" for row in sheet.rows]
        maturity_keys = [normalize_name(name) for name in sheet.get_texts("maturity")]
        maturity_by_key = _make_maturity_lookup(crop)

        def reject_rows(is_invalid: ArrayLike, message: str) -> None:
            if np.any(is_invalid):
                raise InputError(f"{path}, line {sheet.rows[np.argmax(is_invalid)].line_number}: {message}")

        reject_rows(np.isnan(x + y + z), "x, y or z is blank")
        reject_rows(
            (diameters <= 0) | (diameters > MAX_DIAMETER),
            f"diameter is outside (0, {MAX_DIAMETER:g}] m: for millimeters, name the column 'diameter (mm)'",
        )
        reject_rows((visible_fractions < 0) | (visible_fractions > 1), "visible_fraction must be from 0 to 1")
        row_keys = list(zip(frame_names, row_ids, strict=True))
        key_counts = Counter(row_keys)
        reject_rows([key_counts[key] > 1 for key in row_keys], "its id is given to two fruit")
        reject_rows([name != frame_ids[0] for name in frame_ids], f"all rows must have frame_id '{frame_ids[0]}'")
        reject_rows([bool(name) != bool(frame_names[0]) for name in frame_names], "set frame in every row, or in none")
        reject_rows(
            [key not in maturity_by_key for key in maturity_keys],
            f"the maturity is not one of {', '.join(crop.maturity_levels)}; for another crop, pass --crop",
        )

        row_indices_by_frame = defaultdict(list)
        for row_index, frame_name in enumerate(frame_names):
            if frame_name:
                row_indices_by_frame[_make_frame_key(frame_name)].append(row_index)
        ids, fruit_indices = np.unique(row_ids, return_inverse=True)
        return cls(
            frame_id=frame_ids[0],
            ids=ids.tolist(),
            fruit_indices=fruit_indices,
            centers=np.column_stack([x, y, z]),
            diameters=diameters,
            visible_fractions=visible_fractions,
            maturities=[maturity_by_key[key] for key in maturity_keys],
            row_indices_by_frame=dict(row_indices_by_frame),
        )

    def get_row_indices(self, frame_name: str) -> np.ndarray:
        """Return the indices of the rows that apply to a frame."""
        if not self.row_indices_by_frame:
            return np.arange(len(self.fruit_indices))
        return np.array(self.row_indices_by_frame.get(_make_frame_key(frame_name), []), int)


def _read_spreadsheet(path: Path) -> Spreadsheet:
    sheet = Spreadsheet(path, {"x", "y", "z"}, NUMERIC_COLUMNS, COLUMN_ALIASES)
    similar_columns = [name for name in sheet.units if name.startswith("diam")]
    if similar_columns and "diameter" not in sheet.units:
        raise InputError(f"{path}: the column {similar_columns[0]} must be named 'diameter', with (mm), (cm) or (m)")
    if not sheet.rows:
        raise InputError(f"{path} lists no fruit")
    return sheet


def _make_maturity_lookup(crop: Crop) -> dict[str, str]:
    """Map each normalized cell value to the crop's class name, or to "" for unknown."""
    names = (*crop.maturity_levels, *crop.classes, *crop.disease_classes, DISEASED)
    unknown_keys = [*map(normalize_name, BLANK_VALUES), "unknown"]
    return {normalize_name(name): name for name in names} | dict.fromkeys(unknown_keys, "")


def _make_frame_key(frame_name: str) -> int | str:
    """Convert a numeric name to an int, because spreadsheets drop leading zeros."""
    return int(frame_name) if frame_name.isdecimal() else frame_name
