"""The result of one check."""

from enum import Enum
from typing import NamedTuple


class CheckSeverity(str, Enum):
    OK = "ok"
    NOTE = "note"  # a warning; the exit status stays 0
    FAULT = "FAULT"


class CheckResult(NamedTuple):
    severity: CheckSeverity
    subject: str
    text: str


def make_check_result(
    subject: str, text: str, has_failed: bool, hint: str, severity: CheckSeverity = CheckSeverity.FAULT
) -> CheckResult:
    """Return an OK result, or, if `has_failed`, a result of `severity` with `hint` appended to `text`."""
    if has_failed:
        return CheckResult(severity, subject, f"{text}: {hint}")
    return CheckResult(CheckSeverity.OK, subject, text)
