"""How a player plays, as a few figures: drawn for a type, or estimated from their hands."""

from dataclasses import dataclass
from functools import cache
from math import exp, log, sqrt
from random import Random
from typing import Any

from trainer.core.bundled import bundled_toml
from trainer.poker.opponents.opponent_types import OpponentType
from trainer.poker.opponents.statistics import Counts

_PRIOR_HANDS, _PRIOR_ACTIONS = 6, 10
_PRIOR_RAISES = 0.6  # of the hands played


@dataclass(frozen=True)
class Style:
    """`opponent_profiles.toml` says what each figure means."""

    vpip: float
    pfr: float
    aggression: float
    calling: float
    bet_size: float = 0.66
    open_size: float = 3.0


@cache
def profiles() -> dict[str, Any]:
    return bundled_toml("opponent_profiles.toml")


def table_types() -> list[OpponentType]:
    return [OpponentType(name) for name in profiles()["types"]]


def draw_style(kind: OpponentType, seats: int, rng: Random) -> Style:
    spans = profiles()["types"][kind]
    vpip, raises = (rng.uniform(*spans[name][str(seats)]) / 100 for name in ("vpip", "raises"))
    others = (rng.uniform(*spans[n]) for n in ("aggression", "calling", "bet_size", "open_size"))
    return Style(vpip, vpip * raises, *others)


def estimate_style(counts: Counts, seats: int, lean: float = 0.0) -> Style:
    """The observed figures, pulled towards an ordinary player while the sample is small.

    `lean` moves each by that many standard errors: above zero is looser and more aggressive.
    """
    usual = 0.65 if seats == 2 else 0.3 if seats <= 6 else 0.24
    vpip = _shrunk(counts.played, counts.opportunities, usual, _PRIOR_HANDS, lean)
    pfr = _shrunk(counts.raised, counts.opportunities, usual * _PRIOR_RAISES, _PRIOR_HANDS, lean)
    pfr = min(pfr, vpip)
    # Until they have been seen after the flop, expect them to play as they do before it.
    expected = _clipped(0.75 * pfr / vpip + 0.5 * (pfr - usual * _PRIOR_RAISES), 0.1, 0.95)
    actions = counts.bets + counts.calls + counts.checks + counts.folds
    bets = _shrunk(counts.bets, actions, _bet_share(expected), _PRIOR_ACTIONS, lean)
    aggression = min(range(101), key=lambda step: abs(_bet_share(step / 100) - bets)) / 100
    looseness = log(vpip / (1 - vpip)) - log(usual / (1 - usual))
    calling = _clipped(0.47 + 0.23 * looseness + 0.3 * (1 - pfr / vpip), 0.1, 0.95)
    return Style(vpip, pfr, aggression, calling)


def _bet_share(aggression: float) -> float:
    """The share of actions after the flop that are bets or raises, fitted to the bots' play."""
    return 0.05 + 0.24 * aggression + 0.13 * aggression**2


def _shrunk(times: int, chances: int, prior: float, weight: float, lean: float) -> float:
    mean = (times + prior * weight) / (chances + weight)
    error = sqrt(mean * (1 - mean) / (chances + weight + 1))
    return scaled_odds(mean, exp(lean * error / (mean * (1 - mean))))


def scaled_odds(share: float, factor: float) -> float:
    """Widens or narrows a share, and keeps it between 0 and 1."""
    return share * factor / (share * factor + 1 - share)


def _clipped(value: float, lowest: float, highest: float) -> float:
    return min(max(value, lowest), highest)
