from math import inf, nan

import pytest
from hypothesis import given
from hypothesis import strategies as st

from trainer.core.errors import ImpossibleInputError
from trainer.poker.audit.chances import (
    corrected_rule_of_four,
    hit_chance,
    rule_of_four,
    rule_of_two,
)
from trainer.poker.audit.odds import BetOdds, PotOdds


@pytest.mark.parametrize("outs", range(22))
def test_hit_chances_match_the_closed_forms(outs):
    assert hit_chance(outs, 47, 2) == pytest.approx((93 * outs - outs**2) / (47 * 46))
    assert hit_chance(outs, 46, 1) == pytest.approx(outs / 46)


def test_shortcuts():
    assert (rule_of_two(9), rule_of_four(9), corrected_rule_of_four(8)) == (0.18, 0.36, 0.32)
    assert (corrected_rule_of_four(15), rule_of_four(30)) == (0.53, 1)


def test_nine_outs_facing_half_the_pot():
    odds = PotOdds(150, 50)
    assert (odds.ratio, odds.break_even) == (3, 0.25)
    assert odds.ev(rule_of_four(9)) == pytest.approx(22)
    assert odds.ev(hit_chance(9, 47, 1)) == pytest.approx(-11.7, abs=0.005)


@pytest.mark.parametrize(("equity", "pots"), [(0.08, 0.09), (0.32, 0.47), (0.5, 1), (1, inf)])
def test_largest_call(equity, pots):
    assert PotOdds(1, 0).largest_call(equity) == pytest.approx(pots, abs=0.005)


@given(st.integers(1, 1000), st.integers(1, 1000), st.floats(0.01, 0.49))
def test_each_limit_breaks_even(before, bet, equity):
    odds = PotOdds(before + bet, bet)
    assert odds.ev(odds.break_even) == 0
    largest = odds.largest_bet(equity)
    assert PotOdds(before + largest, largest).break_even == pytest.approx(equity)
    with_implied = PotOdds(odds.pot + odds.implied_needed(equity), bet)
    assert with_implied.ev(equity) == pytest.approx(max(0, odds.ev(equity)), abs=1e-6)
    betting = BetOdds(before, bet)
    at_limit = betting.semi_bluff_ev(equity, betting.folds_needed(equity))
    assert at_limit == pytest.approx(max(0, betting.semi_bluff_ev(equity, 0)), abs=1e-6)


def test_the_bettors_side():
    odds = BetOdds(100, 50)
    assert (odds.bluff_must_work, odds.minimum_defence) == pytest.approx((1 / 3, 2 / 3))
    assert odds.semi_bluff_ev(0.2, 0.4) == pytest.approx(0.4 * 100 + 0.6 * (0.2 * 150 - 0.8 * 50))


@pytest.mark.parametrize(
    ("pot", "call", "cause"),
    [(0, 0, "more than 0"), (50, 100, "includes the bet"), (nan, 1, "pot"), (5, -1, "call")],
)
def test_refuses_an_impossible_price(pot, call, cause):
    with pytest.raises(ImpossibleInputError, match=cause):
        PotOdds(pot, call)
