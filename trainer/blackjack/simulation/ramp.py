"""The bet for each count."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Self

from trainer.blackjack.counting.systems import count_text
from trainer.blackjack.simulation.tally import Tally
from trainer.core.errors import ImpossibleInputError, MalformedInputError, quoted
from trainer.core.formatting import listed, money
from trainer.core.words import _

MAX_SPREAD = 1000
_LEAST_ROWS = 4
_EACH_OF_TWO = 0.73
"""A hand's variance, over that plus the covariance of two hands: 1.3 ÷ (1.3 + 0.48)."""


@dataclass(frozen=True)
class Ramp:
    first: int
    bets: tuple[int, ...]
    """For `first` and each count after it. The two ends hold for every count beyond them."""

    @property
    def counts(self) -> range:
        return range(self.first, self.first + len(self.bets))

    def bet(self, count: int) -> int:
        return self.bets[min(max(count - self.first, 0), len(self.bets) - 1)]

    @property
    def steps(self) -> list[int]:
        """The counts at which the bet changes."""
        return [count for count in self.counts if self.bet(count) != self.bet(count - 1)]

    def words(self, amount: Callable[[int], str] = str) -> str:
        """`$5, then $10 from +1 and $20 from +2`."""
        step = _("{bet} from {count}")
        steps = [step.format(bet=amount(self.bet(at)), count=count_text(at)) for at in self.steps]
        if not steps:
            return _("{bet} at every count").format(bet=amount(self.bets[0]))
        return _("{bet}, then {steps}").format(bet=amount(self.bets[0]), steps=listed(steps))

    def bets_as(self, other: "Ramp") -> bool:
        return all(self.bet(count) == other.bet(count) for count in (*self.counts, *other.counts))

    def with_bet(self, count: int, bet: int) -> Self:
        bets = tuple(bet if each == count else self.bet(each) for each in self.counts)
        return replace(self, bets=bets)

    def within(self, minimum: int, maximum: int) -> Self:
        return replace(self, bets=tuple(min(max(bet, minimum), maximum) for bet in self.bets))

    def for_two_hands(self, stakes: "BetLimits") -> Self:
        """The bet on each of two hands that carries the risk of this bet on one."""
        chips = (round(bet * _EACH_OF_TWO / stakes.chip) * stakes.chip for bet in self.bets)
        bets = tuple(min(each, bet) for each, bet in zip(chips, self.bets, strict=True))
        return replace(self, bets=bets).within(stakes.minimum, stakes.maximum)

    def __str__(self) -> str:
        return f"{self.first}:{','.join(map(str, self.bets))}"

    @classmethod
    def parse(cls, text: str) -> Self:
        try:
            first, bets = text.split(":")
            return cls(int(first), tuple(map(int, bets.split(","))))
        except ValueError:
            raise MalformedInputError(
                _("{text} is not a betting ramp.").format(text=quoted(text))
            ) from None


@dataclass(frozen=True)
class BetLimits:
    """In whole dollars."""

    bankroll: int
    kelly: float
    minimum: int
    maximum: int
    spread: int
    chip: int

    def __post_init__(self) -> None:
        if self.minimum > self.bankroll:
            raise ImpossibleInputError(
                _("The table minimum of {minimum} is above the bankroll of {bankroll}.").format(
                    minimum=money(self.minimum), bankroll=money(self.bankroll)
                )
            )
        if not 0 < self.kelly <= 2:
            raise ImpossibleInputError(_("The Kelly fraction is above 0 and at most 2."))
        if not 1 <= self.spread <= MAX_SPREAD:
            raise ImpossibleInputError(
                _("The spread is from 1 to {most:,} minimum bets.").format(most=MAX_SPREAD)
            )
        if not 1 <= self.chip <= self.maximum:
            raise ImpossibleInputError(
                _("The smallest chip is from $1 to the table maximum of {maximum}.").format(
                    maximum=money(self.maximum)
                )
            )

    @property
    def top(self) -> int:
        return min(self.minimum * self.spread, self.maximum, self.bankroll)


def kelly_ramp(tally: Tally, stakes: BetLimits) -> Ramp:
    """Each bet is bankroll × fraction × edge ÷ variance, in whole chips and within the limits.

    It never falls as the count rises, and it starts just below the counts that favour the player.
    """
    counts, chip = tally.usual_counts, stakes.chip
    losing = [count for count in counts if tally.prospect(count).edge <= 0]
    first = max(min(losing[-1] if losing else counts[0], counts[-1] - _LEAST_ROWS) - 1, counts[0])
    top, bets = max(stakes.top // chip * chip, stakes.minimum), [stakes.minimum]
    for count in range(first, counts[-1] + 1):
        _, edge, variance = tally.prospect(count)
        ideal = stakes.bankroll * stakes.kelly * edge / variance
        bets.append(max(min(round(ideal / chip) * chip, top), bets[-1]))
    return Ramp(first, tuple(bets[1:]))
