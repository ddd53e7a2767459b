"""What a range holds on a board."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from trainer.core.cards import Card, require_distinct
from trainer.poker.hands.draws import Draw, draws
from trainer.poker.hands.made_hand import Holding, holding
from trainer.poker.ranges.deals import unblocked
from trainer.poker.ranges.hand_range import COMBOS, Range

_REAL_DRAWS = {Draw.NUT_FLUSH, Draw.FLUSH, Draw.OPEN_ENDED, Draw.DOUBLE_GUTSHOT, Draw.GUTSHOT}
_DRAW_ONLY, _AIR = "draw only", "air"


@dataclass(frozen=True)
class RangePart:
    label: str
    hands: Range
    share: float  # of the whole range, after blockers


@dataclass(frozen=True)
class RangeContents:
    hands: Range  # after blockers
    made: tuple[RangePart, ...]  # strongest first, down to "draw only" and "air"; they add up to 1
    draws: tuple[RangePart, ...]  # these overlap the made hands, and each other


def range_contents(hands: Range, board: Sequence[Card], dead: Sequence[Card] = ()) -> RangeContents:
    """Pass your own hand among `dead`. Air has no pair of its own and no flush or straight draw."""
    require_distinct([*board, *dead])
    live = unblocked(hands, [*board, *dead], "The range")
    members: defaultdict[str, list[int]] = defaultdict(list)
    for combo in live.combos.tolist():
        drawing, held = draws(COMBOS[combo], board), holding(COMBOS[combo], board)
        unmade = _DRAW_ONLY if _REAL_DRAWS.intersection(drawing) else _AIR
        for label in (
            unmade if held is Holding.NOTHING else held.label,
            *(d.label for d in drawing),
        ):
            members[label].append(combo)

    def part(label: str) -> RangePart:
        chosen = Range(live.weights * np.bincount(members[label], minlength=len(COMBOS)))
        return RangePart(label, chosen, chosen.size / live.size)

    made_labels = [*(held.label for held in reversed(Holding)), _DRAW_ONLY, _AIR]
    return RangeContents(
        live,
        tuple(part(label) for label in made_labels if label in members),
        tuple(part(draw.label) for draw in Draw if draw.label in members),
    )
