"""The user's results by session, stakes, position or starting hand."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from trainer.analysis.histories.counting import hands_text
from trainer.analysis.histories.filters import stakes_text
from trainer.analysis.histories.results import Results
from trainer.analysis.histories.seat_index import Numbers, SeatIndex
from trainer.analysis.study.grid_cells import CellFigure, CellSlice, GridCell
from trainer.core.cards import DECK
from trainer.core.formatting import moment_text, number
from trainer.core.words import _
from trainer.poker.opponents.places import PLACES
from trainer.poker.ranges.hand_range import CELLS, cell_of
from trainer.store.hands.seat_rows import Rows, time_of

SESSION_GAP = 30 * 60
"""Seconds without a hand, after which a new session begins."""
_NO_CELL = len(CELLS)


class Split(StrEnum):
    SESSION = "session"
    STAKES = "stakes"
    POSITION = "position"
    CARDS = "cards"


_TITLES = {
    Split.SESSION: _("Your session: {group}"),
    Split.STAKES: _("Your hands at {group}"),
    Split.POSITION: _("Your hands in the seat {group}"),
    Split.CARDS: _("Your hands with {group}"),
}


class ResultGroup(NamedTuple):
    number: int
    label: str
    hands: int
    won: float  # in big blinds
    money: float
    lost: float  # EV, in big blinds
    lost_money: float

    @property
    def per_100(self) -> float:
        return 100 * self.won / self.hands


class Breakdown:
    def __init__(self, seat_index: SeatIndex, results: Results, split: Split) -> None:
        self.results, self.split = results, split
        self._groups, self._label = _grouping(seat_index, results.hands, split)
        size = len(CELLS) + 1 if split is Split.CARDS else 0
        self._hands = np.bincount(self._groups, minlength=size)
        self._sums = [
            np.bincount(self._groups, values, size)
            for blinds in (results.nets, results.costs)
            for values in (blinds, blinds * results.blinds)
        ]
        self._waiting = np.bincount(self._groups[results.waiting], minlength=len(self._hands))
        self._listed = np.flatnonzero(self._hands)[:: -1 if split is Split.SESSION else 1]

    def __len__(self) -> int:
        return len(self._listed)

    def groups(self, start: int, count: int) -> list[ResultGroup]:
        """Those that have a hand. Of sessions, the latest first."""
        return [self.group(each) for each in self._listed[start : start + count].tolist()]

    def group(self, which: int) -> ResultGroup:
        sums = (float(each[which]) for each in self._sums)
        return ResultGroup(which, self._label(which), int(self._hands[which]), *sums)

    def hands_in(self, which: int) -> NDArray[np.uint32]:
        hands: NDArray[np.uint32] = self.results.hands["hand"][self._groups == which]
        return hands

    def title_of(self, group: ResultGroup) -> str:
        return _TITLES[self.split].format(group=group.label)

    def amount(self, blinds: float, money: float, *, in_money: bool, signed: bool = False) -> str:
        if in_money:
            return self.results.amount(money, signed=signed)
        return f"{number(blinds, 1, signed=signed)} bb"

    def _is_ungraded(self, group: ResultGroup) -> bool:
        """Nothing lost would be a false comfort while hands wait for their grades."""
        return bool(self._waiting[group.number]) and not group.lost

    def lost_text(self, group: ResultGroup, *, in_money: bool) -> str:
        if self._is_ungraded(group):
            return "…"
        return self.amount(group.lost, group.lost_money, in_money=in_money)

    def words(self, group: ResultGroup, *, in_money: bool) -> str:
        if not group.hands:
            return _("{label}: never dealt.").format(label=group.label)
        won = self.amount(group.won, group.money, in_money=in_money, signed=True)
        lost = self.lost_text(group, in_money=in_money)
        words = (
            _("{label}: {won} in {hands}.")
            if self._is_ungraded(group)
            else _("{label}: {won} in {hands}, and {lost} of EV lost.")
        )
        return words.format(label=group.label, won=won, hands=hands_text(group.hands), lost=lost)

    def grid(self, *, ev_lost: bool, in_money: bool) -> list[GridCell]:
        """Each starting hand, filled by the size of its result or of the EV that it lost."""
        values = self._sums[2 * ev_lost + in_money][:_NO_CELL]
        largest, cells = float(np.abs(values).max()) or 1.0, []
        for which, value in enumerate(values.tolist()):
            group = self.group(which)
            token = "act_bet" if ev_lost or value < 0 else "act_call"
            note = _short(value, signed=not ev_lost) if group.hands else ""
            weight = (abs(value) / largest) ** 0.5
            words = self.words(group, in_money=in_money)
            cells.append(
                GridCell(weight, (CellSlice(token, 1),), {CellFigure.MIX: note}, words=words)
            )
        return cells


def _short(value: float, *, signed: bool) -> str:
    """To fit a cell."""
    size = abs(value)
    if size >= 999.5:
        return number(value / 1000, int(size < 9950), signed=signed) + "k"
    return number(
        value, 0 if size >= 9.95 or not size else 1 if size >= 0.995 else 2, signed=signed
    )


@cache
def cells_by_cards() -> Numbers:
    """The place in `CELLS` for each value of a seat's `cards`."""
    places = {cell: place for place, cell in enumerate(CELLS)}
    return np.array([_NO_CELL if a == b else places[cell_of((a, b))] for a in DECK for b in DECK])


def _grouping(
    seat_index: SeatIndex, hands: Rows, split: Split
) -> tuple[Numbers, Callable[[int], str]]:
    labels: Sequence[str]
    if split is Split.SESSION:
        times = hands["time"].astype(np.int64)
        is_first = np.diff(times, prepend=-2 * SESSION_GAP) > SESSION_GAP
        starts = times[is_first]
        return is_first.cumsum() - 1, lambda which: _when(int(starts[which]))
    if split is Split.STAKES:
        stakes, of_game = seat_index.stakes, np.zeros(len(seat_index.blinds), np.int64)
        places = {each: place for place, each in enumerate(stakes)}
        of_game[list(seat_index.games)] = [
            places[game.stakes] for game in seat_index.games.values()
        ]
        groups, labels = of_game.take(hands["game"]), [stakes_text(each) for each in stakes]
    elif split is Split.POSITION:
        groups, labels = hands["place"].astype(np.int64), PLACES
    else:
        groups, labels = cells_by_cards().take(hands["cards"]), [*map(str, CELLS), _("Unknown")]
    return groups, labels.__getitem__


def _when(time: int) -> str:
    return moment_text(time_of(time)) if time else _("No date")
