from dataclasses import replace
from threading import Event

import pytest

pytest.importorskip("fruit_perception.msg", reason="needs ROS 2 and the built messages: use `make test`")

import numpy as np
from geometry_msgs.msg import Quaternion, Transform, TransformStamped, Vector3
from lifecycle_msgs.msg import Transition
from lifecycle_msgs.srv import ChangeState
from rclpy.qos import QoSProfile, ReliabilityPolicy
from sensor_msgs.msg import CameraInfo, Image, PointCloud2
from std_msgs.msg import Header
from std_srvs.srv import Trigger
from tf2_msgs.msg import TFMessage
from visualization_msgs.msg import MarkerArray

from fruit_perception import msg
from fruit_perception.camera.decoding import decode_color
from fruit_perception.errors import InputError
from fruit_perception.messages import common, outputs
from fruit_perception.messages.common import (
    camera_to_message,
    make_image_message,
    make_time_message,
    make_vector_message,
)
from fruit_perception.messages.scenes import message_to_fruit
from fruit_perception.nodes.perception_node import PerceptionNode
from fruit_perception.pipeline import Perception, Pipeline
from fruit_perception.transforms import matrix_to_quaternion


class FakeCameraDriver:
    """Publishes one frame repeatedly, and advances its stamp by 0.1 s each time."""

    def __init__(self, graph, frame, reliability=ReliabilityPolicy.RELIABLE):
        self.frame = frame
        self.stamp = 100.0
        self.depth_frame_id = "optical"
        self._tf = graph.node.create_publisher(TFMessage, "tf", 10)
        self._publishers = [
            graph.node.create_publisher(message_type, f"{stream}/{name}", QoSProfile(depth=5, reliability=reliability))
            for message_type, name in ((CameraInfo, "camera_info"), (Image, "image"))
            for stream in ("color", "depth")
        ]

    def publish_frame(self):
        self.stamp += 0.1
        color_header = Header(stamp=make_time_message(self.stamp), frame_id="optical")
        depth_header = Header(stamp=make_time_message(self.stamp), frame_id=self.depth_frame_id)
        infos = [camera_to_message(self.frame.camera, header) for header in (color_header, depth_header)]
        images = [
            make_image_message(self.frame.rgb, "rgb8", color_header),
            make_image_message(self.frame.depth, "32FC1", depth_header),
        ]
        for publisher, message in zip(self._publishers, infos + images, strict=True):
            publisher.publish(message)

    def publish_tf(self, stamp, offset):
        pose = self.frame.world_from_camera
        translation = make_vector_message(Vector3, pose[:3, 3] + offset)
        rotation = make_vector_message(Quaternion, matrix_to_quaternion(pose))
        header = Header(stamp=make_time_message(stamp), frame_id="odom")
        transform = Transform(translation=translation, rotation=rotation)
        self._tf.publish(
            TFMessage(transforms=[TransformStamped(header=header, child_frame_id="optical", transform=transform)])
        )


@pytest.fixture
def start_perception(graph, frame_and_truth):
    def start_perception(reliability=ReliabilityPolicy.RELIABLE, **parameters):
        graph.start_node(PerceptionNode, device="cpu", **parameters)
        return FakeCameraDriver(graph, frame_and_truth[0], reliability), graph.collect_messages(
            msg.FruitArray, "fruits"
        )

    return start_perception


def get_centers(fruits):
    return np.array([fruit.center for fruit in fruits if fruit.center is not None])


@pytest.mark.parametrize("reliability", [ReliabilityPolicy.RELIABLE, ReliabilityPolicy.BEST_EFFORT])
def test_node_output_equals_pipeline_output(graph, start_perception, frame_and_truth, reliability):
    driver, fruit_arrays = start_perception(reliability)
    graph.wait_until(
        lambda: fruit_arrays and fruit_arrays[-1].header.stamp == make_time_message(driver.stamp), driver.publish_frame
    )
    expected = Pipeline.load(device="cpu").process(replace(frame_and_truth[0], world_from_camera=None)).fruits
    assert fruit_arrays[-1].header.frame_id == "optical"
    assert fruit_arrays[-1].crop == "tomato"
    assert len(fruit_arrays[-1].maturity_levels) == 5
    fruits = [message_to_fruit(fruit) for fruit in fruit_arrays[-1].fruits]
    assert [fruit.maturity for fruit in fruits] == [fruit.maturity for fruit in expected]
    assert len(fruits) > 15
    assert get_centers(fruits) == pytest.approx(get_centers(expected))


def test_fruit_without_depth_is_nan_not_zero(graph, start_perception):
    driver, fruit_arrays = start_perception()
    driver.frame = replace(driver.frame, depth=0 * driver.frame.depth)
    fruits = graph.wait_until(lambda: fruit_arrays, driver.publish_frame)[0].fruits
    assert fruits
    assert all(fruit.state == msg.Fruit.NO_DEPTH and np.isfinite(fruit.box).all() for fruit in fruits)
    assert np.isnan([(fruit.pose.pose.position.z, fruit.diameter, fruit.visible_fraction) for fruit in fruits]).all()


def test_node_waits_for_tf_at_frame_stamp(graph, start_perception, frame_and_truth):
    driver, fruit_arrays = start_perception(world_frame="odom")
    graph.wait_until(
        lambda: "no TF chain joins 'optical' to 'odom'" in graph.get_status("perception_node")["message"],
        driver.publish_frame,
    )
    assert not fruit_arrays
    driver.publish_tf(driver.stamp - 0.01, offset=(-0.1, 0, 0))
    driver.publish_tf(driver.stamp + 0.03, offset=(0.3, 0, 0))
    [array] = graph.wait_until(lambda: fruit_arrays)
    expected = Pipeline.load(device="cpu").process(frame_and_truth[0]).fruits
    assert array.header.frame_id == "odom"
    assert get_centers(map(message_to_fruit, array.fruits)) == pytest.approx(get_centers(expected), abs=1e-5)


def test_busy_node_processes_latest_frame_and_counts_dropped_frames(graph, start_perception, monkeypatch):
    started_event = Event()
    release_event = Event()
    original_process = Perception.process

    def process_after_release(self, frame):
        started_event.set()
        release_event.wait(60)
        return original_process(self, frame)

    monkeypatch.setattr(Perception, "process", process_after_release)
    driver, fruit_arrays = start_perception()
    graph.wait_until(started_event.is_set, driver.publish_frame)
    graph.wait_until(
        lambda: int(graph.get_status("perception_node").get("frames_received", 0)) > 8, driver.publish_frame
    )
    graph.wait_until(lambda: "no messages on" in graph.get_status("perception_node")["message"])
    release_event.set()
    graph.wait_until(lambda: graph.get_status("perception_node")["frames_processed"] == "2" and len(fruit_arrays) == 2)
    status = graph.get_status("perception_node")
    assert fruit_arrays[1].header.stamp == make_time_message(driver.stamp)
    assert int(status["frames_dropped"]) == int(status["frames_received"]) - 2


def test_node_draws_annotated_image_only_with_subscriber(graph, start_perception, monkeypatch):
    draw_calls = []
    original_draw = outputs.draw_fruits
    monkeypatch.setattr(outputs, "draw_fruits", lambda *arguments: draw_calls.append(1) or original_draw(*arguments))
    driver, fruit_arrays = start_perception()
    graph.wait_until(lambda: len(fruit_arrays) > 2, driver.publish_frame)
    assert not draw_calls
    images = graph.collect_messages(Image, "annotated")
    markers = graph.collect_messages(MarkerArray, "markers")
    graph.wait_until(lambda: images and markers, driver.publish_frame)
    assert 0.02 < (decode_color(images[0]) != driver.frame.rgb).mean() < 0.3
    assert {marker.id for marker in markers[0].markers} == {
        fruit.id % 2**31 for fruit in fruit_arrays[-1].fruits if fruit.state
    }


def test_node_publishes_obstacles_without_fruit_and_census_counts(graph, start_perception, frame_and_truth):
    driver, fruit_arrays = start_perception(static_camera=True)
    clouds = graph.collect_messages(PointCloud2, "obstacles")
    censuses = graph.collect_messages(msg.FruitCensus, "census")
    graph.wait_until(
        lambda: len(fruit_arrays) > 9 and clouds and censuses and censuses[-1].header == fruit_arrays[-1].header,
        driver.publish_frame,
    )
    cloud = clouds[-1]
    fruits = [message_to_fruit(fruit) for fruit in fruit_arrays[-1].fruits]
    points = np.frombuffer(cloud.data, "<f4").reshape(cloud.width, 3)
    assert cloud.header.frame_id == "optical"
    assert [field.name for field in cloud.fields] == list("xyz")
    assert len(points) > 5000
    assert np.linalg.norm(points[:, None] - get_centers(fruits), axis=2).min() > 0.012
    red_diameters = [
        fruit.diameter for fruit in fruits if fruit.maturity == "red" and fruit.state == msg.Fruit.CONFIRMED
    ]
    census = censuses[-1]
    assert census.groups[4] == "red"
    assert census.counts[4] == len(red_diameters)
    assert census.mean_diameters[4] == pytest.approx(np.mean(red_diameters))
    assert census.groups[5] == "diseased"
    assert np.isnan(census.mean_diameters[5])


def test_node_waits_for_tf_of_robot_shapes(graph, start_perception, frame_and_truth, tmp_path):
    covered_fruit = max(
        Pipeline.load(device="cpu").process(frame_and_truth[0]).scene.localized_fruits,
        key=lambda fruit: fruit.visible_fraction,
    )
    (tmp_path / "robot.yaml").write_text(
        f"robot: [{{frame: odom, sphere: 0.012, xyz: {covered_fruit.center.tolist()}}}]"
    )
    driver, fruit_arrays = start_perception(workspace=str(tmp_path / "robot.yaml"))
    graph.wait_until(lambda: "to 'odom'" in graph.get_status("perception_node")["message"], driver.publish_frame)
    assert not fruit_arrays
    driver.publish_tf(driver.stamp, offset=(0, 0, 0))
    boxes = [fruit.box for fruit in graph.wait_until(lambda: fruit_arrays)[0].fruits]
    assert len(boxes) > 15
    assert np.abs(boxes - covered_fruit.box).max(axis=1).min() > 5


def test_node_publishes_vision_msgs_detections(graph, start_perception):
    vision_messages = pytest.importorskip("vision_msgs.msg", reason="vision_msgs comes with a ROS 2 install")
    driver, fruit_arrays = start_perception()
    detections = graph.collect_messages(vision_messages.Detection2DArray, "detections")
    graph.wait_until(lambda: fruit_arrays and detections, driver.publish_frame)
    detection = detections[0].detections[0]
    fruit = fruit_arrays[0].fruits[0]
    assert detection.id == str(fruit.id)
    assert detection.results[0].hypothesis.class_id == fruit.maturity
    assert detection.bbox.center.position.x - detection.bbox.size_x / 2 == pytest.approx(fruit.box[0])


def test_cv_bridge_makes_the_same_message(monkeypatch, frame_and_truth):
    pytest.importorskip("cv_bridge", reason="cv_bridge comes with a ROS 2 install")
    assert common.get_cv_bridge() is not None
    cv_bridge_message = make_image_message(frame_and_truth[0].rgb, "rgb8", Header())
    monkeypatch.setattr(common, "get_cv_bridge", lambda: None)
    assert cv_bridge_message == make_image_message(frame_and_truth[0].rgb, "rgb8", Header())


def test_node_rejects_depth_until_it_is_registered(graph, start_perception):
    driver, fruit_arrays = start_perception()
    driver.depth_frame_id = "depth_optical"
    graph.wait_until(lambda: "not registered" in graph.get_status("perception_node")["message"], driver.publish_frame)
    assert not fruit_arrays
    driver.depth_frame_id = "optical"
    graph.wait_until(lambda: fruit_arrays, driver.publish_frame)


def test_node_never_reuses_ids_after_reconfiguration_or_reset(graph, start_perception):
    driver, fruit_arrays = start_perception()

    def change_states(*transitions):
        for transition in transitions:
            assert graph.call_service(
                ChangeState, "perception_node/change_state", transition=Transition(id=transition)
            ).success

    def wait_for_new_ids():
        max_id = max((fruit.id for array in fruit_arrays for fruit in array.fruits), default=0)
        graph.wait_until(
            lambda: fruit_arrays and min(fruit.id for fruit in fruit_arrays[-1].fruits) > max_id, driver.publish_frame
        )

    wait_for_new_ids()
    change_states(Transition.TRANSITION_DEACTIVATE)
    graph.wait_until(
        lambda: graph.get_status("perception_node")["message"] == "the node is not active", driver.publish_frame
    )
    assert fruit_arrays[-1].header.stamp != make_time_message(driver.stamp)
    change_states(Transition.TRANSITION_CLEANUP, Transition.TRANSITION_CONFIGURE, Transition.TRANSITION_ACTIVATE)
    wait_for_new_ids()
    graph.wait_until(lambda: "no messages on" in graph.get_status("perception_node")["message"])
    assert graph.call_service(Trigger, "reset_map").success
    driver.stamp = fruit_arrays[-1].header.stamp.sec + fruit_arrays[-1].header.stamp.nanosec / 1e9
    max_id = max(fruit.id for fruit in fruit_arrays[-1].fruits)
    array_count = len(fruit_arrays)
    graph.wait_until(lambda: len(fruit_arrays) > array_count, driver.publish_frame)
    assert min(fruit.id for fruit in fruit_arrays[array_count].fruits) > max_id


@pytest.mark.parametrize(
    ("parameters", "expected_text"), [({"planner.raech": 1.0}, "'reach'"), ({"model": "no.pt"}, "no.pt")]
)
def test_node_rejects_invalid_parameter_at_startup(graph, parameters, expected_text):
    with pytest.raises(InputError, match=expected_text):
        graph.start_node(PerceptionNode, **parameters)
