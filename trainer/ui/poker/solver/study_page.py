"""Walks the equilibrium."""

from trainer.practice.solver.walk import Walk
from trainer.ui.poker.solver.convergence import Convergence
from trainer.ui.poker.solver.lock_dialog import ask_for_lock
from trainer.ui.poker.solver.shared import DeskPage, SolverContext
from trainer.ui.poker.solver.tree_view import CLASSES, COMBOS, TreeView
from trainer.ui.widgets.basics import column

_ACCURACY = "Accuracy"


class StudyPage(DeskPage):
    def __init__(self, context: SolverContext) -> None:
        super().__init__(context)
        desk = self.desk
        self.walk = Walk(desk, lambda: desk.solve, context.profile, "solver study")
        self.convergence = Convergence(desk)
        self.tree = TreeView(desk, self.walk, self._lock, {_ACCURACY: self.convergence})
        self.setLayout(column(self.tree))
        self._was_solving = False

    def follow_desk(self) -> None:
        desk, tree = self.desk, self.tree
        tree.follow_desk()
        self.convergence.refresh()
        if desk.is_solving and not self._was_solving:
            tree.show_pane(_ACCURACY)
        elif self._was_solving and not desk.is_solving and tree.tabs.value == _ACCURACY:
            tree.show_pane(COMBOS if desk.hand else CLASSES)
        self._was_solving = desk.is_solving

    def _lock(self) -> None:
        ask_for_lock(self, self.walk.stop)
