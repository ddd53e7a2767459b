"""The tables that the kernels read, and the buffers that they write."""

from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

Singles: TypeAlias = NDArray[np.float32]
Table: TypeAlias = NDArray[Any]

LANES, CHUNK = 8, 16
"""The endings that share a sweep, and the hands that a decision works on at once. They are the
two widths of `core.lanes`, which imports numba. A wider sweep would outgrow the nearest cache."""

LEAST_WEIGHT = 1e-18
"""Of an action. It makes play even when no weight is positive."""

_NEVER = 1e-8

PAST_STRONGEST = 0xFFFF
CARD_SLOTS = 53
"""The hands that pad a range hold a card of their own."""
DISCOUNTS = 7
KEPT_GAIN, KEPT_LOSS, KEPT_AVERAGE, AHEAD, STRAY, TALLIED, ROUNDING = range(DISCOUNTS)
"""The columns of `Errand.discounts`. A decision's value moves `AHEAD` of the way to that of its
updated strategy. A hand is averaged as if `STRAY` of it reached every decision, so that it has a
plan where it should never be. A number gains `ROUNDING` of a step before it is cut and packed."""
OPEN, CLOSE = 1, 2
TAKEN, HALTED = range(2)
TRAIN, FOLLOW, BEST, RESPOND = range(4)
"""What a walk does at the hero's decisions: update regrets, play the strategy, take the best
action, or take it and write it into the strategy."""


def _record(*names: str) -> np.dtype[np.void]:
    return np.dtype([(name, np.int64) for name in names])


# A `row`, `reach` or `children` is an offset into a `Scratch` plane. A point's children are
# consecutive rows. The reach of whoever chose an action is in the row of the point it leads to.
DECISION = _record("player", "actions", "slot", "row", "children", "oop_reach", "ip_reach")
OPENING = _record("row", "deal_row")
GROUP = _record(
    *("decisions", "endings", "openings", "leaves"),
    *("oop_slot", "ip_slot", "next_oop_slot", "next_ip_slot"),
)
"""Where a group starts in each table. It ends where the next starts. The slots are where each
player's numbers start in a board's block, for this group and for the one that is stored next."""
VISIT = _record("board", "card", "street", "phases", "base", "symmetric", "copies", "unseen")
"""A step of the walk. `base` is where the board's block starts. Its last card stands for `copies`
of the `unseen` cards that two hands leave."""


class WalkProgram(NamedTuple):
    """The betting tree. A group is some of one street's subtrees, which are walked together."""

    groups: Table
    decisions: Table
    endings: Table
    """Three lists, by ending: OOP's reach, IP's reach, and its own row."""
    stakes: Singles
    """By ending: what OOP gets with any hand, what IP does, and what the better hand wins."""
    openings: Table
    leaves: Table
    width: int


class SortedHands(NamedTuple):
    """Both ranges on every board. The first index is the player.

    The first three tables hold offsets into a scratch's `gathered` and `sums`.
    """

    widths: Table
    steps: Table
    """By board, from weak to strong: a hand, and the sums of its two cards that it adds to."""
    marks: Table
    """By board and hand: the opposing total and its cards' sums over weaker hands, and then over
    weaker or level ones."""
    ends: Table
    """By hand: its cards' sums over all opposing hands, and the same combination among those."""
    unblocked: Singles
    """By card to come and hand: 1 or 0."""
    orbits: Table
    """By board with a card to come: the first of the hands that its symmetries make alike."""


class Scratch(NamedTuple):
    """One thread's working memory."""

    reach: Singles
    value: Singles
    gathered: Singles
    """Eight endings' reach by opposing hand, zeros for a missing hand, and eight hands' values."""
    sums: Singles
    """Half for each player's sweeps. The first slot of each running sum stays 0."""


class Errand(NamedTuple):
    """What a walk is for."""

    hero: int
    mode: int
    is_packed: bool
    """Whether `weights` and `averages` really hold two packed numbers in each place."""
    weights: Singles
    """Both players act in proportion to the positive parts: regrets, or a strategy."""
    averages: Singles
    """It may stop at the end of any board's block. Later boards then keep no average."""
    discounts: Table
    """A row for each walk. If there are several, the players take turns as the hero."""
    tallies: Singles
    """By hero: weighted sums of the first street's reach plane, and of its value plane."""
    free: Table
    """Whether a response may change a decision, by its place in storage over `CHUNK`."""
    spans: Table
    """By street: the first group, the group after the last, and the first decision."""


class Pieces(NamedTuple):
    """Steps of a walk, in runs that any thread may take."""

    visits: Table
    bounds: Table
    """Where each piece starts among the visits, and where the last one ends."""
    state: Table
    """At `TAKEN`, how many have been taken. At `HALTED`, whether to take no more."""
    rows: Table
    """The value rows that a piece adds to."""
    results: Singles
    """By piece, row and hand: what it added."""


def padded(count: int, multiple: int = LANES) -> int:
    return -(-count // multiple) * multiple


def sweep_size(width: int) -> int:
    """Each hand adds to three running sums."""
    return LANES * (3 * width + 1 + CARD_SLOTS)


def zeros(count: int) -> Singles:
    """Aligned to a cache line, so that no load straddles two."""
    spare = np.zeros(count + 16, np.float32)
    start = -spare.ctypes.data % 64 // 4
    return spare[start : start + count]


def chances(weights: Table) -> Table:
    """Weights by action and hand as a strategy, read as the kernels read them."""
    floored = np.maximum(weights, LEAST_WEIGHT)
    floored[floored < _NEVER * floored.max(axis=-2, keepdims=True)] = 0
    shares: Table = floored / floored.sum(axis=-2, keepdims=True)
    return shares
