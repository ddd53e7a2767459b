"""One small row for each player of each imported hand.

They are stored packed, a block for each transaction. An import then only appends, and any
filter's figures are sums over arrays, in a tenth of the time that a query would take.
"""

from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from enum import IntEnum
from operator import attrgetter
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from trainer.poker.game.hand_record import HandRecord, Move, Street
from trainer.poker.opponents.places import places_of
from trainer.poker.opponents.statistics import count_hand
from trainer.store.database import Database

COUNTS = (
    "opportunities", "played", "raised", "three_bet_chances", "three_bets",
    "flops", "showdowns", "bets", "calls", "checks", "folds",
)  # fmt: skip
SEAT = np.dtype(
    [
        *((name, "<u4") for name in ("player", "hand", "game", "time")),
        ("net", "<f4"),  # in big blinds, for averages. The hand's record has the exact money.
        *((name, "u1") for name in ("role", "place", "dealt", "all_in", *COUNTS)),
    ]
)
Seats: TypeAlias = NDArray[np.void]

_EPOCH, _LAST_TIME = datetime(1970, 1, 1), 2**32 - 1
_BLOCKS_A_READ = 100
_counts = attrgetter(*COUNTS)


class Role(IntEnum):
    OPPONENT = 0
    HERO = 1
    HIDDEN = 2  # an opponent who goes by an id that may not last


def time_number(moment: datetime | None) -> int:
    """Seconds since 1970 on the file's own clock. 0 is unknown."""
    seconds = (moment.replace(tzinfo=None) - _EPOCH) // timedelta(seconds=1) if moment else 0
    return min(max(seconds, 0), _LAST_TIME)


def time_of(number: int) -> datetime:
    return _EPOCH + timedelta(seconds=number)


def seat_figures(record: HandRecord, hidden: Sequence[bool]) -> list[tuple[float, ...]]:
    """Each player's row from `time` on, which needs no database."""
    nets, returned = [each.won + each.cash_out for each in record.players], Move.RETURN
    for _, player, move, amount in record.actions:
        nets[player] += amount if move is returned else -amount
    time, big_blind, dealt = time_number(record.played_at), record.stakes.big_blind, len(nets)
    roles = [Role.HIDDEN if is_hidden else Role.OPPONENT for is_hidden in hidden]
    if record.hero is not None:
        roles[record.hero] = Role.HERO
    ended_early = record.actions[-1].street is not Street.RIVER
    rows = [
        (time, net / big_blind, role, place, dealt, ended_early and own.showdowns, *_counts(own))
        for net, role, place, own in zip(
            nets, roles, places_of(record), count_hand(record), strict=True
        )
    ]
    if len(record.actions) > 255:
        return [(*row[:2], *(min(count, 255) for count in row[2:])) for row in rows]
    return rows


def add_block(database: Database, rows: Sequence[tuple[float, ...]]) -> None:
    database.insert("seat_blocks", {"rows": np.array(rows, SEAT).tobytes()})


def last_block(database: Database) -> int:
    return int(database.rows("SELECT coalesce(max(id), 0) FROM seat_blocks")[0][0])


def load_seats(database: Database, last: int, progress: Callable[[float], None]) -> Seats:
    """The blocks up to that one, in the order of their hands' ids."""
    ((size,),) = database.rows("SELECT total(length(rows)) FROM seat_blocks WHERE id <= ?", [last])
    packed, filled = np.empty(int(size), np.uint8), 0
    for start in range(0, last, _BLOCKS_A_READ):
        progress(start / last)
        query = "SELECT rows FROM seat_blocks WHERE id > ? AND id <= ? ORDER BY id"
        for (block,) in database.rows(query, [start, min(start + _BLOCKS_A_READ, last)]):
            packed[filled : filled + len(block)] = np.frombuffer(block, np.uint8)
            filled += len(block)
    return packed.view(SEAT)
