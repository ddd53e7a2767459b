"""Sorts every combination into the class that a player would name: top pair, a flush draw, air."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from trainer.core.cards import ACE, Card
from trainer.core.words import _
from trainer.poker.hands.draws import Draw, draws
from trainer.poker.hands.made_hand import Holding, holding
from trainer.poker.ranges.hand_range import COMBOS, Range


class Group(NamedTuple):
    key: str  # part of stored lessons, so it never changes
    plural: str


_FLUSH_DRAW = Group("flush-draw", _("flush draws"))
_STRAIGHT_DRAW = Group("straight-draw", _("straight draws"))
_GUTSHOT = Group("gutshot", _("gutshots"))
_ACE_HIGH, _AIR = Group("ace-high", _("ace high")), Group("air", _("air"))
_MONSTER = Group("full-house", _("full houses or better"))
_MADE = {
    Holding.STRAIGHT_FLUSH: _MONSTER,
    Holding.FOUR_OF_A_KIND: _MONSTER,
    Holding.FULL_HOUSE: _MONSTER,
    Holding.FLUSH: Group("flush", _("flushes")),
    Holding.STRAIGHT: Group("straight", _("straights")),
    Holding.SET: Group("set", _("sets")),
    Holding.TRIPS: Group("trips", _("trips")),
    Holding.TWO_PAIR: Group("two-pair", _("two pair")),
    Holding.OVERPAIR: Group("overpair", _("overpairs")),
    Holding.TOP_PAIR: Group("top-pair", _("top pair")),
    Holding.MIDDLE_PAIR: Group("middle-pair", _("middle pairs")),
    Holding.BOTTOM_PAIR: Group("low-pair", _("low pairs")),
    Holding.UNDERPAIR: Group("low-pair", _("low pairs")),
}
_DRAWING = {
    Draw.NUT_FLUSH: _FLUSH_DRAW,
    Draw.FLUSH: _FLUSH_DRAW,
    Draw.OPEN_ENDED: _STRAIGHT_DRAW,
    Draw.DOUBLE_GUTSHOT: _STRAIGHT_DRAW,
    Draw.GUTSHOT: _GUTSHOT,
}


GROUPS = {group.key: group for group in (*_MADE.values(), *_DRAWING.values(), _ACE_HIGH, _AIR)}
"""The strongest first."""


def group_of(hand: Sequence[Card], board: Sequence[Card]) -> Group:
    """A pair with a draw counts as the pair."""
    if made := _MADE.get(holding(hand, board)):
        return made
    unmade = _ACE_HIGH if max(hand).rank == ACE else _AIR
    return next((_DRAWING[draw] for draw in draws(hand, board) if draw in _DRAWING), unmade)


@lru_cache(maxsize=64)
def groups_on(board: tuple[Card, ...]) -> dict[Group, list[int]]:
    """The combinations in each group, the strongest group first."""
    members: dict[Group, list[int]] = {group: [] for group in GROUPS.values()}
    for combo in Range(1).without(board).combos.tolist():
        members[group_of(COMBOS[combo], board)].append(combo)
    return members
