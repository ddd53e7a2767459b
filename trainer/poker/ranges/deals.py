"""The ways to give each player a hand from their range, with no card used twice."""

from collections.abc import Sequence
from itertools import combinations, permutations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from trainer.core.cards import DECK, Card, Suit, cards_text, require_distinct
from trainer.core.errors import ImpossibleInputError
from trainer.core.formatting import listed
from trainer.core.words import _
from trainer.poker.hands.evaluator import Floats
from trainer.poker.hands.table_cards import MAX_PLAYERS
from trainer.poker.ranges.hand_range import COMBO_CARDS, COMBO_MASKS, Range, relabel_suits

_MAX_PAIRINGS = 8_000_000  # bounds the memory of one step


class Deals(NamedTuple):
    combos: NDArray[np.integer]  # [player, deal]
    weights: Floats


def cannot_be_dealt(whose: str = "") -> ImpossibleInputError:
    return ImpossibleInputError(
        _("{whose} cannot be dealt together: they need the same cards.").format(
            whose=whose or _("These ranges")
        )
    )


def live_ranges(ranges: Sequence[Range], gone: Sequence[Card]) -> list[Range]:
    """Each range without the cards that are gone or in another player's known hand."""
    known = [hands.known_hand for hands in ranges]
    require_distinct([*gone, *(card for hand in known for card in hand)])
    live = []
    for player, hands in enumerate(ranges):
        others = [card for other, hand in enumerate(known) if other != player for card in hand]
        live.append(
            unblocked(
                hands, [*gone, *others], _("Player {player}'s range").format(player=player + 1)
            )
        )
    return live


def unblocked(hands: Range, gone: Sequence[Card], what: str) -> Range:
    if not hands:
        raise ImpossibleInputError(_("{what} is empty.").format(what=what))
    if left := hands.without(gone):
        return left
    blockers = cards_text((card for card in gone if card.index in COMBO_CARDS[hands.combos]), " ")
    raise ImpossibleInputError(
        _("{what} has no hand left: each needs a card in use ({blockers}).").format(
            what=what, blockers=blockers
        )
    )


def key_cards(hands: Range) -> set[int]:
    """A few cards, found greedily, of which every hand in the range holds at least one."""
    left = COMBO_CARDS[hands.combos]
    chosen: set[int] = set()
    while len(left) and len(chosen) < MAX_PLAYERS:
        card = int(np.bincount(left.ravel()).argmax())
        chosen.add(card)
        left = left[(left[:, 0] != card) & (left[:, 1] != card)]
    return set(range(len(DECK))) if len(left) else chosen


def require_enough_cards(ranges: Sequence[Range]) -> None:
    """Refuse players who between them need more cards than exist, as five who each need an ace.

    Passing proves nothing, but it spares a long search in the usual cases.
    """
    keys = [key_cards(hands) for hands in ranges]
    cards = [set(COMBO_CARDS[hands.combos].ravel().tolist()) for hands in ranges]
    # A range with enough cards for the whole table cannot be part of a shortage.
    count = len(ranges)
    narrow = [p for p in range(count) if len(keys[p]) < count or len(cards[p]) < 2 * count]
    for size in range(2, len(narrow) + 1):
        for players in combinations(narrow, size):
            if (
                len(set().union(*(keys[p] for p in players))) < size
                or len(set().union(*(cards[p] for p in players))) < 2 * size
            ):
                numbers = listed([str(player + 1) for player in players])
                raise cannot_be_dealt(_("The ranges of players {numbers}").format(numbers=numbers))


def list_deals(ranges: Sequence[Range]) -> Deals | None:
    """Every deal, or None when there are too many to list."""
    order = np.argsort([len(hands.combos) for hands in ranges], kind="stable")
    combos, used, weights = np.zeros((0, 1), np.int16), np.zeros(1, np.int64), np.ones(1)
    for hands in (ranges[player] for player in order):
        if len(used) * len(hands.combos) * len(ranges) > _MAX_PAIRINGS:
            return None
        deal, choice = np.nonzero(used[:, None] & COMBO_MASKS[hands.combos] == 0)
        added = hands.combos[choice]
        combos = np.vstack([combos[:, deal], added.astype(np.int16)])
        used, weights = used[deal] | COMBO_MASKS[added], weights[deal] * hands.weights[added]
    if not len(used):
        raise cannot_be_dealt()
    return Deals(combos[order.argsort()], weights)


def weight_of_all_deals(first: Range, second: Range) -> int:
    """In steps squared: all pairs of hands, less those that share a card."""
    by_card = [
        np.bincount(COMBO_CARDS.ravel(), hands.steps.repeat(2)).astype(np.int64)
        for hands in (first, second)
    ]
    # A hand shares two cards with itself, so it is taken away twice.
    clashing = by_card[0] @ by_card[1] - first.steps @ second.steps
    return int(first.steps.sum() * second.steps.sum() - clashing)


def _keeps(new_suits: Sequence[int], cards: Sequence[Card]) -> bool:
    return {Card(card.rank, Suit(new_suits[card.suit])) for card in cards} == set(cards)


def merge_alike(deals: Deals, gone: Sequence[Card]) -> Deals:
    """One deal for all that differ only in the names of the suits."""
    least, columns = deals.combos, np.arange(len(deals.weights))
    for new_suits in permutations(range(4)):
        if _keeps(new_suits, gone):
            renamed = relabel_suits(new_suits)[deals.combos]
            first_change = (renamed != least).argmax(axis=0)
            least = np.where((renamed < least)[first_change, columns], renamed, least)
    combos, places = np.unique(least, axis=1, return_inverse=True)
    return Deals(combos, np.bincount(places.ravel(), deals.weights).astype(np.float64))


def alike_suits(ranges: Sequence[Range], gone: Sequence[Card]) -> list[list[int]]:
    """The suits, in groups whose members can swap names without changing anything."""

    def swap_freely(one: int, other: int) -> bool:
        new_suits = [{one: other, other: one}.get(suit, suit) for suit in range(4)]
        renamed = relabel_suits(new_suits)
        return _keeps(new_suits, gone) and all((r.steps[renamed] == r.steps).all() for r in ranges)

    groups: list[list[int]] = []
    for suit in range(4):
        if home := next((group for group in groups if swap_freely(group[0], suit)), None):
            home.append(suit)
        else:
            groups.append([suit])
    return groups
