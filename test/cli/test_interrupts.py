"""Ctrl-C, as a terminal sends it: SIGINT to the whole process group."""

import csv
import json
import os
import signal
import subprocess
import time
from importlib.util import find_spec
from pathlib import Path

import psutil
import pytest

from fruit_perception.utils.image_io import read_rgb


def run_and_interrupt(arguments, is_ready):
    process = subprocess.Popen(
        ["fruit-perception", *map(str, arguments)], stderr=subprocess.PIPE, text=True, start_new_session=True
    )
    while not is_ready(process):
        assert process.poll() is None, process.stderr.read()
        time.sleep(0.01)
    os.killpg(process.pid, signal.SIGINT)
    children = psutil.Process(process.pid).children(recursive=True)
    error_output = process.communicate(timeout=180)[1]
    assert "Traceback" not in error_output, error_output
    assert process.returncode == 130, error_output
    assert all(child.status() == psutil.STATUS_ZOMBIE for child in psutil.wait_procs(children, 10)[1])


def make_library_condition(library):
    return lambda process: library in Path(f"/proc/{process.pid}/maps").read_text()


def make_child_count_condition(count):
    return lambda process: len(psutil.Process(process.pid).children()) >= count


def assert_results_complete(directory):
    lines = [json.loads(line) for line in (directory / "frames.jsonl").read_text().splitlines()]
    image_paths = sorted((directory / "annotated").iterdir())
    assert len(lines) == len(image_paths) == json.loads((directory / "metrics.json").read_text())["metrics"]["frames"]
    assert all(read_rgb(path).size and path.read_bytes().endswith(b"\xff\xd9") for path in image_paths)
    assert next(csv.reader((directory / "fruits.csv").open()))[0] == "id"
    assert "interrupted" in (directory / "report.html").read_text()


@pytest.mark.parametrize("library", ["pydantic_core", "numpy", "llvmlite"])
def test_interrupt_during_imports_writes_nothing(tmp_path, library):
    run_and_interrupt(["run", "sim:1", "-o", tmp_path / "out"], make_library_condition(library))
    assert not any(tmp_path.iterdir())


def test_interrupted_run_leaves_complete_results(tmp_path):
    run_and_interrupt(
        ["run", "sim:1", "-o", tmp_path, "--record"], lambda _: len(list(tmp_path.glob("annotated/*"))) > 3
    )
    assert_results_complete(tmp_path)
    assert (tmp_path / "topics/metadata.yaml").exists()


def test_interrupted_simulation_leaves_no_bag(tmp_path):
    run_and_interrupt(["simulate", "-o", tmp_path / "bag"], lambda _: any(tmp_path.rglob("*.mcap")))
    assert not any(tmp_path.iterdir())


@pytest.mark.parametrize("phase", ["starting", "working"])
def test_interrupted_parallel_evaluation_leaves_complete_results(tmp_path, phase):
    is_ready = make_child_count_condition(2) if phase == "starting" else lambda _: any(tmp_path.glob("*/annotated/*"))
    run_and_interrupt(["evaluate", "sim:1", "sim:2", "sim:3", "sim:4", "--jobs", 2, "-o", tmp_path], is_ready)
    assert len(list(tmp_path.iterdir())) <= 2
    for directory in tmp_path.iterdir():
        assert_results_complete(directory)


@pytest.mark.skipif(not find_spec("fruit_perception.msg"), reason="needs ROS 2 and the built messages: use `make test`")
def test_interrupted_demo_stops_its_nodes(tmp_path):
    run_and_interrupt(["demo", "-o", tmp_path / "demo.jpg"], make_child_count_condition(3))
