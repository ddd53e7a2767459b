"""Every board that the solver visits. Cards that differ only in an idle suit share one."""

from dataclasses import dataclass, field
from itertools import permutations
from operator import itemgetter
from typing import TypeAlias

import numpy as np

from trainer.core.cards import DECK
from trainer.poker.ranges.hand_range import relabel_suits
from trainer.poker.solver.spot import Side, SolverSpot

Suits: TypeAlias = tuple[int, ...]
"""A renaming: suit `s` becomes `suits[s]`."""

SAME_SUITS: Suits = (0, 1, 2, 3)
RENAMED_COMBOS = {suits: relabel_suits(suits) for suits in permutations(SAME_SUITS)}


def renamed(card: int, suits: Suits) -> int:
    return card - card % 4 + suits[card % 4]


@dataclass(eq=False, slots=True)
class Board:
    cards: tuple[int, ...]
    symmetries: list[Suits]
    """The renamings that change neither range, nor the first board, nor any later card."""
    copies: int = 1
    """How many cards its last card stands for."""
    sample: int = 1
    """If only some cards are dealt: how many share those `copies`."""
    place: int = 0
    """Among the boards of its street."""
    children: dict[int, "Board"] = field(default_factory=dict, repr=False)

    def after(self, card: int) -> tuple["Board", Suits]:
        """The board that stands for this card's, and the renaming that leads to it."""
        suits = min(self.symmetries, key=lambda suits: renamed(card, suits))
        return self.children[renamed(card, suits)], suits


def deal_boards(spot: SolverSpot, last: int = 5) -> list[list[Board]]:
    """The boards of each street from the first, in the order of their cards, up to `last` cards."""
    cards = tuple(card.index for card in spot.board)
    weights = [spot.live_range(player).steps for player in Side]
    ranks = [{card // 4 for card in cards if card % 4 == suit} for suit in SAME_SUITS]
    symmetries = [
        suits
        for suits, combos in RENAMED_COMBOS.items()
        if suits == SAME_SUITS
        or (
            list(itemgetter(*suits)(ranks)) == ranks
            and all(np.array_equal(steps[combos], steps) for steps in weights)
        )
    ]
    streets = [[Board(cards, symmetries)]]
    for _ in range(last - len(cards)):
        streets.append([child for board in streets[-1] for child in _deal(board)])
        for place, board in enumerate(streets[-1]):
            board.place = place
    return streets


def _deal(board: Board) -> list[Board]:
    for suit in SAME_SUITS:
        alike = {suits[suit] for suits in board.symmetries}
        if suit == min(alike):
            kept = [suits for suits in board.symmetries if suits[suit] == suit]
            for card in range(suit, len(DECK), 4):
                if card not in board.cards:
                    board.children[card] = Board((*board.cards, card), kept, len(alike))
    board.children = dict(sorted(board.children.items()))
    return list(board.children.values())
