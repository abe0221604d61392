"""`fruit-perception doctor` on common camera, TF and installation faults."""

import re

import numpy as np
import pytest
from helpers import make_header
from recordings import (
    OPTICAL_FRAME,
    START_TIME,
    make_camera_info,
    make_camera_messages,
    make_pose_entries,
    make_raw_image,
    make_unaligned_messages,
    render_rgbd,
    write_bag,
)

from fruit_perception.doctor import install
from fruit_perception.doctor.check_result import CheckSeverity
from fruit_perception.settings import Settings
from fruit_perception.simulation import Simulator, robot
from fruit_perception.transforms import make_transform_from_rpy

MOVING_CAMERA_TIMES = np.arange(16) / 8


@pytest.fixture
def run_doctor(run_cli, tmp_path, monkeypatch):
    """A function that checks a bag of entries, and returns the exit status and the FAULT and note lines."""
    monkeypatch.setattr(install, "NODE_IMPORTS", "")

    def run_doctor(entries, *options):
        exit_status, output = run_cli("doctor", write_bag(tmp_path / "bag", entries), "--device", "cpu", *options)
        return exit_status, "\n".join(line for line in output.splitlines() if line.startswith(("FAULT", "note")))

    return run_doctor


@pytest.fixture(scope="module")
def moving_camera_entries():
    """The images of the wrist camera as it moves along the row, without TF."""
    simulator = Simulator(1)
    entries = []
    for time in MOVING_CAMERA_TIMES:
        frame, _ = simulator.render(time)
        color = make_raw_image(frame.rgb, "rgb8")
        depth = make_raw_image(frame.depth, "32FC1")
        entries += make_camera_messages(color, depth, times=[time])
    return entries


def replace_stamps(entries, compute_stamp):
    for recording_time, _, message in entries:
        message.header = make_header(compute_stamp(recording_time), message.header.frame_id)
    return entries


def make_messages_with_depth(modify_depth, encoding="16UC1"):
    _, depth_mm = render_rgbd()
    return make_camera_messages(depth=make_raw_image(modify_depth(depth_mm), encoding))


def make_miscalibrated_trajectory(rpy_error):
    hand_eye_error = make_transform_from_rpy(rpy_error, (0, 0, 0))
    return lambda time: robot.compute_camera_pose(time) @ hand_eye_error


# Each value is a factory of bag entries and a pattern for the expected FAULT line.
FAULTS = {
    "depth unit": (lambda: make_messages_with_depth(lambda depth: depth // 10), "frames: .*check the depth unit"),
    "8-bit depth": (
        lambda: make_messages_with_depth(lambda depth: depth.astype(np.uint8), "mono8"),
        "input: .*compressedDepth",
    ),
    "no depth": (lambda: make_messages_with_depth(np.zeros_like), "frames: .*no valid values"),
    "empty camera_info": (
        lambda: make_camera_messages(color_info=make_camera_info(k=np.zeros(9))),
        "input: .*calibrate the camera",
    ),
    "stamp offset": (
        lambda: replace_stamps(make_camera_messages(), lambda time: time - 40),
        "stamps: .*40.000 s after its stamp",
    ),
    "unpaired": (lambda: make_camera_messages(depth_times=(5, 5.1, 5.2)), "pairing: .*input.max_skew"),
    "missing /tf_static": (
        lambda: make_unaligned_messages(tf_static_time=None),
        "TF chain: .*not registered.*/tf_static",
    ),
    "low rate": (lambda: make_camera_messages(times=(0, 1, 2)), "rate: .*1.0 Hz"),
}


@pytest.mark.parametrize("fault_name", FAULTS)
def test_doctor_reports_a_fault_with_its_hint(run_doctor, fault_name):
    make_entries, expected_pattern = FAULTS[fault_name]
    exit_status, report = run_doctor(make_entries())
    assert exit_status == 1
    assert re.search(f"FAULT {expected_pattern}", report), report


def test_doctor_requires_a_tf_chain_only_if_world_frame_is_set(run_doctor, run_cli, tmp_path):
    exit_status, report = run_doctor(make_unaligned_messages())
    assert exit_status == 0
    assert "static_camera" in report

    exit_status, output = run_cli("doctor", tmp_path / "bag", "--set", "world_frame=base_link")
    assert exit_status == 1
    assert f"no TF chain joins '{OPTICAL_FRAME}' to 'base_link'" in output


def test_doctor_reports_zero_stamps_and_run_uses_recording_times(run_doctor, run_source, tmp_path):
    _, report = run_doctor(replace_stamps(make_camera_messages(), lambda time: 0))
    assert "is stamped 0" in report

    _, records, _ = run_source(tmp_path / "bag")
    assert [record["stamp"] - START_TIME for record in records] == pytest.approx([0, 0.1, 0.2], abs=1e-5)
    assert records[-1]["candidates"]


def test_doctor_reports_stamps_that_jump_back(run_doctor):
    entries = make_camera_messages(times=np.arange(6) / 10)
    _, report = run_doctor(replace_stamps(entries, lambda time: START_TIME + (time - START_TIME + 0.01) % 0.3))
    assert "jump back" in report


@pytest.mark.parametrize(
    ("compute_pose", "expects_fault"),
    [
        pytest.param(robot.compute_camera_pose, False, id="correct"),
        pytest.param(make_miscalibrated_trajectory((0, 0.1, 0.05)), True, id="six-degree error"),
        pytest.param(make_miscalibrated_trajectory((np.pi / 2, -np.pi / 2, 0)), True, id="body frame"),
        pytest.param(lambda time: robot.compute_camera_pose(0), True, id="constant pose"),
    ],
)
def test_doctor_detects_a_wrong_hand_eye_transform(run_doctor, moving_camera_entries, compute_pose, expects_fault):
    tf_entries = make_pose_entries("odom", MOVING_CAMERA_TIMES, compute_pose)
    exit_status, report = run_doctor(tf_entries + moving_camera_entries, "--set", "world_frame=odom")
    assert exit_status == int(expects_fault), report
    assert ("hand-eye" in report) == expects_fault, report


def test_check_install_reports_a_model_without_masks_or_mapped_classes(monkeypatch):
    monkeypatch.setattr(install, "NODE_IMPORTS", "")
    results = {result.subject: result for result in install.check_install(Settings(model="cashew", device="cpu"))}
    assert "outputs only boxes" in results["model"].text
    assert results["classes"].severity == CheckSeverity.FAULT


def test_check_install_reports_a_failed_node_import_and_an_idle_gpu(monkeypatch):
    pytest.importorskip("rclpy", reason="needs ROS 2: use `make test`")
    monkeypatch.setattr(install, "NODE_IMPORTS", "import missing_module")
    monkeypatch.setattr(install, "has_nvidia_gpu", lambda: True)
    monkeypatch.setattr("fruit_perception.detection.backends.selection.has_nvidia_gpu", lambda: False)
    results = install.check_install(Settings())
    faults = {result.subject: result.text for result in results if result.severity == CheckSeverity.FAULT}
    assert "missing_module" in faults["nodes"]
    assert "GPU is idle" in faults["device"]
