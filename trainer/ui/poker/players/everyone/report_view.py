"""One player: figures with intervals, the map, positions, how to exploit them, and a note."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QFrame, QPlainTextEdit, QStackedWidget, QWidget

from trainer.analysis.histories.figure_rows import FIGURE_KINDS, FigureRow, figure_label
from trainer.analysis.histories.player_report import PlayerReport, figures, save_note
from trainer.analysis.histories.search import HandSubset
from trainer.core.errors import TrainerError
from trainer.core.words import _
from trainer.store.hands.players import Person
from trainer.ui.poker.fields import reading_area
from trainer.ui.poker.figure_grid import FigureGrid
from trainer.ui.poker.players import figure_fields as fields
from trainer.ui.poker.players.everyone.crowd_map import CrowdMap, point_of
from trainer.ui.poker.players.library import Library
from trainer.ui.widgets.basics import ElidedLabel, boxed, column, combo, label, say, set_tone
from trainer.ui.widgets.buttons import Segments
from trainer.ui.widgets.paged import PagedModel, PagedView

WIDTH = 420
_PARTS = {
    "map": _("Map"),
    "exploit": _("Exploit"),
    "figures": _("Figures"),
    "places": _("By position"),
}
_RATE = fields.rate_field(_("How often"))


class PlayerReportView(QFrame):
    noted = Signal()

    def __init__(self, library: Library, large_map: CrowdMap) -> None:
        super().__init__()
        self._library = library
        self._person: Person | None = None
        self._typed: dict[int, str] = {}
        """By player. A note shows even while it waits to be saved."""
        self.setProperty("role", "panel")
        self.setFixedWidth(WIDTH)
        self.name, self.subtitle = ElidedLabel("title"), ElidedLabel()
        self.figures, self.map, self.advice = FigureGrid(3), CrowdMap(), label(wrap=True)
        self.maps = self.map, large_map
        self.advice.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.rows = PagedModel([fields.NAME, _RATE, fields.CHANCES])
        self.places = PagedModel([fields.SEAT, _RATE, fields.CHANCES])
        self.winnings = ElidedLabel()
        self.figure = combo(_("Figure"), {figure_label(name): name for name in FIGURE_KINDS})
        self.figure.activated.connect(self._show_places)
        for each in (self.winnings, self.figure):  # until their parts are made
            each.setParent(self)
            each.hide()
        self._report: PlayerReport | None = None
        self._made: dict[str, QWidget] = {
            "map": self.map,
            "exploit": reading_area(_("How to exploit them"), self.advice),
        }
        self._parts = QStackedWidget()
        for part in self._made.values():
            self._parts.addWidget(part)
        # Styling a table is slow, so these are made when they are first shown.
        self._makers: dict[str, Callable[[], QWidget]] = {
            "figures": self._make_figures,
            "places": self._make_places,
        }
        self.part = Segments(_PARTS, self._show_part, key="D")
        self.note = QPlainTextEdit(
            placeholderText=_("Your note on this player"), tabChangesFocus=True
        )
        self.note.setAccessibleName(_("Note"))
        self.note.setFixedHeight(50)
        self.note.textChanged.connect(self._save_note)
        self.caution = label("", "muted", wrap=True)
        self.caution.hide()
        heading = column(self.name, self.subtitle, self.caution, spacing=0)
        items = heading, self.part, self.figures, self._parts, self.note
        layout = column(*items, spacing=6, margin=10)
        layout.setStretchFactor(self._parts, 1)
        self.setLayout(layout)

    def show_nobody(self) -> None:
        self._show_person(None)
        self.name.setText(_("Nobody is chosen"))
        self.subtitle.setText(_("Clear the search or widen the filters to list some players."))
        self.caution.hide()
        self.figures.show_figures(())
        for each in self.maps:
            each.points = ()
            each.update()

    def show_player_report(self, player_report: PlayerReport) -> None:
        entry, sample = player_report.entry, self._library.sample
        assert sample is not None
        if self._person is None or self._person.id != entry.person.id:
            self._show_person(entry.person)
        self.name.setText(entry.label)
        self.subtitle.setText(player_report.subtitle)
        say(self.caution, player_report.caution, "warn")
        self.figures.show_figures(figures(entry.counts))
        self.figures.setVisible(self.part.value not in self._makers)
        self.advice.setText(player_report.advice)
        self._report = player_report
        self.winnings.setText(player_report.winnings)
        self.rows.renew_items(player_report.table.rows())
        self._show_places()
        points = [point_of(entry.label, entry.counts)] if entry.counts.opportunities else []
        for each in self.maps:
            each.show_players(points, sample.thresholds[entry.seats], entry.seats)

    def _make_figures(self) -> QWidget:
        table = self._table_of(_("Every figure"), self.rows)
        part = boxed(column(table, self.winnings, spacing=2))
        self.winnings.show()
        return part

    def _make_places(self) -> QWidget:
        table = self._table_of(_("The chosen figure by position"), self.places)
        table.say_when_empty(_("They have had no chance to yet."))
        part = boxed(column(self.figure, table, spacing=4))
        self.figure.show()
        return part

    def _table_of(self, name: str, model: PagedModel[FigureRow]) -> PagedView:
        table = PagedView(name, model)
        table.verticalHeader().setDefaultSectionSize(24)
        table.opened.connect(lambda: self._show_hands(model, table.row))
        return table

    def _show_places(self) -> None:
        if self._report:
            self.places.set_items(self._report.table.by_position(self.figure.currentData()))

    def _show_hands(self, model: PagedModel[FigureRow], row: int | None) -> None:
        if row is not None and (report := self._report):
            figure, entry = model.item(row), report.entry
            subset = HandSubset(figure.hands_title, figure.hands_in(report.seats))
            self._library.hands_wanted.emit(entry.person.id, entry.label, subset)

    def _show_person(self, person: Person | None) -> None:
        self._person = person
        with QSignalBlocker(self.note):
            self.note.setPlainText(self._typed.get(person.id, person.note) if person else "")
        set_tone(self.note, "")
        for part in (self.part, self.note):
            part.setVisible(person is not None)
        if person is None:
            self._show_part("map")

    def _show_part(self, name: str) -> None:
        if name not in self._made:
            self._made[name] = self._makers[name]()
            self._parts.addWidget(self._made[name])
        self.part.select(name)
        self.figures.setVisible(name not in self._makers)  # the tables have them all
        self._parts.setCurrentWidget(self._made[name])

    def _save_note(self) -> None:
        if self._person is None:
            return
        note = self.note.toPlainText()
        try:
            save_note(self._library.context.profile.saver, self._person.id, note)
        except TrainerError as error:
            self._library.report(error)
            set_tone(self.note, "bad")
        else:
            self._typed[self._person.id] = note
            self._library.said.emit("", "")
            set_tone(self.note, "")
            self.noted.emit()
