"""What a range holds on a board."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from trainer.core.cards import Card, require_distinct
from trainer.core.words import _
from trainer.poker.hands.draws import REAL_DRAWS, Draw, draws
from trainer.poker.hands.made_hand import Holding, holding
from trainer.poker.ranges.deals import unblocked
from trainer.poker.ranges.hand_range import COMBOS, Range

_DRAW_ONLY, _AIR = "draw-only", "air"
_LABELS: dict[Holding | Draw | str, str] = {
    **{held: held.label for held in reversed(Holding)},
    _DRAW_ONLY: _("draw only"),
    _AIR: _("air"),
    **{draw: draw.label for draw in Draw},
}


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
    live = unblocked(hands, [*board, *dead], _("The range"))
    members: defaultdict[Holding | Draw | str, list[int]] = defaultdict(list)
    for combo in live.combos.tolist():
        drawing, held = draws(COMBOS[combo], board), holding(COMBOS[combo], board)
        unmade = _DRAW_ONLY if REAL_DRAWS.intersection(drawing) else _AIR
        members[unmade if held is Holding.NOTHING else held].append(combo)
        for draw in drawing:
            members[draw].append(combo)

    def part(kind: Holding | Draw | str) -> RangePart:
        chosen = Range(live.weights * np.bincount(members[kind], minlength=len(COMBOS)))
        return RangePart(_LABELS[kind], chosen, chosen.size / live.size)

    found = [kind for kind in _LABELS if kind in members]
    return RangeContents(
        live,
        tuple(part(kind) for kind in found if not isinstance(kind, Draw)),
        tuple(part(kind) for kind in found if isinstance(kind, Draw)),
    )
