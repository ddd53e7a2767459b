import numpy as np
import pytest

from tests.poker.preflop.twin import PlainSolve
from trainer.poker.game.rake import NO_RAKE, ONLINE_RAKE
from trainer.poker.preflop.betting import Betting, PreflopMove, first_in
from trainer.poker.preflop.cells import EVERY_HAND, HANDS
from trainer.poker.preflop.flop_values import flop_values
from trainer.poker.preflop.solving.subgame import PreflopRules, Subgame
from trainer.poker.preflop.solving.tree import BettingTree, TreeLimits, pot_layers
from trainer.poker.push_fold.equilibrium import Blind, solve_push_fold
from trainer.poker.ranges.hand_range import CELLS

WHOLE = TreeLimits(2, 2, True)
HAND = {str(cell): index for index, cell in enumerate(CELLS)}


def solved(betting, iterations, ranges=None, rake=NO_RAKE):
    tree = BettingTree(betting, betting.player, WHOLE)
    ranges = [EVERY_HAND] * len(betting.bets) if ranges is None else ranges
    return Subgame(tree, ranges, PreflopRules(flop_values(), rake)).solve(iterations)


def test_the_kernel_agrees_with_its_plain_twin_on_uneven_stacks_with_rake():
    betting = first_in(3, 30)._replace(stacks=(9.0, 30.0, 22.0), dead=0.3)
    ranges = list(0.2 + np.random.default_rng(1).random((3, HANDS)))
    quick = solved(betting, 3, ranges, ONLINE_RAKE)
    plain = PlainSolve(quick.tree, ranges, flop_values(), ONLINE_RAKE).solve(3)
    for node in (0, *quick.tree.children[0][1:]):
        assert quick.evs(node) == pytest.approx(plain.evs(node), abs=0.005)


def test_an_all_in_is_called_as_the_push_or_fold_equilibrium_calls_it():
    charts = solve_push_fold(10).charts
    pushed = first_in(2, 10, heads_up=True).after(PreflopMove.ALL_IN)
    solve = solved(pushed, 10, [EVERY_HAND, charts[Blind.SMALL].plays])
    assert solve.evs(0)[1] == pytest.approx(charts[Blind.BIG].gains, abs=1e-3)


def test_a_best_response_gains_less_and_less():
    solve = solved(first_in(3, 100), 10)
    early = solve.best_response_gains().max()
    assert solve.solve(190).best_response_gains().max() < 0.01 < early


def test_nobody_gets_a_call_that_a_limit_would_shield_from_later_players():
    start = first_in(6, 100)
    tree, callers = BettingTree(start, start.player, TreeLimits(1, 1, False)), []
    node = tree.children[0][1]
    while children := tree.children[node]:
        if PreflopMove.CALL in [tree.choices[child] for child in children]:
            callers.append(tree.bettings[node].player)
        node = children[0]
    assert callers == [1]  # the big blind, who closes the betting


def test_side_pots_and_an_uncalled_bet_are_kept_apart():
    betting = Betting((5.0, 100.0, 20.0, 50.0), (5.0, 60.0, 20.0, 2.0), 1.0, (), live=0b0111)
    layers = list(pot_layers(betting, NO_RAKE, flop_values()))
    assert [layer[:3] for layer in layers] == [(18, 0b111, 0), (30, 0b110, 0), (40, 0b010, 0)]
    raked = sum(layer.amount for layer in pot_layers(betting, ONLINE_RAKE, flop_values()))
    assert raked == pytest.approx(88 - 0.05 * 48)


def test_a_pot_won_before_the_flop_is_not_raked():
    stolen = first_in(2, 100).after(PreflopMove.RAISE, 3).after(PreflopMove.FOLD)
    assert list(pot_layers(stolen, ONLINE_RAKE, flop_values())) == [(4, 0b01, 0, -1)]


@pytest.mark.parametrize(
    ("hand", "opponents", "known"),
    [("AA", 1, 0.852), ("AA", 2, 0.734), ("AKo", 2, 0.482), ("76s", 2, 0.32), ("72o", 2, 0.215)],
)
def test_equity_against_random_hands_is_near_the_known_figure(hand, opponents, known):
    found = flop_values().equities([EVERY_HAND] * (opponents + 1))[0]
    assert found[HAND[hand]] == pytest.approx(known, abs=0.025)
