"""Deals spots worth thinking about, against an opponent whose hand would bet."""

from collections.abc import Callable, Sequence

import numpy as np

from trainer.core.cards import DECK, Card
from trainer.poker.audit.outs import Standing, outs_against, standing, textbook_outs
from trainer.poker.audit.spot import Spot
from trainer.poker.hands.draws import Draw, draws
from trainer.poker.hands.made_hand import Holding, holding
from trainer.poker.hands.table_cards import unseen_cards

Cards = Sequence[Card]

_POTS = (40, 60, 80, 100, 120, 160, 200, 240, 300)
_BET_SIZES = (0.2, 0.25, 1 / 3, 0.5, 2 / 3, 0.75, 1.0, 1.5)
_CHIP = 5
_OPPONENTS_TRIED = 30


def _drawing_to(*wanted: Draw) -> Callable[[Cards, Cards], bool]:
    return lambda hand, board: (
        holding(hand, board) < Holding.TOP_PAIR and any(d in wanted for d in draws(hand, board))
    )


def _holding_from(weakest: Holding, strongest: Holding) -> Callable[[Cards, Cards], bool]:
    return lambda hand, board: weakest <= holding(hand, board) <= strongest


_THEMES = (
    (0.34, _drawing_to(Draw.FLUSH, Draw.NUT_FLUSH), Standing.BEHIND),
    (0.26, _drawing_to(Draw.OPEN_ENDED, Draw.DOUBLE_GUTSHOT), Standing.BEHIND),
    (0.16, _drawing_to(Draw.GUTSHOT), Standing.BEHIND),
    (0.06, _drawing_to(Draw.TWO_OVERCARDS), Standing.BEHIND),
    (0.10, _holding_from(Holding.BOTTOM_PAIR, Holding.MIDDLE_PAIR), Standing.BEHIND),
    (0.08, _holding_from(Holding.TOP_PAIR, Holding.SET), Standing.AHEAD),
)


def deal_spot(
    rng: np.random.Generator,
    *,
    behind_only: bool = False,
    suits_lesson: Callable[[Cards, Cards], bool] | None = None,
) -> Spot:
    """A flop or turn with a known opponent. A hand that is behind always has outs.

    With `suits_lesson`, it is any hand and board worth dealing that passes that test.
    """
    themes = [theme for theme in _THEMES if not behind_only or theme[2] is Standing.BEHIND]
    shares = np.array([theme[0] for theme in themes])
    _, fits, wanted = themes[rng.choice(len(themes), p=shares / shares.sum())]
    tests = [test for _, test, lead in themes if lead is wanted] if suits_lesson else [fits]
    board_size = 3 if rng.random() < 0.6 else 4
    while True:
        cards = _draw(rng, DECK, 2 + board_size)
        hand = _high_first(cards[:2])
        board = _high_first(cards[2:5]) + cards[5:]
        if not _playable(hand) or (suits_lesson and not suits_lesson(hand, board)):
            continue
        if not (any(test(hand, board) for test in tests) and textbook_outs(hand, board)):
            continue
        if against := _opponent(rng, hand, board, wanted):
            break
    before = int(rng.choice(_POTS))
    bet = _CHIP * round(before * float(rng.choice(_BET_SIZES)) / _CHIP)
    # On the flop, all-in decides between times 2 and times 4, so it comes up often.
    all_in = rng.random() < (0.4 if board_size == 3 else 0.2)
    return Spot(hand, board, before + bet, bet, against, all_in)


def _opponent(
    rng: np.random.Generator, hand: Cards, board: Cards, wanted: Standing
) -> tuple[Card, ...] | None:
    deck = unseen_cards(hand, board)
    would_bet = _holding_from(Holding.TOP_PAIR, Holding.FLUSH)
    would_semi_bluff = _drawing_to(Draw.FLUSH, Draw.NUT_FLUSH, Draw.OPEN_ENDED)
    for _ in range(_OPPONENTS_TRIED):
        against = _high_first(_draw(rng, deck, 2))
        if not _playable(against) or standing(hand, board, against) is not wanted:
            continue
        if would_bet(against, board) or would_semi_bluff(against, board):
            changes = outs_against(hand, board, against)
            if changes.outs or changes.feared:
                return against
    return None


def _draw(rng: np.random.Generator, deck: Cards, count: int) -> tuple[Card, ...]:
    return tuple(deck[i] for i in rng.permutation(len(deck))[:count])


def _high_first(cards: Cards) -> tuple[Card, ...]:
    return tuple(sorted(cards, reverse=True))


def _playable(hand: Cards) -> bool:
    """Roughly the hands that people see a flop with."""
    high, low = hand
    gap = high.rank - low.rank
    if high.suit is low.suit:
        return high.rank >= 13 or (gap <= 3 and low.rank >= 4)
    return gap == 0 or low.rank >= 9 or (gap == 1 and low.rank >= 7)
