"""A counter that kernels on several threads can share."""

from collections.abc import Callable

from numba import types
from numba.extending import intrinsic

from trainer.core.lanes import Code, address
from trainer.poker.solver.shapes import Table


def _fetch_add(typing: Code, array: Code, offset: Code, amount: Code) -> Code:
    def build(context: Code, builder: Code, signature: Code, values: Code) -> Code:
        place = address(context, builder, array, *values[:2])
        return builder.atomic_rmw("add", place, values[2], "monotonic")

    return array.dtype(array, types.intp, array.dtype), build


fetch_add: Callable[[Table, int, int], int] = intrinsic(_fetch_add)
"""`(array, offset, amount)` adds to a whole number in one step, and returns what it was."""
