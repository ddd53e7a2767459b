"""Deals one hand, and pays it out."""

from dataclasses import replace
from random import Random

from trainer.core.cards import DECK
from trainer.core.errors import IllegalActionError
from trainer.poker.game.betting import (
    after_play,
    next_to_act,
    turn_at,
    with_blinds,
    with_uncalled_returned,
)
from trainer.poker.game.hand_record import HandRecord, Street
from trainer.poker.game.table_state import first_state
from trainer.poker.game.turn import Play, Turn
from trainer.poker.hands.evaluator import strength


class Dealer:
    def __init__(self, seating: HandRecord, rng: Random) -> None:
        """`seating` is a record with players and stakes, and as yet no cards or actions."""
        self._seating, stakes, count = seating, seating.stakes, len(seating.players)
        deck = rng.sample(DECK, 2 * count + 5)
        self._board = deck[-5:]
        self._cards = [tuple(sorted(deck[2 * p : 2 * p + 2], reverse=True)) for p in range(count)]
        self.state = with_blinds(first_state(seating), stakes.small_blind)
        self.turn: Turn | None = None
        self._won = [0] * count
        self._move_on()

    def play(self, play: Play) -> None:
        if self.turn is None:
            raise IllegalActionError("The hand is over.")
        self.state = after_play(self.turn, play)
        self._move_on()

    def record(self) -> HandRecord:
        """The hand so far, with the hero's cards and any shown down."""
        live = self.state.live
        seen = [self._seating.hero, *(live if self.turn is None and len(live) > 1 else ())]
        players = tuple(
            player._replace(cards=self._cards[p] if p in seen else (), won=self._won[p])
            for p, player in enumerate(self._seating.players)
        )
        state = self.state
        return replace(self._seating, players=players, actions=state.actions, board=state.board)

    def _move_on(self) -> None:
        while (player := next_to_act(self.state)) is None:
            self.state = state = with_uncalled_returned(self.state)
            if len(state.live) == 1 or state.street is Street.RIVER:
                self.turn = None
                self._pay()
                return
            self.state = state.on_next_street(self._board)
        self.turn = turn_at(self.state, player, self._cards[player])

    def _pay(self) -> None:
        """Odd chips go one each to the winners nearest the button's left."""
        strengths = {p: strength([*self._cards[p], *self._board]) for p in self.state.live}
        for amount, players in self.state.collected().pots():
            best = max(strengths[player] for player in players)
            winners = [player for player in players if strengths[player] == best]
            share, odd = divmod(amount, len(winners))
            for place, winner in enumerate(winners):
                self._won[winner] += share + (place < odd)
