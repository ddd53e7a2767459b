"""What the solver's pages share: one solve, and the leak given to one of its players."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtGui import QShowEvent

from trainer.analysis.solver.controller import SolveController
from trainer.analysis.solver.exploiter import Exploiter
from trainer.ui.context import Context
from trainer.ui.widgets.pages import Page


@dataclass(kw_only=True)
class SolverContext(Context):
    controller: SolveController
    exploiter: Exploiter
    replace_solve: Callable[[Callable[[], None]], None]
    """Does what it is given, after asking if that would drop a long solve that is not saved."""


class SolveFollowingPage(Page):
    """Follows the solve, but only while it is on show."""

    def __init__(self, context: SolverContext) -> None:
        super().__init__(context)
        self.shared, self.controller = context, context.controller
        self.controller.listeners.append(
            lambda: self.follow_controller() if self.isVisible() else None
        )

    def showEvent(self, event: QShowEvent) -> None:
        self.follow_controller()

    def follow_controller(self) -> None:
        raise NotImplementedError
