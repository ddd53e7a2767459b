"""What a way of betting earns and risks, from a simulation's tallies."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from statistics import NormalDist
from typing import TypeAlias

from trainer.blackjack.simulation.ramp import BetLimits, Ramp, kelly_ramp
from trainer.blackjack.simulation.tally import Tally
from trainer.core.words import _

Wagers: TypeAlias = Callable[[int, int], Sequence[tuple[float, float]]]
"""For a count and a number of hands, each bet that may be made on a hand, as (chance, amount)."""


class BettingStyle(StrEnum):
    MINE = "mine"
    FLAT = "flat"
    PLAY_ALL = "play-all"
    BACK_COUNT = "back-count"
    TEAM = "team"

    @property
    def label(self) -> str:
        return {
            "mine": _("My ramp and tactics"),
            "flat": _("Flat betting"),
            "play-all": _("Play every round"),
            "back-count": _("Back-counting"),
            "team": _("Team with a big bettor"),
        }[self]


@dataclass(frozen=True)
class Outlook:
    """Per round dealt, in the money of the bets. The average bet, over all of the player's
    hands, and the shares are of the rounds played.
    """

    rounds: int
    ev: float
    sd: float
    average_bet: float
    played: float
    wins: float
    pushes: float

    @property
    def losses(self) -> float:
        return max(1 - self.wins - self.pushes, 0.0) if self.played else 0.0

    @property
    def standard_error(self) -> float:
        return self.sd / math.sqrt(self.rounds)

    @property
    def edge(self) -> float:
        """As a share of the initial bets."""
        return self.ev / (self.average_bet * self.played) if self.played else 0.0

    @property
    def n0(self) -> float | None:
        """The rounds until the expected win equals one standard deviation."""
        return (self.sd / self.ev) ** 2 if self.ev > 0 and self.sd else None

    @property
    def score(self) -> float | None:
        """Dollars in 100 rounds, with $10,000 staked at full Kelly."""
        return 1e6 / self.n0 if self.n0 else None

    @property
    def tone(self) -> str:
        """`good`, `bad`, or `warn` when the result is within the error."""
        if self.played and (abs(self.ev) < 2 * self.standard_error or not self.sd):
            return "warn"
        return "good" if self.ev > 0 else "bad"

    @property
    def verdict(self) -> str:
        if not self.played:
            return _("This game cannot be beaten this way: no round is ever played.")
        if self.tone == "warn":
            return _("Too close to call: the result is within the error of the simulation.")
        if self.ev < 0:
            return _("This game cannot be beaten this way: you lose money in the long run.")
        return _("Played this way, you win money in the long run.")

    def result_after(self, rounds: float, share: float) -> float:
        """The result that this share of such spells falls short of. It is the normal curve's."""
        return self.ev * rounds + NormalDist().inv_cdf(share) * self.sd * math.sqrt(rounds)

    def risk_of_ruin(self, bankroll: float, rounds: float | None = None) -> float:
        """For bets never resized, over this many rounds or for life. It is Brownian motion's."""
        if not self.sd:
            return float(self.ev < 0)
        exponent = -2 * self.ev * bankroll / self.sd**2
        if rounds is None:
            return math.exp(min(exponent, 0))
        drift, swing = self.ev * rounds, self.sd * math.sqrt(rounds)
        ends_broke = NormalDist().cdf((-bankroll - drift) / swing)
        tail = math.erfc((bankroll - drift) / swing / math.sqrt(2)) / 2
        return min(ends_broke + (math.exp(exponent + math.log(tail)) if tail else 0.0), 1.0)


def outlook(tally: Tally, wagers: Wagers) -> Outlook:
    net = squares = staked = played = wins = pushes = 0.0
    for each in tally.counts:
        for chance, bet in wagers(each.at, each.hands):
            weight = chance * (bet * each.hands > 0)
            net, squares = net + weight * bet * each.net, squares + weight * bet**2 * each.squares
            staked += weight * bet * each.hands * each.rounds
            played += weight * each.rounds
            wins, pushes = wins + weight * each.wins, pushes + weight * each.pushes
    ev, among = net / tally.rounds, played or 1
    sd = math.sqrt(max(squares / tally.rounds - ev**2, 0))
    return Outlook(
        tally.rounds, ev, sd, staked / among, played / tally.rounds, wins / among, pushes / among
    )


def by_ramp(ramp: Ramp, two_hands: Ramp | None = None) -> Wagers:
    return lambda count, hands: [(1.0, (two_hands if two_hands and hands > 1 else ramp).bet(count))]


def wagers_for(
    style: BettingStyle, ramp: Ramp, stakes: BetLimits, guide: Tally, spotters: int = 1
) -> Wagers:
    """`guide` says which counts favour the player. A team's figures are for one of its tables."""
    minimum = stakes.minimum
    if style is BettingStyle.FLAT:
        return by_ramp(Ramp(0, (minimum,)))
    if style in (BettingStyle.PLAY_ALL, BettingStyle.MINE):
        return by_ramp(ramp, ramp.for_two_hands(stakes))
    good = sum(each.rounds for each in guide.counts if guide.prospect(each.at).edge > 0)
    hot, waiting, covered = good / guide.rounds, 0, 1.0
    if style is BettingStyle.TEAM and hot:
        # The big bettor plays at one table at a time, whenever any of them is good.
        covered = (1 - (1 - hot) ** spotters) / (spotters * hot)
    if style is BettingStyle.TEAM:
        waiting = minimum

    def wagers(count: int, hands: int) -> list[tuple[float, float]]:
        chance = covered * (guide.prospect(count).edge > 0)
        return [(chance, ramp.bet(count)), (1 - chance, waiting)]

    return wagers


def best_ramp(tally: Tally, spread: int) -> Ramp:
    """Of the Kelly ramps from 1 to `spread` units, the one that earns most for its risk."""

    def merit(ramp: Ramp) -> float:
        result = outlook(tally, by_ramp(ramp))
        return result.ev / (result.sd or 1)

    bankrolls = (round(spread * 20 * 1.15**step) for step in range(25))
    ramps = (kelly_ramp(tally, BetLimits(each, 1.0, 1, spread, spread, 1)) for each in bankrolls)
    return max(ramps, key=merit)
