"""Where Numba caches this package's kernels, and when that cache is invalid.

Numba compiles callees and global constants into a kernel, but checks only the kernel's own source file. The locators
here also check what that file imports. Importing this module registers them, for this package's kernels only.
"""

import hashlib
import sys
from collections.abc import Callable, Iterator
from enum import EnumMeta
from numbers import Number
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np
from numba.core import caching
from numba.extending import is_jitted

from fruit_perception.utils.cache import get_cache_directory

PACKAGE_PREFIX = "fruit_perception."


def compute_dependency_digest(module: ModuleType) -> str:
    """Return a digest of the source and constants of `module`, and of each module whose kernels it can call."""
    digest = hashlib.sha256()
    pending_modules = [module]
    visited_modules = {module}
    while pending_modules:
        current_module = pending_modules.pop()
        digest.update(Path(str(current_module.__file__)).read_bytes())
        for name, value in vars(current_module).items():
            if name.startswith("__"):
                continue
            digest.update(b"".join(_serialize_constant(value)))
            dependency = _get_dependency(value)
            if dependency and dependency not in visited_modules:
                visited_modules.add(dependency)
                pending_modules.append(dependency)
    return digest.hexdigest()


def _get_dependency(value: Any) -> ModuleType | None:
    """Return the module that defines the kernel `value`, or `value` if it is one of this package's modules."""
    if is_jitted(value):
        return sys.modules[value.__module__]
    if isinstance(value, ModuleType) and value.__name__.startswith(PACKAGE_PREFIX) and not hasattr(value, "__path__"):
        return value
    return None


def _serialize_constant(value: Any) -> Iterator[bytes]:
    """Yield bytes for a value that Numba can compile into a kernel, or for compiler options. Others yield nothing."""
    if isinstance(value, np.ndarray):
        yield f"{value.dtype}{value.shape}".encode()
        yield value.tobytes()
    elif isinstance(value, Number | str | bytes | np.generic):
        yield f"{value!r},".encode()
    elif isinstance(value, tuple):
        for item in value:
            yield from _serialize_constant(item)
    elif isinstance(value, EnumMeta):
        yield repr(list(value)).encode()
    elif isinstance(value, type) and issubclass(value, tuple):
        yield repr(getattr(value, "_fields", ())).encode()
    elif isinstance(value, set):
        yield repr(sorted(item for item in value if isinstance(item, str))).encode()
    elif isinstance(value, dict) and "cache" in value:
        yield from _serialize_constant(tuple(value.items()))


class _DependencyStampMixin:
    _module: ModuleType

    @classmethod
    def from_function(cls, py_func: Callable[..., Any], py_file: str) -> Any:
        if not py_func.__module__.startswith(PACKAGE_PREFIX):
            return None
        locator = super().from_function(py_func, py_file)  # type: ignore[misc]
        if locator:
            locator._module = sys.modules[py_func.__module__]
        return locator

    def get_source_stamp(self) -> str:
        return compute_dependency_digest(self._module)


class _ConfiguredLocator(_DependencyStampMixin, caching.UserProvidedCacheLocator):
    """NUMBA_CACHE_DIR."""


class _InTreeLocator(_DependencyStampMixin, caching.InTreeCacheLocator):
    """`__pycache__` beside the source."""


class _CacheDirectoryLocator(_DependencyStampMixin, caching.InTreeCacheLocator):
    """The package's cache directory, for a read-only install."""

    def get_cache_path(self) -> str:
        return str(get_cache_directory() / "kernels" / self.get_suitable_cache_subpath(self._py_file))


caching.CacheImpl._locator_classes[:0] = [_ConfiguredLocator, _InTreeLocator, _CacheDirectoryLocator]
