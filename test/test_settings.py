import runpy

import pytest
import yaml
from helpers import ROOT

from fruit_perception.crop import Crop
from fruit_perception.errors import InputError
from fruit_perception.parameter_files import read_parameters
from fruit_perception.settings import Settings, list_parameters
from fruit_perception.utils.builtin_resources import BUILTIN_CROPS


def test_generated_files_match_settings():
    generators = runpy.run_path(ROOT / "tools/write_parameters.py")["GENERATORS"]
    for path, generate_text in generators.items():
        assert path.read_text() == generate_text(), f"{path} is outdated: run `make docs`"


def test_default_parameter_file_gives_default_settings():
    assert Settings().apply_overrides(read_parameters(ROOT / "config/harvest.yaml")) == Settings()


def test_released_parameter_file_loads_every_value():
    stored_values = read_parameters(ROOT / "test/data/harvest-0.1.0.yaml")
    settings = Settings().apply_overrides(stored_values)
    loaded_values = {parameter.name: parameter.value for parameter in list_parameters(settings)}
    assert len(stored_values) > 25
    assert stored_values.items() <= loaded_values.items()


@pytest.mark.parametrize(
    "text",
    [
        "planner.reach: 1",
        # As `ros2 param dump` writes it.
        "/harvest/perception_node:\n  ros__parameters:\n    planner: {reach: 1.0}\n    use_sim_time: false\n"
        "    start_type_description_service: true\n    qos_overrides:\n      /clock: {subscription: {depth: 1}}\n",
        "planner:\r\n  reach: 1e0  # meters\r\nmap:\r\n",
        "/**:\n  ros__parameters:\n    use_sim_time: true\n    planner: {reach: 1.0}",
        "planner_node:\n  ros__parameters: {planner.reach: 1}\n/**:\n  ros__parameters: {planner.reach: 2}",
        "harvest:\n  planner_node:\n    ros__parameters: {planner.reach: 1}\nother:\n  ros__parameters: {speed: 2}",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_read_parameters_accepts_layouts_and_encodings(tmp_path, text, encoding):
    (tmp_path / "custom.yaml").write_bytes(text.encode(encoding))
    assert Settings().apply_overrides(read_parameters(tmp_path / "custom.yaml")).planner.reach == 1


@pytest.mark.parametrize(
    ("values", "expected_message"),
    [
        ({"planner.raech": 1}, "planner: unknown key 'raech'; did you mean 'reach'"),
        ({"planer.reach": 1}, "did you mean 'planner'"),
        ({"planner.reach": -1}, "planner.reach: Input should be greater"),
        ({"planner.reach": "nan"}, "planner.reach"),
        ({"planner": 1}, "planner"),
        ({"crop.name": "x"}, "takes one value"),
        ({"device": "gpu"}, "device"),
    ],
)
def test_apply_overrides_names_invalid_setting(values, expected_message):
    with pytest.raises(InputError, match=expected_message):
        Settings().apply_overrides(values)


def test_read_parameters_rejects_duplicate_section(tmp_path):
    (tmp_path / "duplicate.yaml").write_text("planner:\n  reach: 0.5\nplanner:\n  lease: 3\n")
    with pytest.raises(InputError, match=r"duplicate key 'planner'\s+.*line 3"):
        read_parameters(tmp_path / "duplicate.yaml")


def test_read_parameters_rejects_conflicting_node_sections(tmp_path):
    sections = {f"/{side}/planner_node": {"ros__parameters": {"arm_frame": side}} for side in ("left", "right")}
    (tmp_path / "conflict.yaml").write_text(yaml.safe_dump(sections))
    with pytest.raises(InputError, match="disagree on 'arm_frame'"):
        read_parameters(tmp_path / "conflict.yaml")


def write_profile(tmp_path, **overrides):
    path = tmp_path / "custom.yaml"
    path.write_text(yaml.safe_dump(yaml.safe_load((BUILTIN_CROPS / "tomato.yaml").read_text()) | overrides))
    return str(path)


def test_crop_resolves_model_path_relative_to_profile(tmp_path):
    (tmp_path / "weights").mkdir()
    for model in ("weights", "best.pt", "runs/best.pt"):
        assert Crop.load(write_profile(tmp_path, model=model)).model == str(tmp_path / model)
    assert Crop.load(write_profile(tmp_path)).model == "tomato"


@pytest.mark.parametrize(
    ("overrides", "expected_message"),
    [
        ({"classes": {"ripe": "crimson"}}, "crimson is not among"),
        ({"diameter_range": [0.1, 0.01]}, "minimum, maximum"),
        ({"format_version": 2}, "format_version"),
    ],
)
def test_crop_names_invalid_profile_key(tmp_path, overrides, expected_message):
    with pytest.raises(InputError, match=expected_message):
        Crop.load(write_profile(tmp_path, **overrides))
