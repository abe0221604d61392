"""Preprocessing and postprocessing, with a fake backend."""

import numpy as np
import pytest

from fruit_perception.crop import Crop
from fruit_perception.detection import Detector
from fruit_perception.detection.backends.outputs import decode_dense_outputs
from fruit_perception.detection.model import Manifest
from fruit_perception.errors import InputError
from fruit_perception.mapping import MaturityMapper
from fruit_perception.settings import DetectionSettings


class FakeBackend:
    """Returns `rows` of xywh and class scores. Its single prototype is positive within 20 pixels of (100, 60)."""

    def __init__(self, rows, fixed_shape=None):
        self.rows = rows
        self.fixed_shape = fixed_shape

    def __call__(self, rgb, min_confidence):
        self.input_shape = rgb.shape
        y, x = 4 * np.indices((rgb.shape[0] // 4, rgb.shape[1] // 4)) + 2
        predictions = np.float32([[*row, 1] for row in self.rows]).T
        prototypes = np.float32([20 - np.hypot(x - 100, y - 60)])
        return decode_dense_outputs([predictions[None], prototypes[None]], len(self.rows[0]) - 4, min_confidence)


def make_detector(backend, classes=("a", "b", "c"), **settings):
    manifest = Manifest(architecture="test", classes=classes, input_size=640, licence="none")
    return Detector(backend, manifest, DetectionSettings(**settings))


def run_detector(backend, size=(720, 1280), **options):
    return make_detector(backend, **options)(np.zeros((*size, 3), np.uint8))


@pytest.mark.parametrize(
    ("size", "fixed_shape", "input_shape", "scale"),
    [((720, 1280), None, (384, 640), 2), ((320, 200), None, (640, 416), 0.5), ((720, 1280), (320, 320), (320, 320), 4)],
)
def test_detector_returns_boxes_and_masks_in_image_pixels(size, fixed_shape, input_shape, scale):
    backend = FakeBackend([(100, 60, 44, 44, 0.9, 0, 0)], fixed_shape)
    detections = run_detector(backend, size)
    assert backend.input_shape == (*input_shape, 3)
    assert detections.xyxy[0] == pytest.approx(scale * np.array([78, 38, 122, 82]))
    [mask] = detections.masks
    assert mask.pixels.shape == (44 * scale, 44 * scale)
    rows, columns = np.nonzero(mask.pixels)
    centroid = (mask.x + columns.mean() + 0.5, mask.y + rows.mean() + 0.5)
    assert centroid == pytest.approx((100 * scale, 60 * scale), abs=0.1)
    assert np.sqrt(len(rows) / np.pi) == pytest.approx(20 * scale, rel=0.01)


def test_nms_merges_class_scores_of_overlapping_boxes():
    detections = run_detector(FakeBackend([(100, 60, 44, 44, 0.3, 0.36, 0), (101, 60, 44, 44, 0, 0, 0.6)]))
    assert detections.confidence == pytest.approx([0.66])
    assert detections.class_probabilities[0] == pytest.approx(np.array([0.3, 0.36, 0.6]) / 1.26)


def test_detector_drops_low_confidence_boxes_and_boxes_in_padding():
    detections = run_detector(FakeBackend([(100, 60, 44, 44, 0.1, 0, 0), (100, 375, 20, 10, 0.9, 0, 0)]))
    assert len(detections) == 0
    assert detections.masks == []


def test_maturity_mapper_maps_model_classes_with_crop_profile(caplog):
    classes = ("half_ripened", "fully_ripened", "flower", "mold")
    rows = [
        (100, 60, 44, 44, 0.9, 0, 0, 0),
        (200, 60, 44, 44, 0, 0.3, 0.55, 0),
        (300, 60, 44, 44, 0, 0.8, 0, 0),
        (301, 60, 44, 44, 0, 0, 0, 0.6),
    ]
    mapper = MaturityMapper(Crop.load("tomato").model_copy(update={"disease_classes": ("mold",)}), classes)
    half_ripe, flower, moldy = mapper.create_observations(run_detector(FakeBackend(rows), classes=classes), [None] * 3)
    assert half_ripe.maturity_probabilities == pytest.approx((0, 0, 0.5, 0.5, 0))
    assert not flower.maturity_probabilities.any()
    assert moldy.disease_probability == pytest.approx(0.6)  # NMS keeps the suppressed box's score
    assert "never picked" in caplog.text
    assert caplog.text.rstrip().endswith("flower")


def test_detector_raises_above_max_fruit_count_unless_ranking():
    rows = [(8 + 12 * (index % 50), 8 + 12 * (index // 50), 10, 10, 0.9, 0, 0) for index in range(1001)]
    assert len(run_detector(FakeBackend(rows[:1000]))) == 1000
    for threshold in (0.4, 0.01):
        with pytest.raises(InputError, match="over 1000 fruit"):
            run_detector(FakeBackend(rows), min_confidence=threshold)
    ranking_detector = make_detector(FakeBackend(rows)).make_ranking_detector()
    assert len(ranking_detector(np.zeros((720, 1280, 3), np.uint8))) >= 1000
