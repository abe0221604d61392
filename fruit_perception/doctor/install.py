"""Checks of the interpreter, ROS, the device and the model."""

import platform
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterator
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

import numpy as np

from fruit_perception.crop import Crop
from fruit_perception.detection import Detector
from fruit_perception.detection.backends.selection import has_nvidia_gpu
from fruit_perception.doctor.check_result import CheckResult, CheckSeverity, make_check_result
from fruit_perception.errors import describe_error
from fruit_perception.settings import Settings

NODE_IMPORTS = "import fruit_perception.nodes.perception_node, openvino"
SHOW_LAUNCH_ARGUMENTS = ("launch", "fruit_perception", "harvest.launch.py", "--show-args")
# ROS's compiled modules need the Python minor version and the NumPy major version that they were built for.
PRINT_ABI = (
    "import sys, numpy; print('Python %d.%d with NumPy' % sys.version_info[:2], numpy.__version__.split('.')[0])"
)


def check_install(settings: Settings) -> Iterator[CheckResult]:
    """Check the interpreter, OpenCV, the ROS environment, and the model and device in `settings`."""
    versions = f"Python {platform.python_version()}, NumPy {np.__version__}"
    yield CheckResult(CheckSeverity.OK, "interpreter", f"{sys.executable}: {versions}")
    yield _check_opencv()
    yield _check_nodes()
    if ros2_path := shutil.which("ros2"):
        yield check_ros2_interpreter(Path(ros2_path))
    try:
        yield from _check_model(settings)
    except Exception as error:  # any exception from a backend is a failed check
        yield CheckResult(CheckSeverity.FAULT, "model", describe_error(error))


def _check_opencv() -> CheckResult:
    distributions = sorted(set(metadata.packages_distributions().get("cv2", [])))
    text = ", ".join(distributions) or "the system package"
    hint = "they overwrite each other, so uninstall all and install opencv-python-headless"
    return make_check_result("OpenCV", text, len(distributions) > 1, hint, CheckSeverity.NOTE)


def _check_nodes() -> CheckResult:
    """Import the nodes with the first python3 on PATH, which runs them and may differ from this interpreter."""
    if not find_spec("rclpy"):
        return CheckResult(CheckSeverity.NOTE, "nodes", "no ROS 2 is sourced, so only the command line and Python work")
    interpreter = shutil.which("python3") or "python3"
    process = _run_command(interpreter, "-c", NODE_IMPORTS)
    if process.returncode == 0:
        return CheckResult(CheckSeverity.OK, "nodes", f"they run under {interpreter}")
    cause = _get_failure_cause(process)
    hint = "activate the environment that has this package and ROS's NumPy, run colcon build, and source install/"
    return CheckResult(CheckSeverity.FAULT, "nodes", f"{interpreter} cannot start them ({cause}): {hint}")


def check_ros2_interpreter(ros2_path: Path) -> CheckResult:
    """Check that the interpreter in the shebang of `ros2` loads the launch file and has the same ABI as the nodes'."""
    shebang = ros2_path.read_text(errors="replace").partition("\n")[0].removeprefix("#!").strip()
    launch = _run_command(str(ros2_path), *SHOW_LAUNCH_ARGUMENTS)
    if launch.returncode:
        hint = "run rosdep install and colcon build, and source install/setup.bash"
        text = f"{shebang} cannot load harvest.launch.py ({_get_failure_cause(launch)}): {hint}"
        return CheckResult(CheckSeverity.FAULT, "ros2", text)
    ros2_abi = _run_command(*shlex.split(shebang), "-c", PRINT_ABI).stdout.strip()
    node_abi = _run_command("/usr/bin/env", "python3", "-c", PRINT_ABI).stdout.strip()
    if ros2_abi and node_abi and ros2_abi != node_abi:
        hint = "recreate the virtual environment as docs/robot.md describes"
        return CheckResult(
            CheckSeverity.FAULT, "ros2", f"{shebang} is {ros2_abi}, but the nodes run {node_abi}: {hint}"
        )
    return CheckResult(CheckSeverity.OK, "ros2", f"it runs under {shebang}, and loads harvest.launch.py")


def _run_command(*command: str) -> subprocess.CompletedProcess[str]:
    """Run `command` outside the working directory, where a checkout would shadow the installed package."""
    return subprocess.run(command, capture_output=True, text=True, cwd="/")


def _get_failure_cause(process: subprocess.CompletedProcess[str]) -> str:
    return (process.stderr.strip() or f"status {process.returncode}").splitlines()[-1]


def _check_model(settings: Settings) -> Iterator[CheckResult]:
    crop = Crop.load(settings.crop)
    model_name = settings.model or crop.model
    detector = Detector.load(model_name, settings.device, settings.detection)
    is_gpu_idle = settings.device == "auto" and has_nvidia_gpu() and "CPU" in detector.backend.name
    hint = "the GPU is idle; run with --device cuda to see the cause"
    yield make_check_result("device", detector.backend.name, is_gpu_idle, hint)
    detections = detector(np.zeros((480, 848, 3), np.uint8))
    if detections.masks is not None:
        yield CheckResult(CheckSeverity.OK, "model", f"{model_name} outputs masks")
    else:
        text = f"{model_name} outputs only boxes"
        hint = "positions are less accurate than from masks, which need a segmentation model"
        yield make_check_result("model", text, not crop.elongated, hint, CheckSeverity.NOTE)
    unmapped_classes = crop.find_unmapped_classes(detector.classes)
    if unmapped_classes:
        severity = CheckSeverity.FAULT if len(unmapped_classes) == len(detector.classes) else CheckSeverity.NOTE
        text = f"{', '.join(unmapped_classes)} are never picked: map them in the crop profile"
        yield CheckResult(severity, "classes", text)
