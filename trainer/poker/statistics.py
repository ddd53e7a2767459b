"""What hands say about their players, for the live table and for imported hands alike."""

from dataclasses import dataclass
from math import inf
from operator import add
from typing import NamedTuple

from trainer.core.intervals import Interval, wilson_interval
from trainer.poker.hand_record import HandRecord, Move, Street
from trainer.poker.live.table_state import last_state
from trainer.poker.showdown import hand_equity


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
    bets, out_before_flop, raises = [0] * len(counts), set(), 0
    for street, player, move, amount in record.actions:
        own = counts[player]
        own.hands = 1
        if street is not Street.PREFLOP:
            own.bets += move.is_aggressive
            own.calls += move is Move.CALL
            own.checks += move is Move.CHECK
            own.folds += move is Move.FOLD
            continue
        if move.is_decision:
            owed = max(bets) - bets[player]
            is_raise = move.is_aggressive and amount > owed  # a short all-in is a call
            own.opportunities = 1
            own.played |= amount > 0
            own.raised |= is_raise
            if raises == 1 and stacks[player] > owed:
                own.three_bet_chances = 1
                own.three_bets |= is_raise
            raises += is_raise
            if move is Move.FOLD:
                out_before_flop.add(player)
        if move is not Move.RETURN:
            stacks[player] -= amount
            bets[player] += 0 if move in (Move.ANTE, Move.DEAD) else amount
    showdown = record.showdown
    for player, own in enumerate(counts):
        own.flops = int(bool(own.hands and record.board and player not in out_before_flop))
        own.showdowns = int(player in showdown)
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
