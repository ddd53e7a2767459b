"""Equity from random deals, with its standard error."""

from math import prod

import numpy as np

from trainer.core.errors import ImpossibleInputError
from trainer.core.words import _
from trainer.poker.equity.exact import EquityTable, Progress
from trainer.poker.equity.sample_kernel import draw_in_turn
from trainer.poker.equity.showdown import Equity, payouts, winner_sets
from trainer.poker.hands.evaluator import CARD_KEYS, CARD_MASKS, look_up_all, pack
from trainer.poker.ranges.deals import key_cards
from trainer.poker.ranges.hand_range import COMBO_KEYS, COMBO_MASKS

_BATCH = 5_000
_FIRST_CHECK = 50_000
_FEWEST_USEFUL = 100  # with fewer effective samples, the standard error itself is a guess


def sample_equity(
    table: EquityTable, samples: int, rng: np.random.Generator, progress: Progress
) -> Equity:
    """A weighted mean over `samples` deals. Its error is that of a ratio, by the delta method."""
    players = len(table.ranges)
    # The players with least choice draw first, which keeps the weights even.
    order = np.lexsort(
        ([len(r.combos) for r in table.ranges], [len(key_cards(r)) for r in table.ranges])
    )
    hands, deck = [table.ranges[player] for player in order], [card.index for card in table.deck]
    # A board card is drawn like a hand, from a "range" of single cards.
    to_come = 5 - len(table.board)
    keys = np.concatenate([COMBO_KEYS[r.combos] for r in hands] + [CARD_KEYS[deck]] * to_come)
    masks = np.concatenate([COMBO_MASKS[r.combos] for r in hands] + [CARD_MASKS[deck]] * to_come)
    seats = [r.steps[r.combos] for r in hands] + [np.ones(len(deck), np.int64)] * to_come
    steps, starts = np.concatenate(seats), np.cumsum([0, *map(len, seats)])
    start_weight = 1 / prod(float(seat.sum()) for seat in seats)
    board_key, board_mask = pack(table.board)

    by_winners, squares = np.zeros((2, 1 << players))
    for done in range(0, samples, _BATCH):
        progress(done / samples)
        if done >= _FIRST_CHECK and not by_winners.any():
            break
        count = min(_BATCH, samples - done)
        picks, weights = np.zeros((len(seats), count), np.int64), np.full(count, start_weight)
        draw_in_turn(masks, steps, starts, rng.random((count, len(seats))), picks, weights)
        picks, weights = picks[:, weights > 0], weights[weights > 0]
        key, mask = keys[picks], masks[picks]
        strengths = look_up_all(
            key[:players] + (board_key + key[players:].sum(axis=0)),
            mask[:players] | (board_mask + mask[players:].sum(axis=0)),
        )
        winners = winner_sets(strengths[order.argsort()])
        by_winners += np.bincount(winners, weights, len(by_winners))
        squares += np.bincount(winners, weights**2, len(squares))

    total = by_winners.sum()
    if total**2 <= _FEWEST_USEFUL * squares.sum():
        raise ImpossibleInputError(
            _("These ranges can seldom or never be dealt together: they need the same cards.")
        )
    tally = payouts(players) @ by_winners
    deviations = payouts(players)[0] - tally[0][:, None] / total
    return Equity.from_tally(tally, np.sqrt(deviations**2 @ squares) / total)
