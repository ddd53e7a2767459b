"""One player's hands at one node of a solution, and averages over any set of them."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from trainer.analysis.solver.options import mix_words, options_at
from trainer.analysis.solver.scenario import SolverScenario
from trainer.analysis.study.grid_cells import CellSlice
from trainer.core.formatting import capitalised
from trainer.poker.hands.evaluator import Floats
from trainer.poker.ranges.hand_range import COMBOS
from trainer.poker.solver.spot import Side
from trainer.poker.solver.tree import ActionKind

if TYPE_CHECKING:
    from trainer.poker.solver.node import Node

_TRACE = 0.002  # of the likeliest hand's weight: less is not shown as part of the range
EVERY_COMBO = list(range(len(COMBOS)))


class RangeAt:
    """Making one walks the tree. `before` is the equilibrium's node, when this is an exploit's."""

    def __init__(
        self, case: SolverScenario, node: "Node", player: Side, before: "Node | None" = None
    ) -> None:
        self.case, self.board, self.name = case, node.board, case.names[player]
        self.acts = node.player is player
        self.options = options_at(case, node) if self.acts else ()
        self.reach, self.live = node.reach(player), node.live(player)
        self.evs, self.equities = node.evs(player), node.equities(player)
        nothing = np.zeros((0, len(COMBOS)))
        self.strategy = node.strategy if self.acts else nothing
        self.action_evs = node.action_evs() if self.acts else nothing
        self.old_strategy = before.strategy if before is not None and self.acts else None
        self.weights = node.shares(player)
        self._is_held = self.live & (self.weights > _TRACE * self.weights.max())

    def held(self, combos: Sequence[int]) -> list[int]:
        """Those that come this way."""
        return [combo for combo in combos if self._is_held[combo]]

    def share(self, combos: Sequence[int]) -> float:
        return float(self.weights[combos].sum() / (self.weights.sum() or 1))

    def mean(self, values: Floats, combos: Sequence[int]) -> float:
        """By how likely each hand is, or evenly if none of them comes this way."""
        live = [combo for combo in combos if self.live[combo]]
        weights = self.weights[live] if self.weights[live].any() else np.ones(len(live))
        return float(values[live] @ weights / weights.sum()) if live else 0.0

    def mix(self, combos: Sequence[int], *, old: bool = False) -> list[float]:
        strategy = self.old_strategy if old and self.old_strategy is not None else self.strategy
        return [self.mean(shares, combos) for shares in strategy]

    def change(self, combos: Sequence[int]) -> float:
        """How much of the mix has moved since the equilibrium, from 0 to 1."""
        return float(np.abs(np.subtract(self.mix(combos), self.mix(combos, old=True))).sum() / 2)

    def slices(self, mix: Sequence[float]) -> tuple[CellSlice, ...]:
        return tuple(
            CellSlice(option.token, share, capitalised(option.brief))
            for option, share in zip(self.options, mix, strict=True)
        )

    def mix_words(self, mix: Sequence[float]) -> str:
        return mix_words(self.options, mix)

    def by_verb(self, mix: Sequence[float]) -> dict[ActionKind, float]:
        """With all the sizes taken together."""
        shares: dict[ActionKind, float] = {}
        for option, share in zip(self.options, mix, strict=True):
            shares[option.verb] = shares.get(option.verb, 0) + share
        return shares
