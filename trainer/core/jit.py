"""Compiles hot loops. Importing this imports numba, so keep it off the path to first paint."""

import hashlib
import inspect
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import ParamSpec, TypeVar, cast

import numba
import numpy as np
from numba.core import caching, serialize

from trainer.core.disk.cache_files import read_cached, write_cached
from trainer.core.disk.folders import cache_folder

P = ParamSpec("P")
R = TypeVar("R")

if not numba.config.CACHE_DIR:
    # The default is beside the source, which an installed program may not write to.
    numba.config.CACHE_DIR = str(cache_folder() / "kernels")


class _CheckedFiles:
    """One file with a checksum for each signature.

    numba's own files have none: one that is cut short raises, and one with a changed byte would
    be run as machine code.
    """

    def __init__(self, folder: Path, function: Callable[..., object]) -> None:
        self._folder, self._name = folder, function.__qualname__
        source = hashlib.sha256(Path(inspect.getfile(function)).read_bytes()).hexdigest()
        self._edition = f"{numba.__version__} {source}"
        self._owner = f"{function.__module__} {sys.implementation.cache_tag}"

    def load(self, key: object) -> object:
        if stored := read_cached(self._path(key), self._edition):
            stored_key, code = pickle.loads(stored)
            return code if stored_key == key else None
        return None

    def save(self, key: object, code: object) -> None:
        write_cached(self._path(key), self._edition, serialize.dumps((key, code)))

    def _path(self, key: object) -> Path:
        digest = hashlib.sha256(f"{self._owner} {key!r}".encode()).hexdigest()
        return self._folder / f"{self._name}-{digest[:16]}.kernel"


class _KernelCache(caching.FunctionCache):  # type: ignore[misc]
    """numba's cache, made safe to lose. numba has no public way to choose how it is stored."""

    def __init__(self, function: Callable[..., object]) -> None:
        super().__init__(function)
        self._cache_file = _CheckedFiles(Path(self.cache_path), function)

    def save_overload(self, signature: object, compiled: object) -> None:
        with suppress(OSError):
            super().save_overload(signature, compiled)


def _digest_of_globals(function: Callable[..., object]) -> str:
    digest = hashlib.sha256()
    for value in function.__globals__.values():
        if numba.extending.is_jitted(value) and value.py_func.__module__ != function.__module__:
            digest.update(Path(inspect.getfile(value.py_func)).read_bytes())
            digest.update(value.py_func.__qualname__.encode())
        elif type(value).__module__ == "numba.core.extending":  # an intrinsic
            digest.update(Path(inspect.getfile(inspect.unwrap(value))).read_bytes())
        elif isinstance(value, type) and issubclass(value, tuple):  # a named tuple's field order
            digest.update(repr(getattr(value, "_fields", ())).encode())
        elif isinstance(value, np.ndarray):
            digest.update(value.tobytes())
        elif isinstance(value, int | float):
            digest.update(repr(value).encode())
    return digest.hexdigest()[:8]


def kernel(function: Callable[P, R]) -> Callable[P, R]:
    """Compile on first call, release the GIL, and keep the result on disk where that is possible.

    The cache is refreshed only when the function's own file changes. The cache file is named
    after the function, so the name gains a digest of what it may take from other files. That
    covers kernels, intrinsics, named tuples, arrays and numbers bound by name above the kernel.
    """
    function.__qualname__ += "_" + _digest_of_globals(function)
    compiled = numba.njit(nogil=True, error_model="numpy")(function)
    with suppress(RuntimeError, OSError):  # no writable cache folder
        compiled._cache = _KernelCache(function)
    return cast(Callable[P, R], compiled)
