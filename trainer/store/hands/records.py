"""Imported hands, and the games that they were played in."""

import json
import sqlite3
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from trainer.core.tasks import Progress
from trainer.poker.game.hand_record import OWN_SITE, HandRecord, Limit, Money, Stakes
from trainer.poker.histories.formats import hidden_players
from trainer.poker.histories.record_text import parse_record, record_text
from trainer.poker.histories.survey import table_class
from trainer.store.database import Database
from trainer.store.hands import blocks, imports, seat_rows
from trainer.store.hands.former_keys import FormerKeys
from trainer.store.hands.players import POOL, PlayerIds
from trainer.store.hands.seat_rows import Figures, Rows


class TableGame(NamedTuple):
    """What the filters choose among. A tournament's blinds are 0, since they rise."""

    site: str
    tournament: bool
    currency: str
    small_blind: Money
    big_blind: Money
    betting: Limit
    seats: int  # 2, 6 or 9

    @property
    def is_no_limit(self) -> bool:
        return self.betting is Limit.NO_LIMIT

    @property
    def is_own_table(self) -> bool:
        return self.site == OWN_SITE

    @property
    def money(self) -> str:
        """The currency that is played for. Empty for chips, as in a tournament."""
        return "" if self.tournament else self.currency

    @property
    def stakes(self) -> Stakes:
        return Stakes(self.small_blind, self.big_blind, self.currency, limit=self.betting)


def game_of(record: HandRecord) -> TableGame:
    stakes, is_tournament = record.stakes, bool(record.tournament)
    blinds = (0, 0) if is_tournament else (stakes.small_blind, stakes.big_blind)
    return TableGame(
        record.site,
        is_tournament,
        stakes.currency,
        *blinds,
        stakes.limit,
        table_class(record.seats),
    )


class Prepared(NamedTuple):
    """A hand with all the work done that needs no lock."""

    number: str
    former_ids: tuple[str, ...]
    game: TableGame
    text: str
    names: list[str]
    hidden: bool
    seats: bytes
    table: Figures


def prepare(record: HandRecord) -> Prepared:
    names = [player.name for player in record.players]
    hidden = hidden_players(record)
    figures = seat_rows.packed_seats(record, hidden), seat_rows.table_figures(record)
    ids = record.hand_id, record.former_ids
    return Prepared(*ids, game_of(record), record_text(record), names, any(hidden), *figures)


class HandWriter:
    """It remembers ids, so it must not be used again after a write has failed."""

    def __init__(self, database: Database, label: imports.ImportLabel | None = None) -> None:
        """With a `label`, the hands are one import, which can be removed as a whole."""
        self._database, self._players, self._label = database, PlayerIds(), label
        self._games: dict[TableGame, int] = {}
        self._import: int | None = None

    def add(self, hands: Sequence[Prepared]) -> list[bool]:
        """All or none. Returns whether each was new."""
        added, new, ids, players = [], [], [], list[int]()
        with self._database.transaction() as connection:
            former = FormerKeys(connection)
            for hand in hands:
                site = hand.game.site
                if former.stored_key(site, hand.number, hand.former_ids, hand.text):
                    added.append(False)
                    continue
                cursor = connection.execute(
                    "INSERT INTO hands (site, number, record) VALUES (?, ?, ?) "
                    "ON CONFLICT DO NOTHING",
                    (site, hand.number, hand.text),
                )
                added.append(cursor.rowcount == 1)
                if not added[-1]:
                    continue
                new.append(hand)
                ids.append((cursor.lastrowid or 0, self._game_id(connection, hand.game)))
                if hand.hidden:
                    self._players.find(connection, site, POOL)
                players += [self._players.find(connection, site, name) for name in hand.names]
            if new:
                seats = seat_rows.seat_rows_of([hand.seats for hand in new])
                seats["hand"], seats["game"] = np.repeat(ids, [len(h.names) for h in new], 0).T
                seats["player"] = players
                self._add_block(seats, [hand.table for hand in new])
        return added

    def _add_block(self, seats: Rows, tables: list[Figures]) -> None:
        database = self._database
        if self._label:
            self._import = self._import or imports.begin_import(database, self._label)
            imports.count_hands(database, self._import, len(tables))
        blocks.add_block(database, self._import, seats, seat_rows.hand_rows(seats, tables))

    def _game_id(self, connection: sqlite3.Connection, game: TableGame) -> int:
        if game not in self._games:
            columns, values = ", ".join(game._fields), ", ".join("?" * len(game))
            connection.execute(f"INSERT OR IGNORE INTO games ({columns}) VALUES ({values})", game)
            query = f"SELECT id FROM games WHERE ({columns}) = ({values})"
            self._games[game] = connection.execute(query, game).fetchone()[0]
        return self._games[game]


def games(database: Database) -> dict[int, TableGame]:
    return {
        number: TableGame(site, bool(tournament), currency, small, big, Limit(betting), seats)
        for number, site, tournament, currency, small, big, betting, seats in database.rows(
            f"SELECT id, {', '.join(TableGame._fields)} FROM games"
        )
    }


def records(database: Database, ids: Sequence[int]) -> dict[int, HandRecord]:
    return {hand: parse_record(text) for hand, text in record_texts(database, ids).items()}


def hand_id(database: Database, hand: Prepared) -> int:
    """Of one that is stored."""
    key, query = (hand.game.site, hand.number), "SELECT id FROM hands WHERE (site, number) = (?, ?)"
    with database.transaction() as connection:
        former = FormerKeys(connection).stored_key(*key, hand.former_ids, hand.text)
        return int(connection.execute(query, former or key).fetchone()[0])


def record_texts(database: Database, ids: Sequence[int]) -> dict[int, str]:
    """As one row, since the window's thread waits for the GIL again after each."""
    query = """
        SELECT json_group_object(CAST(id AS TEXT), record) FROM hands
        WHERE id IN (SELECT value FROM json_each(?))"""
    ((found,),) = database.rows(query, [json.dumps(ids)])
    return {int(hand): text for hand, text in json.loads(found).items()}


def recount(database: Database, progress: Progress) -> None:
    """Gives the hands that format 1 stored the figures that it lacked, from their records."""
    old = blocks.old_blocks(database)
    for done, block in enumerate(old):
        progress(done / len(old))
        if (seats := blocks.old_seats(database, block)) is None:
            continue
        ids = seats["hand"][seats["at"] == 0].tolist()
        stored = records(database, ids)
        hands = [prepare(stored[hand]) for hand in ids]
        old_seats, seats = seats, seat_rows.seat_rows_of([hand.seats for hand in hands])
        for key in ("player", "hand", "game"):
            seats[key] = old_seats[key]
        tables = [hand.table for hand in hands]
        blocks.renew_block(database, block, seats, seat_rows.hand_rows(seats, tables))
