"""The recipe: all settings of a training run. A preset is a built-in recipe."""

from pathlib import Path
from typing import Annotated, Any, Literal

import yaml
from pydantic import Field, PositiveFloat, field_validator

from fruit_perception.utils.config_files import StrictModel, find_config_file, read_config_file

PRESET_DIRECTORY = Path(__file__).parent / "presets"

WindowSide = Annotated[int, Field(ge=64, le=2048, multiple_of=32)]


def _create_fraction_field(default: float, description: str) -> Any:
    return Field(default, ge=0, le=1, description=description)


class Augmentation(StrictModel):
    mosaic: float = _create_fraction_field(0, "Probability that a sample is made of four images.")
    mixup: float = _create_fraction_field(0, "Probability that two samples are blended.")
    min_zoom: float = Field(default=0.5, gt=0, le=1, description="Minimum scale, relative to inference.")
    max_zoom: float = Field(default=1.5, ge=1, le=4, description="Maximum scale, relative to inference.")
    stretch: float = _create_fraction_field(0.1, "Maximum change of aspect ratio, as a logarithm.")
    translate: float = _create_fraction_field(0.1, "Maximum shift, as a fraction of the image size.")
    rotate: float = Field(default=0, ge=0, le=180, description="Maximum rotation in degrees, if no label is a box.")
    perspective: float = Field(default=0, ge=0, le=0.5, description="Maximum change of scale across the image.")
    centre_crop: float = _create_fraction_field(0, "Probability of a crop to 80% of the area.")
    flip: float = _create_fraction_field(0.5, "Probability of a mirror image.")
    jitter: float = Field(default=0.6, ge=0, le=2, description="Strength of changes to exposure and saturation.")
    blur: float = _create_fraction_field(0.1, "Probability of blur. Sharpening is as likely.")
    noise: float = _create_fraction_field(
        0.03, "Maximum standard deviation of pixel noise, as a fraction of the 8-bit range."
    )


class TrainingConfig(StrictModel):
    format_version: Literal[1] = 1
    data: str = Field(default="", description="The dataset.")
    crop: str = Field(default="tomato", description="The crop profile, which says how coarser classes map to levels.")
    start: str = Field(
        default="", description="The model to start from, or `crop` for the crop's. Empty: from scratch."
    )
    architecture: str = Field(default="", description="`msw-yolov8n-seg` or `yolov11-nsddil`. Empty: that of `start`.")
    without: tuple[str, ...] = Field(
        default=(), description="Modifications to disable, or `all` for the stock network."
    )
    wiou_version: Literal[1, 3] = Field(default=3, description="The version of the Wise-IoU loss.")
    scenes: Literal["", "tomato", "cashew"] = Field(
        default="", description="Generate that crop's synthetic scenes instead of warping images."
    )
    negatives: str = Field(default="", description="A directory of images without fruit, as from `dataset cutouts`.")
    distill: str = Field(
        default="", description="A DINOv2 backbone whose features are also learned: a Hugging Face name or a directory."
    )
    input_size: int = Field(default=0, ge=0, le=2048, multiple_of=32, description="Long side. 0: `start`'s, or 640.")
    window: WindowSide | Literal[0] = Field(default=0, description="Train on squares of this size. 0: on whole images.")
    large_window: tuple[WindowSide, WindowSide] = Field(
        default=(384, 480), description="Height and width of every fifth batch."
    )
    epochs: int = Field(default=100, gt=0, description="A checkpoint is saved and scored after each.")
    steps_per_epoch: int = Field(default=0, ge=0, description="0: one pass over the training images.")
    patience: int = Field(default=0, ge=0, description="Stop after this many epochs without improvement. 0: off.")
    keep: Literal["best", "last"] = Field(default="best", description="Epoch to export. A small val split is noisy.")
    batch: int = Field(default=16, ge=2, description="Samples per step, summed over all GPUs.")
    optimiser: Literal["Muon", "Adam", "SGD"] = Field(default="Muon", description="Muon learns fastest in a short run.")
    learning_rate: PositiveFloat = Field(default=0.004, description="The peak rate. It decays linearly to 1%.")
    momentum: float = _create_fraction_field(0.937, "Also Adam's first beta.")
    weight_decay: float = _create_fraction_field(
        0.05, "Decoupled for Muon, so about 100 times the value for Adam or SGD."
    )
    warm_up_epochs: float = Field(default=1, ge=0, description="Duration of the learning rate warm-up.")
    class_gain: PositiveFloat = Field(default=1, description="Weight of the class loss; the box loss has 7.5.")
    repeats: dict[str, PositiveFloat] = Field(default={}, description="Oversampling factor for images of a class.")
    augment: Augmentation = Augmentation()
    seed: int = Field(default=0, ge=0, description="Seed of the initial weights and the samples.")
    licence: str = Field(default="", description="For the manifest. Empty: that of `start`, or AGPL-3.0-or-later.")

    @field_validator("without", "large_window", mode="before")
    @classmethod
    def _parse_list(cls, value: Any) -> Any:
        """Split a comma-separated list from the command line."""
        return value.strip("[]").replace(",", " ").split() if isinstance(value, str) else value

    @field_validator("wiou_version", "window", mode="before")
    @classmethod
    def _parse_integer(cls, value: Any) -> Any:
        return int(value) if isinstance(value, str) else value

    @classmethod
    def load(cls, name_or_path: str) -> "TrainingConfig":
        """Read a preset by its name, or a recipe file by its path."""
        path = find_config_file(name_or_path, PRESET_DIRECTORY, "preset", "recipe")
        return cls().apply_overrides(read_config_file(path), path)

    def save(self, path: Path) -> None:
        path.write_text(yaml.safe_dump(self.model_dump(mode="json"), sort_keys=False))
