"""The next cards that matter: by the textbook, or against a known hand."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum

from trainer.core.cards import Card, require_distinct
from trainer.core.words import _
from trainer.poker.hands.evaluator import strength
from trainer.poker.hands.hand_classes import HAND_CLASSES, Category
from trainer.poker.hands.made_hand import Holding, category_phrase, holding
from trainer.poker.hands.table_cards import require_card_to_come, require_hand, unseen_cards


class Standing(Enum):
    BEHIND = "behind"
    LEVEL = "level"
    AHEAD = "ahead"


@dataclass(frozen=True)
class OutGroup:
    makes: str  # "a flush", "top pair"
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class OutsAgainst:
    """The next cards that change who leads."""

    standing: Standing
    outs: tuple[Card, ...]  # put you ahead
    ties: tuple[Card, ...]  # lift you from behind to level
    feared: tuple[Card, ...]  # put you behind
    feared_ties: tuple[Card, ...]  # drop you from ahead to level


def textbook_outs(hand: Sequence[Card], board: Sequence[Card]) -> tuple[Card, ...]:
    """Cards that lift the hand, through a hole card, to a higher category and top pair or more."""
    require_card_to_come(hand, board)
    now = HAND_CLASSES[strength([*hand, *board])].category
    return tuple(card for card in unseen_cards(hand, board) if _lifts(hand, board, card, now))


def _lifts(hand: Sequence[Card], board: Sequence[Card], card: Card, now: Category) -> bool:
    after = [*board, card]
    category, ranks = HAND_CLASSES[strength([*hand, *after])]
    held = holding(hand, after)
    if category <= now or held is Holding.NOTHING:
        return False
    hole, shared = [c.rank for c in hand], [c.rank for c in after]
    trips_on_board = held is Holding.FULL_HOUSE and ranks[0] not in hole
    if held >= Holding.TWO_PAIR and not trips_on_board:
        return True
    # The hole cards add one pair. This card must make it, and no board card may pair higher.
    return card.rank in hole and all(r <= card.rank for r in shared if shared.count(r) == 1)


def standing(hand: Sequence[Card], board: Sequence[Card], against: Sequence[Card]) -> Standing:
    lead = strength([*hand, *board]) - strength([*against, *board])
    return Standing.AHEAD if lead > 0 else Standing.BEHIND if lead < 0 else Standing.LEVEL


def outs_against(
    hand: Sequence[Card], board: Sequence[Card], against: Sequence[Card]
) -> OutsAgainst:
    require_card_to_come(hand, board)
    require_hand(against, _("The opponent's hand"))
    require_distinct([*hand, *board, *against])
    now = standing(hand, board, against)
    after = {c: standing(hand, [*board, c], against) for c in unseen_cards(hand, board, against)}

    def changing_to(wanted: Standing) -> tuple[Card, ...]:
        return tuple(card for card, result in after.items() if result is wanted is not now)

    level = changing_to(Standing.LEVEL)
    return OutsAgainst(
        standing=now,
        outs=changing_to(Standing.AHEAD),
        ties=level if now is Standing.BEHIND else (),
        feared=changing_to(Standing.BEHIND),
        feared_ties=level if now is Standing.AHEAD else (),
    )


def what_it_makes(hand: Sequence[Card], board: Sequence[Card], card: Card) -> str:
    after = [*board, card]
    category = HAND_CLASSES[strength([*hand, *after])].category
    held = holding(hand, after)
    if held is Holding.NOTHING:
        return _("a hand where the board and kickers decide")
    if held in (Holding.SET, Holding.OVERPAIR, Holding.UNDERPAIR) and category != Category.TWO_PAIR:
        return held.phrase
    if held is Holding.TRIPS or category is Category.PAIR:
        return held.label
    return category_phrase(category)


def group_outs(
    hand: Sequence[Card], board: Sequence[Card], cards: Iterable[Card]
) -> tuple[OutGroup, ...]:
    """Cards by what they make of `hand`, strongest first. For feared cards, pass the opponent's."""
    groups: dict[str, list[Card]] = {}
    for card in sorted(cards, key=lambda card: -strength([*hand, *board, card])):
        groups.setdefault(what_it_makes(hand, board, card), []).append(card)
    return tuple(OutGroup(makes, tuple(sorted(of, reverse=True))) for makes, of in groups.items())
