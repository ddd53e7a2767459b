"""Scripted hands, written as a site would and imported. Amounts are in big blinds."""

from dataclasses import replace
from datetime import datetime, timedelta

from tests.poker.live.scripted import scripted
from trainer.analysis.histories.filters import Filters
from trainer.analysis.histories.grades.book import GradeBook
from trainer.analysis.histories.grades.passes import Grading
from trainer.analysis.histories.grades.state import GradingState
from trainer.analysis.histories.importer import import_histories
from trainer.analysis.histories.roster import Listing, Roster
from trainer.analysis.histories.sample import HandCache, Sample
from trainer.analysis.histories.seat_index import SeatIndex
from trainer.benchmark.histories.site_text import WRITERS
from trainer.poker.game.hand_record import Stakes
from trainer.poker.game.positions import TABLE_SIZES
from trainer.poker.opponents.opponent_types import default_thresholds
from trainer.store.hands.imports import ImportLabel
from trainer.store.hands.records import HandWriter, prepare

NAMES = ("Orla", "Quennel", "Tam", "Ivo", "Wren", "Brisk")
START = datetime(2025, 3, 1)
NOW = datetime(2025, 6, 1).astimezone()
BOARD = "Kd7s2h9c3d"
# Brisk has the button, and is the hero.
OTHERS = "4c4d 8c6d Jc5d Tc5h Qc6h "
FOLDS_ACES = ("f f f f f", OTHERS + "AsAh")
OPENS_ACES = ("f f f 3 f f", OTHERS + "AsAh")
FOLDS_TO_TAM = ("3 f f f f f", OTHERS + "8h3s")
FOLDS_ACES_TO_TAM = ("3 f f f f f", OTHERS + "AsAh")
FOLDS_A_SET = ("f f f 3 f c c c c c 5 f", OTHERS + "KsKh")


def hand(script, cards, *, stacks=(100,) * 6, hero=5, names=NAMES, board=BOARD):
    record = scripted(stacks, script, cards, board, hero).record()
    players = tuple(
        each._replace(name=names[each.seat], seat=each.seat + 1) for each in record.players
    )
    return replace(record, players=players, played_at=START)


def for_money(record, currency="USD", times=1):
    """At blinds that many times as large."""
    return replace(
        record,
        stakes=Stakes(50 * times, 100 * times, currency),
        players=tuple(p._replace(stack=p.stack * times, won=p.won * times) for p in record.players),
        actions=tuple(each._replace(amount=each.amount * times) for each in record.actions),
    )


def write(folder, records, site="PokerStars", first=0):
    """They are numbered, and played an hour apart."""
    dated = [
        replace(record, hand_id=str(1000 + n), played_at=START + timedelta(hours=n))
        for n, record in enumerate(records, first)
    ]
    (path := folder / f"{site}-{first}.txt").write_text(WRITERS[site](dated), "utf-8")
    return path


def store(database, records):
    """With no file, for hands that no site's writer can say."""
    dated = [
        replace(record, site="Club", hand_id=str(n), played_at=START + timedelta(hours=n))
        for n, record in enumerate(records)
    ]
    HandWriter(database, ImportLabel("club", NOW)).add([prepare(record) for record in dated])
    return sample_of(database)


def sample_of(database, *paths, **filters):
    assert not paths or import_histories(database, paths).skipped == []
    seat_index = SeatIndex.load(database)
    thresholds = {seats: default_thresholds(seats) for seats in TABLE_SIZES}
    return Sample(seat_index, Filters(**filters), thresholds)


class InProcess:
    """In place of the grader's own process."""

    def __init__(self, while_waiting=None):
        self.runs, self.is_closed = 0, False

    def run(self, work):
        self.runs += 1
        return work()

    def close(self):
        self.is_closed = True


def book_of(database, sample):
    return GradeBook.load(database, sample.seat_index)


def grade(database, step=lambda state: None, helper=None, **options):
    state = GradingState()
    Grading(database, InProcess(), lambda: NOW, state, HandCache(), helper).run(
        lambda: step(state), **options
    )
    return state


def entries(database, sample, **listing):
    roster = Roster(database, sample.totals, Listing(**listing))
    return roster.entries(database, 0, len(roster))
