import json
import logging
import os
import sys

import pytest

from fruit_perception.cli import main
from fruit_perception.runner.simulated_bag import write_simulated_bag
from fruit_perception.settings import Settings
from fruit_perception.simulation import Simulator
from fruit_perception.utils.telemetry import get_loopback_environment

os.environ.update(get_loopback_environment())
os.environ["ROS_PYTHON_CHECK_FIELDS"] = "1"  # Humble always checks the types of message fields


@pytest.fixture(scope="session", autouse=True)
def isolate_user_directories(tmp_path_factory):
    os.environ["XDG_CACHE_HOME"] = str(tmp_path_factory.mktemp("cache"))
    os.environ["XDG_STATE_HOME"] = str(tmp_path_factory.mktemp("state"))


@pytest.fixture(scope="session")
def simulator():
    return Simulator(1)


@pytest.fixture(scope="session")
def frame_and_truth(simulator):
    """A frame with unoccluded ripe fruit, and its ground truth."""
    return simulator.render(0.0)


@pytest.fixture
def run_cli(monkeypatch, capsys):
    """A function that runs `fruit-perception` and returns the exit status and the combined stdout and stderr."""
    logger = logging.getLogger("fruit_perception")
    monkeypatch.setattr(logger, "propagate", True)

    def run_command(*arguments):
        monkeypatch.setattr(logger, "handlers", [])
        monkeypatch.setattr(sys, "argv", ["fruit-perception", *map(str, arguments)])
        with pytest.raises(SystemExit) as exit_info:
            main()
        return exit_info.value.code, "".join(capsys.readouterr())

    return run_command


@pytest.fixture
def run_source(tmp_path, run_cli):
    """A function that runs the `run` command and returns the exit status, the frames.jsonl records and the output."""

    def process_source(source, *options):
        exit_status, output = run_cli("run", source, "-o", tmp_path / "out", *options)
        frames_path = tmp_path / "out/frames.jsonl"
        records = []
        if frames_path.exists():
            records = [json.loads(line) for line in frames_path.read_text().splitlines()]
        return exit_status, records, output

    return process_source


@pytest.fixture(scope="session")
def simulated_bag(tmp_path_factory):
    """The path of a bag with twelve frames and their ground truth."""
    bag_directory = tmp_path_factory.mktemp("simulated") / "row"
    write_simulated_bag(bag_directory, Settings(), duration=1.2)
    return bag_directory
