"""A hand is stored once, however its file spells it and whichever version read it first."""

import shutil
from contextlib import closing

import pytest

from tests.poker.histories.samples import ONE_HAND, SAMPLES, changed, read
from tests.practice.histories.written import NOW
from trainer.analysis.histories.importer import import_histories
from trainer.analysis.histories.intake import paste_hands
from trainer.store.database import FILE_NAME, Database

PHH, OHH = ONE_HAND["PHH"], changed(ONE_HAND["OHH"], "Larkspur Club", "iPoker Network")
RELEASED = SAMPLES.parent / "poker" / "format-1-hands.sqlite3"
"""Format 1, after an import of those two hands."""
RESPELT = [
    ("[12.50, 8, 10]", '["12.50", "8", "10"]'),
    ("[12.50, 8, 10]", "[12.5, 8.0, 10.00]"),
    ("year = 2025", 'year = "2025"', "month = 3", 'month = "03"', "21:30:00", '"21:30:00"'),
    ("p3 cbr 0.30", "P3  cbr 0.3 # opens", "AhKh", "ahkh"),
]


@pytest.fixture
def released(tmp_path):
    with closing(Database(shutil.copy(RELEASED, tmp_path / FILE_NAME))) as database:
        yield database


def imported(database, tmp_path, text):
    (path := tmp_path / "hands.txt").write_text(text, "utf-8")
    report = import_histories(database, [path])
    return report.imported, report.duplicates


@pytest.mark.parametrize("changes", RESPELT)
def test_a_phh_hand_is_the_same_however_it_is_spelt(changes):
    assert read(changed(PHH, *changes)) == read(PHH)


def test_a_phh_hands_number_may_be_text_and_tells_it_from_another():
    plain, text, other = (read(f"{PHH}hand = {number}\n") for number in (12, '"12"', 13))
    assert plain == text != other


@pytest.mark.parametrize(
    "text",
    [PHH, changed(PHH, *RESPELT[0]), OHH, changed(OHH, "iPoker Network", "iPoker")],
    ids=["PHH", "PHH as text", "OHH", "OHH under our name"],
)
def test_a_hand_that_format_1_stored_is_a_repeat(released, tmp_path, text):
    assert imported(released, tmp_path, text) == (0, 1)
    assert paste_hands(released, text, NOW) in ([1], [2])


def test_the_same_play_at_another_time_is_another_hand(released, tmp_path):
    later = changed(PHH, "21:30:00", "21:45:00")
    assert [imported(released, tmp_path, later) for _ in range(2)] == [(1, 0), (0, 1)]
