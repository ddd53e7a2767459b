"""The positions that figures are split by."""

from functools import cache

from trainer.poker.game.hand_record import HandRecord, Move
from trainer.poker.game.positions import position_names

PLACES = ("UTG", "LJ", "HJ", "CO", "BTN", "SB", "BB")
"""Stored by their numbers, so the order never changes. UTG is every seat before the lojack."""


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
