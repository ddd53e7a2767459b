"""Takes the place of the controls while a hand is replayed."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QFrame, QSlider

from trainer.core.words import _, pgettext
from trainer.ui.poker.table.model import HoldemTableModel
from trainer.ui.widgets.basics import ElidedLabel, column, label, row, set_tone
from trainer.ui.widgets.buttons import KeyButton


class ReplayBar(QFrame):
    def __init__(self, model: HoldemTableModel) -> None:
        super().__init__()
        self._model = model
        self.setProperty("role", "panel")
        self.title, self.message = label("", "strong"), ElidedLabel("")
        set_tone(self.title, "accent")
        self.count = label("", "muted")
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setPageStep(1)
        self.slider.setAccessibleName(_("Step of the hand"))
        self.slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.slider.valueChanged.connect(model.go_to_step)
        self.back = KeyButton(
            pgettext("a replay", "Back"), "Left", lambda: model.go_to_step(model.step - 1)
        )
        self.play = KeyButton(pgettext("a replay", "Play"), "Space", model.toggle_replay)
        self.forward = KeyButton(_("Forward"), "Right", lambda: model.go_to_step(model.step + 1))
        self.leave = KeyButton(_("Return"), "Esc", model.leave_replay, "primary")
        buttons = self.back, self.play, self.forward, self.leave
        for each in buttons:
            each.setMinimumHeight(44)
        heading = row(self.title, self.message, self.count, spacing=12)
        rows = 4, heading, None, self.slider, None, row(*buttons)
        self.setLayout(column(*rows, spacing=4, margin=9))
        model.changed.connect(self.refresh)
        model.refused.connect(self._refuse)

    def _refuse(self, reason: str) -> None:
        self.message.setText(reason or self._model.frame.words)
        set_tone(self.message, "bad" if reason else "")

    def refresh(self) -> None:
        model, hand = self._model, self._model.replayed
        if hand is None:
            return
        last = len(hand.frames) - 1
        self.title.setText(_("Replay of hand {hand_id:.24}").format(hand_id=hand.record.hand_id))
        self.leave.setText(_("Return to Players") if hand.origin else _("Return to the table"))
        self._refuse("")
        self.count.setText(_("Step {step} of {last}").format(step=model.step + 1, last=last + 1))
        with QSignalBlocker(self.slider):
            self.slider.setMaximum(last)
            self.slider.setValue(model.step)
        self.back.setEnabled(model.step > 0)
        self.forward.setEnabled(model.step < last)
        self.play.setText(_("Pause") if model.is_replay_running else pgettext("a replay", "Play"))
