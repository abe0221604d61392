"""This package's version, which is defined in package.xml."""

from importlib import metadata
from pathlib import Path
from xml.etree import ElementTree

PACKAGE_NAME = "fruit_perception"


def read_version() -> str:
    """Return the version from pip's metadata, or from package.xml in a colcon install or a checkout."""
    for directory in Path(__file__).parents:
        if any(directory.glob(f"{PACKAGE_NAME}-*.dist-info")):
            break
        for path in (directory / "share" / PACKAGE_NAME / "package.xml", directory / "package.xml"):
            if path.is_file():
                return ElementTree.parse(path).findtext("version", "")
    return metadata.version(PACKAGE_NAME)
