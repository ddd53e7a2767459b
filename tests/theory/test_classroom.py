from itertools import product
from random import Random

import numpy as np
import pytest
from pytest import approx

from trainer.theory import classroom as model
from trainer.theory import classroom_working as working
from trainer.theory.classroom import BUST, CARDS, DEALT, FINALS, TOTALS
from trainer.theory.classroom_check import count_wins, verify


def close(figure):
    return approx(figure, abs=5e-7)


def test_two_cards():
    chances = {total: model.two_card_chance(total) for total in DEALT}
    assert sum(chances.values()) == approx(1)
    assert [total for total in DEALT if chances[total] > 15.5 / 169] == [11, 20]
    assert [chances[11], chances[20]] == approx([16 / 169] * 2)


def test_one_card_always_leads_somewhere():
    for start in range(22):
        assert sum(model.step_chance(start, end) for end in range(BUST + 1)) == approx(1)
    assert model.step_chance(16, BUST) == approx(8 / 13)


def test_the_dealer():
    assert model.dealer_chance(17, 16) == approx(1 / 13)
    assert model.dealer_chance(17, 15) == approx(1 / 13 + 1 / 169)
    busts = [model.dealer_chance(BUST, start) for start in (0, 16, 15)]
    assert busts == close([0.312721, 0.615385, 0.585799])


@pytest.mark.parametrize("final", FINALS)
def test_total_probability(final):
    direct = model.dealer_chance(final, 0)
    assert model.dealer_by_first_card(final) == approx(direct, abs=1e-14)
    assert model.dealer_by_two_cards(final) == approx(direct, abs=1e-14)


def test_standing_and_hitting():
    assert model.stand_chance(19, 8) == close(0.774021)
    terms = sorted(term.product for term in working.stand(19, 8).terms)
    assert terms == approx([0.1392, 0.2649, 0.3699], abs=5e-5)
    assert model.hit_chance(12, 2) == close(0.359927)


def test_the_decision_table():
    stiff = {12: [1, 7, 8, 9, 10], 13: [7, 8, 9, 10], 14: [7, 8, 9, 10], 15: [7, 8]}
    for total in TOTALS:
        hits = [up for up in CARDS if model.should_hit(total, up)]
        assert hits == (list(CARDS) if total <= 11 else stiff.get(total, []))


def test_overall():
    assert model.overall(model.stand_chance) == close(0.374074)
    assert model.overall(model.win_chance) == close(0.431152)


def test_kelly_stakes():
    lose = model.dealer_chance(20, 8) + model.dealer_chance(21, 8)
    assert model.kelly_stake(19, 8) == approx((0.774021 - lose) / (0.774021 + lose), abs=1e-6)
    assert model.kelly_stake(16, 10) == 0


def test_every_working_adds_up_to_its_figure():
    workings = [
        *map(working.one_card, CARDS),
        *map(working.two_cards, DEALT),
        *map(working.dealer_by_first_card, FINALS),
        *map(working.dealer_by_two_cards, FINALS),
        *(working.one_step(*cell) for cell in product(TOTALS, range(3, BUST + 1))),
        *(working.dealer(*cell) for cell in product(FINALS, range(17))),
        *(f(*cell) for f in (working.stand, working.hit) for cell in product(TOTALS, CARDS)),
        *(working.average(model.win_chance, "W", up) for up in (*CARDS, None)),
    ]
    for each in workings:
        assert sum(term.product for term in each.terms) == approx(each.result), each.subject


def play_one_game(total, up, rng):
    """The plain twin of the simulation: 1 for a win, −1 for a loss."""
    while total <= 21 and model.should_hit(total, up):
        total += min(rng.randint(1, 13), 10)
    while up < 17:
        up += min(rng.randint(1, 13), 10)
    return -1 if total > 21 else 1 if up > 21 else np.sign(total - up)


@pytest.mark.parametrize("cell", [(2, 1), (11, 10), (15, 8), (19, 8)])
def test_the_simulation_and_the_theory_agree_with_the_plain_twin(cell):
    rng, games = Random(1), 8000
    results = [play_one_game(*cell, rng) for _ in range(games)]
    simulated = count_wins(*cell, 100_000, np.random.default_rng(1)) / 100_000
    assert results.count(1) / games == approx(simulated, abs=0.02)
    assert results.count(-1) / games == approx(model.lose_chance(*cell), abs=0.02)


def test_verification_errs_as_little_as_the_published_run():
    shares = []
    check = verify(1, progress=shares.append)
    assert (check.games, len(check.wins)) == (100_000, 200)
    assert check.mean_error == approx(0.0012, abs=0.0002)
    assert check.expected_error == approx(0.0012, abs=0.00005)
    assert check.error_deviation == approx(0.0009, abs=0.0002)
    assert 0.003 < check.largest_error < 0.0065
    assert shares == sorted(shares) and shares[-1] > 0.99
