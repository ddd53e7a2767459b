import re
from dataclasses import replace
from random import Random

import pytest

from tests.blackjack.helpers import advise, alone, random_rules, situation
from trainer.blackjack.counting import cache, computed, generate, library
from trainer.blackjack.counting.count import ALL_INDICES, Count, Division, Method, PublishedIndices
from trainer.blackjack.counting.examples import shoe_at_count
from trainer.blackjack.counting.indices import QUESTIONS, Index, IndexedChart, IndexMiss
from trainer.blackjack.counting.library import chart_for
from trainer.blackjack.counting.set_report import report_on_set
from trainer.blackjack.counting.systems import systems
from trainer.blackjack.counting.typical import count_at, on_typical_shoe, richness_at
from trainer.blackjack.counting.worth import IndexAppraiser
from trainer.blackjack.evaluation.evaluate import Standard
from trainer.blackjack.game.composition import fresh_shoe, without
from trainer.blackjack.game.rules import Rules, Surrender
from trainer.blackjack.game.shoe import Shoe
from trainer.blackjack.game.situation import Action, Stage, opening_stage
from trainer.blackjack.strategy.chart import LETTERS, Matrix, Place
from trainer.blackjack.strategy.examples import hands_in_row, plain_situation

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
    asked = {q: h for q, h in generate._hands_by_question(chart).items() if q[0] in places.values()}
    monkeypatch.setattr(generate, "_hands_by_question", lambda _: asked)
    appraiser = IndexAppraiser(rules, HI_LO, Division.FLOOR)
    curves = [each for each in generate.GainFinder(chart, HI_LO).search() if appraiser.best(each)]
    found = [appraiser.appraise(appraiser.best(each)[1], each) for each in curves]
    by_question = {each.play.question: each for each in found}
    ranked = [each.play for each in sorted(found, key=lambda each: -each.worth)]
    return ranked, {key: by_question[place, key[0]] for key, place in places.items()}


def at_count(count, cards, up, **details):
    hand = situation(cards, up, **details)
    left = without(fresh_shoe(6), (*hand.values, hand.up))
    return replace(hand, unseen=shoe_at_count(count, left, Method(), Random(1)))


def test_hi_lo_lands_on_the_illustrious_18_and_fab_4(monkeypatch):
    ranked, found = usual_indices(LATE, monkeypatch)
    assert (ranked[0].action, ranked[0].threshold) == (Action.INSURE, 3)
    for key, (usual, _) in USUAL.items():
        assert found[key].play.rising and abs(found[key].play.threshold - usual) <= 1, key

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
        played = alone(rules, Shoe(rules, rng), 10, rng.choice([10, 100]))
        while hand := played.situation:
            assert IndexedChart(chart).rule(hand, 0).action is chart.action(hand), hand
            played.act(rng.choice(hand.legal_actions(rules)))


@pytest.mark.parametrize("name", ["Hi-Lo", "KO", "Wong Halves"])
def test_a_typical_shoe_reads_as_its_count(name):
    system = systems()[name]
    richness = richness_at(Count(system, -9 if system.is_balanced else -3, 156))
    unseen = on_typical_shoe(situation("T 6", "T"), richness, system, Rules()).unseen
    assert Method(system).reading(system.running_count(unseen) + 1e-9, 156).value == -3
    assert count_at(richness, system, Rules()) == pytest.approx(-3 + 0.5 * system.is_balanced)


@pytest.mark.parametrize(
    ("count", "played", "miss"),
    [
        (4, Action.HIT, IndexMiss.MISSED_DEVIATION),
        (0, S, IndexMiss.WRONG_COUNT),
        (4, D, IndexMiss.BASIC),
    ],
)
def test_a_miss_says_which_kind_it_was(count, played, miss):
    advice = advise(at_count(count, "T 2", "3"), Rules(), Standard.INDICES, Method())
    assert advice.action is (S if count else Action.HIT)
    assert advice.cost(advice.action) == 0 < advice.cost(played)
    assert advice.kind_of_miss(played) is miss
    assert advice.lesson == "index:hard-12-v-3:stand"


def test_an_unbalanced_count_follows_the_chart_off_the_top_and_prices_the_real_depth():
    method = Method(systems()["KO"])
    strategy = library.indexed_chart(Rules(), replace(method, indices=ALL_INDICES))
    indices = {each.lesson: each for each in strategy.indices}
    assert not any(strategy.leaves_chart(each, -20) for each in indices.values())
    # The usual figures are +3 for insurance, and -4 for 16 against a ten.
    assert indices["index:insurance:insure"].threshold == pytest.approx(3, abs=1)
    assert indices["index:hard-16-v-10:stand"].threshold == pytest.approx(-4, abs=2)
    first = replace(situation("T 3", "3"), unseen=without(fresh_shoe(6), (10, 3, 3)))
    advice = advise(first, Rules(), Standard.INDICES, method)
    assert advice.action is S
    assert advice.cost(Action.HIT) == pytest.approx(
        advise(first, Rules()).cost(Action.HIT), abs=0.01
    )


def test_the_published_set_is_the_usual_one():
    method = Method(indices=PublishedIndices.ILLUSTRIOUS_18)
    insurance, *plays = library.indexed_chart(LATE, method).indices
    assert insurance == Index(None, Action.INSURE, 3) and all(each.rising for each in plays)
    found = {(each.action, each.place.row, each.place.up): each.threshold for each in plays}
    assert found == {key: usual for key, (usual, _) in USUAL.items()}
    assert len(library.indexed_chart(Rules(), method).indices) == 18
    no_hole_card = library.indexed_chart(Rules(peek=False), method)
    assert no_hole_card.rule(situation("6 4", "T"), 9).action is Action.HIT


def test_a_set_is_appraised_against_the_computed_one():
    published = report_on_set(Rules(), Method(indices=PublishedIndices.ILLUSTRIOUS_18))
    # The Illustrious 18 are known for bringing most of what all the indices do, insurance first.
    assert 0.7 < published.worth / published.computed_worth < 0.9
    assert published.rows[0].index.action is Action.INSURE
    fab = (Index(Place(Matrix.HARD, 14, 10), R, 3),)
    idle = report_on_set(Rules(), Method(indices=fab))
    assert (idle.indices, idle.worth) == (fab, 0) and "unused" in idle.verdict
    silly = Index(Place(Matrix.HARD, 20, 6), S, 3), Index(None, Action.INSURE, -2)
    assert [row.loses for row in report_on_set(Rules(), Method(indices=silly)).rows[:2]] == [
        True,
        True,
    ]


@pytest.mark.parametrize(
    ("division", "thresholds"), [("floor", [0, -1]), ("truncate", [1, 0]), ("round", [1, 0])]
)
def test_computed_indices_follow_the_way_of_dividing(division, thresholds):
    strategy = library.indexed_chart(
        Rules(), Method(indices=ALL_INDICES, division=Division(division))
    )
    # They break even at about +0.2 and -0.7.
    places = Place(Matrix.HARD, 12, 4), Place(Matrix.HARD, 13, 2)
    assert [strategy.index(place, S).threshold for place in places] == thresholds


def read_cell(strategy, hand, count):
    """What a person does with the chart and its legend, and nothing else."""
    letters = {letter: action for action, letter in LETTERS.items()}
    rules, (points, soft) = strategy.chart.rules, hand.total
    opening = replace(hand, stage=opening_stage(hand.cards, hand.up_card, rules))
    allowed = {*hand.legal_actions(rules), *opening.legal_actions(rules)}
    places = [Place(Matrix.PAIR, hand.values[0], hand.up)] * hand.is_pair
    for place in (*places, Place(Matrix.SOFT if soft else Matrix.HARD, points, hand.up)):
        for line in strategy.lines(place) or strategy.chart.cells[place].code.upper():
            letter, sign, index = re.fullmatch("(.)([≥<]?)(.*)", line.replace("−", "-")).groups()
            if letters[letter] in allowed and (not sign or (count >= int(index)) == (sign == "≥")):
                return letters[letter]
    raise AssertionError(hand)


@pytest.mark.parametrize(
    "rules", [replace(LATE, hit_soft_17=True), Rules(2, surrender=Surrender.EARLY)]
)
def test_reading_any_cell_at_any_count_gives_the_graded_play(rules):
    chart, rng = chart_for(rules), Random(1)
    questions = [
        (p, a) for p in chart.cells for a in QUESTIONS if a is not P or p.matrix is Matrix.PAIR
    ]
    wild = [
        Index(*each, rng.randint(-2, 2), rng.random() < 0.7) for each in rng.sample(questions, 150)
    ]
    published = library.indexed_chart(rules, Method(indices=PublishedIndices.ILLUSTRIOUS_18))
    for strategy, counts in ((published, range(-3, 6)), (IndexedChart(chart, wild), range(-3, 3))):
        for place in (each for each in chart.cells if each.row < 21 and strategy.lines(each)):
            for values in {
                len(each): each for each in hands_in_row(*place[:2]) if len(each) < 4
            }.values():
                hand = plain_situation(values, place.up)
                first = replace(hand, stage=opening_stage(hand.cards, hand.up_card, rules))
                for count in counts:
                    graded = strategy.rule(first, count).action
                    if graded is Action.PLAY_ON:
                        graded = strategy.rule(hand, count).action
                    assert read_cell(strategy, hand, count) is graded, (hand, count)


def test_a_cell_shows_surrender_first_and_every_index():
    strategy = library.indexed_chart(LATE, Method(indices=PublishedIndices.ILLUSTRIOUS_18))
    assert strategy.lines(Place(Matrix.HARD, 16, 10)) == ["R", "S≥0", "H"]
    assert strategy.lines(Place(Matrix.HARD, 15, 10)) == ["R≥0", "S≥4", "H"]
    assert strategy.lines(Place(Matrix.PAIR, 7, 10)) == ["R≥3", "H"]


def test_the_cache_reads_back_and_survives_damage(tmp_path, monkeypatch):
    indices, made = computed._curves(Rules(), HI_LO), []
    monkeypatch.setattr(cache, "cache_folder", lambda: tmp_path)
    monkeypatch.setattr(generate.GainFinder, "search", lambda *_: made.append(1) or indices)

    def after_a_restart():
        monkeypatch.setattr(computed._CACHE, "_known", {})
        return computed._curves(Rules(), HI_LO)

    assert after_a_restart() == after_a_restart() == indices
    assert len(made) == 1
    (path,) = (tmp_path / "indices").iterdir()
    path.write_text("[[1, 2")
    assert after_a_restart() == indices
    assert len(made) == 2
