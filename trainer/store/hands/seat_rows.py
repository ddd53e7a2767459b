"""One small row for each player of each stored hand, and one for the hand itself.

They are stored packed, so any filter's figures are sums over arrays, in a tenth of the time that
a query would take.
"""

from collections.abc import Sequence
from datetime import datetime, timedelta
from enum import IntEnum
from struct import Struct
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from trainer.poker.game.hand_record import HandRecord, Move, Street
from trainer.poker.opponents.marks import mark, mark_hand
from trainer.poker.opponents.places import places_of

TALLIES = ("bets", "calls", "checks", "folds")
_SEAT_FIELDS = [
    *((name, "<u4") for name in ("player", "hand", "game", "time", "marks")),
    # In big blinds, for averages. The hand's record has the exact money.
    *((name, "<f4") for name in ("net", "rake")),
    ("cards", "<u2"),  # 52 times one card's index plus the other's
    *((name, "u1") for name in ("role", "place", "dealt")),
    ("at", "u1"),  # among the record's players
    ("street", "u1"),  # the last that the player saw
    ("all_in", "u1"),  # at a showdown, with no betting on the river
    *((name, "u1") for name in TALLIES),
]
_TABLE_FIELDS = [("pot", "<f4"), ("flop_1", "u1"), ("flop_2", "u1"), ("flop_3", "u1")]
SEAT = np.dtype(_SEAT_FIELDS)
HAND = np.dtype([*_SEAT_FIELDS, *_TABLE_FIELDS, ("flop_players", "u1"), ("all_marks", "<u4")])
"""It starts with the user's seat, or else the biggest winner's, so it serves as a seat too."""

Rows: TypeAlias = NDArray[np.void]
Figures: TypeAlias = tuple[float, ...]

NO_CARDS = 0
"""No card is dealt twice, so two zeros stand for unknown hole cards, and three for no flop."""

_EPOCH, _LAST_TIME = datetime(1970, 1, 1), 2**32 - 1
_SECOND, _SHOWDOWN = timedelta(seconds=1), mark("showdowns")
_RETURN, _FOLD, _RIVER = Move.RETURN, Move.FOLD, Street.RIVER
_pack_seat = Struct("<12x" + "".join(SEAT[name].char for name, _ in _SEAT_FIELDS[3:])).pack


class Role(IntEnum):
    OPPONENT = 0
    HERO = 1
    HIDDEN = 2  # an opponent who has no name, or an id that may not last


_OPPONENT, _HERO, _HIDDEN = Role


def time_number(moment: datetime | None) -> int:
    """Seconds since 1970 on the file's own clock. 0 is unknown."""
    seconds = (moment.replace(tzinfo=None) - _EPOCH) // _SECOND if moment else 0
    return min(max(seconds, 0), _LAST_TIME)


def time_of(number: int) -> datetime:
    return _EPOCH + timedelta(seconds=number)


def taken(rows: Rows, places: NDArray[np.intp]) -> Rows:
    """As `rows[places]`, which is many times as slow for packed rows, and holds the GIL."""
    table = rows.view(np.uint8).reshape(len(rows), rows.itemsize)
    return table.take(places, axis=0).reshape(-1).view(rows.dtype)


def chosen(rows: Rows, mask: NDArray[np.bool_]) -> Rows:
    return rows if mask.all() else taken(rows, np.flatnonzero(mask))


def marked(rows: Rows, name: str) -> NDArray[np.bool_]:
    """By a name in `MARKS`."""
    found: NDArray[np.bool_] = rows["marks"] & mark(name) != 0
    return found


def packed_seats(record: HandRecord, hidden: Sequence[bool]) -> bytes:
    """Each player's row, with 0 for the ids, which need the database."""
    players, dealt = record.players, len(record.players)
    paid, streets = [0] * dealt, [max(len(record.board) - 2, 0)] * dealt
    for street, player, move, amount in record.actions:
        if amount:
            paid[player] += -amount if move is _RETURN else amount
        elif move is _FOLD:
            streets[player] = street
    time, big_blind = time_number(record.played_at), record.stakes.big_blind
    raked = record.rake / (sum(paid) or 1) / big_blind
    roles = [_HIDDEN if each else _OPPONENT for each in hidden]
    if record.hero is not None:
        roles[record.hero] = _HERO
    all_in = _SHOWDOWN * (record.actions[-1].street is not _RIVER)
    marks, places, rows = mark_hand(record), places_of(record), b""
    if len(record.actions) > 255:
        marks = [(a, min(b, 255), min(c, 255), min(d, 255), min(e, 255)) for a, b, c, d, e in marks]
    for at, (_, _, _, cards, won, cash_out) in enumerate(players):
        own, bets, calls, checks, folds = marks[at]
        rows += _pack_seat(
            time, own, (won + cash_out - paid[at]) / big_blind, paid[at] * raked,
            52 * cards[0].index + cards[1].index if len(cards) == 2 else NO_CARDS,
            roles[at], places[at], dealt, at, streets[at], own & all_in > 0,
            bets, calls, checks, folds,
        )  # fmt: skip
    return rows


def seat_rows_of(packed: Sequence[bytes]) -> Rows:
    """Ready for their ids to be filled in."""
    return np.frombuffer(bytearray().join(packed), SEAT)


def table_figures(record: HandRecord) -> Figures:
    """What of a hand's row cannot be told from its seats."""
    pot = (sum([each.won for each in record.players]) + record.rake) / record.stakes.big_blind
    flop = [card.index for card in record.board[:3]] if len(record.board) >= 3 else [NO_CARDS] * 3
    return pot, *flop


def hand_rows(seats: Rows, tables: Sequence[Figures] = ()) -> Rows:
    """From the seats of whole hands, and each one's `table_figures` if they are known."""
    starts = np.flatnonzero(seats["at"] == 0)
    merit = np.where(seats["role"] == Role.HERO, np.inf, seats["net"])
    hands = np.zeros(len(starts), HAND)
    hands[list(SEAT.names or ())] = taken(seats, np.lexsort((-merit, seats["hand"]))[starts])
    hands["flop_players"] = np.add.reduceat(marked(seats, "flops").astype(np.uint8), starts)
    hands["all_marks"] = np.bitwise_or.reduceat(seats["marks"], starts)
    if tables:
        hands[[name for name, _ in _TABLE_FIELDS]] = np.array(tables, _TABLE_FIELDS)
    return hands
