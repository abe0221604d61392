"""Reading and validating user-written configuration files."""

import json
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from pathlib import Path, PurePath
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError, model_validator

from fruit_perception.errors import InputError
from fruit_perception.utils.builtin_resources import list_builtins, resolve_name_or_path
from fruit_perception.utils.limits import MAX_YAML_VALUES

ModelT = TypeVar("ModelT", bound=BaseModel)


class StrictModel(BaseModel):
    """An immutable model that rejects unknown keys and non-finite numbers."""

    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True, allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _reject_unknown_keys(cls, values: Any) -> Any:
        if not isinstance(values, dict):
            return values
        for key in values:
            if key not in cls.model_fields:
                matches = get_close_matches(str(key), cls.model_fields, 1)
                hint = f"did you mean '{matches[0]}'?" if matches else f"the keys are {', '.join(cls.model_fields)}"
                raise ValueError(f"unknown key '{key}'; {hint}")
        return values

    def apply_overrides(self: ModelT, overrides: Mapping[str, Any], origin: object = "settings") -> ModelT:
        """Return a validated copy with `overrides`, whose keys are nested or dotted. `origin` prefixes errors."""
        values = self.model_dump()
        for name, value in flatten_keys(overrides):
            if value is None and isinstance(values.get(name), dict):
                continue  # a section whose lines are all commented out
            if isinstance(value, PurePath):
                value = str(value)
            group_name, separator, key = name.partition(".")
            if not separator:
                values[name] = value
                continue
            group = values.setdefault(group_name, {})
            if not isinstance(group, dict):
                raise InputError(f"{origin}: unknown key '{name}'; '{group_name}' takes one value")
            group[key] = value
        return validate_config(type(self), values, origin)


def flatten_keys(values: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Yield the dotted name and the value of each leaf of a nested mapping."""
    for key, value in values.items():
        if isinstance(value, Mapping):
            yield from flatten_keys(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value


class _StrictLoader(yaml.SafeLoader):
    def construct_document(self, node: yaml.Node) -> Any:
        """Limit the expanded size, because aliases can be recursive or expand exponentially."""
        pending_nodes = [node]
        value_count = 0
        while pending_nodes:
            current_node = pending_nodes.pop()
            if isinstance(current_node, yaml.MappingNode):
                pending_nodes += [value_node for _, value_node in current_node.value]
            elif isinstance(current_node, yaml.SequenceNode):
                pending_nodes += current_node.value
            else:
                continue
            value_count += len(current_node.value)
            if value_count > MAX_YAML_VALUES:
                raise yaml.YAMLError(f"with its aliases expanded, it has over {MAX_YAML_VALUES} values")
        return super().construct_document(node)

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        """Reject duplicate keys, of which PyYAML would silently keep the last."""
        previous_keys = []
        for key_node, _ in node.value:
            if key_node.value in previous_keys:
                raise yaml.MarkedYAMLError(
                    problem=f"duplicate key '{key_node.value}'", problem_mark=key_node.start_mark
                )
            previous_keys.append(key_node.value)
        return super().construct_mapping(node, deep)


def read_config_file(path: Path) -> dict[str, Any]:
    """Return the mapping in a JSON or YAML file. An empty YAML file gives an empty mapping."""
    try:
        content = path.read_bytes()
        document = json.loads(content) if path.suffix == ".json" else yaml.load(content, _StrictLoader)
    except (OSError, ValueError, RecursionError, yaml.YAMLError) as error:
        raise InputError(f"cannot read {path}: {error}") from error
    if not isinstance(document, dict | None):
        raise InputError(f"{path} must contain a mapping of keys to values, not a {type(document).__name__}")
    return document or {}


def find_config_file(name_or_path: str, builtin_directory: Path, option_name: str, file_type: str) -> Path:
    """Return the path of a built-in or user-supplied YAML file. `option_name` and `file_type` are for the error."""
    path = resolve_name_or_path(name_or_path, builtin_directory)
    if not path.is_file():
        builtin_names = ", ".join(list_builtins(builtin_directory))
        raise InputError(f"{option_name} '{name_or_path}' is neither a {file_type}'s path nor one of: {builtin_names}")
    return path


def read_lines(path: Path) -> list[str]:
    """Return the lines of a UTF-8 text file, without any byte order mark."""
    try:
        return path.read_text("utf-8-sig").splitlines()
    except UnicodeError as error:
        raise InputError(f"{path} is not UTF-8 text: save it as UTF-8") from error


def validate_config(model_type: type[ModelT], values: dict[str, Any], origin: object) -> ModelT:
    """Return `values` as a `model_type`, or raise an InputError that names `origin` and each invalid key."""
    try:
        return model_type.model_validate(values)
    except ValidationError as error:
        messages = []
        for details in error.errors():
            key = ".".join(map(str, details["loc"]))
            message = details["msg"].removeprefix("Value error, ")
            messages.append(f"{key}: {message}" if key else message)
        raise InputError(f"{origin}: {'; '.join(messages)}") from error
