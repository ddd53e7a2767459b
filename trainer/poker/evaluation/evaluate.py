"""The one way to price a hold'em decision. Importing this imports numba."""

from trainer.core.tasks import Progress
from trainer.poker.evaluation.point import DecisionPoint
from trainer.poker.evaluation.result import Evaluation, NotPricedError
from trainer.poker.game.rake import Rake
from trainer.poker.game.table_state import TableState
from trainer.poker.game.turn import Play


def _carry_on(share: float) -> None:
    """The progress that never cancels."""


def evaluate(
    point: DecisionPoint, played: Play | None = None, progress: Progress = _carry_on
) -> Evaluation:
    """With `played`, that exact size is one more option. `progress` cancels by raising."""
    if played:
        point.turn.require(played)
    raise NotPricedError("No source prices this decision yet.")


def prepare(state: TableState, rake: Rake, progress: Progress = _carry_on) -> None:
    """Start on a street that has just been dealt, so that `evaluate` has less to do."""
