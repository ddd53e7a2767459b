"""Deals one hand, and pays it out."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

from trainer.core.cards import DECK, Card
from trainer.core.errors import IllegalActionError
from trainer.core.words import _
from trainer.poker.game.betting import (
    after_play,
    next_to_act,
    turn_at,
    with_blinds,
    with_uncalled_returned,
)
from trainer.poker.game.hand_record import HandRecord, Street
from trainer.poker.game.rake import NO_RAKE, Rake
from trainer.poker.game.table_state import first_state
from trainer.poker.game.turn import Play, Turn
from trainer.poker.hands.evaluator import strength


class Dealer:
    def __init__(
        self,
        seating: HandRecord,
        rng: Random,
        rake: Rake = NO_RAKE,
        given: Mapping[int, Sequence[Card]] | None = None,
    ) -> None:
        """`seating` is a record with players and stakes, and as yet no cards or actions.

        `given` has the cards of any players who are not to be dealt at random.
        """
        self._seating, stakes, count = seating, seating.stakes, len(seating.players)
        self._rake, given = rake, given or {}
        taken = {card for hand in given.values() for card in hand}
        deck = rng.sample([card for card in DECK if card not in taken], 2 * count + 5)
        self._board = deck[-5:]
        self._cards = [
            tuple(sorted(given.get(p, deck[2 * p : 2 * p + 2]), reverse=True)) for p in range(count)
        ]
        self.state = with_blinds(first_state(seating), stakes.small_blind)
        self.turn: Turn | None = None
        self._won, self._raked = [0] * count, 0
        self._move_on()

    def play(self, play: Play) -> None:
        if self.turn is None:
            raise IllegalActionError(_("The hand is over."))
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
        actions, board = self.state.actions, self.state.board
        return replace(
            self._seating, players=players, actions=actions, board=board, rake=self._raked
        )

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
        state, counted = self.state, 0
        for whole, players in state.collected().pots():
            counted += whole if state.board else 0
            due = int(self._rake.of(counted / state.big_blind) * state.big_blind)
            amount, self._raked = whole - (due - self._raked), due
            best = max(strengths[player] for player in players)
            winners = [player for player in players if strengths[player] == best]
            share, odd = divmod(amount, len(winners))
            for place, winner in enumerate(winners):
                self._won[winner] += share + (place < odd)
