"""What to bring on a trip, and how the trip may end."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QGridLayout

from trainer.core.errors import TrainerError
from trainer.core.words import _
from trainer.practice.blackjack.count_settings import TRIP_HOURS, TRIP_MONEY
from trainer.practice.blackjack.saved_games import HourlyOutlook
from trainer.practice.blackjack.trips import Trip
from trainer.store.settings import Settings
from trainer.ui.blackjack.entry import NumberEntry
from trainer.ui.blackjack.rules_form import form
from trainer.ui.widgets.basics import Stat, column, label, say


class TripPanel(QFrame):
    planned = Signal()
    finished_typing = Signal()

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self._settings = settings
        self._hourly: HourlyOutlook | None = None
        self.trip: Trip | None = None
        self.hours = NumberEntry(_("Hours of play"), settings[TRIP_HOURS])
        self.money = NumberEntry(_("Money brought"), settings[TRIP_MONEY])
        self.error = label("", "error", wrap=True)
        self.expected = Stat(_("Expected result"), "strong")
        self.likely = Stat(_("Range of 9 trips in 10"), "strong")
        self.ruin = Stat(_("Chance to lose it all"), "strong")
        self.needed = Stat(_("For a 5% chance, bring"), "strong")
        self._stats, grid = (self.expected, self.likely, self.ruin, self.needed), QGridLayout()
        grid.setSpacing(12)
        for place, stat in enumerate(self._stats):
            grid.addWidget(stat, *divmod(place, 2))
        for field in (self.hours, self.money):
            field.editingFinished.connect(self._plan)
            field.entered.connect(self.finished_typing)
            field.abandoned.connect(self.finished_typing)
        heading, fields = label(_("A trip to this game"), "title"), form(self.hours, self.money)
        self.setLayout(column(heading, fields, self.error, grid, spacing=12, margin=14))

    def show_game(self, hourly: HourlyOutlook | None) -> None:
        self._hourly = hourly
        self._plan()

    def _plan(self) -> None:
        self.trip, problem, texts = None, "", (self.hours.text(), self.money.text())
        try:
            if self._hourly:
                self.trip = Trip.typed(self._hourly, *texts)
                self._settings[TRIP_HOURS], self._settings[TRIP_MONEY] = texts
        except TrainerError as error:
            problem = str(error)
        say(self.error, problem)
        figures = self.trip.figures() if self.trip else ("–",) * len(self._stats)
        for stat, figure in zip(self._stats, figures, strict=True):
            stat.show_figure(figure)
        self.planned.emit()
