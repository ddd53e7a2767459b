"""The blackjack player's own records: index sets, casino exams, saved games and real sessions."""

import sqlite3
from collections.abc import Mapping, Sequence
from enum import StrEnum

from trainer.store.database import Database


class CasinoTable(StrEnum):
    INDEX_SETS = "index_sets"
    EXAMS = "casino_exams"
    GAMES = "saved_games"
    VISITS = "casino_visits"


def records(database: Database, table: CasinoTable) -> list[sqlite3.Row]:
    """In the order that they were first saved."""
    return database.rows(f"SELECT * FROM {table} ORDER BY rowid")


def save_record(database: Database, table: CasinoTable, row: Mapping[str, object]) -> None:
    """It takes the place of any that has the same key."""
    names, marks = ", ".join(row), ", ".join(f":{name}" for name in row)
    updates = ", ".join(f"{name} = :{name}" for name in row)
    with database.transaction() as connection:
        connection.execute(
            f"INSERT INTO {table} ({names}) VALUES ({marks}) ON CONFLICT DO UPDATE SET {updates}",
            row,
        )


def delete_record(database: Database, table: CasinoTable, **key: object) -> None:
    matches = " AND ".join(f"{name} = :{name}" for name in key)
    with database.transaction() as connection:
        connection.execute(f"DELETE FROM {table} WHERE {matches}", key)


def counting_answers(database: Database, kinds: Sequence[str], most: int) -> list[sqlite3.Row]:
    """The latest unassisted answers of these kinds, the newest first."""
    return database.rows(
        "SELECT made_at, source, kind, situation, grade FROM decisions "
        f"WHERE kind IN ({', '.join('?' * len(kinds))}) AND NOT assisted ORDER BY id DESC LIMIT ?",
        [*kinds, most],
    )
