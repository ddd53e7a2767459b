"""Where the stored hands came from."""

from datetime import datetime
from typing import NamedTuple

from trainer.poker.game.hand_record import OWN_SITE
from trainer.store.database import Database

_LONGEST_TITLE = 200


class ImportLabel(NamedTuple):
    title: str  # the name of a file or folder; empty for a pasted hand
    made_at: datetime
    folder: str | None = None  # a watched one, all of whose hands count as one import


class StoredImport(NamedTuple):
    id: int
    label: ImportLabel
    hands: int


def begin_import(database: Database, label: ImportLabel) -> int:
    query = """
        INSERT INTO imports (made_at, title, folder) VALUES (?, ?, ?)
        ON CONFLICT (folder) DO UPDATE SET made_at = excluded.made_at RETURNING id"""
    title = label.title[:_LONGEST_TITLE].encode(errors="replace").decode()
    with database.transaction() as connection:
        made = connection.execute(query, [label.made_at.isoformat(), title, label.folder])
        return int(made.fetchall()[0][0])


def count_hands(database: Database, number: int, hands: int) -> None:
    with database.transaction() as connection:
        connection.execute("UPDATE imports SET hands = hands + ? WHERE id = ?", [hands, number])


def stored_imports(database: Database) -> list[StoredImport]:
    """The latest first."""
    query = "SELECT id, title, made_at, folder, hands FROM imports ORDER BY made_at DESC, id DESC"
    return [
        StoredImport(number, ImportLabel(title, datetime.fromisoformat(made_at), folder), hands)
        for number, title, made_at, folder, hands in database.rows(query)
    ]


def stamp(database: Database) -> tuple[float, ...]:
    """It changes whenever hands are imported or removed, but not with a hand at the live table."""
    query = """
        SELECT total(hands), count(*), max(julianday(made_at)),
            (SELECT count(*) FROM games WHERE site != ?) FROM imports"""
    return tuple(database.rows(query, [OWN_SITE])[0])


def has_hands(database: Database) -> bool:
    return bool(database.rows("SELECT 1 FROM games LIMIT 1"))


def has_old_hands(database: Database) -> bool:
    """Whether any still has only the figures that format 1 stored."""
    query = "SELECT (SELECT count(*) FROM seat_blocks) > (SELECT count(*) FROM hand_blocks)"
    return bool(database.rows(query)[0][0])
