import pytest

pytest.importorskip("fruit_perception.msg", reason="needs ROS 2 and the built messages: use `make test`")

import yaml

from fruit_perception.errors import InputError
from fruit_perception.nodes.camera_node import CameraNode
from fruit_perception.utils.builtin_resources import BUILTIN_CROPS


def test_camera_node_rejects_crop_without_simulated_scene_at_startup(graph, tmp_path):
    profile = yaml.safe_load((BUILTIN_CROPS / "tomato.yaml").read_text())
    profile["name"] = "plum"
    profile_path = tmp_path / "plum.yaml"
    profile_path.write_text(yaml.safe_dump(profile))
    with pytest.raises(InputError, match="crop 'plum' has no simulated scene"):
        graph.start_node(CameraNode, crop=str(profile_path), **{"camera.source": "sim"})
