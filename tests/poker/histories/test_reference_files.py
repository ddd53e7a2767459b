"""Real files with independent counts. They are not part of the project, so may be absent."""

import csv
import re
from collections import Counter
from pathlib import Path

import pytest

from tests.poker.histories.samples import check_rows, rows_by_file
from trainer.poker.game.hand_record import Limit
from trainer.poker.histories.reader import Found, read_histories
from trainer.poker.histories.survey import survey

FOLDER = Path(__file__).parents[4] / "shared" / "histories"


def rows(name):
    if not FOLDER.exists():
        return []
    with (FOLDER / name).open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


PLAYERS = rows("expected_players.csv")
WITH_MONEY = {
    path: expected
    for table in ("new_sites.csv", "written/expected.csv", "open-formats/expected.csv")
    if FOLDER.exists()
    for path, expected in rows_by_file(FOLDER / table).items()
}


@pytest.mark.parametrize("path", WITH_MONEY, ids=lambda path: path.name)
def test_counts_and_money_match(path):
    check_rows(path, WITH_MONEY[path])


@pytest.mark.parametrize("expected", rows("expected.csv"), ids=lambda row: row["file"])
def test_counts_match(expected):
    path = FOLDER / expected["file"]
    found = survey([path])
    assert found.hands == int(expected["hands"]), found.skipped[:3]
    if counted := re.fullmatch(r"(\d+) ([a-z-]+)", expected["skipped"]):
        assert Counter(skip.cause for skip in found.skipped) == {counted[2]: int(counted[1])}
    else:
        assert bool(found.skipped) == bool(expected["skipped"])
    assert {
        name: (each.counts.hands, each.counts.played, each.counts.raised, each.counts.opportunities)
        for name, each in found.by_label().items()
    } == {
        row["player"]: tuple(int(row[key]) for key in ("hands", "vpip", "pfr", "opportunities"))
        for row in PLAYERS
        if row["file"] == expected["file"]
    }
    records = {i.record.hand_id: i.record for i in read_histories([path]) if isinstance(i, Found)}
    for record in records.values():
        record.check_chips()
    no_limit = [each for each in records.values() if each.stakes.limit is Limit.NO_LIMIT]
    assert len(no_limit) == int(expected["nl_hands"])
