"""The positions that figures are split by, and what is usual in each."""

from functools import cache
from typing import NamedTuple

from trainer.core.bundled import bundled_toml
from trainer.core.intervals import Interval
from trainer.poker.game.hand_record import HandRecord, Move
from trainer.poker.game.positions import position_names

PLACES = ("UTG", "LJ", "HJ", "CO", "BTN", "SB", "BB")
"""Stored by their numbers, so the order never changes. UTG is every seat before the lojack."""


class Usual(NamedTuple):
    vpip: Interval
    pfr: Interval


def places_of(record: HandRecord) -> tuple[int, ...]:
    """Each player's number in `PLACES`."""
    count, blind = len(record.players), Move.BLIND
    first = next((action for action in record.actions if action.move is blind), None)
    stakes = record.stakes
    if first and first.player == 0 and stakes.small_blind < first.amount == stakes.big_blind:
        return _clockwise(count + 1)[1:] if count > 2 else _clockwise(2)  # no small blind
    return _clockwise(count)


@cache
def _clockwise(players: int) -> tuple[int, ...]:
    numbers = [PLACES.index(name.partition("+")[0]) for name in position_names(players)]
    blinds = 1 if players == 2 else 2
    return (*numbers[-blinds:], *numbers[:-blinds])


@cache
def usual_ranges(seats: int) -> dict[str, Usual]:
    """By position, at a table of 2, 6 or 9."""
    return {
        place: Usual(*(Interval(low / 100, high / 100) for low, high in (at["vpip"], at["pfr"])))
        for place, at in bundled_toml("usual_ranges.toml")[str(seats)].items()
    }
