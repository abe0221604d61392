"""Fruit that fills much of the image, with the built-in model."""

import cv2
import numpy as np
import pytest
from helpers import get_shared_path

from fruit_perception.datasets.formats import read_dataset
from fruit_perception.detection import Detections, Detector, Mask
from fruit_perception.detection.close_up import CONFIRMATION_SIDE, add_close_ups
from fruit_perception.detection.detections import compute_iou_matrix
from fruit_perception.settings import DetectionSettings
from fruit_perception.utils.image_io import read_rgb

IMAGE = np.zeros((480, 640, 3), np.uint8)
LARGE_BOX = [100, 50, 500, 450]


@pytest.fixture(scope="module")
def detector():
    return Detector.load("tomato", "cpu", DetectionSettings())


def make_detections(boxes, confidences):
    masks = [Mask(left, top, np.ones((bottom - top, right - left), bool)) for left, top, right, bottom in boxes]
    scores = np.ones((len(boxes), 1))
    return Detections(np.reshape(boxes, (-1, 4)).astype(float), np.array(confidences), scores, scores, masks, 1.0)


def test_add_close_ups_replaces_fragments_and_keeps_other_fruit():
    fragment = [120, 80, 300, 200]
    in_front = [300, 300, 360, 360]
    beside = [540, 20, 600, 80]
    detections = make_detections([in_front, beside, fragment], [0.95, 0.6, 0.5])
    merged = add_close_ups(IMAGE, detections, lambda rgb, scale: make_detections([LARGE_BOX], [0.9]), 0.55)
    assert merged.xyxy.tolist() == [in_front, LARGE_BOX, beside]


def test_add_close_ups_rejects_box_missing_at_confirmation_scale():
    def detect(rgb, scale):
        return make_detections([LARGE_BOX], [0.5 if scale == CONFIRMATION_SIDE / 400 else 0.95])

    assert len(add_close_ups(IMAGE, make_detections([], []), detect, 0.55)) == 0


def test_detector_runs_one_forward_pass_on_an_ordinary_frame(detector, frame_and_truth):
    input_shapes = []

    def backend(rgb, min_confidence):
        input_shapes.append(rgb.shape)
        return detector.backend(rgb, min_confidence)

    backend.fixed_shape = None
    Detector(backend, detector.manifest, DetectionSettings())(frame_and_truth[0].rgb)
    assert input_shapes == [(384, 640, 3)]


def test_detector_finds_real_fruit_that_fills_the_image(detector):
    ious = []
    for image in read_dataset(get_shared_path("data/tomato/laboro")).select_split("val").images[:10]:
        xyxy = max((label.xyxy for label in image.labels), key=lambda box: min(box[2:] - box[:2]))
        scale = 380 / max(xyxy[2:] - xyxy[:2])
        offset = (320, 240) - scale * (xyxy[:2] + xyxy[2:]) / 2
        rgb = cv2.warpAffine(read_rgb(image.path), np.column_stack([scale * np.eye(2), offset]), (640, 480))
        expected_box = scale * xyxy + np.tile(offset, 2)
        ious.append(compute_iou_matrix(detector(rgb).xyxy, expected_box[None]).max(initial=0))
    assert np.mean(np.array(ious) > 0.75) >= 0.7
