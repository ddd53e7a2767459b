from dataclasses import replace
from random import Random

import pytest

from tests.blackjack.helpers import random_rules, situation
from trainer.blackjack.counting import cache, generate, library
from trainer.blackjack.counting.count import Method
from trainer.blackjack.counting.examples import shoe_at_count
from trainer.blackjack.counting.indices import IndexedChart, IndexMiss
from trainer.blackjack.counting.systems import systems
from trainer.blackjack.counting.typical import count_at, on_typical_shoe, richness_at
from trainer.blackjack.evaluation.evaluate import Standard, chart_for, evaluate
from trainer.blackjack.game.composition import fresh_shoe, without
from trainer.blackjack.game.round import Round
from trainer.blackjack.game.rules import Rules, Surrender
from trainer.blackjack.game.shoe import Shoe
from trainer.blackjack.game.situation import Action, Stage
from trainer.blackjack.strategy.chart import Matrix, Place

HI_LO, LATE = systems()["Hi-Lo"], Rules(surrender=Surrender.LATE)
S, D, P, R = Action.STAND, Action.DOUBLE, Action.SPLIT, Action.SURRENDER
# (action, total or pair, up card): the usual index, and the break-even count under H17.
USUAL = {
    (S, 16, 10): (0, 0.8), (S, 15, 10): (4, 4.0), (P, 10, 5): (5, 4.7), (P, 10, 6): (4, 4.0),
    (D, 10, 10): (4, 3.8), (S, 12, 3): (2, 1.4), (S, 12, 2): (3, 3.1), (D, 11, 1): (1, -0.7),
    (D, 9, 2): (1, 1.0), (D, 10, 1): (4, 2.6), (D, 9, 7): (3, 3.3), (S, 16, 9): (5, 5.4),
    (S, 13, 2): (-1, -1.2), (S, 12, 4): (0, -0.2), (S, 12, 5): (-2, -1.6), (S, 12, 6): (-1, -3.5),
    (S, 13, 3): (-2, -2.6), (R, 14, 10): (3, 3.2), (R, 15, 10): (0, -0.4), (R, 15, 9): (2, 2.2),
    (R, 15, 1): (1, -1.2),
}  # fmt: skip


def usual_indices(rules, monkeypatch):
    """Generated afresh, for only the cells of the published list."""
    places = {
        key: Place(Matrix.PAIR if key[0] is P else Matrix.HARD, key[1], key[2]) for key in USUAL
    }
    chart = chart_for(rules)
    cells = {p: h for p, h in generate._hands_by_cell(chart).items() if p in places.values()}
    monkeypatch.setattr(generate, "_hands_by_cell", lambda _: cells)
    ranked = generate.generate_indices(chart, HI_LO)
    strategy = IndexedChart(chart, ranked)
    return ranked, {key: strategy.index(place, key[0]) for key, place in places.items()}


def at_count(count, cards, up, **details):
    hand = situation(cards, up, **details)
    left = without(fresh_shoe(6), (*hand.values, hand.up))
    return replace(hand, unseen=shoe_at_count(count, left, Method(), Random(1)))


def test_hi_lo_lands_on_the_illustrious_18_and_fab_4(monkeypatch):
    ranked, found = usual_indices(LATE, monkeypatch)
    assert (ranked[0].action, ranked[0].threshold) == (Action.INSURE, 3)
    for key, (usual, _) in USUAL.items():
        assert found[key].rising and abs(found[key].threshold - usual) <= 1, key

    strategy = IndexedChart(chart_for(LATE), ranked)
    assert strategy.rule(situation("A 2", "A", stage=Stage.INSURANCE), 4).action is Action.INSURE
    assert strategy.rule(situation("T 6", "T"), 1).action is R
    assert strategy.rule(situation("T 2 4", "T"), 1).action is S


def test_the_indices_move_under_h17(monkeypatch):
    _, found = usual_indices(replace(LATE, hit_soft_17=True), monkeypatch)
    for key, (_, break_even) in USUAL.items():
        # The published figures for 16 are for two cards, and ours include three.
        within = 1.3 if key[1] == 16 else 0.4
        assert found[key].break_even == pytest.approx(break_even, abs=within), key


@pytest.mark.parametrize("seed", range(4))
def test_with_no_indices_the_play_is_the_charts(seed):
    rng = Random(seed)
    rules = replace(random_rules(rng), decks=seed % 2 + 1)
    chart = chart_for(rules)
    for _ in range(400):
        played = Round(rules, Shoe(rules, rng), 10, rng.choice([10, 100]), 0, chart.action)
        while hand := played.situation:
            assert IndexedChart(chart).rule(hand, 0).action is chart.action(hand), hand
            played.act(rng.choice(hand.legal_actions(rules)))


@pytest.mark.parametrize("name", ["Hi-Lo", "KO", "Wong Halves"])
def test_a_typical_shoe_reads_as_its_count(name):
    system = systems()[name]
    richness = richness_at(-3, system, 156)
    unseen = on_typical_shoe(situation("T 6", "T"), richness, system, Rules()).unseen
    assert Method(system).reading(system.running_count(unseen) + 1e-9, 156).value == -3
    assert count_at(richness, system, Rules()) == pytest.approx(-3)


@pytest.mark.parametrize(
    ("count", "played", "miss"),
    [
        (4, Action.HIT, IndexMiss.MISSED_DEVIATION),
        (0, S, IndexMiss.WRONG_COUNT),
        (4, D, IndexMiss.BASIC),
    ],
)
def test_a_miss_says_which_kind_it_was(count, played, miss):
    advice = evaluate(at_count(count, "T 2", "3"), Rules(), Standard.INDICES, Method())
    assert advice.action is (S if count else Action.HIT)
    assert advice.cost(advice.action) == 0 < advice.cost(played)
    assert advice.counted.kind_of_miss(played) is miss
    assert advice.lesson == "index:hard-12-v-3:stand"


def test_an_unbalanced_count_follows_the_chart_off_the_top_and_prices_the_real_depth():
    method = Method(systems()["KO"])
    indices = {each.lesson: each for each in library.all_indices(Rules(), method.system)}
    assert all(each.takes(-20) is each.by_chart for each in indices.values())
    # The usual figures are +3 for insurance, and -4 for 16 against a ten.
    assert indices["index:insurance:insure"].threshold == pytest.approx(3, abs=1)
    assert indices["index:hard-16-v-10:stand"].threshold == pytest.approx(-4, abs=2)
    first = replace(situation("T 3", "3"), unseen=without(fresh_shoe(6), (10, 3, 3)))
    advice = evaluate(first, Rules(), Standard.INDICES, method)
    assert advice.action is S
    assert advice.cost(Action.HIT) == pytest.approx(
        evaluate(first, Rules()).cost(Action.HIT), abs=0.01
    )


def test_the_cache_reads_back_and_survives_damage(tmp_path, monkeypatch):
    indices, made = library.all_indices(Rules(), HI_LO), []
    monkeypatch.setattr(cache, "cache_folder", lambda: tmp_path)
    monkeypatch.setattr(generate, "generate_indices", lambda *_: made.append(1) or indices)

    def after_a_restart():
        monkeypatch.setattr(library._CACHE, "_known", {})
        return library.all_indices(Rules(penetration=0.5), HI_LO)

    assert after_a_restart() == after_a_restart() == indices
    assert len(made) == 1
    (path,) = (tmp_path / "indices").iterdir()
    path.write_text("[[1, 2")
    assert after_a_restart() == indices
    assert len(made) == 2
