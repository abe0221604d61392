"""The camera model, frames, image decoding, time synchronization and TF."""

import fruit_perception.utils.kernel_cache  # noqa: F401
from fruit_perception.camera.frame import Frame
from fruit_perception.camera.model import Camera

__all__ = ["Camera", "Frame"]
