"""Model metrics and the `validate` command."""

import json
from pathlib import Path

import cv2
import numpy as np
import pytest
from faster_coco_eval import COCO, COCOeval_faster
from faster_coco_eval.core import mask as rle
from helpers import MATURITY_LEVELS, get_shared_path

from fruit_perception.crop import Crop
from fruit_perception.datasets.classes import match_classes
from fruit_perception.datasets.labels import IGNORE_CLASS, Annotation, LabeledImage
from fruit_perception.detection import Detector, Mask
from fruit_perception.evaluation.confusion import ConfusionMatrix
from fruit_perception.evaluation.model_metrics import (
    DatasetPredictions,
    ImagePredictions,
    compute_average_precision,
    encode_mask,
)
from fruit_perception.settings import DetectionSettings
from fruit_perception.utils.image_io import write_rgb


def make_box(left, width=10):
    return np.array([left, 0.0, left + width, 10])


def make_predictions(labels, detections):
    """`labels` are (class name, box), and `detections` are (class index, score, box)."""
    image = LabeledImage("a", Path("a.jpg"), (200, 20), tuple(Annotation(*label) for label in labels))
    classes = np.array([class_index for class_index, _, _ in detections], int)
    confidences = np.array([score for _, score, _ in detections])
    boxes = np.reshape([box for _, _, box in detections], (-1, 4))
    scores = np.eye(2)[classes] * confidences[:, None]
    return DatasetPredictions(
        ("ripe", "green"), [ImagePredictions(image, boxes, scores, classes, None)], has_masks=False
    )


def read_subset_scores(output_directory):
    return json.loads((output_directory / "scores.json").read_text())["subsets"]


def test_average_precision_matches_a_worked_example():
    # True, false, true positive: precision is 1 up to recall 0.5, and 2/3 beyond. The last IoU is 0.72.
    predictions = make_predictions(
        [("ripe", make_box(0)), ("ripe", make_box(50))],
        [(0, 0.9, make_box(0)), (0, 0.8, make_box(100)), (0, 0.7, make_box(50, 7.2))],
    )
    scores = compute_average_precision(predictions, "box")
    expected_map50 = (51 + 50 * 2 / 3) / 101
    assert list(scores.precision) == ["ripe"]
    assert scores.map50 == pytest.approx(expected_map50)
    assert scores.map50_95 == pytest.approx((5 * expected_map50 + 5 * 51 / 101) / 10)


def test_average_precision_is_zero_without_detections():
    assert compute_average_precision(make_predictions([("ripe", make_box(0))], []), "box").map50 == 0


def test_metrics_exclude_a_detection_in_an_ignored_region():
    labels = [("ripe", make_box(0)), (IGNORE_CLASS, make_box(100, 50))]
    predictions = make_predictions(labels, [(0, 0.9, make_box(120)), (0, 0.8, make_box(0))])
    assert compute_average_precision(predictions, "box").map50 == pytest.approx(1)
    assert ConfusionMatrix.from_predictions(predictions).counts.tolist() == [[1, 0, 0], [0, 0, 0], [0, 0, 0]]


def test_confusion_matrix_matches_a_worked_example():
    labels = [("ripe", make_box(0)), ("ripe", make_box(20)), ("green", make_box(40)), ("green", make_box(60))]
    detections = [(0, 0.9, make_box(0)), (0, 0.8, make_box(1)), (1, 0.7, make_box(20)), (1, 0.6, make_box(40))]
    confusion = ConfusionMatrix.from_predictions(make_predictions(labels, detections))
    assert confusion.counts.tolist() == [[1, 1, 0], [0, 1, 1], [1, 0, 0]]
    assert confusion.compute_precision(0) == 0.5
    assert confusion.compute_recall(1) == 0.5
    assert confusion.compute_detection_metrics() == {"precision": 0.75, "recall": 0.75, "f1": 0.75, "grading": 0.75}


@pytest.mark.parametrize(("seed", "left", "top"), [(0, 0, 0), (1, 3, 0), (2, 0, 1), (3, 3, 1)])
def test_encode_mask_round_trips_at_and_inside_the_image_border(seed, left, top):
    pixels = np.random.default_rng(seed).random((6, 9)) > 0.3
    pixels[:, :left] = False
    pixels[:top] = False
    assert np.array_equal(rle.decode(encode_mask(Mask.from_image(pixels), (9, 6))), pixels)


def test_match_classes_matches_by_name_and_maps_coarse_classes_to_all_levels():
    crop = Crop.load("tomato")
    assert match_classes(("red", "green", "pear"), MATURITY_LEVELS, crop) == {"red": [4], "green": [0], "pear": []}
    coarse_matches = match_classes(("fully_ripened", "half_ripened", "green"), MATURITY_LEVELS, crop)
    assert coarse_matches == {"fully_ripened": [4], "half_ripened": [2, 3], "green": [0, 1]}


@pytest.fixture
def coco_path(tmp_path, simulator):
    """A COCO file of three simulated frames, with its categories in reverse maturity order."""
    images = []
    annotations = []
    for image_id, file_name in enumerate(["sun_1.png", "sun_2.png", "shade_1.png"], 1):
        frame, truth = simulator.render(9.0 * image_id)
        write_rgb(tmp_path / file_name, frame.rgb)
        images.append({"id": image_id, "file_name": file_name, "width": 848, "height": 480})
        areas = np.bincount(truth.instances[truth.instances >= 0])
        for index in np.flatnonzero(areas > 150):
            mask = np.uint8(truth.instances == index)
            segmentation = rle.encode(np.asfortranarray(mask))
            annotation = {
                "id": len(annotations) + 1,
                "image_id": image_id,
                "category_id": len(MATURITY_LEVELS) - int(truth.classes[index]),
                "bbox": cv2.boundingRect(mask),
                "segmentation": segmentation | {"counts": segmentation["counts"].decode()},
                "area": int(mask.sum()),
                "iscrowd": 0,
            }
            annotations.append(annotation)
    categories = [{"id": category_id, "name": name} for category_id, name in enumerate(reversed(MATURITY_LEVELS), 1)]
    path = tmp_path / "truth.json"
    path.write_text(json.dumps({"images": images, "annotations": annotations, "categories": categories}))
    return path


def detect_as_coco_results(truth, image_directory):
    """Build COCO results without the code under test."""
    detector = Detector.load("tomato", "cpu", DetectionSettings(min_confidence=0.01))
    results = []
    for image_id, image in truth.imgs.items():
        detections = detector(cv2.cvtColor(cv2.imread(str(image_directory / image["file_name"])), cv2.COLOR_BGR2RGB))
        for index, class_index in np.ndindex(len(detections), len(MATURITY_LEVELS)):
            mask = np.zeros((480, 848), np.uint8, "F")
            mask[detections.masks[index].region] = detections.masks[index].pixels
            x1, y1, x2, y2 = detections.xyxy[index].tolist()
            result = {
                "image_id": image_id,
                "category_id": len(MATURITY_LEVELS) - class_index,
                "score": float(detections.confidence[index] * detections.class_probabilities[index, class_index]),
                "bbox": [x1, y1, x2 - x1, y2 - y1],
                "segmentation": rle.encode(mask),
            }
            results.append(result)
    return results


def test_validate_agrees_with_coco_evaluation_of_the_same_files(tmp_path, coco_path, run_cli):
    (tmp_path / "list.txt").write_text("C:\\images\\shade_1.png\r\n")
    subset_options = ["--subset", "sun=sun_*", "--subset", f"shade={tmp_path}/list.txt"]
    status, output = run_cli("validate", coco_path, "-o", tmp_path / "out", *subset_options)
    assert status == 0, output
    subsets = read_subset_scores(tmp_path / "out")
    assert [(name, scores["photos"]) for name, scores in subsets.items()] == [("all", 3), ("sun", 2), ("shade", 1)]
    for chart_name in ("confusion.png", "pr_curves.png"):
        assert cv2.imread(str(tmp_path / "out" / chart_name)).std() > 10

    truth = COCO(str(coco_path))
    results = detect_as_coco_results(truth, tmp_path)
    means = subsets["all"]["mean"]
    for iou_type, coco_iou_type in (("box", "bbox"), ("mask", "segm")):
        evaluation = COCOeval_faster(truth, truth.loadRes(results), coco_iou_type)
        evaluation.run()
        assert means[f"{iou_type}_map50_95"] == pytest.approx(evaluation.stats[0], abs=0.01)
        assert means[f"{iou_type}_map50"] == pytest.approx(evaluation.stats[1], abs=0.01)


def test_validate_rejects_an_unknown_class_and_an_empty_subset(coco_path, run_cli):
    coco_path.write_text(coco_path.read_text().replace('"pink"', '"blush"'))
    status, output = run_cli("validate", coco_path)
    assert status == 1
    assert "the labels have blush" in output
    status, output = run_cli("validate", coco_path, "--subset", "night=night_*")
    assert status == 1
    assert "names none of" in output


def test_research_model_meets_its_target_on_laboro(tmp_path, run_cli):
    dataset_path = get_shared_path("data/tomato/laboro")
    status, _ = run_cli("validate", dataset_path, "--model", "tomato-research", "-o", tmp_path / "out")
    assert status == 0
    assert read_subset_scores(tmp_path / "out")["all"]["mean"]["mask_map50"] >= 0.85


def test_default_model_meets_its_targets_on_laboro(tmp_path, run_cli):
    status, _ = run_cli("validate", get_shared_path("data/tomato/laboro"), "-o", tmp_path / "out")
    assert status == 0
    scores = read_subset_scores(tmp_path / "out")["all"]
    assert scores["any_class"]["f1"] >= 0.75
    assert scores["any_class"]["grading"] >= 0.85
    assert list(scores["classes"]) == ["fully_ripened", "half_ripened", "green"]
    assert scores["confusion"][2][0] == 0  # no green fruit is predicted as fully ripened
