"""Cache locations without a writable HOME or install, and invalidation of the kernel cache."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from helpers import ROOT

from fruit_perception.utils import cache

CALLER = """
from numba import njit
from fruit_perception.utils.numba_options import VECTORIZED
from fruit_perception.example_constants import OFFSET
from fruit_perception.example_middle import call_leaf
from fruit_perception.example_unrelated import do_nothing

@njit(**VECTORIZED)
def compute():
    return call_leaf() + OFFSET
"""
KERNEL_TEMPLATE = """
from numba import njit
import fruit_perception.utils.kernel_cache
{imports}

@njit(cache=True)
def {name}():
    return {result}
"""
RUN_CALLER = """
import json
from fruit_perception.example_caller import compute
print(json.dumps({"result": compute(), "cache_hits": len(compute.stats.cache_hits), "path": compute.stats.cache_path}))
"""


@pytest.fixture
def unwritable_home(tmp_path, monkeypatch):
    """A regular file, so that even root cannot create a directory in it."""
    home = tmp_path / "home"
    home.touch()
    for name in ("XDG_CACHE_HOME", "ROS_HOME", "NUMBA_CACHE_DIR"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("ROS_LOG_DIR", "")
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    cache._get_private_temporary_directory.cache_clear()
    yield
    cache._get_private_temporary_directory.cache_clear()


@pytest.fixture
def package(tmp_path):
    """Additional modules of the fruit_perception package."""
    directory = tmp_path / "source/fruit_perception"
    directory.mkdir(parents=True)
    leaf_import = "from fruit_perception.example_leaf import get_value"
    sources = {
        "caller": CALLER,
        "middle": KERNEL_TEMPLATE.format(imports=leaf_import, name="call_leaf", result="get_value()"),
        "leaf": KERNEL_TEMPLATE.format(imports="", name="get_value", result="100"),
        "constants": "OFFSET = 1",
        "unrelated": "def do_nothing(): return 1",
    }
    for name, source in sources.items():
        (directory / f"example_{name}.py").write_text(source)
    return directory


def run_caller(package):
    environment = os.environ | {"PYTHONPATH": f"{ROOT}:{package.parent}", "PYTHONDONTWRITEBYTECODE": "1"}
    return json.loads(subprocess.check_output([sys.executable, "-c", RUN_CALLER], env=environment))


def replace_text(path, old_text, new_text):
    path.write_text(path.read_text().replace(old_text, new_text))


def test_kernel_is_recompiled_only_when_a_dependency_changes(package):
    assert run_caller(package)["result"] == 101
    replace_text(package / "example_unrelated.py", "1", "2")
    assert run_caller(package)["cache_hits"] == 1
    replace_text(package / "example_leaf.py", "100", "200")
    assert run_caller(package)["result"] == 201
    replace_text(package / "example_constants.py", "1", "2")
    assert run_caller(package)["result"] == 202


def test_kernel_is_cached_without_a_writable_home_or_install(package, unwritable_home, tmp_path):
    (package / "__pycache__").touch()
    assert Path(run_caller(package)["path"]).is_relative_to(cache.get_cache_directory())
    assert run_caller(package)["cache_hits"] == 1


def test_every_kernel_module_registers_the_cache_locators():
    for path in (ROOT / "fruit_perception").rglob("*.py"):
        source = path.read_text()
        if "@njit" in source:
            # Python imports every enclosing package before the module.
            package_paths = [ROOT / package / "__init__.py" for package in path.relative_to(ROOT).parents[:-1]]
            package_source = "".join(package_path.read_text() for package_path in package_paths)
            imports_options = "fruit_perception.utils.numba_options import" in source
            assert imports_options or "kernel_cache" in source + package_source, path


def test_cache_directory_falls_back_to_a_private_temporary_directory(unwritable_home, tmp_path):
    directory = cache.get_cache_directory()
    assert directory.parent == tmp_path
    assert directory.stat().st_mode & 0o777 == 0o700


def test_cache_directory_that_other_users_can_write_is_not_reused(unwritable_home, tmp_path):
    shared_directory = tmp_path / f"fruit_perception-cache-{os.getuid()}"
    shared_directory.mkdir()
    shared_directory.chmod(0o777)
    assert cache.get_cache_directory() != shared_directory


def test_ros_logs_are_redirected_from_an_unwritable_home(unwritable_home):
    cache.redirect_unwritable_ros_logs()
    assert Path(os.environ["ROS_LOG_DIR"]).parent == cache.get_cache_directory()


def test_run_command_works_without_a_writable_home(unwritable_home, run_source):
    exit_status, frames, output = run_source("sim:1", "--frames", "1")
    assert exit_status == 0, output
    assert frames[0]["fruits"]
