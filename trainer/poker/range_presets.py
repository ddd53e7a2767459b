"""Ready-made ranges: baselines to start from, not solutions."""

from functools import cache

from trainer.core.bundled import bundled_toml
from trainer.poker.opponent_types import OpponentType, require_table_size
from trainer.poker.range_text import parse_range
from trainer.poker.ranges import Range


@cache
def _presets(kind: str, seats: int) -> dict[str, Range]:
    require_table_size(seats)
    texts = bundled_toml("ranges.toml")[kind][str(seats)]
    return {name: parse_range(text) for name, text in texts.items()}


def opening_ranges(seats: int) -> dict[str, Range]:
    """What to raise when first in, at 100 big blinds, by position in the order of play."""
    return dict(_presets("opening", seats))


def type_ranges(seats: int) -> dict[OpponentType, Range]:
    """The hands that a typical player of each type takes to a flop."""
    return {OpponentType(name): hands for name, hands in _presets("played", seats).items()}
