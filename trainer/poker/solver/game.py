"""A spot made ready for the kernels: its boards, its hands, and where its numbers are stored."""

import os
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from trainer.core.cards import DECK
from trainer.poker.hands.evaluator import CARD_MASKS, Floats, Integers
from trainer.poker.ranges.hand_range import COMBO_CARDS, COMBO_MASKS, COMBOS
from trainer.poker.solver.boards import Board, deal_boards
from trainer.poker.solver.hands import first_alike, hand_tables
from trainer.poker.solver.layout import Layout
from trainer.poker.solver.shapes import (
    CHUNK,
    CLOSE,
    LANES,
    OPEN,
    VISIT,
    Singles,
    SortedHands,
    Table,
    sweep_size,
)
from trainer.poker.solver.spot import Side, SolverSpot
from trainer.poker.solver.storage import Stored, is_packed, pack, unpack
from trainer.poker.solver.tree import Point, Tree

_BYTES_A_BOARD, _BYTES_A_POINT = 400, 1000
_BYTES_A_HAND = 36  # on each board, in the plans of both players' sweeps
_MOST_UNPACKED = 25_000_000
_WORTH_THREADS, _PIECE_SIZE = 600_000, 100_000
"""Stored numbers in a piece. It does not depend on the threads, so neither does any sum."""


def core_count() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


class SolverGame:
    """Storage is one flat array: street by street, a block for each board."""

    def __init__(
        self,
        spot: SolverSpot,
        tree: Tree | None = None,
        boards: list[list[Board]] | None = None,
        *,
        packed: bool | None = None,
    ) -> None:
        """A tree or boards may be given in place of those that the spot makes."""
        self.spot, self.tree = spot, tree or Tree(spot)
        oop, ip = (spot.live_range(player) for player in Side)
        self.combos = (oop.combos, ip.combos)
        """A kernel's hand is a place in one of these."""
        self.weights = (oop.weights[oop.combos], ip.weights[ip.combos])
        self.boards = boards or deal_boards(spot)
        self.layout = Layout(self.tree, (len(oop.combos), len(ip.combos)))
        sizes = zip(self.boards, self.layout.block_sizes, strict=True)
        *self._bases, self.size = accumulate((len(b) * size for b, size in sizes), initial=0)
        self.is_packed = self.size > _MOST_UNPACKED if packed is None else packed
        """Whether a solve keeps its numbers in 16 bits."""
        self._visits: dict[Board, Table] = {}

    @property
    def bytes(self) -> int:
        """Regrets and averages, the sorted hands, each thread's scratch, and the bookkeeping."""
        boards, layout = sum(map(len, self.boards)), self.layout
        pieces = self.piece_count(self.boards[0][0])
        plane, width = layout.street_ends[-1], layout.width
        scratch = (
            4
            * max(min(pieces, core_count()), 1)
            * (2 * plane + LANES * width + 2 * sweep_size(width))
        )
        scratch += 4 * pieces * len(layout.deal_rows[0]) * width
        bookkeeping = _BYTES_A_BOARD * boards + _BYTES_A_POINT * len(layout.places)
        stored = (4 if self.is_packed else 8) * self.size
        return stored + _BYTES_A_HAND * boards * width + scratch + bookkeeping

    @cached_property
    def hands(self) -> SortedHands:
        return hand_tables(self.combos, self.boards)

    @cached_property
    def deals(self) -> float:
        """The weight of all the pairs of hands that can be dealt."""
        return float(self.weights[Side.OOP] @ self.met(Side.OOP, self.weights[Side.IP]))

    @cached_property
    def check_down(self) -> "SolverGame":
        """The same cards with no betting, whose values are equities."""
        game = SolverGame(SolverSpot(self.spot.board, self.spot.ranges, 1, 1, {}))
        game.boards, game.hands = self.boards, self.hands
        return game

    def piece_count(self, board: Board) -> int:
        """How many pieces of work the boards after this one make, or 0 if one would do."""
        below = self.size_below(board)
        return min(len(board.children), below // _PIECE_SIZE) if below > _WORTH_THREADS else 0

    def size_below(self, board: Board) -> int:
        """Roughly how many stored numbers a walk from this board meets."""
        return self.size // len(self.boards[self.street_of(board)])

    def base(self, board: Board) -> int:
        street = self.street_of(board)
        return self._bases[street] + board.place * self.layout.block_sizes[street]

    def street_of(self, board: Board) -> int:
        return len(board.cards) - len(self.spot.board)

    def visits(self, board: Board) -> Table:
        """The steps of a walk from this board on."""
        if board not in self._visits:
            self._visits[board] = np.array(list(self._steps(board)), VISIT)
        return self._visits[board]

    def _steps(self, board: Board) -> Iterator[tuple[int, ...]]:
        street = self.street_of(board)
        number = sum(map(len, self.boards[:street])) + board.place
        symmetric = bool(board.children) and len(board.symmetries) > 1
        unseen = len(DECK) - 4 - len(board.cards) + 1
        rest = self.base(board), symmetric, board.copies, unseen * board.sample
        yield number, board.cards[-1], street, OPEN if board.children else OPEN | CLOSE, *rest
        if board.children:
            for child in board.children.values():
                yield from self._steps(child)
            yield number, board.cards[-1], street, CLOSE, *rest

    def read(self, storage: Stored, point: Point, boards: slice = slice(None)) -> Singles:
        """A decision's numbers, as [board][action][hand]."""
        assert point.player is not None
        chunks = self._chunks(storage, point, boards).transpose(0, 2, 1, 3)
        numbers = chunks.reshape(*chunks.shape[:2], -1)[..., : len(self.combos[point.player])]
        return unpack(numbers) if is_packed(storage) else numbers

    def write(
        self, storage: Stored, point: Point, numbers: Table, boards: slice = slice(None)
    ) -> None:
        chunks = self._chunks(storage, point, boards).transpose(0, 2, 1, 3)
        whole = np.zeros((*chunks.shape[:2], chunks.shape[2] * CHUNK), np.float32)
        whole[..., : numbers.shape[-1]] = numbers
        chunks[:] = (pack(whole) if is_packed(storage) else whole).reshape(chunks.shape)

    def _chunks(self, storage: Stored, point: Point, boards: slice) -> Table:
        assert point.player is not None
        place, actions = self.layout.places[point], len(point.actions)
        count, size = len(self.boards[place.street]), self.layout.block_sizes[place.street]
        blocks = storage[self._bases[place.street] :][: count * size].reshape(count, size)[boards]
        numbers = blocks[:, place.slot : place.slot + actions * self.layout.widths[point.player]]
        return numbers.reshape(len(blocks), -1, actions, CHUNK)

    def by_combo(self, player: Side, by_hand: Table, absent: float = 0) -> Floats:
        """Spreads the last axis over all 1,326 combinations."""
        spread = np.full((*by_hand.shape[:-1], len(COMBOS)), absent, np.float64)
        spread[..., self.combos[player]] = by_hand
        return spread

    def met(self, hero: Side, opposing: Floats) -> Floats:
        """For each of the hero's hands, the opposing reach that shares no card with it."""
        held = self.combos[hero.other]
        by_card = np.bincount(COMBO_CARDS[held].ravel(), opposing.repeat(2), len(DECK))
        blocked = by_card[COMBO_CARDS[self.combos[hero]]].sum(axis=1)
        twins = self.by_combo(hero.other, opposing)[self.combos[hero]]
        met: Floats = opposing.sum() - blocked + twins
        # Where nearly everything cancels, add up what is left instead.
        doubtful = met < 1e-6 * opposing.sum()
        met[doubtful] = (
            COMBO_MASKS[self.combos[hero][doubtful], None] & COMBO_MASKS[held] == 0
        ) @ opposing
        return met

    def can_meet(self, hero: Side, opposing: NDArray[np.bool_]) -> NDArray[np.bool_]:
        return self.met(hero, opposing.astype(np.float64)) > 0

    def orbits(self, player: Side, board: Board) -> Integers:
        return first_alike(self.combos[player], board)

    def unblocked(self, player: Side, board: Board) -> NDArray[np.bool_]:
        taken = CARD_MASKS[list(board.cards)].sum()
        unblocked: NDArray[np.bool_] = COMBO_MASKS[self.combos[player]] & taken == 0
        return unblocked
