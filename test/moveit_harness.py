"""The planner node and the bridge over DDS, with the fake move_group."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from fake_move_group import FakeMoveGroup
from helpers import make_fruit, make_scene
from std_msgs.msg import Header

from fruit_perception import msg
from fruit_perception.crop import Crop
from fruit_perception.frame_status import FrameStatus
from fruit_perception.messages.common import make_time_message
from fruit_perception.messages.scenes import frame_status_to_message, scene_depth_to_message, scene_to_message
from fruit_perception.nodes.example_picker import ExamplePicker
from fruit_perception.nodes.moveit_bridge import MoveItBridge
from fruit_perception.nodes.planner_node import PlannerNode
from fruit_perception.nodes.runtime import get_time_seconds

NEAR_CENTER = (0, 0, 0.4)
FAR_CENTER = (0.1, 0, 0.6)
GREEN_CENTER = (-0.1, 0, 0.5)
GRIP_OFFSET = (0.014**2 - 0.009**2) ** 0.5  # meters from the fruit's center to the suction cup's


class MoveItHarness:
    def __init__(self, graph, **parameters):
        self.graph = graph
        self.moveit = FakeMoveGroup(graph.node)
        self.parameters = {
            "moveit.namespace": graph.namespace,
            "moveit.timeout": 30.0,
            "picker.renew_timeout": 30.0,
            "planner.valid_for": 3.0,
        } | parameters
        self.fruits = {
            1: {"center": NEAR_CENTER},
            2: {"center": FAR_CENTER},
            3: {"center": GREEN_CENTER, "maturity": "green"},
        }
        self.planner = graph.start_node(PlannerNode, **self.parameters)
        self.bridge = graph.start_node(MoveItBridge, **self.parameters)
        self.plans = graph.collect_messages(msg.PickCandidateArray, "pick_candidates")
        self.reachable_plans = graph.collect_messages(msg.PickCandidateArray, "reachable_candidates")
        self._fruit_publisher = graph.node.create_publisher(msg.FruitArray, "fruits", 2)
        self._depth_publisher = graph.node.create_publisher(msg.SceneDepth, "scene_depth", 2)
        self._status_publisher = graph.node.create_publisher(msg.FrameStatus, "frame_status", 2)
        self.frame_status = FrameStatus.OK

    def publish_frame(self):
        stamp = get_time_seconds(self.graph.node)
        scene = make_scene(
            [make_fruit(fruit_id, last_seen=stamp, **fields) for fruit_id, fields in self.fruits.items()], stamp
        )
        header = Header(stamp=make_time_message(stamp), frame_id="odom")
        self._status_publisher.publish(frame_status_to_message(replace(scene, status=self.frame_status), header))
        self._fruit_publisher.publish(scene_to_message(scene, Crop.load("tomato"), header))
        self._depth_publisher.publish(scene_depth_to_message(scene, header))

    def wait_until(self, condition):
        return self.graph.wait_until(condition, self.publish_frame)

    def get_object_id(self, fruit_id):
        return f"{self.graph.namespace[1:]}.fruit_{fruit_id}"

    def wait_for_spheres(self, *fruit_ids, foreign_ids=("table",)):
        self.wait_until(lambda: set(self.moveit.objects) == {*foreign_ids, *map(self.get_object_id, fruit_ids)})

    def get_reachable_ids(self):
        if not self.reachable_plans:
            return []
        return [candidate.fruit_id for candidate in self.reachable_plans[-1].candidates]

    def get_skip_reasons(self, plans):
        return {skipped.fruit_id: skipped.reason for skipped in plans[-1].skipped} if plans else {}

    def start_picker(self, **parameters):
        self.wait_until(lambda: self.get_reachable_ids() == [1, 2])
        picker = self.graph.start_node(ExamplePicker, **self.parameters | parameters)
        return ThreadPoolExecutor(1).submit(picker.pick_fruit)

    def run_picker(self, **parameters):
        pick_future = self.start_picker(**parameters)
        self.wait_until(pick_future.done)
        return pick_future.result()
