"""The tables that the kernel reads, and the buffers that it writes."""

from typing import NamedTuple

import numpy as np

from trainer.core.cards import RANKS
from trainer.poker.preflop.cells import HANDS
from trainer.poker.solver.shapes import Singles, Table, padded

WIDTH = padded(HANDS)
"""Every array of numbers is flat, in rows of this many."""
TERMS, SPARE_ROWS, RANK_COUNT = 5, 4, len(RANKS)
AT_ONCE = 4
"""Opposing hands whose wins are added in one sweep."""
LEARN, PLAY, EXPLOIT = range(3)
"""What a pass does: update the regrets, follow the average strategy, or best-respond to it."""

NODE = np.dtype(
    [
        (name, np.int64)
        for name in ("player", "children", "choices", "live", "tracked", "layers", "layers_end")
    ]
)
"""`tracked` are the live players who have decided on the way there, so need a value."""
LAYER = np.dtype(
    [("amount", np.float64), *((name, np.int64) for name in ("players", "depth", "raiser"))]
)


class TreeTables(NamedTuple):
    nodes: Table
    layers: Table
    bets: Table  # by node and player
    ranges: Table  # by node and player: the row of the node where the player last chose
    values: Table  # by node and player: the row of the player's values
    shown_down: Table  # by range row: whether any hand's equity against it is needed


class HandTables(NamedTuple):
    sizes: Singles
    holders: Singles  # by hand: its combinations with one given card of each rank, then them all
    wins: Singles  # by opposing hand, then hand
    realisation: Singles
    overlap: Singles


class Buffers(NamedTuple):
    """Rows go by node. Those past the last node hold the starting ranges."""

    regrets: Singles  # of the choice that leads to the node
    guesses: Singles  # what they will be after the next pass
    averages: Singles
    strategy: Singles
    worth: Singles  # of that choice, to the player who makes it
    reach: Singles  # that player's range after it, scaled to a total of 1
    met: Singles  # how much of that range each hand leaves
    equity: Singles  # of each hand against it
    chance: Table  # of the choice, over the whole range
    own: Table  # the chance of all that player's choices so far
    others: Table  # by node and player: the chance of everyone else's choices on the way
    values: Singles
    spare: Singles
    held: Table  # the hands in one range
