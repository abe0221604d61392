"""Drawing results on an image."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, product
from math import hypot
from typing import NamedTuple

import cv2
import numpy as np

from fruit_perception.mapping import Fruit

RIPENING_COLORS = np.array([(70, 220, 90), (230, 230, 60), (255, 150, 170), (255, 130, 30), (255, 40, 40)])
UNKNOWN_COLOR = (190, 190, 190)
WHITE = (255, 255, 255)
DARK_GRAY = (25, 25, 25)
FONT = cv2.FONT_HERSHEY_SIMPLEX

# Sizes for an image of up to 1000 pixels. They grow in proportion to a larger image.
DIAMETER_FONT_SCALE = 0.36
LEGEND_FONT_SCALE = 0.42
RANK_FONT_SCALE = 0.55
MIN_LABELED_WIDTH = 20  # pixels; a narrower fruit has no diameter label
LEGEND_WIDTH = 80  # pixels
LEGEND_ROW_HEIGHT = 18  # pixels
LEGEND_MARGIN = 5  # pixels
DIAMETER_OFFSET = 8  # pixels by which a diameter label may move outward from the edge of its fruit
RANK_SEARCH_STEP = 4  # pixels
LABEL_PADDING = 2  # pixels around the text, at any image size
# The positions that a rank label tries, in steps from its fruit's center, nearest first.
RANK_OFFSETS = sorted(product(range(-30, 31), repeat=2), key=lambda offset: hypot(*offset))

Color = tuple[int, ...]
Point = tuple[float, float]


class _Box(NamedTuple):
    """A rectangle in pixels. All four bounds are inclusive."""

    left: int
    top: int
    right: int
    bottom: int

    def overlaps(self, box: "_Box") -> bool:
        return self.left <= box.right and box.left <= self.right and self.top <= box.bottom and box.top <= self.bottom


class _Label(NamedTuple):
    text: str
    font_scale: float
    box: _Box


class _LabelLayout:
    """Positions labels inside an image so that they overlap neither each other nor the legend."""

    def __init__(self, image: np.ndarray, level_count: int) -> None:
        self.scale = max(1.0, max(image.shape) / 1000)
        self._height, self._width = image.shape[:2]
        legend_right = round((LEGEND_MARGIN + LEGEND_WIDTH) * self.scale)
        legend_bottom = round((LEGEND_MARGIN + LEGEND_ROW_HEIGHT * level_count) * self.scale)
        self._occupied_boxes = [_Box(0, 0, legend_right, legend_bottom)]

    def compute_box(self, size: tuple[int, int], center: Point) -> _Box:
        """Return the box of this width and height around `center`, shifted if necessary to be inside the image."""
        width, height = size
        x, y = center
        left = max(0, min(round(x - width / 2), self._width - width))
        top = max(0, min(round(y - height / 2), self._height - height))
        return _Box(left, top, left + width - 1, top + height - 1)

    def add_label(
        self, text: str, font_scale: float, centers: Iterable[Point], reserved_boxes: Sequence[_Box] = ()
    ) -> _Label | None:
        """Return a label at the first of `centers` that is neither occupied nor reserved, or None."""
        font_scale *= self.scale
        size = _measure_label(text, font_scale)
        for center in centers:
            box = self.compute_box(size, center)
            if not any(map(box.overlaps, chain(self._occupied_boxes, reserved_boxes))):
                self._occupied_boxes.append(box)
                return _Label(text, font_scale, box)
        return None


def get_maturity_color(maturity: str | None, levels: tuple[str, ...]) -> Color:
    """Return the RGB color of `maturity`: green for the first of `levels`, red for the last, and gray for None."""
    if maturity is None:
        return UNKNOWN_COLOR
    fraction = levels.index(maturity) / max(1, len(levels) - 1)
    color_index = round(fraction * (len(RIPENING_COLORS) - 1))
    return tuple(RIPENING_COLORS[color_index].tolist())


def draw_fruits(rgb: np.ndarray, fruits: list[Fruit], levels: tuple[str, ...]) -> np.ndarray:
    """Return a copy of `rgb` with contours colored by maturity, diameters in millimeters, and a legend.

    A diameter is omitted if it would overlap another label or the center of a fruit.
    """
    image = rgb.copy()
    layout = _LabelLayout(image, len(levels))
    for fruit in fruits:
        _draw_contour(image, fruit, get_maturity_color(fruit.maturity, levels), round(2 * layout.scale))
    for label in _add_diameter_labels(layout, fruits):
        _draw_label(image, label, WHITE, DARK_GRAY)
    _draw_legend(image, levels, layout.scale)
    return image


def draw_pick_order(image: np.ndarray, fruits: list[Fruit], order: list[int]) -> None:
    """Draw the 1-based rank of each fruit whose id is in `order`, in place.

    The ranks avoid the labels that `draw_fruits` draws for the same `fruits`.
    """
    if not fruits:
        return
    layout = _LabelLayout(image, level_count=len(fruits[0].maturity_probabilities))
    _add_diameter_labels(layout, fruits)
    boxes = {fruit.id: fruit.box for fruit in fruits if fruit.box is not None}
    for rank, fruit_id in enumerate(order, 1):
        if fruit_id not in boxes:
            continue
        label = layout.add_label(str(rank), RANK_FONT_SCALE, _iterate_rank_positions(boxes[fruit_id], layout.scale))
        if label:
            _draw_label(image, label, DARK_GRAY, WHITE)


def _add_diameter_labels(layout: _LabelLayout, fruits: list[Fruit]) -> list[_Label]:
    """Add each diameter below its fruit, or else above it. The fruit centers are reserved for ranks."""
    # Messages store boxes as float32, and the layout must be the same for fruit that is read from one.
    boxes = {fruit: fruit.box.astype(np.float32) for fruit in fruits if fruit.box is not None}
    rank_size = _measure_label("0", RANK_FONT_SCALE * layout.scale)
    rank_boxes = [layout.compute_box(rank_size, _compute_center(box)) for box in boxes.values()]
    offset = DIAMETER_OFFSET * layout.scale
    labels = []
    for fruit, box in boxes.items():
        left, top, right, bottom = box.tolist()
        if not fruit.diameter or right - left <= MIN_LABELED_WIDTH * layout.scale:
            continue
        center_x = (left + right) / 2
        centers = [(center_x, y) for y in (bottom, bottom + offset, top, top - offset)]
        label = layout.add_label(f"{1000 * fruit.diameter:.0f} mm", DIAMETER_FONT_SCALE, centers, rank_boxes)
        if label:
            labels.append(label)
    return labels


def _compute_center(box: np.ndarray) -> Point:
    left, top, right, bottom = box.tolist()
    return (left + right) / 2, (top + bottom) / 2


def _iterate_rank_positions(box: np.ndarray, scale: float) -> Iterator[Point]:
    center_x, center_y = _compute_center(box)
    step = RANK_SEARCH_STEP * scale
    for offset_x, offset_y in RANK_OFFSETS:
        yield center_x + offset_x * step, center_y + offset_y * step


def _draw_legend(image: np.ndarray, levels: tuple[str, ...], scale: float) -> None:
    """Draw one row for each level. A long name is shrunk to fit LEGEND_WIDTH."""
    left = round(LEGEND_MARGIN * scale)
    width = int(LEGEND_WIDTH * scale)
    for index, level in enumerate(levels):
        font_scale = LEGEND_FONT_SCALE * scale
        text_width, height = _measure_label(level, font_scale)
        font_scale *= min(1.0, (width - 2 * LABEL_PADDING) / text_width)
        top = round((LEGEND_MARGIN + LEGEND_ROW_HEIGHT * index) * scale)
        label = _Label(level, font_scale, _Box(left, top, left + width - 1, top + height - 1))
        _draw_label(image, label, DARK_GRAY, get_maturity_color(level, levels))


def _draw_contour(image: np.ndarray, fruit: Fruit, color: Color, thickness: int) -> None:
    """Draw the contour of the fruit's mask, or else its box. A fruit that is out of view has neither."""
    if fruit.box is None:
        return
    if fruit.mask is None:
        box = fruit.box.astype(int).tolist()
        cv2.rectangle(image, box[:2], box[2:], color, thickness)
        return
    mask = fruit.mask.pixels.astype(np.uint8)
    contours, _ = cv2.findContours(mask, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE, offset=(fruit.mask.x, fruit.mask.y))
    cv2.drawContours(image, contours, -1, DARK_GRAY, thickness + 2, cv2.LINE_AA)
    cv2.drawContours(image, contours, -1, color, thickness, cv2.LINE_AA)


def _compute_thickness(font_scale: float) -> int:
    return max(1, round(2 * font_scale))


def _measure_label(text: str, font_scale: float) -> tuple[int, int]:
    """Return the width and height of a label in pixels, including its padding."""
    (width, height), _ = cv2.getTextSize(text, FONT, font_scale, _compute_thickness(font_scale))
    return width + 2 * LABEL_PADDING, height + 2 * LABEL_PADDING + 1


def _draw_label(image: np.ndarray, label: _Label, color: Color, background: Color) -> None:
    box = label.box
    cv2.rectangle(image, (box.left, box.top), (box.right, box.bottom), background, cv2.FILLED)
    origin = (box.left + LABEL_PADDING, box.bottom - LABEL_PADDING - 1)
    thickness = _compute_thickness(label.font_scale)
    cv2.putText(image, label.text, origin, FONT, label.font_scale, color, thickness, cv2.LINE_AA)
