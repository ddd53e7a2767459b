import json
from collections import Counter

import numpy as np
import pytest

from trainer.core.cards import ACE, DECK
from trainer.poker.hands.evaluator import strength
from trainer.poker.preflop.betting import PreflopMove, first_in
from trainer.poker.preflop.cells import (
    CELL_OF_COMBO,
    CELL_SIZES,
    EVERY_HAND,
    HANDS,
    range_mean,
    top_hands,
)
from trainer.poker.preflop.charts import FEES, HEADS_UP, ChartGame, StoredChart, file_name, turn_key
from trainer.poker.preflop.flop_values import POT_CAPS, depth_step, flop_values
from trainer.poker.preflop.generator.chart_solver import ChartEffort, dealt_ranges
from trainer.poker.preflop.generator.fit import FlopSamples, RealisationFit
from trainer.poker.preflop.generator.flops import solve_flop
from trainer.poker.preflop.generator.lean_game import lean_game, nth_flop
from trainer.poker.preflop.generator.leaves import made_up_leaf
from trainer.poker.preflop.generator.luck import Standings, board_luck, usual_powers
from trainer.poker.preflop.generator.rounds import PreflopGenerator, Recipe
from trainer.poker.ranges.hand_range import CELLS, COMBOS


def test_a_flop_solve_shares_out_the_whole_pot():
    rng = np.random.default_rng(1)
    leaf = made_up_leaf(rng)._replace(depth=2.0)
    found = solve_flop(leaf, 7, 20, usual_powers(500, rng))[:, : 3 + len(POT_CAPS)]
    held = leaf.ranges * CELL_SIZES * found[:, 0]
    totals = np.einsum("ph,pfh->f", held / held.sum(axis=1, keepdims=True), found[:, 1:])
    equity, share, starting_pot, *grown = totals
    assert (equity, share, starting_pot) == pytest.approx((1, 1, 1), abs=0.05)
    assert 1 < grown[0] <= grown[-1] < 5


def test_the_seats_after_four_folds_hold_aces_as_often_as_real_deals_leave_them():
    rng, folding = np.random.default_rng(5), 1 - top_hands(0.17)
    cells = np.zeros((len(DECK), len(DECK)), int)
    for cell, (first, second) in zip(CELL_OF_COMBO, COMBOS, strict=True):
        cells[first.index, second.index] = cells[second.index, first.index] = cell
    cards = rng.random((100_000, len(DECK))).argsort(axis=1)
    hands = cells[cards[:, ::2], cards[:, 1::2]]
    has_ace = np.array([cell.high == ACE for cell in CELLS])
    dealt = np.average(has_ace[hands[:, 4:]].mean(axis=1), weights=folding[hands[:, :4]].prod(1))
    big_blind = dealt_ranges(ChartGame(100, FEES["none"], 3), flop_values().deals)[1]
    assert range_mean(big_blind, has_ace) == pytest.approx(dealt, abs=0.001)
    assert dealt > range_mean(EVERY_HAND, has_ace) + 0.005


def test_flops_are_paired_and_of_one_suit_as_often_as_in_a_deck():
    flops = np.array([nth_flop(number) for number in range(800)])
    paired = np.mean([len(set(flop // 4)) < 3 for flop in flops])
    one_suit = np.mean([len(set(flop % 4)) == 1 for flop in flops])
    assert (paired, one_suit) == pytest.approx((0.172, 0.052), abs=0.02)


def test_every_rank_comes_on_each_street_as_often_as_the_deck_has_it():
    game = lean_game(made_up_leaf(np.random.default_rng(2)), 11)
    for board in (*game.boards[0], *game.boards[1]):
        dealt = {card // 4: child.copies for card, child in board.children.items()}
        assert dealt == Counter(card // 4 for card in range(52) if card not in board.cards)


def test_a_standing_is_the_share_of_a_range_beaten_hand_by_hand():
    board, weights = [0, 17, 22, 35, 48], np.random.default_rng(3).random(HANDS)
    found = Standings(np.array([board])).beaten(weights)[0]
    cards = [DECK[card] for card in board]
    strengths = {
        index: strength([*cards, *combo])
        for index, combo in enumerate(COMBOS)
        if not set(combo) & set(cards)
    }
    held = {index: weights[CELL_OF_COMBO[index]] for index in strengths}
    for hero in list(strengths)[::97]:
        won = sum(held[i] * (np.sign(strengths[hero] - s) + 1) / 2 for i, s in strengths.items())
        assert found[hero] == pytest.approx(won / sum(held.values()))


@pytest.mark.slow
def test_the_luck_of_the_boards_averages_out_over_many_flops():
    rng = np.random.default_rng(4)
    leaf, usual = made_up_leaf(rng)._replace(depth=0.5), usual_powers(2000, rng)
    lucks = np.array([board_luck(lean_game(leaf, number), usual) for number in range(40)])
    assert np.abs(lucks.mean(axis=(0, 2))).max() < 0.01 < lucks.std(axis=(0, 2)).min()


def test_the_fit_finds_a_planted_realisation_through_the_luck_of_the_boards():
    rng, values = np.random.default_rng(1), flop_values()
    ranges = np.array([made_up_leaf(rng).ranges for _ in range(60)])
    equity = np.array([[values.against(other) for other in pair[::-1]] for pair in ranges])
    luck = rng.normal(0, 0.2, equity.shape)
    initiatives = rng.choice([-1, 0, 1], 60)
    realised = np.array([0.8, 1.2]) + np.outer(initiatives, [-0.05, 0.05])
    shares = equity * realised[..., None] + 1.5 * luck
    pots = np.ones((60, 2, 4, HANDS))
    nuts = rng.normal(0, 0.1, (60, 2, 1, HANDS))
    figures = 1 + 0 * luck, equity + luck, shares + 3 * nuts[:, :, 0], pots, nuts
    samples = FlopSamples(ranges, np.full(60, 15.0), initiatives, *figures)
    terms = RealisationFit(samples, values.deals, values.wins).realisation()
    at_half = np.einsum("prdth,t->dpr", terms, [1, 0.5, 0.25, 0, 0]) / HANDS
    planted = np.array([[0.75, 0.8, 0.85], [1.15, 1.2, 1.25]])
    assert at_half[depth_step(15)] == pytest.approx(planted, abs=0.02)
    assert at_half[0] == pytest.approx(1)


@pytest.mark.slow
def test_a_stopped_run_goes_on_and_writes_charts_that_open(tmp_path):
    effort = 10, ChartEffort(0.01, 200, 20)
    recipe, made = Recipe((2, 1), 3, *effort, (10,), 3, ((20, "none"),), 500), []

    def stop_at_the_third(path):
        made.append(path.name)
        if len(made) == 3:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        PreflopGenerator(recipe, tmp_path / "work", stop_at_the_third).run(tmp_path)
    PreflopGenerator(recipe, tmp_path / "work", stop_at_the_third).run(tmp_path)
    assert len(made) == len(set(made)) > 3
    assert json.loads((tmp_path / "report.json").read_text())["flop_solves"] == 3
    start, chart = (
        first_in(2, 10, heads_up=True),
        StoredChart(tmp_path / file_name(10, FEES["none"])),
    )
    turn = chart.turn(turn_key(HEADS_UP, "", start), start, (EVERY_HAND,) * 2)
    assert turn.best_evs[0] > 2 and turn.frequency(PreflopMove.FOLD)[0] == 0
