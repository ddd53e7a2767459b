"""What the simulator is asked to play."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from trainer.blackjack.counting.count import Method
from trainer.blackjack.counting.systems import DECK_SIZE
from trainer.blackjack.counting.tactics import Tactics
from trainer.blackjack.game.rules import Rules
from trainer.blackjack.game.seating import Seating
from trainer.blackjack.game.situation import Action
from trainer.blackjack.strategy.chart import Place
from trainer.core.errors import ImpossibleInputError
from trainer.core.formatting import percent
from trainer.core.words import _, ngettext

MAX_ROUNDS = 10**11
WALK = 6
_CARDS_FOR_A_HAND = 3


@dataclass(frozen=True)
class SimulatedGame:
    rules: Rules
    method: Method | None = None
    """None plays by the chart, with no count."""
    seating: Seating = field(default_factory=Seating)
    tactics: Tactics = field(default_factory=Tactics)
    walk: int | None = WALK
    """The rounds lost in leaving for a new shoe. None stays, and sits out the rest of the old."""
    reshuffles: bool = False
    """Whether every round is dealt from a fresh shoe."""

    def __post_init__(self) -> None:
        behind, needed = self.size - self.cut, _CARDS_FOR_A_HAND * (self.most_seats + 1)
        if behind < needed:
            cards = ngettext("{count:,} card", "{count:,} cards", behind).format(count=behind)
            hands = ngettext("{count:,} hand", "{count:,} hands", self.most_seats).format(
                count=self.most_seats
            )
            raise ImpossibleInputError(
                _(
                    "A penetration of {share} leaves {cards}, too few to finish a round for "
                    "{hands}, which takes about {needed}."
                ).format(
                    share=percent(self.rules.penetration), cards=cards, hands=hands, needed=needed
                )
            )
        spreads = self.tactics.two_hands_from is not None
        if spreads and (refusal := self.seating.second_hand_refusal(self.rules)):
            raise ImpossibleInputError(refusal)

    @property
    def most_seats(self) -> int:
        return self.seating.others + 1 + (self.tactics.two_hands_from is not None)

    @property
    def size(self) -> int:
        return self.rules.decks * DECK_SIZE

    @property
    def cut(self) -> int:
        return 1 if self.reshuffles else round(self.size * self.rules.penetration)


@dataclass(frozen=True)
class Slips:
    """How a fallible player plays."""

    cells: Mapping[Place | None, tuple[float, Action]] = field(default_factory=dict)
    """The chance of a wrong play, and which it is. None is insurance."""
    forgets: float = 0.0
    """The chance of following the chart where an index says otherwise."""


def require_rounds(rounds: int) -> None:
    if not 1 <= rounds <= MAX_ROUNDS:
        raise ImpossibleInputError(
            _("A simulation plays 1 to {most:,} rounds.").format(most=MAX_ROUNDS)
        )
