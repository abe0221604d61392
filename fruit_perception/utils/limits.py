"""Size limits of inputs. Each limit is far above real use, and is checked before the work that it bounds."""

from fruit_perception.errors import InputError

MAX_IMAGE_PIXELS = 2**27
MAX_CAMERA_PIXELS = 2**26  # Camera.rays stores a ray for each pixel
MAX_DECOMPRESSED_BYTES = 2**29  # of one chunk or message in a recording
MAX_COMPRESSION_RATIO = 1000  # of a whole file that decompresses to more than MAX_DECOMPRESSED_BYTES
MAX_YAML_VALUES = 10**6  # with aliases expanded
MAX_FRUIT_COUNT = 1000  # per frame


class InputTooLargeError(InputError):
    """An input exceeds a size limit. Unlike corrupt data, it is never skipped."""


def check_pixel_count(width: int, height: int, name: object, max_pixel_count: int = MAX_CAMERA_PIXELS) -> None:
    """Raise InputTooLargeError if the image `name` has more than `max_pixel_count` pixels."""
    if width * height > max_pixel_count:
        raise InputTooLargeError(
            f"{name} is {width}x{height}, over the limit of {max_pixel_count / 1e6:.0f} megapixels: "
            "reduce its resolution"
        )
