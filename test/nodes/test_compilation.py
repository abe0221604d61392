"""A recording pauses while a node compiles kernels."""

from contextlib import closing

import pytest

pytest.importorskip("fruit_perception.msg", reason="needs ROS 2 and the built messages: use `make test`")

import recordings
from numba import njit
from sensor_msgs.msg import Image
from std_msgs.msg import Empty

from fruit_perception.nodes import compilation
from fruit_perception.nodes.camera_node import CameraNode
from fruit_perception.utils.compilation_state import report_compilation


def test_heartbeat_is_published_while_numba_compiles(graph):
    heartbeats = graph.collect_messages(Empty, compilation.TOPIC)
    with closing(compilation.CompilationHeartbeat(graph.node)):
        graph.wait_until(lambda: heartbeats, repeat=lambda: njit(lambda value: value + 1)(1))


def test_recording_pauses_until_compilation_ends(graph, tmp_path, monkeypatch):
    monkeypatch.setattr(compilation, "HEARTBEAT_TIMEOUT", 3.0)
    bag = recordings.write_bag(tmp_path / "bag", recordings.make_unaligned_messages())
    graph.start_node(CameraNode, **{"camera.source": str(bag)})
    heartbeats = graph.collect_messages(Empty, compilation.TOPIC)
    with closing(compilation.CompilationHeartbeat(graph.node)), report_compilation():
        graph.wait_until(lambda: len(heartbeats) >= 5)
        images = graph.collect_messages(Image, "color/image")
        graph.wait_until(lambda: len(heartbeats) >= 25)
        assert images == []
    graph.wait_until(lambda: len(images) == 3)
