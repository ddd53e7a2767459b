"""Card values and hand totals. An ace has the value 1, and every court card the value 10."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from trainer.core import cards
from trainer.core.cards import Card, Suit, split_card_text
from trainer.core.errors import MalformedInputError, quoted
from trainer.core.formatting import capitalised
from trainer.core.words import _

ACE, TEN = 1, 10
VALUES = range(ACE, TEN + 1)
UP_CARDS = (*range(2, TEN + 1), ACE)


class Total(NamedTuple):
    points: int
    soft: bool

    @property
    def label(self) -> str:
        return (_("soft {points}") if self.soft else _("hard {points}")).format(points=self.points)


def value_of(card: Card) -> int:
    return ACE if card.rank == cards.ACE else min(card.rank, TEN)


def values_of(held: Iterable[Card]) -> tuple[int, ...]:
    return tuple(map(value_of, held))


def total_of(values: Sequence[int]) -> Total:
    hard = sum(values)
    soft = ACE in values and hard <= 11
    return Total(hard + 10 * soft, soft)


def is_two_card_21(values: Sequence[int]) -> bool:
    return sorted(values) == [ACE, TEN]


def value_label(value: int) -> str:
    return "A" if value == ACE else str(value)


def value_name(value: int, *, plural: bool = False) -> str:
    return cards.rank_name(cards.ACE if value == ACE else value, plural=plural)


def pair_label(value: int) -> str:
    return _("pair of {cards}").format(cards=value_name(value, plural=True))


def hand_title(hand: str, up: int) -> str:
    """`Hard 16 against a 10`."""
    words = {ACE: _("{hand} against an ace"), 8: _("{hand} against an 8")}
    return capitalised(words.get(up, _("{hand} against a {card}")).format(hand=hand, card=up))


_RANK = re.compile("(10|[2-9tjqka])[cdhs♣♦♥♠]?")


def parse_ranks(text: str) -> tuple[Card, ...]:
    """Read `A 10`, `k,6` or `AT`. Suits do not matter in blackjack, so any given are dropped."""
    found = []
    for word in split_card_text(text):
        if not re.fullmatch(f"(?:{_RANK.pattern})+", word.lower()):
            raise MalformedInputError(
                _("{text} is not a card: use A, 2 to 10, T, J, Q or K.").format(text=quoted(word))
            )
        for rank in _RANK.findall(word.lower()):
            letter = "T" if rank == "10" else rank.upper()
            found.append(Card(cards.RANK_LETTERS.index(letter) + 2, Suit.SPADES))
    return tuple(found)
