"""Compiles hot loops. Importing this imports numba, so keep it off the path to first paint."""

from collections.abc import Callable
from typing import ParamSpec, TypeVar, cast

import numba

from trainer.core.folders import cache_folder

P = ParamSpec("P")
R = TypeVar("R")

if not numba.config.CACHE_DIR:
    # The default is beside the source, which an installed program may not write to.
    numba.config.CACHE_DIR = str(cache_folder() / "kernels")


def kernel(function: Callable[P, R]) -> Callable[P, R]:
    """Compile on first call, release the GIL, and keep the result on disk where that is possible.

    numba refreshes its cache only when the function's own file changes, so a kernel calls
    only kernels from the same file.
    """
    options = {"nogil": True, "error_model": "numpy"}
    try:
        compiled = numba.njit(cache=True, **options)(function)
    except RuntimeError:  # no writable cache folder
        compiled = numba.njit(**options)(function)
    return cast(Callable[P, R], compiled)
