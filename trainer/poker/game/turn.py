"""All that a player knows when it is their turn, and what they may do."""

from dataclasses import dataclass
from typing import NamedTuple

from trainer.core.cards import Card
from trainer.core.errors import IllegalActionError
from trainer.core.formatting import blinds_text, mid_sentence
from trainer.core.words import _
from trainer.poker.game.hand_record import Money, Move
from trainer.poker.game.table_state import TableState


class Play(NamedTuple):
    move: Move
    to: Money = 0  # for a bet or raise, the player's whole bet on this street


@dataclass(frozen=True, slots=True)
class Turn:
    """The only thing that a bot, a hint or a grade is given, so none can see a hidden card."""

    state: TableState
    player: int
    cards: tuple[Card, ...]
    least_raise: Money  # to
    raise_refusal: str | None

    @property
    def to_call(self) -> Money:
        return self.state.to_call(self.player)

    @property
    def most_raise(self) -> Money:
        return self.state.stacks[self.player] + self.state.bets[self.player]

    @property
    def passive(self) -> Move:
        return Move.CALL if self.to_call else Move.CHECK

    @property
    def aggressive(self) -> Move:
        return Move.RAISE if any(self.state.bets) else Move.BET

    @property
    def all_in(self) -> Play:
        return Play(self.aggressive, self.most_raise)

    def price_of(self, play: Play) -> Money:
        """The chips that the play puts in."""
        if play.move.is_aggressive:
            return play.to - self.state.bets[self.player]
        return self.to_call if play.move is Move.CALL else 0

    def legal_size(self, to: float) -> Money:
        """The nearest allowed bet, in tenths of a big blind."""
        step = max(self.state.big_blind // 10, 1)
        return min(max(round(to / step) * step, self.least_raise), self.most_raise)

    def pot_sized(self, share: float) -> Money:
        """A bet, or a raise by that share of the pot after calling."""
        state = self.state
        pot = state.pot_for(self.player) + self.to_call
        return self.legal_size(state.bet_to_match(self.player) + share * pot)

    def is_free_fold(self, play: Play) -> bool:
        return play.move is Move.FOLD and not self.to_call

    def refusal(self, play: Play) -> str | None:
        if play.move is Move.FOLD:
            return None if self.to_call else _("There is nothing to call, so check instead.")
        if play.move is self.passive:
            return None
        if play.move is not self.aggressive:
            return _("You cannot {play} now.").format(play=mid_sentence(play.move.label))
        if self.raise_refusal or self.least_raise <= play.to <= self.most_raise:
            return self.raise_refusal
        least, most = (
            blinds_text(to / self.state.big_blind) for to in (self.least_raise, self.most_raise)
        )
        if play.to > self.most_raise:
            return _("You have only {most} bb.").format(most=most)
        if play.move is Move.BET:
            return _("The smallest bet is {least} bb.").format(least=least)
        return _("The smallest raise is to {least} bb.").format(least=least)

    def require(self, play: Play) -> None:
        if refusal := self.refusal(play):
            raise IllegalActionError(refusal)
