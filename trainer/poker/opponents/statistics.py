"""What hands say about their players, for the live table and for imported hands alike."""

from dataclasses import dataclass, fields
from functools import lru_cache
from math import inf
from operator import add, attrgetter
from struct import Struct
from typing import NamedTuple

from trainer.core.intervals import Interval, wilson_interval
from trainer.poker.equity.showdown import hand_equity
from trainer.poker.game.hand_record import HandRecord, Money, Move, Street
from trainer.poker.game.table_state import last_state
from trainer.poker.opponents.marks import MARKS, SeatMarks, mark_hand

FIGURES = {
    "vpip": ("played", "opportunities"),
    "pfr": ("raised", "opportunities"),
    "three-bet": ("three_bets", "three_bet_chances"),
    "fold-to-three-bet": ("folds_to_three_bet", "three_bets_faced"),
    "four-bet": ("four_bets", "four_bet_chances"),
    "steal": ("steals", "steal_chances"),
    "fold-to-steal": ("folds_to_steal", "steals_faced"),
    "cbet": ("cbets", "cbet_chances"),
    "fold-to-cbet": ("folds_to_cbet", "cbets_faced"),
    "turn-cbet": ("turn_cbets", "turn_cbet_chances"),
    "fold-to-turn-cbet": ("folds_to_turn_cbet", "turn_cbets_faced"),
    "river-cbet": ("river_cbets", "river_cbet_chances"),
    "fold-to-river-cbet": ("folds_to_river_cbet", "river_cbets_faced"),
    "check-raise": ("check_raises", "check_raise_chances"),
    "went-to-showdown": ("showdowns", "flops"),
    "won-at-showdown": ("showdowns_won", "showdowns"),
    "won-when-saw-flop": ("flops_won", "flops"),
}
"""Each figure's id, and the two counts whose ratio it is."""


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
    """One player's. They add up over hands. They are stored in order, so a new one goes last."""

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
    # `marks.py` says what each of the rest means.
    steal_chances: int = 0
    steals: int = 0
    steals_faced: int = 0
    folds_to_steal: int = 0
    three_bets_faced: int = 0
    folds_to_three_bet: int = 0
    four_bet_chances: int = 0
    four_bets: int = 0
    cbet_chances: int = 0
    cbets: int = 0
    cbets_faced: int = 0
    folds_to_cbet: int = 0
    turn_cbet_chances: int = 0
    turn_cbets: int = 0
    turn_cbets_faced: int = 0
    folds_to_turn_cbet: int = 0
    river_cbet_chances: int = 0
    river_cbets: int = 0
    river_cbets_faced: int = 0
    folds_to_river_cbet: int = 0
    check_raise_chances: int = 0
    check_raises: int = 0
    showdowns_won: int = 0
    flops_won: int = 0

    def __add__(self, other: "Counts") -> "Counts":
        return Counts(*map(add, _values(self), _values(other)))

    def rate(self, figure: str) -> Rate:
        """By its id in `FIGURES`."""
        times, chances = FIGURES[figure]
        return Rate(getattr(self, times), getattr(self, chances))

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


_values = attrgetter(*(each.name for each in fields(Counts)))
_PACKED = Struct(f"<{len(fields(Counts))}I")


def count_hand(record: HandRecord) -> list[Counts]:
    """One for each of the record's players."""
    return [unpacked(packed_counts(seat)) for seat in mark_hand(record)]


@lru_cache(maxsize=4096)
def packed_counts(seat: SeatMarks) -> int:
    """All the counts side by side in one number, so that one addition sums them."""
    marks, bets, calls, checks, folds = seat
    once = {name: marks >> bit & 1 for bit, name in enumerate(MARKS)}
    counts = Counts(**once, bets=bets, calls=calls, checks=checks, folds=folds)
    return int.from_bytes(_PACKED.pack(*_values(counts)), "little")


def unpacked(counts: int) -> Counts:
    return Counts(*_PACKED.unpack(counts.to_bytes(_PACKED.size, "little")))


def amounts_paid(record: HandRecord) -> list[Money]:
    """As `record.paid` for every player, in one pass."""
    paid, returned = [0] * len(record.players), Move.RETURN
    for _, player, move, amount in record.actions:
        if amount:
            paid[player] += -amount if move is returned else amount
    return paid


def rake_shares(rake: Money, paid: list[Money]) -> list[Money]:
    """In proportion to what each player put in. They sum to the rake exactly."""
    shares, pot, so_far, shared = [], sum(paid) or 1, 0, 0
    for each in paid:  # rounding the running sum keeps every share within a cent
        so_far += each
        shares.append(share := (rake * so_far + pot // 2) // pot - shared)
        shared += share
    return shares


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
