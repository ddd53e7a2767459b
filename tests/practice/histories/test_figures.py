from dataclasses import replace
from datetime import date
from operator import attrgetter

import numpy as np
import pytest

from tests.poker.histories.samples import SAMPLES
from tests.practice.doubles import InstantRunner
from tests.practice.histories import written
from tests.practice.histories.written import entries, hand, sample_of, write
from trainer.analysis.histories.hand_list import EVERYONE, MINE, HandFilter, HandList, HandOrder
from trainer.analysis.histories.line_up import line_up
from trainer.analysis.histories.own_game import own_game
from trainer.analysis.histories.player_report import player_report, save_note
from trainer.analysis.histories.results import actual_line, adjusted_line, line_of
from trainer.analysis.histories.roster import RosterOrder, fill_a_table
from trainer.benchmark.histories.made_up import made_up_hands
from trainer.poker.game.hand_record import Stakes
from trainer.poker.histories.survey import survey
from trainer.poker.opponents.opponent_types import OpponentType
from trainer.practice.holdem.table import HoldemTable
from trainer.store.profile import Profile

OPEN, FOLD = hand(*written.OPENS_ACES), hand(*written.FOLDS_TO_TAM)


@pytest.fixture
def database(profile):
    return profile.database


def test_the_stored_sums_equal_a_plain_count(database, tmp_path):
    paths = [SAMPLES / "one-hand", write(tmp_path, made_up_hands(120, originals=40))]
    sample, counted = sample_of(database, *paths), survey(paths)
    listed = entries(database, sample)
    stored = [player_report(sample, entry).entry for entry in listed]
    people = {(e.person.site, e.person.name): e.counts for e in stored if not e.is_pool}
    assert people == {key: tally.counts for key, tally in counted.players.items()}
    pools = {site: pool.counts for site, pool in counted.pools.items()}
    assert {e.person.site: e.counts for e in stored if e.is_pool} == pools != {}
    shown = attrgetter("hands", "vpip", "pfr", "three_bet", "aggression", "went_to_showdown")
    assert [shown(e.counts) for e in listed] == [shown(e.counts) for e in stored]


@pytest.mark.parametrize(
    ("filters", "hands"),
    [
        ({}, 55),
        ({"site": "Winamax"}, 3),
        ({"stakes": Stakes(50, 100, "USD")}, 52),
        ({"seats": 2}, 2),
        ({"tournament": True}, 0),
        ({"tournament": False, "site": "PokerStars", "seats": 6}, 50),
        ({"days": (date(2025, 3, 2), date(2025, 3, 2))}, 24),
    ],
)
def test_filters(database, tmp_path, filters, hands):
    heads_up = hand("f", "AsAh KsKh", stacks=(100, 100), hero=0)
    paths = write(tmp_path, [FOLD] * 50 + [heads_up] * 2), write(tmp_path, [FOLD] * 3, "Winamax")
    assert len(sample_of(database, *paths, **filters).hands) == hands


def test_search_sort_and_positions(database, tmp_path):
    sample = sample_of(database, write(tmp_path, [FOLD] * 30 + [OPEN] * 10))

    def names(**listing):
        return [each.person.name for each in entries(database, sample, **listing)]

    assert names(order=RosterOrder.PFR)[:2] == ["Tam", "Brisk"]
    assert names(order=RosterOrder.NAME, descending=False) == sorted(written.NAMES)
    assert names(search=" qUEN") == ["Quennel"] and names(search="%") == names(least_hands=41) == []
    (tam,) = entries(database, sample, search="tam")
    save_note(Profile(database).saver, tam.person.id, "'; DROP TABLE players; Überloose")
    assert names(search="überLOOSE") == ["Tam"]
    (at,) = player_report(sample, tam).places
    assert (tam.type, at.place, at.counts.pfr, at.net) == (OpponentType.MANIAC, "UTG", (30, 40), 45)


def test_own_figures_are_faulted_only_beyond_their_interval(database, tmp_path):
    heads_up = hand("f", "AsAh KsKh", stacks=(100, 100), hero=0)
    few = own_game(sample_of(database, write(tmp_path, [FOLD] * 4 + [heads_up])))
    assert (few.left_out, few.standings[0].words) == (1, "Too soon to say")
    many = own_game(sample_of(database, write(tmp_path, [FOLD] * 50 + [OPEN] * 2, first=10)))
    assert many.standings[0].words == "! Too tight, few raises"
    assert many.remarks.startswith("Outside the band")


def test_results_and_the_all_in_adjusted_line(database, tmp_path):
    # On the turn, aces are beaten only by the two kings among 44 cards. One of them comes.
    cards, board = "4c4d KsKh Jc5d Tc5h Qc6h AsAh", "8d7s2h9cKd"
    cooler = hand("f f f 3 f c c c 97 c", cards, board=board)
    game = own_game(sample_of(database, write(tmp_path, [OPEN, cooler])))
    assert actual_line(game.seats).total.tolist() == [0, 1.5, -98.5]
    for _ in ("worked out", "kept"):
        adjusted = adjusted_line(database, game.seats, lambda share: None)
        assert adjusted.per_100 == pytest.approx((1.5 + 200.5 * 42 / 44 - 100) * 50)


def test_a_win_rates_interval():
    line = line_of(np.array([10.0, -8.0] * 200))
    assert (line.per_100, line.margin) == pytest.approx((100, 1.96 * 9 / 399**0.5 * 100))


def test_the_list_of_hands(database, tmp_path):
    sample = sample_of(database, write(tmp_path, [FOLD, OPEN, hand(*written.FOLDS_A_SET)]))
    (tam,) = entries(database, sample, search="Tam")

    def nets(whose, kind, order):
        return [
            row.net for row in HandList(database, sample, whose, kind, order).rows(database, 0, 9)
        ]

    assert nets(EVERYONE, HandFilter.ANY, HandOrder.LATEST) == [-3, 1.5, 0]
    assert nets(MINE, HandFilter.PLAYED, HandOrder.WINS) == [1.5, -3]
    assert nets(tam.person.id, HandFilter.ANY, HandOrder.OLDEST) == [1.5, 0, 0]
    assert nets(tam.person.id, HandFilter.FLOP, HandOrder.OLDEST) == []


def test_practice_seats_opponents_who_play_to_their_figures(profile, database, tmp_path):
    wide = replace(hand("5 f f f f f", written.FOLDS_TO_TAM[1]), stakes=Stakes(50, 100, "USD"))
    sample = sample_of(database, write(tmp_path, [wide] * 60 + [OPEN] * 40))
    chosen = fill_a_table(entries(database, sample, order=RosterOrder.PFR))
    assert [each.person.name for each in chosen[:1]] == ["Tam"] and len(chosen) == 5
    players = line_up(database, sample, chosen[:2], lambda share: None)
    tam = players.guests[0].style
    assert (players.seats, tam.open_size) == (6, 5) and 0.55 < tam.pfr <= tam.vpip < 0.6
    table = HoldemTable(profile, InstantRunner())
    table.invite(players)
    seen = {each.name: each.counts.hands for each in table.players}
    assert seen["Tam"] == 100 and sorted(seen.values()) == [0, 0, 0, 0, 100, 100]


def test_a_hidden_sites_pool_fills_the_table(database, tmp_path):
    sample = sample_of(database, write(tmp_path, [FOLD] * 4, "GGPoker"))
    players = line_up(database, sample, sample.opponents_in(database, 1), lambda share: None)
    assert [(each.name, each.counts.vpip) for each in players.guests] == [
        (f"Pool {n}", (4, 20)) for n in range(1, 6)
    ]
