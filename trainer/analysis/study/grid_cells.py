"""What one of the 169 starting hands shows in a grid of strategies."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from trainer.core.words import _


class CellFigure(StrEnum):
    MIX = "Strategy"
    EV = "EV"
    EQUITY = "Equity"

    @property
    def label(self) -> str:
        return {CellFigure.MIX: _("Strategy"), CellFigure.EQUITY: _("Equity")}.get(self, "EV")


class CellSlice(NamedTuple):
    token: str  # of its colour
    share: float
    label: str = ""  # printed on it with its share, where there is room


@dataclass(frozen=True)
class GridCell:
    weight: float = 0.0
    """How much of the hand is in the range, from 0 to 1."""
    slices: tuple[CellSlice, ...] = ()
    notes: Mapping[CellFigure, str] = field(default_factory=dict)
    """Printed under the hand's name, so that no meaning rests on colour."""
    levels: Mapping[CellFigure, float] = field(default_factory=dict)
    """From 0 to 1, for a figure that shades the cell in place of the slices."""
    words: str = ""
    is_marked: bool = False
