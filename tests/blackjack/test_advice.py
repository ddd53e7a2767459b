from random import Random

import pytest

from tests.blackjack.helpers import advise, alone, random_rules, situation
from trainer.blackjack.evaluation.evaluate import Standard
from trainer.blackjack.evaluation.reasons import Reason
from trainer.blackjack.game.hand import value_label
from trainer.blackjack.game.rules import Rules, Surrender
from trainer.blackjack.game.shoe import Shoe
from trainer.blackjack.game.situation import Action, Stage
from trainer.blackjack.strategy.chart import Matrix
from trainer.blackjack.strategy.examples import hands_in_row

RICH_IN_TENS = "10,6,6,6,6,6,10,10,10,70"
SIXTEENS = [[value_label(value) for value in hand] for hand in hands_in_row(Matrix.HARD, 16)]


@pytest.mark.parametrize(
    ("cards", "up", "action", "reason", "figure"),
    [
        ("10 4", "6", "stand", Reason.WEAK_DEALER, "busts 42%"),
        ("10 5", "9", "hit", Reason.LESSER_EVIL, "54% risk"),
        ("10 2", "3", "hit", Reason.TWELVE_RISKS_LITTLE, "31% of cards, where a 13 busts on 39%"),
        ("10 3", "2", "stand", Reason.THIRTEEN_RISKS_MORE, "39% of cards, where a 12 busts on 31%"),
        ("6 5", "9", "double", Reason.DOUBLE_AN_EDGE, "46% of cards"),
        ("A 6", "5", "double", Reason.DOUBLE_A_WEAK_DEALER, "busts 42%"),
        ("8 8", "9", "split", Reason.ESCAPE_A_BAD_TOTAL, "A 16 wins only 23%"),
        ("A A", "7", "split", Reason.TWO_FRESH_ACES, "31%"),
        ("9 9", "6", "split", Reason.TWO_WINNERS, "starts from 9"),
        ("4 4", "5", "split", Reason.SPLIT_TO_DOUBLE, "double after it"),
        ("10 9", "7", "stand", Reason.STRONG_HAND, "wins 77%"),
        ("A 7", "9", "hit", Reason.SOFT_CARD, "Hitting loses 10¢"),
        ("10 6", "10", "surrender", Reason.HALF_IS_CHEAPER, "Hitting loses 53¢"),
    ],
)
def test_different_plays_have_different_reasons(cards, up, action, reason, figure):
    advice = advise(situation(cards, up), Rules(surrender=Surrender.LATE))
    assert (advice.action, advice.explanation().reasons[-1]) == (action, reason)
    assert figure in advice.explanation().priced_text


@pytest.mark.parametrize(
    ("cards", "up", "played", "reason"),
    [
        ("9 9", "10", "split", Reason.SPLIT_MAKES_TWO_LOSERS),
        ("7 7", "8", "split", Reason.SPLIT_MAKES_TWO_LOSERS),
        ("10 10", "6", "split", Reason.SPLIT_BREAKS_A_WINNER),
        ("5 5", "6", "split", Reason.SPLIT_BREAKS_A_DOUBLE),
        ("10 7", "10", "surrender", Reason.SURRENDER_A_MADE_HAND),
        ("10 3", "6", "surrender", Reason.SURRENDER_TOO_SOON),
        ("5 4", "2", "stand", Reason.STAND_NEEDS_A_BUST),
        ("5 4", "2", "double", Reason.DOUBLE_CANNOT_DRAW),
        ("5 4", "9", "double", Reason.DOUBLE_IS_BEHIND),
        ("6 5", "6", "hit", Reason.HIT_BETS_TOO_LITTLE),
        ("A 8", "9", "hit", Reason.HIT_SPOILS),
    ],
)
def test_after_a_miss_the_reason_answers_the_play_that_was_made(cards, up, played, reason):
    advice = advise(situation(cards, up), Rules(surrender=Surrender.LATE))
    why = advice.explanation(Action(played))
    assert why.reasons[0] is reason and why.reasons[1:] == advice.explanation().reasons
    assert why.prices[1].lower().startswith(played[:3])


def test_a_split_that_needs_a_double_after_it_says_so_where_there_is_none():
    advice = advise(situation("4 4", "5"), Rules(double_after_split=False))
    assert advice.explanation(Action.SPLIT).reasons[-1] is Reason.NO_DOUBLE_AFTER_SPLIT


@pytest.mark.parametrize(("cards", "up"), [("6 5", "10"), ("8 8", "10"), ("A A", "A")])
def test_with_no_hole_card_the_reason_is_the_dealers_blackjack(cards, up):
    why = advise(situation(cards, up), Rules(peek=False)).explanation()
    assert why.reasons[0] is Reason.NO_HOLE_CARD


def test_a_difference_under_a_thousandth_of_the_bet_is_a_tie():
    advices = (advise(situation(" ".join(hand), "T"), Rules()) for hand in SIXTEENS)
    gaps = {each.odds.evs[Action.HIT] - each.odds.evs[Action.STAND]: each for each in advices}
    ties = [each for gap, each in gaps.items() if 0 < gap < 0.001]
    assert ties and all(each.cost(Action.STAND) == 0 for each in ties)
    assert Reason.TIE in ties[0].explanation(Action.STAND).reasons
    assert all(each.cost(Action.STAND) == gap for gap, each in gaps.items() if gap > 0.001)


def test_a_miss_against_the_chart_is_priced_on_a_fresh_shoe():
    advice = advise(situation("10 6", "10", RICH_IN_TENS), Rules())
    assert (advice.action, advice.cost(Action.HIT)) == (Action.HIT, 0)
    assert advice.cost(Action.STAND) == pytest.approx(0.540954 - 0.534676, abs=1e-6)
    assert "Stand beats Hit" in advice.shoe_note


def test_the_exact_standard_follows_the_live_shoe():
    advice = advise(situation("10 6", "10", RICH_IN_TENS), Rules(), Standard.EXACT)
    assert (advice.action, advice.cost(Action.STAND)) == (Action.STAND, 0)
    assert advice.cost(Action.HIT) > 0.05


def test_a_play_off_the_chart_that_is_better_for_those_cards_is_no_error():
    advice = advise(situation("10 2", "4"), Rules())
    assert (advice.action, advice.odds.best) == (Action.STAND, Action.HIT)
    assert advice.cost(Action.STAND) == advice.cost(Action.HIT) == 0
    assert "both count as right" in advice.explanation().text


def test_a_hand_that_cannot_surrender_takes_the_second_letter():
    rules = Rules(surrender=Surrender.LATE)
    two, three = (advise(situation(cards, "10"), rules) for cards in ("10 6", "5 5 6"))
    assert (two.action, three.action) == (Action.SURRENDER, Action.STAND)
    assert two.lesson != three.lesson
    # Four ways to make 16 without a pair, against a ten that hides no ace.
    assert two.frequency == pytest.approx(10 / 169 * 4 / 13 * 12 / 13, rel=0.01)


def test_early_surrender_is_decided_before_the_peek():
    rules = Rules(surrender=Surrender.EARLY)
    asked = [situation(cards, "A", stage=Stage.EARLY_SURRENDER) for cards in ("3 2", "6 5")]
    assert [advise(each, rules).action for each in asked] == [Action.SURRENDER, Action.PLAY_ON]


@pytest.mark.parametrize("seed", range(8))
def test_every_live_decision_gets_legal_advice_that_costs_nothing(seed):
    rng = Random(seed)
    rules = random_rules(rng)
    shoe = Shoe(rules, rng)
    for _ in range(60):
        played = alone(rules, shoe, 1000, rng.choice([1000, 9000]))
        while asked := played.situation:
            advice, legal = (
                advise(asked, rules, rng.choice(list(Standard))),
                asked.legal_actions(rules),
            )
            assert set(advice.odds.evs) == set(legal)
            assert advice.cost(advice.action) == 0 <= min(map(advice.cost, legal))
            # The chart is an average, so it may be a little off for given cards, and no more.
            assert advice.odds.evs[advice.action] > advice.odds.evs[advice.odds.best] - 0.08
            assert all(advice.explanation(each).text.endswith(".") for each in (None, *legal))
            played.act(Action.SPLIT if Action.SPLIT in legal else rng.choice(legal))
        shoe.discards += played.cards_on_table()
        if shoe.needs_shuffle:
            shoe.shuffle()
