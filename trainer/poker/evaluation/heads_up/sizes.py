"""The sizes in a street's tree: several where the choice is made, and few after it."""

import math
from decimal import Decimal
from typing import NamedTuple

from trainer.poker.evaluation.plays import BETS, RAISES, sized
from trainer.poker.game.hand_record import Money, Street
from trainer.poker.game.rake import Rake
from trainer.poker.solver.quick.runouts import RunoutSample
from trainer.poker.solver.spot import Side, SolverSpot
from trainer.poker.solver.tree import Point, Tree

_RAISE = 0.6
_LATER_BETS = 0.6, 1.0
"""The limits of the one size on a later street, which aims to be all-in by the river."""
_ALL_IN_POTS = {Street.FLOP: 2.0, Street.TURN: 2.5, Street.RIVER: 4.0}
"""A larger all-in would unsettle the whole solve, so it is priced by one of its own."""
_LATER_RAISE_POTS = 3.0
_RERAISE_POTS = 8.0
_SAMPLES = [
    RunoutSample(*each)
    for each in ((1, 4), (1, 6), (1, 8), (1, 10), (2, 6), (2, 8), (2, 10), (2, 13), (4, 9), (4, 13))
]
_FLOP_WORK = 38_000_000  # hands, times the river's points, times boards
_USUAL_POT, _MOST_CARE = 6, 1.75


class Chips(NamedTuple):
    """As the street begins."""

    pot: Money
    stack: Money  # the smaller of the two
    big_blind: Money
    rake: Rake  # with its cap in big blinds

    @property
    def care(self) -> float:
        """How much longer than usual to solve a flop. An error costs more in a larger pot."""
        return min(max(math.sqrt(self.pot / self.big_blind / _USUAL_POT), 1), _MOST_CARE)


class StreetTree(Tree):
    def __init__(
        self,
        spot: SolverSpot,
        chips: Chips,
        bets: tuple[Money, Money] = (0, 0),
        side: Side = Side.OOP,
    ) -> None:
        """It starts at that side's decision, with those bets made."""
        self.chips = chips
        start = Point(spot.street, Decimal(0), (Decimal(bets[0]), Decimal(bets[1])), side)
        super().__init__(spot, start, Rake(chips.rake.share, chips.rake.cap * chips.big_blind))

    def amounts(self, point: Point, player: Side, donk: bool) -> list[Decimal]:
        chips, settled = self.chips, int(point.settled)
        faced, own, most = (
            int(point.bets[player.other]),
            int(point.bets[player]),
            chips.stack - settled,
        )
        if faced == most:
            return []
        pot = chips.pot + 2 * (settled + faced)
        shares, all_in_pots = self._menu(point, faced, own, most / pot)
        least = faced + max(faced - own, chips.big_blind)
        totals = set(sized(shares, pot, faced, least, most, chips.big_blind))
        if most - faced <= all_in_pots * pot:
            totals.add(most)
        return [Decimal(total) for total in sorted(totals)]

    def _menu(
        self, point: Point, faced: Money, own: Money, depth: float
    ) -> tuple[tuple[float, ...], float]:
        """Shares of the pot, and the most pots that an all-in may be."""
        street = point.street
        if street is not self.spot.street:
            if faced:
                return (), _LATER_RAISE_POTS
            streets = Street.RIVER - street + 1
            even = ((1 + 2 * depth) ** (1 / streets) - 1) / 2
            return (min(max(even, _LATER_BETS[0]), _LATER_BETS[1]),), 0
        if not faced or point is self.root:
            return RAISES if faced else BETS[street], _ALL_IN_POTS[street]
        if any(self.root.bets):
            # With only all-in to answer it, a raise would look far better than it is.
            faces_first_raise = own == max(self.root.bets)
            return (_RAISE,) if faces_first_raise else (), _RERAISE_POTS
        if own:
            return (), _RERAISE_POTS
        return (_RAISE,), _ALL_IN_POTS[street] if street is Street.RIVER else 0


def sample_for(tree: StreetTree, effort: float = 1.0) -> RunoutSample | None:
    """As many runouts as keep a flop's work about the same, whatever its ranges and stacks."""
    if tree.spot.street is not Street.FLOP:
        return None
    hands = sum(len(tree.spot.live_range(side).combos) for side in Side)
    points = sum(1 for opening in tree.streets()[-1] for _ in opening.on_street())
    boards = effort * math.sqrt(tree.chips.care) * _FLOP_WORK / (hands * points)
    fitting = [sample for sample in _SAMPLES if 13 * sample.suits * sample.rivers <= boards]
    return fitting[-1] if fitting else _SAMPLES[0]
