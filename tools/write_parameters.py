"""Generate the parameter file and the reference pages from `settings.py` and `training/config.py`."""

import json
from itertools import groupby
from pathlib import Path

import yaml

from fruit_perception.settings import Parameter, Settings, list_parameters
from fruit_perception.training.config import Augmentation, TrainingConfig

ROOT = Path(__file__).parents[1]
PARAMETERS_HEADER = """# Parameters

The nodes, the command line and `Pipeline.load` use the same parameters. An unknown name is an error.

| Interface | Sources, in order of increasing precedence |
|---|---|
| Launch | `params_file:=` with a copy of `config/harvest.yaml`, then `planner.reach:=0.6` |
| Command line | `--config FILE`, then `--set planner.reach=0.6`, then `--crop`, `--model` and `--device` |
| Python | `Pipeline.load(device="cpu", planner={"reach": 0.6})` |

A running node's parameters are read-only. `make docs` writes this page from `settings.py`.

| Name | Default | Range | Description |
|---|---|---|---|
"""
RECIPES_HEADER = """# Recipe keys

A recipe configures a [training run](training.md). `--preset` takes the name of a
[built-in preset](../fruit_perception/training/presets) or a YAML file, and `--set epochs=50` overrides a key. The
defaults apply to keys that a recipe omits. `make docs` writes this page from `training/config.py`.

| Key | Default | Description |
|---|---|---|
"""


def format_value(parameter: Parameter) -> str:
    """Return the parameter's value as a YAML scalar."""
    sequence = yaml.safe_dump([parameter.value], default_flow_style=True)
    return sequence.removeprefix("[").removesuffix("]\n")


def format_range(parameter: Parameter) -> str:
    """Return the parameter's range with its unit, or "" if it is not numeric."""
    if parameter.limits is None:
        return ""
    minimum, maximum = parameter.limits
    return f"{minimum} to {maximum} {parameter.unit}".strip()


def get_group_name(parameter: Parameter) -> str:
    """Return the prefix of the parameter's dotted name, or "" for a top-level parameter."""
    group_name, _, _ = parameter.name.rpartition(".")
    return group_name


def generate_parameter_file() -> str:
    """Return the text of config/harvest.yaml."""
    lines = [
        "# Every parameter with its default value. Copy this file, and pass it as params_file:=.",
        "/**:",
        "  ros__parameters:",
    ]
    for group_name, parameters in groupby(list_parameters(Settings()), get_group_name):
        indent = "    "
        if group_name:
            lines += ["", f"{indent}{group_name}:"]
            indent += "  "
        for parameter in parameters:
            comment = parameter.description
            if parameter.limits:
                comment += f" ({format_range(parameter)})"
            key = parameter.name.removeprefix(f"{group_name}.")
            lines += [f"{indent}# {comment}", f"{indent}{key}: {format_value(parameter)}"]
    return "\n".join(lines) + "\n"


def generate_parameter_reference() -> str:
    """Return the text of docs/parameters.md."""
    rows = [
        f"| `{parameter.name}` | `{format_value(parameter)}` | {format_range(parameter)} | {parameter.description} |\n"
        for parameter in list_parameters(Settings())
    ]
    return PARAMETERS_HEADER + "".join(rows)


def generate_recipe_reference() -> str:
    """Return the text of docs/recipes.md."""
    augmentation_fields = {f"augment.{name}": field for name, field in Augmentation.model_fields.items()}
    rows = [
        f"| `{name}` | `{json.dumps(field.default)}` | {field.description} |\n"
        for name, field in (TrainingConfig.model_fields | augmentation_fields).items()
        if field.description
    ]
    return RECIPES_HEADER + "".join(rows)


GENERATORS = {
    ROOT / "config/harvest.yaml": generate_parameter_file,
    ROOT / "docs/parameters.md": generate_parameter_reference,
    ROOT / "docs/recipes.md": generate_recipe_reference,
}

if __name__ == "__main__":
    for path, generate_text in GENERATORS.items():
        path.write_text(generate_text())
