"""A detector's predictions on labeled images, and their COCO average precision."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any, Literal

import numpy as np
from faster_coco_eval import COCO, COCOeval_faster
from faster_coco_eval.core import mask as rle

from fruit_perception.crop import Crop
from fruit_perception.datasets.classes import match_classes
from fruit_perception.datasets.labels import IGNORE_CLASS, Dataset, LabeledImage
from fruit_perception.datasets.polygons import rasterize_polygon
from fruit_perception.detection import Detector, Mask
from fruit_perception.errors import InputError
from fruit_perception.mapping.observations import select_class_indices
from fruit_perception.utils.image_io import read_rgb

MAX_DETECTIONS = 300  # per image
MIN_CLASS_SCORE = 0.001
RECALL_THRESHOLDS = np.linspace(0, 1, 101)

IouType = Literal["box", "mask"]
ImageProgress = Callable[[Iterable[LabeledImage]], Iterable[LabeledImage]]


@dataclass(frozen=True, eq=False)
class ImagePredictions:
    """The detections of one image, in order of decreasing confidence."""

    image: LabeledImage
    xyxy: np.ndarray
    scores: np.ndarray  # (N, classes): confidence times class probability
    classes: np.ndarray  # (N,): the class index that the robot would act on
    masks: list[dict[str, Any]] | None  # COCO run-length encoding


@dataclass(frozen=True)
class DatasetPredictions:
    classes: tuple[str, ...]  # the dataset's classes, then the model's classes that match none of them
    images: list[ImagePredictions]
    has_masks: bool  # True if both the model and the labels have masks

    def select_images(self, images: set[LabeledImage]) -> "DatasetPredictions":
        return replace(self, images=[prediction for prediction in self.images if prediction.image in images])


@dataclass(frozen=True)
class AveragePrecision:
    """Precision-recall curves of the classes that have labels."""

    precision: dict[str, np.ndarray]  # (IoU thresholds from 0.5 to 0.95, RECALL_THRESHOLDS)

    @property
    def map50(self) -> float:
        return float(np.mean([table[0].mean() for table in self.precision.values()]))

    @property
    def map50_95(self) -> float:
        return float(np.mean([table.mean() for table in self.precision.values()]))


def predict_dataset(
    detector: Detector, dataset: Dataset, crop: Crop, progress: ImageProgress = iter
) -> DatasetPredictions:
    """Run `detector` on each image, and convert its classes to those of `dataset`."""
    model_indices_by_class = _map_classes(detector.classes, dataset, crop)
    model_indices = range(len(detector.classes))
    class_matrix = np.array([np.isin(model_indices, indices) for indices in model_indices_by_class.values()])
    is_disease = np.isin(detector.classes, crop.disease_classes)
    top = slice(MAX_DETECTIONS)
    predictions = []
    for image in progress(dataset.images):
        detections = detector(read_rgb(image.path))
        masks = None if detections.masks is None else [encode_mask(mask, image.size) for mask in detections.masks[top]]
        scores = detections.confidence[:, None] * detections.class_probabilities @ class_matrix.T
        classes = class_matrix.argmax(axis=0)[select_class_indices(detections, is_disease)]
        predictions.append(ImagePredictions(image, detections.xyxy[top], scores[top], classes[top], masks))
    has_masks = predictions[0].masks is not None and dataset.has_polygons
    return DatasetPredictions(tuple(model_indices_by_class), predictions, has_masks)


def _map_classes(model_classes: tuple[str, ...], dataset: Dataset, crop: Crop) -> dict[str, list[int]]:
    """Return the model's class indices for each dataset class, followed by the model's unmatched classes."""
    matches = match_classes(dataset.classes, model_classes, crop)
    unknown_classes = {label.name for image in dataset.images for label in image.fruit if not matches[label.name]}
    if unknown_classes:
        raise InputError(
            f"the model's classes are {', '.join(model_classes)}, "
            f"but the labels have {', '.join(sorted(unknown_classes))}: "
            "rename them with `dataset import --rename`, or map them under `classes` in the crop profile"
        )
    matched_indices = {index for indices in matches.values() for index in indices}
    return matches | {name: [index] for index, name in enumerate(model_classes) if index not in matched_indices}


def encode_mask(mask: Mask, image_size: tuple[int, int]) -> dict[str, Any]:
    """Return COCO's column-major run-length encoding of `mask`, without allocating the (width, height) image."""
    width, height = image_size
    pixels = np.pad(mask.pixels, ((1, 1), (0, 0)))
    columns, rows = np.nonzero((pixels[1:] != pixels[:-1]).T)
    run_starts = (columns + mask.x) * height + rows + mask.y
    run_lengths = np.diff(run_starts, prepend=0, append=width * height).tolist()
    return rle.frPyObjects({"counts": run_lengths, "size": [height, width]}, height, width)


def compute_average_precision(predictions: DatasetPredictions, iou_type: IouType) -> AveragePrecision:
    """Run the COCO evaluation. As in Ultralytics' validator, a detection is ranked in every class by its score."""
    labels = []
    detections = []
    for image_id, prediction in enumerate(predictions.images, 1):
        labels += _convert_labels(image_id, prediction.image, predictions.classes, iou_type)
        detections += _convert_detections(image_id, prediction, iou_type)
    evaluation = COCOeval_faster(
        _make_coco_dataset(predictions, labels),
        _make_coco_dataset(predictions, detections),
        "segm" if iou_type == "mask" else "bbox",
        print_function=lambda *_: None,
    )
    evaluation.params.maxDets = [MAX_DETECTIONS]
    evaluation.evaluate()
    evaluation.accumulate()
    # The axes are (IoU, recall, class, area range, maxDets). Area range 0 is all areas. -1 means no labels.
    tables = evaluation.eval["precision"][..., 0, 0].transpose(2, 0, 1)
    return AveragePrecision(
        {name: table for name, table in zip(predictions.classes, tables, strict=True) if table.min() >= 0}
    )


def _convert_labels(image_id: int, image: LabeledImage, classes: tuple[str, ...], iou_type: IouType) -> list[dict]:
    """Return COCO annotations. An ignored region becomes a crowd annotation of every class."""
    annotations = []
    for label in image.labels:
        mask = encode_mask(rasterize_polygon(label.polygon, image.size), image.size) if iou_type == "mask" else None
        is_crowd = label.name == IGNORE_CLASS
        class_indices = range(len(classes)) if is_crowd else [classes.index(label.name)]
        for class_index in class_indices:
            annotations.append(_make_annotation(image_id, class_index, label.xyxy, mask) | {"iscrowd": int(is_crowd)})
    return annotations


def _convert_detections(image_id: int, prediction: ImagePredictions, iou_type: IouType) -> list[dict]:
    annotations = []
    for index, class_index in np.argwhere(prediction.scores >= MIN_CLASS_SCORE).tolist():
        mask = prediction.masks[index] if prediction.masks and iou_type == "mask" else None
        annotation = _make_annotation(image_id, class_index, prediction.xyxy[index], mask)
        annotations.append(annotation | {"score": float(prediction.scores[index, class_index]), "iscrowd": 0})
    return annotations


def _make_annotation(image_id: int, class_index: int, xyxy: np.ndarray, mask: dict | None) -> dict[str, Any]:
    left, top = xyxy[:2].tolist()
    width, height = (xyxy[2:] - xyxy[:2]).tolist()
    annotation = {
        "image_id": image_id,
        "category_id": class_index + 1,
        "bbox": [left, top, width, height],
        "area": width * height,
    }
    if mask is not None:
        annotation["segmentation"] = mask
    return annotation


def _make_coco_dataset(predictions: DatasetPredictions, annotations: list[dict]) -> COCO:
    sizes = [prediction.image.size for prediction in predictions.images]
    return COCO(
        {
            "images": [
                {"id": index, "width": width, "height": height} for index, (width, height) in enumerate(sizes, 1)
            ],
            "categories": [{"id": index, "name": name} for index, name in enumerate(predictions.classes, 1)],
            "annotations": [annotation | {"id": index} for index, annotation in enumerate(annotations, 1)],
        }
    )
