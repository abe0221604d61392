"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from fruit_perception.errors import InputError
from fruit_perception.parameter_files import read_parameters
from fruit_perception.settings import Settings

Data = Annotated[Path, typer.Argument(help="A dataset in YOLO's, COCO's or Labelme's format.", show_default=False)]
NewDirectory = Annotated[Path, typer.Option("--output", "-o", help="A new output directory.", show_default=False)]
CropName = Annotated[str | None, typer.Option("--crop", help="A built-in crop's name, or a crop profile file.")]
ModelName = Annotated[
    str | None, typer.Option("--model", help="A built-in model, a model directory, or an Ultralytics .pt or .onnx.")
]
Device = Annotated[str | None, typer.Option("--device", help="auto, cpu, cuda or tensorrt. Append :N to select a GPU.")]
Color = Annotated[str | None, typer.Option("--color", metavar="TOPIC", help="The color topic, if there are several.")]
Depth = Annotated[str | None, typer.Option("--depth", metavar="TOPIC", help="The depth topic, or none for 2D results.")]
Config = Annotated[Path | None, typer.Option("--config", help="A run's config.yaml, or a ROS parameter file.")]
Assignments = Annotated[list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="Override a parameter.")]


def parse_assignments(option: str, assignments: list[str] | None, syntax: str = "KEY=VALUE") -> dict[str, str]:
    """Return the values of a repeated KEY=VALUE option by key. `option` and `syntax` appear in the error message."""
    values = {}
    for assignment in assignments or []:
        key, separator, value = assignment.partition("=")
        if not separator:
            raise InputError(f"{option} takes {syntax}, not '{assignment}'")
        values[key.strip()] = value.strip()
    return values


def load_settings(config: Path | None, assignments: list[str] | None, **options: object) -> Settings:
    """Return the defaults, overridden by the `config` file, then by `--set`, then by the options that are not None."""
    settings = Settings()
    if config:
        settings = settings.apply_overrides(read_parameters(config), config)
    settings = settings.apply_overrides(parse_assignments("--set", assignments), "--set")
    return settings.apply_overrides({key: value for key, value in options.items() if value is not None}, "options")


def get_topic_overrides(color: str | None, depth: str | None) -> dict[str, str | None]:
    """Return `--color` and `--depth` by parameter name."""
    return {"input.color_topic": color, "input.depth_topic": depth}
