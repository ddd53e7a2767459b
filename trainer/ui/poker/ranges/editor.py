"""One player's range: as text, on the grid, by the slider or from a preset."""

from PySide6.QtWidgets import QFrame

from trainer.analysis.study.matchup_editor import MatchupEditor
from trainer.core.glossary import define
from trainer.core.words import _
from trainer.poker.ranges.hand_range import Range
from trainer.store.settings import Settings
from trainer.ui.poker.fields import FormFields, PercentSlider
from trainer.ui.poker.preset_box import PresetBox
from trainer.ui.poker.ranges.grid import RangeGrid
from trainer.ui.poker.ranges.save_row import SaveRow
from trainer.ui.widgets.basics import column, label, row, tip
from trainer.ui.widgets.buttons import KeyButton

_HOW_TO_PAINT = _("Drag to paint or erase, or use Space and Shift+arrows.")


class RangeEditor(QFrame):
    def __init__(self, controller: MatchupEditor, fields: FormFields, settings: Settings) -> None:
        super().__init__()
        self._controller, self._fields = controller, fields
        self._shown: Range | None = None
        self._seat: int | None = None
        self.setProperty("role", "panel")
        self.title, self.size_note = label("", "strong"), label("", "muted")
        self.size_note.setToolTip(tip(define("Combo")))
        self.grid, self.presets = RangeGrid(), PresetBox(settings)
        self.top = PercentSlider(_("Fill the grid with the best hands"), _("Top {percent}%"), 0)
        self.brush = PercentSlider(
            _("The weight that the grid paints with"), _("Weight {percent}%"), 1, 1
        )
        self.saving = SaveRow(settings, self._finished_range)
        clear = KeyButton(_("Clear"), "C", lambda: fields.put(player=""))
        self.undo = KeyButton(_("Undo"), "U", lambda: fields.apply(controller.undo))
        tools = row(label(_HOW_TO_PAINT, "muted", wrap=True), self.undo, clear, spacing=6)
        tools.setStretch(0, 1)
        sliders = row(spacing=16)
        sliders.addWidget(self.top, 1)
        sliders.addWidget(self.brush, 1)
        layout = column(
            row(self.title, None, self.size_note),
            row(fields["player"], self.presets),
            fields["player"].complaint,
            self.grid,
            tools,
            sliders,
            self.saving,
            spacing=7,
            margin=14,
        )
        layout.setStretchFactor(self.grid, 1)
        self.setLayout(layout)
        self.grid.painted.connect(lambda *stroke: fields.apply(lambda: controller.paint(*stroke)))
        self.top.moved.connect(lambda share: fields.apply(lambda: controller.fill_top(share)))
        self.brush.moved.connect(lambda share: setattr(self.grid, "brush", share))
        self.presets.chosen.connect(self._load)
        for started in (self.grid.stroke_started, self.top.slider.sliderPressed):
            started.connect(controller.begin_gesture)
        for ended in (self.grid.stroke_ended, self.top.slider.sliderReleased):
            ended.connect(controller.end_gesture)

    def refresh(self) -> None:
        controller = self._controller
        if controller.seat != self._seat:
            self._seat = controller.seat
            self.title.setText(_("Player {seat}").format(seat=controller.seat + 1))
            self.saving.name.clear()  # or Replace would overwrite another player's saved range
        self.size_note.setText(controller.matchup.size_note(controller.seat))
        self.presets.follow(controller.form.text("player"))
        self.undo.setEnabled(controller.can_undo)
        self.top.show_share(controller.hands.share)
        if controller.hands != self._shown:
            self._shown = controller.hands
            self.grid.hands.show_range(controller.hands)
            self.saving.note.hide()

    def _load(self, text: str, own_name: str) -> None:
        self._fields.put(player=text)
        self.saving.name.setText(own_name)

    def _finished_range(self) -> Range | None:
        self._fields.finish()
        return None if "player" in self._controller.form.errors else self._controller.hands
