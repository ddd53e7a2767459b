from math import inf

import pytest
from pytest import approx

from trainer.poker.hands.evaluator import strength
from trainer.poker.hands.hand_classes import HAND_CLASSES
from trainer.theory.hand_odds import hand_odds
from trainer.theory.shortcuts import OUTS, ExampleDraw, flop_call, largest_bet, largest_call

FIVE = [4, 36, 624, 3744, 5108, 10200, 54912, 123552, 1098240, 1302540]
SEVEN = [4324, 37260, 224848, 3473184, 4047644, 6180020, 6461620, 31433400, 58627800, 23294460]


@pytest.mark.parametrize(("size", "counts", "hands"), [(5, FIVE, 2598960), (7, SEVEN, 133784560)])
def test_the_counts(size, counts, hands):
    odds = hand_odds(size)
    assert [each.count for each in odds] == counts
    assert (odds[0].hands, odds[-1].chance_or_better) == (hands, 1)


def test_each_example_is_what_it_is_called():
    royal, *others = hand_odds(5)
    assert strength(royal.example) == len(HAND_CLASSES) - 1
    for each in others:
        label = HAND_CLASSES[strength(each.example)].category.label
        assert each.name.lower().removeprefix("other ") == label


def test_the_textbook_formulas_overlap():
    odds = hand_odds(5)
    wrong = [each for each in odds if each.formula.hands != each.count]
    assert wrong == [each for each in odds if each.formula.also_counts]
    assert [each.formula.hands for each in wrong[:3]] == [40, 5148, 10240]
    assert wrong[3].formula.hands / wrong[3].hands == approx(0.507, abs=5e-4)


def test_the_exact_chances():
    for n in OUTS:
        assert [draw.exact(n) for draw in ExampleDraw] == approx(
            [(93 * n - n * n) / 2162, n / 47, n / 46]
        )


def test_the_errors_up_to_ten_outs():
    errors = [
        d.error(next(iter(d.shortcuts.values())), outs)
        for d in ExampleDraw
        for outs in range(1, 11)
    ]
    assert (max(errors), min(errors)) == approx((0.0161, -0.0174), abs=5e-5)


def test_the_correction_is_closer_above_eight_outs():
    draw = ExampleDraw.FLOP_TO_RIVER
    plain, corrected = draw.shortcuts.values()
    for outs in OUTS[8:]:
        assert abs(draw.error(corrected, outs)) < abs(draw.error(plain, outs))


def test_times_four_overvalues_one_card():
    assert flop_call(9) == approx((22, -11.7), abs=0.005)


def test_the_largest_call():
    calls = [largest_call(win) for win in (0.08, 0.16, 0.32, 0.5, 2 / 3)]
    assert calls == approx([0.09, 0.19, 0.47, 1, 2], abs=0.005)
    assert (largest_bet(0.25), largest_bet(0.5)) == (approx(0.5), inf)
