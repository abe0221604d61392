"""Numba compiler options for each type of kernel."""

from typing import Any

import fruit_perception.utils.kernel_cache  # noqa: F401

# For loops that may be vectorized and reordered. Unlike `fastmath=True`, this preserves NaN and infinity.
VECTORIZED: dict[str, Any] = {
    "cache": True,
    "nogil": True,
    "error_model": "numpy",
    "fastmath": {"reassoc", "contract", "arcp", "nsz"},
}
# For kernels that allocate no arrays. It disables reference counting, which would dominate their run time.
NO_ALLOCATION: dict[str, Any] = VECTORIZED | {"_nrt": False}
