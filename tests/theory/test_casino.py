from dataclasses import replace
from functools import cache
from random import Random

import pytest
from pytest import approx

from trainer.blackjack.engine.strategy import optimal_ev
from trainer.blackjack.game.composition import fresh_shoe
from trainer.blackjack.game.rules import Payout, Rules
from trainer.theory.casino import Casino, ladder, shoe_figure, stiff_hands
from trainer.theory.classroom import CARDS, card_chance, dealer_chance
from trainer.theory.endless import EndlessRules, _Column, round_outcome


def test_hitting_twelve_against_two_wins_less_and_is_still_right():
    hand = stiff_hands()[12, 2]
    assert hand.stand == approx((0.353608, 0, 0.646392, -0.292784), abs=5e-7)
    assert hand.hit == approx((0.348444, 0.049722, 0.601834, -0.253390), abs=5e-7)
    assert hand.hit_is_best and hand.best_wins_less
    assert [up for up in range(2, 7) if stiff_hands()[12, up].hit_is_best] == [2, 3]


def test_where_the_best_play_wins_less_it_pushes_more():
    for hand in stiff_hands().values():
        best, other = sorted(hand, key=lambda outcome: -outcome.ev)
        assert not hand.best_wins_less or (best.push > other.push and best.lose < other.lose)


def test_each_rule_helps_and_the_shares_add_up():
    rungs = ladder(Casino())
    assert rungs[0].outcome.win == approx(0.431152, abs=5e-7)
    assert all(rung.change > 0 for rung in rungs[1:])
    for rung in rungs:
        assert sum(rung.outcome[:3]) == approx(1)
        assert rung.outcome.win < 0.44
    for flat_bets in rungs[:3]:
        assert flat_bets.outcome.ev == approx(flat_bets.outcome.win - flat_bets.outcome.lose)


def test_the_bare_game_agrees_with_a_plain_twin():
    @cache
    def ev(total, up):
        if total > 21:
            return -1
        signs = {m: 1 if m == 22 or m < total else -(m > total) for m in range(17, 23)}
        stand = sum(sign * dealer_chance(m, up) for m, sign in signs.items())
        return max(stand, sum(card_chance(c) * ev(total + c, up) for c in CARDS))

    deals = [(a, b, up) for a in CARDS for b in CARDS for up in CARDS]
    plain = sum(
        card_chance(a) * card_chance(b) * card_chance(d) * ev(a + b, d) for a, b, d in deals
    )
    assert round_outcome(EndlessRules()).ev == approx(plain, abs=1e-12)


def test_the_shares_of_a_split_agree_with_dealing_it():
    """Eights against a 6: stand from 12, double 10 and 11 and soft 18 or less, split to four."""
    rng, results = Random(1), []

    def card():
        return min(rng.randint(1, 13), 10)

    def best(points, ace):
        return points + 10 if ace and points <= 11 else points

    for _ in range(12_000):
        waiting, hands = 2, []
        while waiting:
            if (second := card()) == 8 and waiting + len(hands) < 4:
                waiting += 1
                continue
            waiting, extra = waiting - 1, card() if second in (2, 3) else 0
            hands.append((best(8 + second + extra, 1 in (second, extra)), 2 if extra else 1))
        dealer = [6]
        while (final := best(sum(dealer), 1 in dealer)) < 17:
            dealer.append(card())
        signs = [(1 if final > 21 or t > final else -(t < final)) * bets for t, bets in hands]
        results.append(sum(signs))
    exact = _Column(Casino().endless, 6).opening(8, 8)
    assert sum(each > 0 for each in results) / len(results) == approx(exact.win, abs=0.015)
    assert results.count(0) / len(results) == approx(exact.push, abs=0.01)


@pytest.mark.parametrize(
    ("endless", "rules"),
    [
        (replace(Casino().endless, surrender=False, splitting=False), Rules(max_hands=1)),
        (Casino(True, Payout.SIX_TO_FIVE).endless, Casino(True, Payout.SIX_TO_FIVE).rules),
    ],
    ids=["no splitting", "hits soft 17 and pays 6:5"],
)
def test_the_model_is_the_engine_with_a_vast_shoe(endless, rules):
    assert round_outcome(endless).ev == approx(optimal_ev(fresh_shoe(60_000), rules), abs=3e-7)


def test_doubling_the_decks_halves_the_gap():
    four, eight = (shoe_figure(Casino(), decks).gap for decks in (4, 8))
    assert eight > 0 and four / eight == approx(2, abs=0.05)
