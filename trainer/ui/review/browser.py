"""The list of mistakes, with its filters."""

from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from trainer.core.errors import TrainerError
from trainer.core.formatting import money
from trainer.core.words import _, ngettext
from trainer.learning.grades import Game
from trainer.practice.review.export import export_csv
from trainer.practice.review.queue import Mistakes
from trainer.questions.kinds import KINDS
from trainer.store.review_items import item_count
from trainer.ui import routes
from trainer.ui.context import Context
from trainer.ui.review.detail import MistakeDetail
from trainer.ui.review.model import MistakesModel
from trainer.ui.review.two_lines import ROW_HEIGHT, TwoLineDelegate
from trainer.ui.widgets.basics import (
    ElidedLabel,
    boxed,
    button,
    column,
    combo,
    label,
    panel,
    row,
    say,
)
from trainer.ui.widgets.buttons import KeyButton
from trainer.ui.widgets.dialog import file_to_save
from trainer.ui.widgets.models import RowsView

_LEAST_COSTS = (0.25, 1.0, 5.0)
_DAY = 24 * 3600
_ABOUT = _("A mistake returns until you own it: first as it was, then with other cards.")


class Browser(QWidget):
    review_due = Signal()

    def __init__(self, context: Context, mistakes: Mistakes) -> None:
        super().__init__()
        self._mistakes, self._profile = mistakes, context.profile
        self.headline, about = label("", "title"), ElidedLabel()
        about.setText(_ABOUT)
        self.start = KeyButton(_("Review"), "Space", self.review_due.emit, "primary")
        self.game = combo(
            _("Game"),
            {_("Both games"): None, _("Blackjack"): Game.BLACKJACK, _("Hold'em"): Game.POKER},
        )
        self.kind = combo(
            _("Kind"), {_("Every kind"): None} | {kind.label: key for key, kind in KINDS.items()}
        )
        self.rules = combo(_("Rules"), {_("Any rules"): False, _("Today's rules"): True})
        self.cost = combo(
            _("Cost"),
            {_("Any cost"): 0.0}
            | {_("{amount} or more").format(amount=money(each)): each for each in _LEAST_COSTS},
        )
        self.age = combo(
            _("Date"),
            {_("Any date"): 0, _("Past 24 hours"): 1, _("Past week"): 7, _("Past month"): 30},
        )
        self.export = KeyButton(_("Export CSV"), "E", self._export)
        self.model = MistakesModel(mistakes)
        self.table = RowsView(_("Mistakes"), self.model)
        self.table.setItemDelegateForColumn(0, TwoLineDelegate(self.table))
        self.table.verticalHeader().setDefaultSectionSize(ROW_HEIGHT)
        self.table.horizontalHeader().setSortIndicator(-1, Qt.SortOrder.DescendingOrder)
        self.table.horizontalHeader().setSortIndicatorClearable(True)
        self.table.setSortingEnabled(True)
        self.table.horizontalHeader().setSortIndicatorShown(False)  # the headings carry it
        self.detail = MistakeDetail(mistakes, context.runner)
        self.status = label("", "muted", wrap=True)
        filters = row(self.game, self.kind, self.rules, self.cost, self.age, None, self.export)
        self._filled = boxed(row(panel(filters, self.table, self.status), self.detail, spacing=10))
        self._empty = panel(
            None,
            row(None, label(_("No mistakes yet"), "headline"), None),
            row(
                None,
                label(_("Any miss at a table or in a drill is kept here, with what it cost.")),
                None,
            ),
            10,
            row(
                None,
                button(_("Play blackjack"), lambda: context.go(routes.BLACKJACK_TABLE)),
                button(_("Take a drill"), lambda: context.go(routes.DRILLS), "primary"),
                None,
            ),
            None,
        )
        header = row(self.headline, 8, about, self.start)
        self.setLayout(column(header, self._filled, self._empty, spacing=10))
        for box in (self.game, self.kind, self.rules, self.cost, self.age):
            box.activated.connect(self.refresh)
        self.table.selectionModel().currentRowChanged.connect(self._show_current)
        self.table.horizontalHeader().sortIndicatorChanged.connect(self._select_first)
        self.detail.note.returnPressed.connect(
            self.table.setFocus, Qt.ConnectionType.QueuedConnection
        )
        self.table.doubleClicked.connect(self.detail.play.click)
        self.detail.edited.connect(self.refresh, Qt.ConnectionType.QueuedConnection)

    def refresh(self) -> None:
        mistakes, model, current = self._mistakes, self.model, self.table.currentIndex()
        selected = model.items[current.row()].id if current.isValid() else None
        game, days = self.game.currentData(), self.age.currentData()
        model.selection = replace(
            model.selection,
            game=Game(game) if game else None,
            kind=self.kind.currentData(),
            rules=mistakes.todays_rules if self.rules.currentData() else None,
            least_money=self.cost.currentData(),
            since=mistakes.now - days * _DAY if days else 0,
        )
        model.reload(len(model.items))
        rows = [position for position, item in enumerate(model.items) if item.id == selected]
        self.table.selectRow(rows[0] if rows else 0)
        self._show_current()
        due, has_any = mistakes.due_count(), item_count(self._profile.database) > 0
        self._profile.on_recorded()
        self.headline.setText(_("{count:,} due").format(count=due) if due else _("Nothing is due"))
        batch = len(mistakes.due(model.selection))
        self.start.setText(_("Review {count} now").format(count=batch) if batch else _("Review"))
        self.start.setEnabled(batch > 0)
        self.export.setEnabled(bool(model.items))
        self._filled.setVisible(has_any)
        self._empty.setVisible(not has_any)
        costs = _("Costs are at the stakes really played, or else at your usual ones.")
        say(self.status, costs if model.items else _("No mistake matches these filters."), "")

    def _select_first(self) -> None:
        self.table.selectRow(0)

    def _show_current(self) -> None:
        current = self.table.currentIndex()
        self.detail.show_item(self.model.items[current.row()] if current.isValid() else None)

    def _export(self) -> None:
        if path := file_to_save(self, _("Export the mistakes"), "mistakes.csv", "CSV (*.csv)"):
            try:
                written = export_csv(self._mistakes, self.model.selection, path)
                saved = ngettext(
                    "Saved {count:,} mistake as {path}",
                    "Saved {count:,} mistakes as {path}",
                    written,
                )
                say(self.status, saved.format(count=written, path=path), "good")
            except TrainerError as error:
                say(self.status, str(error), "bad")
