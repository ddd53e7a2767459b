"""The cards of a street, worked out once for all the solves that are made on it."""

from functools import cached_property
from itertools import combinations
from math import comb

import numpy as np

from trainer.core.cards import DECK
from trainer.poker.hands.evaluator import Floats
from trainer.poker.ranges.hand_range import COMBO_CARDS, COMBO_MASKS
from trainer.poker.solver.boards import SAME_SUITS, Board, deal_boards
from trainer.poker.solver.hands import board_strengths, hand_tables
from trainer.poker.solver.kernels.matchups import count_wins
from trainer.poker.solver.quick.runouts import RIVERS, TURN_PARTS, RunoutSample, sampled_boards
from trainer.poker.solver.shapes import LANES, Singles, Table
from trainer.poker.solver.spot import Side, SolverSpot


class StreetCards:
    """An array by hand follows that side's `combos`. A matrix is by OOP's hand, then IP's."""

    def __init__(self, spot: SolverSpot, sample: RunoutSample | None = None) -> None:
        """Only a flop's runouts are sampled."""
        self.spot, self.sample = spot, sample
        oop, ip = (spot.live_range(side) for side in Side)
        self.combos = oop.combos, ip.combos
        self.weights = oop.weights[oop.combos], ip.weights[ip.combos]
        self.boards = sampled_boards(spot, sample) if sample else deal_boards(spot)
        self.hands = hand_tables(self.combos, self.boards)
        self._cards = [COMBO_CARDS[held].T.copy() for held in self.combos]
        self._twins = [self.hands.ends[side, : len(self.combos[side]), 2] // LANES for side in Side]

    def met(self, hero: Side, opposing: Floats) -> Floats:
        """For each of the hero's hands, the opposing reach that shares no card with it.

        It is never quite 0, so that it can divide.
        """
        high, low = self._cards[hero.other]
        by_card = np.bincount(high, opposing, len(DECK)) + np.bincount(low, opposing, len(DECK))
        twins = np.append(opposing, 0).take(self._twins[hero], mode="clip")
        high, low = self._cards[hero]
        met: Floats = np.maximum(opposing.sum() - by_card[high] - by_card[low] + twins, 1e-12)
        return met

    def by_combo(self, side: Side, by_hand: Floats) -> Floats:
        spread = np.zeros(len(COMBO_MASKS))
        spread[self.combos[side]] = by_hand
        return spread

    def edge_of(self, side: Side) -> Singles:
        """`edge`, by that side's hand first, and from their point of view."""
        return self.edge if side is Side.OOP else -self.edge.T

    @cached_property
    def can_meet(self) -> Table:
        meets: Table = COMBO_MASKS[self.combos[0], None] & COMBO_MASKS[self.combos[1]] == 0
        return meets

    @cached_property
    def edge(self) -> Singles:
        """OOP's chance of winning less that of losing, over every runout."""
        board = self.boards[0][0].cards
        deck, to_come = [card for card in range(len(DECK)) if card not in board], 5 - len(board)
        runouts = [Board(board + rest, [SAME_SUITS]) for rest in combinations(deck, to_come)]
        return self._wins(runouts, [1] * len(runouts), 1 / comb(len(deck) - 4, to_come))

    @cached_property
    def sampling_error(self) -> Singles:
        """What the sampled runouts lack of `edge`."""
        turns, rivers = self.boards[1:]
        counts = [turn.copies for turn in turns for _ in turn.children]
        chance = RIVERS / (45 * 44 * TURN_PARTS * rivers[0].sample)
        return self.edge - self._wins(rivers, counts, chance)

    def _wins(self, boards: list[Board], counts: list[int], chance: float) -> Singles:
        oop, ip = (np.ascontiguousarray(board_strengths(held, boards)) for held in self.combos)
        wins = np.zeros(self.can_meet.shape, np.int16)
        count_wins(oop, ip, np.array(counts, np.int16), wins)
        scaled: Singles = wins * self.can_meet * np.float32(chance)
        return scaled
