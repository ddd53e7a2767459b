"""The packed rows of seats and hands in the database: a block of each for each transaction."""

import sqlite3
from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray

from trainer.core.tasks import Progress
from trainer.poker.opponents.marks import mark
from trainer.store.database import Database
from trainer.store.hands.seat_rows import HAND, SEAT, TALLIES, Rows, hand_rows

_OLD_MARKS = (
    "opportunities", "played", "raised", "three_bet_chances", "three_bets", "flops", "showdowns",
)  # fmt: skip
_OLD_SEAT = np.dtype(
    [
        *((name, "<u4") for name in ("player", "hand", "game", "time")),
        ("net", "<f4"),
        *((name, "u1") for name in ("role", "place", "dealt", "all_in", *_OLD_MARKS, *TALLIES)),
    ]
)
_IS_OLD = "id NOT IN (SELECT id FROM hand_blocks)"
_BLOCKS_A_READ = 40
_SMALL = 100 * HAND.itemsize


def add_block(database: Database, source: int | None, seats: Rows, hands: Rows) -> None:
    """Hands that come one at a time join the last block, so that blocks stay few."""
    query = """
        SELECT id, seats.rows, hands.rows
        FROM hand_blocks AS hands JOIN seat_blocks AS seats USING (id)
        WHERE id = (SELECT max(id) FROM seat_blocks) AND import IS ? AND length(hands.rows) < ?"""
    with database.transaction() as connection:
        last = connection.execute(query, [source, _SMALL]).fetchone()
        block, old_seats, old_hands = last or (None, b"", b"")
        _put(database, block, source, old_seats + seats.tobytes(), old_hands + hands.tobytes())


def _put(
    database: Database, block: int | None, source: int | None, seats: bytes, hands: bytes
) -> None:
    with database.transaction() as connection:
        cursor = connection.execute("REPLACE INTO seat_blocks VALUES (?, ?)", [block, seats])
        values = cursor.lastrowid, source, hands
        connection.execute("REPLACE INTO hand_blocks VALUES (?, ?, ?)", values)
        note_change(database)


def stamp(database: Database, kind: str = "hands") -> int:
    """It rises whenever the blocks of that kind change."""
    return int(
        database.rows("SELECT total(changes) FROM block_changes WHERE kind = ?", [kind])[0][0]
    )


def note_change(database: Database, kind: str = "hands") -> None:
    query = (
        "INSERT INTO block_changes VALUES (?, 1) ON CONFLICT DO UPDATE SET changes = changes + 1"
    )
    with database.transaction() as connection:
        connection.execute(query, [kind])


def load_hands(database: Database, progress: Progress) -> Rows:
    """In the order of their ids."""
    query = """
        SELECT iif(hands.id IS NULL, seats.rows, hands.rows), hands.id IS NULL
        FROM seat_blocks AS seats LEFT JOIN hand_blocks AS hands USING (id)
        WHERE seats.id > ? AND seats.id <= ? ORDER BY seats.id"""
    blocks = read_blocks(database, "seat_blocks", query, progress)
    return joined(
        (hand_rows(_widened(b)).tobytes() if old else b for b, old in blocks),
        HAND,
        stored_bytes(database, "hand_blocks"),
    )


def load_seats(database: Database, progress: Progress) -> Rows:
    """In the order of their hands' ids, and then of the record's players."""
    query = f"SELECT rows, {_IS_OLD} FROM seat_blocks WHERE id > ? AND id <= ? ORDER BY id"
    blocks = read_blocks(database, "seat_blocks", query, progress)
    return joined(
        (_widened(b).tobytes() if old else b for b, old in blocks),
        SEAT,
        stored_bytes(database, "seat_blocks"),
    )


def joined(blocks: Iterable[bytes], layout: np.dtype[np.void], expected: int = 0) -> Rows:
    """With the bytes `expected`, they are copied only once."""
    packed, filled = np.empty(expected, np.uint8), 0
    for block in blocks:
        end = filled + len(block)
        if end > len(packed):
            packed = np.concatenate([packed[:filled], np.empty(len(block) + end // 2, np.uint8)])
        packed.data[filled:end], filled = block, end
    return packed[:filled].view(layout)


def stored_bytes(database: Database, table: str) -> int:
    return int(database.rows(f"SELECT total(length(rows)) FROM {table}")[0][0])


def read_blocks(
    database: Database, table: str, query: str, progress: Progress, *values: object
) -> Iterator[sqlite3.Row]:
    """A few at a time. The query starts with two values, between which the table's ids lie."""
    ((last,),) = database.rows(f"SELECT coalesce(max(id), 0) FROM {table}")
    for start in range(0, last, _BLOCKS_A_READ):
        progress(start / last)
        yield from database.rows(query, [start, start + _BLOCKS_A_READ, *values])


def _widened(block: bytes) -> Rows:
    """Format 1's rows, with what they lack left at 0 until their hands are counted again."""
    old = np.frombuffer(block, _OLD_SEAT)
    seats = np.zeros(len(old), SEAT)
    for name in set(SEAT.names or ()) & set(_OLD_SEAT.names or ()):
        seats[name] = old[name]
    seats["marks"] = mark("hands") + sum((old[name] > 0) * mark(name) for name in _OLD_MARKS)
    seats["at"] = np.arange(len(old)) - old["hand"].searchsorted(old["hand"])
    return seats


def old_blocks(database: Database) -> list[int]:
    """Those that format 1 stored."""
    return [row[0] for row in database.rows(f"SELECT id FROM seat_blocks WHERE {_IS_OLD}")]


def old_seats(database: Database, block: int) -> Rows | None:
    """None if another copy of the program has renewed or removed it meanwhile."""
    rows = database.rows(f"SELECT rows FROM seat_blocks WHERE id = ? AND {_IS_OLD}", [block])
    return _widened(rows[0][0]) if rows else None


def renew_block(database: Database, block: int, seats: Rows, hands: Rows) -> None:
    with database.transaction():
        if old_seats(database, block) is not None:
            _put(database, block, None, seats.tobytes(), hands.tobytes())


def hands_of_import(database: Database, source: int) -> Rows:
    rows = database.rows("SELECT rows FROM hand_blocks WHERE import = ? ORDER BY id", [source])
    return joined((row[0] for row in rows), HAND)


def remove_rows(database: Database, is_removed: NDArray[np.bool_]) -> None:
    """`is_removed` is by hand id. No block may be in format 1's layout."""
    with database.transaction() as connection:
        for block, source in connection.execute("SELECT id, import FROM hand_blocks").fetchall():
            hands = _block(database, "hand_blocks", block, HAND)
            kept = hands[~is_removed[hands["hand"]]]
            if len(kept) == len(hands):
                continue
            seats = _block(database, "seat_blocks", block, SEAT)
            seats = seats[~is_removed[seats["hand"]]]
            _put(database, block, source, seats.tobytes(), kept.tobytes())
            connection.execute(
                "UPDATE imports SET hands = hands - ? WHERE id = ?",
                [len(hands) - len(kept), source],
            )
        for table in ("hand_blocks", "seat_blocks"):
            connection.execute(f"DELETE FROM {table} WHERE length(rows) = 0")


def _block(database: Database, table: str, block: int, layout: np.dtype[np.void]) -> Rows:
    ((packed,),) = database.rows(f"SELECT rows FROM {table} WHERE id = ?", [block])
    return np.frombuffer(packed, layout)
