"""What the simulator is asked to play."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from trainer.blackjack.counting.count import Method
from trainer.blackjack.counting.systems import DECK_SIZE
from trainer.blackjack.game.rules import Rules
from trainer.blackjack.game.situation import Action
from trainer.blackjack.strategy.chart import Place
from trainer.core.errors import ImpossibleInputError
from trainer.core.formatting import counted, percent

MAX_ROUNDS = 10**11
_CARDS_FOR_A_HAND = 3


@dataclass(frozen=True)
class SimulatedGame:
    rules: Rules
    method: Method | None = None
    """None plays by the chart, with no count."""
    others: int = 0
    reshuffles: bool = False
    """Whether every round is dealt from a fresh shoe."""

    def __post_init__(self) -> None:
        behind, needed = self.size - self.cut, _CARDS_FOR_A_HAND * (self.others + 2)
        if behind < needed:
            raise ImpossibleInputError(
                f"A penetration of {percent(self.rules.penetration)} leaves "
                f"{counted(behind, 'card')}, too few to finish a round for "
                f"{counted(self.others + 1, 'player')}, which takes about {needed}."
            )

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
        raise ImpossibleInputError(f"A simulation plays 1 to {MAX_ROUNDS:,} rounds.")
