"""The topics that `--record` writes."""

import struct
from contextlib import closing
from dataclasses import replace
from types import SimpleNamespace

from mcap.reader import make_reader

from fruit_perception.pipeline import Pipeline, Result
from fruit_perception.runner.topic_recorder import TopicRecorder

CDR_HEADER_SIZE = 4


def read_header_stamps(bag_directory, topic):
    """Return the (seconds, nanoseconds) in the header of each message."""
    [path] = bag_directory.glob("*.mcap")
    with path.open("rb") as file:
        messages = make_reader(file).iter_messages([topic])
        return [struct.unpack_from("<iI", message.data, CDR_HEADER_SIZE) for _, _, message in messages]


def test_recorder_stamps_a_plan_with_the_image_that_it_was_made_from(tmp_path, frame_and_truth):
    frame, _ = frame_and_truth
    pipeline = Pipeline.load(device="cpu")
    result = pipeline.process(frame)
    # The second plan is a new object with the first one's stamp, as when only its skip reasons change.
    image_and_plan_times = [(1, 1), (2, 1), (3, 3)]
    with closing(TopicRecorder(tmp_path / "topics", pipeline.perception, "camera")) as recorder:
        for image_time, plan_time in image_and_plan_times:
            lazy_frame = SimpleNamespace(header=SimpleNamespace(stamp=SimpleNamespace(sec=image_time, nanosec=7)))
            scene = replace(result.scene, stamp=image_time + 7e-9)
            plan = replace(result.plan, stamp=plan_time + 7e-9)
            recorder.write_frame(lazy_frame, frame, Result(scene, plan))
    assert read_header_stamps(tmp_path / "topics", "/harvest/fruits") == [(1, 7), (2, 7), (3, 7)]
    assert read_header_stamps(tmp_path / "topics", "/harvest/pick_candidates") == [(1, 7), (1, 7), (3, 7)]
