from datetime import datetime, timedelta

import pytest

from trainer.store import backups
from trainer.store.backups import Occasion, backups_in, new_backup_path, shelter_latest, thin

START = datetime(2030, 1, 1, 20)


def back_up(folder, now, occasion=Occasion.DAILY):
    path = new_backup_path(folder, now, occasion)
    path.write_bytes(b"0123456789")
    thin(folder, now)
    return path


def ages(folder, now):
    return [(now - each.made_at).days for each in backups_in(folder, now)]


def test_a_year_of_backups_thins_to_days_then_weeks_then_months(tmp_path):
    for day in range(365):
        back_up(tmp_path, now := START + timedelta(days=day))
    kept = ages(tmp_path, now)
    assert kept[:5] == [0, 1, 2, 3, 4]
    assert len(kept) == 12 and 14 <= kept[7] <= 28 and 100 <= kept[-1] <= 160


def test_a_long_absence_or_a_clock_put_back_deletes_nothing_needed(tmp_path):
    for day in (0, 1, 2, 900):
        back_up(tmp_path, START + timedelta(days=day))
    assert len(backups_in(tmp_path, START)) == 4
    for day in range(400):
        back_up(tmp_path, START + timedelta(days=day))
    assert back_up(tmp_path, START - timedelta(days=999)).exists()


@pytest.mark.parametrize("wrong_by", [-9000, 3, 9000])
def test_the_newest_backup_is_the_last_made_whatever_the_clock_said(tmp_path, wrong_by):
    for day in range(20):
        latest = back_up(tmp_path, now := START + timedelta(days=wrong_by + day))
        assert backups_in(tmp_path, now)[0].path == latest
    made = [back_up(tmp_path, now := START + timedelta(days=day)) for day in range(5)]
    assert [each.path for each in backups_in(tmp_path, now)[:5]] == made[::-1]
    assert shelter_latest(tmp_path, now).made_at == now


def test_among_backups_of_the_first_release_one_from_the_future_is_the_oldest(tmp_path):
    (tmp_path / "backups").mkdir()
    for year in (2028, 2029, 2099):
        (tmp_path / "backups" / f"{year}-01-01-120000-daily.sqlite3").touch()
    back_up(tmp_path, START)
    assert [each.made_at.year for each in backups_in(tmp_path, START)] == [2030, 2029, 2028, 2099]


def test_a_backup_made_before_a_reset_outlives_the_daily_ones_and_own_files_stay(tmp_path):
    before = back_up(tmp_path, START, Occasion.RESET)
    (own := before.with_name("my copy.sqlite3")).touch()
    for day in range(300):
        back_up(tmp_path, START + timedelta(days=day))
    assert before.exists() and own.exists()


def test_large_data_keeps_fewer_backups(tmp_path, monkeypatch):
    monkeypatch.setattr(backups, "_MOST_BYTES", 5)
    for day in range(9):
        back_up(tmp_path, now := START + timedelta(days=day))
    assert ages(tmp_path, now) == [0, 1]
