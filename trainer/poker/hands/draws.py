"""What a hand is drawing to. A draw always runs through a hole card."""

from collections.abc import Sequence
from enum import Enum
from functools import cache, lru_cache
from itertools import combinations

from trainer.core.cards import ACE, RANKS, Card
from trainer.core.words import _
from trainer.poker.hands.evaluator import strength
from trainer.poker.hands.hand_classes import HAND_CLASSES, STRAIGHTS, Category
from trainer.poker.hands.made_hand import Holding, holding
from trainer.poker.hands.table_cards import require_flop


class Draw(Enum):
    """The values are ids in the command line's JSON."""

    NUT_FLUSH = "nut flush draw"
    FLUSH = "flush draw"
    OPEN_ENDED = "open-ended straight draw"
    DOUBLE_GUTSHOT = "double gutshot"
    GUTSHOT = "gutshot"
    TWO_OVERCARDS = "two overcards"
    ONE_OVERCARD = "one overcard"
    BACKDOOR_FLUSH = "backdoor flush draw"
    BACKDOOR_STRAIGHT = "backdoor straight draw"

    @property
    def label(self) -> str:
        return _LABELS[self]

    @property
    def backdoor(self) -> bool:
        """It needs both the turn and the river."""
        return self in (Draw.BACKDOOR_FLUSH, Draw.BACKDOOR_STRAIGHT)


_LABELS = {
    Draw.NUT_FLUSH: _("nut flush draw"),
    Draw.FLUSH: _("flush draw"),
    Draw.OPEN_ENDED: _("open-ended straight draw"),
    Draw.DOUBLE_GUTSHOT: _("double gutshot"),
    Draw.GUTSHOT: _("gutshot"),
    Draw.TWO_OVERCARDS: _("two overcards"),
    Draw.ONE_OVERCARD: _("one overcard"),
    Draw.BACKDOOR_FLUSH: _("backdoor flush draw"),
    Draw.BACKDOOR_STRAIGHT: _("backdoor straight draw"),
}
REAL_DRAWS = {Draw.NUT_FLUSH, Draw.FLUSH, Draw.OPEN_ENDED, Draw.DOUBLE_GUTSHOT, Draw.GUTSHOT}
"""One card makes a straight or a flush."""


def draws(hand: Sequence[Card], board: Sequence[Card]) -> tuple[Draw, ...]:
    """Strongest first. There are none on the river."""
    require_flop(hand, board)
    if len(board) == 5:
        return ()
    category = HAND_CLASSES[strength([*hand, *board])].category
    hole, shared = (frozenset(card.rank for card in cards) for cards in (hand, board))
    found: set[Draw | None] = set()
    if category < Category.FLUSH:
        found.add(_flush_draw(hand, board))
    if category < Category.STRAIGHT:
        found.add(_straight_draw(hole, shared, len(board) == 3))
    overcards = sum(rank > max(shared) for rank in hole)
    if overcards and holding(hand, board) is Holding.NOTHING:
        found.add(Draw.TWO_OVERCARDS if overcards == 2 else Draw.ONE_OVERCARD)
    return tuple(draw for draw in Draw if draw in found)


def _flush_draw(hand: Sequence[Card], board: Sequence[Card]) -> Draw | None:
    suits = [card.suit for card in (*hand, *board)]
    suit = max(suits[:2], key=suits.count)
    if suits.count(suit) == 4:
        best_left = next(Card(r, suit) for r in reversed(RANKS) if Card(r, suit) not in board)
        return Draw.NUT_FLUSH if best_left in hand else Draw.FLUSH
    return Draw.BACKDOOR_FLUSH if suits.count(suit) == 3 == len(board) else None


@cache
def _best_straight(ranks: frozenset[int]) -> int:
    return max((straight[0] for straight in STRAIGHTS if ranks.issuperset(straight)), default=0)


@lru_cache(maxsize=1024)
def _straight_draw(hole: frozenset[int], shared: frozenset[int], on_flop: bool) -> Draw | None:
    def completed_by(*coming: int) -> bool:
        return _best_straight(shared.union(hole, coming)) > _best_straight(shared.union(coming))

    fillers = {rank for rank in RANKS if completed_by(rank)}
    if len(fillers) == 1:
        return Draw.GUTSHOT
    if fillers:
        held = hole | shared
        open_ended = any(
            held.issuperset(range(low, low + 4))
            and {low - 1 if low > 2 else ACE, low + 4} <= fillers
            for low in RANKS
        )
        return Draw.OPEN_ENDED if open_ended else Draw.DOUBLE_GUTSHOT
    if on_flop and any(completed_by(*pair) for pair in combinations(RANKS, 2)):
        return Draw.BACKDOOR_STRAIGHT
    return None
