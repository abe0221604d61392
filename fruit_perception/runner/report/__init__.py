"""report.html: a self-contained file. Jinja escapes every name, and the script only sets text."""

from fruit_perception.runner.report.pages import MAX_REPORT_FRAMES, write_overview, write_report

__all__ = ["MAX_REPORT_FRAMES", "write_overview", "write_report"]
