"""The user's own figures, each beside what the coach does in the same spots."""

from PySide6.QtWidgets import QStackedWidget

from trainer.analysis.histories.figure_rows import FigureRow
from trainer.analysis.histories.own_game import OwnGame, own_game
from trainer.analysis.histories.player_report import figures
from trainer.analysis.histories.search import MINE, HandSubset
from trainer.core.words import _
from trainer.ui.poker.figure_grid import FigureGrid
from trainer.ui.poker.player_map import PlayerMap
from trainer.ui.poker.players import figure_fields as fields
from trainer.ui.poker.players.everyone.crowd_map import point_of
from trainer.ui.poker.players.library import Library
from trainer.ui.poker.players.view import NO_OWN_HANDS, View
from trainer.ui.widgets.basics import ElidedLabel, added, boxed, column, label, panel, row, tip
from trainer.ui.widgets.buttons import KeyButton, Segments
from trainer.ui.widgets.notice import Notice
from trainer.ui.widgets.paged import PagedModel, PagedView

_LANE, _ROW_HEIGHT = "own game", 26
_COLUMNS = fields.rate_field(_("You")), fields.COACH, fields.COST, fields.CHANCES


class OwnView(View):
    def __init__(self, library: Library) -> None:
        super().__init__(library)
        self._game: OwnGame | None = None
        self.title, self.caveat = label("", "title"), ElidedLabel()
        self.finding = label(wrap=True)
        self.rows = PagedModel([fields.NAME, *_COLUMNS[:3], fields.VERDICT, fields.CHANCES])
        self.table = PagedView(_("Your figures, and the coach's"), self.rows)
        left = panel(
            row(self.title, 6, self.caveat), self.finding, self.table, margin=12, spacing=4
        )

        self.name, self.definition = ElidedLabel("title"), label("", "muted", wrap=True)
        self.words, self.places = label(wrap=True), PagedModel([fields.SEAT, *_COLUMNS])
        self.by_position = PagedView(_("This figure by position"), self.places)
        self.hands = KeyButton(_("See the hands"), "H", self._show_hands, "primary")
        self.hands.setToolTip(tip(_("Every hand in which you had this chance.")))
        self.style_figures, self.map = FigureGrid(2), PlayerMap()
        self.remarks, self._parts = label("", "muted", wrap=True), QStackedWidget()
        one = column(self.name, self.definition, self.words, self.by_position, spacing=4)
        style = column(self.style_figures, self.map, self.remarks, spacing=4)
        style.setStretch(1, 1)
        parts = {_("This figure"): one, _("Your style"): style}
        pages = {added(self._parts, boxed(layout)): name for name, layout in parts.items()}
        self.part = Segments(pages, self._parts.setCurrentWidget, key="D")
        right = panel(row(self.part, None, self.hands), self._parts, margin=12)
        right.setFixedWidth(480)

        self._filled, self._empty = boxed(row(left, right, spacing=10)), Notice(*NO_OWN_HANDS)
        self._empty.hide()
        self.setLayout(column(self._filled, self._empty))
        self.first_stop = self.table
        self.table.selectionModel().currentRowChanged.connect(self._show_figure)
        self.table.opened.connect(lambda: self._show_hands_of(self._current))
        self.by_position.opened.connect(self._show_hands)
        for table in (self.table, self.by_position):
            table.verticalHeader().setDefaultSectionSize(_ROW_HEIGHT)

    @property
    def _current(self) -> FigureRow | None:
        return None if self.table.row is None else self.rows.item(self.table.row)

    def reload(self) -> None:
        if (sample := self.sample) and (book := self.book):
            self.library.submit(_LANE, lambda *_: own_game(sample, book), self._show)

    def _show(self, game: OwnGame | None) -> None:
        self._game = game
        self._filled.setVisible(game is not None)
        self._empty.setVisible(game is None)
        if game is None or self.sample is None:
            return
        self.title.setText(game.title)
        self.caveat.setText(game.caveat)
        self.finding.setText(game.finding)
        self.remarks.setText(game.remarks)
        counts = game.figures.counts
        self.style_figures.show_figures(figures(counts, only_unlisted=True))
        points = [point_of(_("You"), counts)] if counts.opportunities else []
        self.map.show_players(points, self.sample.thresholds[game.table], game.table)
        if self.table.row is None:
            self.rows.set_items(game.rows)
            self.table.select(game.rows.index(game.costliest or game.rows[0]))
        else:
            self.rows.renew_items(game.rows)
            self._show_figure()

    def _show_figure(self) -> None:
        if (figure := self._current) and self._game:
            self.name.setText(figure.label)
            self.definition.setText(figure.definition)
            self.words.setText(figure.words)
            self.places.renew_items(self._game.figures.by_position(figure.figure))
            self.by_position.say_when_empty(
                _("Each position is listed once you have had the chance there.")
            )
            self.hands.setEnabled(figure.rate.chances > 0)

    def _show_hands(self) -> None:
        at = self.by_position.row if self.by_position.hasFocus() else None
        self._show_hands_of(self._current if at is None else self.places.item(at))

    def _show_hands_of(self, figure: FigureRow | None) -> None:
        if figure and figure.rate.chances and self._game:
            hands = figure.hands_in(self._game.seats)
            self.library.hands_wanted.emit(MINE, "", HandSubset(figure.hands_title, hands))
