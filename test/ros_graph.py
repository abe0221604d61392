"""Real rclpy nodes on one executor, with a probe node for the test."""

import time
from uuid import uuid4

import pytest

pytest.importorskip("fruit_perception.msg", reason="needs ROS 2 and the built messages: use `make test`")

import rclpy
from diagnostic_msgs.msg import DiagnosticArray
from rclpy.executors import SingleThreadedExecutor
from rclpy.parameter import Parameter

TIMEOUT = 90  # seconds; only a failing test waits this long


class RosGraph:
    def __init__(self, make_executor=SingleThreadedExecutor):
        self.context = rclpy.Context()
        rclpy.init(context=self.context)
        self.namespace = f"/test_{uuid4().hex[:8]}"
        self.node = rclpy.create_node("probe", namespace=self.namespace, context=self.context)
        self.executor = make_executor(context=self.context)
        self.executor.add_node(self.node)
        self._diagnostics = self.collect_messages(DiagnosticArray, "/diagnostics")

    def start_node(self, node_class, **parameters):
        overrides = [Parameter(name, value=value) for name, value in parameters.items()]
        remap_arguments = ["--ros-args", "-r", "/tf:=tf", "-r", "/tf_static:=tf_static"]
        node = node_class(
            namespace=self.namespace, context=self.context, parameter_overrides=overrides, cli_args=remap_arguments
        )
        self.executor.add_node(node)
        return node

    def collect_messages(self, message_type, topic):
        """Return a list to which the topic's messages are appended."""
        messages = []
        self.node.create_subscription(message_type, topic, messages.append, 50)
        return messages

    def wait_until(self, condition, repeat=lambda: None):
        """Spin until `condition` returns a truthy value, and return it. Call `repeat` at 10 Hz meanwhile."""
        deadline = time.monotonic() + TIMEOUT
        next_repeat_time = 0
        while not (result := condition()):
            assert time.monotonic() < deadline, f"timed out; diagnostics: {self._diagnostics[-2:]}"
            if time.monotonic() > next_repeat_time:
                repeat()
                next_repeat_time = time.monotonic() + 0.1
            self.executor.spin_once(timeout_sec=0.02)
        return result

    def call_service(self, service_type, name, **request):
        client = self.node.create_client(service_type, name)
        self.wait_until(client.service_is_ready)
        future = client.call_async(service_type.Request(**request))
        self.wait_until(future.done)
        return future.result()

    def get_status(self, node_name):
        """Return the node's latest diagnostic values, with its `message` and `level`."""
        for array in reversed(self._diagnostics):
            status = array.status[0]
            if status.name == f"{self.namespace}/{node_name}":
                values = {pair.key: pair.value for pair in status.values}
                return {"message": status.message, "level": status.level} | values
        return {"message": "", "level": None, "cause": None}

    def stop_node(self, node):
        self.executor.remove_node(node)
        node.destroy_node()

    def close(self):
        for node in self.executor.get_nodes():
            self.stop_node(node)
        self.executor.shutdown()
        rclpy.shutdown(context=self.context)
