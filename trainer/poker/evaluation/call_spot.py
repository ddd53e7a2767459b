"""A decision against a price, with the estimated ranges, and a text form that parses back."""

import json
import zlib
from base64 import b64decode, b64encode
from dataclasses import asdict, dataclass
from typing import Self

import numpy as np

from trainer.core.cards import Card, cards_text, parse_cards, require_distinct
from trainer.core.errors import MalformedInputError, quoted
from trainer.poker.audit.spot import Spot
from trainer.poker.game.hand_record import Money
from trainer.poker.hands.evaluator import Floats
from trainer.poker.hands.table_cards import require_board, require_hand
from trainer.poker.ranges.hand_range import COMBOS, Range

_LEVELS, _LEVELS_TO_HALVE = 64, 4


def packed(weights: Floats) -> str:
    """A range in a few hundred characters, each weight within a tenth and none of them zero."""
    levels = -_LEVELS_TO_HALVE * np.log2(np.maximum(weights / weights.max(), 1e-30))
    return b64encode(zlib.compress(np.rint(levels).clip(0, _LEVELS).astype(np.uint8).data)).decode()


def unpacked(text: str) -> Floats:
    levels = np.frombuffer(zlib.decompress(b64decode(text)), np.uint8).reshape(len(COMBOS))
    weights: Floats = 0.5 ** (levels / _LEVELS_TO_HALVE)
    return weights


@dataclass(frozen=True)
class Rival:
    """An opponent who is still in the hand."""

    name: str
    paid: Money
    owes: Money  # what they would still add to stay in
    stays: float  # the chance that they do
    ranges: tuple[str, ...]  # packed: the estimate, then any tighter and looser ones

    def weights(self, variant: int) -> Floats:
        return unpacked(self.ranges[variant % len(self.ranges)])


@dataclass(frozen=True)
class CallSpot:
    """The first rival is the one whose bet you face. With nothing to call, `call` is 0."""

    hand: tuple[Card, ...]
    board: tuple[Card, ...]
    big_blind: Money
    paid: Money
    call: Money
    behind: Money  # the most that you could still win from one rival after calling
    folded: tuple[Money, ...]  # what each player who is out has left in the pot
    rivals: tuple[Rival, ...]
    can_raise: bool
    is_raised: bool  # false when the price is only the big blind
    position: str
    story: str  # the betting so far
    read: str  # what had been observed of the first rival
    stray: float = 0.0  # the share of the first rival's range that is any two cards
    rake: float = 0.0  # the most that the house may take, as a share of the pot
    in_tournament: bool = False

    def __post_init__(self) -> None:
        require_hand(self.hand, "Your hand")
        require_board(self.board)
        require_distinct([*self.hand, *self.board])

    @property
    def pot(self) -> Money:
        """What you can win of the chips now in, the bet faced included."""
        paid = (self.paid, *self.folded, *(rival.paid for rival in self.rivals))
        return sum(min(each, self.paid + self.call) for each in paid)

    @property
    def closes_the_betting(self) -> bool:
        return not any(rival.owes for rival in self.rivals)

    @property
    def settled(self) -> bool:
        """No decision of anyone's follows a call."""
        return self.closes_the_betting and (len(self.board) == 5 or not self.behind)

    def against_first_rival(self) -> tuple[Spot, Range]:
        """For the outs audit, which models one opponent. Amounts are in big blinds."""
        pot, call = self.pot / self.big_blind, self.call / self.big_blind
        spot = Spot(self.hand, self.board, pot, call, all_in=not self.behind)
        return spot, Range(self.rivals[0].weights(0))

    def __str__(self) -> str:
        cards = {"hand": cards_text(self.hand), "board": cards_text(self.board)}
        return json.dumps(asdict(self) | cards, separators=(",", ":"), ensure_ascii=False)

    @classmethod
    def parse(cls, text: str) -> Self:
        try:
            values = json.loads(text)
            values["rivals"] = tuple(
                Rival(**rival | {"ranges": tuple(rival["ranges"])}) for rival in values["rivals"]
            )
            values |= {name: parse_cards(values[name]) for name in ("hand", "board")}
            spot = cls(**values | {"folded": tuple(values["folded"])})
            spot.rivals[0].weights(0)
        except (ValueError, TypeError, LookupError, zlib.error) as error:
            raise MalformedInputError(f"{quoted(text)} is not a decision at the table.") from error
        return spot
