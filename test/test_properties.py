"""Property-based tests. The generated examples are deterministic."""

import struct
from functools import partial
from types import SimpleNamespace
from typing import NamedTuple

import numpy as np
import pytest
import recordings
from helpers import CAMERA, MATURITY_LEVELS, make_fruit, make_header, make_scene, render_sphere, render_spheres
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from fruit_perception.camera.decoding import decode_color, decode_depth, stamp_to_seconds
from fruit_perception.camera.tf_buffer import TransformBuffer
from fruit_perception.camera.time_sync import TimeSynchronizer
from fruit_perception.crop import Crop
from fruit_perception.errors import InputError
from fruit_perception.geometry import locate
from fruit_perception.planning import Outcome, PickRequestError, Planner
from fruit_perception.settings import Settings
from fruit_perception.sources.bags import Bag
from fruit_perception.transforms import (
    invert_transform,
    make_transform_from_quaternion,
    make_transform_from_rpy,
    matrix_to_quaternion,
    transform_points,
)

deterministic = settings(derandomize=True, deadline=None, database=None, max_examples=60)
vectors = st.tuples(st.floats(-3, 3), st.floats(-3, 3), st.floats(-3, 3))
poses = st.builds(make_transform_from_rpy, vectors, vectors)
positions_in_view = st.builds(
    lambda x, y, z: np.array([x * z, y * z, z]), st.floats(-0.5, 0.5), st.floats(-0.25, 0.25), st.floats(0.25, 0.6)
)
depth_images = arrays(np.uint16, st.tuples(st.integers(1, 12), st.integers(1, 12)))

FRUIT_RADIUS = 0.014  # meters; the default of make_fruit and render_spheres
CUP_RADIUS = 0.009  # meters; the default gripper's


@deterministic
@given(positions_in_view, st.floats(0.018, 0.05))
def test_locate_fits_any_visible_sphere_within_one_millimeter(center, diameter):
    depth, mask = render_sphere(center, diameter)
    [sphere] = locate(depth, CAMERA, [mask])
    assert np.linalg.norm(sphere.center - center) < 0.001
    assert abs(sphere.diameter - diameter) < 0.001
    assert np.linalg.eigvalsh(sphere.covariance).min() > 0
    assert 0.9 < sphere.visible_fraction <= 1


@deterministic
@given(
    st.integers(0, 2**32), st.sampled_from([0, -1, np.nan, np.inf, 1e-30, 1e30, 0.4]), st.floats(0, 1), st.floats(0, 1)
)
def test_locate_returns_none_or_finite_sphere_for_any_input(seed, outlier_value, outlier_fraction, mask_density):
    rng = np.random.default_rng(seed)
    shape = (CAMERA.height, CAMERA.width)
    is_outlier = rng.random(shape) < outlier_fraction
    depth = np.where(is_outlier, outlier_value, rng.normal(0.4, 0.002, shape)).astype(np.float32)
    top, left = rng.integers(-30, shape)
    height, width = rng.integers(1, 90, 2)
    mask = np.zeros(shape, bool)
    region = mask[max(0, top) : top + height, max(0, left) : left + width]
    region[:] = rng.random(region.shape) < 2 * mask_density

    [sphere] = locate(depth, CAMERA, [mask])

    if sphere is not None:
        assert np.isfinite(sphere.center).all()
        assert np.isfinite(sphere.covariance).all()
        assert sphere.diameter > 0


@deterministic
@given(poses, vectors)
def test_invert_transform_restores_point(pose, point):
    transformed_point = transform_points(pose, np.array(point))
    assert transform_points(invert_transform(pose), transformed_point) == pytest.approx(point, abs=1e-9)


@deterministic
@given(poses)
def test_quaternion_round_trip_preserves_pose(pose):
    assert make_transform_from_quaternion(matrix_to_quaternion(pose), pose[:3, 3]) == pytest.approx(pose, abs=1e-9)


@deterministic
@given(st.lists(st.tuples(poses, st.integers(0, 9)), min_size=1, max_size=6), st.integers(0, 9), st.integers(0, 9))
def test_tf_lookup_composes_links_of_any_tree(links, target, source):
    tf_buffer = TransformBuffer()
    root_from_frame = [np.eye(4)]
    for child, (pose, random_index) in enumerate(links, 1):
        parent = random_index % child
        tf_buffer.add_transforms(
            recordings.make_transform_message(1, str(parent), str(child), pose), is_static=child % 2 == 1
        )
        root_from_frame.append(root_from_frame[parent] @ pose)
    target %= len(root_from_frame)
    source %= len(root_from_frame)
    expected = invert_transform(root_from_frame[target]) @ root_from_frame[source]
    assert tf_buffer.lookup_transform(str(target), str(source), 1) == pytest.approx(expected, abs=1e-8)


@deterministic
@given(poses, st.floats(-3, 3), vectors, st.floats(0, 1))
def test_tf_lookup_interpolates_constant_velocity_motion(start_pose, yaw, translation, query_fraction):
    def compute_pose(fraction):
        pose = start_pose @ make_transform_from_rpy((0, 0, fraction * yaw), (0, 0, 0))
        pose[:3, 3] += fraction * np.array(translation)
        return pose

    tf_buffer = TransformBuffer()
    for fraction in (1, 0):
        message = recordings.make_transform_message(5 + fraction / 2, "odom", "arm", compute_pose(fraction))
        tf_buffer.add_transforms(message, is_static=False)
    actual = tf_buffer.lookup_transform("odom", "arm", 5 + query_fraction / 2)
    assert actual == pytest.approx(compute_pose(query_fraction), abs=1e-8)


@deterministic
@given(st.lists(st.tuples(st.integers(0, 1), st.integers(1, 200)), max_size=60), st.sampled_from([0, 0.02, 0.1]))
def test_time_synchronizer_emits_ordered_unique_pairs_within_max_skew(arrivals, max_skew):
    pairs = []
    synchronizer = TimeSynchronizer(max_skew, lambda color, depth: pairs.append((color, depth)))
    stream_times = [1.0, 1.0]
    for stream_index, interval_ms in arrivals:
        stream_times[stream_index] += interval_ms / 1000
        synchronizer.add(stream_index, SimpleNamespace(header=make_header(stream_times[stream_index])))

    color_stamps = np.array([stamp_to_seconds(color.header.stamp) for color, _ in pairs])
    depth_stamps = np.array([stamp_to_seconds(depth.header.stamp) for _, depth in pairs])
    assert (np.abs(color_stamps - depth_stamps) <= (max_skew or 0.15) + 1e-9).all()
    assert (np.diff(color_stamps) > 0).all()
    assert (np.diff(depth_stamps) > 0).all()


@deterministic
@given(st.lists(st.sampled_from([(), (0,), (1,), (0, 1), (1, 0)]), max_size=40))
def test_time_synchronizer_emits_every_complete_pair_despite_drops(arrival_orders):
    """Each frame's arrival order lists the streams whose message is not dropped."""
    pairs = []
    synchronizer = TimeSynchronizer(0.01, lambda color, depth: pairs.append((color.index, depth.index)))
    for index, stream_indices in enumerate(arrival_orders):
        for stream_index in stream_indices:
            synchronizer.add(stream_index, SimpleNamespace(header=make_header(1 + index / 30), index=index))
    assert pairs == [(index, index) for index, stream_indices in enumerate(arrival_orders) if len(stream_indices) == 2]


@deterministic
@given(depth_images, st.sampled_from("<>"), st.integers(0, 5))
def test_decode_depth_round_trips_every_transport(values, byte_order, padding):
    for image in (
        recordings.make_raw_image(values.astype(f"{byte_order}u2"), "16UC1", padding),
        recordings.make_compressed_depth(values, "png"),
        recordings.make_compressed_depth(values, "rvl"),
    ):
        assert np.array_equal(decode_depth(image, 1), values)


@deterministic
@given(st.binary(max_size=200), st.integers(0, 20), st.integers(0, 20), st.integers(0, 70), st.data())
def test_decoding_any_bytes_returns_declared_size_or_raises_input_error(payload, width, height, step, data):
    fields = {"width": width, "height": height, "step": step, "is_bigendian": False, "data": payload}
    png_shape = (height + 1, width + 1)
    png = bytearray(recordings.make_compressed_depth(np.ones(png_shape, np.uint16)).data)
    corruption_offset = data.draw(st.integers(0, len(png) - 1))
    png[corruption_offset:] = payload
    rvl = bytes(12) + struct.pack("<II", width, height) + payload
    color_encoding = data.draw(st.sampled_from(["rgb8", "bgra8", "yuyv"]))
    decode_meters = partial(decode_depth, unit=1)
    for decode, image, expected_shape in (
        (decode_color, SimpleNamespace(encoding=color_encoding, **fields), (height, width)),
        (decode_meters, SimpleNamespace(encoding="16UC1", **fields), (height, width)),
        (decode_meters, SimpleNamespace(format="16UC1; compressedDepth rvl", data=rvl), (height, width)),
        (decode_meters, SimpleNamespace(format="16UC1; compressedDepth", data=png), png_shape),
    ):
        try:
            assert decode(image).shape[:2] == expected_shape
        except InputError as error:
            assert str(error)


@pytest.fixture(scope="module", params=["mcap", "sqlite3", "ros1"])
def small_bag(request, tmp_path_factory):
    """The storage file of a bag with 30 depth images, each filled with its own index."""
    messages = []
    for index in range(30):
        image = recordings.make_raw_image(np.full((100, 100), index, np.uint16), "16UC1")
        messages += recordings.make_image_stream("/depth", image, None, times=[index])
    path = recordings.write_bag(tmp_path_factory.mktemp("bag") / "a.bag", messages, request.param)
    return next((file for file in path.glob("*") if file.suffix != ".yaml"), path)


@deterministic
@given(kept_fraction=st.floats(0, 1))
def test_truncated_bag_yields_intact_prefix_of_messages(small_bag, kept_fraction):
    content = small_bag.read_bytes()
    path = small_bag.with_stem("truncated")
    path.write_bytes(content[: int(kept_fraction * len(content))])
    try:
        bag = Bag(path)
    except InputError:
        assert kept_fraction < 0.3
        return
    values = [set(decode_depth(message.content, 1).flat) for message in bag.read_messages(bag.message_counts)]
    bag.close()
    assert values == [{index} for index in range(len(values))]
    assert len(values) >= 30 * (kept_fraction - 0.3)


class FruitSpec(NamedTuple):
    center: np.ndarray
    maturity: str
    is_diseased: bool


fruit_specs = st.builds(
    FruitSpec, positions_in_view, st.sampled_from(MATURITY_LEVELS[2:]), st.sampled_from([False] * 4 + [True])
)
planner_events = st.tuples(st.sampled_from(["claim", "claim", *Outcome]), st.floats(0.01, 0.7), st.booleans())


def assert_approach_is_valid(approach, center, obstacle_centers):
    assert approach.grasp[:3, 3] == pytest.approx(center)
    assert np.linalg.det(approach.grasp) == pytest.approx(1)
    contact_point = center - FRUIT_RADIUS * approach.grasp[:3, 2]
    path = np.linspace(approach.pregrasp[:3, 3], contact_point, 30)
    distances = np.linalg.norm(path[:, None] - np.reshape(obstacle_centers, (-1, 3)), axis=2)
    assert (distances > FRUIT_RADIUS + CUP_RADIUS).all()


@settings(deterministic, max_examples=30)
@given(st.lists(fruit_specs, min_size=1, max_size=7), st.lists(planner_events, max_size=12))
def test_planner_invariants_hold_for_any_event_sequence(specs, events):
    crop = Crop.load("tomato")
    planner = Planner(crop, Settings())
    specs_by_id = dict(enumerate(specs, 1))
    depth = render_spheres([spec.center for spec in specs])
    claims = []
    picked_ids = set()
    now = 1.0
    last_frame_stamp = 0.0
    for action, delay, has_frame in [("claim", 0, True), *events]:
        now += delay
        if has_frame:
            last_frame_stamp = now
            fruits = [
                make_fruit(fruit_id, spec.center, spec.maturity, diseased=spec.is_diseased, last_seen=now)
                for fruit_id, spec in specs_by_id.items()
            ]
            planner.update(make_scene(fruits, now, depth))
        if action == "claim":
            try:
                claims.append(planner.claim("arm", now))
            except PickRequestError:
                assert not planner.get_plan_at(now).candidates
        elif claims:
            oldest_claim = claims.pop(0)
            planner.report(oldest_claim.token, action, now)
            if action == Outcome.PICKED:
                picked_ids.add(oldest_claim.candidate.fruit_id)

        plan = planner.get_plan_at(now)
        candidate_ids = [candidate.fruit_id for candidate in plan.candidates]
        assert sorted([*candidate_ids, *plan.skipped, *plan.claimed]) == list(specs_by_id)
        assert sorted(plan.claimed) == sorted(claim.candidate.fruit_id for claim in claims)
        assert picked_ids.isdisjoint(candidate_ids)
        if now - last_frame_stamp > 0.5:
            assert not candidate_ids
        for candidate in plan.candidates:
            spec = specs_by_id[candidate.fruit_id]
            assert spec.maturity in crop.picking.levels
            assert not spec.is_diseased
            obstacle_ids = specs_by_id.keys() - picked_ids - {candidate.fruit_id}
            obstacle_centers = [specs_by_id[fruit_id].center for fruit_id in obstacle_ids]
            for approach in candidate.approaches:
                assert_approach_is_valid(approach, spec.center, obstacle_centers)
