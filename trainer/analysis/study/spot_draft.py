"""A spot as it is being entered, when some of its cards may still be missing."""

from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

from trainer.analysis.study.form import Form
from trainer.core.cards import Card, cards_text, parse_cards, require_distinct
from trainer.core.errors import ImpossibleInputError, MalformedInputError
from trainer.core.numbers import parse_amount
from trainer.core.words import _
from trainer.poker.audit.odds import PotOdds
from trainer.poker.audit.spot import Spot
from trainer.poker.hands.table_cards import require_board, require_hand
from trainer.poker.ranges.deals import unblocked
from trainer.poker.ranges.hand_range import Range
from trainer.poker.ranges.notation import parse_range

Cards: TypeAlias = tuple[Card, ...]

EXAMPLE = {
    "hand": "Jh 9h",
    "board": "Kh 7h 2c",
    "opponent": "KK+, 77, 22, AK, KQ, AhQh",
    "pot": "150",
    "call": "25",
}


class CardPlace(StrEnum):
    """Where a card can go. Each is the name of a field."""

    HAND = "hand"
    BOARD = "board"
    OPPONENT = "opponent"

    @property
    def room(self) -> int:
        return 5 if self is CardPlace.BOARD else 2


@dataclass(frozen=True)
class SpotDraft:
    hand: Cards
    board: Cards
    opponent: Cards | Range
    pot: float
    call: float

    def __post_init__(self) -> None:
        if len(self.hand) > CardPlace.HAND.room:
            require_hand(self.hand, _("Your hand"))
        if len(self.board) > CardPlace.BOARD.room:
            require_board(self.board)
        require_distinct(self.used)
        if isinstance(self.opponent, Range):
            unblocked(self.opponent, self.used, _("The opponent's range"))
        PotOdds(self.pot, self.call)

    def cards(self, place: CardPlace) -> Cards:
        held: Cards | Range = getattr(self, place)
        return () if isinstance(held, Range) else held

    @property
    def used(self) -> Cards:
        return tuple(card for place in CardPlace for card in self.cards(place))

    @property
    def opponent_range(self) -> Range | None:
        if isinstance(self.opponent, Range):
            return self.opponent
        return Range.of_hand(self.opponent) if len(self.opponent) == 2 else None

    def open_place(self, wanted: CardPlace) -> CardPlace | None:
        """Where the next card goes. It replaces a range only if that is the place wanted."""
        others = [place for place in CardPlace if not isinstance(getattr(self, place), Range)]
        return next((p for p in (wanted, *others) if len(self.cards(p)) < p.room), None)

    def picked(self, card: Card, wanted: CardPlace) -> tuple[CardPlace, str]:
        """The field that changes, and its new text. A card in use is taken back."""
        place = next((p for p in CardPlace if card in self.cards(p)), self.open_place(wanted))
        if place is None:
            raise ImpossibleInputError(_("There is no room for it: take a card back first."))
        return place, toggled(self.cards(place), card)


def toggled(cards: Cards, card: Card) -> str:
    """The text of the cards with this one added, or taken out if it is among them."""
    return cards_text([c for c in cards if c != card] if card in cards else [*cards, card], " ")


def _parse_opponent(text: str) -> Cards | Range:
    with suppress(MalformedInputError):
        if len(cards := parse_cards(text)) <= 2:
            return cards
    hands = parse_range(text)
    return hands.known_hand or hands


def spot_form() -> Form[SpotDraft]:
    parsers = {
        "hand": parse_cards,
        "board": parse_cards,
        "opponent": _parse_opponent,
        "pot": lambda text: float(parse_amount(text, _("The pot"))),
        "call": lambda text: float(parse_amount(text, _("The call"))),
    }
    return Form(parsers, SpotDraft, EXAMPLE)


def spot_texts(spot: Spot) -> dict[str, str]:
    cards = zip(CardPlace, (spot.hand, spot.board, spot.against or ()), strict=True)
    amounts = {"pot": f"{spot.pot:g}", "call": f"{spot.call:g}"}
    return {place.value: cards_text(held, " ") for place, held in cards} | amounts
