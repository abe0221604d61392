"""Reader for CSV files as spreadsheet programs save them, in any locale."""

import csv
import json
import math
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from io import StringIO
from pathlib import Path
from typing import Any, NamedTuple

from babel.numbers import parse_decimal

from fruit_perception.errors import InputError

METERS_PER_UNIT = {"": 1.0, "m": 1.0, "cm": 0.01, "mm": 0.001}
BLANK_VALUES = ("", "-", "na", "n/a", "#n/a", "nan", "null", "none")
SUMMARY_LABELS = ("total", "grand_total", "subtotal", "sum", "average", "mean", "median")  # in a row's first cell
DELIMITERS = ",;\t|"
LOCALES = ("en", "de")  # one with a decimal point, and one with a decimal comma


def normalize_name(text: str) -> str:
    """Convert to snake case: " Light Red" becomes "light_red"."""
    return "_".join(re.findall(r"[^\W_]+", text.lower()))


class Row(NamedTuple):
    line_number: int
    cells: dict[str, str]


class Spreadsheet:
    def __init__(
        self, path: Path, required_columns: set[str], numeric_columns: tuple[str, ...], aliases: dict[str, str]
    ) -> None:
        """Read the file. The header is the first row with all `required_columns`. A heading may end in a unit."""
        self._path = path
        self._aliases = aliases
        self._numeric_columns = numeric_columns
        header, reader = self._find_header(required_columns)
        columns = [self._parse_heading(heading) for heading in header]
        names = [name for name, _ in columns]
        for name in {*required_columns, *aliases.values()}:
            if names.count(name) > 1:
                raise InputError(f"{path} has two columns for {name}: keep one")
        self.units = dict(columns)
        self.rows = list(self._read_rows(reader, names, header))

    def get_texts(self, column: str) -> list[str]:
        """Return the column's cells, with "" for a missing cell."""
        return [row.cells.get(column, "") for row in self.rows]

    def parse_numbers(self, column: str) -> list[float]:
        """Return the column's values, with lengths in meters and NaN for a blank cell."""
        scale = METERS_PER_UNIT[self.units.get(column, "")]
        return [self._parse_cell(row, column) * scale for row in self.rows]

    def _find_header(self, required_columns: set[str]) -> tuple[list[str], Any]:
        """Return the header row, and a CSV reader that is positioned after it."""
        content = self._path.read_bytes()
        text = content.decode(json.detect_encoding(content), "replace")
        for delimiter in DELIMITERS:
            reader = csv.reader(StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
            for cells in reader:
                if required_columns <= {name for name, _ in map(self._parse_heading, cells)}:
                    return cells, reader
        raise InputError(f"{self._path} is not a CSV table with the columns {', '.join(sorted(required_columns))}")

    def _parse_heading(self, heading: str) -> tuple[str, str]:
        """Return the column name and the unit, which is "" if the heading has none."""
        normalized = normalize_name(heading)
        name, _, unit = normalized.rpartition("_")
        if not name or unit not in METERS_PER_UNIT:
            name = normalized
            unit = ""
        return self._aliases.get(name, name), unit

    def _read_rows(self, reader: Any, names: list[str], header: list[str]) -> Iterator[Row]:
        """Yield the data rows, skipping empty rows, repeated headers and summary rows."""
        for cells in reader:
            values = [cell.strip() for cell in cells]
            if any(values[len(names) :]):
                raise InputError(f"{self._path}, line {reader.line_num} has more cells than the header")
            if any(values) and cells != header and normalize_name(cells[0]) not in SUMMARY_LABELS:
                yield Row(reader.line_num, dict(zip(names, values, strict=False)))

    @cached_property
    def _locale(self) -> str | None:
        """The one locale in which all numbers can be read, or None."""
        texts = (_get_number_text(row, column) for row in self.rows for column in self._numeric_columns)
        parsed_values = filter(None, map(_parse_in_each_locale, texts))
        locales = set(LOCALES).intersection(*parsed_values)
        return locales.pop() if len(locales) == 1 else None

    def _parse_cell(self, row: Row, column: str) -> float:
        text = _get_number_text(row, column)
        if text in BLANK_VALUES:
            return math.nan
        location = f"{self._path}, line {row.line_number}: {column} is '{row.cells[column]}'"
        parsed_values = _parse_in_each_locale(text)
        if not parsed_values:
            raise InputError(f"{location}, which is not a number; a unit belongs in the heading, as in '{column} (mm)'")
        # The locales differ only for a number such as 1.125. In meters, the one with decimals is the plausible one.
        value = min(parsed_values.values(), key=abs)
        if len(set(parsed_values.values())) > 1 and self.units[column] in ("mm", "cm"):
            if self._locale:
                value = parsed_values[self._locale]
            elif self.units[column] == "mm":
                raise InputError(
                    f"{location}, which may have decimals or thousands: save it without a thousands separator"
                )
        return value / 100 if row.cells[column].endswith("%") else value


def _get_number_text(row: Row, column: str) -> str:
    """Return the cell without spaces, apostrophes as group separators, a plus sign and a percent sign."""
    text = re.sub(r"[\s'\u2019]", "", row.cells.get(column, ""))
    return text.replace("\u2212", "-").lower().removeprefix("+").removesuffix("%")


def _parse_in_each_locale(text: str) -> dict[str, float]:
    """Return the finite value of `text` for each of the LOCALES in which it is a well-formed number."""
    parsed_values = {}
    for locale in LOCALES:
        with suppress(ValueError, ArithmeticError):
            value = float(parse_decimal(text, locale, strict=True))
            if math.isfinite(value):
                parsed_values[locale] = value
    return parsed_values
