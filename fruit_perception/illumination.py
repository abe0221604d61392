"""Detection of color casts and of sudden exposure changes."""

import numpy as np
from numba import njit

from fruit_perception.utils.numba_options import VECTORIZED

SAMPLE_COUNT = 3000  # minimum number of pixels sampled from a frame
MIN_PIXEL_COUNT = 100  # usable samples, below which the illuminant is unknown
DARK_LEVEL = 35
CLIPPED_LEVEL = 250
BLACK_OFFSET = 4.0  # keeps the ratio of two dark channels finite
GAMMA = 2.2
WHITE_FRACTION = 0.05
# Natural logarithms of a linear channel over green.
MAX_MAGENTA_RATIO = 0.15  # of both red and blue
MAX_RED_RATIO = 0.4
VIVID_GREEN_RATIO = -1.2  # of red
MAX_VIVID_GREEN_FRACTION = 0.15
MAX_BOX_FRACTION = 0.25  # of the image; a larger fruit makes it a close-up
MIN_BRIGHTNESS_RATIO = 0.7  # of the recent mean
BRIGHTNESS_TIME_CONSTANT = 3.0  # seconds


class IlluminationMonitor:
    """Tracks the color and the brightness of the light over the frames of one scene."""

    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self.has_color_cast = False
        self.has_stable_exposure = True
        self._mean_brightness = 0.0
        self._stamp = -np.inf

    def update(self, rgb: np.ndarray, fruit_boxes: np.ndarray, stamp: float) -> None:
        """Update `has_color_cast` and `has_stable_exposure` from an image and its (N, 4) xyxy detections.

        A color cast is one that makes fruit look riper: magenta, red or sodium light. An image that shows too little
        besides fruit leaves `has_color_cast` unchanged.
        """
        stride = max(1, int(np.sqrt(rgb.shape[0] * rgb.shape[1] / SAMPLE_COUNT)))
        sample = np.array(rgb[::stride, ::stride], order="C")
        self._update_color(sample, fruit_boxes / stride)
        brightness = float(sample.mean())
        self.has_stable_exposure = brightness >= MIN_BRIGHTNESS_RATIO * self._mean_brightness
        gain = 1 - np.exp((self._stamp - stamp) / BRIGHTNESS_TIME_CONSTANT)
        self._mean_brightness += gain * (brightness - self._mean_brightness)
        self._stamp = stamp

    def _update_color(self, sample: np.ndarray, fruit_boxes: np.ndarray) -> None:
        no_boxes = fruit_boxes[:0]  # of the same dtype, so that Numba compiles one signature
        red_ratio, blue_ratio, green_fraction = _estimate_illuminant(sample, no_boxes)
        if np.isnan(red_ratio):
            return
        if green_fraction > MAX_VIVID_GREEN_FRACTION:  # impossible under a cast: the white patch is a colored object
            self.has_color_cast = False
        elif min(red_ratio, blue_ratio) > MAX_MAGENTA_RATIO:
            self.has_color_cast = True
        elif red_ratio <= MAX_RED_RATIO:
            self.has_color_cast = False
        elif 0 < _compute_max_box_fraction(sample, fruit_boxes) < MAX_BOX_FRACTION:
            # Ripe fruit looks like red light, so only the background decides, and a close-up has none.
            background_red_ratio, _, _ = _estimate_illuminant(sample, fruit_boxes)
            if not np.isnan(background_red_ratio):
                self.has_color_cast = background_red_ratio > MAX_RED_RATIO


def _compute_max_box_fraction(image: np.ndarray, boxes: np.ndarray) -> float:
    areas = (boxes[:, 2:] - boxes[:, :2]).prod(axis=1)
    return float(areas.max(initial=0) / (image.shape[0] * image.shape[1]))


_LOG_LEVELS = GAMMA * np.log(np.arange(256) + BLACK_OFFSET)


@njit(**VECTORIZED)
def _estimate_illuminant(sample: np.ndarray, excluded_boxes: np.ndarray) -> tuple[float, float, float]:
    """Return the light's red and blue log ratios, or NaN, and the fraction of pixels that are vivid green.

    Leaves and fruit reflect little blue, so the pixels with the most blue are highlights and white or gray objects.
    """
    is_excluded = np.zeros(sample.shape[:2], np.bool_)
    for box in excluded_boxes:
        is_excluded[int(box[1]) : int(box[3]) + 1, int(box[0]) : int(box[2]) + 1] = True
    red_ratios = np.empty(is_excluded.size)
    blue_ratios = np.empty(is_excluded.size)
    blue_levels = np.empty(is_excluded.size, np.uint8)
    histogram = np.zeros(256, np.int64)
    count = 0
    for row in range(sample.shape[0]):
        for column in range(sample.shape[1]):
            red = sample[row, column, 0]
            green = sample[row, column, 1]
            blue = sample[row, column, 2]
            if DARK_LEVEL < max(red, green, blue) < CLIPPED_LEVEL and not is_excluded[row, column]:
                red_ratios[count] = _LOG_LEVELS[red] - _LOG_LEVELS[green]
                blue_ratios[count] = _LOG_LEVELS[blue] - _LOG_LEVELS[green]
                blue_levels[count] = blue
                histogram[blue] += 1
                count += 1
    if count < MIN_PIXEL_COUNT:
        return np.nan, np.nan, 0.0
    is_white = blue_levels[:count] >= np.searchsorted(np.cumsum(histogram), (1 - WHITE_FRACTION) * count)
    green_fraction = (red_ratios[:count] < VIVID_GREEN_RATIO).sum() / count
    return np.median(red_ratios[:count][is_white]), np.median(blue_ratios[:count][is_white]), green_fraction
