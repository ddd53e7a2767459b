"""The price of every play before the flop, at any table, and the ranges that the plays leave."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from trainer.core.errors import IllegalActionError
from trainer.poker.game.betting import turn_at
from trainer.poker.game.hand_record import Money, Move
from trainer.poker.game.rake import Rake
from trainer.poker.game.situations import BettingSituation, main_rival, situation_of
from trainer.poker.game.table_state import TableState
from trainer.poker.game.turn import Play, Turn
from trainer.poker.hands.evaluator import Floats
from trainer.poker.preflop.betting import Betting, Choice
from trainer.poker.preflop.cells import CELL_OF_COMBO, EVERY_HAND, HANDS, range_mean
from trainer.poker.preflop.flop_values import flop_values
from trainer.poker.preflop.lookup import (
    at_price,
    find_turn,
    like_raise,
    raise_evs,
    ranges_through,
)
from trainer.poker.preflop.replay import replay
from trainer.poker.preflop.solved_turn import SolvedTurn

_LEAST_TOLERANCE = 0.05
_CHARTED_TOLERANCE, _SOLVED_TOLERANCE = 0.02, 0.03
"""Shares of the pot after calling."""
_SAME_SIZE = 1.07
_NEVER: Floats = np.zeros(HANDS)


class PreflopOption(NamedTuple):
    """The arrays follow `CELLS`. They are shared, so must not be changed."""

    play: Play
    evs: Floats  # in big blinds: what the hand collects less what it puts in from here on
    frequencies: Floats
    folds: float | None = None  # to a raise: how often everyone folds


@dataclass(frozen=True, eq=False)
class PreflopPrices:
    options: tuple[PreflopOption, ...]  # fold, check or call, then rising raises
    tolerance: float
    is_exact: bool  # on the solved tree; otherwise an estimate
    line: str  # such as first-in:BTN or open:BB:CO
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
        raise IllegalActionError("That player has no decision to make before the flop.")
    real = turn_at(state, player)
    steps, now = replay(state, player)
    found = find_turn(steps, now, rake)
    turn = at_price(found.turn, now)
    options = _options(real, now, turn)
    if extra_raise_to is not None and all(o.play.to != extra_raise_to for o in options):
        real.require(Play(real.aggressive, extra_raise_to))
        options.append(_other_raise(real, now, found.turn, options, extra_raise_to, rake))
        options.sort(key=lambda option: option.play.to)
    share = _CHARTED_TOLERANCE if found.is_charted else _SOLVED_TOLERANCE
    return PreflopPrices(
        tuple(options),
        max(share * now.pot_after_call, _LEAST_TOLERANCE),
        found.is_exact,
        line_id(real),
        turn.own_range,
        _equities(found.turn),
    )


def preflop_ranges(state: TableState, rake: Rake) -> tuple[Floats, ...]:
    """By player: a weight above 0 and up to 1 for each of `COMBOS`, after the play so far before
    the flop. The state may be of any street. No board card is removed."""
    ranges = ranges_through(replay(state)[0], len(state.stacks), rake, at_real_prices=True)
    return tuple(weights[CELL_OF_COMBO] for weights in ranges)


def line_id(turn: Turn) -> str:
    """The situation, the player's position, and that of the last to raise."""
    situation, state = situation_of(turn), turn.state
    parts = [situation.value, state.position(turn.player)]
    if situation not in (BettingSituation.FIRST_IN, BettingSituation.LIMPERS):
        parts.append(state.position(main_rival(turn)))
    return ":".join(parts)


def _options(real: Turn, now: Betting, turn: SolvedTurn) -> list[PreflopOption]:
    """Rounding can give the solved turn a raise that the real one lacks, or the other way about.
    The next smaller play then stands in."""
    options = []
    if real.to_call:
        options.append(PreflopOption(Play(Move.FOLD), _NEVER, turn.frequency(Choice.FOLD)))
    calls, raises = turn.frequency(Choice.CALL), turn.frequency(Choice.RAISE)
    shoves = turn.frequency(Choice.ALL_IN)
    if not real.to_call:
        calls = calls + turn.frequency(Choice.FOLD)
    if real.raise_refusal:
        calls = calls + raises + shoves
    options.append(PreflopOption(Play(real.passive), turn.evs[Choice.CALL], calls))
    if real.raise_refusal:
        return options
    if Choice.RAISE in turn.evs:
        times = turn.betting.usual_raise() / turn.betting.level
        to = real.legal_size(times * now.level * real.state.big_blind)
        if to < real.most_raise:
            play = Play(real.aggressive, to)
            options.append(
                PreflopOption(play, turn.evs[Choice.RAISE], raises, turn.folds[Choice.RAISE])
            )
        else:
            shoves = shoves + raises
    evs = turn.evs.get(Choice.ALL_IN, turn.evs[Choice.CALL])
    folds = turn.folds.get(Choice.ALL_IN, 0.0)
    return [*options, PreflopOption(Play(real.aggressive, real.most_raise), evs, shoves, folds)]


def _other_raise(
    real: Turn,
    now: Betting,
    solved: SolvedTurn,
    options: list[PreflopOption],
    to: Money,
    rake: Rake,
) -> PreflopOption:
    play = Play(real.aggressive, to)
    nearest = min(options, key=lambda option: abs(option.play.to - to))
    if to / _SAME_SIZE <= nearest.play.to <= to * _SAME_SIZE:
        return nearest._replace(play=play, evs=nearest.evs - 0.001, frequencies=_NEVER)
    choice, like = like_raise(solved, now, to / real.state.big_blind)
    if choice is Choice.ALL_IN:
        return options[-1]._replace(play=play, evs=options[-1].evs - 0.001, frequencies=_NEVER)
    evs, folds = raise_evs(solved, like, rake)
    return PreflopOption(play, solved.rescaled(evs, now.pot_after_call, now.to_call), _NEVER, folds)


@lru_cache(maxsize=2048)
def _equities(turn: SolvedTurn) -> Floats:
    betting = turn.betting
    rivals = [p for p in betting.players if p != betting.player and betting.entered >> p & 1]
    return flop_values().equities([turn.ranges[rival] for rival in rivals] or [EVERY_HAND])
