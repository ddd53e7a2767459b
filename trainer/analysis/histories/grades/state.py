"""How far the grading has come."""

from dataclasses import dataclass

from trainer.core.formatting import counted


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
            return f"Grading before the flop: {counted(self.before_flop, 'hand')} to go."
        if self.after_flop:
            hands = counted(self.after_flop, "hand")
            return f"Grading after the flop, the biggest pots first: {hands} to go."
        return "Grading…"
