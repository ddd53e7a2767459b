"""Eight or sixteen numbers as one value in a kernel.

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
from numpy.typing import NDArray


class Lanes(Protocol):
    def __add__(self, other: "Lanes") -> "Lanes": ...
    def __sub__(self, other: "Lanes") -> "Lanes": ...
    def __mul__(self, other: "Lanes") -> "Lanes": ...
    def __truediv__(self, other: "Lanes") -> "Lanes": ...


Code: TypeAlias = Any
"""numba's and llvmlite's objects, which have no annotations."""

NARROW, WIDE = 8, 16
_NUMBERS = {types.float32: ir.FloatType(), types.float64: ir.DoubleType()}
_INDEX = ir.IntType(32)


class LanesType(types.Type):  # type: ignore[misc]
    def __init__(self, number: Code, count: int) -> None:
        super().__init__(f"Lanes({number}, {count})")
        self.number, self.count = number, count

    @property
    def vector(self) -> Code:
        return ir.VectorType(_NUMBERS[self.number], self.count)


register_model(LanesType)(lambda manager, kind: models.PrimitiveModel(manager, kind, kind.vector))


def _define(operation: Code, instruction: str) -> None:
    def typer(left: Code, right: Code) -> Code:
        return left if isinstance(left, LanesType) and left == right else None

    type_callable(operation)(lambda context: typer)
    lower_builtin(operation, LanesType, LanesType)(
        lambda context, builder, signature, values: getattr(builder, instruction)(*values)
    )


for _name, _instruction in (("add", "fadd"), ("sub", "fsub"), ("mul", "fmul"), ("truediv", "fdiv")):
    _define(getattr(operator, _name), _instruction)
    _define(getattr(operator, "i" + _name), _instruction)


def address(context: Code, builder: Code, kind: Code, array: Code, offset: Code) -> Code:
    return builder.gep(context.make_array(kind)(context, builder, array).data, [offset])


def as_vector(builder: Code, place: Code, lanes: LanesType) -> Code:
    return builder.bitcast(place, lanes.vector.as_pointer())


def shuffle(builder: Code, left: Code, right: Code, picks: list[int]) -> Code:
    order = ir.Constant(ir.VectorType(_INDEX, len(picks)), picks)
    return builder.shuffle_vector(left, right, order)


def _entry(typing: Code, array: Code, offset: Code) -> Code:
    def build(context: Code, builder: Code, signature: Code, values: Code) -> Code:
        found = builder.load(address(context, builder, array, *values))
        return context.cast(builder, found, array.dtype, types.intp)

    return types.intp(array, types.intp), build


def _loader(count: int) -> Code:
    def load(typing: Code, array: Code, offset: Code) -> Code:
        def build(context: Code, builder: Code, signature: Code, values: Code) -> Code:
            place = address(context, builder, array, *values)
            return builder.load(as_vector(builder, place, signature.return_type), align=4)

        return LanesType(array.dtype, count)(array, types.intp), build

    return intrinsic(load)


def _store(typing: Code, array: Code, offset: Code, lanes: Code) -> Code:
    def build(context: Code, builder: Code, signature: Code, values: Code) -> None:
        place = address(context, builder, array, *values[:2])
        builder.store(values[2], as_vector(builder, place, lanes), align=4)

    return types.void(array, types.intp, LanesType(array.dtype, lanes.count)), build


def _prefetch(typing: Code, array: Code, offset: Code) -> Code:
    def build(context: Code, builder: Code, signature: Code, values: Code) -> None:
        place = builder.bitcast(address(context, builder, array, *values), cgutils.voidptr_t)
        kind = ir.FunctionType(ir.VoidType(), [place.type, _INDEX, _INDEX, _INDEX])
        function = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        builder.call(function, [place, _INDEX(0), _INDEX(2), _INDEX(1)])  # to read, as data

    return types.void(array, types.intp), build


def _spreader(kind: LanesType) -> Code:
    def spread(typing: Code, number: Code) -> Code:
        def build(context: Code, builder: Code, signature: Code, values: Code) -> Code:
            first = builder.insert_element(ir.Constant(kind.vector, None), values[0], _INDEX(0))
            return shuffle(builder, first, first, [0] * kind.count)

        return kind(kind.number), build

    return intrinsic(spread)


def _if_above(typing: Code, left: Code, right: Code, then: Code, otherwise: Code) -> Code:
    def build(context: Code, builder: Code, signature: Code, values: Code) -> Code:
        return builder.select(builder.fcmp_ordered(">", *values[:2]), *values[2:])

    return left(left, left, left, left), build


def _larger(typing: Code, left: Code, right: Code) -> Code:
    def build(context: Code, builder: Code, signature: Code, values: Code) -> Code:
        return builder.select(builder.fcmp_ordered(">", *values), *values)

    return left(left, left), build


entry: Callable[[NDArray[Any], int], int] = intrinsic(_entry)
"""One whole number."""
load: Callable[[NDArray[Any], int], Lanes] = _loader(NARROW)
load_wide: Callable[[NDArray[Any], int], Lanes] = _loader(WIDE)
store: Callable[[NDArray[Any], int, Lanes], None] = intrinsic(_store)
prefetch: Callable[[NDArray[Any], int], None] = intrinsic(_prefetch)
"""A hint to fetch that place from main memory. It may lie outside the array."""
spread: Callable[[float], Lanes] = _spreader(LanesType(types.float32, NARROW))
"""The number in every lane, as a single."""
spread_wide: Callable[[float], Lanes] = _spreader(LanesType(types.float32, WIDE))
spread_double: Callable[[float], Lanes] = _spreader(LanesType(types.float64, WIDE))
"""The number in sixteen lanes, as a double."""
larger: Callable[[Lanes, Lanes], Lanes] = intrinsic(_larger)
if_above: Callable[[Lanes, Lanes, Lanes, Lanes], Lanes] = intrinsic(_if_above)
"""Lane by lane: the third where the first is above the second, else the fourth."""
