"""What a hand has now, in the words players use."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

from trainer.core.cards import ACE, Card, rank_name
from trainer.poker.hands.evaluator import best_five, strength
from trainer.poker.hands.hand_classes import HAND_CLASSES, Category
from trainer.poker.hands.table_cards import require_flop


class Holding(IntEnum):
    """What the hole cards add to the board, weakest first."""

    NOTHING = 0
    UNDERPAIR = 1
    BOTTOM_PAIR = 2
    MIDDLE_PAIR = 3
    TOP_PAIR = 4
    OVERPAIR = 5
    TWO_PAIR = 6
    TRIPS = 7
    SET = 8
    STRAIGHT = 9
    FLUSH = 10
    FULL_HOUSE = 11
    FOUR_OF_A_KIND = 12
    STRAIGHT_FLUSH = 13

    @property
    def label(self) -> str:
        return self.name.lower().replace("_", " ")


@dataclass(frozen=True)
class MadeHand:
    strength: int
    category: Category
    holding: Holding
    name: str  # "top pair, queens, with an ace kicker"
    best_five: tuple[Card, ...]


def made_hand(hand: Sequence[Card], board: Sequence[Card]) -> MadeHand:
    require_flop(hand, board)
    cards = [*board, *hand]
    value = strength(cards)
    held = holding(hand, board)
    return MadeHand(
        value, HAND_CLASSES[value].category, held, _name(value, held, hand, board), best_five(cards)
    )


def holding(hand: Sequence[Card], board: Sequence[Card]) -> Holding:
    """A pair that everyone shares does not count: ace-queen on Q-7-7 holds top pair."""
    value = strength([*hand, *board])
    if len(board) == 5 and value == strength(board):
        return Holding.NOTHING
    category, ranks = HAND_CLASSES[value]
    hole, shared = [card.rank for card in hand], [card.rank for card in board]
    if category in (Category.PAIR, Category.TWO_PAIR):
        own = [rank for rank in set(ranks) if ranks.count(rank) == 2 > shared.count(rank)]
        if len(own) == 1:
            return _kind_of_pair(own[0], shared)
        return Holding.TWO_PAIR if own else Holding.NOTHING
    if category is Category.THREE_OF_A_KIND:
        return (Holding.NOTHING, Holding.TRIPS, Holding.SET)[hole.count(ranks[0])]
    if category is Category.HIGH_CARD or shared.count(ranks[0]) == 4:
        return Holding.NOTHING
    return Holding[category.name]


def _kind_of_pair(rank: int, shared: list[int]) -> Holding:
    if rank >= max(shared):
        return Holding.TOP_PAIR if rank in shared else Holding.OVERPAIR
    if rank <= min(shared):
        return Holding.BOTTOM_PAIR if rank in shared else Holding.UNDERPAIR
    loses_to_second_pair = rank not in shared and rank < sorted(set(shared))[-2]
    return Holding.UNDERPAIR if loses_to_second_pair else Holding.MIDDLE_PAIR


def with_article(words: str) -> str:
    return ("an " if words[0] in "aeiou" else "a ") + words


def _name(value: int, held: Holding, hand: Sequence[Card], board: Sequence[Card]) -> str:
    category, ranks = HAND_CLASSES[value]
    top = rank_name(ranks[0])
    first, second = (rank_name(rank, plural=True) for rank in (ranks[0], ranks[3]))
    if Holding.UNDERPAIR <= held <= Holding.OVERPAIR:
        return _pair_name(ranks, held, hand, board)
    if category is Category.HIGH_CARD:
        return f"no pair, {top} high" if ranks[0] in (c.rank for c in hand) else "no pair"
    if held is Holding.SET:
        return f"a set of {first}"
    if held is Holding.TRIPS:
        return f"trips, three {first}"
    if category is Category.STRAIGHT_FLUSH and ranks[0] == ACE:
        return "the board's royal flush" if held is Holding.NOTHING else "a royal flush"
    detail = {
        Category.PAIR: first,
        Category.TWO_PAIR: f"{first} and {second}",
        Category.THREE_OF_A_KIND: first,
        Category.FULL_HOUSE: f"{first} full of {second}",
        Category.FOUR_OF_A_KIND: first,
    }.get(category, f"{top} high")
    if held is Holding.NOTHING:
        return f"the board's {category.label}, {detail}"
    return f"{category_phrase(category)}, {detail}"


def category_phrase(category: Category) -> str:
    """The category as it follows "makes"."""
    counted = category in (Category.TWO_PAIR, Category.THREE_OF_A_KIND, Category.FOUR_OF_A_KIND)
    return category.label if counted else with_article(category.label)


def _pair_name(
    ranks: tuple[int, ...], held: Holding, hand: Sequence[Card], board: Sequence[Card]
) -> str:
    hole, shared = [card.rank for card in hand], [card.rank for card in board]
    pairs = sorted({rank for rank in ranks if ranks.count(rank) == 2}, key=shared.count)
    own = rank_name(pairs[0], plural=True)
    if hole[0] != hole[1]:
        name = f"{held.label}, {own}"
    elif held is Holding.MIDDLE_PAIR:
        name = f"pocket {own}, below the top card"
    elif held is Holding.UNDERPAIR and pairs[0] > min(shared):
        name = f"pocket {own}, below the top two cards"
    else:
        name = f"{with_article(held.label)}, {own}"
    if len(pairs) == 2:
        return f"{name}, plus the board's {rank_name(pairs[1], plural=True)}"
    kicker = sum(hole) - pairs[0]
    if kicker != pairs[0] and kicker in ranks:
        return f"{name}, with {with_article(rank_name(kicker))} kicker"
    return name
