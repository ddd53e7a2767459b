"""A player's figures with their intervals, and beside the user's the coach's."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from trainer.analysis.histories.grades.spots import SpotSums
from trainer.analysis.histories.seat_index import counts_of, mark_counts
from trainer.core.formatting import number, percent
from trainer.core.glossary import define, term_name
from trainer.core.words import _, ngettext
from trainer.poker.opponents.marks import mark
from trainer.poker.opponents.places import PLACES
from trainer.poker.opponents.statistics import FIGURES, Rate
from trainer.store.hands.grade_rows import PlayKind
from trainer.store.hands.seat_rows import Rows, marked

ENOUGH_GRADED = 0.9
"""The biggest pots are graded first, so a smaller share of the spots would mislead."""


class FigureKind(NamedTuple):
    term: str  # in the glossary
    plays: tuple[PlayKind, ...] = ()  # that count towards it. None, if it measures a result.
    label: str = ""  # where the term's name will not do


_FOLDS, _RAISES = (PlayKind.FOLD,), (PlayKind.BET, PlayKind.RAISE, PlayKind.ALL_IN)
FIGURE_KINDS = {
    "vpip": FigureKind("VPIP", (PlayKind.CALL, *_RAISES), "VPIP"),
    "pfr": FigureKind("PFR", _RAISES, "PFR"),
    "steal": FigureKind("Steal", _RAISES),
    "fold-to-steal": FigureKind("Fold to steal", _FOLDS),
    "three-bet": FigureKind("3-bet", _RAISES, "3-bet"),
    "fold-to-three-bet": FigureKind("Fold to 3-bet", _FOLDS),
    "four-bet": FigureKind("4-bet", _RAISES, "4-bet"),
    "cbet": FigureKind("C-bet", _RAISES, _("Flop c-bet")),
    "fold-to-cbet": FigureKind("Fold to c-bet", _FOLDS, _("Fold to flop c-bet")),
    "turn-cbet": FigureKind("C-bet", _RAISES, _("Turn c-bet")),
    "fold-to-turn-cbet": FigureKind("Fold to c-bet", _FOLDS, _("Fold to turn c-bet")),
    "river-cbet": FigureKind("C-bet", _RAISES, _("River c-bet")),
    "fold-to-river-cbet": FigureKind("Fold to c-bet", _FOLDS, _("Fold to river c-bet")),
    "check-raise": FigureKind("Check-raise", _RAISES),
    "went-to-showdown": FigureKind("Went to showdown"),
    "won-at-showdown": FigureKind("Won at showdown"),
    "won-when-saw-flop": FigureKind("Won when saw flop"),
}


def figure_label(figure: str) -> str:
    return FIGURE_KINDS[figure].label or term_name(FIGURE_KINDS[figure].term)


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
        return figure_label(self.figure)

    @property
    def seat(self) -> str:
        return _("All") if self.place is None else PLACES[self.place]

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
        return (_("▼ Too low"), "", _("▲ Too high"))[1 + self.side]

    @property
    def words(self) -> str:
        found = self.comparison
        if not self.rate.chances:
            return _("You have had no chance to yet.")
        if not FIGURE_KINDS[self.figure].plays:
            return _(
                "This measures a result and no one decision, so the coach has no figure for it."
            )
        if found is None:
            return _("None of these spots has a price, so the coach has no figure here.")
        if not found.spots:
            return _("The coach has yet to grade these spots.")
        own, coach, cost = percent(found.own), percent(found.coach), number(found.cost, 1)
        spots = ngettext("{count:,} spot", "{count:,} spots", found.spots).format(count=found.spots)
        if not found.is_whole:
            return _(
                "The coach has graded {spots} of {chances:,} so far. In those, your figure "
                "is {own} and the coach's {coach}, and your misses cost {cost} bb."
            ).format(spots=spots, chances=self.rate.chances, own=own, coach=coach, cost=cost)
        return _(
            "With your cards in the same {spots}, the coach does it {coach} of the time. The "
            "hands with which you chose wrongly cost you {cost} bb."
        ).format(spots=spots, coach=coach, cost=cost)

    @property
    def hands_title(self) -> str:
        if self.place is None:
            return _("{label}: every chance, in any seat").format(label=self.label)
        return _("{label}: every chance, in the seat {seat}").format(
            label=self.label, seat=self.seat
        )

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
