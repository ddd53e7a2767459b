"""The live table between runs: who sits there, and the hands that were played at it."""

import json
from dataclasses import asdict, dataclass, replace
from typing import Any

from trainer.core.errors import StorageError, TrainerError
from trainer.core.words import _
from trainer.poker.bots.styles import Style
from trainer.poker.game.hand_record import HandRecord, Money
from trainer.poker.game.positions import require_table_size
from trainer.poker.opponents.opponent_types import OpponentType
from trainer.poker.opponents.statistics import Counts
from trainer.store.database import Database
from trainer.store.hands.records import HandWriter, prepare

_OWN_NAME = "You"  # it is stored, so it is the same in every language


@dataclass(frozen=True)
class SavedSeat:
    name: str
    stack: Money
    counts: Counts
    style: Style | None  # None for the user
    kind: OpponentType
    guess: OpponentType | None  # the read that the user has committed to


@dataclass(frozen=True)
class SavedTable:
    number: int  # each new set of opponents has the next
    next_hand: int
    hands: int
    net: float  # the user's, in big blinds
    button: int
    seats: tuple[SavedSeat, ...]


def save_table(database: Database, table: SavedTable) -> None:
    with database.transaction() as connection:
        connection.execute("REPLACE INTO live_table VALUES (1, ?)", [json.dumps(asdict(table))])


def saved_table(database: Database) -> SavedTable | None:
    rows = database.rows("SELECT state FROM live_table")
    if not rows:
        return None
    try:
        state = json.loads(rows[0][0])
        table = SavedTable(**state | {"seats": tuple(map(_seat, state["seats"]))})
        require_table_size(len(table.seats))
    except (ValueError, LookupError, TypeError, TrainerError) as error:
        raise StorageError(
            _("The saved hold'em table cannot be read, so it has new players.")
        ) from error
    return table


def _seat(seat: dict[str, Any]) -> SavedSeat:
    return SavedSeat(
        seat["name"],
        seat["stack"],
        Counts(**seat["counts"]),
        seat["style"] and Style(**seat["style"]),
        OpponentType(seat["kind"]),
        seat["guess"] and OpponentType(seat["guess"]),
    )


def add_hand(database: Database, record: HandRecord, table: int) -> None:
    """A name comes back at later tables for other bots, so each is stored with its table."""
    players = tuple(
        each._replace(name=_OWN_NAME if place == record.hero else f"{each.name} ({table})")
        for place, each in enumerate(record.players)
    )
    hand = prepare(replace(record, players=players))
    # Two copies of the program number their hands alike.
    HandWriter(database).add([hand._replace(number=f"{hand.number} {record.played_at}")])
