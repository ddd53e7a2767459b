"""The Today tab."""

from trainer.core.words import _
from trainer.practice.course.settings import WELCOMED
from trainer.ui.context import Context
from trainer.ui.routes import Route
from trainer.ui.widgets.basics import column
from trainer.ui.widgets.pages import Page, PageEntry, PageStack

PAGES = {
    "home": PageEntry(_("Today"), "trainer.ui.today.home:HomePage"),
    "study": PageEntry(_("Lesson"), "trainer.ui.today.study:StudyPage"),
    "welcome": PageEntry(_("Welcome"), "trainer.ui.today.welcome:WelcomePage"),
}


class TodayTab(Page):
    """Its pages lead to one another, so it has no row of choices."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.pages = PageStack(context, PAGES, lambda name: None)
        self.setLayout(column(self.pages))

    def open(self, route: Route) -> None:
        if not route.first and self.pages.current != "study":  # a lesson left open stays open
            route = Route.to("home" if self.context.settings[WELCOMED] else "welcome")
        self.pages.open(route)
