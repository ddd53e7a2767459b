"""Regrets and averages are kept in single precision, or packed into 16 bits in a large tree.

Method: training forgets negative regrets, so a packed number has no sign: it is 6 bits of a
single's exponent and the top 10 of its fraction. `FLOOR` is added first, which makes 0 exact
and every code a normal number.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from trainer.poker.solver.shapes import Singles, Table, zeros

Stored: TypeAlias = NDArray[np.float32] | NDArray[np.uint16]

FLOOR = 2.0**-40
FLOOR_BITS = int(np.float32(FLOOR).view(np.int32))
DROPPED_BITS = 13
LAST_CODE = 0xFFFF


def new_storage(count: int, *, packed: bool) -> Stored:
    """`count` is a multiple of the lanes."""
    return zeros(count // 2).view(np.uint16) if packed else zeros(count)


def is_packed(storage: Stored) -> bool:
    return storage.itemsize == 2


def unpack(codes: Table) -> Singles:
    bits = (codes.astype(np.int32) << DROPPED_BITS) + FLOOR_BITS
    numbers: Singles = bits.view(np.float32) - np.float32(FLOOR)
    return numbers


def pack(numbers: Singles) -> Table:
    bits = (np.maximum(numbers, 0) + np.float32(FLOOR)).view(np.int32) - FLOOR_BITS
    codes: Table = np.minimum(bits + (1 << DROPPED_BITS - 1) >> DROPPED_BITS, LAST_CODE)
    return codes.astype(np.uint16)
