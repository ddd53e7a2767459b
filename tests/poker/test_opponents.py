from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from trainer.core.errors import ImpossibleInputError
from trainer.poker.game.positions import TABLE_SIZES
from trainer.poker.opponents.opponent_read import contradiction, read_opponent
from trainer.poker.opponents.opponent_types import (
    OpponentType,
    Thresholds,
    default_thresholds,
    profitable_band,
)
from trainer.poker.opponents.statistics import Counts

SIX = default_thresholds(6)


def test_later_play_can_contradict_a_type_once_there_is_enough_of_it():
    station, maniac = OpponentType.CALLING_STATION, OpponentType.MANIAC
    assert "bet far more" in contradiction(station, Counts(bets=18, calls=5))
    assert "seldom stay" in contradiction(station, Counts(flops=22, showdowns=4))
    assert "call as often" in contradiction(maniac, Counts(bets=5, calls=9))
    assert not contradiction(maniac, Counts(bets=18, calls=5))
    assert not contradiction(station, Counts(bets=6, calls=1, flops=5))


@pytest.mark.parametrize(
    ("seats", "vpip", "pfr", "expected"),
    [
        (6, 17.9, 17, "nit"),
        (6, 18, 12, "tight-aggressive"),
        (6, 26, 20, "tight-aggressive"),
        (6, 26.5, 21, "tight-aggressive"),
        (6, 26, 14.3, "tight-aggressive"),
        (6, 26, 14.2, "tight-passive"),
        (6, 24, 17, "tight-aggressive"),
        (6, 35, 27, "loose-aggressive"),
        (6, 31, 19, "loose-aggressive"),
        (6, 31, 17, "loose-passive"),
        (2, 78, 50, "loose-aggressive"),
        (6, 27, 19, "loose-aggressive"),
        (6, 39.5, 33, "loose-aggressive"),
        (6, 29, 5, "loose-passive"),
        (6, 30, 15, "loose-passive"),
        (6, 30, 14.9, "calling-station"),
        (6, 40, 30, "maniac"),
        (6, 80, 30, "maniac"),
        (9, 12, 10, "nit"),
        (9, 20, 15, "tight-aggressive"),
        (9, 21, 14, "loose-aggressive"),
        (9, 24, 11, "calling-station"),
        (9, 33, 25, "maniac"),
        (2, 55, 42, "tight-aggressive"),
    ],
)
def test_types_at_the_edges(seats, vpip, pfr, expected):
    assert default_thresholds(seats).classify(vpip / 100, pfr / 100) == expected


@pytest.mark.parametrize("seats", TABLE_SIZES)
def test_the_map_holds_every_type_and_no_blank(seats):
    pfr, vpip = np.array(np.triu_indices(401)) / 400
    kinds = {
        list(OpponentType)[i] for i in np.unique(default_thresholds(seats).type_map(vpip, pfr))
    }
    assert kinds == set(OpponentType) - {OpponentType.UNKNOWN}
    assert all(kind.label and kind.description and kind.advice for kind in OpponentType)


def test_the_profitable_band():
    points = [(0.15, 0), (0.35, 0.2), (0.36, 0.3), (0.14, 0.14), (0.3, 0.14)]
    assert [profitable_band(6).contains(*p) for p in points] == [True, True, False, False, False]


@pytest.mark.parametrize(("vpip", "pfr", "hands"), [(0.5, 0.24, 50), (0.25, 0.2, 100), (0, 0, 20)])
def test_chances_match_sampling_from_the_posterior(vpip, pfr, hands):
    rng = np.random.default_rng(0)
    played = rng.beta(vpip * hands + 1, (1 - vpip) * hands + 1, 50_000)
    raised = played * rng.beta(pfr * hands + 1, (vpip - pfr) * hands + 1, 50_000)
    sampled = Counter(SIX.type_map(played, raised).tolist())
    chances = dict(read_opponent(vpip, pfr, hands, SIX).chances)
    for place, kind in enumerate(OpponentType):
        assert chances.get(kind, 0) == pytest.approx(sampled[place] / 50_000, abs=0.01)


def test_the_read_firms_up_with_more_hands():
    few, some, many = (read_opponent(0.55, 0.25, hands, SIX) for hands in (10, 60, 10**12))
    assert (few.type, few.summary) == ("unknown", "too few hands")
    assert [kind for kind, _ in some.chances[:2]] == ["calling-station", "maniac"]
    assert many.summary == "over 99% calling station"
    assert read_opponent(1, 1, 10**12, SIX).summary == "over 99% maniac"


def test_refusals_give_the_reason():
    with pytest.raises(ImpossibleInputError, match="every raise"):
        read_opponent(0.2, 0.25, 5, SIX)
    with pytest.raises(ImpossibleInputError, match="tight starts cannot be above the VPIP"):
        replace(SIX, tight_vpip=28)
    with pytest.raises(ImpossibleInputError, match="between 0 and 100"):
        replace(SIX, loose_gap=-1)
    with pytest.raises(ImpossibleInputError, match="2, 6 or 9"):
        default_thresholds(7)


def test_thresholds_without_a_raise_share_go_by_the_gap_alone():
    released = Thresholds(18, 27, 6, 8, 30, 50, 40, 30)
    points = [(0.26, 0.2), (0.26, 0.199), (0.35, 0.27), (0.35, 0.269)]
    assert [released.classify(*point) for point in points] == [
        "tight-aggressive",
        "tight-passive",
        "loose-aggressive",
        "loose-passive",
    ]


def test_edited_thresholds_move_the_border():
    assert replace(SIX, tight_vpip=15).classify(0.16, 0.14) == "tight-aggressive"
