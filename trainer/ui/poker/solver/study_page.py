"""Walks the equilibrium."""

from trainer.analysis.solver.tree_browser import TreeBrowser
from trainer.core.words import _, pgettext
from trainer.ui.poker.solver.convergence import Convergence
from trainer.ui.poker.solver.lock_dialog import ask_for_lock
from trainer.ui.poker.solver.shared import SolveFollowingPage, SolverContext
from trainer.ui.poker.solver.tree_view import CLASSES, COMBOS, TreeView
from trainer.ui.widgets.basics import boxed, column, label

_ACCURACY = "accuracy"
_ABOUT = _(
    "Exploitability: how much of the pot a perfect opponent would win from this "
    "strategy. It falls as the solver runs, and under 0.5% is close enough to study."
)


class StudyPage(SolveFollowingPage):
    def __init__(self, context: SolverContext) -> None:
        super().__init__(context)
        controller = self.controller
        self.walk = TreeBrowser(
            controller, lambda: controller.solve, context.profile, "solver study"
        )
        self.convergence = Convergence()
        accuracy = boxed(column(label(_ABOUT, "muted", wrap=True), self.convergence))
        more = {_ACCURACY: (pgettext("of a solve", "Accuracy"), accuracy)}
        self.tree = TreeView(controller, self.walk, self._lock, more)
        self.setLayout(column(self.tree))
        self._was_solving = False

    def follow_controller(self) -> None:
        controller, tree = self.controller, self.tree
        tree.follow_controller()
        if controller.case and controller.solve:
            self.convergence.show_history(controller.solve.history, controller.case.accuracy)
        if controller.is_solving and not self._was_solving:
            tree.show_pane(_ACCURACY)
        elif self._was_solving and not controller.is_solving and tree.tabs.value == _ACCURACY:
            tree.show_pane(COMBOS if controller.hand else CLASSES)
        self._was_solving = controller.is_solving

    def _lock(self) -> None:
        ask_for_lock(self, self.walk.stop)
