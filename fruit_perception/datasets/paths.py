"""Split names and file paths as labeling tools write them."""

import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path, PurePath, PureWindowsPath

SPLIT_BY_WORD = {
    "train": "train",
    "training": "train",
    "val": "val",
    "valid": "val",
    "validation": "val",
    "test": "test",
}
CVAT_DIRECTORY_PATTERN = re.compile(r"obj_(.+)_data")


def find_split_word(*names: str) -> str | None:
    """Return the split of the first split word in `names`, such as val for instances_val2017."""
    words = (word for name in names for word in re.findall("[a-z]+", name.lower()))
    return next((SPLIT_BY_WORD[word] for word in words if word in SPLIT_BY_WORD), None)


def get_directory_split(directory_names: Iterable[str]) -> str | None:
    """Return the split of the first directory that is named for one, such as Train or obj_valid_data."""
    for name in directory_names:
        word = CVAT_DIRECTORY_PATTERN.sub(r"\1", name).lower()
        if word in SPLIT_BY_WORD:
            return SPLIT_BY_WORD[word]
    return None


def resolve_exported_path(text: str, base_directories: Sequence[Path]) -> Path | None:
    """Return the existing path that `text` refers to, or None.

    Exporters write prefixes that do not exist here: `../`, `data/`, or a directory on another computer. The longest
    tail of `text` that exists in one of `base_directories` is used.
    """
    parts = PurePath(PureWindowsPath(text).as_posix()).parts
    for start in range(max(1, len(parts))):
        tail = parts[start:]
        if start and get_directory_split([parts[start - 1]]) and not get_directory_split(tail):
            continue  # without its split directory, test/images would resolve to another split's images
        for directory in base_directories:
            path = directory.joinpath(*tail)
            if path.exists():
                return normalize_path(path)
    return None


def normalize_path(path: Path) -> Path:
    """Remove `..` from an existing path, unless a symbolic link gives it another meaning."""
    normalized_path = Path(os.path.normpath(path))
    return normalized_path if normalized_path.exists() and normalized_path.samefile(path) else path
