"""The price of every play before the flop, at any table, and the ranges that the plays leave."""

from dataclasses import dataclass
from functools import lru_cache
from math import log
from typing import NamedTuple

import numpy as np

from trainer.core.errors import IllegalActionError
from trainer.core.words import _
from trainer.poker.game.betting import turn_at
from trainer.poker.game.hand_record import Money, Move
from trainer.poker.game.rake import Rake
from trainer.poker.game.situations import BettingSituation, main_rival, situation_of
from trainer.poker.game.table_state import TableState
from trainer.poker.game.turn import Play, Turn
from trainer.poker.hands.evaluator import Floats
from trainer.poker.preflop.betting import Betting, PreflopMove
from trainer.poker.preflop.cells import CELL_OF_COMBO, EVERY_HAND, HANDS, best_part, range_mean
from trainer.poker.preflop.flop_values import flop_values
from trainer.poker.preflop.lookup import FoundTurn, at_price, find_turn, ranges_through
from trainer.poker.preflop.plausible import hand_strength
from trainer.poker.preflop.raise_sizes import price_raise
from trainer.poker.preflop.replay import replay
from trainer.poker.preflop.solved_turn import SolvedTurn

_DOUBT, _RE_RAISED_DOUBT, _CROWD_DOUBT, _GUESS_DOUBT = 0.02, 0.015, 0.015, 0.01
"""Shares of the pot after calling, which add up to the tolerance."""
_RESCALING_DOUBT = 0.05
"""More, for each step of the log of the real pot over the solved one."""
_LEAST_POT = 6.5
"""Once anyone has entered, the flop's worth is in doubt by a share of the raised pot."""


class PreflopOption(NamedTuple):
    """The arrays follow `CELLS`. They are shared, so must not be changed."""

    play: Play
    evs: Floats  # in big blinds: what the hand collects less what it puts in from here on
    frequencies: Floats
    folds: float | None = None  # to a raise: how often everyone folds
    called_equities: Floats | None = None  # roughly, against the hands that go on


@dataclass(frozen=True, eq=False)
class PreflopPrices:
    options: tuple[PreflopOption, ...]  # fold, check or call, then rising raises
    tolerance: float
    is_exact: bool  # on the solved tree; otherwise an estimate
    own_range: Floats  # by cell: the player's, before this turn
    equities: Floats  # by cell: against those who have entered, or else one random hand

    def range_share(self, option: PreflopOption) -> float:
        """How much of the player's range makes this play."""
        return range_mean(self.own_range, option.frequencies)


def price_preflop(
    state: TableState, player: int, rake: Rake, extra_raise_to: Money | None = None
) -> PreflopPrices:
    """`extra_raise_to`, in the table's money, adds a raise of that size to the options."""
    if state.board or player in state.folded or not state.stacks[player] or len(state.live) < 2:
        raise IllegalActionError(_("That player has no decision to make before the flop."))
    real = turn_at(state, player)
    steps, now = replay(state, player)
    found = find_turn(steps, now, rake)
    plays, blind = _usual_plays(real, now), state.big_blind
    turn = at_price(found.turn, now, tuple(plays))
    options = [
        _option(found.turn, turn, now, choice, play, blind) for choice, play in plays.items()
    ]
    if extra_raise_to is not None and all(play.to != extra_raise_to for play in plays.values()):
        real.require(play := Play(real.aggressive, extra_raise_to))
        options.append(_option(found.turn, turn, now, None, play, blind))
        options.sort(key=lambda option: option.play.to)
    return PreflopPrices(
        tuple(options),
        _tolerance(now, found),
        found.is_exact,
        turn.own_range,
        _equities(found.turn),
    )


def preflop_plays(turn: Turn) -> dict[PreflopMove, Play]:
    """The plays of `price_preflop`, in its order, with nothing solved."""
    return _usual_plays(turn, replay(turn.state, turn.player)[1])


def preflop_ranges(state: TableState, rake: Rake) -> tuple[Floats, ...]:
    """By player: a weight above 0 and up to 1 for each of `COMBOS`, after the play so far before
    the flop. The state may be of any street. No board card is removed."""
    ranges = ranges_through(replay(state)[0], len(state.stacks), rake, at_real_prices=True)
    return tuple(weights[CELL_OF_COMBO] for weights in ranges)


def line_id(turn: Turn) -> str:
    """The situation, the player's position, and that of the last to raise, such as `open:BB:CO`."""
    situation, state = situation_of(turn), turn.state
    parts = [situation.value, state.position(turn.player)]
    if situation not in (BettingSituation.FIRST_IN, BettingSituation.LIMPERS):
        parts.append(state.position(main_rival(turn)))
    return ":".join(parts)


def _tolerance(now: Betting, found: FoundTurn) -> float:
    rivals, pot = (now.entered & now.live & ~(1 << now.player)).bit_count(), now.pot_after_call
    doubt = _DOUBT + _RE_RAISED_DOUBT * (now.raises > 1) + _CROWD_DOUBT * (rivals > 1)
    doubt += _GUESS_DOUBT * ((not found.is_charted) + bool(rivals and not now.raises))
    doubt += _RESCALING_DOUBT * abs(log(pot / found.turn.betting.pot_after_call))
    return doubt * max(pot, _LEAST_POT if rivals else 2.5)


def _usual_plays(turn: Turn, now: Betting) -> dict[PreflopMove, Play]:
    plays = {PreflopMove.FOLD: Play(Move.FOLD)} if turn.to_call else {}
    plays[PreflopMove.CALL] = Play(turn.passive)
    if not turn.raise_refusal:
        if size := now.sized_raise():
            plays[PreflopMove.RAISE] = Play(
                turn.aggressive, turn.legal_size(size * turn.state.big_blind)
            )
        plays[PreflopMove.ALL_IN] = Play(turn.aggressive, turn.most_raise)
    return plays


def _option(
    solved: SolvedTurn,
    turn: SolvedTurn,
    now: Betting,
    choice: PreflopMove | None,
    play: Play,
    big_blind: Money,
) -> PreflopOption:
    """`turn` is the solved one at the real price. Rounding can leave it without a real raise."""
    if choice is not None and choice in turn.evs:
        evs, frequencies = turn.evs[choice], turn.frequency(choice)
        if not play.to:
            return PreflopOption(play, evs, frequencies)
        folds = turn.folds[choice]
    else:
        (evs, folds), frequencies = price_raise(turn, now, play.to / big_blind), np.zeros(HANDS)
    return PreflopOption(play, evs, frequencies, folds, _called_equities(solved, round(folds, 2)))


@lru_cache(maxsize=4096)
def _called_equities(turn: SolvedTurn, folds: float) -> Floats:
    """Against the best part of the strongest range that is in, as large as goes on."""
    betting = turn.betting
    rivals = [player for player in betting.players if player != betting.player]
    entered = [player for player in rivals if betting.entered >> player & 1]
    rival = betting.raiser if betting.raiser in rivals else (entered or rivals)[0]
    weights, going_on = turn.ranges[rival], 1 - folds ** (1 / len(entered or rivals))
    if betting.stacks[rival] > betting.level:
        weights = weights * best_part(weights, hand_strength(), max(going_on, 0.02))
    return flop_values().against(weights)


@lru_cache(maxsize=2048)
def _equities(turn: SolvedTurn) -> Floats:
    betting = turn.betting
    rivals = [p for p in betting.players if p != betting.player and betting.entered >> p & 1]
    opposing = [turn.ranges[rival] for rival in rivals] or [EVERY_HAND]
    equities: Floats = flop_values().equities([turn.own_range, *opposing])[0]
    return equities
