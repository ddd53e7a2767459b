from math import comb, log10

import numpy as np
import pytest
from pytest import approx

from trainer.core.errors import ImpossibleInputError
from trainer.theory.bankrolls import BETS, kelly_lesson, staking


def test_agrees_with_betting_one_bet_at_a_time():
    won = np.random.default_rng(0).random((9, 100)) < 0.55
    wins = np.pad(won.cumsum(axis=1), ((0, 0), (1, 0))).astype(float)
    ends, lows = [], []
    for results in won:
        bankroll = lowest = 1.0
        for result in results:
            bankroll += bankroll * (0.2 if result else -0.2)
            lowest = min(lowest, bankroll)
        ends.append(bankroll)
        lows.append(lowest)
    found = staking("Any", 0.2, 0.55, wins)
    assert found.paths[:, -1].tolist() == approx([log10(end) for end in ends])
    assert found.typical_end == approx(sorted(ends)[4])
    assert found.halved == approx(sum(low <= 0.5 for low in lows) / 9)
    assert found.behind == approx(sum(end < 1 for end in ends) / 9)


def test_kelly_grows_most_and_too_much_shrinks():
    lesson = kelly_lesson(0.55, 0.05, seed=1)
    little, kelly, much, own = lesson.stakings
    assert (kelly.stake, own.stake) == approx((0.1, 0.05))
    assert much.typical_end < 1 < little.typical_end < own.typical_end < kelly.typical_end
    assert lesson.stakes[lesson.growths.argmax()] == approx(0.1, abs=0.002)
    losing = [k for k in range(BETS + 1) if k * log10(1.1) + (BETS - k) * log10(0.9) < 0]
    exact = sum(comb(BETS, k) * 55**k * 45 ** (BETS - k) for k in losing) / 100**BETS
    assert kelly.behind == approx(exact, abs=0.025)


@pytest.mark.parametrize("win", [0.45, 0.5])
def test_without_an_edge_every_stake_shrinks(win):
    kelly, *others = kelly_lesson(win, 0.5, seed=1).stakings
    assert (kelly.size.label, kelly.stake, kelly.typical_end, kelly.behind) == ("Kelly", 0, 1, 0)
    assert all(each.growth < 0 for each in others)


def test_staking_everything_is_refused():
    with pytest.raises(ImpossibleInputError, match="90%"):
        kelly_lesson(0.55, 1, seed=1)
