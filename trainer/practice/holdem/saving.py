"""Keeps the live table's opponents, their figures and its hands from one run to the next."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random

from trainer.core.errors import StorageError
from trainer.poker.bots.bot import Bot
from trainer.poker.bots.ring import Ring, Seat
from trainer.poker.game.hand_record import RAKED_TABLE, HandRecord
from trainer.poker.game.rake import Rake
from trainer.practice.holdem.players import Reveal
from trainer.store.hands import own_table
from trainer.store.hands.own_table import SavedSeat, SavedTable
from trainer.store.profile import Profile


class TableSaver:
    def __init__(self, profile: Profile) -> None:
        self._saver = profile.saver
        self.saved: SavedTable | None = None
        try:
            self.saved = own_table.saved_table(profile.database)
        except StorageError as error:
            profile.report(error)
        self._number = self.saved.number if self.saved else 1

    def note_new_table(self) -> None:
        """One at which no hand was played needs no number of its own."""
        self._number += bool(self.saved and self.saved.hands)

    def save(self, ring: Ring, reveals: Mapping[int, Reveal], net: float) -> None:
        guesses = {place: reveal.guess for place, reveal in reveals.items()}
        seats = tuple(
            SavedSeat(
                s.name, s.stack, s.counts, s.bot.style if s.bot else None, s.kind, guesses.get(n)
            )
            for n, s in enumerate(ring.seats)
        )
        table = SavedTable(self._number, ring.next_number, ring.hands, net, ring.button, seats)
        self.saved = table
        self._saver.replace("live table", lambda database: own_table.save_table(database, table))

    def add_hand(self, record: HandRecord, rake: Rake) -> None:
        stored, number = replace(record, table=RAKED_TABLE if rake.share else ""), self._number
        self._saver.add(lambda database: own_table.add_hand(database, stored, number))


def restored(table: SavedTable, rng: Random) -> tuple[Ring, dict[int, Reveal]]:
    seats, reveals = [], {}
    for place, each in enumerate(table.seats):
        bot = Bot(each.style, Random(rng.getrandbits(64))) if each.style else None
        seats.append(Seat(each.name, each.stack, bot, each.kind, each.counts))
        if each.guess and each.style:
            reveals[place] = Reveal(each.guess, each.kind, each.style.vpip, each.style.pfr)
    ring = Ring(seats, Random(rng.getrandbits(64)), table.next_hand - table.hands)
    ring.hands, ring.button = table.hands, table.button
    return ring, reveals
