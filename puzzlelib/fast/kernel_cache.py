"""numba's cache of compiled kernels, made so that a bad file or a full disk costs only time.

numba reads only from a folder that it may write to, so we read a server's shared one ourselves.
"""

import inspect
import stat
from contextlib import suppress
from typing import Any

from numba.core.caching import FunctionCache, IndexDataCacheFile

from .cache import shared_folder


class ForgivingCache(FunctionCache):  # type: ignore[misc]
    def load_overload(self, sig: Any, target_context: Any) -> Any:
        with suppress(Exception):  # unpickling a damaged file may raise anything
            shared = self._load_shared(sig, target_context)
            if shared is not None:
                return shared
        try:
            return super().load_overload(sig, target_context)
        except Exception:
            with suppress(OSError):
                self.flush()
            return None

    def _load_shared(self, sig: Any, target_context: Any) -> Any:
        root = shared_folder()
        if root is None:
            return None
        locator = self._impl.locator
        kernels = root / "kernels"
        folder = kernels / locator.get_suitable_cache_subpath(inspect.getfile(self._py_func))
        # A kernel is code: whoever could replace it could act as any student.
        for path in (root, kernels, folder, *folder.iterdir()):
            if path.stat().st_mode & (stat.S_IWGRP | stat.S_IWOTH):
                return None
        target_context.refresh()
        file = IndexDataCacheFile(folder, self._impl.filename_base, locator.get_source_stamp())
        data = file.load(self._index_key(sig, target_context.codegen()))
        return None if data is None else self._impl.rebuild(target_context, data)

    def save_overload(self, sig: Any, data: Any) -> None:
        with suppress(Exception):
            super().save_overload(sig, data)
