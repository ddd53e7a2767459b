"""Chooses the line to train, and the player's side of it."""

from PySide6.QtWidgets import QWidget

from trainer.core.words import _
from trainer.practice.holdem.lines import LINES, LineTraining
from trainer.ui.poker.table.model import HoldemTableModel
from trainer.ui.widgets.basics import column, combo, label
from trainer.ui.widgets.dialog import Dialog

_ABOUT = _(
    "Every hand has the same betting before the flop, with 100 bb stacks and a random flop. "
    "Both hands come from the solved ranges, and your opponent plays the solver's strategy."
)
_SIDES = {_("Each side in turn"): None, _("The opener"): 0, _("The other player"): 1}


class LineDialog(Dialog):
    def __init__(self, parent: QWidget, model: HoldemTableModel) -> None:
        self._model, training = model, model.table.training
        self.line = combo(_("Line"), dict.fromkeys(each.label for each in LINES))
        self.side = combo(_("You play"), _SIDES)
        fields = (
            column(label(each.accessibleName(), "caption"), each, spacing=3)
            for each in (self.line, self.side)
        )
        super().__init__(parent, _("Train a line"), label(_ABOUT, wrap=True), *fields)
        if training:
            self.line.setCurrentIndex(LINES.index(training.line))
            self.side.setCurrentIndex(self.side.findData(training.side))
            self.add_button(_("Back to the table"), lambda: self._start(None))
        self.add_button(_("Cancel"), self.reject)
        self.add_button(_("Start"), lambda: self._start(self._chosen()), default=True)
        self.line.setFocus()

    def _chosen(self) -> LineTraining:
        return LineTraining(LINES[self.line.currentIndex()], self.side.currentData())

    def _start(self, training: LineTraining | None) -> None:
        self.accept()
        self._model.attempt(lambda: self._model.table.train(training))
