"""Segmentation of bounding boxes with SAM 2."""

import logging
from collections.abc import Callable
from dataclasses import replace

import cv2
import numpy as np
import torch
from transformers import Sam2Config, Sam2Model

from fruit_perception.datasets.labels import Annotation, LabeledImage
from fruit_perception.datasets.polygons import make_ellipse_polygon, trace_polygon
from fruit_perception.detection import Mask
from fruit_perception.detection.detector import resize_image
from fruit_perception.networks.backbone import IMAGENET_MEAN, IMAGENET_STD
from fruit_perception.networks.precision import create_autocast_context
from fruit_perception.utils.image_io import read_rgb

log = logging.getLogger(__name__)

# Maps an RGB image and (N, 4) xyxy boxes to (N, H, W) masks and (N,) quality scores.
BoxSegmenter = Callable[[np.ndarray, np.ndarray], tuple[np.ndarray, np.ndarray]]

SAM_MODEL_NAME = "facebook/sam2.1-hiera-tiny"
MAX_SIDE = 2048  # pixels; SAM's masks have no more detail at a higher resolution
MIN_QUALITY = 0.5
BOX_MARGIN = 0.04  # how far a mask may extend past its box, as a fraction of the box's size


class BoxMasker:
    """SAM 2 with an input of `size` pixels. Small images gain little from its native size of 1024."""

    def __init__(self, size: int) -> None:
        config = Sam2Config.from_pretrained(SAM_MODEL_NAME)
        config.vision_config.backbone_feature_sizes = [[size // stride] * 2 for stride in (4, 8, 16)]
        config.prompt_encoder_config.image_size = size
        self._device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        self._model = Sam2Model.from_pretrained(SAM_MODEL_NAME, config=config).eval().to(self._device)
        self._size = size
        self._mean = torch.tensor(IMAGENET_MEAN, device=self._device)
        self._std = torch.tensor(IMAGENET_STD, device=self._device)

    def __call__(self, rgb: np.ndarray, xyxy: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Return (N, H, W) masks and SAM's (N,) quality scores for (N, 4) boxes in pixels."""
        height, width = rgb.shape[:2]
        boxes = torch.tensor(xyxy / (width, height, width, height) * self._size).float()
        masks, qualities = self._segment(rgb, input_boxes=boxes[None].to(self._device), multimask_output=False)
        # SAM's mask often continues along a stalk, so it is clipped to the box.
        clipped_masks = np.zeros_like(masks)
        for mask, clipped_mask, box in zip(masks, clipped_masks, xyxy, strict=True):
            margin = BOX_MARGIN * (box[2:] - box[:2])
            expanded_box = np.concatenate([box[:2] - margin, box[2:] + margin])
            x1, y1, x2, y2 = expanded_box.clip(0).round().astype(int)
            clipped_mask[y1:y2, x1:x2] = mask[y1:y2, x1:x2]
        return clipped_masks, qualities

    def segment_points(self, rgb: np.ndarray, points: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Return (3N, H, W) masks and their quality scores for (N, 2) pixel positions: three scales for each point."""
        prompts = torch.tensor(points / rgb.shape[1::-1] * self._size).float()[None, :, None].to(self._device)
        return self._segment(rgb, input_points=prompts, multimask_output=True)

    @torch.inference_mode()
    def _segment(self, rgb: np.ndarray, **prompt: object) -> tuple[np.ndarray, np.ndarray]:
        resized = torch.from_numpy(cv2.resize(rgb, (self._size, self._size))).to(self._device)
        pixels = (resized / 255 - self._mean) / self._std
        with create_autocast_context(self._device):
            output = self._model(pixel_values=pixels.permute(2, 0, 1)[None], **prompt)
        logits = output.pred_masks[0].flatten(0, 1).float().cpu().numpy()
        masks = [cv2.resize(logit, rgb.shape[1::-1], interpolation=cv2.INTER_CUBIC) > 0 for logit in logits]
        return np.array(masks), output.iou_scores.flatten().float().cpu().numpy()


def add_polygons(image: LabeledImage, masker: BoxSegmenter) -> LabeledImage:
    """Return `image` with a contour for each fruit that has only a box. If SAM fails, it is the inscribed ellipse."""
    box_labels = [label for label in image.fruit if label.contour is None]
    if not box_labels:
        return image
    scale = min(1, MAX_SIDE / max(image.size))
    scaled_size = np.round(np.multiply(image.size, scale)).astype(int)
    rgb = resize_image(read_rgb(image.path), scaled_size)
    masks, qualities = masker(rgb, scale * np.array([label.xyxy for label in box_labels]))
    replacements = {}
    for label, mask, quality in zip(box_labels, masks, qualities, strict=True):
        contour = trace_polygon(Mask.from_image(mask))
        if contour is None or quality < MIN_QUALITY:
            x, y = label.xyxy[:2]
            log.warning("%s: segmentation of the %s at (%d, %d) failed; using an ellipse", image.path, label.name, x, y)
            contour = scale * make_ellipse_polygon(label.xyxy)
        replacements[label] = Annotation.from_points(label.name, contour / scale, image.size)
    return replace(image, labels=tuple(replacements.get(label, label) for label in image.labels))
