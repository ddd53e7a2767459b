from collections import defaultdict
from dataclasses import replace
from datetime import date, timedelta
from operator import attrgetter

import numpy as np
import pytest

from tests.poker.histories.samples import SAMPLES
from tests.practice.doubles import InstantRunner
from tests.practice.histories import written
from tests.practice.histories.written import book_of, entries, hand, sample_of, store, write
from trainer.analysis.histories.breakdown import Breakdown, Split
from trainer.analysis.histories.figure_rows import FIGURE_KINDS
from trainer.analysis.histories.filters import stakes_text
from trainer.analysis.histories.line_up import line_up
from trainer.analysis.histories.own_game import own_game
from trainer.analysis.histories.player_report import player_report, save_note
from trainer.analysis.histories.results import line_of, results, with_adjusted
from trainer.analysis.histories.roster import RosterOrder, fill_a_table
from trainer.benchmark.histories.made_up import made_up_hands
from trainer.poker.game.hand_record import Stakes
from trainer.poker.histories.survey import survey
from trainer.poker.opponents.opponent_types import OpponentType
from trainer.poker.opponents.places import PLACES, places_of
from trainer.poker.opponents.statistics import (
    FIGURES,
    Counts,
    amounts_paid,
    count_hand,
    rake_shares,
)
from trainer.poker.ranges.hand_range import cell_of
from trainer.practice.holdem.table import HoldemTable
from trainer.store.hands.records import HandWriter, prepare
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
    report = player_report(sample, tam)
    (at,) = report.table.by_position("pfr")
    assert (tam.type, at.seat, at.rate, report.net) == (OpponentType.MANIAC, "UTG", (30, 40), 45)


def test_each_figure_by_position_equals_a_plain_count(database):
    played = list(made_up_hands(120, originals=40))
    sample = store(database, played)
    game, by_place = own_game(sample, book_of(database, sample)), defaultdict(Counts)
    for record in played:
        by_place[places_of(record)[record.hero]] += count_hand(record)[record.hero]
    assert set(FIGURE_KINDS) == set(FIGURES)
    for figure in FIGURES:
        for place, counts in {None: sum(by_place.values(), Counts()), **by_place}.items():
            row = game.figures.row(figure, place)
            assert row.rate == counts.rate(figure)
            assert len(row.hands_in(game.seats)) == row.rate.chances


def test_heads_up_hands_at_a_larger_table_are_left_out(database, tmp_path):
    heads_up = replace(hand("f", "AsAh KsKh", stacks=(100, 100), hero=0), seats=6)
    sample = sample_of(database, write(tmp_path, [FOLD] * 50 + [heads_up]))
    game = own_game(sample, book_of(database, sample))
    assert (len(game.seats), game.left_out) == (50, 1) and game.remarks.startswith(
        "Outside the band"
    )


def test_results_and_the_all_in_adjusted_line(database, tmp_path):
    # On the turn, aces are beaten only by the two kings among 44 cards. One of them comes.
    cards, board = "4c4d KsKh Jc5d Tc5h Qc6h AsAh", "8d7s2h9cKd"
    cooler = hand("f f f 3 f c c c 97 c", cards, board=board)
    sample = sample_of(database, write(tmp_path, [OPEN, cooler]))
    found = results(sample, book_of(database, sample))
    lines = [each.total.tolist() for each in (found.total, found.showdown, found.no_showdown)]
    assert lines == [[0, 1.5, -98.5], [0, 0, -100], [0, 1.5, 1.5]]
    for _ in ("worked out", "kept"):
        adjusted = with_adjusted(database, found, lambda share: None).adjusted
        assert adjusted.per_100 == pytest.approx((1.5 + 200.5 * 42 / 44 - 100) * 50)


def test_a_win_rates_interval():
    line = line_of(np.array([10.0, -8.0] * 200), np.ones(400))
    assert (line.per_100, line.margin) == pytest.approx((100, 1.96 * 9 / 399**0.5 * 100))


def test_results_in_groups_equal_plain_sums_and_leave_out_other_money(database):
    played = list(made_up_hands(120, originals=40))
    sample = store(database, [*played, replace(OPEN, tournament="7")])
    found = results(sample, book_of(database, sample))
    assert (found.currency, found.left_out) == ("USD", 1)
    rake = (
        sum(rake_shares(record.rake, amounts_paid(record))[record.hero] for record in played) / 100
    )
    assert found.rake.money == pytest.approx(rake, abs=0.2) != 0
    labels = {
        Split.STAKES: lambda record: stakes_text(record.stakes),
        Split.POSITION: lambda record: PLACES[places_of(record)[record.hero]],
        Split.CARDS: lambda record: str(cell_of(record.players[record.hero].cards)),
    }
    for split, label in labels.items():
        plain = defaultdict(float)
        for record in played:
            plain[label(record)] += record.net(record.hero) / 100
        groups = Breakdown(sample.seat_index, found, split).groups(0, 200)
        assert {group.label: group.money for group in groups} == pytest.approx(plain, abs=1e-3)


def test_a_session_ends_after_half_an_hour_without_a_hand(database):
    timed = [
        replace(OPEN, site="Club", hand_id=str(at), played_at=written.START + timedelta(minutes=at))
        for at in (61, 0, 30, 62, 63)
    ]
    HandWriter(database).add([prepare(record) for record in timed])
    sample = sample_of(database)
    sessions = Breakdown(
        sample.seat_index, results(sample, book_of(database, sample)), Split.SESSION
    )
    shown = [(group.label, group.hands, group.won) for group in sessions.groups(0, 9)]
    assert shown == [("01 Mar 2025 01:01", 3, 4.5), ("01 Mar 2025 00:00", 2, 3)]


def test_a_group_shows_no_ev_lost_until_its_hands_are_graded(database):
    def lost():
        stakes = Breakdown(
            sample.seat_index, results(sample, book_of(database, sample)), Split.STAKES
        )
        return stakes.lost_text(*stakes.groups(0, 9), in_money=False)

    sample = written.store(database, [FOLD])
    assert lost() == "…"
    written.grade(database)
    assert lost() == "0.0 bb"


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
        (f"GGPoker {n}", (4, 20)) for n in range(1, 6)
    ]
