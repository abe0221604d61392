"""Terminal output. Results go to standard output, and logs and progress bars to standard error."""

import logging
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, TypeVar

from rich import box
from rich.console import Console
from rich.progress import track
from rich.table import Column, Table

if TYPE_CHECKING:
    from fruit_perception.planning import Candidate

T = TypeVar("T")

# Without markup, so that brackets in a user's file names stay text.
output = Console(markup=False, emoji=False, highlight=False, soft_wrap=True)
error_output = Console(markup=False, emoji=False, highlight=False, soft_wrap=True, stderr=True)


class LogHandler(logging.Handler):
    """Prints log records above an active progress bar."""

    def emit(self, record: logging.LogRecord) -> None:
        prefix = f"{record.levelname.lower()}: " if record.levelno > logging.INFO else ""
        error_output.print(prefix + record.getMessage())


def track_progress(items: Iterable[T], description: str = "images", total: int | None = None) -> Iterable[T]:
    """Yield `items`, and show a progress bar."""
    return track(items, description, total, console=error_output)


def print_table(title: str, headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    columns = [Column(heading, overflow="fold") for heading in headings]
    table = Table(*columns, title=title, padding=0, box=box.SIMPLE_HEAD)
    for row in rows:
        table.add_row(*map(_format_cell, row))
    output.print(table)


def _format_cell(value: object) -> str:
    if value is None:
        return "-"
    if isinstance(value, float):
        return f"{value:.3f}"
    return str(value)


def print_pick_order(candidates: "list[Candidate]", frame_id: str) -> None:
    columns = ("#", "fruit", "maturity", "x (m)", "y (m)", "z (m)", "diameter (mm)")
    table = Table(*columns, title=f"Pick order, in {frame_id}")
    for rank, candidate in enumerate(candidates, 1):
        center = (f"{value:.3f}" for value in candidate.center)
        table.add_row(
            str(rank), str(candidate.fruit_id), candidate.maturity, *center, f"{1000 * candidate.diameter:.1f}"
        )
    output.print(table)
