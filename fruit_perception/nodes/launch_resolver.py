"""Validates the arguments of harvest.launch.py, and resolves them to the nodes that it starts.

`ros2` runs under the system Python, which lacks this package's dependencies. The launch file therefore runs this module
as a child process under the nodes' Python: a JSON request on stdin, and a JSON response on stdout.
"""

import json
import sys
from collections.abc import Collection, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from fruit_perception.errors import InputError
from fruit_perception.nodes.presets import CONFIG_DIRECTORY, PRESETS, Preset, get_dds_environment, make_bag_preset
from fruit_perception.parameter_files import read_parameters
from fruit_perception.settings import Settings, list_parameters

GRAPH_ARGUMENTS = ("camera", "bag", "params_file", "namespace", "moveit", "rviz", "use_sim_time")
# Read by launch itself.
BUILT_IN_ARGUMENTS = ("launch-prefix", "launch-prefix-filter", "emulate_tty", "sigterm_timeout", "sigkill_timeout")
TOPIC_ALIASES = {"color_topic": "input.color_topic", "depth_topic": "input.depth_topic"}
PARAMETER_NAMES = tuple(parameter.name for parameter in list_parameters(Settings()))
ARGUMENT_NAMES = (*GRAPH_ARGUMENTS, *BUILT_IN_ARGUMENTS, *TOPIC_ALIASES, *PARAMETER_NAMES)


def resolve_launch(arguments: Mapping[str, str], own_names: Collection[str]) -> dict[str, Any]:
    """Return the nodes to start, their remappings and environment, and warnings. Raises InputError for bad arguments.

    `arguments` holds every launch configuration, including those of a parent launch file. `own_names` are those that
    were certainly given to this launch file.
    """
    warnings = _check_argument_names(arguments, own_names)
    overrides = _get_overrides(arguments)
    params_file = Path(arguments["params_file"]).expanduser()
    settings = Settings().apply_overrides(read_parameters(params_file), params_file)
    settings = settings.apply_overrides(overrides, "launch arguments")
    preset = _select_preset(arguments, settings)
    settings = settings.apply_defaults(preset.defaults)
    source = _select_camera_source(preset, settings)
    _reject_ineffective_overrides(overrides, source, arguments)
    clock = {"use_sim_time": bool(arguments["bag"]) or _is_true(arguments["use_sim_time"])}

    nodes = []
    if source:
        settings = settings.apply_overrides({"camera.source": source})
        nodes.append(_describe_node("camera_node", settings, clock, respawn=False))
        # These selected camera_node's input. The other nodes subscribe to its output.
        settings = settings.apply_overrides(dict.fromkeys(TOPIC_ALIASES.values(), ""))
    nodes.append(_describe_node("perception_node", settings, clock, respawn=True))
    nodes.append(_describe_node("planner_node", settings, clock, respawn=True))
    if _is_true(arguments["moveit"]):
        nodes.append(_describe_node("moveit_bridge", settings, clock, respawn=False))
    rviz = None
    if _is_true(arguments["rviz"]):
        fixed_frame = settings.world_frame or preset.optical_frame
        rviz = {"arguments": ["-d", str(CONFIG_DIRECTORY / "harvest.rviz"), "-f", fixed_frame], "parameters": [clock]}
    return {
        "nodes": nodes,
        "rviz": rviz,
        "remappings": preset.remappings,
        "environment": get_dds_environment(),
        "warnings": warnings,
    }


def _is_true(flag: str) -> bool:
    return flag.lower() == "true"


def _check_argument_names(arguments: Mapping[str, str], own_names: Collection[str]) -> list[str]:
    """Raise InputError for an unknown name. Return a warning for one that may belong to a parent launch file."""
    warnings = []
    for name in arguments:
        if name in ARGUMENT_NAMES:
            continue
        qualified_names = [candidate for candidate in PARAMETER_NAMES if candidate.endswith(f".{name}")]
        suggestions = qualified_names or get_close_matches(name, ARGUMENT_NAMES, n=1)
        hint = f"did you mean {' or '.join(suggestions)}?" if suggestions else "see --show-args and docs/parameters.md"
        group, separator, _ = name.partition(".")
        if name in own_names or (separator and group in Settings.model_fields):
            raise InputError(f"unknown launch argument '{name}'; {hint}")
        if qualified_names:
            warnings.append(f"launch configuration '{name}' sets no fruit_perception parameter; {hint}")
    return warnings


def _get_overrides(arguments: Mapping[str, str]) -> dict[str, str]:
    """Return the values of the launch arguments that set a parameter, by parameter name."""
    overrides: dict[str, str] = {}
    for name, value in arguments.items():
        parameter_name = TOPIC_ALIASES.get(name, name)
        if not value or parameter_name not in PARAMETER_NAMES:
            continue
        previous_value = overrides.setdefault(parameter_name, value)
        if previous_value != value:
            raise InputError(f"launch arguments set {parameter_name} to both '{previous_value}' and '{value}'")
    return overrides


def _select_preset(arguments: Mapping[str, str], settings: Settings) -> Preset:
    if arguments["bag"]:
        return make_bag_preset(arguments["bag"], settings)
    if arguments["camera"] not in PRESETS:
        raise InputError(f"launch argument camera '{arguments['camera']}' is not one of: {', '.join(PRESETS)}")
    return PRESETS[arguments["camera"]]


def _select_camera_source(preset: Preset, settings: Settings) -> str:
    """Return camera_node's source, or "" for an external driver. `sdk:SERIAL` selects one of several devices."""
    if preset.source and settings.camera.source.startswith(f"{preset.source}:"):
        return settings.camera.source
    return preset.source


def _reject_ineffective_overrides(overrides: Mapping[str, str], source: str, arguments: Mapping[str, str]) -> None:
    if overrides.get("camera.source", source) != source:
        raise InputError(
            f"launch argument camera.source '{overrides['camera.source']}' conflicts with the selected input: "
            "use camera:=sim, camera:=sdk camera.source:=sdk:SERIAL, or bag:=PATH"
        )
    has_selectable_topics = arguments["bag"] or not source
    for name in TOPIC_ALIASES.values():
        if name in overrides and not has_selectable_topics:
            raise InputError(f"{name} '{overrides[name]}' has no effect with camera:={arguments['camera']}")


def _describe_node(executable: str, settings: Settings, clock: dict[str, bool], respawn: bool) -> dict[str, Any]:
    values = {parameter.name: parameter.value for parameter in list_parameters(settings)}
    return {"executable": executable, "parameters": values | clock, "respawn": respawn}


def main() -> None:
    request = json.load(sys.stdin)
    try:
        response = resolve_launch(request["arguments"], request["own_names"])
    except (InputError, OSError) as error:
        response = {"error": str(error)}
    json.dump(response, sys.stdout)


if __name__ == "__main__":
    main()
