"""A spot as the user knows it: with a title, seats that have names, and a unit of money."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

from trainer.core.cards import cards_text
from trainer.core.errors import TrainerError
from trainer.core.formatting import blinds_text, number
from trainer.core.numbers import parse_amount
from trainer.core.words import _, pgettext
from trainer.poker.solver.files.english_story import story_from_english
from trainer.poker.solver.spot import SolverSpot
from trainer.poker.solver.story import OWN_TITLE, TEXT, Phrase, phrase_words, story_words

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
    known_as: Phrase = (OWN_TITLE,)
    names: tuple[str, str] = NO_NAMES
    before: Sequence[Phrase] = ()
    """What happened before the spot."""
    in_blinds: bool = True
    accuracy: float = USUAL_ACCURACY
    """The exploitability to stop at, in percent of the pot."""
    max_iterations: int | None = None

    @property
    def title(self) -> str:
        return phrase_words(self.known_as)[:_MAX_WORDS]

    @property
    def story(self) -> str:
        return story_words(self.before)[:_MAX_WORDS]

    @property
    def unit_id(self) -> str:
        return "bb" if self.in_blinds else "chips"

    @property
    def unit(self) -> str:
        return "bb" if self.in_blinds else pgettext("unit", "chips")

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
            "phrases": json.dumps([self.known_as, *self.before]),
            "unit": self.unit_id,
            "accuracy": f"{self.accuracy:g}",
            **seats,
        }

    @classmethod
    def from_notes(cls, spot: SolverSpot, notes: Mapping[str, str], title: str) -> "SolverScenario":
        first, second = (notes.get(seat, "")[:_MAX_NAME] for seat in ("oop", "ip"))
        known_as, *before = _phrases(notes, title)
        return cls(
            spot,
            known_as,
            (first, second) if first and second and first != second else NO_NAMES,
            tuple(before),
            notes.get("unit") == "bb",
            _accuracy(notes.get("accuracy", "")),
        )


def _phrases(notes: Mapping[str, str], title: str) -> list[Phrase]:
    """The title, and then the story. Earlier versions saved both in English."""
    with suppress(KeyError, TypeError, ValueError, RecursionError):
        if phrases := json.loads(notes["phrases"]):
            return [tuple(map(str, each)) for each in phrases]
    story = story_from_english(notes.get("story", "")[:_MAX_WORDS])
    return [(TEXT, notes.get("title") or title), *story]


def _accuracy(text: str) -> float:
    try:
        return min(float(parse_amount(text, _("The accuracy"))), 100) or USUAL_ACCURACY
    except TrainerError:
        return USUAL_ACCURACY
