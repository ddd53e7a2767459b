"""Scripted hands, written as a site would and imported. Amounts are in big blinds."""

from dataclasses import replace
from datetime import datetime, timedelta

from tests.poker.live.scripted import scripted
from trainer.analysis.histories.filters import Filters
from trainer.analysis.histories.importer import import_histories
from trainer.analysis.histories.roster import Listing, Roster
from trainer.analysis.histories.sample import Sample
from trainer.analysis.histories.seat_index import SeatIndex
from trainer.benchmark.histories.site_text import WRITERS
from trainer.poker.game.positions import TABLE_SIZES
from trainer.poker.opponents.opponent_types import default_thresholds

NAMES = ("Orla", "Quennel", "Tam", "Ivo", "Wren", "Brisk")
START = datetime(2025, 3, 1)
BOARD = "Kd7s2h9c3d"
# Brisk has the button, and is the hero.
OTHERS = "4c4d 8c6d Jc5d Tc5h Qc6h "
FOLDS_ACES = ("f f f f f", OTHERS + "AsAh")
OPENS_ACES = ("f f f 3 f f", OTHERS + "AsAh")
FOLDS_TO_TAM = ("3 f f f f f", OTHERS + "8h3s")
FOLDS_A_SET = ("f f f 3 f c c c c c 5 f", OTHERS + "KsKh")


def hand(script, cards, *, stacks=(100,) * 6, hero=5, names=NAMES, board=BOARD):
    record = scripted(stacks, script, cards, board, hero).record()
    players = tuple(
        each._replace(name=names[each.seat], seat=each.seat + 1) for each in record.players
    )
    return replace(record, players=players, played_at=START)


def write(folder, records, site="PokerStars", first=0):
    """They are numbered, and played an hour apart."""
    dated = [
        replace(record, hand_id=str(1000 + n), played_at=START + timedelta(hours=n))
        for n, record in enumerate(records, first)
    ]
    (path := folder / f"{site}-{first}.txt").write_text(WRITERS[site](dated), "utf-8")
    return path


def sample_of(database, *paths, **filters):
    report = import_histories(database, paths)
    assert report.skipped == []
    seat_index = SeatIndex.load(database)
    thresholds = {seats: default_thresholds(seats) for seats in TABLE_SIZES}
    return Sample(seat_index, Filters(**filters), thresholds)


def entries(database, sample, **listing):
    roster = Roster(database, sample.totals, Listing(**listing))
    return roster.entries(database, 0, len(roster))
