"""The range behind a play: the solved one, or a plausible one where the solve has next to none."""

from dataclasses import replace
from functools import cache

import numpy as np

from trainer.poker.hands.evaluator import Floats
from trainer.poker.preflop.betting import Betting, PreflopMove
from trainer.poker.preflop.cells import CELL_SIZES, EVERY_HAND, best_part, range_mean, top_hands
from trainer.poker.preflop.flop_values import flop_values
from trainer.poker.preflop.solved_turn import SolvedTurn

_SLIPS = 0.004
"""The share of a range that is any hand at all, so that every hand has a price later."""
_LEAST_WEIGHT = 1e-5
_NARROWING = 0.3
"""A raise n times the usual one is made with n to the minus this of the usual hands."""
_LARGE = 1.3
_BEST_RAISED = 0.7
_FEWEST_COMBOS = 30
"""About queens or better and ace-king. Nobody is taken to raise with aces alone."""
_SHOVED_WIDER, _ACES_SHOVED = 1.3, 0.5
"""An all-in over a 3-bet adds hands that fear a flop, and lacks the aces that want a call."""


def is_limp(betting: Betting) -> bool:
    """A call of the blind by anyone who could not see the flop for half of it."""
    return not betting.raises and betting.to_call > betting.level * 0.7


@cache
def limping_range() -> Floats:
    """Middling hands, and now and then one of the best."""
    return _with_slips(EVERY_HAND, top_hands(0.42) * (1 - 0.8 * top_hands(0.1)))


def range_after(
    turn: SolvedTurn, choice: PreflopMove, to: float = 0.0, narrowing: float = _NARROWING
) -> Floats:
    """`to` is the size of a raise, where it is not the usual one."""
    if choice is PreflopMove.CALL and is_limp(turn.betting):
        return limping_range()
    chances, own = turn.frequency(choice), turn.own_range
    if choice is PreflopMove.CALL and not is_solved(turn, choice):
        passive = 1 - 0.8 * _raising(turn)
        least = min(_usual_calls(turn.betting) / range_mean(own, passive), 1)
        merit = turn.evs.get(choice, turn.best_evs)  # a rough solve may have left the call out
        chances = passive * best_part(own * passive, merit, least)
    elif choice in (PreflopMove.RAISE, PreflopMove.ALL_IN):
        to = turn.betting.effective_stack if choice is PreflopMove.ALL_IN else to
        times = max(to / turn.betting.usual_raise(), 1)
        if _lacks_the_best(turn, choice) and _is_common(turn, choice):
            chances = np.maximum(chances, _BEST_RAISED * _best_hands(own))
        elif not is_solved(turn, choice):
            share = max(range_mean(own, _raising(turn)), _least_raises(turn.betting))
            is_over_three_bet = choice is PreflopMove.ALL_IN and _is_three_bet(turn.betting)
            share *= _SHOVED_WIDER if is_over_three_bet else times**-narrowing
            share = max(share, _FEWEST_COMBOS / float(own @ CELL_SIZES))
            chances = best_part(own, hand_strength(), share)
            if is_over_three_bet:
                chances[hand_strength().argmax()] *= _ACES_SHOVED
        elif choice is PreflopMove.RAISE and times > _LARGE:
            chances = chances * best_part(own * chances, hand_strength(), times**-narrowing)
    return _with_slips(own, chances)


def readings(turn: SolvedTurn, choice: PreflopMove) -> list[Floats]:
    """What opponents may make of a play that the solve does not make. They take a limp for a weak
    hand and a huge all-in for a very strong one, or else either for an ordinary raise."""
    at_face_value = range_after(turn, choice, narrowing=2 * _NARROWING)
    return [at_face_value, _with_slips(turn.own_range, _raising(turn))]


def with_all_in_called(turn: SolvedTurn) -> SolvedTurn:
    """However strong an unsolved all-in looks, a raiser calls it with their best hands."""
    betting, all_in = turn.betting, PreflopMove.ALL_IN
    if not betting.raises or all_in not in turn.evs or all_in in turn.frequencies:
        return turn
    values, raiser = flop_values(), turn.ranges[betting.raiser]
    callers = raiser * _best_hands(raiser)
    called = values.deals @ callers / (values.deals @ raiser)
    pot, behind = betting.pot_after_call, betting.effective_stack - betting.level
    shown_down = values.against(callers) * (pot + 2 * behind) - behind
    most = (1 - called) * pot + called * shown_down - betting.to_call
    return replace(turn, evs={**turn.evs, all_in: np.minimum(turn.evs[all_in], most)})


def is_solved(turn: SolvedTurn, choice: PreflopMove) -> bool:
    """Whether the solve's range for this choice can be believed of a real player."""
    if choice is PreflopMove.FOLD:
        return True
    if choice is PreflopMove.CALL:
        share = range_mean(turn.own_range, turn.frequency(choice))
        return not is_limp(turn.betting) and share >= _usual_calls(turn.betting) / 3
    made = turn.own_range * turn.frequency(choice)
    is_varied = bool(made @ CELL_SIZES > _FEWEST_COMBOS / 2 * made.max())
    return is_varied and _is_common(turn, choice) and not _lacks_the_best(turn, choice)


def _is_three_bet(betting: Betting) -> bool:
    """Whether the player's own open has been raised."""
    return betting.raises == 2 and bool(betting.aggressors >> betting.player & 1)


def _is_common(turn: SolvedTurn, choice: PreflopMove) -> bool:
    share, raising = (
        range_mean(turn.own_range, f) for f in (turn.frequency(choice), _raising(turn))
    )
    return share >= max(raising / 6, _least_raises(turn.betting) / 3)


def _lacks_the_best(turn: SolvedTurn, choice: PreflopMove) -> bool:
    """A solve may just call a re-raise with its best hands, where players raise with them."""
    usual = PreflopMove.RAISE if PreflopMove.RAISE in turn.frequencies else PreflopMove.ALL_IN
    if choice is not usual or turn.betting.raises < 2:
        return False
    best = turn.own_range * _best_hands(turn.own_range)
    raised = min(range_mean(best, _raising(turn)), _raising(turn)[hand_strength().argmax()])
    return bool(raised < _BEST_RAISED)


def _best_hands(weights: Floats) -> Floats:
    return best_part(weights, hand_strength(), _FEWEST_COMBOS / float(weights @ CELL_SIZES))


def _usual_calls(betting: Betting) -> float:
    if not betting.raises or betting.entered >> betting.player & 1:
        return 0.2
    return 0.08 if betting.raises == 1 and betting.level <= 6 else 0.02


def _least_raises(betting: Betting) -> float:
    return 0.06 if betting.entered >> betting.player & 1 or not betting.raises else 0.015


def _raising(turn: SolvedTurn) -> Floats:
    return turn.frequency(PreflopMove.RAISE) + turn.frequency(PreflopMove.ALL_IN)


@cache
def hand_strength() -> Floats:
    """Equity against the hands that would call a large raise."""
    values = flop_values()
    return values.against(best_part(EVERY_HAND, values.against(EVERY_HAND), 0.08))


def _with_slips(before: Floats, chances: Floats) -> Floats:
    after = before * (chances + _SLIPS * max(range_mean(before, chances), _SLIPS))
    weights: Floats = np.maximum(after / after.max(), _LEAST_WEIGHT)
    return weights
