"""The play before the flop: its prices, and the ranges that it sends on."""

from collections.abc import Mapping

from trainer.poker.bots.estimate import estimate_range
from trainer.poker.bots.styles import estimate_style
from trainer.poker.evaluation.result import OpponentRange, RangeStep
from trainer.poker.game.hand_record import Move, Street
from trainer.poker.game.rake import Rake
from trainer.poker.game.table_state import TableState, history
from trainer.poker.opponents.statistics import Counts
from trainer.poker.ranges.hand_range import Range


def flop_ranges(state: TableState, rake: Rake) -> Mapping[int, OpponentRange]:
    """Each range that saw the flop, from the actions before it alone."""
    flop = next((before for before, _ in history(state) if before.board), state)
    style, ranges = estimate_style(Counts(), len(state.stacks)), {}
    for player in flop.live:
        weights, steps = estimate_range(flop, player, style)
        narrowing = tuple(RangeStep(Street.PREFLOP, Move(step.move), step.share) for step in steps)
        ranges[player] = OpponentRange(player, Range(weights / weights.max()), narrowing)
    return ranges
