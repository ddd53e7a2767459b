"""A hand's result with most of the luck taken out, and its mean left as it is.

The bots' chances of each play are known, so the showdown is against every hand that they could
hold. Each street's cards are then charged with how far they moved the player's share of the pot,
and the two dealt with how good they are. Both charges average 0.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from trainer.core.cards import Card
from trainer.poker.bots.holdings import starting_ranks
from trainer.poker.game.hand_record import HandRecord, Street
from trainer.poker.game.table_state import TableState, history, last_state
from trainer.poker.hands.evaluator import CARD_KEYS, CARD_MASKS, Floats, look_up_all, pack
from trainer.poker.ranges.hand_range import COMBO_KEYS, COMBO_MASKS, combo_index

_DEALS = 400
_WITH_LATER_BETS = 1.5  # a card that wins the pot wins some of the bets to come as well
_BEST_HAND, _GOOD_HANDS = 8.0, 0.04  # big blinds, and the share of hands over which that fades


class Tell(NamedTuple):
    street: Street
    player: int
    chances: Floats  # by combination, of the play that was made


def result_without_luck(
    record: HandRecord, tells: Sequence[Tell], rng: np.random.Generator
) -> float:
    """The hero's, in big blinds, in a hand with no rake."""
    assert record.hero is not None
    hero, end = record.hero, last_state(record).collected()
    cards = record.players[hero].cards

    def worth(state: TableState, board: Sequence[Card], before: int) -> float:
        ranges = np.ones((len(record.players), len(COMBO_KEYS)))
        for street, player, chances in tells:
            ranges[player] *= chances if street < before else 1
        return _collects(state, hero, cards, board, ranges, rng)

    chips = worth(end, end.board, len(Street)) - record.paid(hero)
    starts = {before.street: before for before, _ in reversed(list(history(end)))}
    for street, start in starts.items():
        if street and hero in start.live:
            earlier = start.board[: Street(street - 1).board_size]
            moved = worth(start, start.board, street) - worth(start, earlier, street)
            chips -= _WITH_LATER_BETS * moved
    dealt = _BEST_HAND * np.exp(-starting_ranks() / _GOOD_HANDS)
    return chips / end.big_blind - float(dealt[combo_index(cards)] - dealt.mean())


def _collects(
    state: TableState,
    hero: int,
    cards: Sequence[Card],
    board: Sequence[Card],
    ranges: Floats,
    rng: np.random.Generator,
) -> float:
    """If nobody bets again. Method: deal every seat from its range, and drop the deals that
    use a card twice."""
    if hero in state.folded or len(state.live) == 1:
        return state.pot * (hero in state.live)
    others = [player for player in range(len(ranges)) if player != hero]
    seen = pack([*cards, *board])[1]
    possible = ranges[others] * (COMBO_MASKS & seen == 0)
    deals = np.zeros((len(others), 0), np.int64)
    while deals.shape[1] < _DEALS:
        drawn = np.array([rng.choice(len(row), 4 * _DEALS, p=row / row.sum()) for row in possible])
        is_clean = np.bitwise_count(np.bitwise_or.reduce(COMBO_MASKS[drawn])) == 2 * len(others)
        deals = np.hstack([deals, drawn[:, is_clean]])
    used = np.bitwise_or.reduce(COMBO_MASKS[deals]) | seen
    shuffles = rng.random((len(used), len(CARD_MASKS))) + (used[:, None] & CARD_MASKS != 0)
    to_come = shuffles.argsort(axis=1)[:, : 5 - len(board)]
    key, mask = pack(board)
    keys, masks = key + CARD_KEYS[to_come].sum(axis=1), mask + CARD_MASKS[to_come].sum(axis=1)
    hands = np.insert(deals, hero, combo_index(cards), axis=0)
    strengths = look_up_all(keys + COMBO_KEYS[hands], masks | COMBO_MASKS[hands])
    chips = 0.0
    for amount, players in state.pots():
        if hero in players:
            is_best = strengths[list(players)] == strengths[list(players)].max(axis=0)
            chips += amount * float(np.mean(is_best[players.index(hero)] / is_best.sum(axis=0)))
    return chips
