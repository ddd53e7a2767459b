"""What hands say about their players, for the live table and for imported hands alike."""

from dataclasses import dataclass
from math import inf
from operator import add
from typing import NamedTuple

from trainer.core.intervals import Interval, wilson_interval
from trainer.poker.equity.showdown import hand_equity
from trainer.poker.game.hand_record import HandRecord, Move, Street
from trainer.poker.game.table_state import last_state

# Looking up an enum's member is slow, and an import counts millions of actions.
_FOLD, _CHECK, _CALL, _RETURN = Move.FOLD, Move.CHECK, Move.CALL, Move.RETURN
_DECISIONS = {move for move in Move if move.is_decision}
_AGGRESSIVE, _NOT_LIVE = (Move.BET, Move.RAISE), (Move.ANTE, Move.DEAD)


class Rate(NamedTuple):
    times: int
    chances: int

    @property
    def share(self) -> float:
        return self.times / self.chances if self.chances else 0.0

    @property
    def interval(self) -> Interval:
        return wilson_interval(self.share, self.chances)


@dataclass(slots=True)
class Counts:
    """One player's. They add up over hands."""

    hands: int = 0  # posted or acted
    opportunities: int = 0  # had a decision before the flop
    played: int = 0
    raised: int = 0
    three_bet_chances: int = 0
    three_bets: int = 0
    flops: int = 0
    showdowns: int = 0
    bets: int = 0  # and raises. These four count actions after the flop.
    calls: int = 0
    checks: int = 0
    folds: int = 0

    def __add__(self, other: "Counts") -> "Counts":
        return Counts(*map(add, self._values(), other._values()))

    def _values(self) -> list[int]:
        return [getattr(self, name) for name in self.__slots__]

    @property
    def vpip(self) -> Rate:
        return Rate(self.played, self.opportunities)

    @property
    def pfr(self) -> Rate:
        return Rate(self.raised, self.opportunities)

    @property
    def gap(self) -> Rate:
        """Hands played without a raise."""
        return Rate(self.played - self.raised, self.opportunities)

    @property
    def three_bet(self) -> Rate:
        return Rate(self.three_bets, self.three_bet_chances)

    @property
    def went_to_showdown(self) -> Rate:
        return Rate(self.showdowns, self.flops)

    @property
    def aggression(self) -> float | None:
        """Bets and raises for each call. Infinite with no call, and None with neither."""
        if not self.calls:
            return inf if self.bets else None
        return self.bets / self.calls

    @property
    def aggression_interval(self) -> Interval:
        """From the interval on the share of bets among bets and calls."""
        low, high = Rate(self.bets, self.bets + self.calls).interval
        return Interval(low / (1 - low), high / (1 - high) if self.calls else inf)


def count_hand(record: HandRecord) -> list[Counts]:
    """One for each of the record's players."""
    counts = [Counts() for _ in record.players]
    stacks = [player.stack for player in record.players]
    bets, top, raises = [0] * len(counts), 0, 0
    saw_flop, folded = int(bool(record.board)), set()
    for street, player, move, amount in record.actions:
        own = counts[player]
        if not own.hands:
            own.hands, own.flops = 1, saw_flop
        if move is _FOLD:
            folded.add(player)
        if street:
            own.bets += move in _AGGRESSIVE
            own.calls += move is _CALL
            own.checks += move is _CHECK
            own.folds += move is _FOLD
            continue
        if move in _DECISIONS:
            owed = top - bets[player]
            is_raise = amount > owed and move in _AGGRESSIVE  # a short all-in is a call
            own.opportunities = 1
            own.played |= amount > 0
            own.raised |= is_raise
            if raises == 1 and stacks[player] > owed:
                own.three_bet_chances = 1
                own.three_bets |= is_raise
            raises += is_raise
            if move is _FOLD:
                own.flops = 0
        if amount and move is not _RETURN:
            stacks[player] -= amount
            bets[player] += 0 if move in _NOT_LIVE else amount
            top = max(top, bets[player])
    left = [own for player, own in enumerate(counts) if own.hands and player not in folded]
    for own in left if len(left) > 1 else ():
        own.showdowns = 1
    return counts


def all_in_adjusted(record: HandRecord, player: int) -> float:
    """The result in big blinds, with each pot shared by equity if betting ended before the river.

    It is the plain result when a hand at the showdown is unknown.
    """
    big_blind, showdown = record.stakes.big_blind, record.showdown
    cards = {each: record.players[each].cards for each in showdown}
    state = last_state(record).collected()
    if player not in showdown or state.street is Street.RIVER or not all(cards.values()):
        return record.net(player) / big_blind
    expected = 0.0
    for amount, eligible in state.pots():
        players = [each for each in eligible if each in cards]
        if players == [player]:
            expected += amount
        elif player in players:
            dead = [card for each in showdown if each not in players for card in cards[each]]
            equity = hand_equity([cards[each] for each in players], state.board, dead)
            expected += amount * equity.shares[players.index(player)]
    return (expected * (1 - record.rake / state.pot) - record.paid(player)) / big_blind
