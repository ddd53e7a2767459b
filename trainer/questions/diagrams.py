"""Pictures that teach, as plain data: cards with captions, a table's seats, bars, grids, lists."""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from trainer.core.cards import Card


class CardGroup(NamedTuple):
    caption: str
    cards: tuple[Card | None, ...]
    """None lies face down."""
    note: str = ""
    lit: tuple[Card, ...] = ()
    """If there are any, the other cards are dimmed."""


class CardsPart(NamedTuple):
    groups: tuple[CardGroup, ...]


class FactsPart(NamedTuple):
    facts: tuple[tuple[str, str], ...]


class DiagramSeat(NamedTuple):
    name: str
    note: str = ""
    is_lit: bool = False


class SeatsPart(NamedTuple):
    seats: tuple[DiagramSeat, ...]
    """Clockwise."""
    button: int
    middle: str = ""


class DiagramBar(NamedTuple):
    label: str
    value: float
    text: str
    is_lit: bool = False


class BarsPart(NamedTuple):
    heading: str
    bars: tuple[DiagramBar, ...]


class GridPart(NamedTuple):
    heading: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, tuple[tuple[str, str], ...]], ...]
    """Each row's name, and its cells as words and a colour token."""
    key: tuple[tuple[str, str], ...] = ()


class ListPart(NamedTuple):
    heading: str
    rows: tuple[tuple[str, str, str], ...]
    """A name, some words and a figure."""


DiagramPart: TypeAlias = CardsPart | FactsPart | SeatsPart | BarsPart | GridPart | ListPart


@dataclass(frozen=True)
class DiagramScene:
    parts: tuple[DiagramPart, ...] = ()
    """From top to bottom."""


def diagram(*parts: DiagramPart) -> DiagramScene:
    return DiagramScene(parts)


def cards_part(*groups: CardGroup) -> CardsPart:
    return CardsPart(groups)
