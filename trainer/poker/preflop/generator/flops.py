"""What each hand collects in one cheap flop solve."""

import numpy as np

from trainer.poker.hands.evaluator import CARD_MASKS, Floats
from trainer.poker.preflop.cells import CELL_OF_COMBO, CELL_SIZES, HANDS
from trainer.poker.preflop.flop_values import POT_CAPS
from trainer.poker.preflop.generator.lean_game import MOST_SUITS, lean_game
from trainer.poker.preflop.generator.leaves import Leaf
from trainer.poker.preflop.generator.luck import board_luck
from trainer.poker.ranges.hand_range import COMBO_MASKS
from trainer.poker.solver.game import SolverGame
from trainer.poker.solver.shapes import FOLLOW, TRAIN, Singles, zeros
from trainer.poker.solver.spot import Side
from trainer.poker.solver.training import plain_discounts
from trainer.poker.solver.walker import Walk

_FEWEST_DEALS = 0.05


def solve_flop(leaf: Leaf, number: int, iterations: int, usual_powers: Floats) -> Floats:
    """By position, figure and hand. The figures are those of `FlopSamples`, from `deals` on."""
    game = lean_game(leaf, number)
    regrets, averages = zeros(game.size), zeros(game.size)
    # An error of so much of the pot costs most where the pot is large, and the stacks shallow.
    for done in range(iterations if leaf.depth < 8 else iterations * 2 // 3):
        for side in Side:
            rates = plain_discounts(done, side)
            Walk(game, side, TRAIN, regrets, averages=averages, discounts=rates).finish(1)
    is_live = COMBO_MASKS & CARD_MASKS[list(game.boards[0][0].cards)].sum() == 0
    live_suits = np.bincount(CELL_OF_COMBO, is_live) / CELL_SIZES
    deals = [
        live_suits * _met(game, side) * MOST_SUITS / (leaf.held[side.other] @ CELL_SIZES)
        for side in Side
    ]
    equities = _values(game.check_down, zeros(game.check_down.size)) + 0.5
    shares = _values(game, averages) + 0.5
    # Weighted by `deals`, these have a mean of 0 whatever the opposing range blocks.
    lucks = [
        [_by_hand(game, side, luck[game.combos[side]]) for side in Side]
        * (live_suits / np.maximum(deals, _FEWEST_DEALS))
        for luck in board_luck(game, usual_powers)
    ]
    return np.stack([deals, equities, shares, *_pots_won(game, averages), *lucks], axis=1)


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
