"""Turns eight rows of eight singles on their side, in a kernel."""

from collections.abc import Callable

from numba import types
from numba.extending import intrinsic

from trainer.core.lanes import Code, LanesType, address, as_vector, shuffle
from trainer.poker.solver.shapes import LANES, Singles, Table

_EIGHT = LanesType(types.float32, LANES)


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
            shuffle(builder, square[left], square[right], picks)
            for left, right in partners
            for picks in (low, high)
        ]
    return [
        shuffle(builder, square[row], square[row + 4], picks)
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
                row = address(context, builder, rows, values[1], builder.add(values[2], lane))
                offset = builder.add(builder.load(row), values[3])
                in_rows.append(address(context, builder, plane, values[0], offset))
                offset = builder.add(values[5], builder.mul(lane, lane.type(LANES)))
                in_lanes.append(address(context, builder, lanes, values[4], offset))
            sources, targets = (in_rows, in_lanes) if to_lanes else (in_lanes, in_rows)
            square = _transposed(
                builder,
                [builder.load(as_vector(builder, place, _EIGHT), align=4) for place in sources],
            )
            for vector, place in zip(square, targets, strict=True):
                builder.store(vector, as_vector(builder, place, _EIGHT), align=4)

        return types.void(plane, rows, types.intp, types.intp, lanes, types.intp), build

    return intrinsic(transpose)


rows_to_lanes: Callable[[Singles, Table, int, int, Singles, int], None] = _transposer(to_lanes=True)
"""`(plane, rows, at, hand, lanes, start)` copies eight hands of the eight rows listed from
`rows[at]` into `lanes[start:]`, which is laid out [hand][row]."""
lanes_to_rows: Callable[[Singles, Table, int, int, Singles, int], None] = _transposer(
    to_lanes=False
)
"""The same copy, the other way."""
