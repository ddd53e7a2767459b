from dataclasses import replace

import pytest

from trainer.core.cards import parse_cards
from trainer.core.grades import Grade
from trainer.poker.evaluation.evaluate import evaluate
from trainer.poker.evaluation.model import multiway, narrowing
from trainer.poker.evaluation.model.narrowing import ranges_at
from trainer.poker.evaluation.point import DecisionPoint
from trainer.poker.evaluation.result import Basis, HandKind
from trainer.poker.game.action_text import parse_play, parse_turn
from trainer.poker.game.rake import NO_RAKE, ONLINE_RAKE
from trainer.poker.ranges.hand_range import combo_index

FLOP = "f f r2.5 c f c / Ks7h2h x"
RIVER = f"{FLOP} r4 c c / 9c x x x / 3s x"


def point(hand, line, stacks=(100,) * 6, rake=NO_RAKE):
    return DecisionPoint(parse_turn(line, parse_cards(hand), stacks), rake)


@pytest.mark.parametrize(
    ("hand", "line", "blunder"),
    [
        ("KdKc", f"{FLOP} r4 c", "f"),
        ("KdKc", f"{RIVER} r15", "f"),
        ("5d4d", f"{FLOP} a f", "c"),
        ("5d4d", f"{RIVER} r20", "c"),
        ("5d4d", FLOP, "a"),
        ("QcQd", FLOP, "a"),
    ],
)
def test_folding_the_nuts_calling_with_air_and_wild_shoves_are_blunders(hand, line, blunder):
    evaluation = evaluate(point(hand, line))
    assert (evaluation.basis, evaluation.grade(blunder)) == (Basis.MODEL, Grade.BLUNDER)
    assert evaluation.cost(evaluation.best.id) == 0


@pytest.mark.parametrize(
    ("hand", "line"),
    [
        ("As6s", "f f f r2.5 c c / AdKdTh r2.5 r12.5 f"),
        ("8h8c", "f f r2.5 r7.5 f c c / 6d4s7s x x"),
        ("4d4c", "r2.5 f c f c c / 4s7h2h x x r7.5 f"),
    ],
)
def test_an_all_in_of_several_pots_is_never_the_advice(hand, line):
    evaluation = evaluate(point(hand, line))
    assert evaluation.advised.id != "a" and evaluation.option("a").frequency < 0.1


def test_no_size_of_bluff_runs_the_table_over():
    """The big blind's range is full of air, so a bluff that paid would be made too often."""
    evaluation = evaluate(point("6d5d", "f f f c c x / Ks7h2h x x x / 9c x x x / 3s x"))
    bets = [option for option in evaluation.options if option.response]
    pot = evaluation.facts.pot
    for bet in bets:
        size = bet.play.to / 100
        assert bet.response.folds < size / (pot + size) + 0.08
    assert [bet.response.folds for bet in bets] == sorted(bet.response.folds for bet in bets)


def test_a_huge_bluff_is_never_the_best_play():
    evaluation = evaluate(point("4c3c", f"{FLOP} x x / 9c x x x / Js"))
    assert evaluation.best.id != "a" and evaluation.cost("a") > 1


def test_the_facts_are_filled():
    evaluation = evaluate(point("AhKd", FLOP))
    facts, bet = evaluation.facts, evaluation.options[2].response
    assert (facts.pot, facts.to_call) == (8, 0)
    assert 0.65 < facts.equity < 0.9 and facts.ahead < 0.06
    assert not bet.better_folds
    assert HandKind.TOP_PAIR in dict(bet.worse_calls) and bet.equity_called < facts.equity + 0.1
    assert [each.player for each in evaluation.ranges] == [1, 5]
    for shares in (
        [o.frequency for o in evaluation.options],
        [o.range_share for o in evaluation.options],
    ):
        assert sum(shares) == pytest.approx(1, abs=1e-4)


def test_the_size_played_is_priced_and_changes_nothing_else():
    at = point("AhKd", FLOP)
    usual, odd = evaluate(at), evaluate(at, parse_play(at.turn, "r4.37"))
    assert tuple(option for option in odd.options if option.id != "r4.37") == usual.options
    assert odd.best == usual.best and odd.cost("r4.37") < 0.5
    assert evaluate(at, parse_play(at.turn, "r60")).grade("r60") is not Grade.RIGHT


def test_a_price_does_not_depend_on_what_was_priced_before():
    at = point("AhKd", f"{FLOP} r4 c")
    first = evaluate(at)
    narrowing._narrowed.cache_clear()
    multiway._played.cache_clear()
    assert evaluate(DecisionPoint.parse(at.text)) == first


def test_the_nuts_collect_both_pots_less_the_rake():
    at = point("AhKh", "c c x / QhJhTh x x x / 2c x x x / 3d a a", (100, 11, 31))
    assert evaluate(at).option("c").ev == pytest.approx(3 + 10 + 30, abs=1e-3)
    raked = evaluate(replace(at, rake=ONLINE_RAKE))
    assert raked.option("c").ev == pytest.approx(43 - 3, abs=1e-3)


def test_a_board_that_plays_is_split_three_ways():
    at = point("4c2d", "c c x / AhKhQh x x x / Jh x x x / Th a c", (11,) * 3)
    assert evaluate(at).option("c").ev == pytest.approx(33 / 3 - 10, abs=1e-3)


def test_a_bet_and_a_call_narrow_a_range_but_never_empty_it():
    before, after = (
        ranges_at(point("", line).turn.state, NO_RAKE) for line in (FLOP, f"{FLOP} r6 c")
    )

    def kept(player, hand):
        combo = combo_index(parse_cards(hand))
        return after[player].hands.weights[combo] / before[player].hands.weights[combo]

    assert kept(5, "KdQd") > 10 * kept(5, "Td9d") > 0
    assert [step.move for step in after[5].steps] == ["call", "call"]
    assert after[5].steps[1].share < after[5].steps[0].share
    assert all(len(each.hands.combos) == 49 * 48 // 2 for each in after.values())


def test_a_hopeless_hand_loses_no_more_than_it_puts_in_and_may_give_up():
    flop = "f f f r2.5 c c / KsTcKc r5 c"
    turn = parse_turn(flop, parse_cards("4d3s"))
    assert evaluate(DecisionPoint(turn)).option("c").ev >= -5
    river = parse_turn(f"{flop} c / Qd x x x / 8h", parse_cards("Ac3s"))
    assert evaluate(DecisionPoint(river)).cost("x") == 0
