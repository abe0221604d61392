"""Fruit poses, maturity and picking order for harvesting robots."""

# rosidl replaces this file in a colcon install, so it holds only what a checkout needs:
# finding the generated `msg` and `srv` packages, which live in the install space.
from pkgutil import extend_path

__path__ = extend_path(__path__, __name__)
