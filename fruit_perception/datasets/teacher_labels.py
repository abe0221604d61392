"""Merging of manual labels, SAM's contours and a teacher's detections into complete labels."""

from dataclasses import replace

import cv2
import numpy as np

from fruit_perception.datasets.labels import IGNORE_CLASS, Annotation, LabeledImage
from fruit_perception.datasets.polygons import rasterize_polygon, trace_polygon
from fruit_perception.detection.detections import Detections, compute_iou_matrix

MIN_CONFIDENCE = 0.15  # a weaker detection is background, and a stronger one confirms a manual box
ACCEPT_CONFIDENCE = 0.5  # a weaker detection without a manual box is ignored
MIN_BOX_IOU = 0.25  # with a manual box, which may be loose
MIN_SEED_IOU = 0.8  # at this IoU or more, SAM's contour replaces the teacher's, since it is more detailed
MAX_COVERED_FRACTION = 0.5  # a mask that lies mostly on labeled pixels is a duplicate
MIN_AREA = 60  # pixels


def complete_labels(
    image: LabeledImage, seeds: list[Annotation], detections: Detections, classes: tuple[str, ...]
) -> LabeledImage:
    """Return `image` with a contour on each fruit, and `ignore` regions where the teacher is uncertain.

    Manual contours, classes and `ignore` regions are kept. `seeds` are SAM's contours for the manual boxes.
    """
    labels = [label for label in image.labels if label.contour is not None or label.name == IGNORE_CLASS]
    boxes = [label for label in image.fruit if label.contour is None]
    is_covered = np.zeros(image.size[::-1], bool)
    for label in labels:
        mask = rasterize_polygon(label.polygon, image.size)
        is_covered[mask.region] |= mask.pixels
    for index, mask in enumerate(detections.masks or ()):
        if mask.pixels.sum() < MIN_AREA or is_covered[mask.region][mask.pixels].mean() > MAX_COVERED_FRACTION:
            continue
        contour = trace_polygon(mask)
        if contour is None:
            continue
        is_covered[mask.region] |= mask.pixels
        xyxy = detections.xyxy[index]
        box = _find_match(xyxy, boxes, MIN_BOX_IOU)
        if box:
            boxes.remove(box)
            name = box.name
        elif detections.confidence[index] >= ACCEPT_CONFIDENCE:
            name = classes[detections.class_probabilities[index].argmax()]
        else:
            name = IGNORE_CLASS
            contour = cv2.convexHull(contour.astype(np.float32))[:, 0]
        seed = _find_match(xyxy, seeds, MIN_SEED_IOU)
        if seed:
            contour = seed.polygon
        labels.append(Annotation.from_points(name, contour, image.size))
    labels += [Annotation(IGNORE_CLASS, box.xyxy) for box in boxes]
    return replace(image, labels=tuple(labels))


def _find_match(xyxy: np.ndarray, labels: list[Annotation], min_iou: float) -> Annotation | None:
    if not labels:
        return None
    ious = compute_iou_matrix(xyxy[None], np.array([label.xyxy for label in labels]))[0]
    return labels[ious.argmax()] if ious.max() >= min_iou else None
