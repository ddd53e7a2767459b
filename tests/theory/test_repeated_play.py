from fractions import Fraction
from itertools import product
from random import Random

import numpy as np
import pytest
from pytest import approx

from trainer.poker.audit.odds import BetOdds
from trainer.theory.adapting import spiral
from trainer.theory.match import Match, Opponent
from trainer.theory.matrix_game import COIN_GAME, ROCK_PAPER_SCISSORS
from trainer.theory.river import River

GAMES = pytest.mark.parametrize("game", [COIN_GAME, ROCK_PAPER_SCISSORS], ids=["coins", "hands"])


@GAMES
def test_no_move_gains_on_the_equilibrium(game):
    match = Match(game, Opponent.EQUILIBRIUM, Random(1))
    for _ in range(2000):
        match.play(0)
    won, worth, value = match.running_totals()
    assert worth == approx(value, abs=1e-9)
    assert won[-1] / 2000 == approx(float(match.solution.value), abs=0.15)
    assert match.shares_played()[1] == approx(match.their_mix, abs=0.04)


@GAMES
def test_a_biased_opponent_can_be_punished(game):
    match = Match(game, Opponent.BIASED, Random(1))
    assert match.move_evs.max() > match.solution.value + Fraction(1, 4)


@GAMES
def test_an_adapting_opponent_punishes_a_habit_but_not_the_equilibrium(game):
    habit, balanced = (Match(game, Opponent.ADAPTING, Random(1)) for _ in range(2))
    for _ in range(50):
        habit.play(0)
    balanced.play_equilibrium(3000)
    assert habit.rounds[0].ev == approx(float(habit.solution.value))
    assert habit.rounds[-1].ev < -0.9
    assert balanced.running_totals()[1][-1] / 3000 == approx(float(habit.solution.value), abs=0.08)


@GAMES
@pytest.mark.parametrize("speed", [0.05, 0.14, 0.25])
def test_play_spirals_out_while_its_average_closes_in(game, speed):
    present, average, equilibrium = spiral(game, speed)
    offsets = present.path - equilibrium.path
    angles = np.unwrap(np.arctan2(offsets[:, 1], offsets[:, 0]))
    assert abs(angles[-1] - angles[0]) > 4 * np.pi
    assert present.exploitability[-150:].mean() > present.exploitability[:150].mean()
    assert average.path[-1] == approx(equilibrium.path[0], abs=0.03)
    assert equilibrium.exploitability[0] == approx(0, abs=1e-12)


@pytest.mark.parametrize(("bet", "winners"), list(product(["1/3", "1", "2"], ["1/20", "1/2"])))
def test_the_river_game_gives_the_known_frequencies(bet, winners):
    river = River(bet := Fraction(bet), winners := Fraction(winners))
    assert river.bluffs_among_bets == bet / (1 + 2 * bet)
    assert float(river.calls) == approx(BetOdds(1, float(bet)).minimum_defence)
    assert river.solution.value == winners * (1 + 2 * bet) / (1 + bet)
    assert river.ev_against_best_reply(float(river.bluffs)) == approx(float(river.solution.value))
    assert max(map(river.ev_against_best_reply, (0, 1))) < river.solution.value


def test_with_enough_winners_every_loser_bluffs_and_nobody_calls():
    river = River(Fraction(1), Fraction(9, 10))
    assert (river.bluffs, river.calls, river.solution.value) == (1, 0, 1)
