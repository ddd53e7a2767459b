"""Makes a later street of a solve into a spot of its own, to be solved with other sizes."""

from dataclasses import replace
from typing import TYPE_CHECKING

from trainer.analysis.solver.options import RARE, betting
from trainer.analysis.solver.scenario import SolverScenario
from trainer.core.cards import Card
from trainer.poker.ranges.hand_range import Range
from trainer.poker.solver.spot import Side
from trainer.poker.solver.story import LATER_TITLE

if TYPE_CHECKING:
    from trainer.poker.solver.node import Node


def street_opening(node: "Node | None") -> "Node | None":
    """Where betting began on this node's street, if that is after the first and is played."""
    while node is not None and node.line and not isinstance(node.line[-1], Card):
        node = node.parent
    is_usable = node is not None and node.line and node.actions and node.likelihood >= RARE
    return node if is_usable else None


def case_from(case: SolverScenario, opening: "Node") -> SolverScenario:
    first, second = (Range((r / r.max()).round(3)) for r in map(opening.reach, Side))
    sizes = {street: pair for street, pair in case.spot.sizes.items() if street >= opening.street}
    spot = replace(
        case.spot,
        board=opening.board,
        ranges=(first, second),
        pot=opening.pot,
        stack=min(opening.stacks),
        sizes=sizes,
    )
    title = LATER_TITLE, opening.street.name.lower(), *case.names
    return replace(case, spot=spot, known_as=title, before=(*case.before, *betting(case, opening)))
