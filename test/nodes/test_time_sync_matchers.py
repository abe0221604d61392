"""The same tests for both time synchronizer implementations."""

import pytest

pytest.importorskip("fruit_perception.msg", reason="needs ROS 2 and the built messages: use `make test`")

from sensor_msgs.msg import Image
from std_msgs.msg import Header

from fruit_perception.camera.decoding import stamp_to_seconds
from fruit_perception.camera.time_sync import TimeSynchronizer, match_nearest
from fruit_perception.messages.common import make_time_message
from fruit_perception.nodes.camera_input import match_with_message_filters

COLOR = 0
DEPTH = 1


@pytest.fixture(params=["built-in", "message_filters"])
def synchronize_images(request):
    matcher = match_nearest
    if request.param == "message_filters":
        pytest.importorskip("message_filters", reason="message_filters comes with a ROS 2 install")
        matcher = match_with_message_filters

    def synchronize_images(arrivals, max_skew=0.02):
        pairs = []
        synchronizer = TimeSynchronizer(
            max_skew, lambda *pair: pairs.append(tuple(stamp_to_seconds(image.header.stamp) for image in pair)), matcher
        )
        for stream, stamp in arrivals:
            synchronizer.add(stream, Image(header=Header(stamp=make_time_message(stamp))))
        return [(round(color, 3), round(depth, 3)) for color, depth in pairs]

    return synchronize_images


@pytest.mark.parametrize(
    ("arrivals", "expected_pairs"),
    [
        pytest.param([(COLOR, 1), (DEPTH, 1), (DEPTH, 2), (COLOR, 2)], [(1, 1), (2, 2)], id="either order"),
        pytest.param([(COLOR, 1), (DEPTH, 1.015)], [(1, 1.015)], id="a small skew"),
        pytest.param([(COLOR, 1), (DEPTH, 1.025)], [], id="too large a skew"),
        pytest.param([(DEPTH, 1), (DEPTH, 1.011), (DEPTH, 1.022), (COLOR, 1.012)], [(1.012, 1.011)], id="the nearest"),
        pytest.param([(COLOR, 1), (DEPTH, 1), (DEPTH, 1.011)], [(1, 1)], id="each is used once"),
        pytest.param(
            [(COLOR, 1), (COLOR, 2), (COLOR, 3), (DEPTH, 1), (DEPTH, 3)], [(1, 1), (3, 3)], id="late and lost"
        ),
    ],
)
def test_synchronizer_pairs_nearest_stamps_within_max_skew(synchronize_images, arrivals, expected_pairs):
    assert synchronize_images(arrivals) == expected_pairs


def test_synchronizer_recovers_after_backward_time_jump(synchronize_images):
    unmatched = [(stream, 100 + index + stream / 2) for index in range(20) for stream in (COLOR, DEPTH)]
    assert synchronize_images([*unmatched, (COLOR, 1), (DEPTH, 1), (COLOR, 2), (DEPTH, 2)]) == [(1, 1), (2, 2)]


@pytest.mark.parametrize("delayed_stream", [COLOR, DEPTH])
@pytest.mark.parametrize(("offset", "skew"), [(0, 0), (0.03, 0.03), (0.045, 0.045), (0.07, -0.03)])
def test_synchronizer_pairs_unsynchronized_streams_by_nearest_stamp(synchronize_images, delayed_stream, offset, skew):
    images = [(stream, 1 + index / 10 + stream * offset) for index in range(20) for stream in (COLOR, DEPTH)]
    del images[20]

    def get_arrival_time(image):
        stream, stamp = image
        return stamp + 0.04 if stream == delayed_stream else stamp

    pairs = synchronize_images(sorted(images, key=get_arrival_time), max_skew=0)
    assert len(pairs) >= 17
    assert {round(depth - color, 3) for color, depth in pairs} == {skew}
