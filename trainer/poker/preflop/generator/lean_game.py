"""A flop made cheap to solve: one size at each point, and only some cards and suits."""

from decimal import Decimal
from functools import cache
from itertools import combinations

import numpy as np

from trainer.core.cards import DECK
from trainer.poker.game.hand_record import Street
from trainer.poker.hands.evaluator import CARD_MASKS, Floats
from trainer.poker.preflop.cells import CELL_SIZES
from trainer.poker.preflop.generator.leaves import LEAST_HELD, Leaf
from trainer.poker.ranges.hand_range import CELLS, COMBO_MASKS, COMBOS, Range
from trainer.poker.solver.boards import SAME_SUITS, Board
from trainer.poker.solver.game import SolverGame
from trainer.poker.solver.spot import Side, SolverSpot
from trainer.poker.solver.tree import Point, Tree

MOST_SUITS = 12
_POT, _COMBOS_KEPT = 100, 170
_RARE, _RARE_KEPT = 0.02, 0.4
"""A hand that a range hardly holds is dealt in only this share of the solves."""
_FLOP_BET, _LATER_BETS, _RAISE = 0.33, (0.4, 1.0), 0.6
_RERAISE_POTS, _COMMITTED_POTS = 1.5, 0.35
_GOLDEN = (5**0.5 - 1) / 2


class _LeanTree(Tree):
    """A small bet on the flop, then bets that aim to be all-in by the river. Nobody leads into
    the last bettor, and a second raise is all-in."""

    def amounts(self, point: Point, player: Side, donk: bool) -> list[Decimal]:
        faced, settled = int(point.bets[player.other]), int(point.settled)
        most, pot = int(self.spot.stack) - settled, _POT + 2 * (settled + faced)
        depth = (most - faced) / pot
        if donk or not depth or (point.bets[player] and depth > _RERAISE_POTS):
            return []
        if faced:
            share = depth if point.bets[player] else _RAISE
        elif point.street is Street.FLOP:
            share = _FLOP_BET
        else:
            even = ((1 + 2 * depth) ** (1 / (Street.RIVER - point.street + 1)) - 1) / 2
            share = min(max(even, _LATER_BETS[0]), _LATER_BETS[1])
        to = faced + round(share * pot)
        return [Decimal(most if most - to < _COMMITTED_POTS * (pot + 2 * (to - faced)) else to)]


def nth_flop(number: int) -> tuple[int, ...]:
    """Any run of these is spread evenly over all flops, by their ranks and then their suits."""
    flops = _flops()
    return flops[int(number * _GOLDEN % 1 * len(flops))]


@cache
def _flops() -> list[tuple[int, ...]]:
    flops = combinations(reversed(range(len(DECK))), 3)
    return sorted(flops, key=lambda flop: ([c // 4 for c in flop], len({c % 4 for c in flop})))


def lean_game(leaf: Leaf, number: int) -> SolverGame:
    """The number chooses the flop, and seeds the choice of suits."""
    flop, rng = nth_flop(number), np.random.default_rng([number, 1])
    is_live = COMBO_MASKS & CARD_MASKS[list(flop)].sum() == 0
    oop, ip = (_some_suits(weights, is_live, rng) for weights in leaf.held)
    board = tuple(DECK[card] for card in flop)
    spot = SolverSpot(board, (oop, ip), _POT, max(round(_POT * leaf.depth), 1), {})
    return SolverGame(spot, _LeanTree(spot), _some_boards(flop, rng))


def _some_suits(weights: Floats, is_live: Floats, rng: np.random.Generator) -> Range:
    """A few combinations of each hand, weighted to stand for the rest."""
    kept, shares = np.zeros(len(COMBOS)), weights * CELL_SIZES / (weights @ CELL_SIZES)
    for cell, weight, share in zip(CELLS, weights, shares, strict=True):
        live = [combo for combo in cell.combos if is_live[combo]]
        if live and (weight > _RARE or rng.random() < _RARE_KEPT):
            count = int(np.clip(round(share * _COMBOS_KEPT), 1, len(live)))
            chosen = rng.choice(live, count, replace=False)
            kept[chosen] = max(weight, LEAST_HELD) * len(live) / count / MOST_SUITS
    return Range(kept)


def _some_boards(flop: tuple[int, ...], rng: np.random.Generator) -> list[list[Board]]:
    """Every rank comes on every street. A draw that knew which ranks were left out would be
    worth too much."""
    streets = [[Board(flop, [SAME_SUITS])]]
    for _ in (Street.TURN, Street.RIVER):
        dealt: list[Board] = []
        for board in streets[-1]:
            for card, copies in _card_of_each_rank(board.cards, rng):
                child = Board((*board.cards, card), [SAME_SUITS], copies, 1, len(dealt))
                board.children[card] = child
                dealt.append(child)
        streets.append(dealt)
    return streets


def _card_of_each_rank(seen: tuple[int, ...], rng: np.random.Generator) -> list[tuple[int, int]]:
    """With how many cards each stands for. The suit is the one furthest below its share."""
    left = [[c for c in range(4 * rank, 4 * rank + 4) if c not in seen] for rank in range(13)]
    owed = np.bincount([card % 4 for cards in left for card in cards]) + 4 * rng.random(4)
    dealt = []
    for cards in sorted((left[rank] for rank in rng.permutation(13) if left[rank]), key=len):
        card = max(cards, key=lambda card: owed[card % 4])
        owed[card % 4] -= len(cards)
        dealt.append((card, len(cards)))
    return sorted(dealt)
