"""A crop without a simulated scene."""

import pytest
import yaml

from fruit_perception.crop import Crop


@pytest.mark.parametrize("command", [["simulate"], ["run", "sim:1"]])
def test_simulation_rejects_a_crop_without_a_scene(tmp_path, run_cli, command):
    profile = Crop.load("tomato").model_dump(mode="json") | {"name": "kiwi"}
    (tmp_path / "kiwi.yaml").write_text(yaml.safe_dump(profile))
    exit_status, output = run_cli(*command, "-o", tmp_path / "out", "--crop", tmp_path / "kiwi.yaml")
    assert exit_status == 1
    assert "crop 'kiwi' has no simulated scene" in output
    assert not (tmp_path / "out").exists()
