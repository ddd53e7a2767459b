"""The chosen set of indices: what each is worth, and editing, importing and exporting it."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame, QProgressBar

from trainer.blackjack.counting.index_file import (
    ABOVE,
    BELOW,
    hand_text,
    index_texts,
    parse_index,
    write_indices,
)
from trainer.blackjack.counting.indices import QUESTIONS, Index
from trainer.blackjack.counting.set_report import WORTH_UNIT, IndexRow, IndexSetReport
from trainer.blackjack.counting.systems import count_text
from trainer.blackjack.game.hand import ACE, TEN, UP_CARDS, value_label
from trainer.blackjack.game.situation import Action
from trainer.blackjack.strategy.chart import Matrix, Place
from trainer.core.errors import TrainerError
from trainer.core.formatting import capitalised, number, sentences
from trainer.core.glossary import define
from trainer.core.words import _, pgettext
from trainer.practice.blackjack.index_sets import IndexSets
from trainer.ui.blackjack.counting.form_dialog import FormDialog
from trainer.ui.blackjack.rules_form import choose, form
from trainer.ui.context import Context
from trainer.ui.widgets.basics import column, combo, label, line_edit, row, say, tip
from trainer.ui.widgets.buttons import KeyButton
from trainer.ui.widgets.dialog import confirm, file_to_open, file_to_save
from trainer.ui.widgets.models import Field, RowsModel, RowsView

_CSV = "CSV (*.csv *.tsv *.txt)"
_USUAL_PLACE = Place(Matrix.HARD, 16, TEN)
_HANDS = {
    capitalised(matrix.hand_label(row)): hand_text(matrix, row)
    for matrix in Matrix
    for row in matrix.rows
    if row < 21
}


def _dim(each: IndexRow) -> str:
    return "" if each.in_use else "faint"


_FIELDS: list[Field[IndexRow]] = [
    Field(pgettext("blackjack", "Hand"), lambda each: each.index.title, tone=_dim),
    Field(_("Index play"), lambda each: each.index.words, 200, tone=lambda e: _dim(e) or "accent"),
    Field(
        pgettext("column", "Computed"),
        lambda e: count_text(e.computed.threshold) if e.computed else "–",
        96,
        True,
        _dim,
    ),
    Field(pgettext("index", "Break-even"), lambda each: each.break_even_text, 104, True, _dim),
    Field(
        pgettext("blackjack", "Worth"),
        lambda e: number(e.worth, 3),
        80,
        True,
        lambda e: _dim(e) or "bad" * e.loses,
    ),
]
_COMPUTED = 2


class IndexPanel(QFrame):
    def __init__(self, context: Context, bar: QProgressBar) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.sets = IndexSets(context.profile)
        self.report: IndexSetReport | None = None
        self._lit: Index | None = None
        self.choice = combo(_("Set of indices"), {})
        self.choice.setMinimumWidth(240)
        self.choice.activated.connect(self._choose)
        self.verdict, self.news = label("", "callout", wrap=True), label("", "callout", wrap=True)
        self.rows = RowsModel(_FIELDS)
        self.view = RowsView(_("Index plays"), self.rows)
        self.view.verticalHeader().setDefaultSectionSize(29)
        self.view.doubleClicked.connect(self._edit)
        self._editing = [
            KeyButton(_("Add"), "A", lambda: self._ask_for_index(None)),
            KeyButton(_("Edit"), "E", self._edit),
            KeyButton(_("Use or drop"), "D", self._toggle),
        ]
        self._own = [
            KeyButton(_("Rename"), "N", self._rename),
            KeyButton(_("Delete set"), "Z", self._delete),
        ]
        self._export = KeyButton(_("Export"), "X", self._export_file)
        heading = label(_("Index plays"), "title")
        heading.setToolTip(tip(define("Index play")))
        top = row(heading, 6, self.choice, None, *self._own)
        about = label(
            _(
                "Break-even is the exact count at which the two plays are worth the same. The "
                "faint plays are computed ones that the set lacks."
            ),
            "muted",
            wrap=True,
        )
        buttons = row(
            *self._editing, None, KeyButton(_("Import"), "I", self._import_file), self._export
        )
        self.setLayout(
            column(
                top, self.news, self.verdict, bar, self.view, about, buttons, spacing=6, margin=14
            )
        )
        self.news.hide()

    def wait(self) -> None:
        self.report = None
        self.verdict.setText(
            _("Working out what each index is worth. This is slow only the first time.")
        )
        self._show_sets()

    def show_report(self, report: IndexSetReport) -> None:
        self.report, line = report, max(self.view.currentIndex().row(), 0)
        self.verdict.setText(sentences(report.verdict, WORTH_UNIT))
        self.view.setColumnHidden(_COMPUTED, all(row.index == row.computed for row in report.rows))
        self.rows.set_items(report.rows)
        lines = (n for n, each in enumerate(report.rows) if each.index == self._lit)
        self.view.selectRow(next(lines, min(line, len(report.rows) - 1)))
        self._lit = None
        self._show_sets()

    def _show_sets(self) -> None:
        offered, chosen = self.sets.offered, self.sets.chosen
        self.choice.clear()
        self.choice.addItems([each.label for each in offered])
        self.choice.setCurrentIndex(offered.index(chosen) if chosen in offered else -1)
        for each in (*self._editing, self._export):
            each.setEnabled(self.report is not None)
        for each in self._own:
            each.setEnabled(chosen.is_own)

    def _attempt(self, change: Callable[[], object], done: str = "") -> None:
        try:
            change()
            say(self.news, done, "good")
        except TrainerError as error:
            say(self.news, str(error), "bad")
        self._show_sets()

    def _choose(self) -> None:
        self.news.hide()
        self.sets.choose(self.sets.offered[self.choice.currentIndex()])

    def _current(self) -> IndexRow | None:
        line = self.view.currentIndex().row()
        return self.rows.item(line) if self.report and line >= 0 else None

    def _change(self, old: Index | None, new: Index | None) -> None:
        if self.report:
            self.sets.change(self.report.indices, old, new)
            self._lit = new

    def _toggle(self) -> None:
        if each := self._current():
            change = (each.index, None) if each.in_use else (None, each.index)
            self._attempt(lambda: self._change(*change))

    def _edit(self) -> None:
        if each := self._current():
            self._ask_for_index(each.index)

    def _ask_for_index(self, old: Index | None) -> None:
        _hand, up, action, threshold, side = (
            index_texts(old) if old else ("", "10", Action.STAND, "", ABOVE)
        )
        hand = combo(_("Your hand"), _HANDS)
        dealer = combo(
            _("Dealer's card"), {value_label(each): value_label(each) for each in UP_CARDS}
        )
        play = combo(
            pgettext("blackjack", "Play"),
            {each.label: each for each in (*reversed(QUESTIONS), Action.INSURE)},
        )
        count = line_edit(pgettext("blackjack", "Index"), threshold, _("Such as +3 or -1"))
        when = combo(_("When the count is"), {_("At or above it"): ABOVE, _("Below it"): BELOW})
        place = (old and old.place) or _USUAL_PLACE
        held = hand_text(place.matrix, place.row)
        for box, value in ((hand, held), (dealer, up), (play, action), (when, side)):
            choose(box, value)

        def fit_to_play() -> None:
            insuring = play.currentData() == Action.INSURE
            if insuring:
                choose(dealer, value_label(ACE))
            for box in (hand, dealer):
                box.setEnabled(not insuring)

        play.activated.connect(fit_to_play)
        fit_to_play()

        def save() -> None:
            texts = dealer.currentData(), play.currentData(), count.text(), when.currentData()
            self._change(old, parse_index(hand.currentData(), *texts))

        title = _("Edit an index") if old else _("Add an index")
        FormDialog(self, title, save, count, form(hand, dealer, play, count, when)).open()

    def _rename(self) -> None:
        name = line_edit(_("Name"), self.sets.chosen.label)
        dialog = FormDialog(
            self, _("Rename the set"), lambda: self.sets.rename(name.text()), name, form(name)
        )
        dialog.accepted.connect(self._show_sets)
        dialog.open()

    def _delete(self) -> None:
        words = _("{name} will be gone, and the computed indices will be in use.").format(
            name=self.sets.chosen.label
        )
        confirm(
            self, _("Delete this set?"), words, _("Delete"), lambda: self._attempt(self.sets.delete)
        )

    def _import_file(self) -> None:
        if path := file_to_open(self, _("Import indices"), _CSV):
            self._attempt(
                lambda: self.sets.import_file(path),
                _("Imported {name}, and now in use.").format(name=path.name),
            )

    def _export_file(self) -> None:
        report = self.report
        if report and (path := file_to_save(self, _("Export the indices"), "indices.csv", _CSV)):
            self._attempt(
                lambda: write_indices(path, report.indices), _("Saved as {path}").format(path=path)
            )
