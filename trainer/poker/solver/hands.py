"""The two ranges as the kernels want them: sorted by strength on every board."""

import numpy as np

from trainer.core.cards import DECK
from trainer.poker.hands.evaluator import (
    BLOCKED,
    CARD_KEYS,
    CARD_MASKS,
    Integers,
    look_up_all,
    strength_table,
)
from trainer.poker.ranges.hand_range import COMBO_CARDS, COMBO_KEYS, COMBO_MASKS, COMBOS
from trainer.poker.solver.boards import RENAMED_COMBOS, Board
from trainer.poker.solver.shapes import (
    CARD_SLOTS,
    CHUNK,
    LANES,
    PAST_STRONGEST,
    SortedHands,
    Table,
    padded,
    sweep_size,
)


def hand_tables(combos: tuple[Integers, Integers], streets: list[list[Board]]) -> SortedHands:
    """Boards are numbered street by street."""
    from trainer.poker.solver.kernels.sweeps import plan_sweeps  # only a solve needs numba

    widths = np.array([padded(len(held), CHUNK) for held in combos], np.int64)
    width, boards = int(widths.max()), sum(map(len, streets))
    unfinished = [board for street in streets[:-1] for board in street]
    hands = SortedHands(
        widths,
        steps=np.empty((2, boards, width, 3), np.uint16),
        marks=np.empty((2, boards, width, 6), np.uint16),
        ends=np.full((2, width, 3), width * LANES, np.uint16),
        unblocked=np.zeros((2, len(DECK) if unfinished else 0, width), np.float32),
        orbits=np.zeros((2, len(unfinished), width), np.uint16),
    )
    hands.orbits[:] = np.arange(width)
    cards = np.full((2, width, 2), len(DECK), np.uint8)
    strengths = np.full((2, boards, width + 1), PAST_STRONGEST, np.uint16)
    firsts = np.empty((2, CARD_SLOTS + 1), np.uint16)
    for player, held in enumerate(combos):
        count = len(held)
        cards[player, :count] = COMBO_CARDS[held]
        strengths[player, :, :count] = np.concatenate([board_strengths(held, s) for s in streets])
        hands.ends[player, :count, 2] = LANES * _places(combos[1 - player], width)[held]
        if unfinished:
            hands.unblocked[player, :, :count] = CARD_MASKS[:, None] & COMBO_MASKS[held] == 0
        for index, board in enumerate(unfinished):
            if len(board.symmetries) > 1:
                hands.orbits[player, index, :count] = first_alike(held, board)
    for player in range(2):
        holders = np.bincount(cards[player, : widths[player]].ravel(), minlength=CARD_SLOTS)
        totals = player * sweep_size(width)
        lasts = totals + LANES * (width + (holders + 1).cumsum())
        firsts[player, :-1], firsts[player, -1] = lasts - LANES * holders, totals
        hands.ends[1 - player, :, :2] = lasts[cards[1 - player]]
    order = np.argsort(strengths, axis=2, kind="stable").astype(np.uint16)
    plan_sweeps(cards, strengths, order, firsts, hands)
    return hands


def first_alike(held: Integers, board: Board) -> Integers:
    """For each hand, the place of the first that the board's symmetries can turn it into."""
    first = np.min([RENAMED_COMBOS[suits][held] for suits in board.symmetries], axis=0)
    places: Integers = np.searchsorted(held, first)
    return places


def _places(held: Integers, missing: int) -> Integers:
    places = np.full(len(COMBOS), missing)
    places[held] = np.arange(len(held))
    return places


def board_strengths(held: Integers, boards: list[Board]) -> Table:
    """By board and hand, `PAST_STRONGEST` if blocked. All hands are level before the river."""
    cards = np.array([board.cards for board in boards])
    keys, masks = CARD_KEYS[cards].sum(axis=1), CARD_MASKS[cards].sum(axis=1)
    if cards.shape[1] < 5:
        table = np.where(masks[:, None] & COMBO_MASKS[held], BLOCKED, 0)
    elif len(boards) == 1 and not (masks & COMBO_MASKS[held]).any():
        table = look_up_all(COMBO_KEYS[held] + keys, COMBO_MASKS[held] | masks)[None]
    else:
        table = strength_table(COMBO_KEYS[held], COMBO_MASKS[held], keys, masks).T
    return np.where(table == BLOCKED, np.uint16(PAST_STRONGEST), table.astype(np.uint16))
