"""Resolving a built-in crop, model, workspace or preset by name, or a user's own by path. A name takes precedence."""

from pathlib import Path

BUILTIN_CROPS = Path(__file__).parents[1] / "crops"
BUILTIN_MODELS = Path(__file__).parents[1] / "models"
BUILTIN_WORKSPACES = Path(__file__).parents[1] / "workspaces"


def list_builtins(builtin_directory: Path) -> dict[str, Path]:
    """Return, by name, each YAML file in `builtin_directory` and each subdirectory that has a manifest."""
    files = {path.stem: path for path in builtin_directory.glob("*.yaml")}
    directories = {path.parent.name: path.parent for path in builtin_directory.glob("*/manifest.yaml")}
    return dict(sorted((files | directories).items()))


def resolve_name_or_path(name_or_path: str, builtin_directory: Path) -> Path:
    """Return the path of the built-in with that name, or else `name_or_path` as a path, which may not exist."""
    return list_builtins(builtin_directory).get(name_or_path, Path(name_or_path).expanduser())


def rebase_name_or_path(name_or_path: str, builtin_directory: Path, base_directory: Path) -> str:
    """Return a built-in's name unchanged, and a path joined to `base_directory`."""
    if name_or_path in list_builtins(builtin_directory):
        return name_or_path
    return str(base_directory / Path(name_or_path).expanduser())
