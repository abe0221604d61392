"""Launch arguments, camera presets and the DDS profile, without `ros2 launch`."""

import json

import pytest

pytest.importorskip("fruit_perception.msg", reason="needs ROS 2 and the built messages: use `make test`")

from helpers import ROOT

from fruit_perception.errors import InputError
from fruit_perception.nodes.launch_resolver import resolve_launch
from fruit_perception.nodes.presets import DDS_PROFILE_VARIABLES
from fruit_perception.settings import Settings, list_parameters

DEFAULT_ARGUMENTS = {
    "camera": "realsense",
    "bag": "",
    "params_file": str(ROOT / "config/harvest.yaml"),
    "moveit": "false",
    "rviz": "false",
    "use_sim_time": "false",
}


def resolve_arguments(arguments, is_included=False):
    response = resolve_launch(DEFAULT_ARGUMENTS | arguments, [] if is_included else list(arguments))
    return json.loads(json.dumps(response))


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [("static_camera", "true", True), ("autostart", "False", False), ("planner.reach", "1", 1.0), ("crop", "7", "7")],
)
def test_parameter_argument_reaches_every_node_with_its_type(name, text, expected):
    nodes = resolve_arguments({name: text})["nodes"]
    assert [repr(node["parameters"][name]) for node in nodes] == [repr(expected)] * 2


@pytest.mark.parametrize("name", [parameter.name for parameter in list_parameters(Settings())])
def test_no_parameter_argument_is_ignored(name):
    try:
        nodes = resolve_arguments({name: "?"})["nodes"]
    except InputError as error:
        assert name in str(error)
    else:
        assert nodes[0]["parameters"][name] == "?"


@pytest.mark.parametrize(
    ("arguments", "expected_message"),
    [
        ({"reach": "0.5"}, "did you mean planner.reach"),
        ({"wrold_frame": "odom"}, "did you mean world_frame"),
        ({"camera": "kinect"}, "'kinect' is not one of"),
        ({"camera": "sim", "camera.source": "sdk"}, "camera.source 'sdk' conflicts"),
        ({"camera": "sim", "color_topic": "/a"}, "has no effect"),
        ({"color_topic": "/a", "input.color_topic": "/b"}, "both '/a' and '/b'"),
    ],
)
def test_invalid_argument_is_refused(arguments, expected_message):
    with pytest.raises(InputError, match=expected_message):
        resolve_arguments(arguments)


def test_arguments_of_a_parent_launch_file_are_not_errors():
    warnings = resolve_arguments({"map": "a.yaml", "robot_name": "a", "yaw": "1"}, is_included=True)["warnings"]
    assert len(warnings) == 1
    assert "tool.yaw" in warnings[0]


def test_misspelled_parameter_is_refused_in_an_included_launch_file():
    with pytest.raises(InputError, match=r"did you mean planner\.reach"):
        resolve_arguments({"planner.raech": "1"}, is_included=True)


def test_device_serial_number_reaches_the_camera_node():
    camera_node = resolve_arguments({"camera": "sdk", "camera.source": "sdk:123"})["nodes"][0]
    assert camera_node["parameters"]["camera.source"] == "sdk:123"


@pytest.mark.parametrize(
    ("camera", "expected_topic"), [("oak", "/oak/rgb/image_rect"), ("d405", "/camera/camera/color/image_rect_raw")]
)
def test_preset_uses_the_color_topic_that_depth_is_aligned_to(camera, expected_topic):
    assert resolve_arguments({"camera": camera})["remappings"]["color/image"] == expected_topic


@pytest.mark.parametrize(("transports", "expects_profile"), [("", True), ("DEFAULT", True), ("UDPv4", False)])
def test_shared_memory_profile_respects_the_selected_transports(monkeypatch, transports, expects_profile):
    for name in DDS_PROFILE_VARIABLES:
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("FASTDDS_BUILTIN_TRANSPORTS", transports)
    assert bool(resolve_arguments({})["environment"]) == expects_profile


def test_profile_in_the_working_directory_is_respected(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "DEFAULT_FASTDDS_PROFILES.xml").touch()
    assert resolve_arguments({})["environment"] == {}
