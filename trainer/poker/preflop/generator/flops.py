"""One cheap flop solve: a lean tree, with only some turns, rivers and suits of each hand."""

from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from trainer.core.cards import DECK
from trainer.poker.game.hand_record import Street
from trainer.poker.hands.evaluator import CARD_MASKS, Floats
from trainer.poker.preflop.cells import CELL_OF_COMBO, CELL_SIZES, HANDS
from trainer.poker.preflop.flop_values import POT_CAPS
from trainer.poker.preflop.generator.leaves import LEAST_HELD, Leaf
from trainer.poker.ranges.hand_range import CELLS, COMBO_MASKS, COMBOS, Range
from trainer.poker.solver.boards import SAME_SUITS, Board
from trainer.poker.solver.game import SolverGame
from trainer.poker.solver.shapes import FOLLOW, TRAIN, Singles, zeros
from trainer.poker.solver.solve import discounts
from trainer.poker.solver.spot import Side, Sizes, SolverSpot
from trainer.poker.solver.walker import Walk

_POT, _COMBOS_KEPT, _MOST_SUITS = 100, 225, 12
_GOLDEN = (5**0.5 - 1) / 2


class FlopEffort(NamedTuple):
    turns: int = 13
    rivers: int = 7
    iterations: int = 60  # for deep stacks; shallow ones need fewer


def nth_flop(number: int) -> tuple[int, ...]:
    """Any run of these is spread evenly over all flops, by their ranks and then their suits."""
    flops = _flops()
    return flops[int(number * _GOLDEN % 1 * len(flops))]


@cache
def _flops() -> list[tuple[int, ...]]:
    flops = combinations(reversed(range(len(DECK))), 3)
    return sorted(flops, key=lambda flop: ([c // 4 for c in flop], len({c % 4 for c in flop})))


def solve_flop(
    leaf: Leaf, flop: tuple[int, ...], effort: FlopEffort, rng: np.random.Generator
) -> Floats:
    """By position, figure and hand. The figures are those of `FlopSamples`, from `deals` on."""
    held = np.maximum(leaf.ranges / leaf.ranges.max(axis=1, keepdims=True), LEAST_HELD)
    is_live = COMBO_MASKS & CARD_MASKS[list(flop)].sum() == 0
    oop, ip = (_some_suits(weights, is_live, rng) for weights in held)
    board, stack = tuple(DECK[card] for card in flop), round(_POT * leaf.depth)
    spot = SolverSpot(board, (oop, ip), _POT, stack, _sizes(leaf.depth), 0.6)
    game = SolverGame(spot, boards=_some_boards(flop, effort, rng))
    regrets, averages = zeros(game.size), zeros(game.size)
    share = 0.6 if leaf.depth < 3 else 0.75 if leaf.depth < 8 else 1
    for done in range(round(share * effort.iterations)):
        for side in Side:
            Walk(game, side, TRAIN, regrets, averages=averages, discounts=discounts(done)).finish(1)
    live_suits = np.bincount(CELL_OF_COMBO, is_live) / CELL_SIZES
    deals = [
        live_suits * _met(game, side) * _MOST_SUITS / (held[side.other] @ CELL_SIZES)
        for side in Side
    ]
    equities = _values(game.check_down, zeros(game.check_down.size)) + 0.5
    shares = _values(game, averages) + 0.5
    return np.stack([deals, equities, shares, *_pots_won(game, averages)], axis=1)


def _sizes(depth: float) -> dict[Street, tuple[Sizes, Sizes]]:
    bets = (0.33 if depth < 6 else 0.5, 0.5 if depth < 2.5 else 0.75, 0.85)
    streets = zip((Street.FLOP, Street.TURN, Street.RIVER), bets, (0.7, 0.8, 1.2), strict=True)
    return {
        street: (Sizes((bet,), (raised,), donks=()), Sizes((bet,), (raised,)))
        for street, bet, raised in streets
    }


def _some_suits(weights: Floats, is_live: Floats, rng: np.random.Generator) -> Range:
    """At least one combination of every hand, weighted to stand for the rest."""
    kept, shares = np.zeros(len(COMBOS)), weights * CELL_SIZES / (weights @ CELL_SIZES)
    for cell, weight, share in zip(CELLS, weights, shares, strict=True):
        if live := [combo for combo in cell.combos if is_live[combo]]:
            count = int(np.clip(round(share * _COMBOS_KEPT), 1, len(live)))
            kept[rng.choice(live, count, replace=False)] = weight * len(live) / count / _MOST_SUITS
    return Range(kept)


def _some_boards(
    flop: tuple[int, ...], effort: FlopEffort, rng: np.random.Generator
) -> list[list[Board]]:
    streets = [[Board(flop, [SAME_SUITS])]]
    for count in (effort.turns, effort.rivers):
        dealt: list[Board] = []
        for board in streets[-1]:
            left = len(DECK) - len(board.cards)
            for card in sorted(_some_cards(board.cards, count, rng)):
                child = Board((*board.cards, card), [SAME_SUITS], left, count, len(dealt))
                board.children[card] = child
                dealt.append(child)
        streets.append(dealt)
    return streets


def _some_cards(seen: tuple[int, ...], count: int, rng: np.random.Generator) -> list[int]:
    """Even steps through a deck that is grouped by rank, with the suits taking turns."""
    ranks, suits = rng.permutation(13), rng.permutation(4)
    deck = sorted(
        (card for card in range(len(DECK)) if card not in seen),
        key=lambda card: (ranks[card // 4], (suits[card % 4] + ranks[card // 4]) % 4),
    )
    return [deck[int(step)] for step in (rng.random() + np.arange(count)) * len(deck) / count]


def _met(game: SolverGame, side: Side) -> Floats:
    return _by_hand(game, side, game.met(side, game.weights[side.other]))


def _by_hand(game: SolverGame, side: Side, by_combo: Floats) -> Floats:
    cells = CELL_OF_COMBO[game.combos[side]]
    return np.bincount(cells, by_combo, HANDS) / np.maximum(np.bincount(cells, None, HANDS), 1)


def _values(game: SolverGame, strategy: Singles) -> Floats:
    """By position and hand, in pots."""
    won = [_by_hand(game, s, Walk(game, s, FOLLOW, strategy).finish(1).values()) for s in Side]
    values: Floats = np.array(won) / np.maximum([_met(game, side) for side in Side], 1e-12)
    return values


def _pots_won(game: SolverGame, strategy: Singles) -> list[Floats]:
    """The rake is a share of these. The same walk finds them, once each ending pays its winner
    the capped pot and its loser nothing."""
    stakes, found = game.layout.program.stakes, []
    usual = stakes.copy()
    for cap in POT_CAPS:
        pots, is_showdown = np.minimum(2 * np.abs(usual).max(axis=0), cap), usual[2] > 0
        stakes[:] = np.where(is_showdown, pots / 2, (usual > 0) * pots)
        found.append(_values(game, strategy))
    return found
