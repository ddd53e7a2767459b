"""The price of a raise of any size, from the solved plays on either side of it.

Method: a raise is worth nearly the same over a wide band of sizes around the best. So its EV
leaves that of the solved raise slowly at first, and reaches that of a call at the smallest size,
or that of an all-in once the raise commits the stack.
"""

from math import log

import numpy as np

from trainer.poker.hands.evaluator import Floats
from trainer.poker.preflop.betting import COMMITTED, Betting, PreflopMove
from trainer.poker.preflop.solved_turn import SolvedTurn

_FLATNESS_ABOVE, _FLATNESS_BELOW = 3, 4
_NEVER_BEST = 0.001


def committing_raise(betting: Betting) -> float:
    """The size from which a raise is as good as all-in."""
    return min(COMMITTED * betting.effective_stack + betting.level, betting.effective_stack)


def price_raise(turn: SolvedTurn, real: Betting, to: float) -> tuple[Floats, float]:
    """The EVs, and how often everyone folds."""
    call = turn.evs[PreflopMove.CALL], 0.0
    all_in = turn.evs.get(PreflopMove.ALL_IN, call[0]), turn.folds.get(PreflopMove.ALL_IN, 0.0)
    usual, most = real.usual_raise(), committing_raise(real)
    if to >= most:
        evs, folds = all_in
    elif PreflopMove.RAISE not in turn.evs:
        way = log(to / real.level) / log(most / real.level)
        evs, folds = call[0] + way * (all_in[0] - call[0]), way * all_in[1]
    else:
        solved, solved_folds = turn.evs[PreflopMove.RAISE], turn.folds[PreflopMove.RAISE]
        (far, far_folds), end = (all_in, most) if to > usual else (call, real.level)
        way = log(to / usual) / log(end / usual)
        # A hand that loses by raising loses more, the more it risks.
        solved = solved + np.minimum(solved, 0) * ((to / usual) ** 0.5 - 1)
        flatness = _FLATNESS_ABOVE if to > usual else _FLATNESS_BELOW
        evs = solved + way**flatness * (far - solved)
        folds = solved_folds + way * (far_folds - solved_folds)
    return np.minimum(evs, turn.best_evs) - _NEVER_BEST, folds
