"""A decision to call or fold, with a short text form that parses back."""

import re
from dataclasses import dataclass
from decimal import Decimal

from trainer.core.cards import MAX_CARD_TEXT, Card, cards_text, parse_cards, require_distinct
from trainer.core.errors import MalformedInputError, quoted
from trainer.core.numbers import parse_amount
from trainer.core.typed import normalised
from trainer.core.words import _
from trainer.poker.audit.odds import PotOdds
from trainer.poker.hands.table_cards import require_board, require_hand

_TEXT = re.compile(
    r"(?P<hand>.+?)(?: on (?P<board>.+?))?(?: vs (?P<against>.+?))?"
    r" pot (?P<pot>\S+) call (?P<call>\S+)(?P<all_in> all[- ]?in)?",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Spot:
    hand: tuple[Card, ...]
    board: tuple[Card, ...]
    pot: float  # includes the bet faced
    call: float
    against: tuple[Card, ...] | None = None
    all_in: bool = False  # no more betting follows, so the call buys every card to come

    def __post_init__(self) -> None:
        require_hand(self.hand, _("Your hand"))
        require_board(self.board)
        if self.against is not None:
            require_hand(self.against, _("The opponent's hand"))
        require_distinct(self.seen)
        PotOdds(self.pot, self.call)

    @property
    def odds(self) -> PotOdds:
        return PotOdds(self.pot, self.call)

    @property
    def seen(self) -> tuple[Card, ...]:
        return (*self.hand, *self.board, *(self.against or ()))

    @property
    def unseen_count(self) -> int:
        return 52 - len(self.seen)

    @property
    def street(self) -> str:
        return {0: "preflop", 3: "flop", 4: "turn", 5: "river"}[len(self.board)]

    @property
    def cards_to_come(self) -> int:
        return 5 - len(self.board)

    @property
    def cards_bought(self) -> int:
        """How many board cards the call is sure to see."""
        if self.all_in or not self.cards_to_come:
            return self.cards_to_come
        return 1 if self.board else 3

    def __str__(self) -> str:
        """`AhKh on Qh7h2c vs JsJd pot 150 call 50 all-in`"""
        words = [cards_text(self.hand)]
        if self.board:
            words += ["on", cards_text(self.board)]
        if self.against:
            words += ["vs", cards_text(self.against)]
        words += ["pot", _amount_text(self.pot), "call", _amount_text(self.call)]
        return " ".join([*words, "all-in"] if self.all_in else words)


def _amount_text(amount: float) -> str:
    return f"{Decimal(str(amount)).normalize():f}"


def parse_spot(text: str) -> Spot:
    match = (
        _TEXT.fullmatch(" ".join(normalised(text).split())) if len(text) <= MAX_CARD_TEXT else None
    )
    if match is None:
        raise MalformedInputError(
            _(
                "{text} is not a spot: write it like 'AhKh on Qh7h2c vs JsJd pot 150 call 50'."
            ).format(text=quoted(text))
        )
    return Spot(
        hand=parse_cards(match["hand"]),
        board=parse_cards(match["board"] or ""),
        pot=float(parse_amount(match["pot"], _("The pot"))),
        call=float(parse_amount(match["call"], _("The call"))),
        against=parse_cards(match["against"]) if match["against"] else None,
        all_in=bool(match["all_in"]),
    )
