from itertools import product
from random import Random

import pytest

from tests.poker.live.scripted import scripted
from trainer.core.cards import parse_cards
from trainer.core.intervals import wilson_interval
from trainer.poker.bots.bot import Bot
from trainer.poker.bots.estimate import estimate_range
from trainer.poker.bots.policy import chances
from trainer.poker.bots.simulation import duplicate_match, play_hands, ring_of
from trainer.poker.bots.styles import draw_style, estimate_style, profiles, table_types
from trainer.poker.game.hand_record import Move
from trainer.poker.game.positions import TABLE_SIZES
from trainer.poker.opponents.opponent_types import default_thresholds
from trainer.poker.opponents.statistics import Counts
from trainer.poker.ranges.hand_range import combo_index

NIT, TIGHT, LOOSE, STATION, MANIAC = table_types()


def style_of(kind):
    return draw_style(kind, 6, Random(1))


def odds_of(kind, script, hand, board="", seats=2):
    turn = scripted([100] * seats, script, board=board).turn
    odds = chances(turn.state, turn.player, style_of(kind), turn.pot_sized(0.66))
    return odds.stay[combo_index(parse_cards(hand))], odds.attack[combo_index(parse_cards(hand))]


@pytest.mark.parametrize("seats", TABLE_SIZES)
def test_every_corner_of_a_profile_lies_in_its_types_band(seats):
    for kind in table_types():
        spans = profiles()["types"][kind]
        for vpip, raises in product(spans["vpip"][str(seats)], spans["raises"][str(seats)]):
            assert default_thresholds(seats).classify(vpip / 100, vpip * raises / 10_000) is kind


def test_each_type_plays_its_own_figures():
    rng = Random(1)
    ring = ring_of([*table_types(), TIGHT], rng)
    list(play_hands(ring, 240, rng))
    for seat in ring.seats:
        style, counts = seat.bot.style, seat.counts
        for rate, meant in ((counts.vpip, style.vpip), (counts.pfr, style.pfr)):
            low, high = wilson_interval(rate.share, rate.chances, 0.9999)  # twelve are checked
            assert low < meant < high
    aggression = {seat.kind: seat.counts.aggression for seat in ring.seats}
    assert aggression[STATION] < 1 < aggression[TIGHT]
    assert aggression[MANIAC] > 2


@pytest.mark.parametrize("rival", [STATION, MANIAC])
def test_tight_players_win_from_the_weak_types(rival):
    assert sum(duplicate_match(TIGHT, rival, 60, 1)) > 0


def test_they_play_by_position():
    assert odds_of(TIGHT, "", "Kc9d", seats=6)[1] < 0.1
    assert odds_of(TIGHT, "f f f", "Kc9d", seats=6)[1] > 0.8


def test_they_play_by_price_made_hand_and_draws():
    def stays(kind, bet, hand):
        return odds_of(kind, f"3 c {bet}", hand, "Kh8h3c")[0]

    assert stays(TIGHT, 1.5, "4c3d") > 0.8 > 0.2 > stays(TIGHT, 20, "4c3d")
    assert stays(TIGHT, 4, "6h5h") > 0.6 > 0.1 > stays(TIGHT, 4, "6s5s")
    assert stays(STATION, 6, "4c3d") > 0.8 > 0.2 > stays(NIT, 6, "4c3d")
    assert min(stays(kind, 97, "KsKd") for kind in table_types()) > 0.99


def test_nobody_folds_aces_before_the_flop():
    assert min(odds_of(kind, "3 10 100", "AsAh")[0] for kind in table_types()) > 0.999


def test_no_hidden_card_reaches_a_bot():
    """The other hand and the cards to come differ, and nothing else."""
    turns = [
        scripted([100] * 2, "3 c 4", f"{other} 9s8s", f"Ks8d3c {to_come}").turn
        for other, to_come in (("KhKd", "AhAd"), ("7c2d", "8h8c"))
    ]
    assert turns[0] == turns[1]
    plays = [[Bot(style_of(LOOSE), Random(n)).decide(turn) for n in range(20)] for turn in turns]
    assert plays[0] == plays[1]
    assert any(play.move is Move.CALL for play in plays[0])


def test_the_estimate_follows_the_figures_and_narrows_with_each_action():
    state = scripted([100] * 6, "3 f f f f c  c 4 c  c 10", board="Ks8d3c2h").state
    nit = Counts(200, 200, 24, 18, bets=8, calls=6, checks=20, folds=10)
    maniac = Counts(200, 200, 120, 90, bets=90, calls=30, checks=60, folds=30)
    (tight, steps), (wide, _) = (
        estimate_range(state, 2, estimate_style(c, 6)) for c in (nit, maniac)
    )
    assert [step.move for step in steps] == ["raise", "bet", "bet"]
    assert steps[0].share > steps[1].share > steps[2].share
    assert wide.sum() > 4 * tight.sum()
    assert tight[combo_index(parse_cards("AsAh"))] > 100 * tight[combo_index(parse_cards("7s4h"))]


@pytest.mark.parametrize(
    ("rate", "chances_name", "script", "board", "is_attack"),
    [
        ("three_bets", "three_bet_chances", "3", "", True),
        ("folds_to_steal", "steals_faced", "f f f 2.5 f", "", False),
        ("folds_to_three_bet", "three_bets_faced", "3 10 f f f f", "", False),
        ("cbets", "cbet_chances", "3 f f f f c  c", "Kh8h3c", True),
        ("folds_to_cbet", "cbets_faced", "3 f f f f c  c 4", "Kh8h3c", False),
    ],
)
def test_a_style_follows_the_rates_that_were_seen(rate, chances_name, script, board, is_attack):
    turn = scripted([100] * 6, script, board=board).turn

    def share(times, seen):
        style = estimate_style(Counts(900, 900, 225, 170, **{rate: times, chances_name: seen}), 6)
        odds = chances(turn.state, turn.player, style, turn.pot_sized(0.66))
        weights = estimate_range(turn.state, turn.player, style)[0]
        return weights @ (odds.attack if is_attack else 1 - odds.stay) / weights.sum()

    assert share(5, 200) < share(0, 0) - 0.05 and share(0, 0) + 0.05 < share(185, 200)
    assert share(1, 1) == pytest.approx(share(0, 0), abs=0.06)
