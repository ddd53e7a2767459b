"""Takes the heads-up street on show to the solver."""

from trainer.analysis.solver.from_hand import Moment, refusal
from trainer.poker.opponents.statistics import Counts
from trainer.ui import routes
from trainer.ui.context import Context
from trainer.ui.poker.table.model import HoldemTableModel
from trainer.ui.widgets.buttons import KeyButton


class SolveButton(KeyButton):
    """It shows only when there is something to solve."""

    def __init__(self, model: HoldemTableModel, context: Context) -> None:
        super().__init__("Solve this spot", "S", lambda: self._solve())
        self._model, self._context = model, context
        model.changed.connect(self._refresh)
        self.has_left_for_the_solver = False
        self.hide()

    def _refresh(self) -> None:
        self.setVisible(not self._model.is_dealing and refusal(self._model.frame) is None)

    def _solve(self) -> None:
        model, counts = self._model, []
        record = model.frame.record
        if origin := model.replayed and model.replayed.origin:
            counts = [each.counts if each else Counts() for each in origin.players]
        elif model.table.hand and record is model.table.hand.record:
            counts = [model.players[player.seat].counts for player in record.players]
            model.coach.note_outside_help()
        moment = Moment(model.frame, counts, is_real=bool(origin))
        self.has_left_for_the_solver = True
        self._context.go(routes.solver(moment))
