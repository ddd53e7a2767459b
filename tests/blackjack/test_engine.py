"""The engine against its slow twin, and against the table, under rules that no reference covers."""

from dataclasses import replace
from random import Random

import pytest

from tests.blackjack import slow_twin
from tests.blackjack.helpers import random_rules, situation
from trainer.blackjack.engine.decision import analyse_hand
from trainer.blackjack.engine.strategy import basic_chart
from trainer.blackjack.game.rules import Rules, Surrender, presets
from trainer.blackjack.game.situation import Action, Stage
from trainer.core.errors import ImpossibleInputError

SMALL_SHOE = "6,0,0,0,2,2,0,3,0,12"


@pytest.mark.parametrize("seed", range(16))
def test_stand_hit_and_double_match_the_slow_twin(seed):
    rng = Random(seed)
    rules = Rules(hit_soft_17=rng.random() < 0.5, peek=seed % 2 == 0)
    shoe = (*(rng.randint(2, 4) for _ in range(9)), 12)
    cards = rng.choice(["10 2", "A 7", "5 6", "9 7", "A 2 10"])
    hand = situation(cards, rng.choice(["A", "10", "10", "6"]), shoe)
    odds, twin = analyse_hand(hand, rules), (hand.values, hand.up, hand.unseen, rules)
    for action, ev in odds.evs.items():
        assert ev == pytest.approx(getattr(slow_twin, action)(*twin), abs=1e-12)
    draws = {value: chance for value, chance, _ in slow_twin.next_cards(*twin[1:])}
    assert odds.next_card == pytest.approx([draws.get(value, 0) for value in range(1, 11)])
    win, _, lose = odds.dealer.stand_chances(hand.total.points)
    assert win - lose == pytest.approx(odds.evs[Action.STAND])


@pytest.mark.parametrize("peek", [True, False])
@pytest.mark.parametrize("max_hands", [2, 3, 4])
def test_resplits_match_dealing_every_hand_in_order(peek, max_hands):
    rules = Rules(peek=peek, max_hands=max_hands, resplit_aces=True)
    hand = situation("A A", "10", SMALL_SHOE)
    best = max(
        slow_twin.split_aces(10, hand.unseen, rules, resplit=again) for again in (True, False)
    )
    assert analyse_hand(hand, rules).evs[Action.SPLIT] == pytest.approx(best, abs=1e-12)


def test_a_resplit_is_charged_for_the_split_it_takes_from_a_waiting_hand():
    rules = Rules(max_hands=3, resplit_aces=True)
    hand = situation("A A", "8", SMALL_SHOE, hands=2, waiting=1)
    whole_if_split = slow_twin.split_aces(8, hand.unseen, rules, waiting=3)
    whole_if_not = slow_twin.split_aces(8, hand.unseen, rules, done=(1,), waiting=1)
    evs = analyse_hand(hand, rules).evs
    assert evs[Action.SPLIT] - evs[Action.STAND] == pytest.approx(whole_if_split - whole_if_not)


def test_drawing_to_split_aces_is_worth_its_published_figure():
    gain = basic_chart(Rules(hit_split_aces=True)).basic_ev - basic_chart(Rules()).basic_ev
    assert gain == pytest.approx(0.0019, abs=1e-4)


def test_insurance_pays_only_above_a_third_tens():
    def insure(shoe):
        return analyse_hand(situation("9 9", "A", shoe, stage=Stage.INSURANCE), Rules())

    assert insure(None).evs[Action.INSURE] == pytest.approx(0.5 * (3 * 96 / 309 - 1))
    assert insure("5,4,4,4,4,0,0,0,2,10").best is Action.DECLINE  # exactly a third
    assert insure("5,4,4,4,4,0,0,0,2,11").best is Action.INSURE


def test_even_money_is_worth_exactly_the_bet():
    evs = analyse_hand(situation("A K", "A", stage=Stage.INSURANCE), Rules()).evs
    assert evs == pytest.approx({Action.INSURE: 1, Action.DECLINE: 1.5 * (1 - 95 / 309)})


def test_surrender_with_no_peek_is_half_only_when_early():
    def surrender(kind):
        return analyse_hand(situation("10 6", "10"), Rules(peek=False, surrender=kind)).evs[
            "surrender"
        ]

    assert surrender(Surrender.EARLY) == -0.5
    assert surrender(Surrender.LATE) == pytest.approx(-0.5 - 0.5 * 24 / 309)


@pytest.mark.parametrize(
    ("cards", "up", "shoe", "cause"),
    [
        ("2 3", "2", "0,3,3,0,0,0,0,0,0,0", "too small"),
        ("10 10", "A", "1,0,0,0,0,0,0,0,0,30", "must have blackjack"),
    ],
)
def test_a_shoe_that_cannot_play_the_hand_is_refused(cards, up, shoe, cause):
    with pytest.raises(ImpossibleInputError, match=cause):
        analyse_hand(situation(cards, up, shoe), Rules())


def test_the_no_hole_card_chart_stops_raising_the_stakes_against_a_ten_or_ace():
    chart = basic_chart(Rules(peek=False))
    hands = [("6 5", "10"), ("8 8", "10"), ("8 8", "A"), ("A A", "A"), ("A A", "10")]
    assert [chart.action(situation(*hand)) for hand in hands] == [*["hit"] * 4, "split"]


def test_a_split_ace_that_cannot_draw_resplits_whatever_its_total_says():
    chart = basic_chart(Rules(peek=False, resplit_aces=True))
    assert chart.action(situation("A A", "A", hands=2)) is Action.SPLIT


def test_rules_read_back_from_their_text():
    for rules in [*presets().values(), *(random_rules(Random(seed)) for seed in range(30))]:
        assert Rules.parse(str(rules)) == rules
    with pytest.raises(ImpossibleInputError, match="1 to 8 decks"):
        replace(Rules(), decks=9)
