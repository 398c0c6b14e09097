"""The `kernel` decorator: numba where it is installed, plain Python where it is not."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import wraps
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


def inlined(function: F) -> F:
    """Compile a function that works in the arrays it is given, and makes none of its own.

    That rule lets us turn off numba's reference counting, which costs more than the work does.
    A kernel inlines these, since a call would copy some seven words for every array that it passes.
    """
    if not COMPILED:
        return function
    jit = numba.njit(nogil=True, _nrt=False, error_model="numpy", forceinline=True)
    return cast(F, jit(function))


def kernel(function: F) -> F:
    """The same for a function that Python calls. Its machine code is kept on disk, if it can be."""
    if not COMPILED:
        return function
    compiled: Any = inlined(function)
    try:
        compiled.enable_caching()
    except RuntimeError:  # nowhere to write the cache: compile in every run
        return cast(F, compiled)
    folder = Path(compiled.stats.cache_path)
    cache.copy_shared_kernels(folder)

    @wraps(compiled, updated=())
    def call(*arguments: Any, **named: Any) -> Any:
        nonlocal compiled
        try:
            return compiled(*arguments, **named)
        except Exception:  # A kernel raises nothing, so the cache is damaged or its disk is full.
            for stale in folder.glob(f"*.{function.__name__}-*.nbi"):
                with suppress(OSError):
                    stale.unlink()
            compiled = inlined(function)
            return compiled(*arguments, **named)

    return cast(F, call)


def padded(rows: Sequence[Sequence[int]]) -> Array:
    """Rows of any lengths as one array, which a kernel can take. After each row comes -1."""
    table = np.full((len(rows), max(map(len, rows)) + 1), -1)
    for number, row in enumerate(rows):
        table[number, : len(row)] = row
    return table
