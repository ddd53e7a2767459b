"""Compiles hot loops. Importing this imports numba, so keep it off the path to first paint."""

import hashlib
import inspect
from collections.abc import Callable
from pathlib import Path
from typing import ParamSpec, TypeVar, cast

import numba
import numpy as np

from trainer.core.folders import cache_folder

P = ParamSpec("P")
R = TypeVar("R")

if not numba.config.CACHE_DIR:
    # The default is beside the source, which an installed program may not write to.
    numba.config.CACHE_DIR = str(cache_folder() / "kernels")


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

    numba refreshes its cache only when the function's own file changes. The cache file is named
    after the function, so the name gains a digest of what it may take from other files. That
    covers kernels, intrinsics, named tuples, arrays and numbers bound by name above the kernel.
    """
    function.__qualname__ += "_" + _digest_of_globals(function)
    options = {"nogil": True, "error_model": "numpy"}
    try:
        compiled = numba.njit(cache=True, **options)(function)
    except RuntimeError:  # no writable cache folder
        compiled = numba.njit(**options)(function)
    return cast(Callable[P, R], compiled)
