"""The `kernel` decorator: numba where it is installed, plain Python where it is not."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeAlias, TypeVar, cast

import numpy as np
import numpy.typing as npt

from . import cache

try:
    import numba
except ImportError:
    numba = None

Array: TypeAlias = npt.NDArray[Any]
F = TypeVar("F", bound=Callable[..., Any])

COMPILED = numba is not None and not numba.config.DISABLE_JIT

# Plain Python runs a kernel some hundreds of times slower, so it is given that much less to do.
SLOWDOWN = 1 if COMPILED else 400

# numba tests a signed index for counting from the end. In a tight loop, `index(i)` spares that.
index: Callable[[Any], Any] = np.uint32 if COMPILED else int


def kernel(function: F) -> F:
    """Compile a function that works in the arrays it is given, and makes none of its own.

    That rule lets us turn off numba's reference counting, which costs more than the work does.
    Kernels are inlined, since a call would copy some seven words for every array that it passes.
    """
    if not COMPILED:
        return function
    compiled = numba.njit(nogil=True, _nrt=False, error_model="numpy", forceinline=True)(function)
    with suppress(RuntimeError):  # nowhere to write the cache: compile in every run
        compiled.enable_caching()
        cache.copy_shared_kernels(Path(compiled.stats.cache_path))
    return cast(F, compiled)


def padded(rows: Sequence[Sequence[int]]) -> Array:
    """Rows of any lengths as one array, which a kernel can take. After each row comes -1."""
    table = np.full((len(rows), max(map(len, rows)) + 1), -1)
    for number, row in enumerate(rows):
        table[number, : len(row)] = row
    return table
