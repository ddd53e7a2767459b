"""A decision in a solved tree with its prices: all that is needed to ask it without the solve."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from random import Random
from typing import Self

from trainer.core.cards import Card, Suit, cards_text, parse_cards
from trainer.core.errors import MalformedInputError, TooNewDataError
from trainer.questions.poker.mixes import MOSTLY

_VERSION = 1


@dataclass(frozen=True)
class SolvedPlay:
    verb: str
    label: str  # also the answer that is stored
    key: str
    share: float  # of the whole range


@dataclass(frozen=True)
class PricedHand:
    cards: str
    mix: tuple[float, ...]
    evs: tuple[float, ...]  # in big blinds, from here on
    equity: float
    folds: tuple[float, ...]  # how often they fold to each bet, given these cards
    raises: tuple[float, ...]  # and how often they raise it
    when_called: tuple[float | None, ...]  # the equity after each bet that is ever called

    @property
    def usual(self) -> int:
        """The place of the play that the solution makes most."""
        return self.mix.index(max(self.mix))

    def plan(self, plays: Sequence[SolvedPlay]) -> str:
        """What it mostly does, whatever the size, or else `mix`."""
        verb = plays[self.usual].verb
        share = sum(s for s, play in zip(self.mix, plays, strict=True) if play.verb == verb)
        return verb if share >= MOSTLY else "mix"


@dataclass(frozen=True)
class Priced:
    """Its text is kept in the log, so these fields never change. A new form needs a new version."""

    board: str
    story: str
    facts: tuple[tuple[str, str], ...]
    pot: float  # in big blinds, with any bet faced
    call: float
    is_last: bool  # in position
    is_all_in: bool  # a call would end the betting
    plays: tuple[SolvedPlay, ...]
    hands: tuple[PricedHand, ...]  # the one held, then others that teach the same lesson
    group: tuple[str, str]  # the key and the name of the class of hand
    group_share: float
    exploitability: float  # in percent of the first pot
    is_on_path: bool  # whether the solution plays this line often enough to be trusted
    remark: str = ""

    def __str__(self) -> str:
        return json.dumps({"version": _VERSION, **asdict(self)}, separators=(",", ":"))

    @classmethod
    def parse(cls, text: str) -> Self:
        try:
            fields = json.loads(text, object_hook=_frozen)
            if fields.pop("version") > _VERSION:
                raise TooNewDataError("This decision was saved by a later version of the program.")
            plays = tuple(SolvedPlay(**play) for play in fields.pop("plays"))
            hands = tuple(PricedHand(**hand) for hand in fields.pop("hands"))
            prices = (
                each for h in hands for each in (h.mix, h.evs, h.folds, h.raises, h.when_called)
            )
            lengths = set(map(len, prices))
            if lengths != {len(plays)}:
                raise ValueError("a price is missing")
            return cls(plays=plays, hands=hands, **fields)
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise MalformedInputError("This saved solver decision cannot be read.") from error

    def varied(self, rng: Random) -> Self:
        """Another of its hands, if it has one, and all in other suits."""
        suits, turn = rng.sample(list(Suit), len(Suit)), rng.randrange(1, max(len(self.hands), 2))

        def renamed(cards: str) -> str:
            return cards_text(Card(card.rank, suits[card.suit]) for card in parse_cards(cards))

        hands = (*self.hands[turn:], *self.hands[:turn])
        return replace(
            self,
            board=renamed(self.board),
            hands=tuple(replace(hand, cards=renamed(hand.cards)) for hand in hands),
        )


def _frozen(found: dict[str, object]) -> dict[str, object]:
    def frozen(value: object) -> object:
        return tuple(map(frozen, value)) if isinstance(value, list) else value

    return {name: frozen(value) for name, value in found.items()}
