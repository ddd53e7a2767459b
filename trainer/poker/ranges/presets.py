"""Ready-made ranges: baselines to start from, not solutions."""

from functools import cache

from trainer.core.disk.bundled import bundled_toml
from trainer.poker.game.positions import require_table_size
from trainer.poker.ranges.hand_range import Range
from trainer.poker.ranges.notation import parse_range


@cache
def _presets(kind: str, seats: int) -> dict[str, Range]:
    require_table_size(seats)
    texts = bundled_toml("ranges.toml")[kind][str(seats)]
    return {name: parse_range(text) for name, text in texts.items()}


def opening_ranges(seats: int) -> dict[str, Range]:
    """What to raise when first in, at 100 big blinds, by position in the order of play."""
    return dict(_presets("opening", seats))


def type_ranges(seats: int) -> dict[str, Range]:
    """The hands that a typical player of each type takes to a flop."""
    return _presets("played", seats)
