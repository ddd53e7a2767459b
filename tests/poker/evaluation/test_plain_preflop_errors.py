"""Plays that any sound player knows to be wrong, on and off the solved lines."""

import pytest

from trainer.core.cards import parse_cards
from trainer.poker.evaluation.evaluate import evaluate
from trainer.poker.evaluation.point import DecisionPoint
from trainer.poker.game.action_text import parse_turn
from trainer.poker.game.rake import NO_RAKE, ONLINE_RAKE

LINES = [
    "", "c c", "r2.5", "r2.5 c", "r2.5 r7.5", "r2.5 r7.5 f f f f", "f f f r2.5 f r11",
    "f f f r2.5 f r11 r24", "c r4.5 f f f f", "a", "f f f r2.5 f r11 a",
]  # fmt: skip
WRONG = {"7h2c": {"c", "a"}, "AhAs": {"f"}, "KhKs": {"f"}}


@pytest.mark.parametrize("rake", [NO_RAKE, ONLINE_RAKE])
@pytest.mark.parametrize("line", LINES)
def test_going_on_with_seven_deuce_and_folding_the_top_pairs_are_charged(line, rake):
    for hand, wrong in WRONG.items():
        point = DecisionPoint(parse_turn(line, parse_cards(hand), [100] * 6), rake)
        evaluation = evaluate(point, prices_only=True)
        assert not wrong & {each.id for each in evaluation.options if not evaluation.cost(each.id)}
