"""If a comparison fails here, run `python -m trainer.blackjack.evaluation.ship_prices`."""

import subprocess
import sys
from dataclasses import replace

import pytest

from trainer.blackjack.engine.decision import analyse_hand
from trainer.blackjack.engine.strategy import analyse_shoe
from trainer.blackjack.evaluation.evaluate import DecisionPoint, evaluate
from trainer.blackjack.evaluation.ship_prices import openings
from trainer.blackjack.game.composition import fresh_shoe
from trainer.blackjack.game.hand import VALUES
from trainer.blackjack.game.rules import Rules, presets
from trainer.blackjack.game.situation import Situation
from trainer.blackjack.strategy.shipped import shipped_chart, shipped_odds

GAMES = [
    pytest.param(rules, id=rules.key, marks=[] if rules == Rules() else pytest.mark.slow)
    for rules in presets().values()
]


def close_to(figures):
    return pytest.approx(figures, abs=1e-11)


def odds_figures(odds):
    return [*odds.evs.values(), *odds.dealer.totals, odds.dealer.blackjack, odds.dealer.bust]


def assert_shipped(hand, rules):
    stored, fresh = shipped_odds(hand, rules), analyse_hand(hand, rules)
    assert (stored.situation, stored.unseen_count) == (hand, fresh.unseen_count)
    assert list(stored.evs) == list(fresh.evs)  # the order settles a tie
    assert odds_figures(stored) == close_to(odds_figures(fresh))
    assert stored.next_card == close_to(fresh.next_card)


@pytest.mark.parametrize("rules", GAMES)
def test_the_shipped_chart_is_the_engines(rules):
    stored, fresh = shipped_chart(rules), analyse_shoe(fresh_shoe(rules.decks), rules)
    assert (stored.rules, set(stored.cells)) == (rules, set(fresh.cells))
    assert (stored.optimal_ev, stored.basic_ev) == close_to((fresh.optimal_ev, fresh.basic_ev))
    for place, cell in fresh.cells.items():
        kept = stored.cells[place]
        assert kept.action is cell.action and kept.fallback is cell.fallback
        for ours, theirs in ((kept.two_cards, cell.two_cards), (kept.longer, cell.longer)):
            assert (ours.evs, ours.chance) == (close_to(dict(theirs.evs)), close_to(theirs.chance))


@pytest.mark.parametrize("rules", GAMES)
def test_every_shipped_opening_hand_has_the_engines_prices(rules):
    other = replace(rules, double_after_split=not rules.double_after_split)
    hands = [hand for up in VALUES for hand in openings(rules, up)]
    assert len(hands) >= 55 * 11
    for hand in hands:
        assert_shipped(replace(hand, cards=hand.cards[::-1]), rules)
        if hand.is_pair:
            assert_shipped(hand, other)


@pytest.mark.parametrize(
    "text", ["8h8d v Tc hands=2", "6h5d v 6c money=short", "2h3d4s v 6c", "Th6d v Tc"]
)
def test_any_other_hand_is_left_to_the_engine(text):
    hand = Situation.parse(text)
    unseen = hand.unseen_cards(Rules()) if text == "Th6d v Tc" else None
    assert shipped_odds(replace(hand, unseen=unseen), Rules()) is None


def test_another_game_is_left_to_the_engine():
    assert shipped_chart(Rules(decks=5)) is None
    assert shipped_odds(Situation.parse("Th6d v Tc"), Rules(decks=5)) is None


def test_leaving_out_the_live_shoe_changes_no_price_and_claims_nothing_about_it():
    hand = replace(Situation.parse("Th6d v Tc"), unseen=(4, 2, 2, 2, 2, 4, 4, 4, 4, 30))
    quick, whole = (
        evaluate(DecisionPoint(hand, Rules()), compares_live=each) for each in (False, True)
    )
    assert (quick.odds, quick.action) == (whole.odds, whole.action)
    assert whole.shoe_note and not quick.shoe_note


def test_an_opening_hand_of_a_preset_game_is_priced_without_numba():
    script = (
        "import sys; from trainer.blackjack.evaluation.evaluate import *;"
        "hand = Situation.parse('4h4d v 5c unseen=20,20,20,20,20,20,20,20,20,80');"
        "advice = evaluate(DecisionPoint(hand, Rules()), compares_live=False);"
        "print(advice.action, advice.split_turns_on_das, {'numba', 'numpy'} & set(sys.modules))"
    )
    said = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert said.split() == ["split", "True", "set()"]
