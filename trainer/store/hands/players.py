"""The people in the imported hands, and the user's notes on them."""

import json
import sqlite3
from collections.abc import Sequence
from typing import NamedTuple

from trainer.core.typed import normalised
from trainer.store.database import Database

POOL = ""
"""The name that stands for all of a site's hidden opponents. No player has it."""
_REMEMBERED = 200_000


class Person(NamedTuple):
    id: int
    site: str
    name: str
    note: str


class PlayerIds:
    """Finds or makes a player's row."""

    def __init__(self) -> None:
        self._known: dict[tuple[str, str], int] = {}

    def find(self, connection: sqlite3.Connection, site: str, name: str) -> int:
        key = site, name
        if key not in self._known:
            if len(self._known) == _REMEMBERED:
                self._known.clear()
            cursor = connection.execute(
                "INSERT OR IGNORE INTO players (site, name, folded) VALUES (?, ?, ?)",
                (site, name, name.casefold()),
            )
            query = "SELECT id FROM players WHERE site = ? AND name = ?"
            made = cursor.rowcount and cursor.lastrowid
            self._known[key] = made or connection.execute(query, key).fetchone()[0]
        return self._known[key]


def people(database: Database, ids: Sequence[int]) -> dict[int, Person]:
    """As one row, since the window's thread waits for the GIL again after each.

    Someone whose hands have just been removed has a blank.
    """
    query = """
        SELECT json_group_array(json_array(id, site, name, note)) FROM players
        WHERE id IN (SELECT value FROM json_each(?))"""
    ((found,),) = database.rows(query, [json.dumps(ids)])
    stored = {row[0]: Person(*row) for row in json.loads(found)}
    return stored | {each: Person(each, "", "–", "") for each in ids if each not in stored}


def pool_ids(database: Database) -> dict[str, int]:
    """By site."""
    query = "SELECT site, id FROM players WHERE site IN (SELECT site FROM games) AND name = ?"
    return dict(map(tuple, database.rows(query, [POOL])))


def named(database: Database, text: str) -> list[int]:
    """Those with the text in their name, in any letter case, as typed or in ordinary width."""
    query = """
        SELECT json_group_array(id) FROM players
        WHERE instr(folded, :typed) OR (:plain != :typed AND instr(folded, :plain))"""
    spellings = {"typed": text.strip().casefold(), "plain": _plain(text)}
    return list(json.loads(database.rows(query, spellings)[0][0]))


def matching(database: Database, text: str) -> list[int]:
    """Those with the text in their name or note."""
    wanted = _plain(text)
    noted = database.rows("SELECT id, note FROM players WHERE note != ''")
    return named(database, text) + [id for id, note in noted if wanted in _plain(note)]


def _plain(text: str) -> str:
    return normalised(text).strip().casefold()


def in_order(database: Database, *, by_site: bool) -> list[int]:
    order = "site COLLATE NOCASE, folded" if by_site else "folded, site"
    return [row[0] for row in database.rows(f"SELECT id FROM players ORDER BY {order}")]


def set_note(database: Database, player: int, note: str) -> None:
    with database.transaction() as connection:
        connection.execute("UPDATE players SET note = ? WHERE id = ?", [note, player])
