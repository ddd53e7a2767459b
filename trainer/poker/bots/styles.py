"""How a player plays, as a few figures: drawn for a type, or estimated from their hands."""

from dataclasses import dataclass, replace
from functools import cache
from math import exp, log, sqrt
from random import Random
from typing import Any

from trainer.core.disk.bundled import bundled_toml
from trainer.poker.opponents.opponent_types import OpponentType
from trainer.poker.opponents.statistics import Counts

_PRIOR_HANDS, _PRIOR_ACTIONS, _PRIOR_CHANCES = 6, 10, 20
_PRIOR_RAISES = 0.6  # of the hands played
_FOLDS_BY_CALLING = 0.7  # the share of bets folded to falls this much as calling goes from 0 to 1


@dataclass(frozen=True)
class Style:
    """`opponent_profiles.toml` says what the first six figures mean. The rest are the habits in
    which a real player differs from a bot with those six."""

    vpip: float
    pfr: float
    aggression: float
    calling: float
    bet_size: float = 0.66
    open_size: float = 3.0
    three_betting: float = 1.0  # a factor on the odds of a 3-bet
    defending: float = 1.0  # a factor on the odds of not folding a blind to a steal
    standing_firm: float = 1.0  # a factor on the share of opens that go on against a 3-bet
    cbetting: float = 0.0  # the share of checks that are c-bets instead; below 0, the reverse
    calling_cbets: float = 0.0  # added to `calling` against a c-bet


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


def ordinary_style(seats: int) -> Style:
    """A solid player with no leak to speak of."""
    vpip = 0.68 if seats == 2 else 0.24 if seats <= 6 else 0.18
    return Style(vpip, 0.75 * vpip, 0.66, 0.48)


def estimate_style(counts: Counts, seats: int, lean: float = 0.0) -> Style:
    """The observed figures, each pulled towards what the others suggest while its sample is small.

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
    would_fold = 0.55 + 0.09 * (seats == 2) - 0.42 * calling**4
    folds = _shrunk(counts.folds, counts.folds + counts.calls, would_fold, _PRIOR_CHANCES, -lean)
    calling = _clipped(calling + (would_fold - folds) / _FOLDS_BY_CALLING, 0.0, 1.0)
    return _with_habits(Style(vpip, pfr, aggression, calling), counts, seats, folds)


def _with_habits(style: Style, counts: Counts, seats: int, folds: float) -> Style:
    """Each habit is the seen rate against the one that this style has, as fitted to the bots."""
    raises, is_heads_up = style.pfr / style.vpip, seats == 2

    def seen(times: int, chances: int, usual: float) -> tuple[float, float]:
        usual = _clipped(usual, 0.01, 0.99)
        return _shrunk(times, chances, usual, _PRIOR_CHANCES, 0.0), usual

    def odds_ratio(rate: float, usual: float) -> float:
        return rate / (1 - rate) * (1 - usual) / usual

    three_bets = style.pfr * (0.25 + 0.58 * raises) * (0.85 if is_heads_up else 1)
    gives_up_blind = 1 - scaled_odds(style.vpip, 1 if is_heads_up else 1.15)
    gives_up_open, usually = seen(
        counts.folds_to_three_bet, counts.three_bets_faced, 0.62 * raises - 0.42 * style.vpip
    )
    cbets, usual_cbets = seen(
        counts.cbets, counts.cbet_chances, 0.23 - 0.1 * is_heads_up + 0.44 * style.aggression
    )
    folds_to_cbet, folds = seen(counts.folds_to_cbet, counts.cbets_faced, folds)
    return replace(
        style,
        three_betting=odds_ratio(*seen(counts.three_bets, counts.three_bet_chances, three_bets)),
        defending=1 / odds_ratio(*seen(counts.folds_to_steal, counts.steals_faced, gives_up_blind)),
        standing_firm=(1 - gives_up_open) / (1 - usually),
        cbetting=(cbets - usual_cbets) / (1 - usual_cbets if cbets > usual_cbets else usual_cbets),
        calling_cbets=(folds - folds_to_cbet) / _FOLDS_BY_CALLING,
    )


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
