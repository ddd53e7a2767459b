"""One round at the table, from the deal to the settlement."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeAlias

from trainer.blackjack.game.composition import Composition
from trainer.blackjack.game.frames import Cents, Frame, HandView, Placed, Result
from trainer.blackjack.game.hand import (
    ACE,
    TEN,
    Total,
    is_two_card_21,
    total_of,
    value_of,
    values_of,
)
from trainer.blackjack.game.rules import Rules
from trainer.blackjack.game.shoe import Shoe
from trainer.blackjack.game.situation import Action, Situation, Stage, opening_stage
from trainer.core.cards import Card
from trainer.core.errors import IllegalActionError
from trainer.core.words import _

Strategy: TypeAlias = Callable[[Situation], Action]
_Script: TypeAlias = Generator[Situation, Action, None]

_POINTS_IN_A_DECK, _MOST_IN_A_HAND, _MOST_FOR_THE_DEALER = 340, 30, 26
_NO_BLACKJACK = _("The dealer has no blackjack.")
_INSURANCE_LOST = _("The dealer has no blackjack, so the insurance is lost.")


def room_for_hands(rules: Rules) -> int:
    """How many hands can be on the table without any risk that every card is in play."""
    return (rules.decks * _POINTS_IN_A_DECK - _MOST_FOR_THE_DEALER) // _MOST_IN_A_HAND


class TableSeat(NamedTuple):
    bet: Cents
    """A seat with no bet gets no cards."""
    strategy: Strategy | None = None
    """How another player plays. The player's own seats, which are side by side, have none."""
    face_down: bool = False


@dataclass(eq=False)
class _Hand:
    bet: Cents
    strategy: Strategy | None = None
    face_down: range = range(0)
    """The positions of the cards that the player cannot see."""
    dealt: list[tuple[int, Card]] = field(default_factory=list)
    split: bool = False
    doubled: bool = False
    surrendered: bool = False
    insurance: Cents = 0
    result: Result | None = None
    net: Cents = 0

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(card for _, card in self.dealt)

    @property
    def total(self) -> Total:
        return total_of(values_of(self.cards))

    @property
    def is_blackjack(self) -> bool:
        return not self.split and is_two_card_21(values_of(self.cards))


class Round:
    """Plays itself up to each of the player's decisions. Forced moves are made for them."""

    def __init__(
        self, rules: Rules, shoe: Shoe, seats: Sequence[TableSeat], bankroll: Cents
    ) -> None:
        """`seats` are in the order dealt. `bankroll` still includes the player's bets."""
        own = [number for number, seat in enumerate(seats) if seat.strategy is None]
        self.rules, self.bet = rules, sum(seats[number].bet for number in own)
        self.bankroll = bankroll - self.bet
        self.situation: Situation | None = None
        """The decision that the round waits for. None once it is settled."""
        self.net: Cents | None = None
        self._opening_bankroll, self._shoe = bankroll, shoe
        self._seats = [
            [_Hand(bet, strategy, range(2 * face_down))] if bet else []
            for bet, strategy, face_down in seats
        ]
        self._player_seats = range(own[0], own[-1] + 1)
        self._dealer = _Hand(0, face_down=range(1, 1 + rules.peek))
        self._active: _Hand | None = None
        self._cards_dealt = 0
        self._notice = ""
        self._frames: list[Frame] = []
        self._script = self._play()
        self.situation = next(self._script, None)

    def act(self, action: Action) -> None:
        if self.situation is None:
            raise IllegalActionError(_("The round is over: deal the next one."))
        if refusal := self.situation.refusal(action, self.rules):
            raise IllegalActionError(refusal)
        self._notice = ""
        try:
            self.situation = self._script.send(action)
        except StopIteration:
            self.situation = None

    def take_frames(self) -> list[Frame]:
        """What the player has seen happen since the last call, step by step."""
        frames, self._frames = self._frames, []
        return frames

    def cards_on_table(self) -> list[Card]:
        return [card for hand in (*self._hands(), self._dealer) for card in hand.cards]

    def _hands(self) -> list[_Hand]:
        return [hand for seat in self._seats for hand in seat]

    def _own_hands(self) -> list[_Hand]:
        return [hand for hand in self._hands() if hand.strategy is None]

    @property
    def _insurance(self) -> Cents:
        return sum(hand.insurance for hand in self._own_hands())

    def _take_insurance_bets(self) -> None:
        for hand in self._own_hands():
            hand.insurance = 0

    def _play(self) -> _Script:
        for second in (False, True):
            for hand in self._hands():
                self._deal_to(hand)
            if self.rules.peek or not second:
                self._deal_to(self._dealer)
        yield from self._offers()
        if not (self.rules.peek and self._dealer.is_blackjack):
            if self.rules.peek and value_of(self._dealer.cards[0]) in (ACE, TEN):
                self._notice = _INSURANCE_LOST if self._insurance else _NO_BLACKJACK
                self._take_insurance_bets()
                self._show()
            for seat in self._seats:
                for hand in seat:  # a split adds to the list as we go
                    yield from self._play_hand(seat, hand)
        self._play_dealer()
        self._settle()

    def _offers(self) -> _Script:
        """Insurance and early surrender, which come before the peek."""
        up_card = self._dealer.cards[0]
        seats = [(seat, seat[0]) for seat in self._seats if seat]
        for seat, hand in seats:
            if value_of(up_card) == ACE and hand.strategy is None:
                situation = self._situation(seat, hand, Stage.INSURANCE)
                # Even money is a payout, so it needs nothing left in the bankroll.
                even_money = situation.offers_even_money(self.rules)
                is_offered = even_money or self.bankroll >= hand.bet // 2
                if is_offered and (yield from self._ask(hand, situation)) is Action.INSURE:
                    hand.result = Result.EVEN_MONEY if even_money else None
                    hand.insurance = 0 if even_money else hand.bet // 2
                    self.bankroll -= hand.insurance
        for seat, hand in seats:
            if opening_stage(hand.cards, up_card, self.rules) is Stage.EARLY_SURRENDER:
                situation = self._situation(seat, hand, Stage.EARLY_SURRENDER)
                if (yield from self._ask(hand, situation)) is Action.SURRENDER:
                    hand.surrendered, hand.result = True, Result.SURRENDER

    def _play_hand(self, seat: list[_Hand], hand: _Hand) -> _Script:
        while not (hand.doubled or hand.surrendered):
            if len(hand.dealt) == 1:
                self._active = hand
                self._deal_to(hand)
            if hand.total.points >= 21:
                break
            situation = self._situation(seat, hand, Stage.PLAY)
            if len(situation.legal_actions(self.rules)) == 1:
                break
            action = yield from self._ask(hand, situation)
            if action is Action.STAND:
                break
            self._apply(seat, hand, action)
        if hand.result or hand.is_blackjack:
            self._turn_up(hand)
        self._active = None

    def _apply(self, seat: list[_Hand], hand: _Hand, action: Action) -> None:
        if action in (Action.DOUBLE, Action.SPLIT):
            self._turn_up(hand)
            self.bankroll -= hand.bet * (hand.strategy is None)
        if action is Action.SURRENDER:
            hand.surrendered, hand.result = True, Result.SURRENDER
            self._show()
        elif action is Action.SPLIT:
            hand.split = True
            second = _Hand(hand.bet, hand.strategy, dealt=[hand.dealt.pop()], split=True)
            seat.insert(seat.index(hand) + 1, second)
            self._show()
        else:
            if action is Action.DOUBLE:
                hand.doubled, hand.bet = True, 2 * hand.bet
            self._deal_to(hand)

    def _ask(self, hand: _Hand, situation: Situation) -> Generator[Situation, Action, Action]:
        self._active = hand
        if hand.strategy:
            return hand.strategy(situation)
        self._show()
        return (yield replace(situation, unseen=self._unseen()))

    def _situation(self, seat: list[_Hand], hand: _Hand, stage: Stage) -> Situation:
        can_pay = self._has_cards_to_spare() if hand.strategy else self.bankroll >= hand.bet
        waiting = sum(len(other.dealt) == 1 for other in seat)
        return Situation(hand.cards, self._dealer.cards[0], stage, len(seat), waiting, can_pay)

    def _has_cards_to_spare(self) -> bool:
        """At a full single-deck table, splits by the others could put every card in play."""
        others = len(self._hands()) - len(self._own_hands())
        return others + len(self._player_seats) * self.rules.max_hands < room_for_hands(self.rules)

    def _turn_up(self, hand: _Hand) -> None:
        if hand.face_down:
            hand.face_down = range(0)
            self._show()

    def _play_dealer(self) -> None:
        self._active, self._notice = None, ""
        if self.rules.peek:
            self._turn_up(self._dealer)
        else:
            self._deal_to(self._dealer)
        live = any(hand.result is None and not hand.is_blackjack for hand in self._hands())
        while live and self.rules.dealer_draws(self._dealer.total):
            self._deal_to(self._dealer)

    def _settle(self) -> None:
        for hand in reversed(self._hands()):  # a dealer settles from third base
            self._turn_up(hand)
        for hand in self._hands():
            hand.result, hand.net = self._outcome(hand)
        self.bankroll += sum(hand.bet + hand.net for hand in self._own_hands())
        if self._insurance and self._dealer.is_blackjack:
            self.bankroll += 3 * self._insurance
            self._notice = _("The dealer has blackjack, and the insurance pays 2 to 1.")
        elif self._dealer.is_blackjack:
            self._notice = _("The dealer has blackjack.")
        elif self._insurance:
            self._notice = _INSURANCE_LOST
        self._take_insurance_bets()
        self.net = self.bankroll - self._opening_bankroll
        self._show()

    def _outcome(self, hand: _Hand) -> tuple[Result, Cents]:
        dealer = self._dealer
        if hand.result is Result.EVEN_MONEY:
            return hand.result, hand.bet
        if hand.surrendered:
            early = self.rules.surrender.is_early_against(value_of(dealer.cards[0]))
            if early or not dealer.is_blackjack:
                return Result.SURRENDER, -hand.bet // 2
        if hand.total.points > 21:
            return Result.BUST, -hand.bet
        if dealer.is_blackjack:
            return (Result.PUSH, 0) if hand.is_blackjack else (Result.LOSE, -hand.bet)
        if hand.is_blackjack:
            return Result.BLACKJACK, int(hand.bet * self.rules.payout.ratio)
        if dealer.total.points > 21 or hand.total.points > dealer.total.points:
            return Result.WIN, hand.bet
        if hand.total.points == dealer.total.points:
            return Result.PUSH, 0
        return Result.LOSE, -hand.bet

    def _deal_to(self, hand: _Hand) -> None:
        if not self._shoe.cards:
            self._notice = _("The shoe ran out, so the discards were shuffled.")
        hand.dealt.append((self._cards_dealt, self._shoe.draw()))
        self._cards_dealt += 1
        if hand.total.points > 21:
            hand.result = Result.BUST
        self._show()

    def _unseen(self) -> Composition:
        return self._shoe.unseen(
            card
            for hand in (*self._hands(), self._dealer)
            for position, card in enumerate(hand.cards)
            if position in hand.face_down
        )

    def _view(self, hand: _Hand) -> HandView:
        cards = tuple(
            Placed(serial, None if position in hand.face_down else card)
            for position, (serial, card) in enumerate(hand.dealt)
        )
        active = hand is self._active
        return HandView(cards, hand.bet, active, hand.doubled, hand.split, hand.result, hand.net)

    def _show(self) -> None:
        self._frames.append(
            Frame(
                self._view(self._dealer),
                tuple(tuple(map(self._view, seat)) for seat in self._seats),
                self._player_seats,
                self.bankroll,
                self._insurance,
                len(self._shoe.cards),
                self._shoe.tray_size,
                self._shoe.needs_shuffle,
                self._notice,
                self.net,
                self._unseen(),
            )
        )
