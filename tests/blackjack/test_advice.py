from random import Random

import pytest

from tests.blackjack.helpers import random_rules, situation
from trainer.blackjack.evaluation.evaluate import Standard, evaluate
from trainer.blackjack.evaluation.explain import Reason
from trainer.blackjack.game.round import Round
from trainer.blackjack.game.rules import Rules, Surrender
from trainer.blackjack.game.shoe import Shoe
from trainer.blackjack.game.situation import Action, Stage

RICH_IN_TENS = "10,6,6,6,6,6,10,10,10,70"


@pytest.mark.parametrize(
    ("cards", "up", "action", "reason", "figure"),
    [
        ("10 4", "6", "stand", Reason.WEAK_DEALER, "busts 42%"),
        ("10 5", "9", "hit", Reason.LOSE_LESS, "54% risk"),
        ("10 2", "2", "hit", Reason.LOW_RISK, "31% of cards"),
        ("6 5", "9", "double", Reason.DOUBLE_AN_EDGE, "46% of cards"),
        ("A 6", "5", "double", Reason.DOUBLE_A_WEAK_DEALER, "busts 42%"),
        ("8 8", "9", "split", Reason.ESCAPE_A_BAD_TOTAL, "this is a 16"),
        ("A A", "7", "split", Reason.TWO_FRESH_ACES, "31%"),
        ("9 9", "6", "split", Reason.TWO_WINNERS, "busts 42%"),
        ("10 10", "6", "stand", Reason.KEEP_A_WINNER, "wins 80%"),
        ("10 9", "7", "stand", Reason.STRONG_HAND, "wins 77%"),
        ("A 7", "9", "hit", Reason.FREE_CARD, "loses 53%"),
        ("10 6", "10", "surrender", Reason.HALF_IS_CHEAPER, "loses 53¢"),
    ],
)
def test_different_plays_have_different_reasons(cards, up, action, reason, figure):
    advice = evaluate(situation(cards, up), Rules(surrender=Surrender.LATE))
    assert (advice.action, advice.explanation.reason) == (action, reason)
    assert figure in advice.explanation.text


def test_after_a_miss_the_reason_answers_the_play_that_was_made():
    advice = evaluate(situation("5 4", "2"), Rules())
    assert "where doubling" in advice.explanation.text
    assert "where standing" in advice.explanation_after(Action.STAND).text


@pytest.mark.parametrize(("cards", "up"), [("6 5", "10"), ("8 8", "10"), ("A A", "A")])
def test_with_no_hole_card_the_reason_is_the_dealers_blackjack(cards, up):
    assert (
        evaluate(situation(cards, up), Rules(peek=False)).explanation.reason is Reason.NO_HOLE_CARD
    )


def test_a_miss_against_the_chart_is_priced_on_a_fresh_shoe():
    advice = evaluate(situation("10 6", "10", RICH_IN_TENS), Rules())
    assert (advice.action, advice.cost(Action.HIT)) == (Action.HIT, 0)
    assert advice.cost(Action.STAND) == pytest.approx(0.540954 - 0.534676, abs=1e-6)
    assert "standing beats hitting" in advice.shoe_note


def test_the_exact_standard_follows_the_live_shoe():
    advice = evaluate(situation("10 6", "10", RICH_IN_TENS), Rules(), Standard.EXACT)
    assert (advice.action, advice.cost(Action.STAND)) == (Action.STAND, 0)
    assert advice.cost(Action.HIT) > 0.05


def test_a_play_off_the_chart_that_is_better_for_those_cards_is_no_error():
    advice = evaluate(situation("10 2", "4"), Rules())
    assert (advice.action, advice.odds.best) == (Action.STAND, Action.HIT)
    assert advice.cost(Action.STAND) == advice.cost(Action.HIT) == 0
    assert "both count as right" in advice.explanation.text


def test_a_hand_that_cannot_surrender_takes_the_second_letter():
    rules = Rules(surrender=Surrender.LATE)
    two, three = (evaluate(situation(cards, "10"), rules) for cards in ("10 6", "5 5 6"))
    assert (two.action, three.action) == (Action.SURRENDER, Action.STAND)
    assert two.lesson != three.lesson
    # Four ways to make 16 without a pair, against a ten that hides no ace.
    assert two.frequency == pytest.approx(10 / 169 * 4 / 13 * 12 / 13, rel=0.01)


def test_early_surrender_is_decided_before_the_peek():
    rules = Rules(surrender=Surrender.EARLY)
    asked = [situation(cards, "A", stage=Stage.EARLY_SURRENDER) for cards in ("3 2", "6 5")]
    assert [evaluate(each, rules).action for each in asked] == [Action.SURRENDER, Action.PLAY_ON]


@pytest.mark.parametrize("seed", range(8))
def test_every_live_decision_gets_legal_advice_that_costs_nothing(seed):
    rng = Random(seed)
    rules = random_rules(rng)
    shoe = Shoe(rules, rng)
    for _ in range(60):
        played = Round(rules, shoe, 1000, rng.choice([1000, 9000]), 0, None)
        while asked := played.situation:
            advice, legal = (
                evaluate(asked, rules, rng.choice(list(Standard))),
                asked.legal_actions(rules),
            )
            assert set(advice.odds.evs) == set(legal)
            assert advice.cost(advice.action) == 0 <= min(map(advice.cost, legal))
            # The chart is an average, so it may be a little off for given cards, and no more.
            assert advice.odds.evs[advice.action] > advice.odds.evs[advice.odds.best] - 0.08
            assert advice.explanation.text.endswith(".")
            played.act(Action.SPLIT if Action.SPLIT in legal else rng.choice(legal))
        shoe.discards += played.cards_on_table()
        if shoe.needs_shuffle:
            shoe.shuffle()
