"""What a shoe holds: the counts of A, 2, …, 9 and ten, in that order."""

import re
from collections.abc import Iterable
from typing import TypeAlias

from trainer.blackjack.game.hand import TEN, VALUES, value_name
from trainer.core.errors import ImpossibleInputError, MalformedInputError, quoted
from trainer.core.typed import normalised
from trainer.core.words import _

Composition: TypeAlias = tuple[int, ...]

MAX_OF_A_VALUE = 1_000_000


def fresh_shoe(decks: int) -> Composition:
    return tuple(decks * (16 if value == TEN else 4) for value in VALUES)


def composition_of(values: Iterable[int]) -> Composition:
    held = list(values)
    return tuple(held.count(value) for value in VALUES)


def without(shoe: Composition, values: Iterable[int]) -> Composition:
    taken = composition_of(values)
    for value, has, needs in zip(VALUES, shoe, taken, strict=True):
        if needs > has:
            words = (
                _("The shoe cannot hold these cards: they need {needs} {cards}, and it has {has}.")
                if has
                else _(
                    "The shoe cannot hold these cards: they need {needs} {cards}, and it has none."
                )
            )
            cards = value_name(value, plural=needs != 1)
            raise ImpossibleInputError(words.format(needs=needs, cards=cards, has=has))
    return tuple(has - needs for has, needs in zip(shoe, taken, strict=True))


def can_finish(shoe: Composition, hands: int, points_dealt: int = 0) -> bool:
    """Whether the cards surely last through this many hands and the dealer's draw.

    With aces as 1, a hand that busts takes at most 20 plus the largest card, the last live hand
    at most 21, and the dealer stops by 17. `points_dealt` is how much of that is already out.
    """
    largest = max((value for value in VALUES if shoe[value - 1]), default=0)
    points = sum(value * count for value, count in zip(VALUES, shoe, strict=True))
    return points + points_dealt >= (hands - 1) * (20 + largest) + 21 + 17


def composition_text(shoe: Composition) -> str:
    return ",".join(map(str, shoe))


def parse_composition(text: str) -> Composition:
    words = re.findall(r"[^\s,;]+", normalised(text))
    if len(words) != len(VALUES):
        raise MalformedInputError(
            _("A shoe is ten counts, for A, 2, …, 9 and ten; this has {count}.").format(
                count=len(words)
            )
        )
    for word in words:
        if not re.fullmatch("[0-9]{1,7}", word) or int(word) > MAX_OF_A_VALUE:
            raise MalformedInputError(
                _("A count in the shoe is a whole number from 0 to {most:,}, not {text}.").format(
                    most=MAX_OF_A_VALUE, text=quoted(word)
                )
            )
    return tuple(map(int, words))
