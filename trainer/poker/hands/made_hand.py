"""What a hand has now, in the words players use."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

from trainer.core.cards import ACE, Card, rank_name
from trainer.core.words import _, pgettext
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
        return _LABELS.get(self) or Category[self.name].label

    @property
    def phrase(self) -> str:
        """As it follows "makes" or "you have"."""
        if self > Holding.SET:
            return category_phrase(Category[self.name])
        return _PHRASES.get(self, self.label)


_LABELS = {
    Holding.NOTHING: pgettext("poker hand", "nothing"),
    Holding.UNDERPAIR: _("underpair"),
    Holding.BOTTOM_PAIR: _("bottom pair"),
    Holding.MIDDLE_PAIR: _("middle pair"),
    Holding.TOP_PAIR: _("top pair"),
    Holding.OVERPAIR: _("overpair"),
    Holding.TRIPS: _("trips"),
    Holding.SET: pgettext("poker hand", "set"),
}
_PHRASES = {
    Holding.UNDERPAIR: _("an underpair"),
    Holding.OVERPAIR: _("an overpair"),
    Holding.SET: _("a set"),
}
_CATEGORY_PHRASES = {
    Category.HIGH_CARD: _("a high card"),
    Category.PAIR: _("a pair"),
    Category.STRAIGHT: _("a straight"),
    Category.FLUSH: _("a flush"),
    Category.FULL_HOUSE: _("a full house"),
    Category.STRAIGHT_FLUSH: _("a straight flush"),
}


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


def _name(value: int, held: Holding, hand: Sequence[Card], board: Sequence[Card]) -> str:
    category, ranks = HAND_CLASSES[value]
    rank, plural = rank_name(ranks[0]), rank_name(ranks[0], plural=True)
    if Holding.UNDERPAIR <= held <= Holding.OVERPAIR:
        return _pair_name(ranks, held, hand, board)
    if category is Category.HIGH_CARD:
        return (
            _("no pair, {rank} high").format(rank=rank)
            if ranks[0] in (c.rank for c in hand)
            else _("no pair")
        )
    if held is Holding.SET:
        return _("a set of {ranks}").format(ranks=plural)
    if held is Holding.TRIPS:
        return _("trips, three {ranks}").format(ranks=plural)
    if category is Category.STRAIGHT_FLUSH and ranks[0] == ACE:
        return _("the board's royal flush") if held is Holding.NOTHING else _("a royal flush")
    if held is Holding.NOTHING:
        return _with_ranks(_("the board's {hand}").format(hand=category.label), value)
    return ranking_name(value)


def ranking_name(value: int) -> str:
    """A hand by its five cards, wherever they come from: "two pair, kings and fours"."""
    return _with_ranks(category_phrase(HAND_CLASSES[value].category), value)


def _with_ranks(hand: str, value: int) -> str:
    category, ranks = HAND_CLASSES[value]
    first, second = (rank_name(rank, plural=True) for rank in (ranks[0], ranks[3]))
    if category is Category.TWO_PAIR:
        return _("{hand}, {first} and {second}").format(hand=hand, first=first, second=second)
    if category is Category.FULL_HOUSE:
        return _("{hand}, {first} full of {second}").format(hand=hand, first=first, second=second)
    if ranks[0] == ranks[1]:
        return _("{hand}, {ranks}").format(hand=hand, ranks=first)
    return _("{hand}, {rank} high").format(hand=hand, rank=rank_name(ranks[0]))


def category_phrase(category: Category) -> str:
    """The category as it follows "makes"."""
    return _CATEGORY_PHRASES.get(category, category.label)


def _pair_name(
    ranks: tuple[int, ...], held: Holding, hand: Sequence[Card], board: Sequence[Card]
) -> str:
    hole, shared = [card.rank for card in hand], [card.rank for card in board]
    pairs = sorted({rank for rank in ranks if ranks.count(rank) == 2}, key=shared.count)
    template = _("{hand}, {ranks}")
    if hole[0] == hole[1] and held is Holding.MIDDLE_PAIR:
        template = _("pocket {ranks}, below the top card")
    elif held is Holding.UNDERPAIR and pairs[0] > min(shared):
        template = _("pocket {ranks}, below the top two cards")
    pair = template.format(hand=held.phrase, ranks=rank_name(pairs[0], plural=True))
    if len(pairs) == 2:
        return _("{pair}, plus the board's {ranks}").format(
            pair=pair, ranks=rank_name(pairs[1], plural=True)
        )
    kicker = sum(hole) - pairs[0]
    if kicker == pairs[0] or kicker not in ranks:
        return pair
    template = (
        _("{pair}, with an {rank} kicker")
        if kicker in (8, ACE)
        else _("{pair}, with a {rank} kicker")
    )
    return template.format(pair=pair, rank=rank_name(kicker))
