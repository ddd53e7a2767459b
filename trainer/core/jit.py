"""Compiles hot loops. Importing this imports numba, so keep it off the path to first paint."""

import hashlib
import inspect
import os
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import ParamSpec, Self, TypeVar, cast

import numba
import numpy as np
from numba.core import caching, serialize
from numba.core.runtime import rtsys

from trainer.core.compiler import compiler
from trainer.core.disk.cache_files import read_cached, write_cached
from trainer.core.disk.folders import cache_folder

P = ParamSpec("P")
R = TypeVar("R")


def _source_of(function: Callable[..., object]) -> bytes:
    """In a bundle, only `getsourcefile` knows where the file is."""
    return Path(str(inspect.getsourcefile(function))).read_bytes()


class KernelFolder(caching.UserProvidedCacheLocator):  # type: ignore[misc]
    """One folder for every copy of the program, so that moving a copy compiles nothing again."""

    @classmethod
    def from_function(cls, function: Callable[..., object], file: str) -> Self:
        locator = cls(function, file)
        locator.ensure_cache_path()
        return locator

    def get_cache_path(self) -> str:
        return str(numba.config.CACHE_DIR or cache_folder() / "kernels")

    def get_source_stamp(self) -> None:
        """`_CheckedFiles` names each file after its source instead."""


os.environ["NUMBA_CACHE_LOCATOR_CLASSES"] = f"{__name__}.{KernelFolder.__name__}"
numba.config.reload_config()


class _CheckedFiles:
    """One file with a checksum for each signature.

    numba's own files have none: one that is cut short raises, and one with a changed byte would
    be run as machine code.
    """

    def __init__(self, folder: Path, function: Callable[..., object]) -> None:
        self._folder, self._name = folder, function.__qualname__
        source = hashlib.sha256(_source_of(function)).hexdigest()
        owner = f"{function.__module__} {sys.implementation.cache_tag}"
        self._edition = f"{owner} {numba.__version__} {source}"

    def load(self, key: object) -> object:
        if stored := read_cached(self._path(key), self._edition):
            stored_key, code = pickle.loads(stored)
            return code if stored_key == key else None
        return None

    def save(self, key: object, code: object) -> None:
        write_cached(self._path(key), self._edition, serialize.dumps((key, code)))

    def _path(self, key: object) -> Path:
        digest = hashlib.sha256(f"{self._edition} {key!r}".encode()).hexdigest()
        return self._folder / f"{self._name}-{digest[:16]}.kernel"


class _KernelCache(caching.FunctionCache):  # type: ignore[misc]
    """numba's cache, made safe to lose.

    numba's one public hook, the locator, chooses where files go and not how they are written.
    """

    def __init__(self, function: Callable[..., object]) -> None:
        super().__init__(function)
        self._cache_file = _CheckedFiles(Path(self.cache_path), function)
        self._address = function.__module__, function.__name__

    def load_overload(self, signature: object, context: object) -> object:
        """numba would first import all that it can compile, which takes a second and 13 MB."""
        rtsys.initialize(context)
        compiled = self._load_overload(signature, context)
        module, name = self._address
        # The other process finds a kernel by its name, which not every kernel is bound to.
        is_named = numba.extending.is_jitted(getattr(sys.modules.get(module), name, None))
        if compiled is None and compiler.is_wanted and is_named:
            compiler.compile(module, name, signature)
            compiled = self._load_overload(signature, context)
        return compiled

    def save_overload(self, signature: object, compiled: object) -> None:
        with suppress(OSError):
            super().save_overload(signature, compiled)


def _digest_of_globals(function: Callable[..., object]) -> str:
    digest = hashlib.sha256()
    for value in function.__globals__.values():
        if numba.extending.is_jitted(value) and value.py_func.__module__ != function.__module__:
            digest.update(_source_of(value.py_func))
            digest.update(value.py_func.__qualname__.encode())
        elif type(value).__module__ == "numba.core.extending":  # an intrinsic
            digest.update(_source_of(inspect.unwrap(value)))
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
    return _cached(_jitted(function), function)


def borrowing_kernel(function: Callable[P, R]) -> Callable[P, R]:
    """A kernel that makes no array, so that it need not count references to those it is lent.

    Each count is an atomic operation, which is slow, and slower still if threads share the array.
    """
    return _cached(_jitted(function, _nrt=False), function)


def inner_kernel(function: Callable[P, R]) -> Callable[P, R]:
    """A borrowing kernel that only kernels call. It is cached as a part of each caller, and
    inlined there, since a call would copy every field of each named tuple."""
    return _jitted(
        function, _nrt=False, no_cpython_wrapper=True, no_cfunc_wrapper=True, forceinline=True
    )


def _jitted(function: Callable[P, R], **options: bool) -> Callable[P, R]:
    function.__qualname__ += "_" + _digest_of_globals(function)
    return cast(Callable[P, R], numba.njit(nogil=True, error_model="numpy", **options)(function))


def _cached(compiled: Callable[P, R], function: Callable[P, R]) -> Callable[P, R]:
    with suppress(OSError):  # no writable cache folder
        vars(compiled)["_cache"] = _KernelCache(function)
    return compiled
