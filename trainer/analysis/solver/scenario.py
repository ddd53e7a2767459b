"""A spot as the user knows it: with a title, seats that have names, and a unit of money."""

from collections.abc import Mapping
from dataclasses import dataclass

from trainer.core.cards import cards_text
from trainer.core.errors import TrainerError
from trainer.core.formatting import blinds_text, number
from trainer.core.numbers import parse_amount
from trainer.poker.solver.spot import SolverSpot

BIG_BLIND = 20
"""Bets round to whole chips, so a spot in big blinds has this many chips to each.
Saved solves rely on it, so it never changes."""
NO_NAMES = ("OOP", "IP")
USUAL_ACCURACY = 0.5
_USUAL_DEPTH = 100
_MAX_NAME, _MAX_WORDS = 12, 300


@dataclass(frozen=True, eq=False)
class SolverScenario:
    spot: SolverSpot
    title: str
    names: tuple[str, str] = NO_NAMES
    story: str = ""
    """What happened before the spot."""
    in_blinds: bool = True
    accuracy: float = USUAL_ACCURACY
    """The exploitability to stop at, in percent of the pot."""
    max_iterations: int | None = None

    @property
    def unit(self) -> str:
        return "bb" if self.in_blinds else "chips"

    @property
    def big_blind(self) -> float:
        """In chips. Where it is not known, the hand is taken to have begun 100 deep."""
        if self.in_blinds:
            return BIG_BLIND
        return (self.spot.pot / 2 + self.spot.stack) / _USUAL_DEPTH

    @property
    def file_name(self) -> str:
        return f"{'-'.join(self.names)}-{cards_text(self.spot.board)}.solve".replace("/", "")

    def in_units(self, chips: float) -> float:
        return chips / BIG_BLIND if self.in_blinds else chips

    def amount(self, chips: float) -> str:
        return blinds_text(self.in_units(chips))

    def ev(self, chips: float, *, signed: bool = False) -> str:
        pot = self.in_units(self.spot.pot)
        return number(self.in_units(chips), 2 if pot < 15 else 1 if pot < 500 else 0, signed=signed)

    def notes(self) -> dict[str, str]:
        """What a saved solve keeps beside its spot. The keys never change."""
        seats = dict(zip(("oop", "ip"), self.names, strict=True))
        return {
            "title": self.title,
            "story": self.story,
            "unit": self.unit,
            "accuracy": f"{self.accuracy:g}",
            **seats,
        }

    @classmethod
    def from_notes(cls, spot: SolverSpot, notes: Mapping[str, str], title: str) -> "SolverScenario":
        first, second = (notes.get(seat, "")[:_MAX_NAME] for seat in ("oop", "ip"))
        return cls(
            spot,
            (notes.get("title") or title)[:_MAX_WORDS],
            (first, second) if first and second and first != second else NO_NAMES,
            notes.get("story", "")[:_MAX_WORDS],
            notes.get("unit") == "bb",
            _accuracy(notes.get("accuracy", "")),
        )


def _accuracy(text: str) -> float:
    try:
        return min(float(parse_amount(text, "The accuracy")), 100) or USUAL_ACCURACY
    except TrainerError:
        return USUAL_ACCURACY
