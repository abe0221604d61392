"""A planner node that follows /clock, so that the test decides what is stale."""

import pytest
from helpers import make_fruit, make_scene
from rosgraph_msgs.msg import Clock
from std_msgs.msg import Header

from fruit_perception import msg, srv
from fruit_perception.crop import Crop
from fruit_perception.messages.common import make_time_message
from fruit_perception.messages.scenes import scene_depth_to_message, scene_to_message
from fruit_perception.nodes.planner_node import PlannerNode
from fruit_perception.nodes.runtime import get_time_seconds


class PlannerHarness:
    def __init__(self, graph, **parameters):
        self.graph = graph
        self.planner = graph.start_node(PlannerNode, use_sim_time=True, **parameters)
        self.first_id = 1
        self.plans = graph.collect_messages(msg.PickCandidateArray, "pick_candidates")
        self._clock_publisher = graph.node.create_publisher(Clock, "/clock", 1)
        self._fruit_publisher = graph.node.create_publisher(msg.FruitArray, "fruits", 2)
        self._depth_publisher = graph.node.create_publisher(msg.SceneDepth, "scene_depth", 2)
        self._time = 0
        self.clock_timer = graph.node.create_timer(0.02, self._publish_clock)

    def restart_planner(self, **parameters):
        """The planner saves nothing on shutdown, so this is equivalent to SIGKILL."""
        self.graph.stop_node(self.planner)
        self.planner = self.graph.start_node(PlannerNode, use_sim_time=True, **parameters)
        self.plans.clear()

    def claim_at(self, time):
        """Send a frame at that time, and return the response to a claim."""
        self.set_time(time)
        self.wait_for_plan(time)
        return self.graph.call_service(srv.ClaimPick, "claim_pick", picker="arm")

    def set_time(self, time):
        """Set the simulated clock. It then advances 1 microsecond per message, since a stopped clock is a fault."""
        self._time = time
        self.graph.wait_until(lambda: get_time_seconds(self.planner) == pytest.approx(time, abs=0.01))

    def _publish_clock(self):
        self._time += 1e-6
        self._clock_publisher.publish(Clock(clock=make_time_message(self._time)))

    def publish_frame(self, stamp):
        fruits = [((0, 0, 0.5), "red"), ((0, 0.1, 0.3), "red"), ((0, 0, 0.2), "green")]
        scene = make_scene(
            [make_fruit(fruit_id, *fields, last_seen=stamp) for fruit_id, fields in enumerate(fruits, self.first_id)],
            stamp,
        )
        header = Header(stamp=make_time_message(stamp), frame_id="odom")
        self._fruit_publisher.publish(scene_to_message(scene, Crop.load("tomato"), header))
        self._depth_publisher.publish(scene_depth_to_message(scene, header))

    def wait_for_plan(self, stamp):
        """Publish a frame at `stamp` until its plan arrives, and return the plan."""
        self.graph.wait_until(
            lambda: self.plans and self.plans[-1].header.stamp == make_time_message(stamp),
            lambda: self.publish_frame(stamp),
        )
        return self.plans[-1]
