import pytest


@pytest.fixture
def graph():
    from ros_graph import RosGraph

    graph = RosGraph()
    yield graph
    graph.close()


@pytest.fixture(autouse=True)
def state_directory(tmp_path_factory, monkeypatch):
    """Keep lease records out of the user's HOME. Nodes in one process discover each other at once."""
    directory = tmp_path_factory.mktemp("state")
    monkeypatch.setenv("XDG_STATE_HOME", str(directory))
    pytest.importorskip("fruit_perception.msg", reason="needs ROS 2 and the built messages: use `make test`")
    monkeypatch.setattr("fruit_perception.nodes.restart_guard.DISCOVERY_TIME", 0.0)
    return directory
