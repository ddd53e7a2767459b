from contextlib import closing

import pytest

from tests.practice.doubles import InstantRunner
from tests.practice.histories import written
from tests.practice.histories.written import entries, hand, sample_of, write
from trainer.analysis.histories.player_report import player_report
from trainer.poker.game.hand_record import OWN_SITE, Move
from trainer.poker.game.rake import ONLINE_RAKE
from trainer.poker.game.turn import Play
from trainer.poker.opponents.opponent_types import OpponentType
from trainer.practice.holdem.replay import replayed
from trainer.practice.holdem.settings import RAKED
from trainer.practice.holdem.table import COACH_LANE, HoldemTable
from trainer.store.profile import Profile


class WithoutTheCoach(InstantRunner):
    def submit(self, lane, *rest, **options):
        if not lane.startswith(COACH_LANE):
            super().submit(lane, *rest, **options)


@pytest.fixture
def start(tmp_path):
    opened = []

    def start():
        opened.append(profile := Profile.open(tmp_path / "data", len(opened)))
        return profile, HoldemTable(profile, WithoutTheCoach())

    yield start
    for profile in opened:
        profile.database.close()


def play(table, hands):
    for _ in range(hands):
        table.deal()
        while turn := table.turn:
            table.act(Play(Move.FOLD if turn.to_call else Move.CHECK))


def test_the_opponents_and_their_figures_survive_a_restart(start):
    _, table = start()
    play(table, 7)
    table.commit_read(2, OpponentType.NIT)
    table.deal()  # a hand left unfinished is void
    left_in_hand = table.in_hand
    _, again = start()
    assert (again.players, again.net) == (table.players, table.net) and again.players[2].reveal
    play(again, 1)
    assert again.hand.record.hand_id == str(9 - left_in_hand) == str(again.hands_played)
    again.change_table(2)
    assert [each.counts.hands for each in start()[1].players] == [0, 0]


def test_its_hands_are_stored_apart_and_a_name_at_another_table_is_another_player(start, tmp_path):
    profile, table = start()
    profile.settings[RAKED] = True
    play(table, 5)
    seen, first = {f"{each.name} (1)": each.counts for each in table.players[1:]}, table.hands[-1]
    table.change_table(6)
    play(table, 2)
    database = profile.database
    assert len(sample_of(database, write(tmp_path, [hand(*written.FOLDS_TO_TAM)])).hands) == 1
    sample = sample_of(database, site=OWN_SITE)
    stored = {e.label: player_report(sample, e).entry.counts for e in entries(database, sample)}
    assert len(stored) == 11 and stored["You"].hands == 7 and seen.items() <= stored.items()
    replay = replayed(database, sample, 1)
    assert (replay.record.actions, replay.rake) == (first.record.actions, ONLINE_RAKE)


def test_two_copies_lose_no_hand_and_a_damaged_table_is_replaced(start, tmp_path):
    (profile, one), (_, other) = start(), start()
    for table in (one, other):
        play(table, 2)
    assert len(sample_of(profile.database, site=OWN_SITE).hands) == 4
    with (
        closing(Profile.open(tmp_path / "data").database) as database,
        database.transaction() as own,
    ):
        own.execute("UPDATE live_table SET state = '[]'")
    profile, table = start()
    assert table.hands_played == 0 and "cannot be read" in profile.problems[0]
