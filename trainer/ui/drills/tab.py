"""The Drills tab."""

from trainer.core.words import _
from trainer.practice.activities import DrillQuestions, TakeDrill
from trainer.practice.drills.start import start_drill
from trainer.practice.quiz import ListSupply, Mode, Quiz
from trainer.ui.context import Context
from trainer.ui.drills.menu import DrillMenu
from trainer.ui.quiz.host import QuizHost
from trainer.ui.routes import Route

_OWN_HANDS = _("This is from one of your own hands. Answer, and the reason appears here.")


class DrillsTab(QuizHost):
    def __init__(self, context: Context) -> None:
        menu = DrillMenu(context)
        super().__init__(context, menu)
        self.menu = menu
        menu.chosen.connect(lambda key: self._start(key, menu.modes.value))

    def open(self, route: Route) -> None:
        if isinstance(wanted := route.payload, TakeDrill):
            self._start(wanted.key, Mode.PRACTICE, wanted.lesson, wanted.title)
        elif isinstance(wanted, DrillQuestions):
            profile, supply = self.context.profile, ListSupply(wanted.makers, _OWN_HANDS)
            self.run(Quiz(profile, self.context.runner, wanted.title, "drill:own-hands", supply))
        super().open(route)

    def refresh_home(self) -> None:
        self.menu.refresh()

    def _start(self, key: str, mode: Mode, focus: str = "", title: str = "") -> None:
        self.run(start_drill(self.context.profile, self.context.runner, key, mode, focus, title))
