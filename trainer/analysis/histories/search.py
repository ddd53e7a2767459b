"""Finds hands by cards, position, line, board, pot, result, misses, opponent and tag."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from trainer.analysis.histories.grades.book import GradeBook
from trainer.analysis.histories.sample import Sample
from trainer.analysis.histories.seat_index import Mask
from trainer.core.cards import ACE, DECK, TEN
from trainer.poker.game.hand_record import Street
from trainer.poker.opponents.marks import mark
from trainer.poker.ranges.hand_range import COMBO_CARDS
from trainer.poker.ranges.notation import parse_range
from trainer.store.database import Database
from trainer.store.hands import players, tags
from trainer.store.hands.seat_rows import Role, Rows, chosen, marked

MINE, EVERYONE = -1, 0
"""In place of a player's id."""


class HandLine(StrEnum):
    PLAYED = "played"
    LIMPED_POT = "limped-pot"
    RAISED_POT = "raised-pot"
    THREE_BET_POT = "three-bet-pot"
    FOUR_BET_POT = "four-bet-pot"
    MULTIWAY = "multiway"
    FACED_STEAL = "faced-steal"
    FACED_THREE_BET = "faced-three-bet"
    CBET = "cbet"
    FACED_CBET = "faced-cbet"
    CHECK_RAISED = "check-raised"
    FLOP = "flop"
    TURN = "turn"
    RIVER = "river"
    SHOWDOWN = "showdown"
    ALL_IN = "all-in"


class FlopTexture(StrEnum):
    RAINBOW = "rainbow"
    TWO_TONE = "two-tone"
    MONOTONE = "monotone"
    PAIRED = "paired"
    CONNECTED = "connected"
    DRY = "dry"
    ACE_HIGH = "ace-high"
    BROADWAY = "broadway"
    LOW = "low"


class HandOrder(StrEnum):
    LATEST = "latest"
    OLDEST = "oldest"
    LOSSES = "losses"
    WINS = "wins"
    POTS = "pots"
    COSTS = "costs"


class HandSubset(NamedTuple):
    """The hands behind a figure, a leak or a result."""

    title: str
    hands: NDArray[np.uint32]
    steps: NDArray[np.uint16] | None = None  # of the decision that matters in each


@dataclass(frozen=True, eq=False)
class HandSearch:
    """Whatever is left empty allows anything."""

    whose: int = MINE
    cards: str = ""  # two cards, or a range
    place: int | None = None
    line: HandLine | None = None
    texture: FlopTexture | None = None
    least_pot: float = 0.0  # in big blinds
    nets: tuple[float, float] | None = None  # the result lies strictly between these
    least_cost: float | None = None  # of the user's misses in the hand
    opponent: str = ""  # part of a name
    tag: str = ""
    within: HandSubset | None = None
    order: HandOrder = HandOrder.LATEST


_MARKED = {
    HandLine.PLAYED: "played",
    HandLine.FACED_STEAL: "steals_faced",
    HandLine.FACED_THREE_BET: "three_bets_faced",
    HandLine.CBET: "cbets",
    HandLine.FACED_CBET: "cbets_faced",
    HandLine.CHECK_RAISED: "check_raises",
    HandLine.FLOP: "flops",
    HandLine.SHOWDOWN: "showdowns",
}
_POTS = (HandLine.LIMPED_POT, HandLine.RAISED_POT, HandLine.THREE_BET_POT, HandLine.FOUR_BET_POT)
_RAISES = ("raised", "three_bets", "four_bets")


def find_hands(
    database: Database, sample: Sample, book: GradeBook, search: HandSearch
) -> tuple[Rows, Rows]:
    """The seat that each hand is seen from, and the hand's own row. Raises for a bad range."""
    if search.whose in (MINE, EVERYONE):
        seats = hands = sample.own if search.whose == MINE else sample.hands
    else:
        seats = sample.seats_of(search.whose)
        hands = sample.seat_index.hand_rows(seats["hand"])
    kept = np.ones(len(seats), bool)
    for mask in _conditions(database, sample, book, search, seats, hands):
        kept &= mask
    if seats is hands:
        return (found := chosen(seats, kept)), found
    # A pool has many seats in one hand, which is listed once.
    rows = np.flatnonzero(kept)
    kept[rows[1:][np.diff(seats["hand"][rows]) == 0]] = False
    return chosen(seats, kept), chosen(hands, kept)


def _conditions(
    database: Database,
    sample: Sample,
    book: GradeBook,
    search: HandSearch,
    seats: Rows,
    hands: Rows,
) -> Iterator[Mask]:
    def among(ids: NDArray[np.integer]) -> Mask:
        mask = np.zeros(sample.seat_index.size, bool)
        mask[ids[ids < len(mask)]] = True
        return mask.take(seats["hand"])

    if search.cards.strip():
        yield _in_range(search.cards).take(seats["cards"])
    if search.place is not None:
        yield seats["place"] == search.place
    if search.line:
        yield _on_line(search.line, seats, hands)
    if search.texture:
        flops = (hands["flop_1"].astype(np.int32) * 52 + hands["flop_2"]) * 52 + hands["flop_3"]
        yield _flops_of(search.texture).take(flops) & marked(seats, "flops")
    if search.least_pot:
        yield hands["pot"] >= search.least_pot
    if search.nets:
        yield (search.nets[0] < seats["net"]) & (seats["net"] < search.nets[1])
    if search.least_cost is not None:
        costs = book.costs.take(seats["hand"])
        yield (costs > 0) & (costs >= search.least_cost)
    if search.opponent.strip():
        yield among(_hands_against(database, sample, search.opponent))
    if search.tag:
        yield among(np.array(tags.tagged(database, search.tag), np.int64))
    if search.within:
        yield among(search.within.hands)


def _in_range(text: str) -> Mask:
    """By the value of a seat's `cards`."""
    first, second = COMBO_CARDS[parse_range(text).combos].T
    mask = np.zeros((len(DECK), len(DECK)), bool)
    mask[first, second] = mask[second, first] = True
    return mask.ravel()


def _on_line(line: HandLine, seats: Rows, hands: Rows) -> Mask:
    if line in _MARKED:
        return marked(seats, _MARKED[line])
    saw_flop, found = marked(seats, "flops"), seats["all_in"] > 0
    if line in _POTS:
        raises = sum(hands["all_marks"] & mark(name) != 0 for name in _RAISES)
        found = saw_flop & (raises == _POTS.index(line))
    elif line is HandLine.MULTIWAY:
        found = saw_flop & (hands["flop_players"] > 2)
    elif line in (HandLine.TURN, HandLine.RIVER):
        found = saw_flop & (seats["street"] >= Street[line.name])
    return found


@cache
def _flops_of(texture: FlopTexture) -> Mask:
    """For every three card indices."""
    cards = np.indices((len(DECK),) * 3, np.int8).reshape(3, -1)
    low, middle, high = ranks = np.sort(cards // 4 + 2, axis=0)
    suits = 1 + np.count_nonzero(np.diff(np.sort(cards % 4, axis=0), axis=0), axis=0)
    is_paired = (low == middle) | (middle == high)
    is_connected = ~is_paired & ((high - low <= 4) | ((high == ACE) & (middle <= 5)))
    found: Mask = {
        FlopTexture.RAINBOW: suits == 3,
        FlopTexture.TWO_TONE: suits == 2,
        FlopTexture.MONOTONE: suits == 1,
        FlopTexture.PAIRED: is_paired,
        FlopTexture.CONNECTED: is_connected,
        FlopTexture.DRY: (suits == 3) & ~is_connected,
        FlopTexture.ACE_HIGH: high == ACE,
        FlopTexture.BROADWAY: (ranks >= TEN).sum(axis=0) >= 2,
        FlopTexture.LOW: high < TEN,
    }[texture]
    found[0] = False  # a hand with no flop has three zeros
    return found


def _hands_against(database: Database, sample: Sample, name: str) -> NDArray[np.uint32]:
    """Those in which someone with that in their name put money in by choice or saw the flop."""
    seats = sample.seat_index.of_players(players.named(database, name))
    took_part = (marked(seats, "played") | marked(seats, "flops")) & (seats["role"] != Role.HERO)
    hands: NDArray[np.uint32] = seats["hand"][took_part]
    return hands
