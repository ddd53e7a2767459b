from math import inf, log

import pytest
from hypothesis import given
from hypothesis import strategies as st

from trainer.core.errors import ImpossibleInputError
from trainer.core.kelly import growth_rate, kelly_fraction, zero_growth_fraction


@pytest.mark.parametrize(
    ("win", "lose", "stake"),
    [(0.55, 0.45, 0.1), (0.6, 0.2, 0.5), (0.4, 0.4, 0), (0.3, 0.6, 0), (0, 0, 0), (0.7, 0, 1)],
)
def test_the_stake(win, lose, stake):
    assert kelly_fraction(win, lose) == pytest.approx(stake)


@given(st.floats(0.01, 0.99), st.floats(0, 0.5), st.floats(0, 1))
def test_no_other_stake_grows_faster(share, push, other):
    win, lose = share * (1 - push), (1 - share) * (1 - push)
    best = growth_rate(kelly_fraction(win, lose), win, lose)
    assert best >= growth_rate(other, win, lose) - 1e-12


def test_growth_stops_just_short_of_twice_kelly():
    limit = zero_growth_fraction(0.55, 0.45)
    assert 0.198 < limit < 0.2
    assert growth_rate(limit, 0.55, 0.45) == pytest.approx(0, abs=1e-12)
    assert zero_growth_fraction(0.5, 0.5) == 0


def test_staking_everything_is_ruin_unless_you_cannot_lose():
    assert growth_rate(1, 0.99, 0.01) == -inf
    assert growth_rate(1, 0.5, 0) == pytest.approx(log(2) / 2)


@pytest.mark.parametrize("bad", [(0.1, 0.7, 0.4), (0.1, -0.1, 0.5), (1.1, 0.5, 0.5), (0, inf, 0)])
def test_impossible_figures_are_refused(bad):
    with pytest.raises(ImpossibleInputError):
        growth_rate(*bad)
