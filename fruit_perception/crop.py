"""The crop profile: a YAML file with a crop's model, maturity levels, diameter range and picking rules."""

from typing import Literal

import numpy as np
from pydantic import Field, PositiveFloat, model_validator

from fruit_perception.utils.builtin_resources import BUILTIN_CROPS, BUILTIN_MODELS, rebase_name_or_path
from fruit_perception.utils.config_files import StrictModel, find_config_file, read_config_file, validate_config


class PickingRules(StrictModel):
    """Which fruit is picked, and how it is detached. crops/tomato.yaml describes each key."""

    levels: tuple[str, ...] = Field(min_length=1)
    min_probability: float = Field(default=0.6, gt=0, le=1)
    min_visible: float = Field(default=0.5, ge=0, le=1)
    open_visible: float = Field(default=0.8, ge=0, le=1)
    pull: float = Field(default=0.02, ge=0)
    twist: float = 0.0


class Crop(StrictModel):
    """A validated crop profile."""

    format_version: Literal[1] = 1
    name: str
    model: str
    maturity_levels: tuple[str, ...] = Field(min_length=1)
    classes: dict[str, str | tuple[str, ...]] = Field(default_factory=dict)
    disease_classes: tuple[str, ...] = ()
    diameter_range: tuple[PositiveFloat, PositiveFloat]
    elongated: bool = False
    picking: PickingRules

    @model_validator(mode="after")
    def _check_consistency(self) -> "Crop":
        referenced_levels = set(self.picking.levels)
        for class_name in self.classes:
            referenced_levels.update(self.get_levels(class_name))
        unknown_levels = sorted(referenced_levels - set(self.maturity_levels))
        if unknown_levels:
            raise ValueError(
                f"{', '.join(unknown_levels)} is not among the maturity_levels {list(self.maturity_levels)}"
            )
        if len(set(self.maturity_levels)) < len(self.maturity_levels):
            raise ValueError(f"maturity_levels {list(self.maturity_levels)} contains a duplicate")
        min_diameter, max_diameter = self.diameter_range
        if min_diameter >= max_diameter:
            raise ValueError(f"diameter_range must be [minimum, maximum], not {list(self.diameter_range)}")
        return self

    @classmethod
    def load(cls, name_or_path: str) -> "Crop":
        """Load a profile by built-in name or by path. A relative `model` path is relative to the profile."""
        path = find_config_file(name_or_path, BUILTIN_CROPS, "crop", "profile")
        crop = validate_config(cls, read_config_file(path), path)
        return crop.model_copy(update={"model": rebase_name_or_path(crop.model, BUILTIN_MODELS, path.parent)})

    def get_levels(self, class_name: str) -> tuple[str, ...]:
        """Return the maturity levels of a model class. A class with the name of a level needs no `classes` entry."""
        if class_name not in self.classes:
            return (class_name,) if class_name in self.maturity_levels else ()
        levels = self.classes[class_name]
        return (levels,) if isinstance(levels, str) else levels

    def find_unmapped_classes(self, class_names: tuple[str, ...]) -> list[str]:
        """Return the classes that map to neither a maturity level nor a disease, and are therefore never picked."""
        return [name for name in class_names if not self.get_levels(name) and name not in self.disease_classes]

    def compute_level_weights(self, class_names: tuple[str, ...]) -> np.ndarray:
        """Return the (class_count, level_count) weights. Each row sums to 1, or to 0 for an unmapped class."""
        is_mapped = np.array([np.isin(self.maturity_levels, self.get_levels(name)) for name in class_names])
        return is_mapped / np.maximum(is_mapped.sum(axis=1, keepdims=True), 1)
