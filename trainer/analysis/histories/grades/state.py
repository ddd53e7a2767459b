"""How far the grading has come."""

from dataclasses import dataclass

from trainer.analysis.histories.counting import hands_text
from trainer.core.words import _


@dataclass
class GradingState:
    """The grading thread changes it, and the window watches it."""

    before_flop: int = 0  # hands that are left
    after_flop: int = 0
    sent: int = 0  # to Review
    usual_blind: float = 0.0  # in dollars, of the cash game played most

    @property
    def words(self) -> str:
        if self.before_flop:
            return _("Grading before the flop: {hands} to go.").format(
                hands=hands_text(self.before_flop)
            )
        if self.after_flop:
            hands = hands_text(self.after_flop)
            return _("Grading after the flop, the biggest pots first: {hands} to go.").format(
                hands=hands
            )
        return _("Grading…")
