import multiprocessing
import os
import signal
import subprocess
import sys
from contextlib import closing

import pytest

from tests.poker.histories.samples import KINDS, SAMPLES
from tests.practice.histories.written import FOLDS_TO_TAM, entries, hand, sample_of, write
from trainer.analysis.histories.importer import ImportReport, import_histories
from trainer.core.errors import StorageError
from trainer.poker.histories import reader
from trainer.store.database import Database
from trainer.store.hands import blocks

HANDS = 400
STORED = [f"SELECT * FROM {table}" for table in ("hands", "players", "seat_blocks")]
KILLED = """
import os, signal, sys
from pathlib import Path
from trainer.analysis.histories.importer import import_histories
from trainer.store.hands import blocks
from trainer.store.database import Database

def die_in_the_second(database, *rows):
    if database.rows("SELECT 1 FROM hand_blocks"):
        os.kill(os.getpid(), signal.SIGKILL)
    add_block(database, *rows)

add_block, blocks.add_block = blocks.add_block, die_in_the_second
import_histories(Database(Path(sys.argv[1])), [Path(sys.argv[2])])
"""


@pytest.fixture
def file(tmp_path):
    return write(tmp_path, [hand(*FOLDS_TO_TAM)] * HANDS)


def require_completion(database, file, kept):
    assert 0 < kept < HANDS
    database.check()
    report = import_histories(database, [file])
    assert (report.imported, report.duplicates) == (HANDS - kept, kept)
    assert {each.counts.hands for each in entries(database, sample_of(database))} == {HANDS}


def test_a_stopped_import_is_finished_by_the_next(profile, file):
    turns = iter(range(HANDS))
    report = import_histories(profile.database, [file], should_stop=lambda: next(turns) == 170)
    assert report.summary.startswith("Stopped: 170 hands imported")
    require_completion(profile.database, file, 170)


def test_other_processes_give_the_same_hands_and_skips(profile, monkeypatch):
    folders = [SAMPLES, KINDS, SAMPLES / "walk.txt"]
    with closing(Database(None)) as alone:
        expected = import_histories(alone, folders)
        stored = [list(map(tuple, alone.rows(query))) for query in STORED]
    monkeypatch.setattr(reader, "READ_ALONE", 2)
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    assert import_histories(profile.database, folders) == expected
    assert [list(map(tuple, profile.database.rows(query))) for query in STORED] == stored
    assert expected.imported > 50 and not multiprocessing.active_children()


def test_nameless_seats_are_stored_only_as_a_pool(profile):
    sample = sample_of(profile.database, KINDS / "networks" / "Ignition.txt")
    listed = entries(profile.database, sample)
    assert {(each.is_pool, each.counts.hands) for each in listed} == {(True, 2), (False, 1)}


def test_a_failed_write_loses_only_its_own_batch(profile, file, monkeypatch):
    def fill_the_disk(database, *rows):
        if database.rows("SELECT 1 FROM hand_blocks"):
            raise OSError(28, "No space left on device")
        add_block(database, *rows)

    add_block, report = blocks.add_block, ImportReport()
    with (
        monkeypatch.context() as patch,
        pytest.raises(StorageError, match=r"No space.*import again"),
    ):
        patch.setattr(blocks, "add_block", fill_the_disk)
        import_histories(profile.database, [file], report=report)
    require_completion(profile.database, file, report.imported)


@pytest.mark.skipif(not hasattr(signal, "SIGKILL"), reason="needs SIGKILL")
def test_an_import_killed_in_a_transaction_leaves_a_sound_database(tmp_path, file):
    path = tmp_path / "killed.sqlite3"
    ran = subprocess.run([sys.executable, "-c", KILLED, path, file], check=False)
    assert ran.returncode == -signal.SIGKILL
    with closing(Database(path)) as database:
        require_completion(database, file, database.rows("SELECT count(*) FROM hands")[0][0])
