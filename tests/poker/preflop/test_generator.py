import json

import numpy as np
import pytest

from trainer.poker.game.rake import NO_RAKE
from trainer.poker.preflop.betting import PreflopMove, first_in
from trainer.poker.preflop.cells import CELL_SIZES, EVERY_HAND, HANDS
from trainer.poker.preflop.charts import HEADS_UP, StoredChart, file_name, turn_key
from trainer.poker.preflop.flop_values import depth_step, flop_values
from trainer.poker.preflop.generator.chart_solver import ChartEffort
from trainer.poker.preflop.generator.fit import FlopSamples, RealisationFit
from trainer.poker.preflop.generator.flops import FlopEffort, nth_flop, solve_flop
from trainer.poker.preflop.generator.leaves import made_up_leaf
from trainer.poker.preflop.generator.rounds import PreflopGenerator, Recipe


def test_a_flop_solve_shares_out_the_whole_pot():
    rng = np.random.default_rng(1)
    leaf = made_up_leaf(rng)._replace(depth=2.0)
    found = solve_flop(leaf, nth_flop(7), FlopEffort(4, 3, 20), rng)
    held = leaf.ranges * CELL_SIZES * found[:, 0]
    totals = np.einsum("ph,pfh->f", held / held.sum(axis=1, keepdims=True), found[:, 1:])
    equity, share, starting_pot, *grown = totals
    assert (equity, share, starting_pot) == pytest.approx((1, 1, 1), abs=0.05)
    assert 1 < grown[0] <= grown[-1] < 5


def test_flops_are_paired_and_of_one_suit_as_often_as_in_a_deck():
    flops = np.array([nth_flop(number) for number in range(800)])
    paired = np.mean([len(set(flop // 4)) < 3 for flop in flops])
    one_suit = np.mean([len(set(flop % 4)) == 1 for flop in flops])
    assert (paired, one_suit) == pytest.approx((0.172, 0.052), abs=0.02)


def test_the_fit_finds_a_planted_realisation_through_the_luck_of_the_boards():
    rng, values = np.random.default_rng(1), flop_values()
    ranges = np.array([made_up_leaf(rng).ranges for _ in range(60)])
    equity = np.array([[values.against(other) for other in pair[::-1]] for pair in ranges])
    luck = rng.normal(0, 0.2, equity.shape)
    shares = equity * np.array([0.8, 1.2])[:, None] + 1.5 * luck
    pots = np.ones((60, 2, 4, HANDS))
    samples = FlopSamples(ranges, np.full(60, 15.0), 1 + 0 * luck, equity + luck, shares, pots)
    terms = RealisationFit(samples, values.deals, values.wins).realisation()
    at_half = np.einsum("pdth,t->pd", terms, [1, 0.5, 0.25, 0, 0]) / HANDS
    assert at_half[:, depth_step(15)] == pytest.approx([0.8, 1.2], abs=0.02)
    assert at_half[:, 0] == pytest.approx(1)


@pytest.mark.slow
def test_a_stopped_run_goes_on_and_writes_charts_that_open(tmp_path):
    effort = FlopEffort(3, 2, 10), ChartEffort(0.01, 200, 20)
    recipe, made = Recipe((2, 1), 3, *effort, (10,), 3, (20,), 500), []

    def stop_at_the_third(path):
        made.append(path.name)
        if len(made) == 3:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        PreflopGenerator(recipe, tmp_path / "work", stop_at_the_third).run(tmp_path)
    PreflopGenerator(recipe, tmp_path / "work", stop_at_the_third).run(tmp_path)
    assert len(made) == len(set(made)) > 3
    assert json.loads((tmp_path / "report.json").read_text())["flop_solves"] == 9
    start, chart = first_in(2, 10, heads_up=True), StoredChart(tmp_path / file_name(10, NO_RAKE))
    turn = chart.turn(turn_key(HEADS_UP, "", start), start, (EVERY_HAND,) * 2)
    assert turn.best_evs[0] > 2 and turn.frequency(PreflopMove.FOLD)[0] == 0
