import numpy as np
import pytest

from trainer.blackjack.simulation.fan import bankroll_fan
from trainer.blackjack.simulation.outlook import BettingStyle, Outlook, by_ramp, outlook, wagers_for
from trainer.blackjack.simulation.ramp import BetLimits, Ramp, kelly_ramp
from trainer.blackjack.simulation.tally import AtCount, Tally
from trainer.core.errors import ImpossibleInputError

ROUNDS = 10**8


def game(edge_at_zero):
    """Eleven equally common counts, each worth half a percent more than the last."""
    return Tally(
        tuple(
            AtCount(count, ROUNDS, ROUNDS * (edge_at_zero + count / 200), 1.25 * ROUNDS, 0, 0)
            for count in range(-5, 6)
        )
    )


GAME, RAMP, STAKES = game(-0.004), Ramp(0, (10, 50)), BetLimits(10_000, 1, 10, 500, 12, 5)


def test_the_ramp_is_kelly_in_whole_chips_within_the_limits():
    ramp = kelly_ramp(GAME, BetLimits(20_000, 0.5, 10, 500, 14, 25))
    # Kelly asks for 8, 48, 88, 128 and 168; the spread stops at 140.
    assert [ramp.bet(count) for count in range(-1, 8)] == [10, 10, 10, 50, 100, 125, 125, 125, 125]
    assert Ramp.parse(str(ramp)) == ramp


def test_a_game_that_cannot_be_beaten_says_so():
    bad = game(-0.03)
    ramp = kelly_ramp(bad, BetLimits(10_000, 1, 5, 500, 12, 5))
    assert set(ramp.bets) == {5}
    for style in BettingStyle:
        result = outlook(bad, wagers_for(style, ramp, STAKES, bad))
        assert "cannot be beaten" in result.verdict
        assert result.n0 is result.score is None
    assert outlook(bad, by_ramp(ramp)).risk_of_ruin(10_000) == 1


def test_the_styles_of_betting():
    _, flat, play_all, back, alone = (
        outlook(GAME, wagers_for(s, RAMP, STAKES, GAME)) for s in BettingStyle
    )
    assert flat.ev == pytest.approx(-0.04)
    assert back.ev == pytest.approx(50 * 0.055 / 11)
    assert back.played == pytest.approx(5 / 11)
    assert alone.ev == pytest.approx(play_all.ev) == back.ev - 10 * 0.099 / 11
    team = outlook(GAME, wagers_for(BettingStyle.TEAM, RAMP, STAKES, GAME, spotters=3))
    big_bets = 3 * (team.average_bet - 10) / 40
    assert big_bets == pytest.approx(1 - (6 / 11) ** 3)


def test_full_kelly_never_resized_is_ruined_one_time_in_seven():
    result = Outlook(ROUNDS, 0.02, 3.0, 1, 1, 0, 0)
    assert result.risk_of_ruin(3.0**2 / 0.02) == pytest.approx(0.135, abs=5e-4)
    assert result.n0 == pytest.approx(22_500)
    assert result.score == pytest.approx(44.4, abs=0.1)


@pytest.mark.parametrize("ev", [0.02, -0.02])
def test_the_risk_on_a_trip_agrees_with_random_walks(ev):
    walks = np.random.default_rng(1).normal(ev, 1, (4000, 900)).cumsum(axis=1)
    ruined = (walks.min(axis=1) <= -30).mean()
    assert Outlook(1, ev, 1, 1, 1, 0, 0).risk_of_ruin(30, 900) == pytest.approx(ruined, abs=0.03)


def test_the_fan_is_of_the_players_own_bets():
    fan = bankroll_fan(Outlook(1, 0.2, 30, 1, 1, 0, 0), 10_000, 10_000, seed=1)
    assert fan.expected[-1] == pytest.approx(12_000) == fan.paths[:, -1].mean()
    assert fan.high[-1] - 12_000 == pytest.approx(1.645 * 3000, rel=0.001) == 12_000 - fan.low[-1]


def test_each_of_two_hands_gets_about_three_quarters_of_the_bet():
    assert Ramp(0, (10, 20, 100)).for_two_hands(STAKES).bets == (10, 15, 75)


def test_a_minimum_above_the_bankroll_is_refused():
    with pytest.raises(ImpossibleInputError, match=r"minimum of \$25 is above the bankroll"):
        BetLimits(20, 0.5, 25, 500, 8, 5)
