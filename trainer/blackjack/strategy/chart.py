"""The three strategy matrices, and how to look a hand up in them."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from trainer.blackjack.game.hand import (
    ACE,
    UP_CARDS,
    Total,
    hand_title,
    pair_label,
    total_of,
    value_label,
)
from trainer.blackjack.game.rules import Rules
from trainer.blackjack.game.situation import Action, Situation, Stage
from trainer.core.formatting import mid_sentence
from trainer.core.words import _, pgettext

LETTERS = {
    Action.HIT: "H",
    Action.STAND: "S",
    Action.DOUBLE: "D",
    Action.SPLIT: "P",
    Action.SURRENDER: "R",
}


class Matrix(StrEnum):
    HARD = "hard"
    SOFT = "soft"
    PAIR = "pair"

    @property
    def rows(self) -> tuple[int, ...]:
        """Hard 4 and soft 12 are there for 2,2 and A,A that cannot be split."""
        if self is Matrix.PAIR:
            return UP_CARDS
        return tuple(range(4 if self is Matrix.HARD else 12, 22))

    @property
    def heading(self) -> str:
        return {
            Matrix.HARD: _("Hard totals"),
            Matrix.SOFT: _("Soft totals"),
            Matrix.PAIR: pgettext("blackjack", "Pairs"),
        }[self]

    def hand_label(self, row: int) -> str:
        return pair_label(row) if self is Matrix.PAIR else Total(row, self is Matrix.SOFT).label

    def row_label(self, row: int) -> str:
        return f"{value_label(row)},{value_label(row)}" if self is Matrix.PAIR else str(row)


class Place(NamedTuple):
    matrix: Matrix
    row: int
    up: int

    @property
    def title(self) -> str:
        return hand_title(self.matrix.hand_label(self.row), self.up)

    def with_play(self, words: str) -> str:
        return _("{hand}: {play}").format(hand=self.title, play=mid_sentence(words))

    @property
    def total(self) -> Total:
        if self.matrix is Matrix.PAIR:
            return total_of((self.row, self.row))
        return Total(self.row, self.matrix is Matrix.SOFT)

    @property
    def as_total(self) -> "Place":
        """Where a pair that is not split is looked up."""
        points, soft = self.total
        return Place(Matrix.SOFT if soft else Matrix.HARD, points, self.up)

    @property
    def column(self) -> int:
        return UP_CARDS.index(self.up)

    @property
    def key(self) -> str:
        return f"{self.matrix}-{value_label(self.row)}-v-{value_label(self.up)}"

    @classmethod
    def from_key(cls, key: str) -> "Place":
        matrix, row, _, up = key.split("-")
        return cls(Matrix(matrix), *(ACE if each == "A" else int(each) for each in (row, up)))


class CellPrices(NamedTuple):
    """Some of the hands that a cell covers. There may be none."""

    evs: Mapping[Action, float] = {}
    chance: float = 0.0
    """How often a round brings one of them, unsplit."""


@dataclass(frozen=True)
class ChartCell:
    action: Action
    fallback: Action | None
    """For the hands that may not double or surrender."""
    two_cards: CellPrices
    longer: CellPrices

    @property
    def code(self) -> str:
        return LETTERS[self.action] + (LETTERS[self.fallback].lower() if self.fallback else "")

    @property
    def longer_hands_differ(self) -> bool:
        """Whether hands of three or more cards do better, on average, by another play."""
        evs = self.longer.evs
        return bool(evs) and max(evs, key=evs.__getitem__) not in (self.action, self.fallback)

    @property
    def words(self) -> str:
        if self.fallback:
            return _("{play} if allowed, otherwise {fallback}").format(
                play=self.action.label, fallback=mid_sentence(self.fallback.label)
            )
        return self.action.label


@dataclass(frozen=True)
class Chart:
    rules: Rules
    cells: Mapping[Place, ChartCell]
    """Complete for a fresh shoe. A depleted one leaves out the hands that it cannot deal."""
    optimal_ev: float
    """The EV before the deal when every hand is played by its exact cards."""
    basic_ev: float
    """The same when it is played by these cells."""

    def place(self, situation: Situation) -> Place | None:
        """The cell that answers the situation. Insurance has none."""
        if situation.stage is Stage.INSURANCE:
            return None
        if situation.is_pair:
            pair = Place(Matrix.PAIR, situation.values[0], situation.up)
            if self._allowed(self.cells[pair], situation):
                return pair
        total = situation.total
        return Place(Matrix.SOFT if total.soft else Matrix.HARD, total.points, situation.up)

    def action(self, situation: Situation) -> Action:
        place = self.place(situation)
        if place is None:
            return Action.DECLINE  # a fresh shoe is never more than a third tens
        if action := self._allowed(self.cells[place], situation):
            return action
        # Only a split ace comes here: it may not draw, so it stands or splits again.
        aces = self.cells[Place(Matrix.PAIR, ACE, situation.up)].two_cards.evs
        return max(situation.legal_actions(self.rules), key=aces.__getitem__)

    def _allowed(self, cell: ChartCell, situation: Situation) -> Action | None:
        if situation.stage is Stage.EARLY_SURRENDER:
            return Action.SURRENDER if cell.action is Action.SURRENDER else Action.PLAY_ON
        legal = situation.legal_actions(self.rules)
        return next((a for a in (cell.action, cell.fallback) if a in legal), None)
