"""Imported hands, and the games that they were played in."""

import json
import sqlite3
from collections.abc import Sequence
from typing import NamedTuple

from trainer.poker.game.hand_record import HandRecord, Limit, Money
from trainer.poker.histories.formats import hidden_players
from trainer.poker.histories.record_text import parse_record, record_text
from trainer.poker.histories.survey import table_class
from trainer.store.database import Database
from trainer.store.hands import seat_rows
from trainer.store.hands.players import POOL, PlayerIds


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
    game: TableGame
    text: str
    names: list[str]
    hidden: bool
    figures: list[tuple[float, ...]]


def prepare(record: HandRecord) -> Prepared:
    names, hidden = [player.name for player in record.players], hidden_players(record)
    figures = seat_rows.seat_figures(record, hidden)
    return Prepared(
        record.hand_id, game_of(record), record_text(record), names, any(hidden), figures
    )


class HandWriter:
    """It remembers ids, so it must not be used again after a write has failed."""

    def __init__(self, database: Database) -> None:
        self._database, self._players = database, PlayerIds()
        self._games: dict[TableGame, int] = {}

    def add(self, hands: Sequence[Prepared]) -> list[bool]:
        """All or none. Returns whether each was new."""
        added, rows = [], []
        with self._database.transaction() as connection:
            for hand in hands:
                site = hand.game.site
                cursor = connection.execute(
                    "INSERT INTO hands (site, number, record) VALUES (?, ?, ?) "
                    "ON CONFLICT DO NOTHING",
                    (site, hand.number, hand.text),
                )
                added.append(cursor.rowcount == 1)
                if not added[-1]:
                    continue
                ids = cursor.lastrowid or 0, self._game_id(connection, hand.game)
                if hand.hidden:
                    self._players.find(connection, site, POOL)
                for name, figures in zip(hand.names, hand.figures, strict=True):
                    rows.append((self._players.find(connection, site, name), *ids, *figures))
            if rows:
                seat_rows.add_block(self._database, rows)
        return added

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
    """As one row, since the window's thread waits for the GIL again after each."""
    query = """
        SELECT json_group_object(CAST(id AS TEXT), record) FROM hands
        WHERE id IN (SELECT value FROM json_each(?))"""
    ((found,),) = database.rows(query, [json.dumps(ids)])
    return {int(hand): parse_record(text) for hand, text in json.loads(found).items()}
