"""The two ranges as the kernels want them: sorted by strength on every board."""

import numpy as np

from trainer.poker.hands.evaluator import BLOCKED, CARD_KEYS, CARD_MASKS, Integers, strength_table
from trainer.poker.ranges.hand_range import COMBO_CARDS, COMBO_KEYS, COMBO_MASKS, COMBOS
from trainer.poker.solver.boards import RENAMED_COMBOS, Board
from trainer.poker.solver.shapes import PAST_STRONGEST, SortedHands, Table, padded


def hand_tables(combos: tuple[Integers, Integers], streets: list[list[Board]]) -> SortedHands:
    """Boards are numbered street by street. One spare column ends every list of strengths."""
    widths = np.array([padded(len(held)) for held in combos], np.int64)
    width, boards = int(widths.max()), sum(map(len, streets))
    unfinished = [board for street in streets[:-1] for board in street]
    hands = SortedHands(
        widths,
        cards=np.zeros((2, width, 2), np.uint8),
        twins=np.full((2, width), width, np.uint16),
        order=np.empty((2, boards, width + 1), np.uint16),
        strengths=np.full((2, boards, width + 1), PAST_STRONGEST, np.uint16),
        orbits=np.zeros((2, len(unfinished), width), np.uint16),
    )
    hands.order[:] = np.arange(width + 1)
    hands.orbits[:] = np.arange(width)
    for player, held in enumerate(combos):
        count = len(held)
        hands.cards[player, :count] = COMBO_CARDS[held]
        hands.twins[player, :count] = _places(combos[1 - player], width)[held]
        strengths = np.concatenate([board_strengths(held, street) for street in streets])
        hands.order[player, :, :count] = np.argsort(strengths, axis=1, kind="stable")
        hands.strengths[player, :, :count] = np.sort(strengths, axis=1, kind="stable")
        for index, board in enumerate(unfinished):
            hands.orbits[player, index, :count] = first_alike(held, board)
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
    if cards.shape[1] == 5:
        table = strength_table(COMBO_KEYS[held], COMBO_MASKS[held], keys, masks).T
    else:
        table = np.where(masks[:, None] & COMBO_MASKS[held], BLOCKED, 0)
    return np.where(table == BLOCKED, np.uint16(PAST_STRONGEST), table.astype(np.uint16))
