"""The output format that all backends share."""

import logging
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

log = logging.getLogger(__name__)

MASK_STRIDE = 4  # input pixels along the side of a prototype cell
# Anchors of strides 16 and 32 are the last 5 of every 21. Their weak proposals can indicate a close-up.
COARSE_ANCHOR_FRACTION = 5 / 21
COARSE_MIN_CONFIDENCE = 0.02


class Proposals(NamedTuple):
    """The network's outputs for one image, before NMS. They are valid until the backend's next call."""

    rows: np.ndarray  # per proposal: xywh in input pixels, class scores, mask coefficients
    prototypes: Callable[[np.ndarray], np.ndarray] | None  # flat cell indices to float32 (cells, channels)


def filter_by_score(scores: Any, min_confidence: float) -> Any:
    """Return which anchors are proposals, from (classes, anchors) scores in NumPy or torch.

    A fruit between two maturity classes splits its score, so the sum counts. Coarse anchors also pass at
    COARSE_MIN_CONFIDENCE, so the caller must filter by `min_confidence` again.
    """
    confidences = scores.sum(0)
    is_proposal = confidences >= min_confidence
    coarse_start = len(confidences) - round(COARSE_ANCHOR_FRACTION * len(confidences))
    is_proposal[coarse_start:] = confidences[coarse_start:] >= min(min_confidence, COARSE_MIN_CONFIDENCE)
    return is_proposal


def repeat_for_batch(image: np.ndarray, batch_size: int) -> np.ndarray:
    """Return `image` with a leading batch axis. A graph with a fixed batch size accepts no smaller batch."""
    return image[None] if batch_size == 1 else np.repeat(image[None], batch_size, axis=0)


def warn_about_fixed_batch(path: Path | None, batch_size: int) -> None:
    """Log a warning if `batch_size` is above 1."""
    if batch_size > 1:
        log.warning(
            "%s has a fixed batch size of %d, which multiplies the time per frame: export it with batch=1",
            path,
            batch_size,
        )


def decode_dense_outputs(outputs: list[np.ndarray], class_count: int, min_confidence: float) -> Proposals:
    """Return the proposals of the first image in the batched outputs of an Ultralytics export."""
    predictions, *prototypes = (output[0] for output in outputs)
    is_proposal = filter_by_score(predictions[4 : 4 + class_count], min_confidence)
    rows = predictions[:, is_proposal].T.astype(np.float32)
    if not prototypes:
        return Proposals(rows, None)
    flat_prototypes = prototypes[0].reshape(len(prototypes[0]), -1)
    return Proposals(rows, lambda cells: np.ascontiguousarray(flat_prototypes[:, cells].T, np.float32))
