"""What an install beside a ROS from apt depends on."""

import ast
import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
import torch
from helpers import ROOT
from packaging.requirements import Requirement
from torch.torch_version import TorchVersion

from fruit_perception.detection.model import Model
from fruit_perception.doctor.check_result import CheckSeverity
from fruit_perception.doctor.install import check_ros2_interpreter
from fruit_perception.errors import InputError

JETPACK_6_TORCH_VERSIONS = ["2.3.0", "2.5.0a0+872d972e41.nv24.8", "2.8.0"]


def get_version_specifier(package_name):
    """Return the first requirement on `package_name` in pyproject.toml."""
    requirement = re.search(rf'"({package_name}>[^"]*)"', (ROOT / "pyproject.toml").read_text())
    return Requirement(requirement[1]).specifier


def write_script(path, text):
    path.write_text(text)
    path.chmod(0o755)
    return path


def test_launch_file_imports_only_ros_and_the_standard_library():
    module_names = []
    for node in ast.walk(ast.parse((ROOT / "launch/harvest.launch.py").read_text())):
        if isinstance(node, ast.Import):
            module_names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            module_names.append(node.module)
    package_names = {name.partition(".")[0] for name in module_names}
    assert package_names - sys.stdlib_module_names == {"ament_index_python", "launch", "launch_ros"}


def test_manifest_lists_rviz2():
    assert "rviz2" in [element.text for element in ElementTree.parse(ROOT / "package.xml").iter("exec_depend")]


def test_dependencies_replace_the_coverage_that_breaks_numba():
    assert "7.6.0" not in get_version_specifier("coverage")


@pytest.mark.parametrize("file_name", ["docs/robot.md", "Makefile", "Dockerfile"])
def test_install_recipe_upgrades_pip_and_pins_only_the_numpy_major_version(file_name):
    text = (ROOT / file_name).read_text()
    assert "--upgrade pip" in text
    assert re.search(r'"numpy==\$.*\.\*"', text)


@pytest.mark.parametrize("version", JETPACK_6_TORCH_VERSIONS)
def test_torch_extra_accepts_the_torch_of_jetpack_6(version):
    assert get_version_specifier("torch").contains(version, prereleases=True)


@pytest.mark.parametrize("version", [*JETPACK_6_TORCH_VERSIONS, "2.9.1"])
def test_checkpoint_is_refused_by_a_torch_that_cannot_load_it_safely(version, tmp_path, monkeypatch):
    import fruit_perception.networks.inference_model  # noqa: F401

    monkeypatch.setattr(torch, "__version__", TorchVersion(version))
    (tmp_path / "best.pt").write_bytes(b"never read")
    with pytest.raises(InputError, match=r"needs torch 2\.10"):
        Model.load(str(tmp_path / "best.pt"))


def test_doctor_accepts_a_ros2_that_loads_the_launch_file(tmp_path):
    ros2_path = write_script(tmp_path / "ros2", "#!/usr/bin/env python3\n")
    assert check_ros2_interpreter(ros2_path).severity == CheckSeverity.OK


def test_doctor_reports_an_import_error_under_the_interpreter_of_ros2(tmp_path):
    ros2_path = write_script(tmp_path / "ros2", f"#!{sys.executable} -IS\nimport numba")
    check_result = check_ros2_interpreter(ros2_path)
    assert check_result.severity == CheckSeverity.FAULT
    assert "numba" in check_result.text


def test_doctor_reports_a_numpy_major_version_that_differs_from_that_of_ros2(tmp_path):
    (tmp_path / "numpy.py").write_text("__version__ = '0.9'")
    ros2_path = write_script(tmp_path / "ros2", f"#!/usr/bin/env -S PYTHONPATH={tmp_path} python3\n")
    check_result = check_ros2_interpreter(ros2_path)
    assert check_result.severity == CheckSeverity.FAULT
    assert "NumPy 0" in check_result.text


@pytest.mark.parametrize(
    ("source", "expected_exit_status"),
    [
        ("def test_skip(): pytest.skip('needs a CUDA GPU')", 0),
        ("def test_skip(): pytest.skip('another reason')", 1),
        ("pytest.importorskip('missing_module')", 1),
    ],
)
def test_skip_policy_fails_only_on_a_reason_that_is_not_allowed(tmp_path, source, expected_exit_status):
    (tmp_path / "test_passing.py").write_text("def test_pass(): pass")
    (tmp_path / "test_skipping.py").write_text(f"import pytest\n{source}")
    options = ["-o", f"pythonpath={Path(__file__).parent}", "-p", "skip_policy"]
    command = [sys.executable, "-m", "pytest", *options, f"--allowed-skips={ROOT}/.ci/allowed-skips.txt"]
    assert subprocess.run(command, cwd=tmp_path, capture_output=True).returncode == expected_exit_status
