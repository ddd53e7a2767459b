"""The project's own made-up files, and reading text as if it were one."""

import csv
import io
from decimal import Decimal
from pathlib import Path

from trainer.poker.histories.reader import read_file
from trainer.poker.histories.skips import Skip
from trainer.poker.histories.survey import survey

SAMPLES = Path(__file__).parents[2] / "data" / "histories"
KINDS = SAMPLES.with_name("hand-kinds")
ONE_HAND = {path.stem: path.read_text("utf-8") for path in sorted(SAMPLES.glob("one-hand/*"))}
NETWORKS = {path.stem: path.read_text("utf-8") for path in sorted(KINDS.glob("networks/*"))}
WRITTEN = {path.stem: path.read_text("utf-8") for path in sorted(SAMPLES.glob("*.txt"))}


def read(content):
    """Each hand's record, or the `Skip` in its place."""
    file = io.BytesIO(content if isinstance(content, bytes) else content.encode())
    return [item if isinstance(item, Skip) else item.record for item in read_file("file", file)]


def kind(name):
    (path,) = KINDS.glob(f"*/{name}.*")
    return path.read_text("utf-8")


def changed(text, *pairs):
    """With each old piece, which must be there, replaced by the new one after it."""
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text, old
        text = text.replace(old, new)
    return text


def nets(hand):
    return [hand.net(player) for player in range(len(hand.players))]


def rows_by_file(table):
    rows = {}
    with table.open(newline="", encoding="utf-8") as file:
        for row in csv.DictReader(file):
            rows.setdefault(table.parent / row["file"], []).append(row)
    return rows


def check_rows(path, rows):
    found = survey([path])
    assert found.hands == int(rows[0]["file_hands"]), [skip.reason for skip in found.skipped]
    for row in (row for row in rows if row["player"]):
        tally = found.by_label()[row["player"]]
        counts = tally.counts
        assert (counts.hands, counts.opportunities, counts.played, counts.raised, tally.net) == (
            *(int(row[key]) for key in ("hands", "opportunities", "vpip", "pfr")),
            Decimal(row["net"]) * 100,
        ), row["player"]
