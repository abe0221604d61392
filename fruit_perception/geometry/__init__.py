"""Sphere fitting, shape validation, downsampled scene depth and workspace filtering."""

import fruit_perception.utils.kernel_cache  # noqa: F401
from fruit_perception.geometry.localization import Sphere, locate, locate_boxes, transform_spheres
from fruit_perception.geometry.scene_depth import SceneDepth
from fruit_perception.geometry.shape_validation import validate_shapes
from fruit_perception.geometry.workspace import Workspace

__all__ = ["SceneDepth", "Sphere", "Workspace", "locate", "locate_boxes", "transform_spheres", "validate_shapes"]
