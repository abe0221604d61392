"""Finds the storage files of a bag."""

import re
from pathlib import Path, PurePosixPath

from fruit_perception.errors import InputError
from fruit_perception.utils.config_files import read_config_file
from fruit_perception.utils.image_io import IMAGE_SUFFIXES, list_files

METADATA_FILE = "metadata.yaml"
STORAGE_SUFFIXES = {".bag", ".mcap", ".db3", ".zstd", ".active"}
# What differs between the file names of a split bag: an index or timestamp, and the suffix of an unfinished file.
SPLIT_MARKER_PATTERN = r"^\d+_|_\d[\d_-]*(?=\.)|\.active$"


def is_bag(path: Path) -> bool:
    """Return whether `path` is a storage file, a bag's metadata.yaml, or a bag directory."""
    if not path.is_dir():
        return path.suffix.lower() in STORAGE_SUFFIXES or path.name == METADATA_FILE
    has_metadata = (path / METADATA_FILE).is_file()
    has_images = bool(list_files(path, IMAGE_SUFFIXES))
    if list_files(path, STORAGE_SUFFIXES):
        return has_metadata or not has_images
    return has_metadata and not has_images and bool(_read_listed_names(path / METADATA_FILE))


def find_storage_files(path: Path) -> tuple[list[Path], list[str]]:
    """Return the storage files in order, and the names of those that metadata.yaml lists but that are missing.

    metadata.yaml is optional, because a recorder that crashed does not write it.
    """
    directory = path.parent if path.name == METADATA_FILE else path
    if not directory.is_dir():
        return [path], []
    files: dict[str, Path] = {}
    for file in list_files(directory, STORAGE_SUFFIXES):  # an uncompressed file sorts before its .zstd copy
        files.setdefault(file.name.removesuffix(".zstd"), file)
    listed_names = _read_listed_names(directory / METADATA_FILE)
    listed_files = [files[name] for name in listed_names if name in files]
    if listed_files:
        return listed_files, [name for name in listed_names if name not in files]
    if listed_names and not files:
        raise InputError(
            f"{directory / METADATA_FILE} lists {', '.join(listed_names)}, which is missing: "
            "copy the whole bag directory"
        )
    recording_names = {re.sub(SPLIT_MARKER_PATTERN, "", name) for name in files}
    if len(recording_names) != 1:
        raise InputError(f"{directory} is not one recording: pass one of its files ({', '.join(files)})")
    return list(files.values()), []


def _read_listed_names(metadata_path: Path) -> list[str]:
    """Return the storage file names without ".zstd", or an empty list if the metadata is missing or invalid."""
    try:
        paths = read_config_file(metadata_path)["rosbag2_bagfile_information"]["relative_file_paths"]
        return [PurePosixPath(path).name.removesuffix(".zstd") for path in paths]
    except (InputError, KeyError, TypeError):
        return []
