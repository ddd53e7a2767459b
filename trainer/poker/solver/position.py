"""A place in the tree with real cards: whose turn it is, the money, and what can come next."""

import copy
from typing import Self

from trainer.core.cards import DECK, Card
from trainer.core.errors import IllegalActionError, quoted
from trainer.core.formatting import listed
from trainer.core.words import _
from trainer.poker.game.hand_record import Street
from trainer.poker.solver.boards import SAME_SUITS, renamed
from trainer.poker.solver.game import SolverGame
from trainer.poker.solver.spot import Side
from trainer.poker.solver.tree import Step, TreeAction, line_text


class TreePosition:
    def __init__(self, game: SolverGame) -> None:
        self.game, self.point = game, game.tree.root
        self.stored_board = game.boards[0][0]
        self.suits = SAME_SUITS
        """Renames the real suits to those of `stored_board`."""
        self.board = game.spot.board
        self.line: tuple[Step, ...] = ()
        self.parent: Self | None = None

    @property
    def street(self) -> Street:
        return self.point.street

    @property
    def player(self) -> Side | None:
        return self.point.player

    @property
    def actions(self) -> tuple[TreeAction, ...]:
        return self.point.actions

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(card for card in DECK if card not in self.board) if self.point.is_deal else ()

    @property
    def is_over(self) -> bool:
        return not self.point.children

    @property
    def folder(self) -> Side | None:
        return self.point.folder

    @property
    def spent(self) -> tuple[float, float]:
        return self.point.spent(Side.OOP), self.point.spent(Side.IP)

    @property
    def bets(self) -> tuple[float, float]:
        return float(self.point.bets[0]), float(self.point.bets[1])

    @property
    def stacks(self) -> tuple[float, float]:
        return self.game.spot.stack - self.spent[0], self.game.spot.stack - self.spent[1]

    @property
    def pot(self) -> float:
        """With this street's bets."""
        return self.game.spot.pot + sum(self.spent)

    @property
    def to_call(self) -> float:
        return 0.0 if self.player is None else float(abs(self.point.bets[0] - self.point.bets[1]))

    def after(self, step: Step) -> Self:
        if step not in (self.cards if isinstance(step, Card) else self.actions):
            raise self.refusal(str(step))
        child = self._blank_copy()
        child.parent, child.line = self, (*self.line, step)
        if isinstance(step, Card):
            child.point, child.board = self.point.children[0], (*self.board, step)
            child.stored_board, more = self.stored_board.after(renamed(step.index, self.suits))
            child.suits = tuple(more[suit] for suit in self.suits)
        else:
            child.point = self.point.children[self.actions.index(step)]
        return child

    def refusal(self, step: str) -> IllegalActionError:
        if self.actions:
            choices = listed([str(action) for action in self.actions], "or")
            why = _("the tree has {choices}").format(choices=choices)
        else:
            why = (
                _("a card that is not on the board is due") if self.cards else _("the hand is over")
            )
        words = _("{step} cannot come at the start: {why}.")
        if self.line:
            words = _("{step} cannot come after {line}: {why}.")
        return IllegalActionError(
            words.format(step=quoted(step), line=line_text(self.line), why=why)
        )

    def _blank_copy(self) -> Self:
        """A subclass drops what it has worked out for this position."""
        return copy.copy(self)
