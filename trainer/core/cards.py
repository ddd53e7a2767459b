"""Playing cards, and reading them as people type them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum

from trainer.core.errors import ImpossibleInputError, MalformedInputError, quoted
from trainer.core.typed import normalised
from trainer.core.words import _, pgettext

TEN, JACK, QUEEN, KING, ACE = 10, 11, 12, 13, 14
RANKS = range(2, ACE + 1)
RANK_LETTERS = "23456789TJQKA"
MAX_CARD_TEXT = 1000

_RANK_NAMES = (
    (pgettext("rank", "two"), _("twos")),
    (pgettext("rank", "three"), _("threes")),
    (pgettext("rank", "four"), _("fours")),
    (pgettext("rank", "five"), _("fives")),
    (pgettext("rank", "six"), _("sixes")),
    (pgettext("rank", "seven"), _("sevens")),
    (pgettext("rank", "eight"), _("eights")),
    (pgettext("rank", "nine"), _("nines")),
    (pgettext("rank", "ten"), _("tens")),
    (pgettext("rank", "jack"), _("jacks")),
    (pgettext("rank", "queen"), _("queens")),
    (pgettext("rank", "king"), _("kings")),
    (pgettext("rank", "ace"), _("aces")),
)


class Suit(IntEnum):
    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3

    @property
    def letter(self) -> str:
        return "cdhs"[self]

    @property
    def symbol(self) -> str:
        return "♣♦♥♠"[self]

    @property
    def label(self) -> str:
        return (_("clubs"), _("diamonds"), _("hearts"), _("spades"))[self]


def rank_name(rank: int, *, plural: bool = False) -> str:
    return _RANK_NAMES[rank - 2][plural]


def rank_label(rank: int) -> str:
    """The rank as a card's corner prints it."""
    return "10" if rank == TEN else RANK_LETTERS[rank - 2]


@dataclass(frozen=True, order=True, slots=True)
class Card:
    rank: int
    suit: Suit

    @property
    def index(self) -> int:
        """The card's place in `DECK`, which is how the kernels know it."""
        return (self.rank - 2) * 4 + self.suit

    @property
    def label(self) -> str:
        return rank_label(self.rank) + self.suit.symbol

    @property
    def name(self) -> str:
        return _("{rank} of {suit}").format(rank=rank_name(self.rank), suit=self.suit.label)

    def __str__(self) -> str:
        return RANK_LETTERS[self.rank - 2] + self.suit.letter


DECK = tuple(Card(rank, suit) for rank in RANKS for suit in Suit)

_SUIT_BY_MARK = {mark: suit for suit in Suit for mark in (suit.letter, suit.symbol, "♧♢♡♤"[suit])}
_CARD = re.compile(f"(10|[2-9tjqka])([{''.join(_SUIT_BY_MARK)}])")
_SEPARATORS = re.compile(r"[\s,;/|\[\]()-]+")
# Pasted suit symbols often carry an invisible "draw as emoji" or "draw as text" mark.
_INVISIBLE = dict.fromkeys(map(ord, "\ufe0e\ufe0f\ufeff\u200b"))


def split_card_text(text: str) -> list[str]:
    """The words of a typed list of cards or ranks."""
    if len(text) > MAX_CARD_TEXT:
        raise MalformedInputError(
            _("A list of cards is at most {max_card_text:,} characters.").format(
                max_card_text=MAX_CARD_TEXT
            )
        )
    usual = normalised(text).translate(_INVISIBLE)
    return [word for word in _SEPARATORS.split(usual) if word]


def parse_cards(text: str) -> tuple[Card, ...]:
    """Read `AhKh`, `ah, kh`, `A♥ K♥` or `10h`. Repeats are allowed, as in a shoe."""
    cards = []
    for word in split_card_text(text):
        lowered, position = word.lower(), 0
        while position < len(lowered):
            match = _CARD.match(lowered, position)
            if match is None:
                raise MalformedInputError(
                    _(
                        "{word} is not a card: write a rank and a suit (c, d, h or s), "
                        "such as Ah or 10c."
                    ).format(word=quoted(word[position:]))
                )
            rank = TEN if match[1] == "10" else RANK_LETTERS.index(match[1].upper()) + 2
            cards.append(Card(rank, _SUIT_BY_MARK[match[2]]))
            position = match.end()
    return tuple(cards)


def require_distinct(cards: Iterable[Card]) -> None:
    seen = set()
    for card in cards:
        if card in seen:
            raise ImpossibleInputError(
                _("The {name} ({card}) is used twice.").format(name=card.name, card=card)
            )
        seen.add(card)


def cards_text(cards: Iterable[Card], separator: str = "") -> str:
    """The form that `parse_cards` reads back."""
    return separator.join(map(str, cards))


def cards_label(cards: Iterable[Card]) -> str:
    return " ".join(card.label for card in cards)
