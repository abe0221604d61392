from types import SimpleNamespace

import numpy as np
import pytest
from helpers import make_header

from fruit_perception.camera.tf_buffer import TransformBuffer, TransformLookupError
from fruit_perception.transforms import transform_points


def make_link(parent, child, stamp, x=0.0, yaw=0.0):
    rotation = SimpleNamespace(x=0, y=0, z=np.sin(yaw / 2), w=np.cos(yaw / 2))
    transform = SimpleNamespace(translation=SimpleNamespace(x=x, y=0, z=0), rotation=rotation)
    return SimpleNamespace(header=make_header(stamp, parent), child_frame_id=child, transform=transform)


@pytest.fixture
def tf_buffer():
    tf_buffer = TransformBuffer()
    tf_buffer.add_transform(make_link("odom", "base", 100.5, x=2, yaw=np.pi * 0.75), is_static=False)
    tf_buffer.add_transform(make_link("odom", "base", 100.0, x=1, yaw=np.pi * 0.25), is_static=False)
    tf_buffer.add_transform(make_link("base", "camera", 0, x=0.5), is_static=True)
    tf_buffer.add_transform(make_link("/base", "arm", 0, x=-0.25), is_static=True)
    return tf_buffer


def test_lookup_interpolates_at_the_stamp(tf_buffer):
    pose = tf_buffer.lookup_transform("odom", "camera", 100.25)
    assert transform_points(pose, np.array([1.0, 0, 0])) == pytest.approx((1.5, 1.5, 0))
    assert tf_buffer.lookup_transform("camera", "odom", 100.25) == pytest.approx(np.linalg.inv(pose))


def test_lookup_between_siblings_ignores_links_above_their_parent(tf_buffer):
    assert tf_buffer.lookup_transform("arm", "camera", 5.0)[:3, 3] == pytest.approx((0.75, 0, 0))


@pytest.mark.parametrize("stamp", [99.99, 100.51])
def test_lookup_does_not_extrapolate(tf_buffer, stamp):
    with pytest.raises(TransformLookupError, match="'odom' to 'base'"):
        tf_buffer.lookup_transform("odom", "camera", stamp)


def test_lookup_interpolates_over_any_gap_in_the_cache(tf_buffer):
    tf_buffer.add_transform(make_link("odom", "base", 105.5, x=12), is_static=False)
    assert tf_buffer.lookup_transform("odom", "base", 103.0)[0, 3] == pytest.approx(7)


def test_lookup_does_not_interpolate_over_a_gap_longer_than_the_cache(tf_buffer):
    tf_buffer.add_transform(make_link("odom", "base", 111.0), is_static=False)
    with pytest.raises(TransformLookupError, match="'odom' to 'base'"):
        tf_buffer.lookup_transform("odom", "base", 103.0)


def test_lookup_names_the_root_of_a_disconnected_tree(tf_buffer):
    with pytest.raises(TransformLookupError, match=r"no TF chain joins 'camera' to 'map'.*ends at 'odom'"):
        tf_buffer.lookup_transform("map", "camera", 100.25)


@pytest.mark.parametrize("late_stamp", [98.0, 50.0, 0.0])
def test_late_transform_keeps_the_history(tf_buffer, late_stamp):
    tf_buffer.add_transform(make_link("odom", "base", late_stamp, x=9), is_static=False)
    assert tf_buffer.lookup_transform("odom", "base", 100.25)[0, 3] == pytest.approx(1.5)


def test_lookup_uses_the_parent_at_the_stamp(tf_buffer):
    tf_buffer.add_transform(make_link("map", "base", 101.0, x=5), is_static=False)
    assert tf_buffer.lookup_transform("odom", "base", 100.25)[0, 3] == pytest.approx(1.5)
    assert tf_buffer.lookup_transform("map", "base", 101.0)[0, 3] == pytest.approx(5)
    with pytest.raises(TransformLookupError, match="changes its parent to 'map'"):
        tf_buffer.lookup_transform("odom", "base", 100.75)


def test_lookup_names_an_invalid_link(tf_buffer):
    tf_buffer.add_transform(make_link("map", "odom", 100.25, x=np.nan), is_static=False)
    with pytest.raises(TransformLookupError, match="'map' to 'odom' is invalid"):
        tf_buffer.lookup_transform("map", "camera", 100.25)


def test_time_jump_drops_earlier_transforms(tf_buffer):
    tf_buffer.add_transform(make_link("odom", "base", 97.0, x=7), is_static=False)
    tf_buffer.handle_time_jump(97.0)
    assert tf_buffer.lookup_transform("odom", "camera", 97.0)[0, 3] == pytest.approx(7.5)
    with pytest.raises(TransformLookupError, match="'odom' to 'base' misses"):
        tf_buffer.lookup_transform("odom", "base", 97.1)


def test_buffer_accepts_restarted_time_and_ignores_invalid_transform(tf_buffer):
    tf_buffer.add_transform(make_link("odom", "base", 1.0, x=7), is_static=False)
    tf_buffer.add_transform(make_link("base", "camera", 0, x=np.nan), is_static=True)
    assert tf_buffer.lookup_transform("odom", "camera", 1.0)[0, 3] == pytest.approx(7.5)
