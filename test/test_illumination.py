from dataclasses import replace

import cv2
import numpy as np
import pytest
from helpers import get_shared_path

from fruit_perception.frame_status import FrameStatus
from fruit_perception.illumination import IlluminationMonitor
from fruit_perception.pipeline import Pipeline
from fruit_perception.utils.image_io import list_images, read_rgb

# Gains of linear red, green and blue.
GROW_LIGHT = (1.4, 0.5, 1.3)
MILD_MAGENTA = (1.2, 0.75, 1.15)
SODIUM = (1.7, 0.6, 0.05)
BLUE_SHADE = (0.75, 1, 1.4)
SMALL_BOX = np.array([[0.0, 0, 20, 20]])


def apply_gains(rgb, gains):
    table = np.clip((np.arange(256)[:, None] / 255) ** 2.2 * gains, 0, 1) ** (1 / 2.2) * 255
    return cv2.LUT(rgb, table.round().astype(np.uint8)[:, None])


def detect_color_cast(rgb, boxes=SMALL_BOX):
    monitor = IlluminationMonitor()
    monitor.update(rgb, boxes, 0.0)
    return monitor.has_color_cast


@pytest.mark.parametrize(
    ("gains", "expected"),
    [((1, 1, 1), False), (BLUE_SHADE, False), (GROW_LIGHT, True), (MILD_MAGENTA, True), (SODIUM, True)],
)
def test_monitor_detects_casts_that_redden_fruit(frame_and_truth, gains, expected):
    frame, _ = frame_and_truth
    assert detect_color_cast(apply_gains(frame.rgb, gains)) == expected


@pytest.mark.parametrize("color", [(200, 40, 30), (230, 120, 40), (60, 130, 40)])
@pytest.mark.parametrize("boxes", [np.zeros((0, 4)), np.array([[0.0, 0, 640, 480]])])
def test_monitor_accepts_image_filled_by_fruit_or_leaf(color, boxes):
    assert not detect_color_cast(np.full((480, 640, 3), color, np.uint8), boxes)


def test_monitor_keeps_cast_while_fruit_fills_image(frame_and_truth):
    frame, _ = frame_and_truth
    monitor = IlluminationMonitor()
    monitor.update(apply_gains(frame.rgb, SODIUM), SMALL_BOX, 0.0)
    monitor.update(np.full((480, 640, 3), (200, 90, 10), np.uint8), np.array([[0.0, 0, 640, 480]]), 0.1)
    assert monitor.has_color_cast


def test_monitor_accepts_real_white_light_images():
    paths = list_images(get_shared_path("data/tomato/laboro/images/val")).values()
    assert {detect_color_cast(read_rgb(path)) for path in paths} == {False}


def test_monitor_adapts_to_persistent_darkness(frame_and_truth):
    frame, _ = frame_and_truth
    monitor = IlluminationMonitor()
    monitor.update(frame.rgb, SMALL_BOX, 0.0)
    monitor.update(frame.rgb // 3, SMALL_BOX, 0.1)
    assert not monitor.has_stable_exposure
    for stamp in range(1, 10):
        monitor.update(frame.rgb // 3, SMALL_BOX, stamp)
    assert monitor.has_stable_exposure


def test_pipeline_reports_unknown_maturity_under_grow_lights(frame_and_truth):
    frame, _ = frame_and_truth
    result = Pipeline.load(device="cpu").process(replace(frame, rgb=apply_gains(frame.rgb, GROW_LIGHT), stamp=None))
    assert result.scene.status is FrameStatus.COLOR_CAST
    assert {fruit.maturity for fruit in result.scene.localized_fruits} == {None}
    assert not result.candidates


def test_pipeline_keeps_maturity_through_transient_cast(frame_and_truth):
    frame, _ = frame_and_truth
    pipeline = Pipeline.load(device="cpu")
    initial_fruits = pipeline.process(replace(frame, stamp=0.0)).scene.localized_fruits
    expected = {fruit.id: fruit.maturity for fruit in initial_fruits}
    for index in range(1, 5):
        pipeline.process(replace(frame, rgb=apply_gains(frame.rgb, GROW_LIGHT), stamp=index / 10))
    fruits = pipeline.process(replace(frame, stamp=0.5)).scene.localized_fruits
    assert expected.items() <= {fruit.id: fruit.maturity for fruit in fruits}.items()
