"""Round after round from one shoe: sweeping, shuffling and seating the other players."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeAlias

from trainer.blackjack.game.composition import Composition, fresh_shoe
from trainer.blackjack.game.frames import Cents, Frame, HandView
from trainer.blackjack.game.round import Round, Strategy, TableSeat
from trainer.blackjack.game.rules import Rules
from trainer.blackjack.game.seating import Seating
from trainer.blackjack.game.shoe import Shoe
from trainer.blackjack.game.situation import Action, Situation
from trainer.core.words import _

Arranger: TypeAlias = Callable[[Shoe, Sequence[TableSeat]], None]
"""Puts chosen cards on top of the shoe, before a round is dealt to these seats."""

_OTHERS_BET = 500
_LEAVES, _ARRIVES, _HUNCH = 0.05, 0.15, 0.25


class BlackjackDealer:
    def __init__(self, rules: Rules, seating: Seating, strategy: Strategy, rng: Random) -> None:
        """The other players follow `strategy`."""
        self.rules, self.seating, self._strategy, self._rng = rules, seating, strategy, rng
        self.is_lively = False
        """Whether the other players come, go and play hunches."""
        self.shoe = Shoe(rules, rng)
        self.round: Round | None = None
        """The one whose cards are on the table."""
        self._empty_seats: set[int] = set()
        self._had_bet = False

    @property
    def situation(self) -> Situation | None:
        return self.round.situation if self.round else None

    @property
    def next_unseen(self) -> Composition:
        """Between rounds: the cards that the next one will be dealt from."""
        return fresh_shoe(self.rules.decks) if self.shoe.needs_shuffle else self.shoe.unseen()

    @property
    def is_playing(self) -> bool:
        """Whether the player had a bet in the last round of the shoe that is dealt from next."""
        return self._had_bet and not self.shoe.needs_shuffle

    def clear(self, bets: Sequence[Cents], bankroll: Cents = 0) -> Frame:
        """Sweep the cards into the tray, shuffle if it is time, and show the bets to come."""
        if self.round:
            self.shoe.discards += self.round.cards_on_table()
            self.round = None
            self._come_and_go()
        notice = ""
        if self.shoe.needs_shuffle:
            self.shoe.shuffle()
            self._had_bet = False
            notice = _("The shoe is shuffled, and one card burned.")
        seats = self._seats(bets)
        first = next(number for number, seat in enumerate(seats) if seat.strategy is None)
        return Frame(
            HandView(),
            tuple((HandView(bet=seat.bet),) if seat.bet else () for seat in seats),
            range(first, first + max(len(bets), 1)),
            bankroll,
            cards_left=len(self.shoe.cards),
            tray_size=self.shoe.tray_size,
            notice=notice,
            unseen=self.shoe.unseen(),
        )

    def deal(
        self, bets: Sequence[Cents], bankroll: Cents, arrange: Arranger | None = None
    ) -> Round:
        """One bet for each of the player's hands. With none, the player watches."""
        self.clear(bets)
        seats = self._seats(bets)
        if arrange:
            arrange(self.shoe, seats)
        self.round, self._had_bet = Round(self.rules, self.shoe, seats, bankroll), any(bets)
        return self.round

    def change_table(self, rules: Rules) -> None:
        self.rules, self.shoe, self.round = rules, Shoe(rules, self._rng), None
        self._had_bet = False

    def _seats(self, bets: Sequence[Cents]) -> list[TableSeat]:
        play = self._play_a_hunch if self.is_lively else self._strategy
        other = TableSeat(_OTHERS_BET, play, self.seating.is_face_down(self.rules))
        seats = [
            other._replace(bet=0) if self.is_lively and number in self._empty_seats else other
            for number in range(self.seating.others)
        ]
        if not bets and not any(seat.bet for seat in seats):
            seats = [other, *seats[1:]]  # nobody deals to an empty table
        before = self.seating.before
        return [*seats[:before], *map(TableSeat, bets or [0]), *seats[before:]]

    def _come_and_go(self) -> None:
        for number in range(self.seating.others if self.is_lively else 0):
            if self._rng.random() < (_ARRIVES if number in self._empty_seats else _LEAVES):
                self._empty_seats ^= {number}

    def _play_a_hunch(self, situation: Situation) -> Action:
        """The errors that casual players make: timid with stiffs and doubles, bold with pairs."""
        action, legal = self._strategy(situation), situation.legal_actions(self.rules)
        if self._rng.random() >= _HUNCH or Action.HIT not in legal:
            return action
        if Action.SPLIT in legal and action is not Action.SPLIT:
            return Action.SPLIT
        if 12 <= situation.total.points <= 16 and not situation.total.soft:
            return Action.STAND if action is not Action.STAND else Action.HIT
        return Action.HIT if situation.total.points < 17 else Action.STAND
