"""A pytest plugin that fails the session if a test is skipped for a reason that is not on an allow-list."""

from pathlib import Path

import pytest


def pytest_addoption(parser):
    parser.addoption("--allowed-skips", type=Path, help="A file with one allowed substring of a skip reason per line.")


def get_unexpected_skips(config):
    path = config.getoption("allowed_skips")
    if path is None:
        return []
    allowed_reasons = [line for line in path.read_text().splitlines() if line.strip() and not line.startswith("#")]
    unexpected_skips = []
    for report in config.pluginmanager.get_plugin("terminalreporter").stats.get("skipped", []):
        _, _, reason = report.longrepr
        if not any(allowed_reason in reason for allowed_reason in allowed_reasons):
            unexpected_skips.append(f"{report.nodeid}: {reason}")
    return unexpected_skips


def pytest_sessionfinish(session):
    if session.exitstatus == pytest.ExitCode.OK and get_unexpected_skips(session.config):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


def pytest_terminal_summary(terminalreporter, config):
    for skip in get_unexpected_skips(config):
        terminalreporter.write_line(f"skip is not on the allow-list: {skip}", red=True)
