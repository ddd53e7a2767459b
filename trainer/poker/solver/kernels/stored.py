"""Reads and writes a chunk of stored numbers, packed or not. `solver/storage.py` has the method.

A packed array comes disguised as singles, so that one compiled kernel serves both kinds.
"""

from collections.abc import Callable

from llvmlite import ir
from numba import types
from numba.extending import intrinsic

from trainer.core.lanes import Code, Lanes, LanesType
from trainer.poker.solver.shapes import CHUNK, Singles
from trainer.poker.solver.storage import DROPPED_BITS, FLOOR, FLOOR_BITS, LAST_CODE

_SINGLES = LanesType(types.float32, CHUNK)
_VECTOR = _SINGLES.vector
_CODES, _BITS = ir.VectorType(ir.IntType(16), CHUNK), ir.VectorType(ir.IntType(32), CHUNK)
_STEP = 2.0**DROPPED_BITS - 1


def _each(kind: Code, number: float) -> Code:
    return ir.Constant(kind, [number] * CHUNK)


def _pointer(context: Code, builder: Code, array: Code, values: Code, kind: Code) -> Code:
    data = context.make_array(array)(context, builder, values[0]).data
    place = builder.gep(builder.bitcast(data, kind.element.as_pointer()), [values[1]])
    return builder.bitcast(place, kind.as_pointer())


def _read(typing: Code, array: Code, offset: Code, is_packed: Code) -> Code:
    def build(context: Code, builder: Code, signature: Code, values: Code) -> Code:
        with builder.if_else(values[2]) as (if_packed, if_plain):
            with if_packed:
                codes = builder.load(_pointer(context, builder, array, values, _CODES), align=2)
                bits = builder.shl(builder.zext(codes, _BITS), _each(_BITS, DROPPED_BITS))
                raised = builder.bitcast(builder.add(bits, _each(_BITS, FLOOR_BITS)), _VECTOR)
                unpacked = builder.fsub(raised, _each(_VECTOR, FLOOR)), builder.block
            with if_plain:
                place = _pointer(context, builder, array, values, _VECTOR)
                plain = builder.load(place, align=4), builder.block
        either = builder.phi(_VECTOR)
        either.add_incoming(*unpacked)
        either.add_incoming(*plain)
        return either

    return _SINGLES(array, types.intp, types.boolean), build


def _write(
    typing: Code, array: Code, offset: Code, is_packed: Code, lanes: Code, rounding: Code
) -> Code:
    def build(context: Code, builder: Code, signature: Code, values: Code) -> None:
        with builder.if_else(values[2]) as (if_packed, if_plain):
            with if_packed:
                floor = _each(_VECTOR, FLOOR)
                raised = builder.fadd(values[3], floor)
                raised = builder.select(builder.fcmp_ordered(">", raised, floor), raised, floor)
                bits = builder.bitcast(raised, _BITS)
                gain = builder.fptosi(builder.fmul(values[4], _each(_VECTOR, _STEP)), _BITS)
                rounded = builder.add(bits, builder.sub(gain, _each(_BITS, FLOOR_BITS)))
                codes = builder.ashr(rounded, _each(_BITS, DROPPED_BITS))
                # Clamping at both ends is part of the one instruction that narrows them.
                for beyond, limit in (("<", _each(_BITS, 0)), (">", _each(_BITS, LAST_CODE))):
                    codes = builder.select(builder.icmp_signed(beyond, codes, limit), limit, codes)
                place = _pointer(context, builder, array, values, _CODES)
                builder.store(builder.trunc(codes, _CODES), place, align=2)
            with if_plain:
                builder.store(
                    values[3], _pointer(context, builder, array, values, _VECTOR), align=4
                )

    return types.void(array, types.intp, types.boolean, _SINGLES, _SINGLES), build


read: Callable[[Singles, int, bool], Lanes] = intrinsic(_read)
write: Callable[[Singles, int, bool, Lanes, Lanes], None] = intrinsic(_write)
"""`(array, offset, is_packed, lanes, rounding)`. Packing makes a negative number 0."""
