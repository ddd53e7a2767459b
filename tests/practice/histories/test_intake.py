import os
from contextlib import closing
from datetime import timedelta

import pytest

from tests.practice.histories import written
from tests.practice.histories.written import NOW, book_of, grade, hand, sample_of, write
from trainer.analysis.histories.hand_list import save_tags
from trainer.analysis.histories.intake import catch_up, paste_hands, watch_folder
from trainer.analysis.histories.origins import hand_groups, remove_group
from trainer.analysis.histories.player_report import save_note
from trainer.analysis.histories.seat_index import summed
from trainer.core.errors import TrainerError
from trainer.store import maintenance
from trainer.store.backups import Occasion
from trainer.store.hands import watched
from trainer.store.profile import Profile

ACES, FOLD = hand(*written.FOLDS_ACES), hand(*written.FOLDS_TO_TAM)


@pytest.fixture
def saved(tmp_path):
    profile = Profile.open(tmp_path / "data")
    with closing(profile.database):
        yield profile


def carry_on(share):
    return None


def test_a_watched_file_is_read_once_it_is_still_and_again_when_it_grows(saved, tmp_path):
    def look(records=None, age=60):
        if records:
            moment = (NOW - timedelta(seconds=age)).timestamp()
            os.utime(write(folder / "week", records), (moment, moment))
        return catch_up(database, NOW, carry_on)[str(folder)]

    database, folder = saved.database, tmp_path / "site"
    (folder / "week").mkdir(parents=True)
    watch_folder(database, folder)
    assert [look([FOLD] * 2, age=1), look([FOLD] * 2), look()] == [
        (0, 0, ""),
        (2, 0, ""),
        (0, 0, ""),
    ]
    assert look([FOLD] * 5).imported == 3
    one_import, _ = hand_groups(database)
    assert (one_import.title, one_import.hands) == (f"Watching {folder}", 5)
    remove_group(database, one_import, NOW, carry_on)
    assert look().imported == len(sample_of(database).hands) == 0
    folder.rename(tmp_path / "moved")
    assert "cannot be found" in look().problem
    watched.remove_folder(database, str(folder))
    assert catch_up(database, NOW, carry_on) == {}


def test_a_folder_that_cannot_be_watched_is_refused(saved, tmp_path):
    for folder, cause in ((tmp_path / "gone", "no folder"), (tmp_path, "own data")):
        with pytest.raises(TrainerError, match=cause):
            watch_folder(saved.database, folder)
    assert watched.folders(saved.database) == []


def test_a_pasted_hand_is_stored_once_and_other_text_is_refused(profile, tmp_path):
    database, text = profile.database, write(tmp_path, [ACES], first=5).read_text("utf-8")
    sample_of(database, write(tmp_path, [FOLD]))
    assert [paste_hands(database, each, NOW) for each in (text, text.replace("\n", "\r\n"))] == [
        [2]
    ] * 2
    for bad, cause in (
        ("", "no text"),
        ("hello", "format is unknown"),
        ("x" * 10**6 + "x", "At most"),
    ):
        with pytest.raises(TrainerError, match=cause):
            paste_hands(database, bad, NOW)
    assert len(sample_of(database).hands) == 2


def test_removing_leaves_the_rest_as_if_it_had_never_come_and_a_backup_has_it(saved, tmp_path):
    def state():
        sample = sample_of(database)
        return summed(sample.seat_index.seats), book_of(database, sample).rows.tolist()

    def remove(title):
        (group,) = [each for each in hand_groups(database) if each.title == title]
        return remove_group(database, group, NOW, carry_on)

    database = saved.database
    sample_of(database, write(tmp_path, [ACES, FOLD]))
    grade(database)
    before = state()
    for path in (write(tmp_path, [ACES] * 3, first=2), write(tmp_path, [FOLD] * 4, "Winamax")):
        sample_of(database, path)
    grade(database)
    save_tags(saved.saver, 4, "gone")
    save_note(saved.saver, 7, "kept")
    everything = state()

    assert (remove("PokerStars-2.txt"), remove("Every hand from Winamax")) == (3, 4)
    assert state() == before and sample_of(database).seat_index.sites == ["PokerStars"]
    assert [each.hands for each in hand_groups(database)] == [2, 2]
    assert database.rows("SELECT * FROM hand_tags") == []
    assert [row[0] for row in database.rows("SELECT note FROM players WHERE id > 6")] == ["kept"]
    first = maintenance.backups(saved)[-1]
    assert first.occasion is Occasion.REMOVAL
    maintenance.restore(saved, first.path, carry_on)
    assert state() == everything


def test_a_removal_that_fails_changes_nothing(saved, tmp_path):
    def give_up(share):
        if share >= 0.9:
            raise TrainerError("Cancelled.")

    sample_of(saved.database, write(tmp_path, [FOLD] * 2), write(tmp_path, [FOLD], "Winamax"))
    before = hand_groups(saved.database)
    with pytest.raises(TrainerError):
        remove_group(saved.database, before[-1], NOW, give_up)
    assert hand_groups(saved.database) == before and len(sample_of(saved.database).hands) == 3
