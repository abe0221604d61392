"""Preprocessing and postprocessing around a network, shared by all backends."""

import logging

import cv2
import numpy as np

from fruit_perception.detection.backends.outputs import MASK_STRIDE, Proposals
from fruit_perception.detection.backends.selection import Backend, choose_backend
from fruit_perception.detection.close_up import CLOSE_UP_INPUT_SIZE, add_close_ups, has_large_proposal
from fruit_perception.detection.detections import Detections
from fruit_perception.detection.model import Manifest, Model
from fruit_perception.detection.postprocess import apply_nms, decode_masks
from fruit_perception.settings import DetectionSettings
from fruit_perception.utils.limits import MAX_FRUIT_COUNT, InputTooLargeError

log = logging.getLogger(__name__)

LARGEST_STRIDE = 32
MIN_INPUT_SIDE = 2 * LARGEST_STRIDE  # attention pools the coarsest map over 2x2
PADDING_COLOR = (114, 114, 114)
MIN_BOX_SIDE = 2  # pixels
RANKING_CONFIDENCE = 0.01


class Detector:
    """Detects fruit in RGB images with one model on one backend."""

    def __init__(self, backend: Backend, manifest: Manifest, settings: DetectionSettings) -> None:
        self.backend = backend
        self.manifest = manifest
        self.classes = manifest.classes
        self._input_size = settings.input_size or manifest.input_size
        self._settings = settings
        self._is_ranking = False

    @classmethod
    def load(cls, model_name: str, device: str, settings: DetectionSettings) -> "Detector":
        """Load a built-in model or a model path, and select a backend for `device`."""
        model = Model.load(model_name)
        detector = cls(choose_backend(model, device), model.manifest, settings)
        log.info("model '%s' (licence: %s) runs through %s", model_name, model.manifest.licence, detector.backend.name)
        # Compile the close-up pass now, or the first close-up would stall a stream.
        detector._detect_at_scale(np.zeros((CLOSE_UP_INPUT_SIZE, CLOSE_UP_INPUT_SIZE, 3), np.uint8), 1.0)
        return detector

    def make_ranking_detector(self) -> "Detector":
        """Return a detector with a low threshold, for average precision.

        Above MAX_FRUIT_COUNT it drops the lowest scores, and raises no error.
        """
        settings = self._settings.apply_overrides({"min_confidence": RANKING_CONFIDENCE})
        detector = Detector(self.backend, self.manifest, settings)
        detector._is_ranking = True
        return detector

    def __call__(self, rgb: np.ndarray) -> Detections:
        """Detect fruit in a uint8 (height, width, 3) image. Only a close-up takes more than one forward pass."""
        image_size = _get_image_size(rgb)
        padded, scale = self._letterbox_image(rgb, image_size)
        proposals = self.backend(padded, self._settings.min_confidence)
        detections = self._decode_proposals(proposals, padded, image_size, scale)
        if has_large_proposal(proposals.rows):
            return add_close_ups(rgb, detections, self._detect_at_scale, self._settings.max_overlap)
        return detections

    def _detect_at_scale(self, rgb: np.ndarray, scale_factor: float) -> Detections:
        """Detect in `rgb` scaled by at most `scale_factor`, on an input whose shape does not depend on the image."""
        image_size = _get_image_size(rgb)
        input_height, input_width = self.backend.fixed_shape or (CLOSE_UP_INPUT_SIZE, CLOSE_UP_INPUT_SIZE)
        input_size = np.array([input_width, input_height])
        scale_factor = min(scale_factor, *input_size / image_size)
        scaled_size = np.maximum(1, np.round(image_size * scale_factor)).astype(int)
        padded = _pad_image(resize_image(rgb, scaled_size), input_size - scaled_size)
        proposals = self.backend(padded, self._settings.min_confidence)
        return self._decode_proposals(proposals, padded, image_size, scaled_size / image_size)

    def _decode_proposals(
        self, proposals: Proposals, padded: np.ndarray, image_size: np.ndarray, scale: np.ndarray
    ) -> Detections:
        """Apply NMS and decode masks. `image_size` is (width, height), and `scale` maps image pixels to `padded`."""
        settings = self._settings
        coefficient_start = 4 + len(self.classes)
        is_confident = proposals.rows[:, 4:coefficient_start].sum(axis=1) >= settings.min_confidence
        rows = proposals.rows[is_confident]
        scores = rows[:, 4:coefficient_start]
        confidences = scores.sum(axis=1)

        centers = rows[:, :2] / scale
        half_sizes = rows[:, 2:4] / scale / 2
        top_lefts = (centers - half_sizes).clip(0, image_size)
        bottom_rights = (centers + half_sizes).clip(0, image_size)
        xyxy = np.hstack([top_lefts, bottom_rights])
        has_min_size = (bottom_rights - top_lefts >= MIN_BOX_SIDE).all(axis=1)

        ranked_indices = np.argsort(-confidences, kind="stable")
        ranked_indices = ranked_indices[has_min_size[ranked_indices]]
        kept_indices, score_sums, score_maxima = apply_nms(
            xyxy, np.ascontiguousarray(scores), ranked_indices, settings.max_overlap, MAX_FRUIT_COUNT + 1
        )
        if len(kept_indices) > MAX_FRUIT_COUNT and not self._is_ranking:
            raise InputTooLargeError(
                f"the image has over {MAX_FRUIT_COUNT} fruit: move the camera closer, "
                f"or raise detection.min_confidence ({settings.min_confidence})"
            )

        boxes = xyxy[kept_indices]
        masks = None
        if proposals.prototypes:
            grid_shape = (padded.shape[0] // MASK_STRIDE, padded.shape[1] // MASK_STRIDE)
            coefficients = rows[kept_indices, coefficient_start:]
            masks = decode_masks(proposals.prototypes, grid_shape, coefficients, boxes, scale / MASK_STRIDE)
        probabilities = score_sums / score_sums.sum(axis=1, keepdims=True)
        kept_confidences = confidences[kept_indices].clip(max=1)
        return Detections(boxes, kept_confidences, probabilities, score_maxima, masks, 1 / scale.min())

    def _letterbox_image(self, rgb: np.ndarray, image_size: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Return the network's input, padded at the right and the bottom, and its scale along x and y."""
        max_height, max_width = self.backend.fixed_shape or (self._input_size, self._input_size)
        max_size = np.array([max_width, max_height])
        scaled_size = np.maximum(1, np.round(image_size * (max_size / image_size).min())).astype(int)
        if self.backend.fixed_shape:
            padding = max_size - scaled_size
        else:
            padding = np.maximum(-scaled_size % LARGEST_STRIDE, MIN_INPUT_SIDE - scaled_size)
        return _pad_image(resize_image(rgb, scaled_size), padding), scaled_size / image_size


def resize_image(rgb: np.ndarray, size: np.ndarray) -> np.ndarray:
    """Resize `rgb` to `size`, which is (width, height).

    Repeated halving is a fast area average. Below a factor of 2, bilinear interpolation skips no pixel.
    """
    while 2 * size[0] < rgb.shape[1] and len(rgb) > 1:
        rgb = cv2.resize(rgb, (rgb.shape[1] // 2, len(rgb) // 2), interpolation=cv2.INTER_LINEAR)
    return cv2.resize(rgb, size, interpolation=cv2.INTER_LINEAR)


def _get_image_size(rgb: np.ndarray) -> np.ndarray:
    height, width = rgb.shape[:2]
    return np.array([width, height])


def _pad_image(rgb: np.ndarray, padding: np.ndarray) -> np.ndarray:
    right, bottom = padding
    return cv2.copyMakeBorder(rgb, 0, bottom, 0, right, cv2.BORDER_CONSTANT, value=PADDING_COLOR)
