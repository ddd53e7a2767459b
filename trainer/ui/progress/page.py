"""The Progress tab."""

from PySide6.QtWidgets import QStackedWidget

from trainer.learning.grades import Game
from trainer.practice.progress import progress_report
from trainer.ui.context import Context
from trainer.ui.progress.heat_map import HeatMap
from trainer.ui.progress.leaks import LeakList
from trainer.ui.progress.poker_topics import PokerTopics
from trainer.ui.progress.trend import Trend
from trainer.ui.routes import Route
from trainer.ui.widgets.basics import row
from trainer.ui.widgets.pages import MARGIN, Page


class ProgressPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.leaks, self.trend, self.heat_map = LeakList(context.go), Trend(), HeatMap(context.go)
        self.poker_topics, mastery = PokerTopics(), QStackedWidget()
        panels = {Game.BLACKJACK: self.heat_map, Game.POKER: self.poker_topics}
        for each in panels.values():
            mastery.addWidget(each)
        self.trend.game_chosen.connect(lambda game: mastery.setCurrentWidget(panels[game]))
        layout = row(self.leaks, self.trend, mastery, spacing=10, margin=MARGIN)
        for position, share in enumerate((9, 11, 11)):
            layout.setStretch(position, share)
        self.setLayout(layout)

    def open(self, route: Route) -> None:
        report = progress_report(self.context.profile)
        self.leaks.show_leaks(report.leaks)
        self.trend.show_report(report)
        self.heat_map.show_cells(report.cells)
        self.poker_topics.show_topics(report.poker_topics)
        (self.heat_map.grid if self.heat_map.isVisible() else self).setFocus()
