"""Eight single-precision numbers as one value in a kernel.

numba vectorises only long plain loops, and compiles those slowly. These are LLVM's own vectors,
which it maps to AVX, SSE or NEON. Offsets count from the start of a contiguous array, unchecked.
"""

import operator
from collections.abc import Callable
from typing import Any, Protocol, TypeAlias

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

from trainer.poker.solver.shapes import LANES, Singles, Table


class Lanes(Protocol):
    def __add__(self, other: "Lanes") -> "Lanes": ...
    def __sub__(self, other: "Lanes") -> "Lanes": ...
    def __mul__(self, other: "Lanes") -> "Lanes": ...
    def __truediv__(self, other: "Lanes") -> "Lanes": ...


Code: TypeAlias = Any
"""numba's and llvmlite's objects, which have no annotations."""

VECTOR = ir.VectorType(ir.FloatType(), LANES)
_INDEX = ir.IntType(32)


class _LanesType(types.Type):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__("Lanes")


LANES_TYPE = _LanesType()
register_model(_LanesType)(lambda manager, kind: models.PrimitiveModel(manager, kind, VECTOR))


def _define(operation: Code, instruction: str) -> None:
    def typer(left: Code, right: Code) -> Code:
        return LANES_TYPE if left == right == LANES_TYPE else None

    type_callable(operation)(lambda context: typer)
    lower_builtin(operation, _LanesType, _LanesType)(
        lambda context, builder, signature, values: getattr(builder, instruction)(*values)
    )


for _name, _instruction in (("add", "fadd"), ("sub", "fsub"), ("mul", "fmul"), ("truediv", "fdiv")):
    _define(getattr(operator, _name), _instruction)
    _define(getattr(operator, "i" + _name), _instruction)


def _address(context: Code, builder: Code, kind: Code, array: Code, offset: Code) -> Code:
    return builder.gep(context.make_array(kind)(context, builder, array).data, [offset])


def _vector_at(context: Code, builder: Code, kind: Code, array: Code, offset: Code) -> Code:
    return builder.bitcast(_address(context, builder, kind, array, offset), VECTOR.as_pointer())


def _shuffle(builder: Code, left: Code, right: Code, picks: list[int]) -> Code:
    return builder.shuffle_vector(left, right, ir.Constant(ir.VectorType(_INDEX, LANES), picks))


def _entry(typing: Code, array: Code, offset: Code) -> Code:
    def build(context: Code, builder: Code, signature: Code, values: Code) -> Code:
        found = builder.load(_address(context, builder, array, *values))
        return context.cast(builder, found, array.dtype, types.intp)

    return types.intp(array, types.intp), build


def _load(typing: Code, array: Code, offset: Code) -> Code:
    def build(context: Code, builder: Code, signature: Code, values: Code) -> Code:
        return builder.load(_vector_at(context, builder, array, *values), align=4)

    return LANES_TYPE(array, types.intp), build


def _store(typing: Code, array: Code, offset: Code, lanes: Code) -> Code:
    def build(context: Code, builder: Code, signature: Code, values: Code) -> None:
        builder.store(values[2], _vector_at(context, builder, array, *values[:2]), align=4)

    return types.void(array, types.intp, LANES_TYPE), build


def _prefetch(typing: Code, array: Code, offset: Code) -> Code:
    def build(context: Code, builder: Code, signature: Code, values: Code) -> None:
        place = builder.bitcast(_address(context, builder, array, *values), cgutils.voidptr_t)
        kind = ir.FunctionType(ir.VoidType(), [place.type, _INDEX, _INDEX, _INDEX])
        function = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        builder.call(function, [place, _INDEX(0), _INDEX(2), _INDEX(1)])  # to read, as data

    return types.void(array, types.intp), build


def _spread(typing: Code, number: Code) -> Code:
    def build(context: Code, builder: Code, signature: Code, values: Code) -> Code:
        first = builder.insert_element(ir.Constant(VECTOR, None), values[0], _INDEX(0))
        return _shuffle(builder, first, first, [0] * LANES)

    return LANES_TYPE(types.float32), build


def _if_above(typing: Code, left: Code, right: Code, then: Code, otherwise: Code) -> Code:
    def build(context: Code, builder: Code, signature: Code, values: Code) -> Code:
        return builder.select(builder.fcmp_ordered(">", *values[:2]), *values[2:])

    return LANES_TYPE(LANES_TYPE, LANES_TYPE, LANES_TYPE, LANES_TYPE), build


def _larger(typing: Code, left: Code, right: Code) -> Code:
    def build(context: Code, builder: Code, signature: Code, values: Code) -> Code:
        return builder.select(builder.fcmp_ordered(">", *values), *values)

    return LANES_TYPE(LANES_TYPE, LANES_TYPE), build


def _transposed(builder: Code, square: list[Code]) -> list[Code]:
    """Interleave numbers, then pairs, then halves: each shuffle is one AVX instruction."""
    for partners, low, high in (
        (
            ((0, 1), (2, 3), (4, 5), (6, 7)),
            [0, 8, 1, 9, 4, 12, 5, 13],
            [2, 10, 3, 11, 6, 14, 7, 15],
        ),
        (
            ((0, 2), (1, 3), (4, 6), (5, 7)),
            [0, 1, 8, 9, 4, 5, 12, 13],
            [2, 3, 10, 11, 6, 7, 14, 15],
        ),
    ):
        square = [
            _shuffle(builder, square[left], square[right], picks)
            for left, right in partners
            for picks in (low, high)
        ]
    return [
        _shuffle(builder, square[row], square[row + 4], picks)
        for picks in ([0, 1, 2, 3, 8, 9, 10, 11], [4, 5, 6, 7, 12, 13, 14, 15])
        for row in range(4)
    ]


def _transposer(*, to_lanes: bool) -> Code:
    def transpose(
        typing: Code, plane: Code, rows: Code, at: Code, hand: Code, lanes: Code, start: Code
    ) -> Code:
        def build(context: Code, builder: Code, signature: Code, values: Code) -> None:
            in_rows, in_lanes = [], []
            for lane in map(values[2].type, range(LANES)):
                row = _address(context, builder, rows, values[1], builder.add(values[2], lane))
                offset = builder.add(builder.load(row), values[3])
                in_rows.append(_vector_at(context, builder, plane, values[0], offset))
                offset = builder.add(values[5], builder.mul(lane, lane.type(LANES)))
                in_lanes.append(_vector_at(context, builder, lanes, values[4], offset))
            sources, targets = (in_rows, in_lanes) if to_lanes else (in_lanes, in_rows)
            square = _transposed(builder, [builder.load(place, align=4) for place in sources])
            for vector, place in zip(square, targets, strict=True):
                builder.store(vector, place, align=4)

        return types.void(plane, rows, types.intp, types.intp, lanes, types.intp), build

    return intrinsic(transpose)


entry: Callable[[Table, int], int] = intrinsic(_entry)
"""One whole number."""
load: Callable[[Singles, int], Lanes] = intrinsic(_load)
store: Callable[[Singles, int, Lanes], None] = intrinsic(_store)
prefetch: Callable[[Singles, int], None] = intrinsic(_prefetch)
"""A hint to fetch that place from main memory. It may lie outside the array."""
spread: Callable[[float], Lanes] = intrinsic(_spread)
"""The number in every lane."""
larger: Callable[[Lanes, Lanes], Lanes] = intrinsic(_larger)
if_above: Callable[[Lanes, Lanes, Lanes, Lanes], Lanes] = intrinsic(_if_above)
"""Lane by lane: the third where the first is above the second, else the fourth."""
rows_to_lanes: Callable[[Singles, Table, int, int, Singles, int], None] = _transposer(to_lanes=True)
"""`(plane, rows, at, hand, lanes, start)` copies eight hands of the eight rows listed from
`rows[at]` into `lanes[start:]`, which is laid out [hand][row]."""
lanes_to_rows: Callable[[Singles, Table, int, int, Singles, int], None] = _transposer(
    to_lanes=False
)
"""The same copy, the other way."""
