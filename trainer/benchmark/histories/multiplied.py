"""A very large store of hands, made in seconds by copying a small one with its grades."""

import numpy as np

from trainer.poker.evaluation.result import GRADER_VERSION
from trainer.store.database import Database
from trainer.store.hands import blocks, grade_rows
from trainer.store.hands.seat_rows import Role, Rows

_A_BLOCK, _NEW_PLAYERS_EVERY = 250, 4  # hands; copies
_COPYING = (
    """INSERT INTO hands SELECT id + :copy * :count, site, :copy || '-' || number, record
        FROM hands WHERE id <= :count""",
    """INSERT OR IGNORE INTO players
        SELECT id + :shift * :people, site, name || '-' || :shift, folded || '-' || :shift, ''
        FROM players WHERE id <= :people""",
    "INSERT INTO all_ins SELECT hand + :copy * :count, adjusted FROM all_ins WHERE hand <= :count",
)


def multiply(database: Database, times: int) -> None:
    """Each copy is played after the last. The opponents change, so that they grow in number too."""
    hands, seats = (
        load(database, lambda share: None) for load in (blocks.load_hands, blocks.load_seats)
    )
    grades, count = grade_rows.load_decisions(database, GRADER_VERSION), len(hands)
    people, span = int(seats["player"].max()), int(np.ptp(hands["time"])) + 3600
    starts = np.flatnonzero(seats["at"] == 0)[_A_BLOCK::_A_BLOCK]

    def moved(rows: Rows, copy: int) -> Rows:
        rows = rows.copy()
        rows["hand"] += copy * count
        if rows.dtype != grade_rows.DECISION:
            rows["time"] += copy * span
            rows["player"][rows["role"] != Role.HERO] += copy // _NEW_PLAYERS_EVERY * people
        return rows

    for copy in range(1, times):
        with database.transaction() as connection:
            values = {
                "copy": copy,
                "count": count,
                "people": people,
                "shift": copy // _NEW_PLAYERS_EVERY,
            }
            for statement in _COPYING:
                connection.execute(statement, values)
            pieces = np.split(moved(hands, copy), range(_A_BLOCK, count, _A_BLOCK))
            for its_seats, its_hands in zip(
                np.split(moved(seats, copy), starts), pieces, strict=True
            ):
                blocks.add_block(database, None, its_seats, its_hands)
            for piece in np.array_split(moved(grades, copy), len(pieces)):
                grade_rows.add_decisions(database, piece, GRADER_VERSION)
