"""The Progress tab."""

from PySide6.QtWidgets import QStackedWidget

from trainer.core.formatting import counted
from trainer.learning.grades import Game
from trainer.practice.progress import progress_report
from trainer.ui import routes
from trainer.ui.context import Context
from trainer.ui.progress.heat_map import HeatMap
from trainer.ui.progress.leaks import LeakList
from trainer.ui.progress.poker_topics import PokerTopics
from trainer.ui.progress.trend import Trend
from trainer.ui.routes import Route
from trainer.ui.widgets.basics import column, label, panel, row
from trainer.ui.widgets.buttons import KeyButton
from trainer.ui.widgets.pages import MARGIN, Page


class ProgressPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._route = Route()
        self.streak = label("", "caption")
        self.step, self.why = label("", "title", wrap=True), label("", "muted", wrap=True)
        self.proceed = KeyButton("Continue", "Space", lambda: context.go(self._route), "primary")
        self.proceed.setMinimumHeight(44)
        self.leaks, self.trend, self.heat_map = LeakList(context.go), Trend(), HeatMap()
        self.poker_topics, mastery = PokerTopics(), QStackedWidget()
        panels = {Game.BLACKJACK: self.heat_map, Game.POKER: self.poker_topics}
        for each in panels.values():
            mastery.addWidget(each)
        self.trend.game_chosen.connect(lambda game: mastery.setCurrentWidget(panels[game]))
        heading = row(label("Up next", "caption"), None, self.streak)
        first = column(panel(heading, self.step, self.why, self.proceed), self.leaks, spacing=10)
        first.setStretch(1, 1)
        layout = row(first, self.trend, mastery, spacing=10, margin=MARGIN)
        for position, share in enumerate((9, 11, 11)):
            layout.setStretch(position, share)
        self.setLayout(layout)

    def open(self, route: Route) -> None:
        super().open(route)
        report = progress_report(self.context.profile)
        self._route = routes.activity(report.next_step.activity)
        self.step.setText(report.next_step.title)
        self.why.setText(report.next_step.why)
        streak = f"{counted(report.streak, 'day')} in a row" if report.streak else "No streak yet"
        self.streak.setText(streak.upper())
        self.leaks.show_leaks(report.leaks)
        self.trend.show_report(report)
        self.heat_map.show_cells(report.cells)
        self.poker_topics.show_topics(report.poker_topics)
