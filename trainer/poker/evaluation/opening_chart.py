"""Where a starting hand stands against the first-in chart, which is a baseline."""

from enum import Enum
from functools import cache

from trainer.core.cards import ACE
from trainer.poker.ranges.hand_range import CELLS, Cell, Range
from trainer.poker.ranges.presets import opening_ranges

_NEVER_CLOSE = {"AKo", "AKs", "AQs"}


class ChartPlay(Enum):
    OPEN = "open"
    CLOSE_OPEN = "close open"
    CLOSE_FOLD = "close fold"
    FOLD = "fold"

    @property
    def opens(self) -> bool:
        return self in (ChartPlay.OPEN, ChartPlay.CLOSE_OPEN)

    @property
    def borderline(self) -> bool:
        return self in (ChartPlay.CLOSE_OPEN, ChartPlay.CLOSE_FOLD)


@cache
def opening_chart(seats: int, position: str) -> dict[Cell, ChartPlay]:
    """A hand is borderline when it lies on the chart's edge, where published charts differ."""
    hands = opening_ranges(seats)[position]
    opened = {cell for cell in CELLS if hands.steps[cell.combos[0]]}
    return {cell: _play(cell, opened) for cell in CELLS}


def chart_range(seats: int, position: str) -> Range:
    """For showing: the borderline hands have half weight."""
    chart = opening_chart(seats, position)
    opened = Range().painted(cell for cell, play in chart.items() if play.opens)
    return opened.painted((cell for cell, play in chart.items() if play.borderline), 0.5)


def _play(cell: Cell, opened: set[Cell]) -> ChartPlay:
    if cell in opened:
        on_edge = any(weaker not in opened for weaker in _one_rank_away(cell, -1))
        close = on_edge and str(cell) not in _NEVER_CLOSE
        return ChartPlay.CLOSE_OPEN if close else ChartPlay.OPEN
    on_edge = any(stronger in opened for stronger in _one_rank_away(cell, 1))
    # Small pairs and suited connectors are opened from anywhere by some sound players.
    speculative = cell.high == cell.low or (
        cell.suited and cell.high - cell.low == 1 < cell.low - 2
    )
    wheel_ace = cell.high == ACE and (
        cell.suited or (cell.low == 5 and Cell(ACE, 8, False) in opened)
    )
    return ChartPlay.CLOSE_FOLD if on_edge or speculative or wheel_ace else ChartPlay.FOLD


def _one_rank_away(cell: Cell, step: int) -> list[Cell]:
    """The next pair, or the same top card with the next kicker; for connectors, the next one up."""
    if cell.high == cell.low:
        ranks = [(cell.high + step, cell.low + step)]
    elif cell.low + step == cell.high:
        ranks = [(cell.high + 1, cell.high)]
    else:
        ranks = [(cell.high, cell.low + step)]
    return [Cell(high, low, cell.suited) for high, low in ranks if low >= 2 and high <= ACE]
