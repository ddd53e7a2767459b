"""A hand while it is being read. It follows the betting, so that no site's module has to."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime

from trainer.core.cards import Card
from trainer.core.errors import quoted
from trainer.poker.game.hand_record import Limit, Money, Move, Street
from trainer.poker.histories.limits import MAX_NAME, MAX_PLAYERS
from trainer.poker.histories.skips import SkipError, SkipReason

_STREETS = {street.board_size: street for street in Street}
# Looking up an enum's member is slow, and these are needed for every line.
_PREFLOP, _FOLD, _CHECK, _CALL = Street.PREFLOP, Move.FOLD, Move.CHECK, Move.CALL
_ANTE, _BLIND, _BET, _RAISE, _RETURN = Move.ANTE, Move.BLIND, Move.BET, Move.RAISE, Move.RETURN


@dataclass(slots=True, eq=False)
class DraftSeat:
    name: str  # empty where the site gives none
    number: float
    stack: Money | None  # if the file gives it
    is_in: bool = False  # has posted or acted
    has_folded: bool = False
    bet: Money = 0  # on this street
    paid: Money = 0
    returned: Money = 0
    said_returned: Money = 0
    won: Money = 0
    cash_out: Money = 0  # received or paid, apart from the pots
    sold: Money | None = None  # received from the house in place of any pot
    cards: tuple[Card, ...] = ()
    place: int = 0  # in the record

    @property
    def behind(self) -> Money | None:
        return None if self.stack is None else self.stack - self.paid

    def error(self, why: SkipReason) -> SkipError:
        return SkipError(why, name=quoted(self.name or f"#{self.number}"))


@dataclass(slots=True)
class HandDraft:
    site: str
    hand_id: str
    played_at: datetime | None
    limit: Limit
    small_blind: Money = 0  # as the title gives them, until the posts say otherwise
    big_blind: Money = 0
    currency: str = ""
    tournament: str = ""
    cap: Money = 0
    table: str = ""
    size: int = 0
    button: float = 0
    former_ids: tuple[str, ...] = ()
    hero: DraftSeat | None = None
    small_blind_poster: DraftSeat | None = None
    big_blind_poster: DraftSeat | None = None
    antes: int = 0
    added: Money = 0
    rakes: tuple[Money, ...] = ()  # what the site says it took, and anything else that can mean
    wins_include_uncalled: bool = False
    is_dealt: bool = False
    has_result: bool = False
    seats: dict[str, DraftSeat] = field(default_factory=dict)
    """By what the file calls them."""
    board: tuple[Card, ...] = ()
    other_boards: tuple[tuple[Card, ...], ...] = ()
    actions: list[tuple[Street, DraftSeat, Move, Money]] = field(default_factory=list)
    top: Money = 0  # the largest bet on this street
    _street: Street = _PREFLOP
    _is_blind_guessed: bool = False
    _second_smalls: tuple[int, ...] = ()  # places in `actions`

    def seat(self, name: str, number: float, stack: Money | None) -> DraftSeat:
        """A stack of 0 is unknown: it is written for someone who has only just sat down."""
        seats = self.seats
        if name in seats:
            raise seats[name].error(SkipReason.TWO_SEATS)
        if len(seats) == MAX_PLAYERS:
            raise SkipError(SkipReason.TOO_MANY_PLAYERS, most=MAX_PLAYERS)
        if len(name) > MAX_NAME:
            raise SkipError(SkipReason.LONG_NAME, most=MAX_NAME)
        seat = seats[name] = DraftSeat(name, number, stack or None)
        return seat

    def seat_perhaps_nameless(self, name: str, number: int, stack: Money | None) -> DraftSeat:
        seat = self.seat(name.strip() or f"#{number}", number, stack)
        seat.name = name.strip()
        return seat

    def seat_of(self, name: str) -> DraftSeat:
        if name not in self.seats:
            raise SkipError(SkipReason.NOT_SEATED, name=quoted(name))
        return self.seats[name]

    def post_dead(self, seat: DraftSeat, chips: Money, move: Move = Move.DEAD) -> None:
        if seat.has_folded:
            raise seat.error(SkipReason.ACTS_AFTER_FOLD)
        seat.is_in = True
        seat.paid += chips
        self.actions.append((self._street, seat, move, chips))

    def post_ante(self, seat: DraftSeat, chips: Money) -> None:
        self.antes += 1
        self.post_dead(seat, chips, _ANTE)

    def post_live(self, seat: DraftSeat, chips: Money) -> None:
        self._wager(seat, _BLIND, chips)

    def post_small(self, seat: DraftSeat, chips: Money, *, is_second_live: bool = False) -> None:
        """Sites differ on whether a second one counts towards a call, and the call settles it."""
        if self.small_blind_poster is None:
            self.small_blind_poster, self.small_blind = seat, self.small_blind or chips
            self._wager(seat, _BLIND, chips)
        else:
            self._second_smalls += (len(self.actions),)
            (self.post_live if is_second_live else self.post_dead)(seat, chips)

    def post_big(self, seat: DraftSeat, chips: Money) -> None:
        if self.big_blind_poster is None:
            self.big_blind_poster = seat
            if chips != self.big_blind:
                self._learn_blinds(chips, is_all_in=chips == seat.behind)
        self._wager(seat, _BLIND, chips)

    def _learn_blinds(self, posted: Money, *, is_all_in: bool) -> None:
        """A title can give no blinds, the last level's, or a limit game's bets."""
        small = self.small_blind_poster.bet if self.small_blind_poster else 0
        if not is_all_in or 0 < self.big_blind < posted:
            self.small_blind, self.big_blind = small, posted
        elif not self.big_blind:
            self.big_blind, self._is_blind_guessed = max(posted, 2 * small), True

    def post_both(self, seat: DraftSeat, chips: Money) -> None:
        """A big blind, with anything above it dead."""
        live = min(chips, self.big_blind or chips)
        if chips > live:
            self.post_dead(seat, chips - live)
        self.post_big(seat, live)

    def post_to(self, seat: DraftSeat, total: Money) -> None:
        self._wager(seat, _BLIND, total - seat.bet)

    def fold(self, seat: DraftSeat, _: object = None) -> None:
        if not seat.has_folded:
            seat.is_in = seat.has_folded = True
            self.actions.append((self._street, seat, _FOLD, 0))

    def check(self, seat: DraftSeat, _: object = None) -> None:
        self.post_dead(seat, 0, _CHECK)

    def call(self, seat: DraftSeat, chips: Money) -> None:
        if seat.bet + chips != self.top:
            self._explain_call(seat, chips)
        self._wager(seat, _CALL, chips)

    def _explain_call(self, seat: DraftSeat, chips: Money) -> None:
        """Raises unless there is a reason why it does not match the bet."""
        total = seat.bet + chips
        if total < self.top and chips == seat.behind:
            return
        if not self.board:
            if self.top < total <= self.big_blind:  # the big blind was short
                return
            if self._is_blind_guessed and self.top <= self.big_blind < total:
                self.big_blind, self._is_blind_guessed = total, False
                return
            for at in self._second_smalls:
                street, poster, move, small = self.actions[at]
                other, change = (Move.DEAD, -small) if move is _BLIND else (_BLIND, small)
                if poster is seat and total + change == self.top:
                    self.actions[at] = street, seat, other, small
                    seat.bet += change
                    return
        raise seat.error(SkipReason.WRONG_CALL)

    def put_in(self, seat: DraftSeat, chips: Money) -> None:
        """A bet, a raise or a call, whatever the site calls it: the amount decides."""
        to_match = self.top if self.board or self.top > self.big_blind else self.big_blind
        if seat.bet + chips <= to_match:
            self.call(seat, chips)
        else:
            self._wager(seat, _RAISE if to_match else _BET, chips)

    def raise_to(self, seat: DraftSeat, total: Money) -> None:
        self.put_in(seat, total - seat.bet)

    def go_all_in(self, seat: DraftSeat, chips: Money) -> None:
        if seat.stack is None:
            seat.stack = seat.paid + chips
        self.put_in(seat, chips)

    def deal(self, cards: tuple[Card, ...]) -> None:
        """The whole board so far, in any order, or only its new card."""
        old = self.board
        if len(cards) == 1:
            cards = old + cards
        elif cards[: len(old)] != old and set(old) <= set(cards):
            cards = old + tuple(card for card in cards if card not in old)
        if len(cards) != (len(old) or 2) + 1 or len(cards) > 5 or cards[: len(old)] != old:
            raise SkipError(SkipReason.BAD_BOARD)
        self.end_street()
        self.board, self._street = cards, _STREETS[len(cards)]

    def deal_again(self, cards: tuple[Card, ...], run: int) -> None:
        """Onto another board, counted from 0. One that starts late shares the earlier cards."""
        boards = [*self.other_boards, *[()] * (run + 1 - len(self.other_boards))]
        boards[run] = cards if len(cards) > 1 else (boards[run] or self.board[:4]) + cards
        self.other_boards = tuple(boards)

    def show(self, seat: DraftSeat, cards: tuple[Card, ...]) -> None:
        if len(cards) > 2:
            raise seat.error(SkipReason.TOO_MANY_CARDS)
        if len(cards) == 2:
            seat.cards = cards

    def win(self, seat: DraftSeat, chips: Money) -> None:
        seat.won += chips
        self.has_result = True

    def sell(self, seat: DraftSeat, price: Money) -> None:
        seat.sold, self.has_result = price, True

    def receive(self, seat: DraftSeat, money: Money) -> None:
        seat.cash_out += money

    def pay(self, seat: DraftSeat, money: Money) -> None:
        seat.cash_out -= money

    def end_street(self) -> None:
        """Returns the uncalled bet. Many files leave that out, so it is always worked out."""
        if top := self.top:
            called, bettor = 0, None
            for seat in self.seats.values():
                if seat.bet == top and bettor is None:
                    bettor = seat
                elif seat.bet > called:
                    called = seat.bet
                seat.bet = 0
            if bettor and top > called:
                self.give_back(bettor, top - called)
            self.top = 0

    def give_back(self, seat: DraftSeat, chips: Money) -> None:
        self.actions.append((self.actions[-1][0], seat, _RETURN, chips))
        seat.paid -= chips
        seat.returned += chips

    def is_street_over(self, dealt_in: Iterable[DraftSeat]) -> bool:
        live = [seat for seat in dealt_in if not seat.has_folded]
        able = [seat for seat in live if seat.behind != 0]
        acted = {
            seat for at, seat, move, _ in self.actions if at is self._street and move.is_decision
        }
        return len(live) < 2 or all(
            seat.bet >= self.top and (seat in acted or len(able) == 1) for seat in able
        )

    def _wager(self, seat: DraftSeat, move: Move, chips: Money) -> None:
        if seat.has_folded or chips < 0:
            raise seat.error(SkipReason.LOW_RAISE if chips < 0 else SkipReason.ACTS_AFTER_FOLD)
        seat.is_in = True
        seat.paid += chips
        seat.bet += chips
        if seat.bet > self.top:
            self.top = seat.bet
        self.actions.append((self._street, seat, move, chips))
