"""A player's figures with their intervals, and beside the user's the coach's."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from trainer.analysis.histories.grades.spots import SpotSums
from trainer.analysis.histories.seat_index import counts_of, mark_counts
from trainer.core.formatting import counted, number, percent
from trainer.core.glossary import define
from trainer.poker.opponents.marks import mark
from trainer.poker.opponents.places import PLACES
from trainer.poker.opponents.statistics import FIGURES, Rate
from trainer.store.hands.grade_rows import PlayKind
from trainer.store.hands.seat_rows import Rows, marked

ENOUGH_GRADED = 0.9
"""The biggest pots are graded first, so a smaller share of the spots would mislead."""


class FigureKind(NamedTuple):
    label: str
    term: str  # in the glossary
    plays: tuple[PlayKind, ...] = ()  # that count towards it. None, if it measures a result.


_FOLDS, _RAISES = (PlayKind.FOLD,), (PlayKind.BET, PlayKind.RAISE, PlayKind.ALL_IN)
FIGURE_KINDS = {
    "vpip": FigureKind("VPIP", "VPIP", (PlayKind.CALL, *_RAISES)),
    "pfr": FigureKind("PFR", "PFR", _RAISES),
    "steal": FigureKind("Steal", "Steal", _RAISES),
    "fold-to-steal": FigureKind("Fold to steal", "Fold to steal", _FOLDS),
    "three-bet": FigureKind("3-bet", "3-bet", _RAISES),
    "fold-to-three-bet": FigureKind("Fold to 3-bet", "Fold to 3-bet", _FOLDS),
    "four-bet": FigureKind("4-bet", "4-bet", _RAISES),
    "cbet": FigureKind("Flop c-bet", "C-bet", _RAISES),
    "fold-to-cbet": FigureKind("Fold to flop c-bet", "Fold to c-bet", _FOLDS),
    "turn-cbet": FigureKind("Turn c-bet", "C-bet", _RAISES),
    "fold-to-turn-cbet": FigureKind("Fold to turn c-bet", "Fold to c-bet", _FOLDS),
    "river-cbet": FigureKind("River c-bet", "C-bet", _RAISES),
    "fold-to-river-cbet": FigureKind("Fold to river c-bet", "Fold to c-bet", _FOLDS),
    "check-raise": FigureKind("Check-raise", "Check-raise", _RAISES),
    "went-to-showdown": FigureKind("Went to showdown", "Went to showdown"),
    "won-at-showdown": FigureKind("Won at showdown", "Won at showdown"),
    "won-when-saw-flop": FigureKind("Won when saw flop", "Won when saw flop"),
}


class Comparison(NamedTuple):
    """Over the spots that have been priced."""

    spots: int
    own: float  # how often the user made the play
    coach: float
    cost: float  # in big blinds, of the misses that made it or passed it up wrongly
    is_whole: bool  # whether nearly all the spots have been seen


@dataclass(frozen=True)
class FigureRow:
    figure: str  # its id
    place: int | None  # None for all
    rate: Rate
    hands: int  # dealt there
    comparison: Comparison | None = None

    @property
    def label(self) -> str:
        return FIGURE_KINDS[self.figure].label

    @property
    def seat(self) -> str:
        return "All" if self.place is None else PLACES[self.place]

    @property
    def definition(self) -> str:
        return define(FIGURE_KINDS[self.figure].term)

    @property
    def coach_text(self) -> str:
        if self.comparison is None:
            return "–"
        return percent(self.comparison.coach) if self.comparison.is_whole else "…"

    @property
    def cost_per_100(self) -> float:
        return 100 * self.comparison.cost / self.hands if self.comparison else 0.0

    @property
    def cost_text(self) -> str:
        is_whole = self.comparison is not None and self.comparison.is_whole
        return number(self.cost_per_100, 1) if is_whole else self.coach_text

    @property
    def side(self) -> int:
        """1 if the user does it more than the coach, past what luck explains, and -1 if less."""
        if self.comparison is None or not self.comparison.is_whole:
            return 0
        low, high = self.rate.interval
        return (low > self.comparison.coach) - (high < self.comparison.coach)

    @property
    def verdict(self) -> str:
        return ("▼ Too low", "", "▲ Too high")[1 + self.side]

    @property
    def words(self) -> str:
        found = self.comparison
        if not self.rate.chances:
            return "You have had no chance to yet."
        if not FIGURE_KINDS[self.figure].plays:
            return "This measures a result and no one decision, so the coach has no figure for it."
        if found is None:
            return "None of these spots has a price, so the coach has no figure here."
        if not found.spots:
            return "The coach has yet to grade these spots."
        own, coach, cost = percent(found.own), percent(found.coach), number(found.cost, 1)
        spots = counted(found.spots, "spot")
        if not found.is_whole:
            return (
                f"The coach has graded {spots} of {self.rate.chances:,} so far. In those, your "
                f"figure is {own} and the coach's {coach}, and your misses cost {cost} bb."
            )
        return (
            f"With your cards in the same {spots}, the coach does it {coach} of the time. "
            f"The hands with which you chose wrongly cost you {cost} bb."
        )

    @property
    def hands_title(self) -> str:
        where = "in any seat" if self.place is None else f"in the seat {self.seat}"
        return f"{self.label}: every chance, {where}"

    def hands_in(self, seats: Rows) -> NDArray[np.uint32]:
        """The ids of those with the chance."""
        wanted = marked(seats, FIGURES[self.figure][1])
        if self.place is not None:
            wanted &= seats["place"] == self.place
        hands: NDArray[np.uint32] = seats["hand"][wanted]
        return hands


class FigureTable:
    """Every figure of some seats, by position and in all."""

    def __init__(self, seats: Rows, spots: SpotSums | None = None) -> None:
        """`spots` are the user's graded decisions in the same hands."""
        self._counts = mark_counts(seats)
        self.counts = counts_of(seats, self._counts)
        self._sums = {
            figure: spots.of(FIGURES[figure][1], kind.plays)
            for figure, kind in FIGURE_KINDS.items()
            if spots and kind.plays
        }

    def row(self, figure: str, place: int | None = None) -> FigureRow:
        at = slice(None) if place is None else place
        times, chances, hands = (
            int(self._counts[at, mark(name).bit_length() - 1].sum())
            for name in (*FIGURES[figure], "hands")
        )
        comparison = None
        if figure in self._sums and chances:
            seen, spots, own, coach, cost = (float(each[at].sum()) for each in self._sums[figure])
            is_whole = seen >= ENOUGH_GRADED * chances
            if spots >= ENOUGH_GRADED * seen:
                shares = own / max(spots, 1), coach / max(spots, 1)
                comparison = Comparison(int(spots), *shares, cost, is_whole)
        return FigureRow(figure, place, Rate(times, chances), hands, comparison)

    def rows(self, place: int | None = None) -> list[FigureRow]:
        return [self.row(figure, place) for figure in FIGURE_KINDS]

    def by_position(self, figure: str) -> list[FigureRow]:
        """Where the chance came up."""
        rows = (self.row(figure, place) for place in range(len(PLACES)))
        return [row for row in rows if row.rate.chances]
