"""The price of a call, and of a bet. All of it assumes that no more betting follows."""

from dataclasses import dataclass
from math import inf

from trainer.core.errors import ImpossibleInputError
from trainer.core.numbers import MAX_AMOUNT
from trainer.core.words import _


def _require_amount(amount: float, what: str) -> None:
    if not 0 <= amount <= MAX_AMOUNT:
        raise ImpossibleInputError(
            _("{what} must be between 0 and {max_amount:,}.").format(
                what=what, max_amount=MAX_AMOUNT
            )
        )


def _require_share(share: float, what: str = "") -> None:
    if not 0 <= share <= 1:
        raise ImpossibleInputError(
            _("{what} must be between 0% and 100%.").format(what=what or _("Equity"))
        )


@dataclass(frozen=True)
class PotOdds:
    """The caller's side. `pot` includes the bet faced."""

    pot: float
    call: float

    def __post_init__(self) -> None:
        _require_amount(self.pot, _("The pot"))
        _require_amount(self.call, _("The call"))
        if self.pot == 0:
            raise ImpossibleInputError(_("The pot must be more than 0."))
        if self.call > self.pot:
            raise ImpossibleInputError(
                _(
                    "The call cannot be more than the pot, because the pot includes the bet you "
                    "face."
                )
            )

    @property
    def ratio(self) -> float:
        """3 means "3 to 1". Infinite when there is nothing to call."""
        return self.pot / self.call if self.call else inf

    @property
    def break_even(self) -> float:
        return self.call / (self.pot + self.call)

    def ev(self, equity: float) -> float:
        """What calling gains over folding."""
        _require_share(equity)
        gain = self.pot * equity - self.call * (1 - equity)
        # At the break-even equity, rounding must not pick a side.
        return 0.0 if abs(gain) < 1e-12 * self.pot else gain

    def largest_call(self, equity: float) -> float:
        """The call that breaks even for this pot, held fixed. Infinite when you cannot lose."""
        _require_share(equity)
        return self.pot * equity / (1 - equity) if equity < 1 else inf

    def largest_bet(self, equity: float) -> float:
        """The largest bet you could call, as it also swells the pot. Infinite from 50% up."""
        _require_share(equity)
        return (self.pot - self.call) * equity / (1 - 2 * equity) if equity < 0.5 else inf

    def implied_needed(self, equity: float) -> float:
        """What you must win later, on average when you win, for the call to break even."""
        shortfall = -self.ev(equity)
        if shortfall <= 0:
            return 0.0
        return shortfall / equity if equity else inf


@dataclass(frozen=True)
class BetOdds:
    """The bettor's side. `pot` is the pot before the bet."""

    pot: float
    bet: float

    def __post_init__(self) -> None:
        _require_amount(self.pot, _("The pot"))
        _require_amount(self.bet, _("The bet"))
        if self.pot + self.bet == 0:
            raise ImpossibleInputError(_("The pot and the bet cannot both be 0."))

    @property
    def bluff_must_work(self) -> float:
        """How often a hand that never wins needs a fold."""
        return self.bet / (self.pot + self.bet)

    @property
    def minimum_defence(self) -> float:
        """How often the other player must continue, or any two cards profit by betting."""
        return 1 - self.bluff_must_work

    def semi_bluff_ev(self, equity: float, fold_chance: float) -> float:
        """What betting gains over giving up, with `equity` when called."""
        _require_share(equity)
        _require_share(fold_chance, _("The chance of a fold"))
        called = equity * (self.pot + 2 * self.bet) - self.bet
        return fold_chance * self.pot + (1 - fold_chance) * called

    def folds_needed(self, equity: float) -> float:
        """How often a semi-bluff needs a fold to beat giving up."""
        loss_when_called = -self.semi_bluff_ev(equity, 0)
        return loss_when_called / (self.pot + loss_when_called) if loss_when_called > 0 else 0.0
